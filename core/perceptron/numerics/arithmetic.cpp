#include "perceptron/numerics/arithmetic.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "perceptron/data/limits.hpp"
#include "perceptron/inputs/read_ahead.hpp"
#include "perceptron/inputs/sparse_sums.hpp"
#include "perceptron/inputs/units.hpp"
#include "perceptron/numerics/products.hpp"

namespace perceptron {

namespace {

/// Up to 15 digits, one double stands for one decimal number.
constexpr double plainDigits = 1e15;
/// The bounds are themselves rounded, so they keep a little clear of each width's edge.
constexpr double clearance = 1 - 1e-9;

/// Raises `unit`, a power of ten, until `value` times it is whole. It reaches `plainDigits` if none will do.
void widenUnit(double& unit, double value) {
  while (unit < plainDigits && std::nearbyint(value * unit) / unit != value) unit *= 10;
}

double unitOf(double value) {
  double unit = 1;
  widenUnit(unit, value);
  return unit;
}

/// What one pass over some rows finds.
struct RowBounds {
  /// The power of ten that makes every cell whole.
  double unit = 1;
  double squaredRadius = 0;
  double largest = 0;
  /// Whether the learner can read the dataset's own bytes.
  bool bytes = false;
};

/// A row as a learner sees it, without its zeros if the inputs are sparse.
std::span<const double> inputAt(const Inputs& inputs, Part part, std::size_t position, SparseRow& buffer) {
  inputs.sparse() ? inputs.copyInput(part, position, buffer) : inputs.copyInput(part, position, buffer.values);
  return buffer.values;
}

/// It looks for a unit up to `finestUnit`.
RowBounds measureRows(const Inputs& inputs, Part part, double finestUnit) {
  const std::span<const std::uint32_t> rows = inputs.rows(part);
  if (rows.empty()) return {};
  // A split scatters the rows, and they are far quicker to read in the dataset's order.
  std::vector<std::uint32_t> positions(inputs.source(part).rows(), rows.size());
  for (std::uint32_t position = 0; position < rows.size(); ++position) positions[rows[position]] = position;
  std::erase(positions, rows.size());

  RowBounds bounds;
  const bool sparse = inputs.sparse();
  const Matrix& values = inputs.source(part).values;
  const bool measured = sparse && seenAsStored(inputs, part);
  const std::span<const double> stored = storedDoubles(inputs, part);
  SparseRow cells{.columns = {}, .values = std::vector<double>(sparse ? 0 : inputs.features().size())};
  SparseRow terms{.columns = {}, .values = std::vector<double>(sparse ? 0 : inputs.terms().size())};
  for (const std::uint32_t position : positions) {
    if (bounds.unit < finestUnit) {
      sparse ? inputs.copyCells(part, position, cells) : inputs.copyCells(part, position, cells.values);
      for (const double cell : cells.values) {
        if (!std::isnan(cell)) widenUnit(bounds.unit, cell);
      }
    }
    if (measured && values.squaredLength(rows[position]) <= bounds.squaredRadius) continue;
    const std::span<const double> input = stored.empty()
                                              ? inputAt(inputs, part, position, terms)
                                              : stored.subspan(rows[position] * values.columns(), values.columns());
    const double length = dot(input, input);
    if (length <= bounds.squaredRadius) continue;
    bounds.squaredRadius = std::isnan(length) ? HUGE_VAL : length;
    for (const double value : input) bounds.largest = std::max(bounds.largest, std::abs(value));
  }
  return bounds;
}

RowBounds rowBoundsOf(const Inputs& inputs, Part part, bool wantsUnit) {
  const Matrix& values = inputs.source(part).values;
  const std::size_t count = inputs.terms().size();
  constexpr std::size_t fewestBytes = 8;
  if (std::holds_alternative<std::vector<std::uint8_t>>(values.cells()) && !values.sparse() &&
      seenAsStored(inputs, part) && count >= fewestBytes) {
    // The type bounds the values well enough, which saves a pass over large images.
    const double unit = powerOfTen(values.decimals());
    const double largest = 255 / unit;
    return {.unit = unit,
            .squaredRadius = static_cast<double>(count) * largest * largest,
            .largest = largest,
            .bytes = true};
  }

  if (inputs.settings().scale == Scale::standard && part == Part::training) {
    // Each term's squares add up to the number of rows.
    const auto rows = static_cast<double>(inputs.rows(part).size());
    const double factor = inputs.settings().inputScale;
    return {.squaredRadius = static_cast<double>(count) * rows * factor * factor, .largest = std::sqrt(rows) * factor};
  }
  if (const std::vector<double> squares = roughStandardSquares(inputs, part); !squares.empty()) {
    const double square = std::max(0.0, std::ranges::max(squares));
    return {.squaredRadius = square, .largest = std::sqrt(square)};
  }

  const double finestUnit =
      std::holds_alternative<std::vector<double>>(values.cells()) ? plainDigits : powerOfTen(values.decimals());
  // Hidden neurons give whole numbers, whatever the cells are.
  return measureRows(inputs, part, wantsUnit && inputs.settings().hidden.empty() ? finestUnit : 1);
}

RowBounds joined(const RowBounds& first, const RowBounds& second) {
  return {.unit = std::max(first.unit, second.unit),
          .squaredRadius = std::max(first.squaredRadius, second.squaredRadius),
          .largest = std::max(first.largest, second.largest),
          .bytes = first.bytes && second.bytes && first.unit == second.unit};
}

/// What makes every term whole: the cells' unit, times the denominators of the means that fill gaps and of
/// `inputScale`. It makes x₀ whole too.
std::optional<double> termUnit(const Inputs& inputs, double cellUnit) {
  constexpr double largestSum = 1e11;
  std::int64_t factor = 1;
  const bool seesMeans = inputs.gapCount() > 0 && inputs.settings().hidden.empty();
  for (std::size_t i = 0; seesMeans && i < inputs.features().size(); ++i) {
    const std::int64_t count = inputs.meanDivisors()[i];
    if (count == 1) continue;
    const double sum = inputs.means()[i] * cellUnit * static_cast<double>(count);
    if (!(std::abs(sum) < largestSum) || std::abs(sum - std::nearbyint(sum)) > 0.01) return std::nullopt;
    factor = std::lcm(factor, count / std::gcd(count, std::llround(sum)));
    if (static_cast<double>(factor) > largestSum) return std::nullopt;
  }
  double unit = 1;
  for (std::uint32_t i = 0; i < inputs.settings().polynomial; ++i) unit *= cellUnit * static_cast<double>(factor);
  unit *= unitOf(inputs.settings().inputScale);
  const double x0Unit = unitOf(inputs.x0());
  if (std::max(unit, x0Unit) >= plainDigits) return std::nullopt;
  unit *= x0Unit / static_cast<double>(std::gcd(std::llround(unit), std::llround(x0Unit)));
  return unit * std::max(1.0, inputs.x0()) < plainDigits ? std::optional(unit) : std::nullopt;
}

bool startsAtZero(const RuleNumbers& rule) {
  const auto isZero = [](const Plane& plane) {
    return plane.bias == 0 && std::ranges::all_of(plane.weights, [](double weight) { return weight == 0; });
  };
  return std::ranges::all_of(rule.start, isZero);
}

double mostUpdates(const Inputs& inputs) {
  return static_cast<double>(
      std::clamp<std::uint64_t>(inputs.settings().maxUpdates.value_or(inputs.stepLimit()), 1, inputs.stepLimit()));
}

/// Bounds on the raw weights' length and on every partial sum of a raw score, under the perceptron's rules.
struct Reach {
  double weights = 0;
  double score = 0;
};

Reach reachOf(const Inputs& inputs, const RuleNumbers& rule, const Arithmetic& arithmetic) {
  const double x0 = inputs.x0();
  const double radius = std::hypot(arithmetic.radius, x0) * arithmetic.unit;
  double length = 0;
  double bias = 0;
  for (const Plane& plane : arithmetic.start) {
    length =
        std::max(length, std::accumulate(plane.weights.begin(), plane.weights.end(), plane.bias / (x0 > 0 ? x0 : 1),
                                         [](double sum, double weight) { return std::hypot(sum, weight); }));
    bias = std::max(bias, std::abs(plane.bias) * arithmetic.unit);
  }
  if (rule.scaling == Scaling::movesBias) {
    return {.weights = length, .score = (2 * length * radius) + (arithmetic.denominator * arithmetic.unit)};
  }
  // On a mistake y w·x ≤ 0, so ‖w‖² grows by no more than the step's own square. A fixed bias can hide as much again.
  const double fixed = x0 > 0 ? 0 : bias;
  double step = std::hypot(arithmetic.gain * radius, std::sqrt(2 * arithmetic.gain * fixed));
  if (inputs.settings().multiclass == Multiclass::joint && inputs.modelCount() > 1) {
    // The same holds for all the classes' weights as one vector, of which a step moves two parts.
    length *= std::sqrt(static_cast<double>(inputs.modelCount()));
    step *= std::sqrt(2.0);
  }
  // A batch sums up to all the rows. Within a margin y w·x may be above 0, so ‖w‖ can grow by the whole step.
  if (rule.scaling == Scaling::addsRows && !inputs.visitsRows())
    step *= static_cast<double>(inputs.rows(Part::training).size());
  const double weights = rule.margin > 0 ? length + (mostUpdates(inputs) * step)
                                         : std::hypot(length, std::sqrt(mostUpdates(inputs)) * step);
  return {.weights = weights, .score = (weights * radius) + fixed};
}

/// Makes the starting weights and the rate whole too. From zero, the rate is left to the reading out.
bool scaleWeights(const Inputs& inputs, const RuleNumbers& rule, Arithmetic& arithmetic) {
  const Settings& settings = inputs.settings();
  const bool onlyBias = rule.scaling == Scaling::movesBias;
  const double rate = onlyBias ? 1 : inputs.rate();
  const double rateUnit = unitOf(rate);
  const bool plainRate = rateUnit < plainDigits && rate * rateUnit < plainDigits;
  if (startsAtZero(rule) && !onlyBias) {
    arithmetic.numerator = plainRate ? std::nearbyint(rate * rateUnit) : rate;
    arithmetic.denominator = (plainRate ? rateUnit : 1) * arithmetic.unit;
    return true;
  }

  double startUnit = 1;
  for (const Plane& plane : rule.start) {
    for (const double weight : plane.weights) widenUnit(startUnit, weight);
    widenUnit(startUnit, plane.bias);
  }
  // The raw weights are divided by `inputScale`, and so by its numerator.
  startUnit *= std::nearbyint(settings.inputScale * unitOf(settings.inputScale));
  const double stepUnit = onlyBias ? 1 : rateUnit * arithmetic.unit;
  if (!plainRate || startUnit >= plainDigits || stepUnit >= plainDigits) return false;
  const auto shared = std::gcd(static_cast<std::int64_t>(startUnit), static_cast<std::int64_t>(stepUnit));
  const double perStep = startUnit / static_cast<double>(shared);
  arithmetic.denominator = perStep * stepUnit;
  arithmetic.gain = std::nearbyint(rate * rateUnit) * perStep;

  bool plain = arithmetic.denominator < plainDigits && arithmetic.gain < plainDigits;
  const auto makeWhole = [&](double& value) {
    value = std::nearbyint(value * arithmetic.denominator);
    plain = plain && std::abs(value) < plainDigits;
  };
  arithmetic.start.assign(rule.start.begin(), rule.start.end());
  for (Plane& plane : arithmetic.start) {
    for (double& weight : plane.weights) weight /= settings.inputScale;
    std::ranges::for_each(plane.weights, makeWhole);
    makeWhole(plane.bias);
  }
  return plain;
}

std::optional<Arithmetic> inWholeNumbers(const Inputs& inputs, const RuleNumbers& rule, const RowBounds& bounds) {
  const std::optional<double> unit = termUnit(inputs, bounds.unit);
  if (!unit) return std::nullopt;
  Arithmetic arithmetic{.whole = true, .unit = *unit, .radius = std::sqrt(bounds.squaredRadius)};
  if (arithmetic.radius * *unit >= plainDigits || !scaleWeights(inputs, rule, arithmetic)) return std::nullopt;

  const Reach reach = reachOf(inputs, rule, arithmetic);
  if (!(reach.score < 0x1p63 * clearance)) return std::nullopt;
  // A change is up to twice as large as a weight.
  arithmetic.wholeSums = 2 * reach.weights * static_cast<double>(inputs.stepLimit()) < 0x1p53 * clearance;
  if (reach.score >= 0x1p53 * clearance) {
    // A batch is summed in doubles.
    if (!inputs.visitsRows()) return std::nullopt;
    arithmetic.width = Arithmetic::Width::int64;
  } else if (bounds.bytes && *unit == bounds.unit) {
    arithmetic.width = Arithmetic::Width::bytes;
  }
  return arithmetic;
}

Arithmetic inDoubles(const Inputs& inputs, const RuleNumbers& rule) {
  Arithmetic arithmetic;
  const bool usesRate = rule.scaling == Scaling::addsRows;
  if (usesRate) (startsAtZero(rule) ? arithmetic.numerator : arithmetic.gain) = inputs.rate();
  if (!startsAtZero(rule)) arithmetic.start.assign(rule.start.begin(), rule.start.end());
  if (rule.startAsTrained) return arithmetic;
  for (Plane& plane : arithmetic.start) plane = asTrained(plane, inputs);
  return arithmetic;
}

/// Terms × the variance of all training values.
double spreadOf(const Inputs& inputs) {
  const std::size_t terms = inputs.terms().size();
  const std::size_t rows = inputs.rows(Part::training).size();
  const bool sparse = inputs.sparse();
  if (!sparse && std::uint64_t{rows} * terms > limits::cells) {
    // Standardised values have the mean 0. No dense table is this large, so there is no other rounding to agree with.
    const std::vector<double> squares = roughStandardSquares(inputs, Part::training);
    if (!squares.empty()) return std::accumulate(squares.begin(), squares.end(), 0.0) / static_cast<double>(rows);
  }
  SparseRow row{.columns = {}, .values = std::vector<double>(sparse ? 0 : terms)};
  const auto sumOver = [&](double centre, bool squared) {
    double sum = 0;
    for (std::size_t position = 0; position < rows; ++position) {
      readAhead(inputs, Part::training, position);
      sparse ? inputs.copyInput(Part::training, position, row) : inputs.copyInput(Part::training, position, row.values);
      std::size_t next = 0;
      const auto addZerosUpTo = [&](std::size_t term) {
        if (sparse && squared) sum = addRepeatedly(sum, centre * centre, term - next);
        next = term + 1;
      };
      for (std::size_t i = 0; i < row.values.size(); ++i) {
        if (sparse) addZerosUpTo(row.columns[i]);
        sum += squared ? (row.values[i] - centre) * (row.values[i] - centre) : row.values[i];
      }
      addZerosUpTo(terms);
    }
    return sum / static_cast<double>(rows);
  };
  return sumOver(sumOver(0, false) / static_cast<double>(terms), true);
}

/// It is 1 where all values are the same.
double defaultGamma(const Inputs& inputs) {
  const double spread = spreadOf(inputs);
  return std::isnormal(spread) ? 1 / spread : 1;
}

/// Rules that are not the perceptron's have no useful bound, and check each update as they make it.
void refuseOverflow(const Inputs& inputs, const RuleNumbers& rule, const Arithmetic& arithmetic,
                    const RowBounds& bounds) {
  const Settings& settings = inputs.settings();
  const double rootOfUpdates = std::sqrt(mostUpdates(inputs));
  if (!std::isfinite(rootOfUpdates * inputs.x0() * inputs.x0())) throw overflowBy("x0");
  if (settings.inputScale > 1 && !std::isfinite(rootOfUpdates * bounds.squaredRadius)) throw overflowBy("inputScale");
  if (!std::isfinite(rootOfUpdates * bounds.squaredRadius))
    throw Error(
        "overflow",
        msg(R"(The values are too large to train on: with sizes up to {0}, the scores would overflow. Rescale the data, or standardise it with the setting "{1}".)",
            bounds.largest, "scale"));
  const Reach reach = reachOf(inputs, rule, arithmetic);
  double largest = std::max(reach.weights, reach.score);
  if (!std::isfinite(largest)) throw overflowBy(arithmetic.gain > 1e100 ? "rate" : "initial");
  if (rule.kernel.curved()) {
    const double base =
        rule.kernel.kind == Kernel::Kind::poly ? (arithmetic.kernel.gamma * bounds.squaredRadius) + 1 : 1;
    largest = 2 * mostUpdates(inputs) * std::pow(base, rule.kernel.degree);
    if (!std::isfinite(largest)) throw overflowBy(rule.kernel.gamma > 0 ? "gamma" : "degree");
  }
  if (!std::isfinite(largest * arithmetic.numerator)) throw overflowBy("rate");
  const double weights = reach.weights * arithmetic.numerator * settings.inputScale;
  if (!std::isfinite(weights)) throw overflowBy("inputScale");
  for (const double deviation : inputs.deviations()) {
    if (!std::isfinite(weights / deviation)) throw overflowBy("scale");
  }
}

}  // namespace

bool seenAsStored(const Inputs& inputs, Part part) {
  const Matrix& values = inputs.source(part).values;
  const Settings& settings = inputs.settings();
  return values.sparse() == inputs.sparse() && !values.hasGaps() && inputs.usesWholeRows(part) &&
         !inputs.makesTerms() && settings.scale == Scale::none && settings.inputScale == 1;
}

std::span<const double> storedDoubles(const Inputs& inputs, Part part) {
  const auto* const cells = std::get_if<std::vector<double>>(&inputs.source(part).values.cells());
  if (cells == nullptr || inputs.sparse() || !seenAsStored(inputs, part)) return {};
  return *cells;
}

Arithmetic chooseArithmetic(const Inputs& inputs, const RuleNumbers& rule) {
  const Settings& settings = inputs.settings();
  const bool mayBeWhole = rule.scaling != Scaling::none && !rule.kernel.curved() && settings.scale == Scale::none &&
                          !rule.startAsTrained && rule.decay == 0;
  const RowBounds training = rowBoundsOf(inputs, Part::training, mayBeWhole);
  const RowBounds all = joined(training, rowBoundsOf(inputs, Part::test, mayBeWhole));

  std::optional<Arithmetic> whole = mayBeWhole ? inWholeNumbers(inputs, rule, all) : std::nullopt;
  if (whole) whole->wholeTest = true;
  // Test rows with long decimals must not cost the training rows their exact ties.
  if (!whole && mayBeWhole) whole = inWholeNumbers(inputs, rule, training);

  Arithmetic arithmetic = whole ? *std::move(whole) : inDoubles(inputs, rule);
  arithmetic.radius = std::sqrt(all.squaredRadius);
  arithmetic.trainingRadius = std::sqrt(training.squaredRadius);
  arithmetic.biasInput = arithmetic.whole ? std::nearbyint(inputs.x0() * arithmetic.unit) : inputs.x0();
  arithmetic.byteRows = training.bytes;
  arithmetic.kernel = rule.kernel;
  arithmetic.margin = rule.margin;
  arithmetic.decay = rule.decay;
  if (rule.kernel.curved() && rule.kernel.gamma == 0) arithmetic.kernel.gamma = defaultGamma(inputs);
  refuseOverflow(inputs, rule, arithmetic, all);
  return arithmetic;
}

Error overflowBy(std::string_view setting) {
  return {
      "overflow",
      msg("With this value of the setting \"{0}\", the numbers in training grow too large and overflow. Choose a milder value, or rescale the data.",
          setting)};
}

}  // namespace perceptron
