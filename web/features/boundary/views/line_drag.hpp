#pragma once

#include <optional>

#include "web/app/app.hpp"
#include "web/app/scores.hpp"
#include "web/plot/axes.hpp"

namespace perceptron::web::editing {

/// Why the line cannot be set by hand, or null.
[[nodiscard]] const Phrase* lineObstacle(const App& app);

/// A hold on the watched model's line: near a handle it turns about the other, between them it slides, and away from
/// the line it draws a new one. There must be no `lineObstacle`.
class LineDrag {
 public:
  LineDrag() = default;
  LineDrag(const App& app, const Frame& frame, Spot at, float reach);

  /// Empty while the line has no direction.
  [[nodiscard]] std::optional<Slice> draggedTo(Spot at, const App& app, const Frame& frame) const;
  /// With its sides swapped. Empty if there was no line.
  [[nodiscard]] std::optional<Slice> swapped() const;

 private:
  enum class Hold : std::uint8_t { drawing, sliding, turning };

  Hold hold_ = Hold::drawing;
  Slice line_;
  /// Where the drag began, or the handle that stays.
  Spot anchor_;
  /// +1 if the positive side is on the left, as seen from the anchor towards the pointer, and else −1.
  double handedness_ = 1;
};

void drawLineHandles(const App& app, const Frame& frame);

}  // namespace perceptron::web::editing
