#pragma once

#include <string>

#include "perceptron/data/dataset.hpp"

namespace perceptron::web {

/// A feature, a class or the label's column, as the reader sees it. The names of a built-in set or an edited copy of
/// one are phrases, and all others stay as they are.
[[nodiscard]] Text dataName(const Dataset& data, const std::string& name);

/// A message with `dataName` for each name that it quotes. A number may be a count, so it stays.
[[nodiscard]] Text withDataNames(Text message, const Dataset& data);

}  // namespace perceptron::web
