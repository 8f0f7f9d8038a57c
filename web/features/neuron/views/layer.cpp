#include <ranges>
#include <utility>

#include "web/features/neuron/views/figure.hpp"
#include "web/figures/bars.hpp"
#include "web/figures/images.hpp"
#include "web/figures/names.hpp"
#include "web/plot/marks.hpp"
#include "web/shared/subject.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

constexpr float lineHeight = 20;
constexpr float leastColumnWidth = 31;
constexpr std::size_t mostColumns = 12;

/// All that fit, or else the true class, the one that is judged and the highest scores.
std::vector<std::size_t> modelsShown(const NeuronReading& reading, float width) {
  if (!reading.together) return {reading.model};
  std::vector<double> ranks = reading.scores;
  ranks[reading.truth] = HUGE_VAL;
  if (reading.judged() != noClass) ranks[reading.judged()] = HUGE_VAL;
  std::vector<std::size_t> models = views::greatestOf(
      ranks, std::clamp<std::size_t>(static_cast<std::size_t>(width / leastColumnWidth), 2, mostColumns));
  std::ranges::sort(models);
  return models;
}

std::vector<Rect> equalShares(Rect row, std::size_t count) {
  std::vector<Rect> boxes(count);
  for (Rect& box : boxes) box = row.cutShare(count--, 4);
  return boxes;
}

Point topOf(const LayerFigure::Column& column) { return {column.area.centre().x, column.area.y + 3}; }

void drawInputPill(Surface& surface, const NeuronScene& scene, Rect box, const Wire& wire) {
  const Palette& colors = surface.palette();
  const bool others = wire.kind == Wire::Kind::others;
  if (scene.large) surface.label(box.cutTop(lineHeight), others ? "" : wire.name, {colors.muted, Align::centre});
  // A small figure may have room for only a name or a value, and of many inputs the name says more.
  const bool named = others || (!scene.large && scene.reading.inputs.size() > 4 && box.width >= 56);
  box = box.centred(std::min(box.width, named || !scene.large ? 110.F : 72.F), box.height);
  std::string words = named ? wire.name : fittedNumber(wire.value, box.width - 8, 4);
  const std::string both = wire.name + (wire.kind == Wire::Kind::bias ? ": " : " = ") + words;
  if (!named && !scene.large && textWidth(both) <= box.width - 8) words = both;
  drawPill(surface, box, words, others ? colors.rule : colors.edge, others ? colors.well : colors.paper);
}

/// Each neuron's wires, one from each of the boxes above. They carry their weights if those all have room.
void drawFan(Surface& surface, const NeuronScene& scene, std::span<const Rect> sources,
             std::span<const LayerFigure::Column> neurons, const std::vector<std::vector<Wire>>& wires, bool numbered) {
  const Palette& colors = surface.palette();
  double largest = 0;
  for (const Wire& wire : wires | std::views::join) {
    if (wire.kind != Wire::Kind::others) largest = std::max(largest, std::abs(wire.weight));
  }
  std::vector<std::tuple<Rect, std::string, Color>> numbers;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const Point from{sources[i].centre().x, sources[i].bottom() - 2};
    for (std::size_t neuron = 0; neuron < neurons.size(); ++neuron) {
      const Wire& wire = wires[neuron][i];
      const bool others = wire.kind == Wire::Kind::others;
      // One class's own input is no input of the others.
      if (!others && wire.weight == 0 && scene.reading.ownInputs && scene.reading.together) continue;
      Stroke stroke = others ? Stroke{colors.edge, 1.2F}
                             : wireStroke(colors, wire.weight, largest, scene.large && neurons.size() <= 4 ? 7 : 4);
      if (scene.reading.together && std::cmp_not_equal(neurons[neuron].model, scene.reading.judged()))
        stroke.color = stroke.color.faded(0.35F);
      const Point to = topOf(neurons[neuron]);
      drawWire(surface, from, to, false, stroke, scene.flow);

      const std::string weight = shown(wire.weight, 3);
      const Point at = onWire(from, to, false, 0.39F);
      const Rect box = Rect{at.x, at.y, 0, 0}.centred(std::max(textWidth(weight) + 8, 24.F), lineHeight);
      numbered &= !others && box.y >= from.y + 2 &&
                  std::ranges::none_of(numbers, [&](const auto& other) { return box.overlaps(std::get<Rect>(other)); });
      numbers.emplace_back(box, weight, stroke.color);
    }
  }
  if (!numbered) return;
  for (const auto& [box, weight, color] : numbers) drawPill(surface, box, weight, color, colors.paper);
}

}  // namespace

LayerFigure::LayerFigure(const NeuronScene& scene, Rect area) : scene_(scene) {
  area = area.withHeight(std::min(area.height, 460.F));
  outcome_ = area.cutBottom(scene.large && !scene.network() ? 30 : lineHeight, scene.large ? 8 : 2);
  const std::vector<std::size_t> models = modelsShown(scene.reading, area.width);
  const float width = area.width / static_cast<float>(models.size());
  side_ = std::min({width - 7, area.height * (scene.network() ? 0.15F : 0.24F), scene.pictured() ? 96.F : 64.F});
  side_ = std::max(side_, 24.F);
  Rect band = area.cutBottom(side_ + (scene.reading.together ? (2 * lineHeight) + 4 : 0));
  for (const std::size_t model : models) columns_.push_back({model, band.cutLeft(width)});
  const float pills = scene.large ? 30 + lineHeight : 24;
  inputs_ = area.cutTop(scene.pictured() ? area.height * 0.62F : pills);
  if (!scene.network()) return;

  const std::size_t count = scene.reading.hidden->planes.size();
  middle_ = equalShares(area.withHeight(scene.large ? 46 : 24), count + (scene.hasBias() ? 1 : 0));
  for (std::size_t i = 0; i < count; ++i)
    hidden_.push_back({i, middle_[i].centred(std::min(middle_[i].width, 104.F), middle_[i].height)});
}

