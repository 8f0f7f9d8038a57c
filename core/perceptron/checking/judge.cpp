#include "perceptron/checking/judge.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <string>
#include <utility>

#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::checking {

namespace {

constexpr std::size_t changesToMeasure = 100;

/// An entry as a convention reads it, without a copy.
struct Entry {
  Entry(std::span<const double> numbers, Convention convention)
      : weights(numbers.data() + (convention.bias == BiasPlace::first ? 1 : 0)), sign(convention.sign) {
    if (convention.bias != BiasPlace::none)
      bias = sign * convention.x0 * (convention.bias == BiasPlace::first ? numbers.front() : numbers.back());
  }

  [[nodiscard]] double score(const SparseRow& row) const {
    double sum = 0;
    for (std::size_t i = 0; i < row.size(); ++i) sum += weights[row.columns[i]] * row.values[i];
    return (sign * sum) + bias;
  }

  const double* weights;
  double sign;
  double bias = 0;
};

void requireUsable(const History& history, std::size_t terms) {
  if (history.empty()) throw Error("history", msg("There are no weights here. Give at least one list of them."));
  for (std::size_t i = 0; i < history.size(); ++i) {
    const std::size_t size = history[i].size();
    if (size != terms && size != terms + 1)
      throw Error(
          "history",
          msg("Entry {0} has {1} {1:number|numbers}, but this data needs {2}, or {3} with the bias. Use the data and the features that your program trained on.",
              i + 1, size, terms, terms + 1));
    if (size != history[0].size())
      throw Error("history",
                  msg("Entry {0} has {1} {1:number|numbers}, but the first has {2}. Log each in the same way.", i + 1,
                      size, history[0].size()));
    if (!std::ranges::all_of(history[i], [](double number) { return std::isfinite(number); }))
      throw Error(
          "history",
          msg("Entry {0} has a value that is not a finite number. Look for a missing value in your data, or a division by 0.",
              i + 1));
  }
}

std::vector<Rates> merged(std::vector<Rates> ranges) {
  std::ranges::sort(ranges);
  std::vector<Rates> apart;
  for (const Rates& range : ranges) {
    if (apart.empty() || range.low > apart.back().high) apart.push_back(range);
    apart.back().high = std::max(apart.back().high, range.high);
  }
  return apart;
}

}  // namespace

bool Rates::narrow(double step, double change, double error) {
  if (step == 0) return std::abs(change) <= error;
  const double along = step > 0 ? change : -change;
  const double size = std::abs(step);
  // Most rows miss by far, and most terms narrow nothing. Neither needs a division.
  if (along + (1.001 * error) < low * size || along - (1.001 * error) > high * size) return false;
  if (along - error > low * size) low = std::max(low, (along - error) / size);
  if (along + error < high * size) high = std::min(high, (along + error) / size);
  return low <= high;
}

bool Rates::narrow(const Plane& step, const Plane& from, const Plane& to, double error) {
  for (std::size_t i = 0; i < step.weights.size(); ++i) {
    if (!narrow(step.weights[i], to.weights[i] - from.weights[i], error)) return false;
  }
  return narrow(step.bias, to.bias - from.bias, error);
}

double Rates::simplest() const {
  if (low <= 1 && high >= 1) return 1;
  const double middle = low + ((high - low) / 2);
  for (int digits = 1; digits < 16; ++digits) {
    if (const double rate = parseNumber(spell(middle, digits)).value_or(0); rate >= low && rate <= high) return rate;
  }
  return middle;
}

Judge::Judge(const Inputs& inputs, const History& history) : inputs_(inputs), history_(history) {
  requireUsable(history, inputs.terms().size());
  for (std::size_t entry = 1; entry < history.size(); ++entry) {
    if (history[entry] != history[entry - 1]) changes_.push_back(entry);
  }
  // Rows of small whole numbers must seldom have the same sum.
  for (std::size_t term = 0; term < inputs.terms().size(); ++term)
    direction_.push_back(std::sin(std::sqrt(1e4 * static_cast<double>(term + 2))));
  for (const std::uint16_t label : inputs.labels(Part::training)) {
    const std::size_t position = rows_.size();
    LabelledRow& row = rows_.emplace_back(LabelledRow{.terms = {}, .label = label == 1 ? 1 : -1});
    inputs.copyInput(Part::training, position, row.terms);
    for (const double value : row.terms.values) row.size += std::abs(value);
    index_.emplace_back(row.label * Entry(direction_, {.bias = BiasPlace::none}).score(row.terms), position);
  }
  std::ranges::sort(index_);
  findPrecision();
}

void Judge::findPrecision() {
  for (const double number : std::views::join(history_)) largest_ = std::max(largest_, std::abs(number));
  const bool whole = std::ranges::all_of(std::views::join(history_), hasNoFraction);
  precision_ = printed_ = finest_ = largest_ * (whole ? 1e-12 : 1e-6);
  if (whole) return;
  int lastPlace = 0;
  std::int64_t longest = 0;
  for (const double number : std::views::join(history_)) {
    const auto [digits, exponent] = shortestDecimal(std::abs(number));
    lastPlace = std::min(lastPlace, exponent);
    longest = std::max(longest, digits);
    // So many digits are finer than a millionth.
    if (longest > 10'000'000) return;
  }
  // C's %g keeps so many digits in all, so its largest numbers are the coarsest.
  if (const auto digits = static_cast<int>(std::to_string(longest).size()); digits >= 3)
    lastPlace = std::max(lastPlace, static_cast<int>(std::floor(std::log10(largest_))) + 1 - digits);
  precision_ = printed_ = std::max(finest_, 1.001 * std::pow(10.0, lastPlace));
}

