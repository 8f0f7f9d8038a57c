#include "perceptron/inputs/new_rows.hpp"
#include "web/app/scores.hpp"
#include "web/features/mistakes/explanation.hpp"
#include "web/features/mistakes/views/parts.hpp"
#include "web/figures/bars.hpp"
#include "web/figures/images.hpp"
#include "web/figures/names.hpp"
#include "web/shared/spotlight.hpp"
#include "web/shared/strongest.hpp"

namespace perceptron::web::views {

namespace {

constexpr std::size_t mostFeaturesShown = 8;

struct WhyState : Feature {
  /// The list as it was when the question was asked, and the place in it.
  std::vector<Miss> misses;
  std::size_t index = 0;
  std::uint64_t run = 0;
  /// Of the row at that place, once the run has come to rest.
  std::optional<Explanation> explanation;
};

/// On one scale with its neighbours. Pixels that are not trained on stay blank.
void drawParts(Rect area, const Problem& problem, std::span<const double> parts, double largest) {
  std::vector<double> pixels(problem.source(Part::training).features.size());
  for (double column = 0; double& pixel : pixels) pixel = column++;
  const std::vector<double> columns = NewRows(problem, pixels.size()).point(pixels);
  pixels.assign(pixels.size(), 0);
  for (std::size_t i = 0; i < parts.size(); ++i) pixels[static_cast<std::size_t>(columns[i])] = parts[i];
  drawSignedImage(ui::screen(), area, pixels, largest);
}

void partPictures(ui::Flow& flow, const Problem& problem, const Explanation& why, const Miss& miss) {
  const std::vector<double> pushes = why.pushes();
  const std::string predicted = nameOfClass(problem, miss.classes.predicted);
  const std::string truth = nameOfClass(problem, miss.classes.truth);
  // With one score in play, there is only the difference to show.
  const bool both = problem.modelCount() > 1 && why.predicted().label != noClass && why.truth().label != noClass;
  double largest = 0;
  for (const auto* parts : {&why.predicted().parts, &why.truth().parts, &pushes}) {
    for (const double part : *parts) largest = std::max(largest, std::abs(part));
  }
  const float side =
      std::floor(flow.width() < 420 ? std::min(130.F, (flow.width() - 16) / 2) : (flow.width() - 48) / 4);
  Tiles tiles{flow.take(0, 2), side, 26, 16};
  std::string strongest;
  for (const std::size_t i : greatestOf(pushes, 3))
    strongest += (strongest.empty() ? "" : ", ") + nameIn(problem, problem.features()[i]);
  ui::picture(
      "parts", flow.take(tiles.height(both ? 4 : 2)),
      tr("Each pixel's part in the scores. The strongest pushes towards the mistake come from {0}.", strongest));
  tiles.area.y += 2;

  std::size_t count = 0;
  const auto tile = [&](const std::string& caption) {
    Rect box = tiles.at(count++);
    ui::screen().label(box.cutBottom(tiles.caption).inset(-8, 0), caption, {.align = Align::centre});
    return box;
  };
  drawRowImage(ui::screen(), tile(tr("The image")), problem, judgedPart(problem), miss.position);
  drawParts(tile(tr("Difference")), problem, pushes, largest);
  flow.paragraph(tr("In the difference, orange pushed towards {0}, and blue towards {1}.", predicted, truth));
  if (!both) return;
  drawParts(tile(tr("Score of {0}", predicted)), problem, why.predicted().parts, largest);
  drawParts(tile(tr("Score of {0}", truth)), problem, why.truth().parts, largest);
  flow.note(tr("In a score, orange ink raises it and blue ink lowers it."));
}

void partBars(ui::Flow& flow, const Problem& problem, const Explanation& why, const Miss& miss) {
  const std::vector<double> pushes = why.pushes();
  std::vector<Bar> bars;
  for (const std::size_t i : strongestTerms(pushes, {}, mostFeaturesShown)) {
    bars.push_back({shortened(nameIn(problem, problem.features()[i]), flow.width() < 420 ? 18 : 30) + " = " +
                        shown(why.point()[i], 4),
                    pushes[i], ui::colors().ofClass(pushes[i] < 0 ? 0 : 1)});
  }
  flow.heading(tr("What pushed it most"));
  barList(flow, tr("What pushed it most"), bars);
  flow.note(tr("Against an average row, orange pushed it away from {0}, and blue towards it.",
               nameOfClass(problem, miss.classes.truth)));
}

Text leadInWords(const Run& run, const Explanation& why) {
  if (why.truth().label == noClass) return msg("Its true class was not trained on, so it cannot be predicted.");
  if (why.predicted().label == noClass || why.lead() == 0) return tieInWords(run.problem(), why.predicted().label);
  if (why.lead() < 0) return msg("The first class with a yes wins here, whatever the later scores are.");
  if (!straight(run))
    return msg(
        "This boundary is curved, so each part is the change in the score when that one value is left out. They need not add up.");
  double sum = 0;
  for (const double push : why.pushes()) sum += push;
  // What is left of a sum that cancels on paper is rounding.
  const double rest = std::abs(why.lead() - sum) < 1e-9 * why.lead() ? 0 : why.lead() - sum;
  const bool image = run.problem().source(Part::training).imageSide > 0;
  return (
      image
          ? Phrase("The true class trails by {0}. The ink accounts for {1} of that, and a blank image for {2}.")
          : Phrase("The true class trails by {0}. The features account for {1} of that, and an average row for {2}."))(
      shown(why.lead(), 4), shown(sum, 4), shown(rest, 4));
}

void whyBody(Page& page, ui::Flow& flow) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  if (session.playback().moving()) return;
  WhyState& state = page.feature<WhyState>();
  const Miss& miss = state.misses[state.index];
  const bool image = problem.source(Part::training).imageSide > 0;
  if (const WordWeights* words = wordWeightsOf(page)) {
    const bool summed = words->exist() && words->alone();
    showSentence(page, flow, problem.source(judgedPart(problem)).sentences[miss.row], 12, summed);
    // The sum of its words is then the whole story.
    if (summed && problem.modelCount() == 1) return;
  }
  if (!state.explanation) state.explanation.emplace(session.now(), judgedPart(problem), miss.position);
  Explanation& why = *state.explanation;
  const bool wrong = miss.classes.truth != miss.classes.predicted;
  if (wrong && why.work(Deadline::after(5))) {
    (image ? partPictures : partBars)(flow, problem, why, miss);
    flow.paragraph(tr(leadInWords(session.now(), why)));
  } else if (wrong) {
    ui::progressBar(flow.take(160), tr("What pushed it most"),
                    static_cast<double>(why.truth().parts.size()) / static_cast<double>(why.point().size()));
    ui::animate();
  }
  flow.heading(tr("Scores"));
  barList(flow, tr("Scores"), scoreBars(problem, why.scores(), miss.classes), image ? 2 : 1);
}

}  // namespace

