#include "perceptron/learning/step_card.hpp"
#include "perceptron/training/loop.hpp"
#include "perceptron/training/update_page.hpp"
#include "web/features/step/keys.hpp"
#include "web/features/step/views/step.hpp"
#include "web/figures/names.hpp"
#include "web/shared/notation.hpp"
#include "web/shared/remembered.hpp"
#include "web/shared/subject.hpp"
#include "web/shared/worked_step.hpp"
#include "web/ui/table.hpp"

namespace perceptron::web::views {

namespace {

/// Which updates or steps the table holds.
struct Extent {
  std::uint64_t serial = 0;
  /// Empty for all the models.
  std::optional<std::size_t> model;
  Listing listing = Listing::updates;
  std::uint64_t first = 0;
  std::size_t count = 0;
  /// Of its words.
  std::string language;
  /// The new weights then come before the columns that may have to be scrolled to.
  bool narrow = false;

  bool operator==(const Extent&) const = default;
};

/// A row of the table. The one with the starting weights has step 0.
struct Entry {
  /// In the subject's units.
  Visit visit;
  std::size_t model;
  std::uint64_t number;
};

struct UpdateColumn {
  ui::Column column;
  std::function<std::string(const Entry&)> cell;
};

struct UpdatesState : Feature {
  /// The page that the reader turned to, and the step at which they did. It follows the run again once that moves.
  std::optional<std::pair<std::uint64_t, std::uint64_t>> turned;
};

/// A page holds two copies of the weights for each of its rows, so wide data gets a shorter one.
std::size_t pageLength(const Problem& problem, std::size_t rowsEach) {
  return std::max<std::size_t>(1, std::clamp<std::size_t>(1'000'000 / problem.terms().size(), 10, 100) / rowsEach);
}

std::string changesOf(const Problem& problem, const Visit& visit, std::size_t most) {
  std::string words;
  for (const std::size_t term : mostChanged(visit, most))
    words += (words.empty() ? "" : ", ") + nameOfTerm(problem, term) + " → " + shown(visit.after.weights[term], 4);
  return words;
}

/// What a step found: the score, in a book with labels of 0 and 1 the output, and under a margin why it updated.
std::vector<UpdateColumn> findingColumns(const Problem& problem, const Notation& notation) {
  std::vector<UpdateColumn> columns{{{notation.score.empty() ? tr("Score before") : std::string(notation.score)},
                                     [](const Entry& entry) { return shown(entry.visit.score); }}};
  if (notation.zeroOne) {
    columns.push_back({{std::string(notation.output)},
                       [&](const Entry& entry) { return notation.labelText(outputAt(entry.visit)); }});
  }
  if (!notation.error.empty()) {
    columns.push_back({{std::string(notation.error)},
                       [](const Entry& entry) { return shown(entry.visit.mistake ? entry.visit.label : 0); }});
  }
  if (problem.margin() > 0) {
    columns.push_back({{tr("Why"), 0, Align::left}, [](const Entry& entry) {
                         return entry.visit.updated ? tr(entry.visit.mistake ? Phrase("mistake") : Phrase("too close"))
                                                    : "";
                       }});
  }
  return columns;
}

/// The weights after a step.
std::vector<UpdateColumn> weightColumns(const Run& run, const Notation& notation, bool narrow) {
  const Problem& problem = run.problem();
  const bool wide = problem.terms().size() > StepCard::mostTermsWritten;
  std::vector<UpdateColumn> columns;
  if (run.form(Weights::current).flat && wide) {
    columns.push_back({{.title = tr("Weights that moved most"), .align = Align::left, .wraps = true},
                       [&problem, narrow](const Entry& entry) {
                         return entry.visit.step == 0 ? "" : changesOf(problem, entry.visit, narrow ? 1 : 3);
                       }});
  } else if (run.form(Weights::current).flat) {
    columns.push_back({{.title = tr("New {0}", notation.w), .wraps = narrow},
                       [&](const Entry& entry) { return weightsText(entry.visit.after, notation); }});
  }
  if (wide || notation.bias != Notation::Bias::weight) {
    columns.push_back({{tr("New {0}", notation.biasSymbol())},
                       [&](const Entry& entry) { return shown(notation.biasWritten(entry.visit.after.bias)); }});
  }
  if (run.pocket(0)) {
    columns.push_back({{tr(Phrase("kept weights", "Pocket")), 0, Align::centre},
                       [](const Entry& entry) { return entry.visit.pocketed ? "✓" : ""; }});
  }
  return columns;
}

std::vector<UpdateColumn> columnsOf(const Subject& subject, const Extent& extent, const Notation& notation) {
  const Run& run = subject.run();
  const Problem& problem = run.problem();
  const bool steps = extent.listing == Listing::steps;
  const std::string stepTitle = tr(Phrase("column", "Step"));
  std::vector<UpdateColumn> columns{
      {{steps ? stepTitle : tr("Update")}, [](const Entry& entry) { return grouped(entry.number); }}};
  const auto ofStep = [&](const UpdateColumn& spec) {
    columns.push_back(
        {spec.column, [cell = spec.cell](const Entry& entry) { return entry.visit.step == 0 ? "" : cell(entry); }});
  };
  const auto ofVisit = [&](const UpdateColumn& spec) {
    if (problem.visitsRows()) ofStep(spec);
  };
  if (!extent.model) {
    columns.push_back(
        {{tr("Model"), 0, Align::left}, [&](const Entry& entry) { return nameOfPositiveClass(problem, entry.model); }});
  }
  ofVisit({{tr("Row")}, [&](const Entry& entry) { return rowNumber(problem, entry.visit.position); }});
  if (problem.batch()) ofStep({{tr("Rows summed")}, [](const Entry& entry) { return grouped(entry.visit.summed); }});
  const bool narrow = extent.narrow;
  if (narrow) columns.append_range(weightColumns(run, notation, narrow));
  if (steps && problem.terms().size() <= StepCard::mostTermsWritten) {
    ofVisit({{std::string(notation.x)}, [&](const Entry& entry) {
               return weightsText(
                   {problem.inputOf(problem.point(Part::training, entry.visit.position)), notation.x0 * notation.x0},
                   notation);
             }});
  }
  ofVisit({{std::string(notation.y)}, [&](const Entry& entry) { return notation.labelText(entry.visit.label); }});
  for (const UpdateColumn& column : findingColumns(problem, notation)) ofVisit(column);
  if (problem.decay() > 0) ofStep({{"ηₜ"}, [](const Entry& entry) { return shown(entry.visit.rate, 4); }});
  if (steps) {
    ofVisit({{tr("Update"), 0, Align::centre},
             [](const Entry& entry) { return entry.visit.updated ? grouped(entry.visit.updates) : "–"; }});
  }
  if (run.form(Weights::current).hasAlpha && extent.model && !steps)
    ofVisit({{tr("New {0}", "αᵢ")}, [&](const Entry& entry) { return shown(entry.visit.alpha + problem.rate()); }});
  if (!narrow) columns.append_range(weightColumns(run, notation, narrow));
  if (steps) return columns;
  // In other units it would not be the plot's line.
  if (run.form(Weights::current).flat && problem.terms().size() <= 2 && !problem.joint() && !subject.units()) {
    columns.push_back({{tr("New line")}, [&](const Entry& entry) {
                         const bool none =
                             std::ranges::all_of(entry.visit.after.weights, [](double weight) { return weight == 0; });
                         return none ? "–" : formulaOf(entry.visit.after, notation.x) + " = 0";
                       }});
  }
  columns.push_back({{stepTitle}, [](const Entry& entry) { return grouped(entry.visit.step); }});
  return columns;
}

std::string titleOf(const Problem& problem, const Extent& extent) {
  const bool steps = extent.listing == Listing::steps;
  if (problem.modelCount() == 1) return tr(steps ? Phrase("Steps so far") : Phrase("table", "Updates so far"));
  const std::string whose = extent.model ? nameOfModel(problem, *extent.model) : tr("all classes");
  return tr(steps ? msg("Steps of {0}", whose) : msg("Updates of {0}", whose));
}

void updatesTable(Page& page, Rect area, const Extent& extent, std::uint64_t total, bool lastPage) {
  const Session& session = *page.app().session();
  // With each row's texts, which are slow to make for wide data.
  auto& kept = remembered(page, extent, [&] {
    return std::pair(UpdatePage(session.timeline(), extent.model, extent.first, extent.count, extent.listing),
                     std::vector<std::vector<std::string>>());
  });
  UpdatePage& replay = kept.first;
  std::vector<std::vector<std::string>>& cells = kept.second;
  // A step's rows are all there only once the next has begun.
  const std::uint64_t needed = extent.listing == Listing::steps ? total + 1 : total;
  if (replay.reached() < needed && !replay.fill(Deadline::after(3))) ui::animate();
  std::size_t listed = 0;
  while (listed < replay.visits().size() && replay.numberOf(listed) <= total) ++listed;
  // As in a textbook, one model's table starts from its weights before any update.
  const std::size_t lead = extent.first == 1 && extent.model ? 1 : 0;
  const Notation notation = notationOf(page.app());
  const Subject subject(session);
  const std::vector<UpdateColumn> columns = columnsOf(subject, extent, notation);
  for (std::size_t row = cells.size(); row < lead + listed; ++row) {
    Visit start;
    if (row < lead) start.after = session.timeline().checkpointAt(0).plane(*extent.model, Weights::current);
    Entry entry = row < lead
                      ? Entry{start, *extent.model, 0}
                      : Entry{replay.visits()[row - lead], replay.modelOf(row - lead), replay.numberOf(row - lead)};
    for (Plane* plane : {&entry.visit.before, &entry.visit.after}) *plane = subject.inUnits(*plane);
    cells.emplace_back();
    for (const UpdateColumn& column : columns) cells.back().push_back(column.cell(entry));
  }

  ui::Table table{.name = titleOf(session.problem(), extent), .rows = lead + listed};
  for (const UpdateColumn& column : columns) table.columns.push_back(column.column);
  table.cell = [&](std::size_t row, std::size_t column) { return cells[row][column]; };
  table.action = [&](std::size_t row) {
    return tr(
        (extent.listing == Listing::steps ? Phrase("Go to step {0}") : Phrase("Go to update {0}"))(cells[row][0]));
  };
  if (lastPage && table.rows > 0) table.current = table.rows - 1;
  // A key for each page, so that each opens at its top.
  const auto row = ui::table("table" + std::to_string(extent.first), area, table);
  if (!row) return;
  // By way of Step, which shows even the last step's arithmetic and not the result.
  page.send(command::Seek{*row < lead ? 0 : replay.visits()[*row - lead].step - 1});
  if (*row >= lead) page.send(command::Transport::step);
}

}  // namespace

void showUpdates(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  const Run& run = session.now();
  UpdatesState& state = page.feature<UpdatesState>();
  const bool steps = problem.visitsRows() && *listsEveryStep.in(page.app().display());
  const Subject subject(session);
  Extent extent{.serial = session.serial(),
                .model = subject.model(),
                .listing = steps ? Listing::steps : Listing::updates,
                .language = ui::environment().language.code(),
                .narrow = area.width < 480};
  extent.count = pageLength(problem, steps && !extent.model && !problem.joint() ? problem.modelCount() : 1);
  const std::uint64_t stepsMade = extent.model ? run.loop().progress(*extent.model).steps : run.step();
  const std::uint64_t total = steps ? stepsMade : subject.updates();
  const std::uint64_t lastPage = (std::max<std::uint64_t>(total, 1) - 1) / extent.count;
  if (state.turned && state.turned->second != run.step()) state.turned.reset();
  const std::uint64_t pageIndex = std::min(lastPage, state.turned ? state.turned->first : lastPage);
  extent.first = (pageIndex * extent.count) + 1;

  const auto toggle = [&] {
    state.turned.reset();
    page.show([steps](Display& display) { listsEveryStep.set(display, !steps); });
  };
  ui::topRow(
      area,
      {item::checkbox("steps", tr("List every step"), steps, tr("Also lists the steps that made no update."), toggle)
           .onlyIf(problem.visitsRows()),
       item::words(tr(subject.units().value_or(Text{})), {ui::colors().muted}).onlyIf(subject.units().has_value()),
       item::pager(pageIndex, extent.count, total, [&](std::uint64_t asked) { state.turned = {asked, run.step()}; })
           .onlyIf(lastPage > 0)},
      6);
  updatesTable(page, area, extent, total, pageIndex == lastPage);
}

}  // namespace perceptron::web::views
