
#include "perceptron/learning/step_card.hpp"
#include "web/features/weights/views/parts.hpp"
#include "web/figures/bars.hpp"
#include "web/figures/names.hpp"
#include "web/shared/notation.hpp"
#include "web/shared/remembered.hpp"
#include "web/shared/strongest.hpp"
#include "web/shared/subject.hpp"
#include "web/shared/worked_step.hpp"
#include "web/ui/table.hpp"

namespace perceptron::web::views {

namespace {

/// Of more inputs than this, only the heaviest are listed, and without their lines.
constexpr std::size_t mostInputsListed = 20'000;

/// The inputs of the models on show, which can be millions.
struct OwnInputList {
  std::vector<std::size_t> models;
  std::vector<std::uint64_t> numbers;
  std::vector<double> weights;
  std::vector<Plane> lines;
  double largest = 0;
  std::vector<std::size_t> order;
};

OwnInputList ownInputsOf(const Subject& subject, bool bySize) {
  OwnInputList list;
  for (const std::size_t index : subject.models()) {
    const ModelPtr model = subject.run().model(index, Weights::answer);
    for (const OwnInput& input : model->ownInputs(0)) {
      list.models.push_back(index);
      list.numbers.push_back(input.number);
      list.weights.push_back(input.weight);
      list.largest = std::max(list.largest, std::abs(input.weight));
    }
    if (list.weights.size() <= mostInputsListed && subject.problem().terms().size() <= StepCard::mostTermsWritten)
      list.lines.append_range(model->linePlanes());
  }
  if (list.lines.size() != list.weights.size()) list.lines.clear();
  list.order = listedWeights(list.weights, mostInputsListed, bySize);
  return list;
}

}  // namespace

void ownInputTable(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const Subject subject(session);
  const Notation notation = notationOf(page.app());
  const InputWords& words = *session.now().form(Weights::answer).ownInputs;
  const bool bySize = weightsBySize.in(page.app().display()).value_or(false);
  const OwnInputList& list =
      remembered(page, std::pair(subject.key(), bySize), [&] { return ownInputsOf(subject, bySize); });
  const std::string count =
      tr("The largest {0} of {1} are listed.", grouped(list.order.size()), grouped(list.weights.size()));
  ui::topRow(
      area,
      {sortBox(page, bySize), item::words(count, {ui::colors().muted}).onlyIf(list.order.size() < list.weights.size())},
      2);

  ui::Table table{tr("Weights"), {}, list.order.size()};
  std::vector<std::function<std::string(std::size_t)>> cells;
  const auto add = [&](ui::Column column, std::function<std::string(std::size_t)> cell) {
    table.columns.push_back(std::move(column));
    cells.push_back(std::move(cell));
  };
  if (!session.model())
    add(ui::wordsColumn(tr("Model")),
        [&](std::size_t i) { return nameOfPositiveClass(session.problem(), list.models[i]); });
  add(ui::wordsColumn(tr("Input")), [&](std::size_t i) { return tr(words.name(grouped(list.numbers[i]))); });
  add({std::string(words.weight)}, [&](std::size_t i) { return shown(list.weights[i], 10); });
  const std::size_t bars = cells.size();
  add({"", area.width / 5}, [](std::size_t) { return ""; });
  if (!list.lines.empty()) {
    add({std::string(notation.w)},
        [&](std::size_t i) { return weightsText(subject.inUnits(list.lines[i]), notation); });
    if (notation.bias != Notation::Bias::weight)
      add({std::string(notation.biasSymbol())},
          [&](std::size_t i) { return shown(notation.biasWritten(subject.inUnits(list.lines[i]).bias)); });
  }
  table.cell = [&](std::size_t row, std::size_t column) { return cells[column](list.order[row]); };
  table.control = [&](std::size_t row, std::size_t column, Rect cell) {
    if (column == bars)
      drawBar(ui::screen(), cell.withHeight(barRowHeight), std::abs(list.weights[list.order[row]]), 0, list.largest,
              ui::colors().accent);
    return false;
  };
  ui::table("inputs", area, table);
}

}  // namespace perceptron::web::views
