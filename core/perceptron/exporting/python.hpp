#pragma once

#include "perceptron/text/python_script.hpp"
#include "perceptron/training/run.hpp"

// The NumPy script of a model, and the parts that a run's script shares with it.
namespace perceptron::python {

/// CLASSES, FEATURES, and what `terms` reads.
void addNames(Script& script, const Problem& problem);

/// `terms(points)`, which ends with `lastLines` on its `x`.
void addTerms(Script& script, const Problem& problem, const std::string& lastLines = "");

/// `predict(points)`, which calls the function that is named.
void addPredict(Script& script, const Problem& problem, const std::string& scores = "scores");

/// Holds the run's answer, and `predict`.
[[nodiscard]] std::string modelScript(const Run& run);

}  // namespace perceptron::python
