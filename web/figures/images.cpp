#include "web/figures/images.hpp"

#include "web/figures/names.hpp"
#include "web/plot/marks.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web {

namespace {

void drawFramed(Surface& surface, Rect area, std::size_t pixels, const std::function<Color(std::size_t)>& color) {
  surface.fill(area, surface.palette().paper);
  drawPixels(surface, area, static_cast<std::size_t>(std::lround(std::sqrt(pixels))), color);
  surface.outline(area.inset(-1), {surface.palette().rule.towards(surface.palette().edge, 0.25F)}, 2);
}

}  // namespace

std::size_t weightImageSide(const Run& run, Weights which) {
  const Dataset& data = run.problem().source(Part::training);
  return run.form(which).flat && run.problem().terms() == data.features ? data.imageSide : 0;
}

void drawImage(Surface& surface, Rect area, std::span<const double> pixels) {
  double least = INFINITY;
  double greatest = -INFINITY;
  for (const double value : pixels) {
    least = std::fmin(least, value);
    greatest = std::fmax(greatest, value);
  }
  const Palette& colors = surface.palette();
  drawFramed(surface, area, pixels.size(), [&](std::size_t i) {
    return pixels[i] > least
               ? colors.paper.towards(colors.ink, static_cast<float>((pixels[i] - least) / (greatest - least)))
               : Color{};
  });
}

void drawRowImage(Surface& surface, Rect area, const Problem& problem, Part part, std::size_t position) {
  const Dataset& source = problem.given(part);
  const std::size_t side = problem.given(Part::training).imageSide;
  // A test file may order its columns otherwise, so the problem's own order comes first.
  if (problem.features() == problem.given(Part::training).features) {
    drawImage(surface, area, problem.point(part, position));
  } else if (source.values.columns() == side * side) {
    drawImage(surface, area, source.values.row(problem.rows(part)[position]));
  }
}

void drawSignedImage(Surface& surface, Rect area, std::span<const double> values, double largest) {
  for (const double value : values) largest = std::max(largest, std::abs(value));
  drawFramed(surface, area, values.size(), [&](std::size_t i) {
    return values[i] == 0 ? Color{} : signedColor(surface.palette(), values[i] / largest);
  });
}

std::size_t Tiles::columns() const {
  return std::max<std::size_t>(1, static_cast<std::size_t>((area.width + gap + 0.01F) / (side + gap)));
}

Rect Tiles::at(std::size_t index) const {
  const std::size_t row = index / columns();
  return {area.x + ((side + gap) * static_cast<float>(index % columns())),
          area.y + ((side + caption + (gap / 2)) * static_cast<float>(row)), side, side + caption};
}

float Tiles::height(std::size_t count) const { return count == 0 ? 0 : at(count - 1).bottom() - area.y; }

Tiles Tiles::fitting(Rect area, std::size_t count, float least, float most, float caption) {
  Tiles tiles{.area = area, .caption = caption, .gap = least < 40 ? 6.F : 12.F};
  for (int columns = 1;; ++columns) {
    const float side = std::floor(((area.width + tiles.gap) / static_cast<float>(columns)) - tiles.gap);
    if (side < least && columns > 1) return tiles;
    tiles.side = std::min(side, most);
    if (side <= most && tiles.height(count) <= area.height) return tiles;
  }
}

void drawWeightImages(Surface& surface, const Tiles& tiles, const Session& session, Rect visible) {
  const Problem& problem = session.problem();
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    Rect tile = tiles.at(model);
    if (!tile.overlaps(visible)) continue;
    const Rect picture = tile.cutTop(tiles.side);
    drawSignedImage(surface, picture, Subject(session).plane(model).weights);
    const bool watched = problem.modelCount() > 1 && session.model() == model;
    if (watched) surface.outline(picture.inset(-3), {surface.palette().accent, 2}, 4);
    surface.label(tile, nameOfPositiveClass(problem, model),
                  {watched ? surface.palette().accent : Color{}, Align::centre, true});
  }
}

}  // namespace perceptron::web
