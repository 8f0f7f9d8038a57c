#include "web/app/variant.hpp"
#include "web/features/studies/study_text.hpp"
#include "web/features/studies/views/parts.hpp"
#include "web/features/studies/views/study_chart.hpp"
#include "web/shared/remembered.hpp"
#include "web/ui/chart_view.hpp"

namespace perceptron::web::studies {

namespace {

Shown shownOf(Page& page) {
  const StudyChoices study = inForce(page.app().display().study, page.app().setup());
  const Studies& studies = page.feature<Studies>();
  const StudyRecord* current = studies.current();
  const StudyTask task = taskOf(page.app().setup(), study);
  // An empty record stands in for the results until the study is run.
  const StudyRecord& record = current != nullptr ? *current : remembered(page, task, [&] { return StudyRecord(task); });
  return {record, record.digest(study.measure, studies.running()), study.plot,
          namesOf(record.plan().learners, ui::environment().language)};
}

/// A sentence for each learner that has diverged runs.
std::string divergenceIn(const Shown& shown) {
  const Tally& tally = shown.record;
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
      const Estimate converged = record.estimate({value, learner}, Measure::converged);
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

void drawRemark(Surface& surface, Rect area, const Shown& shown) {
  const bool warns = shown.measure() == Measure::updates || !divergenceIn(shown).empty();
  surface.paragraph(area, remarkOn(shown), {warns ? surface.palette().warning : Color{}});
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

/// A bar or a point, as a row of the table of results.
struct ResultRow {
  std::size_t learner = 0;
  std::size_t id = 0;
};

std::vector<std::string> cellsOf(const Shown& shown, ResultRow row) {
  const Measure measure = shown.measure();
  if (shown.plot == StudyPlot::histogram) {
    const Histogram& histogram = shown.digest.histogram;
    return {tr(barText(histogram, row.id, measure)), grouped(histogram.counts[row.learner][row.id])};
  }
  const Summary& summary = shown.digest.of({row.id, row.learner});
  const std::uint64_t diverged = shown.record.diverged({row.id, row.learner});
  const auto share = measure == Measure::separable ? coverShare(shown.record.task(), row.id) : std::nullopt;
  return {sweptText(shown, row.id), estimateText(summary, measure),
          summary.median() ? valueText(*summary.median(), measure) : "–",
          diverged == 0 ? grouped(summary.count) : tr("{0} ({1} diverged)", grouped(summary.count), grouped(diverged)),
          share ? valueText(*share, measure) : ""};
}

}  // namespace

void plotMessage(Rect area, const std::string& words) {
  const float width = std::min(textWidth(words) + 2, area.width - 32);
  const Rect box = area.centred(width, paragraphHeight(words, width));
  ui::screen().box(box.inset(-10, -6), ui::colors().paper, ui::cornerRadius);
  ui::paragraph(box, words, {ui::colors().muted, Align::centre});
}

void studyPicture(Page& page, Rect area) {
  const Shown shown = shownOf(page);
  ui::Scroll scroll("picture", area.inset(-8, 0), tr("Plot"), {8, 0});
  area.y = scroll.flow().y();
  const float remarkHeight = area.cutBottom(paragraphHeight(remarkOn(shown), area.width)).height;
  // Below this height the page scrolls, so that no legend crowds the plot out.
  const float least = shown.plot == StudyPlot::histogram ? 40 : std::clamp(area.height - 110, 90.F, 200.F);
  const ChartFigure figure(chartOf(shown, ui::colors()), area, area.width < 560 ? least : std::min(least, 140.F));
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
  const std::string question = (shown.names.size() > 1 ? "" : shown.names.front() + " · ") + questionOf(page).words;
  surface.paragraph(area.cutTop(paragraphHeight(question, area.width), 8), question, {surface.palette().muted});
  drawRemark(surface, area.cutBottom(paragraphHeight(remarkOn(shown), area.width)), shown);
  ChartFigure(chartOf(shown, surface.palette()), area).draw(surface);
}

void studyTable(Page& page, ui::Flow& flow) {
  Shown shown = shownOf(page);
  const bool swept = !shown.record.plan().swept.empty();
  flow.note(swept ? questionOf(page).words : summaryOf(shown));
  // Paths are listed by where they end.
  if (!swept) shown.plot = StudyPlot::histogram;
  std::vector<ResultRow> rows;
  bool covered = false;
  for (std::size_t learner = 0; learner < shown.names.size(); ++learner) {
    for (std::size_t id = 0; id < (swept ? shown.record.plan().valueCount() : shown.digest.histogram.bars()); ++id) {
      if ((swept ? shown.digest.of({id, learner}).count : shown.digest.histogram.counts[learner][id]) == 0) continue;
      rows.push_back({learner, id});
      covered = covered || (swept && shown.measure() == Measure::separable && coverShare(shown.record.task(), id));
    }
  }
  ui::Table table{tr("Results"), {{tr(labelOf(shown.measure()))}, {tr("Runs")}}, rows.size()};
  if (swept) table.columns = {{sweptName(shown)}, {tr("Mean ± standard error")}, {tr("Median")}, {tr("Runs")}};
  if (covered) table.columns.push_back({tr("Cover's formula")});
  // A lone learner's name would push the numbers off a phone's screen.
  const std::size_t named = shown.names.size() > 1 ? 1 : 0;
  if (named > 0) table.columns.insert(table.columns.begin(), {.title = tr(setting("algorithm").label), .wraps = true});
  table.columns.front().align = Align::left;
  table.cell = [&](std::size_t row, std::size_t column) {
    return column < named ? shown.names[rows[row].learner] : cellsOf(shown, rows[row])[column - named];
  };
  table.action = [&](std::size_t row) {
    const auto [learner, id] = rows[row];
    return swept ? tr("{0}, {1} {2}. Open a run", shown.names[learner], sweptName(shown), sweptText(shown, id))
                 : pickWords(shown, learner, id);
  };
  if (const auto row = ui::table("table", flow, table)) openPick(page, shown.plot, rows[*row].learner, rows[*row].id);
}

}  // namespace perceptron::web::studies
