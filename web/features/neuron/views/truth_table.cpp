#include "web/features/neuron/views/truth_table.hpp"

#include <utility>

#include "web/figures/names.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

float TruthTable::heightFor(const Problem& problem) {
  return rowHeight * static_cast<float>(problem.rows(Part::training).size() + 1);
}

TruthTable::TruthTable(const NeuronScene& scene, Rect area)
    : scene_(scene),
      area_(area),
      scores_(scene.session.now().scores(Part::training, Weights::answer, 0,
                                         scene.problem().rows(Part::training).size())) {}

Rect TruthTable::rowArea(std::size_t position) const {
  return {area_.x, area_.y + (rowHeight * static_cast<float>(position + 1)), area_.width, rowHeight};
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
  return tr("Inputs {0}: wanted {1}, output now {2}", tuple(scene_.problem().point(Part::training, position)),
            wanted(position), outputText(predicted(position)));
}

void TruthTable::draw(Surface& surface) const {
  const Palette& colors = surface.palette();
  const Problem& problem = scene_.problem();
  const std::size_t features = problem.features().size();
  const auto drawCells = [&](Rect row, const std::vector<std::string>& cells, TextStyle style, Color last) {
    for (std::size_t i = 0; i < features; ++i)
      surface.label(row.cutLeft(area_.width * 0.26F / static_cast<float>(features)), cells[i], style);
    surface.label(row.cutLeft(row.width * 0.4F), cells[features], style);
    style.color = last;
    surface.label(row, cells.back(), style);
  };
  std::vector<std::string> cells(features);
  for (std::size_t i = 0; i < features; ++i) cells[i] = std::string(scene_.notation.x) + subscript(i + 1);
  cells.insert(cells.end(), {tr("wanted"), tr(problem.rule().answer.value_or(Phrase("output now")))});
  drawCells(Rect(area_).cutTop(rowHeight), cells, {colors.muted, Align::centre}, colors.muted);

  for (std::size_t position = 0; position < scores_.size(); ++position) {
    const Rect row = rowArea(position);
    if (position == scene_.reading.position) surface.fill(row, colors.accentWash);
    surface.fill({row.x, row.y, row.width, 1}, colors.rule);
    const int truth = problem.labels(Part::training)[position];
    const int output = predicted(position);
    cells.clear();
    for (const double value : problem.point(Part::training, position)) cells.push_back(shown(value));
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
