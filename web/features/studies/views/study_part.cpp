#include "web/app/address.hpp"
#include "web/app/examples.hpp"
#include "web/app/variant.hpp"
#include "web/features/studies/study_csv.hpp"
#include "web/features/studies/study_text.hpp"
#include "web/features/studies/views/parts.hpp"
#include "web/features/studies/views/question.hpp"
#include "web/features/studies/views/study_figure.hpp"
#include "web/figures/setting_field.hpp"

namespace perceptron::web::studies {

namespace {

struct StudyPartState : Feature {
  std::optional<Point> pointer;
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

Drawn drawStudy(Surface& surface, Rect area, const Shown& shown, std::optional<Point> pointer = std::nullopt) {
  const std::string remark = remarkOn(shown);
  Rect foot = area.cutBottom(remark.empty() ? 0 : ui::paragraphHeight(remark, area.width));
  const bool warns = shown.measure() == Measure::updates || !divergenceIn(shown).empty();
  drawWords(surface, foot, remark, {warns ? surface.palette().warning : Color{}});
  if (shown.plot == StudyPlot::histogram) return drawHistograms(surface, area, shown);
  return shown.plot == StudyPlot::paths ? drawPaths(surface, area, shown, pointer) : drawCurves(surface, area, shown);
}

/// Below this height the page scrolls, so that no legend crowds the plot out.
float leastHeight(const Shown& shown, float width) {
  const auto learners = static_cast<float>(shown.names.size());
  if (shown.plot == StudyPlot::histogram) return (width < 720 ? 80 : 50) + (learners * (width < 720 ? 110 : 66));
  return (shown.plot == StudyPlot::paths ? 250 + (21 * learners) : 160) + learnerLegendHeight(shown.names, width);
}

void openPick(Page& page, const Pick& pick) {
  page.later([&page, pick] {
    const Shown shown = shownOf(page);
    std::vector<std::uint64_t> runs{pick.run.value_or(0)};
    if (pick.bar) runs = shown.record.runsInBar(shown.measure(), pick.series.learner, *pick.bar);
    if (!pick.bar && !pick.run) runs = shown.record.runsNear(shown.measure(), pick.series, pick.height);
    page.feature<Studies>().open(pick.series, runs);
  });
}

const Pick* nearestPick(std::span<const Pick> picks, Point pointer) {
  const Pick* nearest = nullptr;
  float least = ui::controlHeight();
  for (const Pick& pick : picks) {
    const Rect box = pick.area;
    const Point inside{box.centre().x, pick.bar ? std::clamp(pointer.y, box.y, box.bottom()) : box.centre().y};
    const float distance = box.contains(pointer) && pick.bar ? 0 : (inside - pointer).length();
    if (distance >= least) continue;
    least = distance;
    nearest = &pick;
  }
  return nearest;
}

void lightUp(const Pick& pick) { ui::screen().box(pick.area, ui::colors().ink.faded(0.1F), pick.bar ? 0 : 9); }

void barButtons(Page& page, std::span<const Pick> picks) {
  for (const Pick& pick : picks) {
    const ui::Element twin = ui::hotspot("bar" + std::to_string(pick.series.learner) + "-" + std::to_string(*pick.bar),
                                         pick.area, pick.words);
    ui::hint(twin, pick.area, "", pick.words);
    if (twin.hovered() || twin.focusVisible()) lightUp(pick);
    if (twin.event(ui::EventType::click) != nullptr) openPick(page, pick);
  }
}

/// Marks too small for buttons take the nearest tap. The table has a button for each.
void pickPad(Page& page, const Shown& shown, Rect area, const Drawn& drawn, const std::string& summary) {
  const ui::Element twin = ui::pad("plot", drawn.plot.inset(0, -8), summary);
  twin.set("data-pointer", "across");
  std::optional<Point>& pointer = page.feature<StudyPartState>().pointer;
  for (const ui::Event& event : twin.events()) {
    if (event.type == ui::EventType::move || event.type == ui::EventType::down) pointer = event.at;
    if (event.type == ui::EventType::leave) pointer.reset();
    if (event.type != ui::EventType::up) continue;
    pointer.reset();
    // A tap comes with no move before it, and a path is found only while it is drawn.
    const Drawn tapped = shown.plot == StudyPlot::paths ? drawStudy(ui::screen(), area, shown, event.at) : drawn;
    if (const Pick* pick = nearestPick(tapped.picks, event.at)) openPick(page, *pick);
  }
  const Pick* pick = pointer && twin.hovered() ? nearestPick(drawn.picks, *pointer) : nullptr;
  if (pick == nullptr) return;
  lightUp(*pick);
  // Beside the mark, so that it hides none of those that it is about.
  const float x = pick->area.centre().x;
  ui::tooltip({x + (x < drawn.plot.centre().x ? 185.F : -185.F), 0, 0, drawn.plot.y}, pick->words);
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
  const Rect whole = scroll.flow().take(std::max(area.height, leastHeight(shown, area.width)), 0);
  const Drawn drawn = drawStudy(ui::screen(), whole, shown, page.feature<StudyPartState>().pointer);
  if (shown.plot == StudyPlot::histogram &&
      (drawn.picks.empty() || drawn.picks.front().area.width >= (ui::environment().touch ? 44 : 24))) {
    ui::picture("picture", whole, summaryOf(shown));
    barButtons(page, drawn.picks);
  } else {
    pickPad(page, shown, whole, drawn, summaryOf(shown));
  }
  if (shown.record.done() == 0 && !page.feature<Studies>().running())
    plotMessage(drawn.plot, tr("Press Run, and the plot fills in."));
}

void studyFigure(Page& page, Surface& surface, Rect area) {
  const Shown shown = shownOf(page);
  const std::string question = questionOf(page).words();
  drawWords(surface, area, shown.names.size() > 1 ? question : shown.names.front() + " · " + question,
            {surface.palette().muted});
  area.cutTop(8);
  drawStudy(surface, area, shown);
}

/// A row of the table of results, which opens a run.
struct ResultRow {
  std::vector<std::string> cells;
  Pick pick;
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
           {.area = {}, .words = barWords(shown, learner, bar), .series = {.learner = learner}, .bar = bar}});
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
           {.area = {}, .words = words, .series = {value, learner}, .height = heightOf(shown, {value, learner})}});
      const auto share = shown.measure() == Measure::separable ? coverShare(shown.record.task(), value) : std::nullopt;
      if (share) rows.back().cells.push_back(valueText(*share, Measure::separable));
    }
  }
  return rows;
}

void studyTable(Page& page, ui::Flow& flow) {
  const Shown shown = shownOf(page);
  const bool swept = !shown.record.plan().swept.empty();
  flow.note(swept ? questionOf(page).words() : summaryOf(shown));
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
  table.action = [&](std::size_t row) { return rows[row].pick.words; };
  if (const auto row = resultTable(flow, table)) openPick(page, rows[*row].pick);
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
