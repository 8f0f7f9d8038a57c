#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/inputs/inputs.hpp"
#include "perceptron/learning/formula.hpp"
#include "perceptron/learning/visit.hpp"

namespace perceptron {

/// One step as on paper, which its rule fills in. Under `scale` the numbers are the standardised ones.
class StepCard {
 public:
  struct Line {
    /// "y (w·x + b)", "η = …" or "w ← …"
    enum class Kind : std::uint8_t { value, definition, update };

    Kind kind;
    Formula formula;
    /// What training really got, under its symbol.
    Formula result;
    /// After the result: " ≤ 1".
    std::string remark = {};
  };

  /// A longer sum is shown by its total.
  static constexpr std::size_t mostTermsWritten = 4;

  StepCard(const Inputs& inputs, std::size_t index, Visit made);

  /// A quantity that the learner's `measure` noted.
  [[nodiscard]] Formula measured(std::string_view symbol, int digits = 6) const;

  /// Adds the line "symbol = formula", and gives the symbol for later lines.
  Formula define(const Formula& result, const Formula& formula);
  /// The same for a quantity that has no other value than the formula's.
  Formula defineAs(std::string_view symbol, const Formula& formula) { return define(formula.named(symbol), formula); }
  /// The step's rate. With a decay, it adds the line that works out this epoch's.
  Formula rate(double decay);
  /// Adds the line that compares y × score with a margin, and tells a row that is too close from a mistake.
  void compareWith(double margin);
  /// Adds the line "w ← formula".
  void updateWeights(const Formula& formula);
  /// Adds the line "b ← formula", if the bias is learnt.
  void updateBias(const Formula& formula);
  /// Adds the line b ← b + step x₀², with x₀ left out where it is 1.
  void moveBias(const Formula& step);
  /// Adds both lines of a step along the row: w ← `kept` + step x, and that of `moveBias`.
  void addStep(const Formula& kept, const Formula& step);
  /// The same for a step of size × y.
  void addRow(const Formula& kept, const Formula& size);
  /// Adds the line of an answer that is the mean over all steps.
  void addMean(const Plane& mean);
  /// Makes the score `sum` + b, with its terms written out or not.
  void scoreBy(const Formula& sum, bool written);

  std::size_t model;
  Visit visit;
  /// The row, and the weights before the step.
  Formula x;
  Formula y;
  Formula w;
  Formula b;
  Line scoreLine;
  /// w·x + b, for use in other lines.
  Formula score;

  Text verdict;
  std::vector<Line> lines;
  std::optional<Phrase> note;
  /// Whether the update is a sum of the weights and the row, and so can be pictured as one.
  bool addsRow = false;

 private:
  const Inputs* inputs_;
};

/// A plane as the learner sees it, with a bias of 0 where that is 0 on paper.
[[nodiscard]] Plane onPaper(const Plane& plane, const Inputs& inputs);

/// A difference that is 0 on paper leaves a trace in doubles, far below the `size` of what went into it.
[[nodiscard]] double withoutTrace(double value, double size);

}  // namespace perceptron
