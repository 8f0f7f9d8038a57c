#pragma once

#include <array>

#include "web/app/option.hpp"

namespace perceptron::web {

enum class CurveMeasure : std::uint8_t { errors, accuracy, updates, loss, norm };
enum class CurveAxis : std::uint8_t { step, update, epoch };

inline constexpr std::array<std::string_view, 5> curveNames{"errors", "accuracy", "updates", "loss", "norm"};
inline constexpr std::array<std::string_view, 3> curveAxisNames{"step", "update", "epoch"};

inline constexpr Option<CurveMeasure> curveMeasure{"curve", curveNames};
inline constexpr Option<CurveAxis> curveAxis{"curveBy", curveAxisNames};

inline constexpr std::array curvesKeys{keyOf<curveMeasure>, keyOf<curveAxis>};

}  // namespace perceptron::web
