#include "web/app/address.hpp"
#include "web/app/examples.hpp"
#include "web/app/variant.hpp"
#include "web/features/studies/study_csv.hpp"
#include "web/features/studies/study_text.hpp"
#include "web/features/studies/views/parts.hpp"
#include "web/features/studies/views/question.hpp"
#include "web/features/studies/views/study_chart.hpp"
#include "web/figures/setting_field.hpp"
#include "web/ui/chart_view.hpp"

namespace perceptron::web::studies {

namespace {

struct StudyPartState : Feature {
  /// Stands in for the results until the study is run.
  std::optional<StudyRecord> unrun;
};

Shown shownOf(Page& page) {
  const StudyChoices study = inForce(page.app().display().study, page.app().setup());
  const Studies& studies = page.feature<Studies>();
  const Studies::Entry* entry = studies.current();
  const StudyRecord& record = entry != nullptr
                                  ? entry->record
                                  : page.feature<StudyPartState>().unrun.emplace(taskOf(page.app().setup(), study));
  return {record, record.digest(study.measure, studies.running()), study.plot,
          namesOf(record.plan().learners, ui::environment().language)};
}

/// A sentence for each learner that has diverged runs.
std::string divergenceIn(const Shown& shown) {
  const Tally& tally = shown.record.tally();
  std::string words;
  for (std::size_t learner = 0; learner < shown.names.size(); ++learner) {
    std::uint64_t diverged = 0;
    std::uint64_t runs = 0;
    for (std::size_t value = 0; value < tally.plan().valueCount(); ++value) {
      diverged += tally.diverged({value, learner});
      runs += tally.runsDone({value, learner});
    }
    if (diverged == 0) continue;
    words += tr("{0} diverged in {1} of {2} {2:run|runs}: the learning rate is too large.", shown.names[learner],
                grouped(diverged), grouped(runs)) +
             " ";
  }
  return words;
}

std::string remarkOnMeasure(const Shown& shown) {
  const StudyRecord& record = shown.record;
  if (shown.measure() == Measure::separable && record.plan().swept.empty()) {
    if (const auto share = coverShare(record.task(), 0))
      return tr("Cover's formula, C(N, d) / 2ᴺ, gives {0}.", valueText(*share, Measure::separable));
  }
  if (shown.measure() != Measure::updates) return {};
  double cut = 0;
  for (std::size_t learner = 0; learner < shown.names.size(); ++learner) {
    if (!ruleOf(record.plan().learners[learner]).converges) continue;
    for (std::size_t value = 0; value < record.plan().valueCount(); ++value) {
      const Estimate converged = record.tally().estimate({value, learner}, Measure::converged);
      cut += static_cast<double>(converged.count) * (1 - converged.mean.value_or(1));
    }
  }
  const auto runs = static_cast<std::uint64_t>(std::round(cut));
  return runs == 0
             ? ""
             : tr("{0} {0:run|runs} stopped without converging, and {0:counts its|count their} updates until then.",
                  grouped(runs));
}

/// What a reader must know beside the numbers.
std::string remarkOn(const Shown& shown) { return divergenceIn(shown) + remarkOnMeasure(shown); }

/// Takes the remark's room from the bottom of `area`.
Rect remarkArea(const Shown& shown, Rect& area) {
  const std::string remark = remarkOn(shown);
  return area.cutBottom(remark.empty() ? 0 : ui::paragraphHeight(remark, area.width));
}

void drawRemark(Surface& surface, Rect area, const Shown& shown) {
  const bool warns = shown.measure() == Measure::updates || !divergenceIn(shown).empty();
  drawWrapped(surface, area, remarkOn(shown), {warns ? surface.palette().warning : Color{}});
}

/// Opens a run behind a learner's bar, point or path.
void openPick(Page& page, StudyPlot plot, std::size_t learner, std::size_t id) {
  page.later([&page, plot, learner, id] {
    const Shown shown = shownOf(page);
    const Series series{shown.record.plan().swept.empty() ? 0 : id, learner};
    std::vector<std::uint64_t> runs{id};
    if (plot == StudyPlot::histogram) {
      runs = shown.record.runsInBar(shown.measure(), learner, id);
    } else if (plot != StudyPlot::paths) {
      runs = shown.record.runsNear(shown.measure(), series, heightOf(shown, series));
    }
    page.feature<Studies>().open(series, runs);
  });
}

std::string summaryOf(const Shown& shown) {
  std::string summary;
  for (std::size_t learner = 0; learner < shown.names.size(); ++learner) {
    if (shown.record.plan().swept.empty()) summary += headline(shown, learner) + ". ";
  }
  if (summary.empty())
    summary = tr("{0} of {1} {1:learner|learners}, against {2}. Results has the numbers as a table.",
                 labelOf(shown.measure()), shown.names.size(), sweptName(shown)) +
              " ";
  return summary + remarkOn(shown);
}

void studyPicture(Page& page, Rect area) {
  const Shown shown = shownOf(page);
  ui::Scroll scroll("picture", area.inset(-8, 0), tr("Plot"), {8, 0});
  area.y = scroll.flow().y();
  const float remarkHeight = remarkArea(shown, area).height;
  // Below this height the page scrolls, so that no legend crowds the plot out.
  const ChartFigure figure(chartOf(shown, ui::colors()), area, shown.plot == StudyPlot::histogram ? 40 : 90);
  scroll.flow().take(figure.area().height, 0);
  drawRemark(ui::screen(), scroll.flow().take(remarkHeight, 0), shown);
  const auto describe = [&](const ChartPick& pick) { return pickWords(shown, *pick.series->id, pick.point->id); };
  if (const auto pick = ui::chartView("plot", figure, summaryOf(shown), describe))
    openPick(page, shown.plot, *pick->series->id, pick->point->id);
  if (shown.record.done() == 0 && !page.feature<Studies>().running())
    plotMessage(figure.plot(), tr("Press Run, and the plot fills in."));
}

void studyFigure(Page& page, Surface& surface, Rect area) {
  const Shown shown = shownOf(page);
  const std::string question = questionOf(page).words();
  drawWrapped(surface, area, shown.names.size() > 1 ? question : shown.names.front() + " · " + question,
            {surface.palette().muted});
  area.cutTop(8);
  drawRemark(surface, remarkArea(shown, area), shown);
  ChartFigure(chartOf(shown, surface.palette()), area).draw(surface);
}

/// A row of the table of results, which opens a run.
struct ResultRow {
  std::vector<std::string> cells;
  std::string action;
  std::size_t learner = 0;
  /// Of its bar or its value.
  std::size_t id = 0;
};

std::vector<ResultRow> barRows(const Shown& shown) {
  const Histogram& histogram = shown.digest.histogram;
  std::vector<ResultRow> rows;
  for (std::size_t learner = 0; learner < histogram.counts.size(); ++learner) {
    for (std::size_t bar = 0; bar < histogram.bars(); ++bar) {
      const std::uint64_t count = histogram.counts[learner][bar];
      if (count == 0) continue;
      rows.push_back(
          {{shown.names[learner], tr(barText(histogram, bar, shown.measure())), grouped(count)},
           pickWords(shown, learner, bar), learner, bar});
    }
  }
  return rows;
}

std::vector<ResultRow> pointRows(const Shown& shown) {
  std::vector<ResultRow> rows;
  for (std::size_t learner = 0; learner < shown.names.size(); ++learner) {
    for (std::size_t value = 0; value < shown.record.plan().valueCount(); ++value) {
      const Summary& summary = shown.digest.of({value, learner});
      if (summary.count == 0) continue;
      const std::string words =
          tr("{0}, {1} {2}. Open a run", shown.names[learner], sweptName(shown), sweptText(shown, value));
      const std::uint64_t diverged = shown.record.tally().diverged({value, learner});
      const std::string runs =
          diverged == 0 ? grouped(summary.count) : tr("{0} ({1} diverged)", grouped(summary.count), grouped(diverged));
      rows.push_back(
          {{shown.names[learner], sweptText(shown, value), estimateText(summary, shown.measure()),
            summary.median() ? valueText(*summary.median(), shown.measure()) : "–", runs},
           words, learner, value});
      const auto share = shown.measure() == Measure::separable ? coverShare(shown.record.task(), value) : std::nullopt;
      if (share) rows.back().cells.push_back(valueText(*share, Measure::separable));
    }
  }
  return rows;
}

void studyTable(Page& page, ui::Flow& flow) {
  Shown shown = shownOf(page);
  const bool swept = !shown.record.plan().swept.empty();
  flow.note(swept ? questionOf(page).words() : summaryOf(shown));
  // Paths are listed by where they end.
  if (!swept) shown.plot = StudyPlot::histogram;
  std::vector<ResultRow> rows = swept ? pointRows(shown) : barRows(shown);
  std::vector titles{tr(setting("algorithm").label), tr(labelOf(shown.measure())), tr("Runs")};
  if (swept)
    titles = {titles[0],    sweptName(shown), tr("Mean ± standard error"),
              tr("Median"), tr("Runs"),       tr("Cover's formula")};
  // A lone learner's name would push the numbers off a phone's screen.
  if (shown.names.size() == 1) {
    titles.erase(titles.begin());
    for (ResultRow& row : rows) row.cells.erase(row.cells.begin());
  }
  ui::Table table{tr("Results"), {}, rows.size()};
  for (const ResultRow& row : rows) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (column == table.columns.size())
        table.columns.push_back(
            {titles[column], textWidth(titles[column], {.bold = true}) + 24, column == 0 ? Align::left : Align::right});
      table.columns[column].width = std::max(table.columns[column].width, textWidth(row.cells[column]) + 24);
    }
  }
  table.cell = [&](std::size_t row, std::size_t column) {
    return column < rows[row].cells.size() ? rows[row].cells[column] : "";
  };
  table.action = [&](std::size_t row) { return rows[row].action; };
  if (const auto row = resultTable(flow, table)) openPick(page, shown.plot, rows[*row].learner, rows[*row].id);
}

