#pragma once

#include <algorithm>
#include <cmath>

#include "perceptron/text/fields.hpp"

namespace perceptron::web {

/// In CSS pixels, with y downwards.
struct Point {
  float x = 0;
  float y = 0;
  FIELDS(x, y);

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(float factor) const { return {x * factor, y * factor}; }
  [[nodiscard]] float length() const { return std::hypot(x, y); }
  bool operator==(const Point&) const = default;
};

/// Layout cuts strips off the sides of a rectangle: `cutTop(40, 8)` returns the strip, and leaves a gap of 8.
struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;
  FIELDS(x, y, width, height);

  [[nodiscard]] float right() const { return x + width; }
  [[nodiscard]] float bottom() const { return y + height; }
  [[nodiscard]] Point corner() const { return {x, y}; }
  [[nodiscard]] Point centre() const { return {x + (width / 2), y + (height / 2)}; }
  [[nodiscard]] bool contains(Point at) const { return at.x >= x && at.x <= right() && at.y >= y && at.y <= bottom(); }
  [[nodiscard]] bool overlaps(Rect other) const {
    return other.x < right() && other.right() > x && other.y < bottom() && other.bottom() > y;
  }
  [[nodiscard]] Rect inset(float across, float down) const {
    return {x + across, y + down, std::max(0.F, width - (2 * across)), std::max(0.F, height - (2 * down))};
  }
  [[nodiscard]] Rect inset(float all) const { return inset(all, all); }
  [[nodiscard]] Rect centred(float newWidth, float newHeight) const {
    return {x + ((width - newWidth) / 2), y + ((height - newHeight) / 2), newWidth, newHeight};
  }
  [[nodiscard]] Rect withHeight(float newHeight) const { return centred(width, newHeight); }

  Rect cutTop(float size, float gap = 0) {
    const Rect strip{x, y, width, std::min(size, height)};
    y += std::min(size + gap, height);
    height -= std::min(size + gap, height);
    return strip;
  }
  Rect cutBottom(float size, float gap = 0) {
    const Rect strip{x, bottom() - std::min(size, height), width, std::min(size, height)};
    height -= std::min(size + gap, height);
    return strip;
  }
  Rect cutLeft(float size, float gap = 0) {
    const Rect strip{x, y, std::min(size, width), height};
    x += std::min(size + gap, width);
    width -= std::min(size + gap, width);
    return strip;
  }
  Rect cutRight(float size, float gap = 0) {
    const Rect strip{right() - std::min(size, width), y, std::min(size, width), height};
    width -= std::min(size + gap, width);
    return strip;
  }
  /// The first of `parts` equal columns.
  Rect cutShare(std::size_t parts, float gap = 0) {
    return cutLeft(((width + gap) / static_cast<float>(parts)) - gap, gap);
  }

  bool operator==(const Rect&) const = default;
};

}  // namespace perceptron::web
