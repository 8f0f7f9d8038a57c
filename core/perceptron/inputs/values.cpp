// From a dataset's cells to what a learner sees: gaps filled, and terms standardised.
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "perceptron/inputs/each_cell.hpp"
#include "perceptron/inputs/inputs.hpp"
#include "perceptron/inputs/read_ahead.hpp"
#include "perceptron/inputs/sparse_sums.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/vectors/elementwise.hpp"

namespace perceptron {

namespace {

/// Multiplying by a power of two rounds nothing, and this one keeps a sum of a million doubles finite.
constexpr double sumScale = 0x1p-20;

/// The mean of one feature's known cells.
class Mean {
 public:
  /// `onPaper` also sums the cells as decimals, so that the mean of 0.1, 0.2 and 0.3 is the same double as 0.2.
  void add(double cell, bool onPaper) {
    sum_ += cell * sumScale;
    count_ += 1;
    lowest_ = std::min(lowest_, cell);
    highest_ = std::max(highest_, cell);
    if (!onPaper) unit_ = wholeBelow;
    while (unit_ < wholeBelow && std::nearbyint(cell * unit_) / unit_ != cell) {
      unit_ *= 10;
      wholeSum_ *= 10;
    }
    if (unit_ < wholeBelow) wholeSum_ += std::nearbyint(cell * unit_);
  }

  void addZeros(std::size_t count) {
    if (count == 0) return;
    count_ += static_cast<double>(count);
    lowest_ = std::min(lowest_, 0.0);
    highest_ = std::max(highest_, 0.0);
  }

  [[nodiscard]] double value() const {
    if (count_ == 0) return 0;
    if (count_ * unit_ * std::max({1.0, highest_, -lowest_}) < wholeBelow) return wholeSum_ / (count_ * unit_);
    // Rounding must not take it off a constant.
    return std::clamp(sum_ / count_ / sumScale, lowest_, highest_);
  }

 private:
  static constexpr double wholeBelow = 0x1p53;

