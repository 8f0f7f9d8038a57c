#include "web/features/mistakes/views/mistakes.hpp"

#include "web/features/mistakes/views/figure.hpp"
#include "web/features/mistakes/views/sentences.hpp"
#include "web/features/mistakes/views/sketch_pad.hpp"
#include "web/features/mistakes/views/why.hpp"
#include "web/figures/names.hpp"
#include "web/plot/marks.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

namespace {

constexpr float missRowHeight = 52;

struct MistakesState : Feature {
  ui::Pages pages{500};
  /// Where the list and the matrix do not fit side by side.
  bool matrixShown = false;
};

void missRow(Rect area, const Problem& problem, const Miss& miss, const std::string& words) {
  ui::screen().fill(area.cutBottom(1), ui::colors().rule);
  area = area.inset(0, 3);
  drawMark(ui::screen(), area.cutLeft(20, 8).cutTop(22).centre(), 6, miss.classes.truth);
  ui::screen().label(area.cutTop(22), textWidth(words) <= area.width ? words : briefCaption(problem, miss));
  const Part part = judgedPart(problem);
  const bool sparse = problem.source(part).values.sparse() && problem.usesWholeRows(part);
  ui::screen().label(
      area,
      sparse ? sparseRowText(problem.source(part), miss.row) : "x = " + tuple(problem.point(part, miss.position), 6),
      {ui::colors().muted});
}

void missList(Page& page, Rect area, std::span<const Miss> misses) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  ui::Pages& pages = page.feature<MistakesState>().pages;
  const ui::Items pager = pages.pager(misses.size());
  const Rect foot = area.cutBottom(ui::rowHeight(pager, area.width));
  const auto listed = misses.subspan(pages.first(), pages.count());
  {
    ui::Scroll scroll(listKey(pages.page, page.app().display().filter), area.inset(-8, 0), tr("Wrong rows"), {8, 4});
    const bool images = problem.given(Part::training).imageSide > 0;
    const Tiles tiles = Tiles::fitting({area.x, scroll.flow().y(), area.width - 4, area.height - 8}, listed.size(),
                                       area.width < 400 ? 52 : 68, 112, 26);
    Rect rows = scroll.flow().take(
        std::max(44.F, images ? tiles.height(listed.size()) : missRowHeight * static_cast<float>(listed.size())), 0);
    if (listed.empty())
      ui::text(rows, tr(page.app().display().filter ? Phrase("None at this step.") : Phrase("Every row is right.")),
               {ui::colors().muted, Align::centre});
    const ui::Group list("list", rows, {.role = "list", .name = tr("Misclassified")});
    list.set("data-rove", "");
    bool firstInView = true;
    for (std::size_t i = 0; i < listed.size(); ++i) {
      const Rect box = images ? tiles.at(i) : rows.cutTop(missRowHeight);
      const bool visible = ui::onScreen(box);
      // While it moves, no one reads what is out of view.
      if (!visible && session.playback().moving()) continue;
      const std::string classes = describe(problem, listed[i]);
      const std::string words = images ? classes : tr("{0} (row {1})", classes, grouped(listed[i].row + 1));
      const ui::Group item(std::to_string(i), box, {.role = "listitem", .text = words});
      // Arrows lead to the others, so one tab stop serves them all.
      whyButton(page, box, listed[i], visible && std::exchange(firstInView, false));
      if (!visible || !ui::painting()) continue;
      if (images) {
        drawMiss(ui::screen(), box, problem, listed[i]);
      } else {
        missRow(box, problem, listed[i], words);
      }
    }
  }
  ui::row(foot, pager);
}

/// Returns whether a cell was picked.
bool confusionMatrix(Page& page, Rect area, const ConfusionFigure& figure) {
  const Problem& problem = page.app().session()->problem();
  const std::optional<Confusion> filter = page.app().display().filter;
  // The scroll bar stands in the margin, clear of the last column.
  ui::Scroll scroll("matrix", {area.x, area.y, area.width + 10, area.height}, tr("Confusion matrix"), {0, 0});
  scroll.widenTo(figure.size().x);
  const Point corner = scroll.flow().take(figure.size().y, 6).corner();
  figure.draw(ui::screen(), corner, area, filter);
  // Tab can reach only what is declared. While it moves, no one reads what is out of view.
  const Rect whole{corner.x, corner.y, figure.size().x, figure.size().y};
  bool picked = false;
  figure.forEachCell(corner, page.app().session()->playback().moving() ? area : whole,
                     [&](Confusion classes, std::size_t count, Rect cell) {
                       if (count == 0) return;
                       const std::string key = std::to_string(classes.truth) + " " + std::to_string(classes.predicted);
                       const std::string name =
                           tr("{0} of class {1} taken for {2}", grouped(count), nameOfClass(problem, classes.truth),
                              nameOfClass(problem, classes.predicted));
                       if (classes.truth == classes.predicted) {
                         ui::picture(key + "right", cell, name);
                         return;
                       }
                       const ui::Element twin = ui::hotspot(key, cell, name);
                       twin.set("aria-pressed", classes == filter ? "true" : "false");
                       // Clear of the headings, which stay in view.
                       if (twin.focusVisible())
                         scroll.reveal({cell.x, cell.y - 52, cell.width, cell.height + 54}, twin.id());
                       if (twin.hovered()) ui::screen().outline(cell, {ui::colors().ink}, 4);
                       if (twin.event(ui::EventType::click) == nullptr) return;
                       page.show([next = classes == filter ? std::nullopt : std::optional(classes)](Display& display) {
                         display.filter = next;
                       });
                       picked = true;
                     });
  if (page.app().session()->evaluation()->of(judgedPart(problem)).wrong.empty()) return false;
  scroll.flow().note(tr(judgedPart(problem) == Part::test
                            ? Phrase("Counts of test rows. Pick a red cell to see them.")
                            : Phrase("Counts of training rows. Pick a red cell to see them.")));
  return picked;
}

