#pragma once

#include "web/app/page.hpp"
#include "web/features/boundary/views/line_drag.hpp"
#include "web/figures/boundary/plot.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web::editing {

/// The hidden neurons' lines under the user's hand. The pointer takes them on the plot, and each has a twin for keys.
class HiddenLines : public Feature {
 public:
  explicit HiddenLines(Page& page) : page_(page) {}

  /// Takes the plot's events that are for a line out of `events`, unless a tool has the pointer.
  void use(const BoundaryPlot& plot, std::vector<ui::Event>& events, bool byPointer);
  /// The handles, and the formula of the line that is in hand.
  void draw() const;
  /// Whether the pointer is a line's, and so not a point's.
  [[nodiscard]] bool inHand() const { return dragged_ || onHandle_; }
  /// A finger gives no warning, and in another page's frame too it must be able to drag a line up and down.
  [[nodiscard]] bool wantsPointer() const { return pointed_ || (!lines_.empty() && ui::environment().touch); }

 private:
  bool takePointer(const ui::Event& event);
  void takeKey(std::size_t neuron, const std::string& key);
  void moveLine(std::size_t neuron, const std::optional<Slice>& line, const std::string& gesture);
  [[nodiscard]] std::string wordsFor(std::size_t neuron) const;

  Page& page_;
  Frame frame_;
  std::vector<Slice> lines_;
  std::optional<std::size_t> pointed_;
  std::optional<std::size_t> focused_;
  bool onHandle_ = false;
  /// While the pointed line is held.
  std::optional<LineDrag> drag_;
  Point pressedAt_;
  bool dragged_ = false;
  std::uint32_t gestures_ = 0;
  std::optional<command::Edit> edit_;
};

}  // namespace perceptron::web::editing
