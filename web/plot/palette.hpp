#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace perceptron::web {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  [[nodiscard]] constexpr Color faded(float opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * opacity)};
  }
  /// `share` of the way to another colour.
  [[nodiscard]] constexpr Color towards(Color other, float share) const {
    const auto blend = [share](float from, float to) {
      return static_cast<std::uint8_t>(from + ((to - from) * share));
    };
    return {blend(red, other.red), blend(green, other.green), blend(blue, other.blue), blend(alpha, other.alpha)};
  }
  bool operator==(const Color&) const = default;
};

constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex),
          255};
}

/// shell/page.css repeats `page`, `ink` and `accent`, for what the browser itself draws.
struct Palette {
  /// Behind the side panels, and behind the picture, cards and fields.
  Color page, paper;
  /// Under the pointer, and behind a group of choices.
  Color well;
  /// Dividers and grids, and the edge of a control.
  Color rule, edge;
  Color ink, muted;
  Color accent, onAccent, accentWash;
  Color good, warning, danger;
  /// Blue and orange first, which every kind of colour vision tells apart. Classes differ by shape too.
  std::array<Color, 10> classes;

  [[nodiscard]] constexpr Color ofClass(std::size_t index) const { return classes[index % classes.size()]; }
  /// Behind the points where a class is predicted.
  [[nodiscard]] constexpr Color region(std::size_t index) const { return paper.towards(ofClass(index), 0.12F); }
};

// clang-format off
inline constexpr Palette lightPalette{
    .page = rgb(0xf6f7f9), .paper = rgb(0xffffff), .well = rgb(0xeaecf1),
    .rule = rgb(0xe0e3e9), .edge = rgb(0x878f9e), .ink = rgb(0x1a1f2b), .muted = rgb(0x586174),
    .accent = rgb(0x5145d9), .onAccent = rgb(0xffffff), .accentWash = rgb(0xedecfd),
    .good = rgb(0x14733f), .warning = rgb(0x955400), .danger = rgb(0xc0243c),
    .classes = {rgb(0x1774cf), rgb(0xd4620a), rgb(0x00875f), rgb(0xc2408f), rgb(0x8f7400),
                rgb(0x0b87a3), rgb(0x7d4fd3), rgb(0x8c564b), rgb(0x5c6675), rgb(0x5c8a12)}};

inline constexpr Palette darkPalette{
    .page = rgb(0x12151c), .paper = rgb(0x1a1e27), .well = rgb(0x282e3b),
    .rule = rgb(0x2d3341), .edge = rgb(0x6f798e), .ink = rgb(0xe9ecf2), .muted = rgb(0xa3acbd),
    .accent = rgb(0xa59dff), .onAccent = rgb(0x15122e), .accentWash = rgb(0x2b2a4d),
    .good = rgb(0x5fd395), .warning = rgb(0xf0b558), .danger = rgb(0xff8593),
    .classes = {rgb(0x5aaaf7), rgb(0xf79a45), rgb(0x3ecb9c), rgb(0xf083c2), rgb(0xdfc84f),
                rgb(0x52cfe8), rgb(0xb594f7), rgb(0xcd9c8c), rgb(0xaab4c4), rgb(0xa2d356)}};
// clang-format on

}  // namespace perceptron::web
