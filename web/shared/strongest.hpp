#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "web/app/option.hpp"

namespace perceptron::web {

inline constexpr std::array<std::string_view, 2> sortNames{"feature", "size"};
/// Unless the user chooses, weights are listed by size only where there are many.
inline constexpr Option<bool> weightsBySize{"sort", sortNames, std::nullopt};

/// The `most` terms that add most to a row's score, the strongest first. Draws, as between weights of 0, go to the
/// larger value, then to the larger weight, and then to the earlier term. Without `values`, the largest weights.
[[nodiscard]] std::vector<std::size_t> strongestTerms(std::span<const double> weights, std::span<const double> values,
                                                      std::size_t most);

}  // namespace perceptron::web
