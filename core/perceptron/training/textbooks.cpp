#include "perceptron/training/textbooks.hpp"

#include <array>

#include "perceptron/text/error.hpp"
#include "perceptron/text/numerals.hpp"
#include "perceptron/training/setting_table.hpp"

namespace perceptron {

namespace {

constexpr Notation augmented{.dot = "ᵀ", .output = "h(x)", .bias = Notation::Bias::weight, .omitsRate = true};

// clang-format off
constexpr std::array books{
    Textbook{"li-hang", Phrase("Li Hang"), {}, R"({"order": "restart"})"},
    Textbook{"learning-from-data", Phrase("Learning From Data"), augmented, R"({"order": "random-mistake"})"},
    Textbook{"ntu", Phrase("NTU (Lin)"), augmented, R"({"order": "random", "tie": "negative", "streak": 5})"},
    Textbook{"daume", Phrase("Daumé"), {.score = "a", .output = "ŷ", .omitsRate = true},
             R"({"order": "cyclic", "predictTie": "positive"})"},
    Textbook{"raschka", Phrase("Raschka"),
             {.score = "z", .activation = "step", .output = "ŷ", .zeroOne = true, .namesChange = true},
             R"({"order": "cyclic", "tie": "positive", "initial": "random"})"},
    Textbook{"hagan", Phrase("Hagan"),
             {.w = "W", .x = "p", .y = "t", .dot = "", .score = "n", .activation = "hardlim", .output = "a",
              .error = "e", .transpose = "ᵀ", .zeroOne = true, .omitsRate = true},
             R"({"order": "cyclic", "tie": "positive"})"},
    Textbook{"zhou", Phrase("Zhou Zhihua"),
             {.activation = "step", .output = "ŷ", .bias = Notation::Bias::threshold, .zeroOne = true},
             R"({"order": "cyclic", "tie": "positive"})"},
};
// clang-format on

}  // namespace

std::string_view Notation::biasSymbol() const { return std::array{"b", "w₀", "θ"}.at(static_cast<std::size_t>(bias)); }

double Notation::biasWritten(double b) const {
  if (bias == Bias::weight) return b / x0;
  return bias == Bias::threshold ? 0 - b : b;
}

double Notation::biasMeant(double written) const { return bias == Bias::weight ? written * x0 : biasWritten(written); }

std::string Notation::labelText(int sign) const { return zeroOne ? std::to_string(label(sign)) : signedLabel(sign); }

std::string Notation::scoreText() const {
  return std::string(w).append(dot).append(x) + std::array{" + b", "", " − θ"}.at(static_cast<std::size_t>(bias));
}

std::span<const Textbook> textbooks() { return books; }

const Textbook& textbook(std::string_view name) {
  std::vector<std::string> names;
  for (const Textbook& book : books) {
    if (book.name == name) return book;
    names.emplace_back(book.name);
  }
  throw Error("setting", msg("There is no textbook \"{0}\". Choose from {1}.", shortened(name), listed(names)));
}

void copyConventions(const Settings& from, Settings& to) {
  to.order = from.order;
  to.tie = from.tie;
  to.predictTie = from.predictTie;
  to.streak = from.streak;
  if (to.initial.empty()) to.start = from.start;
}

Settings withTextbook(Settings settings, std::string_view name) {
  copyConventions({}, settings);
  if (name.empty()) return settings;
  const Json conventions = parseJson(textbook(name).settings);
  for (const auto& entry : conventions.items()) assign(settings, entry.key(), entry.value());
  return settings;
}

Notation notationFor(std::string_view name, const Run& run) {
  const Problem& problem = run.problem();
  const bool weighsTerms = !run.form(Weights::current).ownInputs;
  Notation notation = name.empty() ? Notation{} : textbook(name).notation;
  // Other rules need labels of ±1, and have symbols of their own that a book's would clash with.
  // The difference of a label and an output of 0 or 1 stands for y only on one row that is wrong.
  const bool lacksSigns = notation.zeroOne && (problem.margin() > 0 || !problem.visitsRows());
  if (problem.rule().change != "η y x" || !weighsTerms || problem.joint() || lacksSigns)
    notation = {.dot = notation.dot.empty() ? "·" : notation.dot, .bias = notation.bias};
  if (!problem.settings().hidden.empty()) notation.x = "h";
  notation.x0 = problem.x0();
  const bool constantInput = notation.x0 > 0 && weighsTerms && problem.rule().lists(x0Setting);
  if (notation.bias == Notation::Bias::weight && !constantInput) notation.bias = Notation::Bias::separate;
  return notation;
}

}  // namespace perceptron
