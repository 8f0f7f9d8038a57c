#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "perceptron/training/problem.hpp"

namespace perceptron {

struct PlacedRow {
  Part part;
  std::uint32_t position;
};

/// The training and the test rows by their place in the dataset, which undoes the split's shuffle.
[[nodiscard]] inline std::vector<PlacedRow> inDatasetOrder(const Problem& problem, bool testRowsLast) {
  std::vector<PlacedRow> placed;
  for (const Part part : {Part::training, Part::test}) {
    for (std::uint32_t position = 0; position < problem.rows(part).size(); ++position)
      placed.push_back({part, position});
  }
  const std::array rows{problem.rows(Part::training), problem.rows(Part::test)};
  std::ranges::sort(placed, {}, [&](PlacedRow row) {
    return std::pair(testRowsLast && row.part == Part::test, rows[std::to_underlying(row.part)][row.position]);
  });
  return placed;
}

}  // namespace perceptron
