#include <algorithm>
#include <ranges>

#include "web/features/mistakes/views/parts.hpp"
#include "web/figures/images.hpp"
#include "web/figures/names.hpp"
#include "web/plot/marks.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web::views {

namespace {

constexpr std::size_t sentencesAPage = 100;

struct GalleryPages : Feature {
  ui::Pages pages{};
};

bool hasImages(const Problem& problem) { return problem.given(Part::training).imageSide > 0; }

/// A test row may be of a class that training never met.
std::string trueClassOf(const Problem& problem, const Miss& miss) {
  const bool known = std::cmp_less(miss.classes.truth, problem.classes().size());
  return known ? nameOfClass(problem, miss.classes.truth)
               : nameIn(problem, problem.source(judgedPart(problem)).label(miss.row));
}

/// "8 → 1 (row 12)"
std::string briefCaption(const Problem& problem, const Miss& miss) {
  const bool tie = miss.classes.predicted == noClass && problem.modelCount() == 1;
  const std::string outcome = tie ? tr("a tie") : nameOfClass(problem, miss.classes.predicted);
  return tr("{0} (row {1})", trueClassOf(problem, miss) + " → " + outcome, grouped(miss.row + 1));
}

/// "Only true 8, predicted 1: 3 test rows"
std::string onlyText(const Problem& problem, Confusion filter, std::size_t count) {
  const Phrase& rows =
      judgedPart(problem) == Part::test ? Phrase("{0} test {0:row|rows}") : Phrase("{0} training {0:row|rows}");
  return tr("Only true {0}, predicted {1}: {2}", nameOfClass(problem, filter.truth),
            nameOfClass(problem, filter.predicted), rows(grouped(count)));
}

std::vector<std::string> linesOfMiss(const Problem& problem, const Miss& miss, float width) {
  return sentenceLines(problem.source(judgedPart(problem)).sentences[miss.row], width - 2, 6);
}

/// From the top of `area`: images as tiles between two sizes, and all else one below another. Returns the height too.
std::pair<std::vector<Rect>, float> layOutMisses(const Problem& problem, std::span<const Miss> misses, Rect area,
                                                 float least, float most) {
  const Tiles tiles = Tiles::fitting(area, misses.size(), least, most, 26);
  ui::Flow flow(area);
  std::vector<Rect> boxes;
  for (const Miss& miss : misses) {
    const std::size_t lines = hasSentences(problem) ? linesOfMiss(problem, miss, area.width).size() : 1;
    boxes.push_back(hasImages(problem) ? tiles.at(boxes.size())
                                       : flow.take(33 + (sentenceLine * static_cast<float>(lines)), 0));
  }
  return {boxes, boxes.empty() ? 0 : boxes.back().bottom() - area.y};
}

/// The picture, with its true and predicted class below.
void drawMissedImage(Surface& surface, Rect tile, const Problem& problem, const Miss& miss) {
  const Palette& colors = surface.palette();
  drawRowImage(surface, tile.cutTop(tile.width, 2), problem, judgedPart(problem), miss.position);
  const std::string truth = elided(trueClassOf(problem, miss), tile.width / 2, {.bold = true});
  const std::string predicted = nameOfClass(problem, miss.classes.predicted);
  const float truthWidth = textWidth(truth, {.bold = true});
  const float arrow = textWidth("→") + 8;
  tile = tile.centred(std::min(tile.width + 8, truthWidth + arrow + textWidth(predicted, {.bold = true})), tile.height);
  surface.label(tile.cutLeft(truthWidth), truth, {.bold = true});
  surface.label(tile.cutLeft(arrow), "→", {colors.muted, Align::centre});
  surface.label(tile, predicted, {.color = colors.danger, .bold = true});
}

/// `words` is null unless the rows are sentences.
void drawMiss(Surface& surface, Rect area, const Run& run, const Miss& miss, const WordWeights* words) {
  const Palette& colors = surface.palette();
  const Problem& problem = run.problem();
  const Part part = judgedPart(problem);
  if (hasImages(problem)) {
    drawMissedImage(surface, area, problem, miss);
    return;
  }
  surface.fill(area.cutBottom(1), colors.rule);
  area = area.inset(0, 5);
  Rect caption = area.cutTop(22);
  drawMark(surface, caption.cutLeft(14, 6).centre(), 5, miss.classes.truth);
  if (words != nullptr && problem.modelCount() == 1) {
    const std::string score = tr("score {0}", withSign(run.scores(part, Weights::answer, miss.position, 1).front()));
    surface.label(caption.cutRight(textWidth(score) + 1, 8), score, {colors.muted});
  }
  if (words != nullptr) {
    surface.label(caption, briefCaption(problem, miss), {colors.muted});
    drawSentence(surface, area.corner(), linesOfMiss(problem, miss, area.width), *words);
    return;
  }
  const std::string inFull = tr("{0} (row {1})", describe(problem, miss), grouped(miss.row + 1));
  surface.label(caption, textWidth(inFull) <= caption.width ? inFull : briefCaption(problem, miss));
  const bool sparse = problem.source(part).values.sparse() && problem.usesWholeRows(part);
  surface.label(
      area.cutRight(caption.width),
      sparse ? sparseRowText(problem.source(part), miss.row) : "x = " + tuple(problem.point(part, miss.position), 6),
      {colors.muted});
}

/// Cuts its room off the top.
void galleryHead(Page& page, Rect& area, std::size_t listed, bool allRight) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  const Part part = judgedPart(problem);
  if (const auto filter = page.app().display().filter) {
    const auto showAll = [&] { page.show([](Display& display) { display.filter.reset(); }); };
    ui::topRow(area, {item::words(onlyText(problem, *filter, listed), {.bold = true}).stretched(),
                      item::button("all", {tr("Show all")}, showAll)});
    return;
  }
  // Room for the longest count, so that the list keeps its place during a run.
  const float height = paragraphHeight(wrongRowsText(session, problem.rows(part).size()), area.width, {.bold = true});
  ui::paragraph(area.cutTop(height, 2), wrongRowsText(session), {.bold = true});
  if (allRight && part == Part::training) {
    const auto holdOut = [&] {
      page.send(command::Set{"testShare", 0.25});
      page.send(command::Transport::finish);
    };
    ui::topRow(area, {item::button("holdOut", {tr("Hold out a quarter, and test on it")}, holdOut)}, 0);
  } else if (area.height > 290) {
    const Phrase& key = hasImages(problem) || hasSentences(problem)
                            ? Phrase("True class → prediction. Pick one to see why.")
                            : Phrase("Pick a row to see why.");
    ui::text(area.cutTop(22), tr(part == Part::training ? Phrase("No rows are held out for testing.") : key),
             {ui::colors().muted});
  }
  area.cutTop(6);
}

