#pragma once

#include <array>

#include "web/app/option.hpp"

namespace perceptron::web {

inline constexpr std::array<std::string_view, 2> waitNames{"false", "true"};
/// Until the reader runs it, a study does not start and a run does not look ahead, so neither gives its result away.
inline constexpr Option<bool> waitsToRun{"wait", waitNames};

}  // namespace perceptron::web
