#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "perceptron/data/dataset.hpp"

namespace perceptron {

/// A whole dataset as bytes, bit for bit, for workers, links and saved files. packing.cpp has the layout.
[[nodiscard]] std::vector<std::uint8_t> pack(const Dataset& dataset);

/// The dataset that `pack` was given. The bytes may come from anyone: damage and sizes past the limits
/// are refused before anything is allocated for them.
[[nodiscard]] DatasetPtr unpack(std::span<const std::uint8_t> bytes);

}  // namespace perceptron
