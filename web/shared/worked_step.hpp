#pragma once

#include <optional>
#include <string>
#include <vector>

#include "perceptron/training/run.hpp"
#include "perceptron/training/textbooks.hpp"

namespace perceptron::web {

/// A rule's `StepCard` as text in a book's notation, with the numbers filled in.
/// Under `scale` they are the standardised ones.
struct WorkedStep {
  struct Line {
    /// "w ← w + η y x"
    std::string rule;
    /// "(0, 0) + 1 × (3, 3)". May be empty.
    std::string filled;
    /// "(3, 3)"
    std::string result;
  };

  /// "x = (3, 3)"
  std::string x = {};
  /// Of a row with many terms, the few that the vectors show: those that matter most. Else empty.
  std::vector<std::size_t> terms = {};
  Line score = {};
  /// The output, in a book that works it out.
  std::vector<Line> outputs = {};
  Text verdict = {};
  std::vector<Line> updates = {};
  std::optional<Phrase> note = std::nullopt;
  /// Whether the update can be pictured as the weights plus or minus the row.
  bool addsRow = false;
};

/// `run` is at the step that `visit` led to.
[[nodiscard]] WorkedStep workOut(const Run& run, std::size_t model, const Visit& visit, const Notation& notation = {});

/// "f(x) = sign(w·x + b)"
[[nodiscard]] std::string ruleText(const Notation& notation, const Form& form);

/// What a neuron said at a visit, as −1 or +1: the wrong label for any mistake, even on a score of 0.
[[nodiscard]] int outputAt(const Visit& visit);

/// The weights in a book's notation, with w₀ first where that is one of them.
[[nodiscard]] std::string weightsText(const Plane& plane, const Notation& notation);

/// The few terms whose weights a step changed most.
[[nodiscard]] std::vector<std::size_t> mostChanged(const Visit& visit, std::size_t most);

/// "3x₁ + 3x₂ + 1"
[[nodiscard]] std::string formulaOf(const Plane& plane, std::string_view input = "x");

}  // namespace perceptron::web
