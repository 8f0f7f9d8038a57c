// From a point to its terms: through the hidden neurons if there are any, and then their products.
#include <algorithm>
#include <cmath>
#include <limits>

#include "perceptron/data/big_integer.hpp"
#include "perceptron/data/limits.hpp"
#include "perceptron/inputs/inputs.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron {

namespace {

/// Of w·x + b, where each number is the decimal that it was written as.
int signOnPaper(const Plane& neuron, const SparseRow& point) {
  int decimals = decimalsOf(neuron.bias);
  for (std::size_t i = 0; i < point.size(); ++i)
    decimals = decimalsOf(neuron.weights[point.columns[i]], decimalsOf(point.values[i], decimals));
  BigInteger sum = BigInteger::fromDecimal(neuron.bias, 2 * decimals);
  for (std::size_t i = 0; i < point.size(); ++i) {
    sum = sum + (BigInteger::fromDecimal(neuron.weights[point.columns[i]], decimals) *
                 BigInteger::fromDecimal(point.values[i], decimals));
  }
  return sum.sign();
}

/// In the order of scikit-learn's `PolynomialFeatures`.
std::vector<Product> productsUpTo(std::size_t degree, std::uint32_t factors) {
  std::vector<Product> products;
  products.reserve(termCount(factors, degree));
  for (std::uint32_t factor = 0; factor < factors; ++factor) products.push_back({factor});
  for (std::size_t i = 0; products[i].size() < degree; ++i) {
    for (std::uint32_t factor = products[i].back(); factor < factors; ++factor) {
      products.push_back(products[i]);
      products.back().push_back(factor);
    }
  }
  return products;
}

}  // namespace

std::string productName(const Product& product, const std::function<std::string(std::size_t)>& nameOfFactor) {
  std::string whole;
  for (auto factor = product.begin(); factor != product.end();) {
    const std::string name = nameOfFactor(*factor);
    const auto power = std::ranges::count(product, *factor);
    whole += whole.empty() ? "" : "·";
    whole += power > 1 && name.contains(' ') ? "(" + name + ")" : name;
    if (power > 1) whole += power == 2 ? "²" : "³";
    factor += power;
  }
  return whole;
}

std::uint64_t termCount(std::uint64_t factors, std::uint32_t degree) {
  std::uint64_t withConstant = 1;
  for (std::uint32_t i = 1; i <= degree; ++i) withConstant = withConstant * (factors + i) / i;
  return withConstant - 1;
}

void Inputs::nameTerms() {
  if (!makesTerms()) return;
  const std::vector<Plane>& hidden = settings_.hidden;
  const std::size_t factors = hidden.empty() ? features().size() : hidden.size();
  const std::uint64_t count = termCount(factors, settings_.polynomial);
  const std::uint64_t rowCount = rows(Part::training).size() + rows(Part::test).size();
  const std::uint64_t most = std::min<std::uint64_t>(limits::features, limits::termValues / rowCount);
  if (count > most)
    throw Error(
        "limit",
        msg(R"(The setting "{3}" would make {0} terms of {1} features, and the limit for these rows is {2}. Lower it, or choose fewer features.)",
            grouped(count), grouped(factors), grouped(most), "polynomial"));
  products_ = productsUpTo(settings_.polynomial, factors);
  const auto nameOf = [&](std::size_t i) { return hidden.empty() ? features()[i] : "h" + std::to_string(i + 1); };
  for (const Product& product : products_) terms_.push_back(productName(product, nameOf));
}

void Inputs::fireHidden() {
  for (const Plane& neuron : settings_.hidden) {
    if (neuron.weights.size() != features().size())
      throw Error(
          "setting",
          msg(R"(A neuron of the setting "{2}" has {0} {0:weight|weights}, but the data has {1} {1:feature|features}. Give one weight for each feature, and a bias.)",
              neuron.weights.size(), features().size(), "hidden"));
  }
  if (settings_.hidden.empty()) return;
  SparseRow point;
  for (const Part part : {Part::training, Part::test}) {
    for (std::size_t position = 0; position < rows(part).size(); ++position) {
      copyPoint(part, position, point);
      sides_[static_cast<std::size_t>(part)].firing.push_back(firingAt(point));
    }
  }
}

double Inputs::hiddenScore(const Plane& neuron, const SparseRow& point) const {
  double score = neuron.bias;
  double size = std::abs(score);
  for (std::size_t i = 0; i < point.size(); ++i) {
    const double part = neuron.weights[point.columns[i]] * point.values[i];
    score += part;
    size += std::abs(part);
  }
  using Doubles = std::numeric_limits<double>;
  if (std::abs(score) > (static_cast<double>(point.size() + 4) * Doubles::epsilon() * size) + Doubles::min())
    return score;

  const auto isWhole = [](double value) { return value == std::trunc(value); };
  bool whole = size < 0x1p53 && isWhole(neuron.bias);
  for (std::size_t i = 0; i < point.size(); ++i) {
    const double value = point.values[i];
    const double weight = neuron.weights[point.columns[i]];
    whole = whole && isWhole(value) && isWhole(weight);
    // A gap's mean may be no decimal at all, such as a third, so there a score this close to 0 is 0.
    if (weight != 0 && !isWhole(value) && decimalsOf(value) > 12 && value == means()[point.columns[i]]) return 0;
  }
  if (whole) return score;
  return signOnPaper(neuron, point) * std::fmin(std::fmax(std::abs(score), Doubles::min()), Doubles::max());
}

std::vector<double> Inputs::hiddenScores(std::span<const double> point) const {
  SparseRow cells;
  cells.assign(point);
  std::vector<double> scores;
  scores.reserve(settings_.hidden.size());
  for (const Plane& neuron : settings_.hidden) scores.push_back(hiddenScore(neuron, cells));
  return scores;
}

std::uint8_t Inputs::firingAt(const SparseRow& point) const {
  static_assert(limits::hiddenNeurons <= 8);
  unsigned firing = 0;
  for (std::size_t i = 0; i < settings_.hidden.size(); ++i)
    firing |= hiddenScore(settings_.hidden[i], point) >= 0 ? 1U << i : 0;
  return firing;
}

void Inputs::formTerms(std::uint8_t firing, std::span<double> terms) const {
  for (std::size_t i = 0; i < settings_.hidden.size(); ++i) terms[i] = (firing >> i) & 1U;
  for (std::size_t i = 0; i < products_.size(); ++i) {
    const Product& of = products_[i];
    if (of.size() == 2) terms[i] = terms[of[0]] * terms[of[1]];
    if (of.size() < 3) continue;
    // A square is formed first. Scripts group them alike, so that they round alike.
    terms[i] =
        of[0] == of[1] ? terms[of[0]] * terms[of[1]] * terms[of[2]] : terms[of[0]] * (terms[of[1]] * terms[of[2]]);
  }
}

void Inputs::copyTerms(Part part, std::size_t position, std::span<double> terms) const {
  const bool hidden = !settings_.hidden.empty();
  if (!hidden) copyPoint(part, position, terms);
  if (makesTerms()) formTerms(hidden ? side(part).firing[position] : 0, terms);
}

std::vector<double> Inputs::termsAt(Part part, std::size_t position) const {
  std::vector<double> values(terms().size());
  copyTerms(part, position, values);
  return values;
}

std::vector<double> Inputs::termsOf(std::span<const double> point) const {
  SparseRow cells;
  if (!settings_.hidden.empty()) cells.assign(point);
  std::vector<double> values(point.begin(), point.end());
  values.resize(terms().size());
  formTerms(firingAt(cells), values);
  return values;
}

}  // namespace perceptron
