#include "web/features/neuron/views/wires.hpp"

#include "perceptron/text/numbers.hpp"
#include "web/features/neuron/keys.hpp"
#include "web/figures/images.hpp"
#include "web/figures/names.hpp"
#include "web/shared/subject.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

NeuronScene NeuronScene::hiddenScene() const {
  return {session, *reading.hidden, {.activation = "≥ 0", .zeroOne = true}, large, flow};
}

NeuronScene NeuronScene::onShow() const { return inside && *inside != outputNeuron ? hiddenScene() : *this; }

Wire NeuronScene::inputWire(std::size_t model, std::size_t input) const {
  Wire wire{.input = input, .value = reading.inputs[input], .weight = reading.planes[model].weights[input]};
  if (reading.next && model == reading.model && reading.next->weights[input] != wire.weight)
    wire.next = reading.next->weights[input];
  if (const std::optional<InputWords>& words = reading.ownInputs) {
    const std::uint64_t number = reading.numbers[input];
    wire.name = large ? tr(words->name(grouped(number))) : std::string(words->symbol) + subscript(number);
    wire.symbol = words->weight;
    return wire;
  }
  const std::string symbol = std::string(notation.x) + subscript(input + 1);
  const std::string name =
      reading.ofHidden ? nameIn(problem(), problem().features()[input]) : nameOfTerm(problem(), input);
  const bool unnamed = name == "x" + std::to_string(input + 1);
  // The small neuron would cut "worst area" and "worst radius" to the same word.
  const bool lacksRoom = !large && !name.starts_with("x₁") && (reading.inputs.size() <= 4 || name.contains(' '));
  wire.name = unnamed || lacksRoom ? symbol : name;
  wire.symbol = std::string(notation.w) + subscript(input + 1);
  return wire;
}

bool NeuronScene::pictured() const {
  return !reading.ownInputs && weightImageSide(session.now(), reading.weights()) > 0;
}

bool NeuronScene::hasBias() const {
  if (reading.ofHidden) return true;
  if (session.now().form(reading.weights()).ofLines) return false;
  return problem().x0() != 0 || reading.planes[reading.model].bias != 0;
}

Wire NeuronScene::biasWire(std::size_t model) const {
  Wire wire{.kind = Wire::Kind::bias,
            .name = tr("bias"),
            .symbol = std::string(notation.biasSymbol()),
            .value = notation.biasMeant(1),
            .weight = notation.biasWritten(reading.planes[model].bias)};
  if (notation.bias == Notation::Bias::weight) wire.name = "x₀";
  if (notation.bias == Notation::Bias::threshold) wire.name = large ? tr("threshold") : "θ";
  if (reading.next && model == reading.model && reading.next->bias != reading.planes[model].bias)
    wire.next = notation.biasWritten(reading.next->bias);
  return wire;
}

std::vector<Wire> NeuronScene::wires(std::size_t model, std::size_t room) const {
  room = std::min(std::max<std::size_t>(room, 3) - (hasBias() ? 1 : 0), NeuronReading::mostInputs);
  std::vector<std::size_t> inputs = reading.strongest;
  if (reading.inputs.size() > room) inputs.resize(room - 1);
  std::ranges::sort(inputs);

  std::vector<Wire> all;
  all.reserve(room + 1);
  for (const std::size_t input : inputs) all.push_back(inputWire(model, input));
  if (inputs.size() < reading.inputs.size()) {
    Wire others{.kind = Wire::Kind::others, .name = tr("{0} others", grouped(reading.inputs.size() - inputs.size()))};
    for (std::size_t input = 0; input < reading.inputs.size(); ++input) {
      if (reading.inputs[input] != 0 && !std::ranges::contains(inputs, input))
        others.weight += reading.planes[model].weights[input] * reading.inputs[input];
    }
    all.push_back(others);
  }
  if (hasBias()) all.insert(notation.bias == Notation::Bias::weight ? all.begin() : all.end(), biasWire(model));
  return all;
}

std::string NeuronScene::caption() const {
  const std::string row = rowNumber(problem(), reading.position);
  const std::optional<Phrase>& answer = problem().rule().answer;
  if (reading.ofHidden) return tr("Row {0}, in the hidden neuron {1}", row, "h" + subscript(reading.model + 1));
  if (reading.summed > 1) return tr("Row {0}, one of {1}, before the update", row, grouped(reading.summed));
  if (reading.beforeStep && reading.next) return tr("Row {0}, before the update", row);
  if (reading.beforeStep) return tr("Row {0}, with the current weights", row);
  if (session.now().step() == 0) return tr("Row {0}, with the starting weights", row);
  if (answer) return tr("Row {0}, with the {1}", row, *answer);
  return Subject(session).stop() != Stop::running ? tr("Row {0}, with the final weights", row)
                                                  : tr("Row {0}, with the current weights", row);
}

std::string NeuronScene::outputText() const {
  return reading.output == 0 ? tr("none") : notation.labelText(reading.output);
}

