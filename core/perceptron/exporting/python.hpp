#pragma once

#include "perceptron/text/python_script.hpp"
#include "perceptron/training/problem.hpp"

// The parts that both kinds of NumPy script share.
namespace perceptron::python {

/// CLASSES, FEATURES, and what `terms` reads.
void addNames(Script& script, const Problem& problem);

/// `terms(points)`, which ends with `lastLines` on its `x`.
void addTerms(Script& script, const Problem& problem, const std::string& lastLines = "");

/// `predict(points)`, which calls the function that is named.
void addPredict(Script& script, const Problem& problem, const std::string& scores = "scores");

}  // namespace perceptron::python