void galleryItem(Page& page, Rect box, const Miss& miss, std::size_t index, bool tabStop) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  const WordWeights* words = wordWeightsOf(page);
  std::string text = describe(problem, miss);
  if (!hasImages(problem)) text = tr("{0} (row {1})", text, grouped(miss.row + 1));
  if (words != nullptr) text = tr("{0}: {1}", text, sparseRowText(problem.source(judgedPart(problem)), miss.row));
  const ui::Group item(std::to_string(index), box, {.role = "listitem", .text = text});
  const bool right = miss.classes.truth == miss.classes.predicted;
  const Phrase& question = right ? Phrase("Why is row {0} right?") : Phrase("Why is row {0} wrong?");
  const ui::Element twin = ui::hotspot("why", box, tr(question(grouped(miss.row + 1))));
  if (!tabStop) twin.set("tabindex", "-1");
  if (twin.hovered()) ui::screen().box(box.inset(-4, -2), ui::colors().well, 6);
  if (twin.event(ui::EventType::click) != nullptr) askWhy(page, miss);
  if (ui::painting() && ui::onScreen(box)) drawMiss(ui::screen(), box, session.now(), miss, words);
}

}  // namespace

std::vector<Miss> listedRows(const App& app) {
  const Problem& problem = app.session()->problem();
  const Part part = judgedPart(problem);
  const Evaluation::OfPart& found = app.session()->evaluation()->of(part);
  const std::optional<Confusion> filter = app.display().filter;
  std::vector<std::uint32_t> positions = found.wrong;
  if (positions.empty() && !filter && hasSentences(problem))
    positions.assign_range(std::views::iota(0U, static_cast<std::uint32_t>(found.predicted.size())));
  const auto rows = problem.rows(part);
  const auto labels = problem.labels(part);
  // Placing by row sorts them in one pass.
  std::vector<std::uint32_t> afterPosition(problem.source(part).rows());
  for (const std::uint32_t position : positions) afterPosition[rows[position]] = position + 1;
  std::vector<Miss> listed;
  for (const std::uint32_t after : afterPosition) {
    if (after != 0) listed.push_back({after - 1, rows[after - 1], {labels[after - 1], found.predicted[after - 1]}});
  }
  if (filter) std::erase_if(listed, [&](const Miss& miss) { return miss.classes != *filter; });
  return listed;
}

std::string describe(const Problem& problem, const Miss& miss) {
  return tr("true {0}, predicted {1}", trueClassOf(problem, miss), nameOfClass(problem, miss.classes.predicted));
}

