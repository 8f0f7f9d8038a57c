#pragma once

#include <array>

#include "web/app/option.hpp"

namespace perceptron::web {

inline constexpr std::array<std::string_view, 2> waitNames{"false", "true"};
/// The study does not start on opening, but when the reader runs it.
inline constexpr Option<bool> studyWaits{"wait", waitNames};

[[nodiscard]] std::span<const Key> studyKeys();

}  // namespace perceptron::web
