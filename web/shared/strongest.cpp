#include "web/shared/strongest.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace perceptron::web {

std::vector<std::size_t> strongestTerms(std::span<const double> weights, std::span<const double> values,
                                        std::size_t most) {
  const auto stronger = [&](std::size_t a, std::size_t b) {
    const double valueA = values.empty() ? 1 : std::abs(values[a]);
    const double valueB = values.empty() ? 1 : std::abs(values[b]);
    const double weightA = std::abs(weights[a]);
    const double weightB = std::abs(weights[b]);
    if (weightA * valueA != weightB * valueB) return weightA * valueA > weightB * valueB;
    if (valueA != valueB) return valueA > valueB;
    return weightA != weightB ? weightA > weightB : a < b;
  };
  auto terms = std::ranges::to<std::vector>(std::views::iota(std::size_t{0}, weights.size()));
  most = std::min(most, terms.size());
  std::ranges::partial_sort(terms, terms.begin() + static_cast<std::ptrdiff_t>(most), stronger);
  terms.resize(most);
  return terms;
}

}  // namespace perceptron::web