void wrongRowsHeadline(const Session& session, Rect& area) {
  const Problem& problem = session.problem();
  const Part part = judgedPart(problem);
  // Room for the longest count, so that the list keeps its place during a run.
  const float height = paragraphHeight(wrongRowsText(problem, problem.rows(part).size()), area.width, {.bold = true});
  ui::paragraph(area.cutTop(height, 2), wrongRowsText(problem, session.evaluation()->of(part).wrong.size()),
                {.bold = true});
}

void mistakesSummary(Page& page, Rect& area) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  const Part part = judgedPart(problem);
  if (const auto filter = page.app().display().filter) {
    const auto showAll = [&] { page.show([](Display& display) { display.filter.reset(); }); };
    ui::topRow(area, {item::words(onlyText(session, *filter), {.bold = true}).stretched(),
                      item::button("all", {tr("Show all")}, showAll)});
    return;
  }
  wrongRowsHeadline(session, area);
  const bool allRight = session.evaluation()->of(part).wrong.empty();
  if (allRight && part == Part::training && hasSentences(problem)) {
    const auto holdOut = [&] {
      page.send(command::Set{"testShare", 0.25});
      page.send(command::Transport::finish);
    };
    ui::topRow(area, {item::button("holdOut", {tr("Hold out a quarter, and test on it")}, holdOut)}, 0);
  } else if (area.height > 290) {
    const Phrase& key = problem.given(Part::training).imageSide > 0 || hasSentences(problem)
                            ? Phrase("True class → prediction. Pick one to see why.")
                            : Phrase("Pick a row to see why.");
    ui::text(area.cutTop(22), tr(part == Part::training ? Phrase("No rows are held out for testing.") : key),
             {ui::colors().muted});
  }
  area.cutTop(6);
}

/// So that the gallery, where images open, also shows the weights forming.
void weightStrip(const Session& session, Rect& area, float heightToLeave) {
  const std::size_t models = session.problem().modelCount();
  if (weightImageSide(session.now()) == 0 || models < 3 || models > 12) return;
  const Tiles tiles{area, std::min(64.F, std::floor((area.width + 8) / static_cast<float>(models)) - 8), 24, 8};
  if (area.height - tiles.height(models) - 13 < heightToLeave) return;
  ui::picture("strip", area.cutTop(tiles.height(models), 4),
              tr("The weights of {0} {0:model|models} as pictures.", models));
  drawWeightImages(ui::screen(), tiles, session, tiles.area);
  ui::screen().fill(area.cutTop(1, 8), ui::colors().rule);
}

}  // namespace

void showMistakes(Page& page, Rect area) {
  const Session& session = *page.app().session();
  if (session.evaluation() == nullptr) return;
  whyDialog(page);
  if (hasSentences(session.problem())) {
    showSentences(
        page, area,
        {.summary = [&](Rect& room) { mistakesSummary(page, room); },
         .matrix = [&](Rect room) { return confusionMatrix(page, room, ConfusionFigure(session, room.width)); }});
    return;
  }
  const bool beside = area.width >= 600;
  const ConfusionFigure figure(session, beside ? std::min(area.width * 0.41F, 420.F) : area.width);
  weightStrip(session, area, beside ? figure.size().y + ui::controlHeight() + 28 : 440);
  Rect matrix = beside ? area.cutRight(std::clamp(figure.size().x, 230.F, area.width / 2), 24) : Rect{};
  bool& matrixShown = page.feature<MistakesState>().matrixShown;
  const ui::Choices forms{tr("Show"), {tr("Rows"), tr("Matrix")}, matrixShown ? 1U : 0U};
  ui::topRow(beside ? matrix : area,
             {item::segments("form", forms, [&](std::size_t picked) { matrixShown = picked == 1; })
                  .stretched()
                  .onlyIf(!beside),
              sketchButton(page).atRight()},
             beside ? 0 : 6);
  if (!beside && matrixShown) {
    wrongRowsHeadline(session, area);
    if (confusionMatrix(page, area, figure)) matrixShown = false;
    return;
  }
  mistakesSummary(page, area);
  missList(page, area, missesOf(session, page.app().display().filter));
  if (beside) confusionMatrix(page, matrix, figure);
}

}  // namespace perceptron::web::views
