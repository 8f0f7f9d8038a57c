#pragma once

#include "perceptron/learners/classic.hpp"
#include "perceptron/learners/mistake_count.hpp"

namespace perceptron {

/// Gallant's pocket: the classic steps, and a copy of the weights that made the fewest training mistakes.
class PocketRule : public Cloned<PocketRule, Classic> {
 public:
  PocketRule(Workspace& workspace, std::size_t model) : Cloned(workspace, model), kept_(current_) {}

  bool review(std::uint64_t step, Meter& meter) override;
  std::optional<bool> separates(Meter& /*meter*/) override { return errors_ == 0; }

  [[nodiscard]] Linear linear(View view) const override { return weights(view).linear(); }
  void scores(View view, Places places, std::span<double> scores) const override {
    weights(view).scores(places, scores);
  }
  [[nodiscard]] std::optional<Pocket> pocket() const override {
    return Pocket{.errors = errors_, .step = changes_.empty() ? 0 : changes_.back()};
  }
  [[nodiscard]] std::span<const std::uint64_t> pocketChanges() const override { return changes_; }
  [[nodiscard]] std::size_t bytes() const override { return (2 * Classic::bytes()) + std::span(changes_).size_bytes(); }

 private:
  [[nodiscard]] const Separator& weights(View view) const { return view.which == Weights::answer ? *kept_ : *current_; }
  [[nodiscard]] std::size_t startingErrors();

  Owned<Separator> kept_;
  std::size_t errors_ = 0;
  std::vector<std::uint64_t> changes_;
  MistakeCount count_;
};

}  // namespace perceptron
