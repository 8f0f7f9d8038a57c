#include <tuple>

#include "perceptron/learning/step_card.hpp"
#include "web/features/weights/keys.hpp"
#include "web/features/weights/views/parts.hpp"
#include "web/figures/names.hpp"
#include "web/shared/notation.hpp"
#include "web/shared/strongest.hpp"
#include "web/shared/subject.hpp"
#include "web/shared/worked_step.hpp"
#include "web/ui/table.hpp"

namespace perceptron::web::views {

namespace {

/// Of more inputs than this, only the heaviest are listed, and without their lines.
constexpr std::size_t mostInputsListed = 20'000;

/// The inputs of the models on show. They can be millions, which is too many for each frame.
struct OwnInputList : Feature {
  struct Entry {
    std::size_t model;
    std::uint64_t number;
  };

  void follow(const Session& session, bool heaviestFirst) {
    const std::tuple wanted{session.serial(), session.now().step(), session.model(), heaviestFirst};
    if (std::exchange(known, wanted) == wanted) return;
    entries.clear();
    weights.clear();
    lines.clear();
    for (const std::size_t index : Subject(session).models()) {
      const ModelPtr model = session.now().model(index, Weights::answer);
      for (const OwnInput& input : model->ownInputs(0)) {
        entries.push_back({index, input.number});
        weights.push_back(input.weight);
      }
      if (weights.size() <= mostInputsListed && session.problem().terms().size() <= StepCard::mostTermsWritten)
        lines.append_range(model->linePlanes());
    }
    if (lines.size() != weights.size()) lines.clear();
    order = strongestTerms(weights, {}, mostInputsListed);
    largest = order.empty() ? 0 : std::abs(weights[order.front()]);
    if (!heaviestFirst) std::ranges::sort(order);
  }

  std::tuple<std::uint64_t, std::uint64_t, std::optional<std::size_t>, bool> known;
  std::vector<Entry> entries;
  std::vector<double> weights;
  std::vector<Plane> lines;
  std::vector<std::size_t> order;
  double largest = 0;
};

}  // namespace

void ownInputTable(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const Subject subject(session);
  const Notation notation = notationOf(page.app());
  const InputWords& words = *session.now().form(Weights::answer).ownInputs;
  const bool bySize = weightsBySize.in(page.app().display()).value_or(false);
  OwnInputList& list = page.feature<OwnInputList>();
  list.follow(session, bySize);

  const auto sort = [&] { page.show([bySize](Display& display) { weightsBySize.set(display, !bySize); }); };
  const std::string count =
      tr("The largest {0} of {1} are listed.", grouped(list.order.size()), grouped(list.weights.size()));
  ui::topRow(area,
             {item::checkbox("sort", tr("Largest first"), bySize, "", sort),
              item::words(count, {ui::colors().muted}).onlyIf(list.order.size() < list.weights.size())},
             2);

  ui::Table table{tr("Weights"), {}, list.order.size()};
  std::vector<std::function<std::string(std::size_t)>> cells;
  const auto add = [&](ui::Column column, std::function<std::string(std::size_t)> cell) {
    table.columns.push_back(std::move(column));
    cells.push_back(std::move(cell));
  };
  if (!session.model())
    add(ui::wordsColumn(tr("Model")),
        [&](std::size_t i) { return nameOfPositiveClass(session.problem(), list.entries[i].model); });
  add(ui::wordsColumn(tr("Input")), [&](std::size_t i) { return tr(words.name(grouped(list.entries[i].number))); });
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
    if (column != bars) return false;
    Rect bar = cell.withHeight(14);
    const auto share = static_cast<float>(std::abs(list.weights[list.order[row]]) / list.largest);
    ui::screen().box(bar.cutLeft(std::max(1.5F, bar.width * share)), ui::colors().accent, 2);
    return false;
  };
  ui::table("inputs", area, table);
}

}  // namespace perceptron::web::views
