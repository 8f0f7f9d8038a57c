#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace perceptron::web {

/// A place in the data's own units.
struct Spot {
  double x = 0;
  double y = 0;

  bool operator==(const Spot&) const = default;
};

/// A part of the plane, in the data's own units.
struct Window {
  double left = 0;
  double right = 1;
  double bottom = 0;
  double top = 1;

  [[nodiscard]] double width() const { return right - left; }
  [[nodiscard]] double height() const { return top - bottom; }
  [[nodiscard]] Spot middle() const { return {(left / 2) + (right / 2), (bottom / 2) + (top / 2)}; }
  /// At these shares of its width and its height.
  [[nodiscard]] Spot at(Spot share) const { return {std::lerp(left, right, share.x), std::lerp(bottom, top, share.y)}; }
  /// Grows until it holds the spot.
  void hold(Spot spot) {
    *this = {std::min(left, spot.x), std::max(right, spot.x), std::min(bottom, spot.y), std::max(top, spot.y)};
  }
  [[nodiscard]] static Window around(Spot middle, double width, double height) {
    return {middle.x - (width / 2), middle.x + (width / 2), middle.y - (height / 2), middle.y + (height / 2)};
  }
  bool operator==(const Window&) const = default;
};

/// Holds nothing yet.
inline constexpr Window emptyWindow{HUGE_VAL, -HUGE_VAL, HUGE_VAL, -HUGE_VAL};

/// A plane cut down to the plot: score = x·`x` + y·`y` + `bias`.
struct Slice {
  double x = 0;
  double y = 0;
  double bias = 0;

  [[nodiscard]] double at(Spot spot) const { return (x * spot.x) + (y * spot.y) + bias; }
  bool operator==(const Slice&) const = default;
};

}  // namespace perceptron::web
