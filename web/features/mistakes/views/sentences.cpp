#include <algorithm>

#include "perceptron/text/words.hpp"
#include "web/features/mistakes/views/parts.hpp"
#include "web/figures/names.hpp"
#include "web/plot/marks.hpp"
#include "web/shared/remembered.hpp"

namespace perceptron::web::views {

namespace {

struct SentencesState : Feature {
  std::string typed;
};

/// Even the strongest leaves the ink easy to read.
Color tintOf(const Palette& colors, Leaning leaning) {
  return colors.paper.towards(colors.ofClass(leaning.label), 0.08F + (0.44F * leaning.strength));
}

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

}  // namespace

const WordWeights* wordWeightsOf(Page& page) {
  const Session& session = *page.app().session();
  if (!hasSentences(session.problem())) return nullptr;
  const std::pair now(session.serial(), session.now().step());
  return &remembered(page, now, [&] { return WordWeights(session.now()); });
}

std::string withSign(double weight) { return (weight > 0 ? "+" : "") + shown(weight, 3); }

std::vector<std::string> sentenceLines(std::string_view text, float width, std::size_t most) {
  // No line holds more characters than this, and a whole e-mail would be slow to wrap in each frame.
  constexpr std::size_t mostInLine = 200;
  std::string plain = shortened(text, most * mostInLine);
  std::ranges::replace_if(plain, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
  const std::vector<std::string_view> all = wrapped(plain, width - textWidth("…"));
  std::vector<std::string> lines(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), most)));
  if (all.size() > most) lines.back() += "…";
  return lines;
}

void drawSentence(Surface& surface, Point corner, std::span<const std::string> lines, const WordWeights& weights) {
  const Palette& colors = surface.palette();
  for (const std::string_view line : lines) {
    Point pen{corner.x + 1, corner.y + (sentenceLine / 2)};
    std::size_t written = 0;
    // Each piece has a place of its own, so that it stays on its tint in a program with another font.
    const auto writeUpTo = [&](std::size_t end, std::optional<Leaning> leaning) {
      const std::string_view piece = line.substr(written, end - written);
      const std::size_t first = std::min(piece.find_first_not_of(' '), piece.size());
      if (leaning && leaning->label != noClass)
        surface.box({pen.x - 1, pen.y - 10, textWidth(piece) + 2, 20}, tintOf(colors, *leaning), 3);
      surface.text({pen.x + textWidth(piece.substr(0, first)), pen.y}, piece.substr(first),
                   {leaning ? colors.ink : colors.muted});
      pen.x += textWidth(piece);
      written = end;
    };
    for (const Word& word : weights.vocabulary().split(line)) {
      writeUpTo(word.begin, Leaning{});
      writeUpTo(word.end, weights.leaningOf(word.spelling));
    }
    writeUpTo(line.size(), Leaning{});
    corner.y += sentenceLine;
  }
}

void showSentence(Page& page, ui::Flow& flow, const std::string& text, std::size_t mostLines, bool summed) {
  const Run& run = page.app().session()->now();
  const WordWeights& weights = *wordWeightsOf(page);
  const std::vector<std::string> lines = sentenceLines(text, flow.width() - 2, mostLines);
  const Rect box = flow.take(sentenceLine * static_cast<float>(lines.size()), 4);
  ui::picture("sentence", box, shortened(text, 2400));
  drawSentence(ui::screen(), box.corner(), lines, weights);
  if (!summed) return;

  const ScoredSentence scored = weights.score(run, text);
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

void typedSentence(Page& page, Rect& area) {
  std::string& typed = page.feature<SentencesState>().typed;
  const ui::TextField field{
      .name = tr("Your sentence"), .value = typed, .placeholder = tr("Type a sentence to see it scored"), .live = true};
  ui::Flow flow(area);
  typed = ui::textField("typed", flow.row(), field).value_or(typed);
  if (!typed.empty()) {
    showSentence(page, flow, typed, 2, true);
    ui::screen().fill(flow.take(1), ui::colors().rule);
  }
  area.cutTop(flow.y() - area.y);
}

void WordList::draw(Surface& surface, Rect area, double largest) const {
  const Palette& colors = surface.palette();
  Rect head = area.cutTop(titleHeight);
  drawMark(surface, head.cutLeft(10, 5).centre(), 5, label);
  surface.label(head, title, {.bold = true});
  if (words.empty()) surface.label(area.cutTop(rowHeight), tr("No word yet"), {colors.muted});
  float weightsWidth = textWidth(withSign(-largest));
  for (const WeightedWord& entry : words) weightsWidth = std::max(weightsWidth, textWidth(withSign(entry.weight)));
  for (const WeightedWord& entry : words) {
    Rect row = area.cutTop(rowHeight);
    const auto strength = static_cast<float>(std::abs(entry.weight) / largest);
    surface.label(row.cutRight(weightsWidth, 4), withSign(entry.weight), {.align = Align::right});
    surface.box({row.x, row.y + 1, std::max(3.F, row.width * strength), row.height - 2},
                tintOf(colors, {label, strength}), 3);
    row.cutLeft(5);
    surface.label(row, entry.word);
  }
}

std::vector<WordList> WordList::all(const Problem& problem, const WordWeights& weights, std::size_t rows) {
  std::vector<WordList> lists;
  const auto classes = static_cast<int>(weights.exist() ? problem.classes().size() : 0);
  for (int i = 0; i < classes; ++i) {
    const int label = classes == 2 ? 1 - i : i;
    lists.push_back({label, tr("Towards {0}", nameOfClass(problem, label)), weights.strongest(label, rows)});
  }
  return lists;
}

void strongestWords(Page& page, Rect area) {
  const Problem& problem = page.app().session()->problem();
  const WordWeights& weights = *wordWeightsOf(page);
  ui::Scroll scroll("words", area, tr("Strongest words"), {0, 0});
  if (!weights.exist()) scroll.flow().note(tr("This boundary is curved, so no word has a weight of its own."));
  // Two lists fill the height, side by side where there is room.
  const std::size_t columns = area.width >= 280 ? 2 : 1;
  const float room = (columns == 2 ? area.height : (area.height - WordList::gap) / 2) - WordList::titleHeight;
  const auto rows = problem.modelCount() > 1
                        ? std::size_t{5}
                        : static_cast<std::size_t>(std::clamp(room / WordList::rowHeight, 3.F, 20.F));
  const std::vector<WordList> lists = WordList::all(problem, weights, rows);
  Rect line;
  for (std::size_t i = 0; i < lists.size(); ++i) {
    if (i % columns == 0)
      line = scroll.flow().take(WordList::height(rows), i + columns < lists.size() ? WordList::gap : 0);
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

}  // namespace perceptron::web::views
