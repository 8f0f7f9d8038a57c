#include "web/features/neuron/views/truth_table.hpp"

#include <utility>

#include "web/figures/names.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

float TruthTable::heightFor(const Problem& problem) {
  return rowHeight * static_cast<float>(problem.rows(Part::training).size() + 1);
}

float TruthTable::widthFor(const Problem& problem) {
  return outputsWidth + (bitWidth * static_cast<float>(problem.features().size() + problem.settings().hidden.size()));
}

TruthTable::TruthTable(const NeuronScene& scene, Rect area)
    : scene_(scene),
      area_(area),
      scores_(scene.session.now().scores(Part::training, Weights::answer, 0,
                                         scene.problem().rows(Part::training).size())) {}

Rect TruthTable::rowArea(std::size_t position) const {
  return {area_.x, area_.y + (rowHeight * static_cast<float>(position + 1)), area_.width, rowHeight};
}

std::vector<double> TruthTable::bits(std::size_t position) const {
  std::vector<double> values = scene_.problem().point(Part::training, position);
  const std::vector<double> terms = scene_.problem().termsAt(Part::training, position);
  values.append_range(std::span(terms).first(scene_.problem().settings().hidden.size()));
  return values;
}

int TruthTable::predicted(std::size_t position) const {
  return predict(std::span(scores_).subspan(position, 1), scene_.problem().settings());
}

std::string TruthTable::wanted(std::size_t position) const {
  const int label = scene_.problem().labels(Part::training)[position];
  const std::string name = nameOfClass(scene_.problem(), label);
  const std::string output = outputText(label);
  return name == output ? name : name + " (" + output + ")";
}

std::string TruthTable::outputText(int label) const {
  return label == noClass ? "?" : scene_.notation.labelText((2 * label) - 1);
}

std::string TruthTable::spoken(std::size_t position) const {
  const std::vector<double> all = bits(position);
  const std::size_t features = scene_.problem().features().size();
  std::string inputs = tuple(std::span(all).first(features));
  if (all.size() > features) inputs += ", h = " + tuple(std::span(all).subspan(features), 8);
  return tr("Inputs {0}: wanted {1}, output now {2}", inputs, wanted(position), outputText(predicted(position)));
}

void TruthTable::draw(Surface& surface) const {
  const Palette& colors = surface.palette();
  const Problem& problem = scene_.problem();
  const std::size_t features = problem.features().size();
  const std::size_t columns = area_.width >= widthFor(problem) ? bits(0).size() : features;
  const float width = std::max(bitWidth, area_.width * 0.26F / static_cast<float>(columns));
  const auto drawCells = [&](Rect row, const std::vector<std::string>& cells, TextStyle style, Color last) {
    for (std::size_t i = 0; i < columns; ++i) {
      style.bold = i >= features;
      surface.label(row.cutLeft(width), cells[i], style);
    }
    style.bold = false;
    surface.label(row.cutLeft(row.width * 0.44F), cells[cells.size() - 2], style);
    style.color = last;
    surface.label(row, cells.back(), style);
  };
  std::vector<std::string> cells(columns);
  const std::string input(scene_.reading.hidden ? "x" : scene_.notation.x);
  for (std::size_t i = 0; i < columns; ++i)
    cells[i] = i < features ? input + subscript(i + 1) : "h" + subscript(i - features + 1);
  cells.insert(cells.end(), {tr("wanted"), tr(problem.rule().answer.value_or(Phrase("output now")))});
  drawCells(Rect(area_).cutTop(rowHeight), cells, {colors.muted, Align::centre}, colors.muted);

  for (std::size_t position = 0; position < scores_.size(); ++position) {
    const Rect row = rowArea(position);
    if (position == scene_.reading.position) surface.fill(row, colors.accentWash);
    surface.fill({row.x, row.y, row.width, 1}, colors.rule);
    const int truth = problem.labels(Part::training)[position];
    const int output = predicted(position);
    cells.clear();
    for (const double value : bits(position)) cells.push_back(shown(value));
    cells.push_back(wanted(position));
    // The neuron beside it has the weights from before the update.
    const NeuronReading& reading = scene_.reading;
    const std::string before = outputText(reading.output == 0 ? noClass : (reading.output + 1) / 2);
    const bool changed =
        position == reading.position && reading.next && !problem.rule().answer && before != outputText(output);
    cells.push_back((changed ? before + " → " : "") + outputText(output) + (output == truth ? " ✓" : " ✗"));
    drawCells(row, cells, {.align = Align::centre}, output == truth ? colors.good : colors.danger);
  }
}

}  // namespace perceptron::web
