#pragma once

#include <span>
#include <string_view>

#include "perceptron/data/dataset.hpp"

namespace perceptron {

/// "iris", "digits", "wine" and "breast-cancer".
[[nodiscard]] std::span<const std::string_view> measuredDatasetNames();

/// One of the measured datasets, or null for any other name.
[[nodiscard]] DatasetPtr measuredDataset(std::string_view name);

}  // namespace perceptron
