#pragma once

#include <optional>
#include <span>
#include <string>

#include "perceptron/reading/reader.hpp"

namespace perceptron::reading {

/// What is to be read of several parts. Exactly one of the three is set.
struct Joined {
  const FilePart* alone = nullptr;
  std::optional<Table> table = std::nullopt;
  std::string libsvm = {};
};

/// Finds the datasets among the parts: features beside their labels, one part a class, or a part by itself.
/// It lists them in `reading`, and asks if neither the names nor `options.sheet` single one out.
[[nodiscard]] Joined join(std::span<const FilePart> parts, const Options& options, Reading& reading);

}  // namespace perceptron::reading