  double sum_ = 0;
  double count_ = 0;
  double lowest_ = std::numeric_limits<double>::infinity();
  double highest_ = -std::numeric_limits<double>::infinity();
  double unit_ = 1;
  double wholeSum_ = 0;
};

}  // namespace

void Inputs::countGaps() {
  const std::size_t count = features().size();
  if (!source(Part::training).values.hasGaps() && !source(Part::test).values.hasGaps()) {
    meanDivisors_.assign(count, 1);
    return;
  }
  SparseRow cells;
  std::array gaps{std::vector<std::uint32_t>(count), std::vector<std::uint32_t>(count)};
  for (const Part part : {Part::training, Part::test}) {
    auto& found = gaps[static_cast<std::size_t>(part)];
    for (std::size_t position = 0; position < rows(part).size(); ++position)
      forEachCell(*this, part, position, cells,
                  [&](std::size_t i, double cell) { found[i] += std::isnan(cell) ? 1 : 0; });
  }
  for (std::size_t i = 0; i < count; ++i) {
    gapCount_ += gaps[0][i] + gaps[1][i];
    const auto known = static_cast<std::uint32_t>(rows(Part::training).size() - gaps[0][i]);
    meanDivisors_.push_back(gaps[0][i] + gaps[1][i] > 0 ? std::max(known, 1U) : 1);
  }
}

void Inputs::standardise() {
  const std::size_t count = terms().size();
  const std::size_t rowCount = rows(Part::training).size();
  std::vector<double> row(count);
  std::vector<double> sums(count);
  std::vector<double> lowest(count, std::numeric_limits<double>::infinity());
  std::vector<double> highest(count, -std::numeric_limits<double>::infinity());
  const bool skipsZeros = source(Part::training).values.sparse() && !makesTerms();
  if (skipsZeros) addSparseValues(*this, sumScale, sums, lowest, highest);
  for (std::size_t position = 0; !skipsZeros && position < rowCount; ++position) {
    readAhead(*this, Part::training, position);
    copyTerms(Part::training, position, row);
    elementwise::addMultiple(row, sumScale, sums.data());
    elementwise::widen(row, lowest.data(), highest.data());
  }

  // Measured in a power of two near its range, no term's squares overflow or vanish.
  std::vector<double> shrink(count, 1);
  std::vector<bool> constant(count);
  for (std::size_t i = 0; i < count; ++i) {
    const double range = highest[i] - lowest[i];
    if (!std::isfinite(range))
      throw Error(
          "overflow",
          msg(R"(The values are too large to train on: with sizes up to {0}, the scores would overflow. Rescale the data, or standardise it with the setting "{1}".)",
              std::max(highest[i], -lowest[i]), "scale"));
    // A spread that rounding alone can make, as between 0.1 × 3 and 0.3 × 1, must not be blown up to a feature.
    const double roundings = makesTerms() && products_[i].size() > 1 ? 8 : 4;
    constant[i] = range <= roundings * std::numeric_limits<double>::epsilon() * std::abs(highest[i]);
    centres_.push_back(constant[i] ? lowest[i] : sums[i] / static_cast<double>(rowCount) / sumScale);
    if (std::isnormal(range)) shrink[i] = std::ldexp(1.0, -std::ilogb(range));
  }
  std::ranges::fill(sums, 0);
  if (skipsZeros) addSparseSquares(*this, centres_, shrink, sums);
  for (std::size_t position = 0; !skipsZeros && position < rowCount; ++position) {
    readAhead(*this, Part::training, position);
    copyTerms(Part::training, position, row);
    elementwise::addSquares(row, centres_.data(), shrink.data(), sums.data());
  }
  for (std::size_t i = 0; i < count; ++i) {
    const double deviation = std::sqrt(sums[i] / static_cast<double>(rowCount)) / shrink[i];
    deviations_.push_back(deviation > 0 && !constant[i] ? deviation : 1);
  }
}

std::span<const double> Inputs::means() const {
  std::call_once(meansFound_, [this] {
    const std::size_t rowCount = rows(Part::training).size();
    SparseRow cells;
    std::vector<Mean> means(features().size());
    std::vector<std::size_t> skipped(means.size(), rowCount);
    for (std::size_t position = 0; position < rowCount; ++position) {
      forEachCell(*this, Part::training, position, cells, [&](std::size_t i, double cell) {
        --skipped[i];
        if (!std::isnan(cell)) means[i].add(cell, meanDivisors_[i] > 1);
      });
    }
    for (std::size_t i = 0; i < means.size(); ++i) {
      means[i].addZeros(skipped[i]);
      means_.push_back(means[i].value());
    }
  });
  return means_;
}

void Inputs::copyCells(Part part, std::size_t position, std::span<double> point) const {
  const Side& from = side(part);
  const Matrix& values = from.data->values;
  if (from.wholeRows) values.copyRow(from.rows[position], point);
  if (values.sparse() && !from.wholeRows) {
    SparseRow cells;
    copyCells(part, position, cells);
    std::ranges::fill(point.first(from.columns.size()), 0.0);
    for (std::size_t i = 0; i < cells.size(); ++i) point[cells.columns[i]] = cells.values[i];
    return;
  }
  for (std::size_t i = 0; i < from.columns.size(); ++i) {
    point[i] = from.columns[i] == absent ? 0 : values.at(from.rows[position], from.columns[i]);
  }
}

double Inputs::value(Part part, std::size_t position, std::size_t feature) const {
  const Side& from = side(part);
  const std::size_t column = from.wholeRows ? feature : from.columns[feature];
  const double cell = column == absent ? 0 : from.data->values.at(from.rows[position], column);
  return std::isnan(cell) ? means()[feature] : cell;
}

void Inputs::copyPoint(Part part, std::size_t position, std::span<double> point) const {
  copyCells(part, position, point);
  for (std::size_t i = 0; gapCount_ > 0 && i < features().size(); ++i) {
    if (std::isnan(point[i])) point[i] = means()[i];
  }
}

void Inputs::scale(std::span<double> terms) const {
  elementwise::standardise(centres_, deviations_.data(), terms.data());
  if (settings_.inputScale == 1) return;
  for (double& term : terms.first(this->terms().size())) term *= settings_.inputScale;
}

void Inputs::copyInput(Part part, std::size_t position, std::span<double> terms) const {
  copyTerms(part, position, terms);
  scale(terms);
}

std::vector<double> Inputs::point(Part part, std::size_t position) const {
  std::vector<double> values(features().size());
  copyPoint(part, position, values);
  return values;
}

std::vector<double> Inputs::inputOf(std::span<const double> point) const {
  std::vector<double> values = termsOf(point);
  scale(values);
  return values;
}

std::size_t Inputs::gapCount() const { return gapCount_; }
std::span<const double> Inputs::centres() const { return centres_; }
std::span<const double> Inputs::deviations() const { return deviations_; }

}  // namespace perceptron