std::vector<Convention> Judge::conventions(int x0) const {
  using enum BiasPlace;
  if (history_[0].size() == direction_.size()) return {{none, 1}, {none, -1}};
  return {{last, 1, x0}, {first, 1, x0}, {last, -1, x0}, {first, -1, x0}};
}

Plane Judge::plane(std::size_t entry, Convention convention) const {
  const Entry read(history_[entry], convention);
  // Adding 0 turns −0 into 0.
  Plane plane{{read.weights, read.weights + direction_.size()}, read.bias + 0.0};
  for (double& weight : plane.weights) weight = (read.sign * weight) + 0.0;
  return plane;
}

double Judge::margin(const Plane& plane, std::size_t position) const {
  return label(position) * (Entry(plane.weights, {.bias = BiasPlace::none}).score(row(position)) + plane.bias);
}

void Judge::update(Plane& plane, std::size_t position, double rate, Convention convention) const {
  const SparseRow& terms = row(position);
  const double step = rate * label(position);
  for (std::size_t i = 0; i < terms.size(); ++i) plane.weights[terms.columns[i]] += step * terms.values[i];
  if (convention.bias != BiasPlace::none) plane.bias += step;
}

double Judge::miss(const Plane& from, std::size_t position, double rate, const Plane& to) const {
  double squares = 0;
  for (const double value : row(position).values) squares += value * value;
  return (rate * squares) - (2 * (margin(to, position) - margin(from, position)));
}

void Judge::match(std::size_t entry, Convention convention, const Law& law, Rates rates, const Match& found) const {
  const Entry before(history_[entry - 1], convention);
  const Entry after(history_[entry], convention);
  const auto change = [&](std::size_t term) { return before.sign * (after.weights[term] - before.weights[term]); };
  double along = 0;
  double error = 0;
  std::size_t moved = 0;
  for (std::size_t term = 0; term < direction_.size(); ++term) {
    along += change(term) * direction_[term] / law.factor;
    error += precision_ * std::abs(direction_[term] / law.factor);
    moved += std::abs(change(term)) > precision_ ? 1 : 0;
  }

  const bool anyBias = convention.bias == BiasPlace::none || law.bias == Law::Bias::any;
  const auto biasFits = [&](int label, Rates& left) {
    if (anyBias) return true;
    // A step was itself measured between two rounded numbers.
    if (law.bias == Law::Bias::step) return std::abs(after.bias - before.bias - (label * law.step)) <= 2 * precision_;
    return left.narrow(law.factor * label, after.bias - before.bias, precision_);
  };
  // A row is first tried where the one before failed, since many terms may be alike in all.
  std::size_t i = 0;
  const auto weightsFit = [&](const LabelledRow& row, Rates& left) {
    std::size_t explained = 0;
    for (std::size_t tried = 0; tried < row.terms.size(); ++tried, ++i) {
      if (i >= row.terms.size()) i = 0;
      const double step = change(row.terms.columns[i]);
      if (!left.narrow(law.factor * row.label * row.terms.values[i], step, precision_)) return false;
      explained += static_cast<std::size_t>(std::abs(step) > precision_);
    }
    return explained == moved;
  };
  const auto isAllowed = [&](std::size_t position) {
    if (law.rows == Law::Rows::any) return true;
    if (law.rows == Law::Rows::wrongPositive && label(position) != convention.sign) return false;
    const double margin = label(position) * before.score(row(position));
    return (law.rows == Law::Rows::onTheLine ? std::abs(margin) : margin) <= doubt(position);
  };

  const double least = std::min((along - error) / rates.low, (along - error) / rates.high);
  const double most = std::max((along + error) / rates.low, (along + error) / rates.high);
  for (auto at = std::ranges::lower_bound(index_, std::pair(least, 0U)); at != index_.end() && at->first <= most;
       ++at) {
    const LabelledRow& row = rows_[at->second];
    Rates left = rates;
    if (biasFits(row.label, left) && weightsFit(row, left) && isAllowed(at->second) && !found(at->second, left)) return;
  }
}

std::optional<std::pair<std::size_t, Rates>> Judge::find(std::size_t entry, Convention convention, const Law& law,
                                                         Rates rates) const {
  std::optional<std::pair<std::size_t, Rates>> first;
  match(entry, convention, law, rates, [&](std::size_t position, Rates fitting) {
    first = {position, fitting};
    return false;
  });
  return first;
}

Walk Judge::follow(Convention convention, std::span<const Law> laws, Walk walk) const {
  for (; walk.changes < changes_.size(); ++walk.changes) {
    std::vector<Rates> left;
    for (const Law& law : laws) {
      for (const Rates& rates : walk.rates) {
        // Where η is below the rounding, most rows fit. The first changes have then shown what can be known of it.
        const bool settled = walk.changes >= changesToMeasure && rates.low < precision_;
        match(changes_[walk.changes], convention, law, rates, [&](std::size_t /*position*/, Rates fitting) {
          left.push_back(settled ? rates : fitting);
          return left.back() != rates;
        });
      }
    }
    if (left.empty()) break;
    walk.rates = merged(std::move(left));
  }
  return walk;
}

}  // namespace perceptron::checking
