#include "web/features/mistakes/views/sentences.hpp"

#include "perceptron/text/numbers.hpp"
#include "web/features/mistakes/views/figure.hpp"
#include "web/features/mistakes/views/why.hpp"
#include "web/figures/names.hpp"

namespace perceptron::web::views {

namespace {

constexpr std::size_t sentencesAPage = 100;
constexpr float wordsWidth = 180;
constexpr float listGap = 10;

enum class SentencesPart : std::uint8_t { sentences, words, matrix };

struct SentencesState : Feature {
  std::string typed;
  SentencesPart part = SentencesPart::sentences;
  ui::Pages pages{sentencesAPage};
  /// The run and the step that the weights are of.
  std::pair<std::uint64_t, std::uint64_t> moment;
  std::optional<WordWeights> weights;
  std::optional<ScoredSentence> scored;

  void follow(const Session& session) {
    const std::pair now(session.serial(), session.now().step());
    if (weights && now == moment) return;
    moment = now;
    weights.emplace(session.now());
    scored.reset();
  }
};

/// "great (+5) + food (−1) + b (+1) = 5", with the weakest of many words as one term.
std::string sumOf(const ScoredSentence& scored, bool wordsAlone) {
  constexpr std::size_t mostTerms = 8;
  std::vector<WeightedWord> terms = scored.terms;
  if (terms.size() > mostTerms) {
    std::ranges::stable_sort(terms, std::greater(), [](const WeightedWord& term) { return std::abs(term.weight); });
    WeightedWord others{tr("{0} more words", terms.size() - mostTerms + 1)};
    for (; terms.size() >= mostTerms; terms.pop_back()) others.weight += terms.back().weight;
    terms.push_back(std::move(others));
  }
  terms.push_back({wordsAlone ? tr("bias") : tr("the rest"), scored.rest});
  std::string sum;
  for (const WeightedWord& term : terms)
    sum += (sum.empty() ? "" : " + ") + shortened(term.word, 24) + "\u00A0(" + withSign(term.weight) + ")";
  return sum + " = " + withSign(scored.score);
}

void typedScore(Rect& area, const Run& run, SentencesState& state) {
  if (!state.scored) state.scored = state.weights->score(run, state.typed);
  ui::Flow flow(area);
  scoredSentence(flow, run, *state.weights, TintedSentence(state.typed, area.width - 2, 2), *state.scored);
  area.cutTop(flow.y() - area.y);
  ui::screen().fill(area.cutTop(1, 8), ui::colors().rule);
}

void sentenceList(Page& page, Rect area, SentencesState& state) {
  const Session& session = *page.app().session();
  const std::optional<Confusion> filter = page.app().display().filter;
  const std::vector<Miss> every = listedRows(session, filter);
  const ui::Items pager = state.pages.pager(every.size());
  const auto misses = std::span(every).subspan(state.pages.first(), state.pages.count());
  const std::vector<Misread> rows = misreadOf(session.problem(), misses);
  const bool allRight = !every.empty() && every.front().classes.truth == every.front().classes.predicted;
  // Or a sentence that is cut off would run into the status.
  area.cutBottom(6);
  ui::screen().fill(area.cutBottom(1), ui::colors().rule);
  const Rect foot = area.cutBottom(ui::rowHeight(pager, area.width));
  {
    ui::Scroll scroll(listKey(state.pages.page, filter), area.inset(-8, 0),
                      tr(allRight ? Phrase("Sentences") : Phrase("Wrong rows")), {8, 2});
    std::vector<MisreadCard> cards;
    float height = 0;
    for (const Misread& row : rows)
      height += cards.emplace_back(session.now(), row, scroll.flow().width() - 4).height();
    Rect all = scroll.flow().take(std::max(height, 44.F), 0);
    all.cutRight(4);
    if (cards.empty()) ui::text(all, tr("None at this step."), {ui::colors().muted, Align::centre});
    const ui::Group list("list", all,
                         {.role = "list", .name = tr(allRight ? Phrase("Sentences") : Phrase("Misclassified"))});
    list.set("data-rove", "");
    bool firstInView = true;
    for (std::size_t i = 0; i < cards.size(); ++i) {
      const Rect box = all.cutTop(cards[i].height());
      const bool visible = ui::onScreen(box);
      const std::string caption =
          tr("{0} (row {1})", describe(session.problem(), misses[i]), grouped(misses[i].row + 1));
      const ui::Group item(std::to_string(i), box,
                           {.role = "listitem", .text = tr("{0}: {1}", caption, cards[i].sentence())});
      whyButton(page, box, misses[i], visible && std::exchange(firstInView, false));
      if (ui::painting() && visible) cards[i].draw(ui::screen(), box, *state.weights);
    }
  }
  ui::row(foot, pager);
}

void strongestWords(Rect area, const Problem& problem, const WordWeights& weights) {
  ui::Scroll scroll("words", area, tr("Strongest words"), {0, 0});
  if (!weights.exist()) scroll.flow().note(tr("This boundary is curved, so no word has a weight of its own."));
  // Two lists fill the height, side by side where there is room.
  const std::size_t columns = area.width >= 280 ? 2 : 1;
  const float room = (columns == 2 ? area.height : (area.height - listGap) / 2) - WordList::titleHeight;
  const auto rows = problem.modelCount() > 1
                        ? std::size_t{5}
                        : static_cast<std::size_t>(std::clamp(room / WordList::rowHeight, 3.F, 20.F));
  const std::vector<WordList> lists = wordLists(problem, weights, rows);
  Rect line;
  for (std::size_t i = 0; i < lists.size(); ++i) {
    if (i % columns == 0) line = scroll.flow().take(WordList::height(rows), i + columns < lists.size() ? listGap : 0);
    Rect box = line.cutShare(columns - (i % columns), 10);
    if (ui::painting() && ui::onScreen(box)) lists[i].draw(ui::screen(), box, weights.largest());
    box.cutTop(WordList::titleHeight);
    const ui::Group list(std::to_string(i), box, {.role = "list", .name = lists[i].title});
    for (const WeightedWord& entry : lists[i].words) {
      ui::declare("word", box.cutTop(WordList::rowHeight),
                  {.role = "listitem", .text = tr("{0}: {1}", entry.word, withSign(entry.weight))});
    }
  }
}

/// Where the words stand beside the sentences, they are no part of their own.
void choosePart(Rect area, bool beside, SentencesPart& part) {
  ui::Choices parts{tr("Show"), {tr("Sentences"), tr("Words"), tr("Matrix")}, std::to_underlying(part)};
  if (beside) parts = {tr("Show"), {tr("Words"), tr("Matrix")}, part == SentencesPart::matrix ? 1U : 0U};
  if (const auto picked = ui::segments("part", area, parts))
    part = static_cast<SentencesPart>(beside ? 2 * *picked : *picked);
}

}  // namespace

void scoredSentence(ui::Flow& flow, const Run& run, const WordWeights& weights, const TintedSentence& sentence,
                    const ScoredSentence& scored) {
  const Rect box = flow.take(sentence.height(), 4);
  ui::picture("sentence", box, sentence.text());
  if (ui::painting()) sentence.draw(ui::screen(), {box.x + 1, box.y}, weights);

  const Problem& problem = run.problem();
  const std::string score = weights.exist() ? sumOf(scored, weights.alone()) : withSign(scored.score);
  std::string words = scored.predicted == noClass
                          ? tr("No prediction: {0}.", score)
                          : tr("Predicted {0}: {1}.", nameOfClass(problem, scored.predicted), score);
  if (scored.predicted == noClass || (problem.modelCount() == 1 && scored.score == 0))
    words += " " + tr(tieInWords(problem, scored.predicted));
  if (!scored.unknown.empty()) words += " " + tr("Unknown words: {0}.", listed(scored.unknown, 3));
  ui::paragraph(flow.take(paragraphHeight(words, flow.width()), 6), words).set("aria-live", "polite");
}

void showSentences(Page& page, Rect area, const MisreadRows& misread) {
  const Session& session = *page.app().session();
  SentencesState& state = page.feature<SentencesState>();
  state.follow(session);
  const bool beside = area.width >= 620;
  const bool matrix = state.part == SentencesPart::matrix;
  const bool words = !matrix && (beside || state.part == SentencesPart::words);
  const float sideWidth = std::clamp(area.width * 0.3F, matrix ? 316 : wordsWidth, 340.F);
  Rect side = beside ? area.cutRight(sideWidth, 24) : Rect{};
  const Rect choices = (beside ? side : area).cutTop(ui::controlHeight(), 8);

  if (beside || state.part == SentencesPart::sentences) {
    const ui::TextField field{.name = tr("Your sentence"),
                              .value = state.typed,
                              .placeholder = tr("Type a sentence to see it scored"),
                              .live = true};
    if (auto typed = ui::textField("typed", area.cutTop(ui::controlHeight(), 8), field)) {
      state.typed = *std::move(typed);
      state.scored.reset();
    }
    if (!state.typed.empty()) typedScore(area, session.now(), state);
    // On a phone, the sum of a long sentence can take all the room.
    if (area.height > 70) {
      misread.summary(area);
      sentenceList(page, area, state);
    }
  }
  choosePart(choices, beside, state.part);
  if (matrix && misread.matrix(beside ? side : area) && !beside) state.part = SentencesPart::sentences;
  if (words) strongestWords(beside ? side : area, session.problem(), *state.weights);
}

Drawing sentencesDrawing(const Run& run, std::vector<Misread> rows, std::string key, std::size_t most) {
  constexpr std::size_t wordRows = 12;
  constexpr float listWidth = Drawing::usualWidth - wordsWidth - 24;
  most = std::min(most, sentencesAPage);
  if (rows.size() > most)
    key += "\n" + tr("The first {0} are shown. The predictions table has them all.", grouped(most));
  rows.resize(std::min(rows.size(), most));
  WordWeights weights(run);
  std::vector<WordList> lists = wordLists(run.problem(), weights, wordRows);
  float height = paragraphHeight(key, listWidth) + 2;
  for (const Misread& row : rows) height += MisreadCard(run, row, listWidth).height();
  height = std::max(height, static_cast<float>(lists.size()) * (WordList::height(wordRows) + listGap));

  return {{Drawing::usualWidth, height},
          [&run, rows = std::move(rows), key = std::move(key), weights = std::move(weights), lists = std::move(lists)](
              Surface& surface, Rect area) {
            Rect side = area.cutRight(wordsWidth, 24);
            for (const WordList& list : lists)
              list.draw(surface, side.cutTop(WordList::height(wordRows), listGap), weights.largest());
            surface.paragraph(area.cutTop(paragraphHeight(key, listWidth), 2), key, {surface.palette().muted});
            for (const Misread& row : rows) {
              const MisreadCard card(run, row, listWidth);
              card.draw(surface, area.cutTop(card.height()), weights);
            }
          }};
}

}  // namespace perceptron::web::views
