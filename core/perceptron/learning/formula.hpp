#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace perceptron {

/// Arithmetic on named numbers and vectors. It knows its value, and can be written in symbols or with the numbers
/// filled in. An operation on a vector applies to each entry.
class Formula {
 public:
  /// A plain number, which is its own symbol.
  Formula(double number);
  Formula(std::string_view symbol, double number, int digits = 6);
  Formula(std::string_view symbol, std::vector<double> entries);
  /// Weights and a bias, as one vector.
  Formula(std::string_view symbol, std::vector<double> weights, double bias);

  /// "w ← w + η y x" has the symbols "w + η y x", and is filled in as "(3, 3) − 1 × (1, 1)".
  [[nodiscard]] std::string symbols() const;
  [[nodiscard]] std::string filled() const { return filled(true); }
  /// One entry for a number.
  [[nodiscard]] std::span<const double> value() const { return value_; }
  /// Whether it is filled in as one number or vector.
  [[nodiscard]] bool single() const { return kind_ == Kind::quantity || folded_; }

  /// The same, but filled in by its value alone.
  [[nodiscard]] Formula folded(int digits = 6) const;
  /// The same, with a value that is known more exactly.
  [[nodiscard]] Formula foldedTo(double number) const;
  /// The same, but with one symbol for the whole.
  [[nodiscard]] Formula abbreviated(std::string_view symbol) const;
  /// Its value under a symbol of its own.
  [[nodiscard]] Formula named(std::string_view symbol) const;

  /// In another notation: each largest part for which `change` gives a formula is replaced, and a + (−b) becomes a − b.
  /// Nothing is worked out again.
  [[nodiscard]] Formula rewritten(const std::function<std::optional<Formula>(const Formula&)>& change) const;
  /// Its negative, term by term: −a + b becomes a − b.
  [[nodiscard]] Formula negated() const;
  /// A formula of vectors, for only some of their entries.
  [[nodiscard]] Formula only(std::span<const std::size_t> entries) const;

  /// A function of each entry, such as `Formula::call("sign", sign, x)`.
  static Formula call(std::string_view name, double (*function)(double), const Formula& argument);
  /// The sum of the products of these vectors' entries: "w·x".
  static Formula sumOfProducts(std::string_view before, std::string_view between, std::vector<Formula> factors);

  friend Formula operator+(const Formula& a, const Formula& b);
  friend Formula operator-(const Formula& a, const Formula& b);
  friend Formula operator*(const Formula& a, const Formula& b);
  friend Formula operator/(const Formula& a, const Formula& b);
  friend Formula operator-(const Formula& a);
  friend Formula pow(const Formula& base, const Formula& exponent);
  friend Formula min(const Formula& a, const Formula& b);
  friend Formula max(const Formula& a, const Formula& b);
  friend Formula exp(const Formula& a);

 private:
  /// From the loosest to the tightest.
  enum class Kind : std::uint8_t { sum, difference, series, negation, quotient, product, power, call, quantity };
  enum class Shape : std::uint8_t { number, vector, plane };

  Formula(Kind kind, std::string_view symbol, const Formula& a, const Formula& b, double (*operation)(double, double));

  [[nodiscard]] std::string filled(bool leading) const;
  [[nodiscard]] std::string filledSeries(bool leading) const;
  [[nodiscard]] std::string valueText(bool leading) const;
  [[nodiscard]] bool needsBrackets(std::size_t index) const;
  [[nodiscard]] std::string_view sign(bool withNumbers) const;

  Kind kind_ = Kind::quantity;
  Shape shape_ = Shape::number;
  bool folded_ = false;
  int digits_ = 6;
  /// A quantity's or a function's name, or what stands between the factors of a series.
  std::string symbol_;
  /// What stands before a series.
  std::string prefix_;
  std::string abbreviation_;
  std::vector<double> value_;
  std::vector<Formula> operands_;
};

}  // namespace perceptron
