#include "web/shared/worked_step.hpp"

#include <cmath>

#include "perceptron/learning/step_card.hpp"
#include "perceptron/text/numerals.hpp"
#include "web/shared/strongest.hpp"

namespace perceptron::web {

namespace {

using Kind = StepCard::Line::Kind;
using Bias = Notation::Bias;

std::vector<double> entriesOf(std::span<const double> values, std::optional<double> first = std::nullopt) {
  std::vector<double> entries(values.begin(), values.end());
  if (first) entries.insert(entries.begin(), *first);
  return entries;
}

WorkedStep::Line writtenOut(const StepCard::Line& line) {
  const std::string lead =
      line.kind == Kind::value ? "" : line.result.symbols() + (line.kind == Kind::update ? " ← " : " = ");
  return {lead + line.formula.symbols(), line.formula.single() ? "" : line.formula.filled(),
          line.result.filled().append(line.remark)};
}

/// Rewrites a card's formulas in a book's symbols. Every value stays what the rule made it.
struct Translator {
  const StepCard& card;
  const Notation& notation;
  double rate;

  [[nodiscard]] Formula operator()(const Formula& formula) const {
    return formula.rewritten([this](const Formula& part) { return replacement(part); });
  }

  [[nodiscard]] Formula weights(const Formula& of, double bias) const {
    const bool first = notation.bias == Bias::weight;
    return {notation.w, entriesOf(of.value(), first ? std::optional(notation.biasWritten(bias)) : std::nullopt)};
  }

  [[nodiscard]] Formula row(const Formula& of, std::string_view ending = {}) const {
    return {std::string(notation.x).append(ending),
            entriesOf(of.value(), notation.bias == Bias::weight ? std::optional(notation.x0) : std::nullopt)};
  }

  /// On a mistake, a label of 0 or 1 less the output is the label of −1 or +1.
  [[nodiscard]] Formula label() const {
    const std::string difference = std::string(notation.y).append(" − ").append(notation.output);
    const std::string signedForm = notation.error.empty() ? "(" + difference + ")" : std::string(notation.error);
    return {notation.zeroOne ? signedForm : std::string(notation.y), card.y.value()[0]};
  }

  /// A sum or a mean of whole planes, whose symbol ends on "(w, b)".
  [[nodiscard]] Formula planes(const Formula& of, const std::string& name) const {
    const std::span<const double> all = of.value().first(of.value().size() - 1);
    const double bias = notation.biasWritten(of.value().back());
    const std::string start = name + "(" + std::string(notation.w);
    if (notation.bias == Bias::weight) return {start + ")", entriesOf(all, bias)};
    return {start + ", " + std::string(notation.biasSymbol()) + ")", entriesOf(all), bias};
  }

  [[nodiscard]] std::optional<Formula> replacement(const Formula& part) const {
    const std::string symbols = part.symbols();
    if (symbols == (notation.bias == Bias::weight ? "w·x + b" : "w·x")) {
      if (part.single() || card.x.value().size() > StepCard::mostTermsWritten)
        return Formula(std::string(notation.w).append(notation.dot).append(notation.x),
                       notation.bias == Bias::weight ? card.visit.score : part.value()[0]);
      return Formula::sumOfProducts("", notation.dot, {weights(card.w, card.visit.before.bias), row(card.x)});
    }
    if (symbols == "w") return weights(part, card.visit.before.bias);
    if (symbols == "x") return row(part, notation.transpose);
    // A batch's sum of rows carries the bias as they do.
    if (symbols == card.x.symbols() && part.single() && notation.bias == Bias::weight)
      return Formula(symbols, entriesOf(part.value(), card.y.value()[0] * notation.x0));
    if (symbols == "y") return label();
    if (symbols == "η y" && notation.omitsRate && rate == 1) return label().folded();
    if (symbols == "b" && notation.bias == Bias::threshold) return -Formula("θ", notation.biasWritten(part.value()[0]));
    if (symbols.ends_with("(w, b)")) return planes(part, symbols.substr(0, symbols.rfind('(')));
    return std::nullopt;
  }

