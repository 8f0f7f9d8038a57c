#pragma once

#include "perceptron/learners/separator.hpp"

namespace perceptron {

/// Rosenblatt's rule: on a mistake, w += η y x and b += η y.
class Classic : public Cloned<Classic> {
 public:
  Classic(Workspace& workspace, std::size_t model)
      : Cloned(workspace, model), current_(makeSeparator(workspace, model)) {}

  std::size_t pass(Places places) override { return current_->firstMistake(places); }
  void update(std::uint32_t position) override;

  [[nodiscard]] Linear linear(View /*view*/) const override { return current_->linear(); }
  void scores(View /*view*/, Places places, std::span<double> scores) const override {
    current_->scores(places, scores);
  }
  [[nodiscard]] Mask mistakes(Places places) const override { return current_->mistakes(places); }
  void explain(std::size_t /*model*/, Visit& visit) const override { visit.stepSize = settings().rate; }

 protected:
  /// Counts −y s towards the epoch's loss.
  void noteMistake(std::uint32_t position);

  Owned<Separator> current_;
};

}  // namespace perceptron
