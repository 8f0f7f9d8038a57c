#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/text/json.hpp"
#include "web/app/scores.hpp"

/// Typed numbers, and what the model says of a point.
namespace perceptron::web::editing {

/// A cell of the data table: one finite number, or nothing, "?" or "NA" for a gap. Refuses anything else.
[[nodiscard]] double typedCell(std::string_view text);

/// A typed class without the spaces around it.
[[nodiscard]] std::string typedClass(std::string_view text);

/// The value of `initial` from "1, 1, −3": the weights and then the bias, with a semicolon before each further model's.
[[nodiscard]] Json typedWeights(std::string_view text);

/// To 15 digits. A weight such as 79 × 0.01 is 0.79 on paper, and only as that does it keep the next run exact.
[[nodiscard]] Plane asTyped(Plane plane);

/// "(30, 8)", "30 8" or "30,5; 8" as a point: a number a feature, or only the plotted two. Refuses anything else.
[[nodiscard]] std::vector<double> typedPoint(std::string_view text, const Problem& problem, Axes axes);

/// A place on the plot as a point. The other features are at their means, as they are for the boundary.
[[nodiscard]] std::vector<double> plottedPoint(double x, double y, const Problem& problem, Axes axes);

/// The class of a point and its score, or with several models the highest scores.
[[nodiscard]] Text answerFor(std::span<const double> point, const Run& run);

/// A class for the reader: with its sign, if it is one of −1 and +1.
[[nodiscard]] std::string classTitle(const std::string& name, const std::vector<std::string>& classes);

}  // namespace perceptron::web::editing