std::string csvOfStudy(Page& page) { return studyCsv(page.feature<Studies>().current()->record); }

void experimentPlan(Page& page, ui::Flow& flow) {
  learnerList(page, flow);
  const std::string label = tr("First seed");
  const std::string hint = tr("The seeds of the orders count up from this one.");
  const auto typed = ui::textField("firstSeed", flow.field(label, hint, 112),
                                   {label, std::to_string(page.app().display().study.firstSeed), "", hint, true});
  if (!typed) return;
  page.dismissNotice();
  page.show([text = views::tidyNumber(*typed)](Display& display) { assignKey(display, "firstSeed", {text}); });
}

void curvesPlan(Page& page, ui::Flow& flow) {
  learnerList(page, flow);
  if (auto seed = views::settingField(flow, {.testShare = 0.5, .splitSeed = page.app().setup().settings.splitSeed},
                                      "splitSeed"))
    page.send(command::Set{"splitSeed", std::move(*seed)});
  if (page.app().setup().test) flow.note(tr("The test file is not used here."));
  if (ui::button("seven", flow.row(), {tr("Seven learners on the digits"), ui::Icon::play})) {
    openExample(page, "seven-learners");
    ui::close("studyPlan");
  }
}

}  // namespace

constinit const PartView experimentPart{Phrase("Experiment"), "experiment", experimentPlan, studyPicture,
                                        studyFigure,          studyTable,   csvOfStudy};
constinit const PartView curvesPart{
    Phrase("Learning curves"), "learning-curves", curvesPlan, studyPicture, studyFigure, studyTable, csvOfStudy};

}  // namespace perceptron::web::studies
