#pragma once

#include <vector>

#include "perceptron/training/textbooks.hpp"
#include "web/app/app.hpp"
#include "web/plot/surface.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web {

/// One number a term: "(3, −1)", or of many the largest by name, "(great: 3, not: −2, …)".
[[nodiscard]] std::string briefly(const Problem& problem, std::span<const double> weights);
}  // namespace perceptron::web
