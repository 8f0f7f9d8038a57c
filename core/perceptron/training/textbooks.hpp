#pragma once

#include <span>
#include <string>
#include <string_view>

#include "perceptron/training/run.hpp"

namespace perceptron {

/// How a book writes the perceptron. It changes no result.
struct Notation {
  /// b; the weight w₀ of a constant input, so that b = w₀ x₀; or a threshold θ = −b.
  enum class Bias : std::uint8_t { separate, weight, threshold };

  std::string_view w = "w";
  std::string_view x = "x";
  std::string_view y = "y";
  /// What stands between w and x in their product.
  std::string_view dot = "·";
  /// The score's own symbol, if it has one.
  std::string_view score = {};
  std::string_view activation = "sign";
  std::string_view output = "f(x)";
  /// The symbol for the label less the output, if it has one.
  std::string_view error = {};
  /// What follows x where it is added to the weights.
  std::string_view transpose = {};
  Bias bias = Bias::separate;
  /// The labels are 0 and 1, and not −1 and +1.
  bool zeroOne = false;
  /// A rate of 1 is left out of the update.
  bool omitsRate = false;
  /// The update is worked out as Δw, and then added.
  bool namesChange = false;
  double x0 = 1;

  [[nodiscard]] std::string_view biasSymbol() const;
  /// What the book writes for a bias b, and back.
  [[nodiscard]] double biasWritten(double b) const;
  [[nodiscard]] double biasMeant(double written) const;
  /// The book's number for a label of −1 or +1.
  [[nodiscard]] int label(int sign) const { return zeroOne && sign < 0 ? 0 : sign; }
  [[nodiscard]] std::string labelText(int sign) const;
  /// "w·x + b"
  [[nodiscard]] std::string scoreText() const;
};

struct Textbook {
  /// Its value of `textbook` in an address.
  std::string_view name;
  Phrase title;
  Notation notation;
  /// As JSON. The other conventions take their defaults.
  std::string_view settings;
};

[[nodiscard]] std::span<const Textbook> textbooks();
/// Refuses an unknown name.
[[nodiscard]] const Textbook& textbook(std::string_view name);

/// Copies the settings on which books differ: the order, the ties, the streak and a start that is named.
void copyConventions(const Settings& from, Settings& to);
/// The settings with a book's conventions, or for an empty name with the default ones.
[[nodiscard]] Settings withTextbook(Settings settings, std::string_view name);

/// A book's notation, or for an empty name the usual one. A rule that the books do not have takes only their
/// form of the score, and w₀ only if it has a constant input.
[[nodiscard]] Notation notationFor(std::string_view name, const Run& run);

}  // namespace perceptron
