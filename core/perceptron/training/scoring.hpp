#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "perceptron/training/run.hpp"

namespace perceptron {

/// The scores of some rows, row by row, before the learning rate is applied. They decide as the true scores do,
/// even where those are too small for a double.
struct RawScores {
  std::vector<double> values;
  /// How many each row has.
  std::size_t models = 0;

  [[nodiscard]] std::span<const double> row(std::size_t i) const {
    return std::span(values).subspan(i * models, models);
  }
};

/// Of one model, or of all.
[[nodiscard]] RawScores rawScores(const Run& run, Part part, Weights which, std::size_t first, std::size_t count,
                                  std::optional<std::size_t> model = std::nullopt);

/// The positions in a part that the answer gets wrong.
[[nodiscard]] std::vector<std::uint32_t> wrongPositions(const Run& run, Part part);

}  // namespace perceptron
