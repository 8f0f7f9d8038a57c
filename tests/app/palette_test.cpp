#include "web/plot/palette.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

namespace perceptron::web::testing {

namespace {

/// As WCAG 2.2 defines it.
double contrast(Color one, Color other) {
  const auto luminance = [](Color color) {
    const auto linear = [](double byte) {
      const double value = byte / 255;
      return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(color.red)) + (0.7152 * linear(color.green)) + (0.0722 * linear(color.blue)) + 0.05;
  };
  return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

}  // namespace

TEST_CASE("text has a contrast of 4.5 on every ground, and marks and edges of 3") {
  CHECK(std::round(contrast(rgb(0), rgb(0xffffff))) == 21);
  for (const Palette& colors : {lightPalette, darkPalette}) {
    for (const Color ground : {colors.page, colors.paper, colors.well, colors.accentWash}) {
      for (const Color text : {colors.ink, colors.muted, colors.accent, colors.good, colors.warning, colors.danger}) {
        CHECK(contrast(text, ground) >= 4.5);
      }
    }
    CHECK(contrast(colors.onAccent, colors.accent) >= 4.5);
    CHECK(contrast(colors.ink, colors.paper.towards(colors.danger, 0.4F)) >= 4.5);
    for (const Color tone : {colors.good, colors.danger})
      CHECK(contrast(tone, colors.paper.towards(tone, 0.1F)) >= 4.5);
    CHECK(std::min(contrast(colors.edge, colors.page), contrast(colors.edge, colors.paper)) >= 3);
    for (std::size_t region = 0; region < colors.classes.size(); ++region) {
      for (const Color mark : colors.classes) CHECK(contrast(mark, colors.region(region)) >= 3);
    }
  }
}

}  // namespace perceptron::web::testing
