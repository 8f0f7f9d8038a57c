#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "web/plot/chart.hpp"

namespace perceptron::web::ui {

/// Draws a chart, in which pointing shows what `describe` says of a value. Returns what was clicked.
std::optional<ChartPick> chartView(std::string_view key, const ChartFigure& figure, std::string_view summary,
                                   const std::function<std::string(const ChartPick&)>& describe);

}  // namespace perceptron::web::ui
