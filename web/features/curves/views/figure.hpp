#pragma once

#include "web/features/curves/curve_set.hpp"
#include "web/plot/chart.hpp"

namespace perceptron::web {

/// "Errors by step", and with several classes whose they are.
[[nodiscard]] std::string titleOf(const CurveSet& set, const Session& session);
[[nodiscard]] std::string nameOfAxis(CurveAxis by);
[[nodiscard]] std::string valueText(const CurveSet& set, double value);

/// Along the whole run. A small one leaves its axes' names to its title.
[[nodiscard]] Chart chartOf(const CurveSet& set, const Session& session, const Palette& colors, bool small);

}  // namespace perceptron::web
