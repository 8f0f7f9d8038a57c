#pragma once

#include "web/app/notice.hpp"
#include "web/plot/palette.hpp"

namespace perceptron::web {

[[nodiscard]] inline Color colorOf(Tone tone, const Palette& colors) {
  if (tone == Tone::neutral) return colors.accent;
  return tone == Tone::good ? colors.good : colors.warning;
}

}  // namespace perceptron::web
