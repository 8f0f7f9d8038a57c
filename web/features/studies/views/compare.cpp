#include "web/features/studies/views/compare.hpp"

#include <functional>

#include "web/features/studies/study_csv.hpp"
#include "web/features/studies/study_text.hpp"
#include "web/features/studies/views/parts.hpp"
#include "web/figures/downloads.hpp"

namespace perceptron::web::studies {

namespace {

/// In the order of `StudyKind`.
constexpr std::array partTitles{Phrase("Experiment"), Phrase("Learning curves"), Phrase("Side by side")};
constexpr std::array partFiles{"experiment", "learning-curves", "side-by-side"};
/// Below this height, as under a lesson's card on a phone, the results take the room of all that is not needed.
constexpr float tightHeight = 340;

std::size_t partOf(const Page& page) { return std::to_underlying(page.app().display().study.part); }

Drawing figureOf(Page& page) {
  return {{900, 540}, std::bind_front(studying(page.app().display()) ? studyFigure : sideBySideFigure, std::ref(page))};
}

void planFields(Page& page, ui::Flow& flow, bool withQuestion) {
  if (withQuestion) {
    questionOf(page).draw(flow);
    flow.divider();
  }
  (studying(page.app().display()) ? studyPlan : sideBySidePlan)(page, flow);
}

bool hasResults(Page& page) {
  if (!studying(page.app().display()))
    return page.app().session() != nullptr && page.app().session()->rival() != nullptr;
  const StudyRecord* record = page.feature<Studies>().current();
  return record != nullptr && record->done() > 0;
}

std::vector<ui::MenuItem> resultItems(Page& page) {
  std::vector<ui::MenuItem> items = savingItems(page);
  items.insert(items.begin(), {tr("Show the table"), [] { ui::open("studyTable"); }});
  return items;
}

/// `withQuestion` puts a study's question into its dialog, where there is no room for it above the plot.
void toolbar(Page& page, Rect& area, bool withQuestion) {
  const bool study = studying(page.app().display());
  const bool results = hasResults(page);
  const bool narrow = area.width < 380;
  const ui::Button menu{.name = tr("Results"),
                        .icon = narrow ? ui::Icon::more : ui::Icon::none,
                        .iconOnly = narrow,
                        .disabled = !results,
                        .trailing = narrow ? ui::Icon::none : ui::Icon::down};
  const ui::Button setUp{.name = study && !withQuestion ? tr("Learners") : tr("Set up"),
                         .expanded = ui::isOpen("studyPlan")};
  ui::Choices choices{tr("Kind of comparison"), {}, partOf(page)};
  for (const Phrase& name : partTitles) choices.options.push_back(tr(name));
  const auto choose = [&page](std::size_t picked) {
    page.show([picked](Display& display) { display.study.part = static_cast<StudyKind>(picked); });
  };
  ui::Items items{ui::item::segments("part", choices, choose),
                  ui::item::button("setUp", setUp, [] { ui::open("studyPlan"); }).atRight(),
                  ui::item::menu("studyMenu", menu, [&page] { return resultItems(page); })};
  if (ui::rowWidth(items) > area.width) items.front() = ui::item::select("part", choices, choose).stretched(100, 220);
  ui::topRow(area, items, ui::compact() ? 6 : 12);

  const std::string title = tr(partTitles.at(partOf(page)));
  ui::dialog("studyPlan", {title, 400, withQuestion ? 0.92F : 0.6F},
             [&page, withQuestion](ui::Flow& flow) { planFields(page, flow, withQuestion); });
  if (results)
    ui::dialog("studyTable", {title, study ? 1040.F : 560.F},
               std::bind_front(study ? studyTable : sideBySideTable, std::ref(page)));
}

/// As controls or else as plain words, with any flaw in it. It takes its room from the top of `area`.
void question(Page& page, Rect& area, bool asControls) {
  const StudyChoices study = inForce(page.app().display().study, page.app().setup());
  ui::Flow flow(area);
  const Question sentence = questionOf(page);
  if (asControls) {
    const ui::Group group("question", {area.x, area.y, area.width, 0}, {.role = "group", .name = sentence.words});
    sentence.draw(flow);
  } else if (area.height >= (study.versus.empty() ? 300 : tightHeight)) {
    flow.paragraph(sentence.words, {ui::colors().muted}, 0);
  }
  if (const auto flaw = flawOf(taskOf(page.app().setup(), study), study.measure))
    flow.paragraph(tr(*flaw), {ui::colors().warning}, 0);
  if (const auto aside = sweptAside(page.app().setup(), study)) flow.paragraph(tr(*aside), {ui::colors().warning}, 0);
  area.cutTop(flow.y() - area.y, 6);
}

/// It does not change while the study runs, since a screen reader speaks each change.
Text studyStatus(Page& page) {
  const Studies& studies = page.feature<Studies>();
  const StudyRecord* record = studies.current();
  if (record == nullptr) {
    const std::uint64_t jobs = taskOf(page.app().setup(), page.app().display().study).plan.jobCount();
    return (studies.outdated() ? Phrase("The data or settings have changed. Run again to train {0} {0:time|times}.")
                               : Phrase("Ready to train {0} {0:time|times}."))(grouped(jobs));
  }
  if (record->refusal) return *record->refusal;
  if (studies.running()) return msg("Running.");
  if (record->done() < record->total())
    return msg("Stopped after {0} of {1} runs.", grouped(record->done()), grouped(record->total()));
  return msg("Done: {0} {0:run|runs} in {1}.", grouped(record->total()), durationText(record->seconds));
}

void progressLine(const StudyRecord& record, Rect area) {
  const std::string count = tr("{0} of {1}", grouped(record.done()), grouped(record.total()));
  // Before that, most of the time has gone into starting up.
  const std::string left =
      record.seconds >= 1 ? tr("{0} left", durationText(record.seconds * ((1 / record.progress()) - 1))) : "";
  ui::progressBar(area.cutBottom(14), tr("Study progress"), record.progress());
  ui::text(area.cutRight(textWidth(left) + 1, 8), left, {ui::colors().muted, Align::right});
  ui::text(area, count, {ui::colors().muted});
}

/// Run or Stop, with the study's status. It takes its room from the bottom of `area`.
void runBar(Page& page, Rect& area) {
  auto& studies = page.feature<Studies>();
  const StudyRecord* record = studies.current();
  const bool running = record != nullptr && studies.running();
  const std::uint64_t done = record != nullptr ? record->done() : 0;
  const bool complete = record != nullptr && done == record->total();
  const bool refused = record != nullptr && record->refusal;
  const std::string words = tr(studyStatus(page));
  const auto unseenStatus = [&] {
    ui::declare("status", {area.x, area.bottom(), 0, 0}, {.tag = "p", .role = "status", .text = words});
  };
  if (complete && !refused && area.height < tightHeight && ui::compact()) {
    area.cutBottom(2);
    unseenStatus();
    return;
  }
  constexpr float buttonWidth = 112;
  const float wordsHeight = paragraphHeight(words, area.width - buttonWidth - 14);
  Rect bar = area.cutBottom(std::max(ui::controlHeight(), wordsHeight) + 20).inset(0, 10);

  const Phrase& idle = done > 0 && !complete ? Phrase("Continue") : Phrase("Run");
  const ui::Button spec{tr(running ? Phrase("Stop") : idle), running ? ui::Icon::pause : ui::Icon::play,
                        ui::Emphasis::primary, false, complete};
  if (ui::button("run", bar.cutLeft(buttonWidth, 14).withHeight(ui::controlHeight()), spec))
    page.later([&studies, running] { running ? studies.stop() : studies.start(); });
  if (running) {
    progressLine(*record, bar.withHeight(38));
    unseenStatus();
  } else {
    ui::paragraph(bar.withHeight(wordsHeight), words, {refused ? ui::colors().warning : Color{}}, "status");
  }
}

}  // namespace

std::vector<ui::MenuItem> savingItems(Page& page) {
  if (page.app().display().view != compareView || !hasResults(page)) return {};
  const std::string name = partFiles.at(partOf(page));
  const auto figure = [&](FigureFormat format) {
    return [&page, name, format] { downloadFigure(page, name, format, figureOf(page)); };
  };
  const auto numbers = [&page, name] {
    downloadText(page, name + ".csv", "text/csv",
                 studying(page.app().display()) ? studyCsv(*page.feature<Studies>().current()) : sideBySideCsv(page));
  };
  std::vector<ui::MenuItem> items{{tr("Save the numbers as CSV"), numbers},
                                  {tr("Save the plot as SVG"), figure(FigureFormat::svg)},
                                  {tr("Save the plot as PNG"), figure(FigureFormat::png)}};
  const StudyChoices study = inForce(page.app().display().study, page.app().setup());
  if (study.part != StudyKind::repeat || study.sweep.empty()) return items;
  items.front().name = tr("Save every run as CSV");
  items.insert(items.begin(), {tr("Save the curve's points as CSV"), [&page, measure = study.measure] {
                                 downloadText(page, "sweep.csv", "text/csv",
                                              summaryCsv(*page.feature<Studies>().current(), measure));
                               }});
  return items;
}

std::string plotSvg(Page& page) { return hasResults(page) ? figureSvg(figureOf(page), {}, page.app()) : ""; }

void planPanel(Page& page, Rect area) {
  ui::Scroll scroll("plan", area, tr("Study settings"), {16, 4});
  planFields(page, scroll.flow(), studying(page.app().display()));
}

bool ownLearners(Page& page, ui::Flow& flow) {
  const Display& display = page.app().display();
  if (!studying(display) || display.study.part != StudyKind::curves) return false;
  learnerList(page, flow);
  return true;
}

void showCompare(Page& page, Rect area) {
  const bool study = studying(page.app().display());
  const bool roomy = area.width >= 560 && area.height >= 380;
  toolbar(page, area, study && !roomy);
  if (study) {
    question(page, area, roomy);
    runBar(page, area);
  }
  (study ? studyPicture : sideBySidePicture)(page, area);
}

}  // namespace perceptron::web::studies
