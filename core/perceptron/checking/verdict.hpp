#pragma once

#include <array>

#include "perceptron/checking/judge.hpp"

namespace perceptron::checking {

/// The earliest that fits is taken. docs/module.md describes each.
enum class Verdict : std::uint8_t { frozen, right, labels, unfinished, sign, bias, needless, unexplained };

/// What the last weights make of the rows.
struct Standing {
  /// With the numbers as they are, and a score of 0 as a mistake unless `tie` says otherwise.
  std::size_t wrong = 0;
  /// The class of the rows that score 0, if they have only one.
  Tie tie = Tie::mistake;
  /// Whether each class is all right, as far as rounding lets one tell.
  bool positiveRight = true;
  bool allRight = true;
};

[[nodiscard]] Standing standingOf(const Judge& judge, Convention convention);

/// One account of a history.
struct Fit {
  Verdict verdict = Verdict::unexplained;
  Convention convention = {};
  /// The changes that the perceptron's rule explains.
  Walk lawful = {};
  /// For a fault, the law that all changes keep to instead.
  std::optional<Law> instead = std::nullopt;

  [[nodiscard]] bool faulty() const { return verdict >= Verdict::sign; }
  /// The index of the first entry that the rule does not explain, in a faulty one.
  [[nodiscard]] std::size_t at(const Judge& judge) const { return judge.changes()[lawful.changes]; }
  /// Nothing if no change shows it.
  [[nodiscard]] std::optional<double> rate() const;
};

/// The best account by these laws: `right`, `labels`, `unfinished` or `unexplained`. To be of use, it must explain the
/// change to the entry `fault`, if there is one.
[[nodiscard]] Fit lawfulFit(const Judge& judge, std::span<const Law> laws, int x0 = 1, std::size_t fault = 0);
/// The account of a history that keeps to a faulty law throughout, if it does.
[[nodiscard]] std::optional<Fit> faultyFit(const Judge& judge, Verdict verdict, Law law, std::size_t fault);
/// The verdict. It also settles whether the judge allows for rounding.
[[nodiscard]] Fit bestFit(Judge& judge);
/// Whether all changes were for wrong rows of the +1 class.
[[nodiscard]] bool updatesOneClass(const Judge& judge, Convention convention);

inline constexpr std::array<Law, 1> perceptronRule{};

}  // namespace perceptron::checking
