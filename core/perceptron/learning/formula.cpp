#include "perceptron/learning/formula.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron/text/numerals.hpp"

namespace perceptron {

Formula::Formula(double number) : Formula(shown(number), number) {}

Formula::Formula(std::string_view symbol, double number, int digits)
    : digits_(digits), symbol_(symbol), value_{number} {}

Formula::Formula(std::string_view symbol, std::vector<double> entries)
    : shape_(Shape::vector), symbol_(symbol), value_(std::move(entries)) {}

Formula::Formula(std::string_view symbol, std::vector<double> weights, double bias)
    : Formula(symbol, std::move(weights)) {
  shape_ = Shape::plane;
  value_.push_back(bias);
}

Formula::Formula(Kind kind, std::string_view symbol, const Formula& a, const Formula& b,
                 double (*operation)(double, double))
    : kind_(kind), shape_(std::max(a.shape_, b.shape_)), symbol_(symbol), operands_{a, b} {
  const auto at = [](const Formula& of, std::size_t i) { return of.value_.at(of.shape_ == Shape::number ? 0 : i); };
  for (std::size_t i = 0; i < (a.shape_ == Shape::number ? b : a).value_.size(); ++i)
    value_.push_back(operation(at(a, i), at(b, i)));
}

Formula Formula::call(std::string_view name, double (*function)(double), const Formula& argument) {
  Formula result = argument.named(name);
  result.kind_ = Kind::call;
  result.operands_ = {argument};
  for (double& entry : result.value_) entry = function(entry);
  return result;
}

Formula Formula::sumOfProducts(std::string_view before, std::string_view between, std::vector<Formula> factors) {
  Formula result(between, 0.0);
  for (std::size_t i = 0; i < factors.front().value_.size(); ++i) {
    double product = 1;
    for (const Formula& factor : factors) product *= factor.value_.at(i);
    result.value_[0] += product;
  }
  result.kind_ = Kind::series;
  result.prefix_ = before;
  result.operands_ = std::move(factors);
  return result;
}

Formula operator+(const Formula& a, const Formula& b) {
  return {Formula::Kind::sum, " + ", a, b, [](double x, double y) { return x + y; }};
}

Formula operator-(const Formula& a, const Formula& b) {
  return {Formula::Kind::difference, " − ", a, b, [](double x, double y) { return x - y; }};
}

Formula operator*(const Formula& a, const Formula& b) {
  return {Formula::Kind::product, " ", a, b, [](double x, double y) { return x * y; }};
}

Formula operator/(const Formula& a, const Formula& b) {
  return {Formula::Kind::quotient, " / ", a, b, [](double x, double y) { return x / y; }};
}

Formula pow(const Formula& base, const Formula& exponent) {
  return {Formula::Kind::power, "^", base, exponent, [](double x, double y) { return std::pow(x, y); }};
}

Formula min(const Formula& a, const Formula& b) {
  return {Formula::Kind::call, "min", a, b, [](double x, double y) { return std::min(x, y); }};
}

Formula max(const Formula& a, const Formula& b) {
  return {Formula::Kind::call, "max", a, b, [](double x, double y) { return std::max(x, y); }};
}

Formula exp(const Formula& a) {
  return Formula::call("exp", [](double x) { return std::exp(x); }, a);
}

Formula operator-(const Formula& a) {
  Formula result = Formula::call("−", [](double x) { return -x; }, a);
  result.kind_ = Formula::Kind::negation;
  result.folded_ = a.single();
  return result;
}

Formula Formula::folded(int digits) const {
  Formula result = *this;
  result.folded_ = true;
  result.digits_ = digits;
  return result;
}

Formula Formula::foldedTo(double number) const {
  Formula result = folded();
  result.value_ = {number};
  return result;
}

Formula Formula::abbreviated(std::string_view symbol) const {
  Formula result = *this;
  result.abbreviation_ = symbol;
  return result;
}

Formula Formula::named(std::string_view symbol) const {
  Formula result(symbol, value_);
  result.shape_ = shape_;
  result.digits_ = digits_;
  return result;
}

bool Formula::needsBrackets(std::size_t index) const {
  const Kind inner = operands_[index].kind_;
  if (kind_ == Kind::sum || kind_ == Kind::call || kind_ == Kind::series) return false;
  if (kind_ == Kind::difference) return index == 1 && inner <= Kind::negation;
  if (kind_ == Kind::power) return inner <= Kind::power;
  if (kind_ == Kind::quotient && index == 1) return inner <= Kind::product;
  return inner <= (index == 0 && kind_ != Kind::product ? Kind::series : Kind::quotient);
}

/// What stands between two operands.
std::string_view Formula::sign(bool withNumbers) const {
  if (kind_ == Kind::call) return ", ";
  if (kind_ != Kind::product) return symbol_;
  if (operands_[0].shape_ != Shape::number && operands_[1].shape_ != Shape::number) return " ⊙ ";
  return withNumbers ? " × " : " ";
}

std::string Formula::symbols() const {
  if (kind_ == Kind::quantity) return symbol_;
  if (!abbreviation_.empty()) return abbreviation_;
  std::string text = kind_ == Kind::negation ? symbol_ : prefix_;
  for (std::size_t i = 0; i < operands_.size(); ++i) {
    if (i > 0) text += sign(false);
    text += needsBrackets(i) ? "(" + operands_[i].symbols() + ")" : operands_[i].symbols();
  }
  return kind_ == Kind::call ? symbol_ + "(" + text + ")" : text;
}

/// A negative number is in brackets, unless it is `leading`.
std::string Formula::valueText(bool leading) const {
  if (shape_ == Shape::vector) return tuple(value_);
  if (shape_ == Shape::plane) return "(" + tuple(value().first(value_.size() - 1)) + ", " + shown(value_.back()) + ")";
  const std::string text = shown(value_[0], digits_);
  return value_[0] < 0 && !leading ? "(" + text + ")" : text;
}

std::string Formula::filledSeries(bool leading) const {
  std::string text;
  for (std::size_t i = 0; i < operands_.front().value_.size(); ++i) {
    for (const Formula& factor : operands_) {
      if (!text.empty()) text += &factor == operands_.data() ? " + " : "×";
      text += Formula(factor.value_[i]).valueText(leading && text.empty());
    }
  }
  return text;
}

std::string Formula::filled(bool leading) const {
  if (single()) return valueText(leading);
  if (kind_ == Kind::series) return filledSeries(leading);
  std::string text = kind_ == Kind::negation ? symbol_ : "";
  for (std::size_t i = 0; i < operands_.size(); ++i) {
    Formula part = operands_[i];
    if (i > 0) {
      // A folded factor, such as η y, gives its sign to a sum: "w − 1 × x".
      Formula& factor = part.kind_ == Kind::product && !part.folded_ ? part.operands_[0] : part;
      const bool minus =
          kind_ == Kind::sum && factor.folded_ && factor.shape_ == Shape::number && std::signbit(factor.value_[0]);
      if (minus) factor.value_[0] = -factor.value_[0];
      text += minus ? " − " : sign(true);
    }
    const bool first = kind_ == Kind::call || (leading && text.empty() && kind_ != Kind::power);
    text += needsBrackets(i) && !part.single() ? "(" + part.filled(true) + ")" : part.filled(first);
  }
  return kind_ == Kind::call ? symbol_ + "(" + text + ")" : text;
}

}  // namespace perceptron
