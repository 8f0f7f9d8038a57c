#pragma once

#include <string>

#include "perceptron/training/problem.hpp"
#include "web/app/scatter.hpp"

namespace perceptron::web {

/// A feature or a class in the reader's language, if it is a built-in set's.
[[nodiscard]] std::string nameIn(const Dataset& data, const std::string& name);
[[nodiscard]] std::string nameIn(const Problem& problem, const std::string& name);

/// A row that is mostly 0, in brief: its sentence, or "x440 = 0.0339, x730 = 0.0425, …".
[[nodiscard]] std::string sparseRowText(const Dataset& data, std::size_t row);

/// A training row's number in its data, from 1.
[[nodiscard]] std::string rowNumber(const Problem& problem, std::size_t position);

/// The feature along a plot's first or second axis.
[[nodiscard]] std::string nameOfAxis(const Scatter& scatter, std::size_t axis);

/// What a weight multiplies: a feature, or a product of two.
[[nodiscard]] std::string nameOfTerm(const Problem& problem, std::size_t term);

/// One number a term: "(3, −1)", or of many the largest by name, "(great: 3, not: −2, …)".
[[nodiscard]] std::string briefly(const Problem& problem, std::span<const double> weights);
/// The class that a model says yes to.
[[nodiscard]] std::string nameOfPositiveClass(const Problem& problem, std::size_t model);

/// A class by its index, "none" for no prediction, and "other" for a test class that is not trained on.
[[nodiscard]] std::string nameOfClass(const Problem& problem, int label);

/// "Model for 8", or for two classes "Yes for versicolor, no for setosa".
[[nodiscard]] std::string nameOfModel(const Problem& problem, std::size_t model);

}  // namespace perceptron::web
