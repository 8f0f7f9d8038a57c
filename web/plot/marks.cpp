#include "web/plot/marks.hpp"

#include <numbers>

namespace perceptron::web {

namespace {

constexpr float legendRow = 24;
constexpr float legendSample = 24;

/// Regular polygons of about one area. Seven shapes and ten colours give seventy pairs.
std::span<const Point> unitShape(std::size_t label, bool coarse) {
  struct Shape {
    int corners;
    float turn;
    float size;
  };
  static const auto outlines = [] {
    constexpr std::array<Shape, 8> shapes{{{20, 0, 1},
                                           {3, 0, 1.35F},
                                           {4, 0.5F, 1.24F},
                                           {4, 0, 1.28F},
                                           {3, 0.5F, 1.35F},
                                           {5, 0, 1.14F},
                                           {3, 0.25F, 1.35F},
                                           {6, 0, 1.05F}}};
    std::array<std::vector<Point>, shapes.size()> all;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      const auto [corners, turn, size] = shapes[i];
      for (int corner = 0; corner < corners; ++corner) {
        const float angle =
            2 * std::numbers::pi_v<float> * (static_cast<float>(corner) + turn) / static_cast<float>(corners);
        all[i].push_back({size * std::sin(angle), -size * std::cos(angle)});
      }
    }
    return all;
  }();
  const std::size_t shape = label % 7;
  return outlines[shape == 0 && coarse ? 7 : shape];
}

/// A name is wrapped and never cut, since its end may be what sets it apart. Returns the height; draws if it can.
float flowLegend(Surface* surface, Rect area, std::span<const LegendEntry> entries) {
  Point at;
  float bottom = 0;
  for (const LegendEntry& entry : entries) {
    const float width = std::min(legendSample + textWidth(entry.name), area.width);
    if (at.x + width > area.width) at = {0, bottom};
    const auto lines = wrapped(entry.name, std::max(width - legendSample, 40.F));
    const float height = legendRow + (20 * std::max(static_cast<float>(lines.size()) - 1, 0.F));
    bottom = at.y + height;
    if (surface != nullptr) {
      Point middle = area.corner() + at + Point{0, legendRow / 2};
      entry.sample(*surface, middle + Point{10, 0});
      for (const std::string_view line : lines) {
        surface->text(middle + Point{legendSample, 0}, line, {surface->palette().muted});
        middle.y += 20;
      }
    }
    at.x += width + 12;
  }
  return bottom;
}

}  // namespace

void drawMark(Surface& surface, Point at, float radius, std::size_t label, Finish finish) {
  const Palette& colors = surface.palette();
  const std::span<const Point> shape = unitShape(label, finish == Finish::plain);
  const auto fill = [&](float size, Color color) {
    std::array<Point, 20> corners;
    for (std::size_t i = 0; i < shape.size(); ++i) corners[i] = at + (shape[i] * size);
    surface.polygon(std::span(corners).first(shape.size()), color, finish == Finish::plain ? Edge::hard : Edge::smooth);
  };
  if (finish == Finish::solid) fill(radius + 1.1F, colors.paper.faded(0.85F));
  fill(radius, colors.ofClass(label));
  if (finish == Finish::hollow) fill(radius * (shape.size() == 3 ? 0.52F : 0.66F), colors.paper);
}

void drawSummedHalo(Surface& surface, Point at, float radius) {
  const Palette& colors = surface.palette();
  surface.disc(at, (1.5F * radius) + 5, colors.paper.towards(colors.accent, 0.38F));
}

void drawArrow(Surface& surface, Point from, Point to, Stroke stroke) {
  const float length = (to - from).length();
  if (length < 2) return;
  const Point along = (to - from) * (1 / length);
  const float head = std::min(length, 6 + (2.5F * stroke.width));
  const Point neck = to - (along * head);
  const Point aside = Point{-along.y, along.x} * (head * 0.42F);
  surface.line(from, neck + along, stroke);
  surface.polygon(std::array{to, neck + aside, neck - aside}, stroke.color, Edge::smooth);
}

void drawPixels(Surface& surface, Rect area, std::size_t side, const std::function<Color(std::size_t)>& color) {
  const float size = area.width / static_cast<float>(side);
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t column = 0; column < side; ++column) {
      const Color shade = color((row * side) + column);
      if (shade.alpha == 0) continue;
      surface.fill(
          {area.x + (size * static_cast<float>(column)), area.y + (size * static_cast<float>(row)), size, size}, shade);
    }
  }
}

Color signedColor(const Palette& colors, double share) {
  return colors.paper.towards(colors.ofClass(share < 0 ? 0 : 1), static_cast<float>(std::min(std::abs(share), 1.0)));
}

LegendEntry lineEntry(std::string name, Stroke stroke) {
  return {std::move(name),
          [stroke](Surface& surface, Point at) { surface.line(at - Point{9, 0}, at + Point{9, 0}, stroke); }};
}

float legendHeight(std::span<const LegendEntry> entries, float width) {
  return flowLegend(nullptr, {0, 0, width, 0}, entries);
}

void drawLegend(Surface& surface, Rect area, std::span<const LegendEntry> entries) {
  flowLegend(&surface, area, entries);
}

}  // namespace perceptron::web
