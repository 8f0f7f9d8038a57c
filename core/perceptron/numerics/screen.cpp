#include "perceptron/numerics/screen.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/vectors/elementwise.hpp"

namespace perceptron {

namespace {

/// Rows and weights are scaled to at most this length. So each value fits 16 bits, and each sum of products 32.
constexpr double screenLength = 32'700;
/// Between these lengths, no square or product overflows, and what vanishes is far less than the doubt.
constexpr double shortestHeld = 1e-100;
constexpr double longestHeld = 1e100;

std::size_t strideOf(std::size_t width) { return (width + 7) / 8 * 8; }

double heldLength(std::span<const double> values) {
  const double squares = dot(values.data(), values);
  return squares <= longestHeld * longestHeld ? std::max(std::sqrt(squares), shortestHeld) : HUGE_VAL;
}

}  // namespace

bool ScreenRows::suits(std::size_t count, std::size_t width) {
  // Narrower rows gain nothing. The doubt grows with the width, until it leaves too many rows open.
  constexpr std::size_t narrowest = 12;
  constexpr std::size_t widest = 2048;
  constexpr std::uint64_t budget = std::uint64_t{32} << 20U;
  return width >= narrowest && width <= widest &&
         std::uint64_t{count} * strideOf(width) * sizeof(std::int16_t) <= budget;
}

ScreenRows::ScreenRows(RowCache<double>& rows, std::size_t count, std::size_t terms, std::size_t models)
    : stride_(strideOf(terms)), cells_(count * stride_) {
  if (models == 1) lookahead_ = {count, stride_ * sizeof(std::int16_t)};
  // A guess from the first rows usually saves a pass.
  fill(rows, std::min<std::size_t>(count, 256), terms, 0);
  const double guess = 1.25 * longest_;
  fill(rows, count, terms, guess);
  if (longest_ > guess) fill(rows, count, terms, longest_);
}

void ScreenRows::fill(RowCache<double>& rows, std::size_t count, std::size_t terms, double length) {
  step_ = length / screenLength;
  for (std::uint32_t id = 0; id < count; ++id) {
    const std::span<const double> row(rows[id], (terms + 3) / 4 * 4);
    longest_ = std::max(longest_, heldLength(row));
    if (longest_ > length) continue;
    std::int16_t* const cells = &cells_[id * stride_];
    roundToShorts(row, 1 / step_, cells);
    for (std::size_t padding = terms; padding < row.size(); ++padding) cells[padding] = 0;
  }
}

void ScreenRows::fetch(std::span<const std::uint32_t> ids) const {
  ids = lookahead_.take(ids);
  // The processor fetches rows that follow one another by itself.
  if (ids.size() < 2 || ids[0] + 1 == ids[1]) return;
  for (const std::uint32_t id : ids) elementwise::touch((*this)[id], stride_ * sizeof(std::int16_t));
}

/// Rounding moves a row by at most half the root of the width, and the weights are within their drift. By Cauchy and
/// Schwarz, each error counts times the other's length. The hundredth more covers the roundings of these bounds.
void ScreenWeights::findDoubt(double length) {
  doubt_ = 1.01 * ((rootOfWidth_ / 2 * (length + rootOfWidth_)) + (drift_ * longestRow_)) + 2;
}

void ScreenWeights::round(std::span<const double> weights, const ScreenRows& rows) {
  // This leaves them room to grow.
  constexpr double startingLength = 26'000;
  const double length = heldLength(weights);
  unit_ = rows.step() * length * (1 / startingLength);
  rows_ = std::isfinite(unit_) ? &rows : nullptr;
  if (!ready()) return;
  const double perStep = startingLength / length;
  rowStep_ = rows.step() * perStep;
  rootOfWidth_ = std::sqrt(static_cast<double>(weights.size()));
  perUnit_ = 1 / unit_;
  longestRow_ = rows.longest() / rows.step();
  drift_ = rootOfWidth_ / 2;
  findDoubt(startingLength);
  followed_ = 0;
  values_.resize(strideOf(weights.size()));
  unrounded_.resize(values_.size());
  roundToShorts(weights, perStep, values_.data());
  float* const unrounded = unrounded_.data();
  simd::store(unrounded + unrounded_.size() - 4, simd::Floats{});
  for (std::size_t i = 0; i < weights.size(); ++i) unrounded[i] = static_cast<float>(weights[i] * perStep);
}

bool ScreenWeights::follow(std::uint32_t id, double factor) {
  using simd::Floats;
  constexpr int mostFollowed = 16;
  const double times = factor * rowStep_;
  if (!ready() || ++followed_ > mostFollowed || !(std::abs(times) <= 1)) return false;
  const std::int16_t* const row = (*rows_)[id];
  float* const unrounded = unrounded_.data();
  std::int16_t* const values = values_.data();
  std::array<Floats, 2> squares{};
  const auto add = [&, times = static_cast<float>(times)](std::size_t i, Floats& sum) {
    const Floats value =
        simd::load<Floats>(unrounded + i) + (__builtin_convertvector(simd::toInts(row + i), Floats) * times);
    simd::store(unrounded + i, value);
    sum += value * value;
    // Adding 1.5 × 2^23 leaves the nearest whole number in a float's lowest bits.
    constexpr float rounder = 0x1.8p23F;
    return std::bit_cast<simd::Ints>(value + rounder) - std::bit_cast<std::int32_t>(rounder);
  };
  for (std::size_t i = 0, end = values_.size(); i < end; i += 8)
    simd::store(values + i, simd::narrow(add(i, squares[0]), add(i + 4, squares[1])));
  const Floats sums = squares[0] + squares[1];
  const double length = std::sqrt((sums[0] + sums[1]) + (sums[2] + sums[3]));
  // A tenth of a step is far more than the floats round away.
  drift_ += (std::abs(times) * rootOfWidth_ / 2) + 0.1;
  findDoubt(length);
  return length <= screenLength;
}

}  // namespace perceptron
