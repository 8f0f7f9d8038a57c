#pragma once

#include "web/app/page.hpp"
#include "web/features/neuron/views/wires.hpp"
#include "web/ui/row.hpp"

namespace perceptron::web::views {

/// The buttons that add, keep, remove and put aside hidden neurons, and lead out of one neuron to all.
[[nodiscard]] ui::Items networkButtons(Page& page, const NeuronScene& scene);

[[nodiscard]] std::string addNeuronName();

}  // namespace perceptron::web::views
