#include <utility>

#include "web/features/neuron/views/figure.hpp"
#include "web/figures/bars.hpp"
#include "web/figures/images.hpp"
#include "web/figures/names.hpp"
#include "web/plot/marks.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

constexpr float lineHeight = 20;
constexpr float leastColumnWidth = 31;
constexpr std::size_t mostColumns = 12;

/// All that fit, or else the true class, the one that is judged and the highest scores.
std::vector<std::size_t> modelsShown(const NeuronReading& reading, float width) {
  std::vector<double> ranks = reading.scores;
  ranks[reading.truth] = HUGE_VAL;
  if (reading.judged() != noClass) ranks[reading.judged()] = HUGE_VAL;
  std::vector<std::size_t> models = views::greatestOf(
      ranks, std::clamp<std::size_t>(static_cast<std::size_t>(width / leastColumnWidth), 2, mostColumns));
  std::ranges::sort(models);
  return models;
}

void drawInputPill(Surface& surface, const NeuronScene& scene, Rect box, const Wire& wire) {
  const Palette& colors = surface.palette();
  const bool others = wire.kind == Wire::Kind::others;
  if (scene.large) surface.label(box.cutTop(lineHeight), others ? "" : wire.name, {colors.muted, Align::centre});
  // A small figure has room for a name or a value, and of many inputs the name says more.
  const bool named = others || (!scene.large && scene.reading.inputs.size() > 4);
  box = box.centred(std::min(box.width, named ? 110.F : 72.F), box.height);
  drawPill(surface, box, named ? wire.name : fittedNumber(wire.value, box.width - 8, 4),
           others ? colors.rule : colors.edge, others ? colors.well : colors.paper);
}

}  // namespace

LayerFigure::LayerFigure(const NeuronScene& scene, Rect area) : scene_(scene) {
  area = area.withHeight(std::min(area.height, 460.F));
  outcome_ = area.cutBottom(scene.large ? 30 : lineHeight, scene.large ? 8 : 2);
  const std::vector<std::size_t> models = modelsShown(scene.reading, area.width);
  const float width = area.width / static_cast<float>(models.size());
  side_ = std::min({width - 7, area.height * 0.24F, scene.pictured() ? 96.F : 64.F});
  Rect band = area.cutBottom(side_ + (2 * lineHeight) + 4);
  for (const std::size_t model : models) columns_.push_back({model, band.cutLeft(width)});
  const float pills = scene.large ? 30 + lineHeight : 24;
  inputs_ = area.cutTop(scene.pictured() ? area.height * 0.62F : pills);
}

Rect LayerFigure::bodyOf(const Column& column) const {
  return {column.area.centre().x - (side_ / 2), column.area.y, side_, side_};
}

void LayerFigure::draw(Surface& surface) const {
  drawInputs(surface);
  for (const Column& column : columns_) drawColumn(surface, column);

  std::string outcome = scene_.outcome() + "  ";
  if (scene_.large && columns_.size() < scene_.reading.scores.size())
    outcome = tr("{0} of {1} neurons are shown.", columns_.size(), scene_.reading.scores.size()) + " " + outcome;
  const TextStyle style{.color = scene_.verdictColor(surface.palette()), .bold = true};
  const float verdictWidth = std::min(textWidth(scene_.verdict(), style), outcome_.width / 2);
  Rect line = outcome_.centred(std::min(outcome_.width, textWidth(outcome) + verdictWidth), outcome_.height);
  surface.label(line.cutRight(verdictWidth), scene_.verdict(), style);
  surface.label(line, outcome);
}