Text tieInWords(const Problem& problem, int predicted) {
  if (predicted == noClass) {
    return problem.modelCount() == 1 ? msg("A score of 0 is a tie. It takes neither side, so it counts as a mistake.")
                                     : msg("No class says yes, so there is no prediction.");
  }
  return (problem.modelCount() == 1
              ? Phrase("A score of 0 is a tie, which these settings give to {0}.")
              : Phrase("The scores are tied, and {0} wins because it comes first."))(nameOfClass(problem, predicted));
}

void askWhy(Page& page, const Miss& miss) {
  page.send(command::Transport::pause);
  page.later([&page, position = miss.position] {
    const App& app = page.app();
    // The list may be a few frames behind the run, so the question is about the step that it shows.
    page.apply(command::Seek{app.session()->evaluation()->step});
    WhyState& state = page.feature<WhyState>();
    state.misses = listedRows(app);
    state.index = std::ranges::find(state.misses, position, &Miss::position) - state.misses.begin();
    state.run = app.session()->serial();
    state.explanation.reset();
    if (state.index == state.misses.size()) return;
    ui::open("why");
    page.feature<Spotlight>().deeds["explained"] = std::to_string(state.misses[state.index].row + 1);
  });
}

void whyDialog(Page& page) {
  WhyState& state = page.feature<WhyState>();
  const Session& session = *page.app().session();
  if (!ui::isOpen("why") || state.run != session.serial()) {
    state.explanation.reset();
    return;
  }
  const auto turnTo = [&state](std::uint64_t index) {
    state.index = index;
    state.explanation.reset();
  };
  const Miss& miss = state.misses[state.index];
  ui::dialog(
      "why",
      {.title = tr("Row {0}: {1}", grouped(miss.row + 1), describe(session.problem(), miss)),
       .width = 580,
       .footer = [&state, turnTo] { return ui::Items{item::pager(state.index, 1, state.misses.size(), turnTo)}; }},
      [&page](ui::Flow& flow) { whyBody(page, flow); });
}

}  // namespace perceptron::web::views