Color NeuronScene::outputColor(const Palette& colors) const {
  // A hidden neuron's output is no class.
  if (reading.ofHidden) return reading.output > 0 ? colors.accent : colors.edge;
  return reading.output == 0 ? colors.edge : colors.ofClass(reading.output > 0 ? 1 : 0);
}

std::string NeuronScene::outcome() const {
  if (!reading.together) return tr("Score {0}, output {1}", shown(reading.scores[reading.model], 4), outputText());
  if (!reading.choosesClass)
    return tr("Output for {0}: {1}", nameOfPositiveClass(problem(), reading.model), outputText());
  std::string winner = nameOfClass(problem(), reading.predicted);
  // A bare number would be read as the score.
  if (reading.predicted != noClass && parseNumber(problem().classes()[reading.predicted]))
    winner = tr("class {0}", winner);
  return problem().settings().multiclass == Multiclass::first ? tr("First to say yes: {0}", winner)
                                                              : tr("Highest score: {0}", winner);
}

std::string NeuronScene::verdict() const {
  if (reading.tooClose) return tr("too close");
  if (reading.right()) return "✓ " + tr(Phrase("verdict", "right"));
  if (reading.choosesClass) return "✗ " + tr("should be {0}", nameOfClass(problem(), reading.truth));
  return (reading.output == 0 ? "" : "✗ ") + tr("should be {0}", notation.labelText(reading.label));
}

Color NeuronScene::verdictColor(const Palette& colors) const {
  if (reading.right()) return reading.tooClose ? colors.accent : colors.good;
  return !reading.choosesClass && reading.output == 0 ? colors.muted : colors.danger;
}

std::string NeuronScene::summary() const {
  std::string lead = caption();
  if (network()) {
    const std::vector<double> outputs = problem().termsAt(Part::training, reading.position);
    lead =
        tr("{0}. The hidden neurons give {1}", lead, tuple(std::span(outputs).first(reading.hidden->planes.size()), 8));
  }
  std::string parts;
  const auto add = [&](const std::string& part) { parts += (parts.empty() ? "" : "; ") + part; };
  if (reading.together) {
    for (std::size_t model = 0; model < std::min<std::size_t>(reading.scores.size(), 26); ++model)
      add(tr("{0}: {1}", nameOfPositiveClass(problem(), model), shown(reading.scores[model])));
    return tr("{0}. One neuron for each class. The scores are {1}. {2}, {3}.", lead, parts, outcome(), verdict());
  }
  for (const Wire& wire : wires(reading.model, 6)) {
    add(tr("{0}: {1}", wire.name,
           wire.kind == Wire::Kind::others ? shown(wire.weight) : shown(wire.value) + " × " + operand(wire.weight)));
  }
  return tr("{0}. The neuron adds up {1}. The sum is {2}, so the output is {3}.", lead, parts,
            shown(reading.scores[reading.model]),
            reading.ofHidden ? outputText() : tr("{0}: {1}", outputText(), verdict()));
}

Stroke wireStroke(const Palette& colors, double weight, double largest, float thickest) {
  if (weight == 0) return {colors.paper.towards(colors.edge, 0.7F), 1.2F};
  const auto share = static_cast<float>(std::abs(weight) < largest ? std::abs(weight) / largest : 1);
  return {colors.ofClass(weight < 0 ? 0 : 1), 1.2F + ((thickest - 1.2F) * share)};
}

Point onWire(Point from, Point to, bool across, float share) {
  const float eased = share * share * (3 - (2 * share));
  const float ahead = share * (1.5F + (share * (share - 1.5F)));
  return from + Point{(to.x - from.x) * (across ? ahead : eased), (to.y - from.y) * (across ? eased : ahead)};
}

void drawWire(Surface& surface, Point from, Point to, bool across, Stroke stroke, float flow) {
  std::array<Point, 21> points;
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] = onWire(from, to, across, static_cast<float>(i) / (points.size() - 1));
  surface.path(points, stroke, false);
  if (flow >= 0 && flow < 1) surface.disc(onWire(from, to, across, flow), 2.5F + (stroke.width / 2), stroke.color);
}

void drawPill(Surface& surface, Rect box, std::string_view words, Color edge, Color ground) {
  surface.box(box, ground, box.height / 2);
  surface.outline(box, {edge, 1.2F}, box.height / 2);
  surface.label(box.inset(2, 0), words, {.align = Align::centre});
}

float leastWidthOf(double value, TextStyle style) { return textWidth(fittedNumber(value, 0, 1, style), style); }

std::string fittedNumber(double value, float width, int most, TextStyle style) {
  for (int digits = most; digits > 0; --digits) {
    if (std::string text = shown(value, digits); textWidth(text, style) <= width) return text;
  }
  if (std::abs(value) < 1000 || !std::isfinite(value)) return shown(value, 1);
  // A cut number would read as a smaller one.
  const double power = std::floor(std::log10(std::abs(value)));
  return power < 6 ? shown(value / 1000, 2) + "k" : shown(value / std::pow(10, power), 1) + "e" + shown(power);
}

}  // namespace perceptron::web
