#pragma once

#include "web/figures/view.hpp"

namespace perceptron::web::views {

/// For a model whose neuron has inputs of its own: the weight of each, and where they are lines, the lines.
void ownInputTable(Page& page, Rect area);

}  // namespace perceptron::web::views
