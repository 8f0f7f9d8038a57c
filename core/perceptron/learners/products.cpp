#include "perceptron/learners/products.hpp"

namespace perceptron {

lanes::Quad longDots(const std::uint8_t* const* rows, const std::uint32_t* places,
                     std::span<const std::int16_t> weights) {
  lanes::Quad sums;
  for (std::size_t first = 0; first < weights.size(); first += byteBlock) {
    Four<const std::uint8_t*> block = fourRows(rows, places);
    for (const std::uint8_t*& row : block) row += first;
    sums =
        sums + lanes::toDoubles(blockSums(block, weights.subspan(first, std::min(byteBlock, weights.size() - first))));
  }
  return sums;
}

}  // namespace perceptron
