#pragma once

#include <vector>

#include "perceptron/training/problem.hpp"

/// Where to put hidden neurons. They are placed one at a time, as a decision tree places its cuts, and never trained.
namespace perceptron::web {

/// Whether there are few enough features to do so at once.
[[nodiscard]] bool canPlaceNeurons(const Problem& problem);

/// The line, in round numbers, that best parts the classes of the rows that the problem's own neurons leave together.
[[nodiscard]] Plane nextNeuron(const Problem& problem);

/// The problem's own, and as many more as each part a good share of the rows. More would only memorise stray ones.
[[nodiscard]] std::vector<Plane> neededNeurons(const Problem& problem);

/// Starting weights are one a term, so they go if the number of neurons changes.
void setHidden(Settings& settings, std::vector<Plane> neurons);

}  // namespace perceptron::web