std::string wrongRowsText(const Session& session, std::optional<std::size_t> count) {
  const Problem& problem = session.problem();
  const Part part = judgedPart(problem);
  const std::size_t wrong = count.value_or(session.evaluation()->of(part).wrong.size());
  return tr("{0} ({1})", errorsOf(problem, std::nullopt, part, wrong), percent(wrong, problem.rows(part).size()));
}

void gallery(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  const std::optional<Confusion> filter = page.app().display().filter;
  const std::vector<Miss> every = listedRows(page.app());
  const bool allRight = !every.empty() && every.front().classes.truth == every.front().classes.predicted;
  galleryHead(page, area, every.size(), allRight);
  ui::Pages& pages = page.feature<GalleryPages>().pages;
  pages.perPage = hasSentences(problem) ? sentencesAPage : 500;
  const ui::Items pager = pages.pager(every.size());
  const auto listed = std::span(every).subspan(pages.first(), pages.count());
  // Or a row that is cut off would run into the status.
  area.cutBottom(6);
  ui::screen().fill(area.cutBottom(1), ui::colors().rule);
  const Rect foot = area.cutBottom(ui::rowHeight(pager, area.width));
  {
    // Another page or filter is a new box, which opens at its top.
    const std::string key = std::to_string(pages.page) + (filter ? onlyText(problem, *filter, 0) : "");
    ui::Scroll scroll(key, area.inset(-8, 0), tr(allRight ? Phrase("Sentences") : Phrase("Wrong rows")), {8, 4});
    const Rect room{area.x, scroll.flow().y(), area.width - 4, area.height - 8};
    const auto [boxes, height] = layOutMisses(problem, listed, room, area.width < 400 ? 52 : 68, 112);
    const Rect all = scroll.flow().take(std::max(44.F, height), 0);
    if (listed.empty())
      ui::text(all, tr(filter ? Phrase("None at this step.") : Phrase("Every row is right.")),
               {ui::colors().muted, Align::centre});
    const ui::Group list("list", all,
                         {.role = "list", .name = tr(allRight ? Phrase("Sentences") : Phrase("Misclassified"))});
    list.set("data-rove", "");
    // Arrows lead to the others, so one tab stop serves them all.
    const auto tabStop = std::ranges::find_if(boxes, ui::onScreen) - boxes.begin();
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      // While it moves, no one reads what is out of view.
      if (ui::onScreen(boxes[i]) || !session.playback().moving())
        galleryItem(page, boxes[i], listed[i], i, std::cmp_equal(i, tabStop));
    }
  }
  ui::row(foot, pager);
}

Drawing galleryDrawing(const App& app, std::size_t most) {
  constexpr std::size_t wordRows = 12;
  const Run& run = app.session()->now();
  const Problem& problem = run.problem();
  std::vector<Miss> misses = listedRows(app);
  std::erase_if(misses, [](const Miss& miss) { return miss.classes.truth == miss.classes.predicted; });
  std::string key = wrongRowsText(*app.session()) + "\n" + tr("True class → prediction");
  if (app.display().filter && !misses.empty()) key += "\n" + onlyText(problem, *app.display().filter, misses.size());
  const auto words = hasSentences(problem) ? std::make_shared<WordWeights>(run) : nullptr;
  most = std::min(most, words ? sentencesAPage : Drawing::mostPixels / app.setup().data->features.size());
  if (misses.size() > most) {
    key += "\n" + tr("The first {0} are shown. The predictions table has them all.", grouped(most));
    misses.resize(most);
  }
  const std::vector<WordList> lists = words ? WordList::all(problem, *words, wordRows) : std::vector<WordList>();
  // A long gallery grows sideways too.
  const float width = std::max(Drawing::usualWidth, std::sqrt(static_cast<float>(misses.size())) * 76);
  const float aside = words ? 204 : 0;
  const float keyHeight = paragraphHeight(key, width - aside) + 10;
  const auto layOut = [&problem, misses](Rect area) { return layOutMisses(problem, misses, area, 65, 65); };
  const float height = std::max(keyHeight + layOut({0, 0, width - aside, 0}).second,
                                static_cast<float>(lists.size()) * (WordList::height(wordRows) + WordList::gap));
  return {{width, height}, [=, &run](Surface& surface, Rect area) {
            Rect side = area.cutRight(aside).cutRight(180);
            for (const WordList& list : lists)
              list.draw(surface, side.cutTop(WordList::height(wordRows), WordList::gap), words->largest());
            surface.paragraph(area.cutTop(keyHeight), key, {surface.palette().muted});
            const std::vector<Rect> boxes = layOut(area).first;
            for (std::size_t i = 0; i < boxes.size(); ++i) drawMiss(surface, boxes[i], run, misses[i], words.get());
          }};
}

}  // namespace perceptron::web::views
