#include "web/features/neuron/views/figure.hpp"

#include "web/figures/images.hpp"
#include "web/figures/names.hpp"
#include "web/plot/marks.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

constexpr float labelHeight = 20;

float leastRowHeight(const NeuronScene& scene) { return scene.large ? 54 : 28; }

/// The graph of the step function, with a dot where the score falls.
void drawStep(Surface& surface, Rect box, int output, Color shade) {
  const Palette& colors = surface.palette();
  surface.box(box, colors.paper, 7);
  surface.outline(box, {colors.edge, 1.2F}, 7);
  const Rect graph = box.inset(box.width * 0.16F, box.height * 0.28F);
  const float middle = graph.centre().x;
  surface.path(std::array{Point{graph.x, graph.bottom()}, Point{middle, graph.bottom()}, Point{middle, graph.y},
                          Point{graph.right(), graph.y}},
               {colors.ink, 1.6F}, false);
  const Point dot = graph.centre() + (Point{graph.width * 0.3F, -graph.height / 2} * static_cast<float>(output));
  surface.disc(dot, box.width / 9, shade);
}

}  // namespace

float NeuronFigure::heightFor(const NeuronScene& scene, std::size_t most) {
  const std::size_t rows = scene.pictured() ? 4 : std::min(scene.reading.inputs.size() + 1, most);
  return leastRowHeight(scene) * static_cast<float>(std::max<std::size_t>(rows, 3));
}

NeuronFigure::NeuronFigure(const NeuronScene& scene, Rect area) : scene_(scene), area_(area) {
  // The parts grow with the room, from those of a narrow card to those of a wide screen.
  const float room = std::clamp((area.width - 340) / 360, -0.25F, 1.F);
  const auto sized = [room](float small, float wide) { return small + ((wide - small) * room); };
  const auto square = [&](float side, float gap) { return area.cutRight(side, gap).withHeight(side); };
  area.cutRight(scene.large ? sized(2, 24) : 2);
  output_ = square(sized(36, 56), sized(12, 40));
  step_ = square(sized(30, 52), sized(12, 40));
  sum_ = square(std::max(sized(56, 96), leastWidthOf(scene.reading.scores[scene.reading.model], {.bold = true}) + 10),
                sized(scene.large ? 22 : 26, 90));

  const float pill = scene.large ? 30 : 24;
  const std::size_t model = scene.reading.model;
  std::vector<Wire> wires;
  if (scene.pictured()) {
    if (scene.hasBias()) wires.push_back(scene.biasWire(model));
    const float below = leastRowHeight(scene) * static_cast<float>(wires.size());
    const float side = std::min((area.width + 8) / 3.7F, area.height - below - labelHeight - 8);
    area = area.withHeight(side + labelHeight + 8 + below);
    pictures_ = area.cutTop(side, labelHeight + 8);
  } else {
    wires = scene.wires(model, static_cast<std::size_t>((area.height + 0.5F) / leastRowHeight(scene)));
    area = area.withHeight(std::min(area.height, (scene.large ? 92.F : 44.F) * static_cast<float>(wires.size())));
  }

  float valueWidth = scene.large ? sized(50, 76) : 46;
  float weightWidth = scene.large ? sized(68, 96) : 62;
  float nameWidth = 0;
  for (const Wire& wire : wires) {
    // A number such as −6e303 has no shorter form.
    valueWidth = std::max(valueWidth, leastWidthOf(wire.value) + 7);
    weightWidth = std::max(weightWidth, leastWidthOf(wire.weight) + (scene.large ? 21 : 17));
    if (!scene.large && wire.kind != Wire::Kind::others) nameWidth = std::max(nameWidth, textWidth(wire.name) + 5);
  }
  nameWidth = std::min(nameWidth, area.width - valueWidth - weightWidth - 4);
  // A small figure's wires are better seen where they bend.
  if (!scene.large) area.width = std::min(area.width, nameWidth + valueWidth + weightWidth + 16);
  const float height = area.height / static_cast<float>(std::max<std::size_t>(wires.size(), 1));
  for (Wire& wire : wires) {
    Rect line = area.cutTop(height).withHeight(pill);
    // The names stand above the wire, and it is the two together that are centred.
    if (scene.large) line.y += labelHeight / 2;
    line.cutLeft(nameWidth);
    rows_.push_back({std::move(wire), line.cutLeft(valueWidth), line.cutRight(weightWidth)});
  }
  if (scene.large) {
    for (Rect* part : {&sum_, &step_, &output_}) part->y += labelHeight / 2;
  }
}

