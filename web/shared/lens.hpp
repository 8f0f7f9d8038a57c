#pragma once

#include <cmath>

namespace perceptron::web {

/// Draws far points closer to 0, so that those near it have room. It keeps each value's sign and their order, and
/// near 0 it changes nothing, so the two sides of a boundary have one scale there.
struct Lens {
  /// How strongly each side is squeezed. At 0 it is left as it is.
  double left = 0;
  double right = 0;

  /// The strength that brings `furthest` to `room`, if that is needed.
  [[nodiscard]] static double strengthFor(double furthest, double room) {
    return furthest > room && std::isnormal(room) ? (1 / room) - (1 / furthest) : 0;
  }

  [[nodiscard]] bool bends() const { return left > 0 || right > 0; }
  [[nodiscard]] double placeOf(double value) const { return value / (1 + squeeze(value)); }
  /// Infinite past the places of all values.
  [[nodiscard]] double valueAt(double place) const {
    return squeeze(place) < 1 ? place / (1 - squeeze(place)) : std::copysign(HUGE_VAL, place);
  }

 private:
  [[nodiscard]] double squeeze(double x) const { return x < 0 ? -x * left : x * right; }
};

}  // namespace perceptron::web