  /// Adds the book's lines for one of the card's: none, one or two.
  void add(std::vector<WorkedStep::Line>& lines, StepCard::Line line) const {
    const std::string target = line.kind == Kind::update ? line.result.symbols() : "";
    if (target == "b" && notation.bias == Bias::weight) return;
    if (target == "w" && notation.namesChange) {
      line.formula = line.formula.rewritten([&](const Formula& part) -> std::optional<Formula> {
        if (part.symbols() != "η y x") return std::nullopt;
        lines.push_back(writtenOut({Kind::definition, (*this)(part), part.named("Δw")}));
        return part.named("Δw");
      });
    }
    line.formula = (*this)(line.formula);
    line.result = target == "w" ? weights(line.result, card.visit.after.bias) : (*this)(line.result);
    if (target == "b" && notation.bias == Bias::threshold) {
      line.formula = line.formula.negated();
      line.result = line.result.negated();
    }
    lines.push_back(writtenOut(line));
  }
};

/// A book with labels of 0 and 1 works out the output, and may name its difference from the label.
std::vector<WorkedStep::Line> outputLines(const Visit& visit, const Notation& notation) {
  if (!notation.zeroOne) return {};
  const std::string activation(notation.activation);
  const std::string score = notation.score.empty() ? notation.scoreText() : std::string(notation.score);
  const Formula output(notation.output, notation.label(outputAt(visit)));
  std::vector<WorkedStep::Line> lines{{output.symbols() + " = " + activation + "(" + score + ")",
                                       activation + "(" + shown(visit.score) + ")", output.filled()}};
  const Formula error = Formula(notation.y, notation.label(visit.label)) - output;
  if (!notation.error.empty()) lines.push_back(writtenOut({Kind::definition, error, error.named(notation.error)}));
  return lines;
}

}  // namespace

WorkedStep workOut(const Run& run, std::size_t model, const Visit& visit, const Notation& notation) {
  const StepCard card = run.explain(model, visit);
  const Translator translated{card, notation, run.problem().rate()};
  // One more than are written out, so that each vector ends on an ellipsis.
  std::vector<std::size_t> terms;
  if (card.x.value().size() > StepCard::mostTermsWritten) {
    const auto weights = card.w.value().empty() ? card.x.value() : card.w.value();
    terms = strongestTerms(weights, card.x.value(), StepCard::mostTermsWritten + 1);
  }
  const auto narrowed = [&](const Formula& formula) { return terms.empty() ? formula : formula.only(terms); };

  const Formula row = translated.row(narrowed(card.x));
  const Formula score(notation.score, visit.score);
  WorkedStep worked{.x = row.symbols() + " = " + row.filled(),
                    .outputs = outputLines(visit, notation),
                    .verdict = card.verdict,
                    .note = card.note,
                    .addsRow = card.addsRow};
  // A batch's card is of a sum, and not of one row.
  if (!run.problem().batch())
    worked.score = writtenOut(
        {notation.score.empty() ? Kind::value : Kind::definition, translated(card.scoreLine.formula), score});
  if (notation.zeroOne)
    worked.verdict = visit.mistake ? msg("Wrong output: a mistake") : msg("Right output: no update");
  for (const auto& [kind, formula, result, remark] : card.lines)
    translated.add(worked.updates, {kind, narrowed(formula), narrowed(result), remark});
  if (!terms.empty()) terms.resize(StepCard::mostTermsWritten - (notation.bias == Bias::weight ? 2 : 1));
  worked.terms = std::move(terms);
  return worked;
}

std::string ruleText(const Notation& notation, const Form& form) {
  std::string score = notation.scoreText();
  if (const std::optional<InputWords>& own = form.ownInputs) {
    score = "Σ " + std::string(own->weight) + " " + std::string(own->symbol) +
            (notation.bias == Bias::threshold ? " − θ" : " + b");
  }
  return std::string(notation.output).append(" = ").append(notation.activation) + "(" + score + ")";
}

int outputAt(const Visit& visit) { return visit.mistake ? -visit.label : visit.label; }

std::string weightsText(const Plane& plane, const Notation& notation) {
  if (notation.bias != Bias::weight) return tuple(plane.weights);
  return tuple(entriesOf(plane.weights, notation.biasWritten(plane.bias)), StepCard::mostTermsWritten + 1);
}

std::vector<std::size_t> mostChanged(const Visit& visit, std::size_t most) {
  std::vector<double> changes = visit.after.weights;
  for (std::size_t term = 0; term < changes.size(); ++term) changes[term] -= visit.before.weights[term];
  std::vector<std::size_t> terms = strongestTerms(changes, {}, most);
  std::erase_if(terms, [&](std::size_t term) { return changes[term] == 0; });
  return terms;
}

std::string formulaOf(const Plane& plane, std::string_view input) {
  std::string text;
  const auto add = [&](double factor, const std::string& name) {
    if (factor == 0) return;
    if (!text.empty()) text += factor < 0 ? " − " : " + ";
    if (text.empty() && factor < 0) text += "−";
    text += (std::abs(factor) == 1 && !name.empty() ? "" : shown(std::abs(factor))) + name;
  };
  for (std::size_t i = 0; i < plane.weights.size(); ++i) add(plane.weights[i], std::string(input) + subscript(i + 1));
  add(plane.bias, "");
  return text.empty() ? "0" : text;
}

}  // namespace perceptron::web