void LayerFigure::drawInputs(Surface& surface) const {
  const Palette& colors = surface.palette();
  const NeuronReading& reading = scene_.reading;
  const auto topOf = [&](const Column& column) { return Point{column.area.centre().x, column.area.y}; };
  if (scene_.pictured()) {
    for (const Column& column : columns_) {
      const bool judged = std::cmp_equal(column.model, reading.judged());
      drawWire(surface, {inputs_.centre().x, inputs_.bottom()}, topOf(column), false,
               judged ? Stroke{colors.accent, 2.5F} : Stroke{colors.edge.faded(0.55F), 1.2F}, scene_.flow);
    }
    drawRowImage(surface, inputs_.centred(inputs_.height, inputs_.height), scene_.problem(), Part::training,
                 reading.position);
    return;
  }

  const auto room =
      static_cast<std::size_t>(inputs_.width / (reading.inputs.size() <= 4 ? 56 : 84) / (scene_.large ? 1.3F : 1));
  std::vector<std::vector<Wire>> wires;
  double largest = 0;
  for (const Column& column : columns_) {
    for (const Wire& wire : wires.emplace_back(scene_.wires(column.model, room))) {
      if (wire.kind != Wire::Kind::others) largest = std::max(largest, std::abs(wire.weight));
    }
  }
  Rect rest = inputs_;
  for (std::size_t i = 0; i < wires[0].size(); ++i) {
    const Wire& wire = wires[0][i];
    const bool others = wire.kind == Wire::Kind::others;
    const Rect box = rest.cutShare(wires[0].size() - i, 4);
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      Stroke stroke = others ? Stroke{colors.edge, 1.2F}
                             : wireStroke(colors, wires[column][i].weight, largest, scene_.large ? 7 : 4);
      if (std::cmp_not_equal(columns_[column].model, reading.judged())) stroke.color = stroke.color.faded(0.35F);
      drawWire(surface, {box.centre().x, box.bottom() - 2}, topOf(columns_[column]) + Point{0, 3}, false, stroke,
               scene_.flow);
    }
    drawInputPill(surface, scene_, box, wire);
  }
}

void LayerFigure::drawColumn(Surface& surface, const Column& column) const {
  const Palette& colors = surface.palette();
  const NeuronReading& reading = scene_.reading;
  const bool judged = std::cmp_equal(column.model, reading.judged());
  const Rect body = bodyOf(column);
  if (scene_.pictured()) {
    drawSignedImage(surface, body, reading.planes[column.model].weights);
    if (judged) surface.outline(body.inset(-3), {colors.accent, 2}, 4);
  } else {
    surface.disc(body.centre(), side_ / 2, judged ? colors.accent : colors.accentWash);
    surface.ring(body.centre(), side_ / 2, {colors.accent, 1.5F});
    surface.text(body.centre(), "Σ",
                 {judged ? colors.onAccent : colors.accent, Align::centre, true, std::max(15.F, side_ * 0.4F)});
  }

  Rect rest = column.area.inset(1, 0);
  rest.cutTop(side_ + 4);
  const bool wanted = reading.choosesClass && std::cmp_equal(column.model, reading.truth);
  TextStyle style{.align = Align::centre, .bold = judged || wanted};
  if (style.bold) style.color = wanted ? colors.good : scene_.verdictColor(colors);
  surface.label(rest.cutTop(lineHeight), nameOfPositiveClass(scene_.problem(), column.model), style);
  const double score = reading.scores[column.model];
  const auto fits = [&](double any) { return leastWidthOf(any, {.bold = true}) <= rest.width; };
  if (rest.width >= 48 && std::ranges::all_of(reading.scores, fits)) {
    style.color = judged ? colors.ink : colors.muted;
    surface.label(rest, fittedNumber(score, rest.width - 4, scene_.large ? 6 : 4, style), style);
    return;
  }
  const auto [lowest, highest] = std::ranges::minmax(reading.scores);
  const float share = std::isnormal(highest - lowest) ? static_cast<float>((score - lowest) / (highest - lowest)) : 0;
  Rect bar = rest.centred(14, rest.height - 2);
  surface.box(bar.cutBottom(2 + (share * (bar.height - 2))),
              judged ? colors.accent : colors.paper.towards(colors.edge, 0.6F), 1);
}

}  // namespace perceptron::web