void NeuronFigure::draw(Surface& surface) const {
  double largest = 0;
  for (const WireLine& row : rows_) {
    if (row.wire.kind != Wire::Kind::others) largest = std::max(largest, std::abs(row.wire.weight));
  }
  if (scene_.pictured()) {
    for (const double weight : scene_.reading.planes[scene_.reading.model].weights)
      largest = std::max(largest, std::abs(weight));
    drawPictures(surface);
  }
  for (const WireLine& row : rows_) drawRow(surface, row, largest);
  drawBody(surface);
}

void NeuronFigure::drawRow(Surface& surface, const WireLine& row, double largest) const {
  const Palette& colors = surface.palette();
  const Wire& wire = row.wire;
  const int digits = scene_.large ? 6 : 3;
  const float y = row.value.centre().y;
  const Point into = sum_.centre() + Point{-sum_.width * 0.3F, (y - sum_.centre().y) * 0.12F};
  if (wire.kind == Wire::Kind::others) {
    drawWire(surface, {row.weight.right() - 2, y}, into, true, {colors.paper.towards(colors.edge, 0.6F), 3},
             scene_.flow);
    const Rect name{area_.x, row.value.y, row.weight.x - area_.x - 4, row.value.height};
    const std::size_t others = scene_.reading.inputs.size() + (scene_.hasBias() ? 2 : 1) - rows_.size();
    surface.label(name, textWidth(wire.name) > name.width ? "+" + grouped(others) : wire.name, {colors.muted});
    drawPill(surface, row.weight, fittedNumber(wire.weight, row.weight.width - 8, digits), colors.rule, colors.well);
    return;
  }
  const Stroke stroke = wireStroke(colors, wire.weight, largest, scene_.large ? 8 : 6);
  surface.line(row.value.centre(), row.weight.centre(), stroke);
  drawWire(surface, {row.weight.right() - 2, y}, into, true, stroke, scene_.flow);
  drawPill(surface, row.value, fittedNumber(wire.value, row.value.width - 7, digits), colors.edge, colors.paper);
  const std::string times = scene_.large ? "" : "×";
  drawPill(surface, row.weight, times + fittedNumber(wire.weight, row.weight.width - 8 - textWidth(times), digits),
           stroke.color, colors.paper.towards(stroke.color, wire.weight == 0 ? 0 : 0.13F));
  if (!scene_.large) {
    const Rect name{area_.x, row.value.y, row.value.x - area_.x - 4, row.value.height};
    const bool bySymbol = wire.kind == Wire::Kind::bias && textWidth(wire.name) > name.width;
    surface.label(name, bySymbol ? wire.symbol : wire.name, {colors.muted});
    return;
  }
  Rect above{row.value.x + 2, row.value.y - labelHeight - 1, row.weight.right() - row.value.x, labelHeight};
  const std::string next = wire.next ? "→ " + shown(*wire.next, scene_.reading.inputs.size() > 2 ? 3 : 4) : "";
  const TextStyle nextStyle{.color = colors.accent, .bold = true};
  // A long name matters more than the weight's symbol.
  std::string symbol = "× " + wire.symbol + " ";
  float width = std::max(row.weight.width - 2, textWidth(symbol) + textWidth(next, nextStyle));
  if (textWidth(wire.name) + width + 6 > above.width) {
    symbol.clear();
    width = textWidth(next, nextStyle);
  }
  Rect ofWeight = above.cutRight(width, 6);
  surface.label(above, wire.name, {colors.muted});
  surface.label(ofWeight.cutLeft(textWidth(symbol)), symbol, {colors.muted});
  surface.label(ofWeight, next, nextStyle);
}

