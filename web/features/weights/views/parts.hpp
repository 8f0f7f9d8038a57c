#pragma once

#include "perceptron/training/textbooks.hpp"
#include "web/figures/view.hpp"
#include "web/ui/row.hpp"

namespace perceptron::web::views {

/// The most weights of one model that can be looked through.
inline constexpr std::size_t mostWeightBars = 64;

/// As the reader chose, or else where there are more than that.
[[nodiscard]] bool sortedBySize(const App& app);
/// The `most` largest of some weights: the largest first, or else in their own order.
[[nodiscard]] std::vector<std::size_t> listedWeights(std::span<const double> weights, std::size_t most, bool bySize);
[[nodiscard]] ui::Item sortBox(Page& page, bool bySize);
/// "bias b"
[[nodiscard]] std::string nameOfBias(const Notation& notation);

/// For a model whose neuron has inputs of its own: the weight of each, and where they are lines, the lines.
void ownInputTable(Page& page, Rect area);
/// Every row of a small set, and of a larger one those whose α is above 0.
void alphaTable(Page& page, Rect area);
void gramMatrix(Page& page, Rect area);

}  // namespace perceptron::web::views