void LayerFigure::draw(Surface& surface) const {
  if (scene_.network()) {
    drawHidden(surface);
  } else {
    drawInputs(surface, scene_, columns_);
  }
  for (const Column& column : columns_) drawColumn(surface, column);

  std::string outcome = scene_.outcome() + "  ";
  if (scene_.large && scene_.reading.together && columns_.size() < scene_.reading.scores.size())
    outcome = tr("{0} of {1} neurons are shown.", columns_.size(), scene_.reading.scores.size()) + " " + outcome;
  const TextStyle style{.color = scene_.verdictColor(surface.palette()), .bold = true};
  const float verdictWidth = std::min(textWidth(scene_.verdict(), style), outcome_.width / 2);
  Rect line = outcome_.centred(std::min(outcome_.width, textWidth(outcome) + verdictWidth), outcome_.height);
  surface.label(line.cutRight(verdictWidth), scene_.verdict(), style);
  surface.label(line, outcome);
}

void LayerFigure::drawInputs(Surface& surface, const NeuronScene& scene, std::span<const Column> neurons) const {
  const Palette& colors = surface.palette();
  const NeuronReading& reading = scene.reading;
  if (scene.pictured()) {
    for (const Column& column : neurons) {
      const bool judged = std::cmp_equal(column.model, reading.judged());
      drawWire(surface, {inputs_.centre().x, inputs_.bottom()}, topOf(column), false,
               judged ? Stroke{colors.accent, 2.5F} : Stroke{colors.edge.faded(0.55F), 1.2F}, scene.flow);
    }
    drawRowImage(surface, inputs_.centred(inputs_.height, inputs_.height), scene.problem(), Part::training,
                 reading.position);
    return;
  }

  const auto room =
      static_cast<std::size_t>(inputs_.width / (reading.inputs.size() <= 4 ? 56 : 84) / (scene.large ? 1.3F : 1));
  std::vector<std::vector<Wire>> wires;
  for (const Column& column : neurons) wires.push_back(scene.wires(column.model, room));
  const std::vector<Rect> boxes = equalShares(inputs_, wires[0].size());
  drawFan(surface, scene, boxes, neurons, wires, /*numbered=*/scene.large && reading.ofHidden);
  for (std::size_t i = 0; i < boxes.size(); ++i) drawInputPill(surface, scene, boxes[i], wires[0][i]);
}

void LayerFigure::drawHidden(Surface& surface) const {
  // The row's numbers pass through one layer and then the other.
  NeuronScene first = scene_.hiddenScene();
  NeuronScene second = scene_;
  first.flow = 2 * scene_.flow;
  second.flow = first.flow - 1;
  drawInputs(surface, first, hidden_);

  // Products and kernels come between the layers, and are seen only inside the output.
  const Problem& problem = scene_.problem();
  const bool direct = !scene_.reading.ownInputs && problem.settings().polynomial == 1;
  std::vector<std::vector<Wire>> wires(columns_.size());
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    for (const Column& neuron : hidden_)
      wires[i].push_back(direct ? scene_.inputWire(columns_[i].model, neuron.model) : Wire{Wire::Kind::others});
    if (scene_.hasBias()) wires[i].push_back(scene_.biasWire(columns_[i].model));
  }
  drawFan(surface, second, middle_, columns_, wires,
          scene_.large && columns_.size() == 1 && !Subject(scene_.session).units());
  if (scene_.hasBias()) drawInputPill(surface, scene_, middle_.back(), wires[0].back());

  const Palette& colors = surface.palette();
  for (auto [index, box] : hidden_) {
    const double score = first.reading.scores[index];
    const std::string name = "h" + subscript(index + 1);
    const std::string output = score >= 0 ? "1" : "0";
    surface.box(box, score >= 0 ? colors.accent : colors.accentWash, 12);
    surface.outline(box, {colors.accent, 1.5F}, 12);
    TextStyle style{score >= 0 ? colors.onAccent : colors.ink, Align::centre};
    const bool wide = box.width >= (scene_.large ? 76 : 52);
    if (scene_.large) box = box.inset(0, 2);
    if (scene_.large)
      surface.label(box.cutTop(lineHeight), wide ? "Σ = " + fittedNumber(score, box.width - 36, 4) : name, style);
    style.bold = true;
    surface.label(box, wide ? std::string(name).append(" = ").append(output) : output, style);
  }
}

void LayerFigure::drawColumn(Surface& surface, const Column& column) const {
  const Palette& colors = surface.palette();
  const NeuronReading& reading = scene_.reading;
  const bool judged = reading.together && std::cmp_equal(column.model, reading.judged());
  const Rect body{column.area.centre().x - (side_ / 2), column.area.y, side_, side_};
  if (scene_.pictured()) {
    drawSignedImage(surface, body, reading.planes[column.model].weights);
    if (judged) surface.outline(body.inset(-3), {colors.accent, 2}, 4);
  } else {
    surface.disc(body.centre(), side_ / 2, judged ? colors.accent : colors.accentWash);
    surface.ring(body.centre(), side_ / 2, {colors.accent, 1.5F});
    surface.text(body.centre(), "Σ",
                 {judged ? colors.onAccent : colors.accent, Align::centre, true, std::max(15.F, side_ * 0.4F)});
  }

  if (!reading.together) return;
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