void NeuronFigure::drawPictures(Surface& surface) const {
  const Palette& colors = surface.palette();
  const NeuronReading& reading = scene_.reading;
  const std::vector<double>& weights = reading.planes[reading.model].weights;
  std::vector<double> products(weights.size());
  for (std::size_t i = 0; i < products.size(); ++i) products[i] = weights[i] * reading.inputs[i];

  Rect rest = pictures_;
  rest.x += 2;
  const float gap = (rest.width + 6 - (3 * rest.height)) / 2;
  rest.width += 6;
  const auto tile = [&](const std::string& name, const char* sign) {
    const Rect box = rest.cutLeft(rest.height);
    surface.text({box.centre().x, box.bottom() + 13}, name, {colors.muted, Align::centre});
    surface.text(rest.cutLeft(gap).centre(), sign, {.align = Align::centre, .size = scene_.large ? 22.F : 15.F});
    return box;
  };
  const bool named = pictures_.height > 70;
  drawRowImage(surface, tile(named ? tr("pixels") : std::string(scene_.notation.x), "×"), scene_.problem(),
               Part::training, reading.position);
  drawSignedImage(surface, tile(named ? tr("weights") : std::string(scene_.notation.w), "="), weights);
  const Rect last = tile(named ? tr("products") : "", "");
  drawWire(surface, {last.right(), last.centre().y}, sum_.centre() - Point{sum_.width * 0.3F, 0}, true,
           {colors.paper.towards(colors.edge, 0.6F), 4}, scene_.flow);
  drawSignedImage(surface, last, products);
}

void NeuronFigure::drawBody(Surface& surface) const {
  const Palette& colors = surface.palette();
  const NeuronReading& reading = scene_.reading;
  const Notation& notation = scene_.notation;
  const Point centre = sum_.centre();
  drawArrow(surface, centre, {step_.x - 1, centre.y}, {colors.edge, 1.4F});
  drawArrow(surface, step_.centre(), {output_.x - 1, centre.y}, {colors.edge, 1.4F});

  surface.disc(centre, sum_.width / 2, colors.accentWash);
  surface.ring(centre, sum_.width / 2, {colors.accent, 2});
  const TextStyle scoreStyle{.align = Align::centre, .bold = true, .size = sum_.width > 76 ? 18.F : 15.F};
  surface.text(centre - Point{0, sum_.width * 0.21F}, "Σ", {colors.accent, Align::centre, true, scoreStyle.size + 2});
  surface.text(centre + Point{0, sum_.width * 0.13F},
               fittedNumber(reading.scores[reading.model], sum_.width - 10, scene_.large ? 6 : 4, scoreStyle),
               scoreStyle);
  const Color shade = scene_.outputColor(colors);
  drawStep(surface, step_, reading.output, shade);
  surface.disc(output_.centre(), output_.width / 2, colors.paper.towards(shade, 0.18F));
  surface.ring(output_.centre(), output_.width / 2, {shade, 2});
  surface.text(output_.centre(), reading.output == 0 ? "?" : notation.labelText(reading.output), scoreStyle);

  const TextStyle muted{colors.muted, Align::centre};
  surface.text({centre.x, sum_.y - 12}, notation.score.empty() ? tr("score") : std::string(notation.score), muted);
  surface.text({step_.centre().x, step_.y - 12}, notation.activation, muted);
  if (output_.centre().x - step_.centre().x > 56)
    surface.text({output_.centre().x, output_.y - 12}, tr("output"), muted);

  if (reading.ofHidden) return;
  // Under the output, and kept inside the figure.
  float y = sum_.bottom() + 10;
  const auto under = [&](const std::string& words, TextStyle style) {
    const std::string text = elided(words, area_.right() - sum_.x, style);
    const float width = textWidth(text, style);
    surface.text({std::min(output_.centre().x - (width / 2), area_.right() - width), y}, text, style);
    y += labelHeight;
  };
  const Problem& problem = scene_.problem();
  if (scene_.large && reading.output != 0) {
    const bool rest = reading.output < 0 && problem.modelCount() > 1;
    const std::string name =
        reading.output > 0 || rest ? nameOfPositiveClass(problem, reading.model) : nameOfClass(problem, 0);
    if (rest || name != std::to_string(notation.label(reading.output)))
      under(rest ? tr("not {0}", name) : tr("class {0}", name), {});
  }
  under(scene_.verdict(), {.color = scene_.verdictColor(colors), .bold = true});
}

void drawNeurons(Surface& surface, const NeuronScene& scene, Rect area) {
  if (scene.layered()) {
    LayerFigure(scene, area).draw(surface);
  } else {
    NeuronFigure(scene, area).draw(surface);
  }
}

}  // namespace perceptron::web
