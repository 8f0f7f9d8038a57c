#pragma once

#include "perceptron/numerics/least_squares.hpp"
#include "perceptron/text/text.hpp"

namespace perceptron::web {

/// How far it has come, in steps of a tenth, since a screen reader speaks each change.
[[nodiscard]] inline Text solvingWords(const LeastSquares& solver) {
  return msg("Solving least squares: {0}% done.", solver.percentDone() / 10 * 10);
}

}  // namespace perceptron::web
