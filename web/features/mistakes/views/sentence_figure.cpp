#include "web/features/mistakes/views/sentence_figure.hpp"

#include "perceptron/text/words.hpp"
#include "web/app/evaluation.hpp"
#include "web/figures/names.hpp"
#include "web/plot/marks.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

constexpr float sentenceLine = 24;
constexpr float captionLine = 22;
constexpr float cardPadding = 6;

/// Even the strongest leaves the ink easy to read.
Color tintOf(const Palette& colors, Leaning leaning) {
  return colors.paper.towards(colors.ofClass(leaning.label), 0.08F + (0.44F * leaning.strength));
}

const std::string& sentenceOf(const Problem& problem, std::size_t position) {
  const Part part = judgedPart(problem);
  return problem.source(part).sentences[problem.rows(part)[position]];
}

}  // namespace

std::string withSign(double weight) { return (weight > 0 ? "+" : "") + shown(weight, 3); }

TintedSentence::TintedSentence(std::string_view text, float width, std::size_t mostLines) {
  // No line holds more characters than this, and a whole e-mail would be slow to wrap in each frame.
  constexpr std::size_t mostInLine = 200;
  text_ = shortened(text, mostLines * mostInLine);
  std::ranges::replace_if(text_, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
  const std::vector<std::string_view> lines = wrapped(text_, width - textWidth("…"));
  for (const std::string_view line : std::span(lines).first(std::min(lines.size(), mostLines))) {
    const auto begin = static_cast<std::size_t>(line.data() - text_.data());
    lines_.push_back({begin, begin + line.size()});
  }
  if (lines.size() <= mostLines) return;
  text_.replace(lines_.back().end, std::string::npos, "…");
  lines_.back().end = text_.size();
}

float TintedSentence::height() const { return sentenceLine * static_cast<float>(lines_.size()); }

void TintedSentence::draw(Surface& surface, Point corner, const WordWeights& weights) const {
  const Palette& colors = surface.palette();
  const std::vector<Word> words = weights.vocabulary().split(text_);
  for (const Line& line : lines_) {
    Point pen{corner.x, corner.y + (sentenceLine / 2)};
    std::size_t written = line.begin;
    // Each piece has a place of its own, so that it stays on its tint in a program with another font.
    const auto writeUpTo = [&](std::size_t end, Color ink, std::optional<Color> tint = std::nullopt) {
      const std::string_view piece = std::string_view(text_).substr(written, end - written);
      const std::size_t first = std::min(piece.find_first_not_of(' '), piece.size());
      const float width = textWidth(piece);
      if (tint) surface.box({pen.x - 1, pen.y - 10, width + 2, 20}, *tint, 3);
      if (first < piece.size())
        surface.text({pen.x + textWidth(piece.substr(0, first)), pen.y}, piece.substr(first), {ink});
      pen.x += width;
      written = end;
    };
    for (const Word& word : words) {
      if (word.end <= line.begin || word.begin >= line.end) continue;
      writeUpTo(std::max(word.begin, line.begin), colors.ink);
      const std::optional<Leaning> leaning = weights.leaningOf(word.spelling);
      const bool tinted = leaning && leaning->label != noClass;
      writeUpTo(std::min(word.end, line.end), leaning ? colors.ink : colors.muted,
                tinted ? std::optional(tintOf(colors, *leaning)) : std::nullopt);
    }
    writeUpTo(line.end, colors.ink);
    corner.y += sentenceLine;
  }
}

MisreadCard::MisreadCard(const Run& run, const Misread& row, float width)
    : run_(&run), row_(&row), sentence_(sentenceOf(run.problem(), row.position), width - 2, 6) {}

float MisreadCard::height() const { return (2 * cardPadding) + captionLine + sentence_.height() + 1; }

void MisreadCard::draw(Surface& surface, Rect area, const WordWeights& weights) const {
  const Palette& colors = surface.palette();
  surface.fill(area.cutBottom(1), colors.rule);
  area = area.inset(1, cardPadding);
  Rect caption = area.cutTop(captionLine);
  drawMark(surface, caption.cutLeft(12, 6).centre(), 5, row_->truth);
  if (run_->problem().modelCount() == 1) {
    const double score = run_->scores(judgedPart(run_->problem()), Weights::answer, row_->position, 1).front();
    const std::string words = tr("score {0}", withSign(score));
    surface.label(caption.cutRight(textWidth(words) + 1, 8), words, {colors.muted});
  }
  surface.label(caption, row_->caption(), {colors.muted});
  sentence_.draw(surface, area.corner(), weights);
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

std::vector<WordList> wordLists(const Problem& problem, const WordWeights& weights, std::size_t rows) {
  std::vector<WordList> lists;
  const auto classes = static_cast<int>(weights.exist() ? problem.classes().size() : 0);
  for (int i = 0; i < classes; ++i) {
    const int label = classes == 2 ? 1 - i : i;
    lists.push_back({label, tr("Towards {0}", nameOfClass(problem, label)), weights.strongest(label, rows)});
  }
  return lists;
}

}  // namespace perceptron::web
