#include "web/figures/thumbnails.hpp"

#include <numbers>
#include <numeric>

#include "perceptron/data/catalogue.hpp"
#include "web/app/sample.hpp"
#include "web/plot/axes.hpp"
#include "web/plot/marks.hpp"

namespace perceptron::web {

namespace {

constexpr std::size_t mostThumbnailDots = 90;
constexpr std::size_t regionCells = 36;

/// Emblems are drawn on a grid of 100 by 100.
Point onEmblem(Rect area, float x, float y) { return area.corner() + (Point{x, y} * (area.width / 100)); }

void emblemPath(Surface& surface, Rect area, std::vector<Point> points, Color color, float width) {
  for (Point& point : points) point = onEmblem(area, point.x, point.y);
  surface.path(points, {color, width * area.width / 100}, false);
}

void flowerEmblem(Surface& surface, Rect area) {
  for (std::size_t petal = 0; petal < 6; ++petal) {
    const float turn = std::numbers::pi_v<float> * static_cast<float>(petal) / 3;
    const Point along{std::sin(turn), -std::cos(turn)};
    const float length = area.width * (petal % 2 == 0 ? 0.2F : 0.14F);
    std::vector<Point> outline;
    for (int i = 0; i < 16; ++i) {
      const float angle = std::numbers::pi_v<float> * static_cast<float>(i) / 8;
      outline.push_back(onEmblem(area, 50, 54) + (along * (length * (1.1F + std::cos(angle)))) +
                        (Point{-along.y, along.x} * (length * 0.55F * std::sin(angle))));
    }
    surface.polygon(outline, surface.palette().ofClass(6).faded(petal % 2 == 0 ? 1 : 0.5F), Edge::smooth);
  }
  surface.disc(onEmblem(area, 50, 54), area.width * 0.07F, surface.palette().ofClass(1));
}

void glassEmblem(Surface& surface, Rect area) {
  const Palette& colors = surface.palette();
  std::vector<Point> wine{{31, 38}, {69, 38}, {66, 50}, {59, 58}, {50, 61}, {41, 58}, {34, 50}};
  for (Point& point : wine) point = onEmblem(area, point.x, point.y);
  surface.polygon(wine, colors.ofClass(3), Edge::smooth);
  emblemPath(surface, area, {{35, 15}, {31, 38}, {34, 50}, {41, 58}, {50, 61}, {59, 58}, {66, 50}, {69, 38}, {65, 15}},
             colors.muted, 3);
  emblemPath(surface, area, {{50, 61}, {50, 84}}, colors.muted, 3);
  emblemPath(surface, area, {{36, 84}, {64, 84}}, colors.muted, 3);
}

void cellsEmblem(Surface& surface, Rect area) {
  const auto cell = [&](float x, float y, float radius, std::size_t label) {
    const Color color = surface.palette().ofClass(label);
    surface.disc(onEmblem(area, x, y), radius * area.width / 100, color.faded(0.28F));
    surface.disc(onEmblem(area, x + 1, y - 1), radius * area.width / 230, color);
  };
  cell(26, 30, 13, 0);
  cell(24, 60, 12, 0);
  cell(44, 78, 11, 0);
  cell(63, 34, 21, 1);
  cell(73, 70, 16, 1);
}

void digitEmblem(Surface& surface, Rect area) {
  constexpr std::string_view three =
      "00599400"
      "02833920"
      "00002810"
      "00079500"
      "00003930"
      "00000660"
      "03822850"
      "00699600";
  drawPixels(surface, area.inset(area.width * 0.12F), 8, [&](std::size_t i) {
    return three[i] == '0' ? Color{} : surface.palette().ink.faded(static_cast<float>(three[i] - '0') / 9);
  });
}

void wordsEmblem(Surface& surface, Rect area) {
  const Palette& colors = surface.palette();
  const auto word = [&](float x, float y, float width, Color color) {
    const Point at = onEmblem(area, x, y);
    surface.box({at.x, at.y, width * area.width / 100, area.width / 10}, color, area.width / 20);
  };
  word(15, 24, 22, colors.edge);
  word(43, 24, 42, colors.ofClass(1));
  word(15, 45, 44, colors.edge);
  word(65, 45, 20, colors.edge);
  word(15, 66, 32, colors.ofClass(0));
  word(53, 66, 20, colors.edge);
}

void curvesEmblem(Surface& surface, Rect area) {
  for (std::size_t learner = 0; learner < 3; ++learner) {
    std::vector<Point> curve;
    const auto above = static_cast<float>(learner) * 15;
    for (int x = 0; x <= 72; x += 6)
      curve.push_back(
          {14.F + static_cast<float>(x), 82 - above - ((50 - above) * std::exp(static_cast<float>(-x) / 18))});
    emblemPath(surface, area, curve, surface.palette().ofClass(learner), 3.5F);
  }
}

/// `run` may be null.
Thumbnail pointsThumbnail(const Dataset& data, const Run* run) {
  std::vector<std::pair<Spot, std::size_t>> dots;
  Window bounds = emptyWindow;
  for (const std::size_t row : sampleRows(data.rows(), strideFor(data.rows(), mostThumbnailDots))) {
    const Spot at{data.values.at(row, 0), data.values.at(row, data.features.size() > 1 ? 1 : 0)};
    dots.emplace_back(at, data.labels.ofRow[row]);
    bounds.hold(at);
  }
  const auto margin = [&](double size) { return size > 0 ? size * (dots.size() < 12 ? 0.4 : 0.125) : 0.5; };
  const Window window{bounds.left - margin(bounds.width()), bounds.right + margin(bounds.width()),
                      bounds.bottom - margin(bounds.height()), bounds.top + margin(bounds.height())};
  std::vector<bool> positive;
  const auto middle = [](std::size_t cell) { return (static_cast<double>(cell) + 0.5) / regionCells; };
  for (std::size_t cell = 0; run != nullptr && cell < regionCells * regionCells; ++cell) {
    const std::array point{std::lerp(window.left, window.right, middle(cell % regionCells)),
                           std::lerp(window.top, window.bottom, middle(cell / regionCells))};
    positive.push_back(run->scores(point, Weights::answer).front() > 0);
  }
  return {[=](Surface& surface, Rect area) {
    const Palette& colors = surface.palette();
    drawPixels(surface, area, positive.empty() ? 0 : regionCells,
               [&](std::size_t cell) { return colors.paper.towards(colors.ofClass(positive[cell] ? 1 : 0), 0.2F); });
    for (const auto& [spot, label] : dots) {
      const Point at = Frame{area, window}.pointOf(spot);
      if (dots.size() < 12) {
        drawMark(surface, at, area.width / (dots.size() < 5 ? 11 : 18), label);
      } else {
        surface.disc(at, area.width / 32, colors.ofClass(label));
      }
    }
  }};
}

}  // namespace

Thumbnail Thumbnail::ofBuiltIn(std::string_view name) {
  if (builtIn(name).generate != nullptr) return pointsThumbnail(*builtInDataset(name), nullptr);
  if (name == "iris") return {flowerEmblem};
  if (name == "wine") return {glassEmblem};
  if (name == "breast-cancer") return {cellsEmblem};
  return {name == "digits" ? digitEmblem : wordsEmblem};
}

Thumbnail Thumbnail::ofRun(const Run& run) {
  const Problem& problem = run.problem();
  return pointsThumbnail(problem.source(Part::training),
                         problem.features().size() == 2 && problem.modelCount() == 1 ? &run : nullptr);
}

Thumbnail Thumbnail::ofStudy() { return {curvesEmblem}; }

}  // namespace perceptron::web
