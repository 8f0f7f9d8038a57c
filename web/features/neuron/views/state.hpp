#pragma once

#include <tuple>

#include "web/app/page.hpp"
#include "web/features/neuron/views/wires.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web {

/// What the card and the view keep from frame to frame.
class NeuronState : public Feature {
 public:
  explicit NeuronState(Page& page) : page_(page) {}

  /// It holds until the next call.
  [[nodiscard]] NeuronScene scene(bool large);
  /// Starts the run from the weights on show, with one replaced. The row and the wires stay until the run moves on.
  /// Inside a hidden neuron, it changes that and the run keeps its place.
  void setWeight(const Wire& wire, double written, bool dragged);

  bool work() override;

 private:
  /// The reading whose weights can be set.
  [[nodiscard]] NeuronReading& onShow();

  Page& page_;
  /// The run, its step and phase, and the model, the row and the neuron that are chosen.
  using Index = std::optional<std::size_t>;
  std::tuple<std::uint64_t, std::uint64_t, Subject::Phase, Index, Index, Index> known_;
  NeuronReading reading_;
  float flow_ = 1;
  /// While weights are being set: the inputs that have wires, of how many, and whether the row was chosen only for
  /// that.
  std::vector<std::size_t> held_;
  std::size_t heldAmong_ = 0;
  bool holdsRow_ = false;
};

}  // namespace perceptron::web
