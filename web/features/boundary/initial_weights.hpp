#pragma once

#include <cstddef>
#include <vector>

#include "web/app/scores.hpp"

/// Weights that the user sets on the plot, or keeps for another run.
namespace perceptron::web::editing {

/// Each model's answer, so that another run can go on from it. Empty for the kernel perceptron, which cannot.
[[nodiscard]] std::vector<Plane> presentWeights(const Run& run);

/// The run's initial weights, with one model's turned so that the plot shows them as `line`.
/// Off the plot they are the model's present weights. They are rounded too finely to see in `window`.
[[nodiscard]] std::vector<Plane> startingAt(const Slice& line, const Run& run, std::size_t model, Axes axes,
                                            const Window& window);

/// A hidden neuron that the plot shows as `line`, in numbers that are short enough to check by hand.
[[nodiscard]] Plane neuronAlong(const Slice& line, Plane neuron, Axes axes, const Window& window);

}  // namespace perceptron::web::editing
