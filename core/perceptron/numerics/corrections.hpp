#pragma once

#include <cstddef>
#include <cstdint>

#include "perceptron/numerics/workspace.hpp"

namespace perceptron {

/// What a walk through some rows has done.
struct Corrections {
  std::size_t steps = 0;
  std::size_t updates = 0;
  /// Among those steps, counted from 1.
  std::size_t lastUpdate = 0;
};

/// Walks through the rows, up to `most` updates. `pass(ids)` counts the rows that need none, and `update(id)` makes
/// one.
template <class Pass, class Update>
[[gnu::always_inline]] inline Corrections correctInTurn(RowIds ids, std::uint64_t most, const Pass& pass,
                                                        const Update& update) {
  Corrections made;
  while (made.steps < ids.size() && made.updates < most) {
    made.steps += pass(ids.subspan(made.steps));
    if (made.steps == ids.size()) break;
    update(ids[made.steps]);
    made.lastUpdate = ++made.steps;
    ++made.updates;
  }
  return made;
}

}  // namespace perceptron
