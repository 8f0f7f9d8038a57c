#include "perceptron/analysis/redundant_terms.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/vectors/elementwise.hpp"

namespace perceptron::analysis {

namespace {

/// Multiples are rounded to whole numbers of one over this, which has the usual denominators among its factors.
constexpr std::int64_t denominator = 5'040'000;

/// A mixture of coordinates: its value on each row, and how much it has of each.
struct Mixture {
  Vector values;
  Vector multiples;
};

bool vanishesOnPaper(const Vector& multiples, const SignedRows& rows, const WholeRows& whole) {
  std::vector<BigInteger> sums(rows.positions().size());
  for (std::size_t coordinate = 0; coordinate < multiples.size(); ++coordinate) {
    const double multiple = std::nearbyint(multiples[coordinate] * denominator);
    if (!(std::abs(multiple) < 0x1p53)) return false;
    for (std::size_t i = 0; i < sums.size() && multiple != 0; ++i) {
      sums[i] = sums[i] + (whole.at(rows.positions()[i], coordinate) * static_cast<std::int64_t>(multiple));
    }
  }
  return std::ranges::all_of(sums, [](const BigInteger& sum) { return sum.sign() == 0; });
}

}  // namespace

std::vector<std::size_t> redundantTerms(const SignedRows& rows, Deadline deadline) {
  const std::size_t count = rows.dimension();
  constexpr std::uint64_t mostCells = 4'000'000;
  if (std::uint64_t{count} * rows.positions().size() > mostCells) return {};
  std::vector<Vector> columns(count);
  for (const std::uint32_t position : rows.positions()) {
    const Vector z = rows.at(position);
    for (std::size_t i = 0; i < count; ++i) columns[i].push_back(z[i]);
  }
  // The bias goes first, since it has to stay.
  const std::size_t first = rows.subject().hasBias ? count - 1 : 0;

  const WholeRows whole(rows);
  std::vector<Mixture> basis;
  std::vector<std::size_t> redundant;
  for (std::size_t i = 0; i < count && !deadline.passed(); ++i) {
    const std::size_t coordinate = (first + i) % count;
    Mixture rest{.values = std::move(columns[coordinate]), .multiples = Vector(count)};
    rest.multiples[coordinate] = 1;
    const double squares = dot(rest.values, rest.values);
    if (squares == 0) continue;
    for (const Mixture& earlier : basis) {
      const double part = dot(earlier.values, rest.values) / dot(earlier.values, earlier.values);
      elementwise::addMultiple(earlier.values, -part, rest.values.data());
      elementwise::addMultiple(earlier.multiples, -part, rest.multiples.data());
    }
    if (dot(rest.values, rest.values) > 1e-18 * squares) {
      basis.push_back(std::move(rest));
    } else if (i > 0 && vanishesOnPaper(rest.multiples, rows, whole)) {
      redundant.push_back(coordinate);
    }
  }
  return redundant;
}

}  // namespace perceptron::analysis
