#include "perceptron/numerics/coarse.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "perceptron/numerics/products.hpp"

namespace perceptron {

namespace {

/// Copied rows and rounded weights are at most this long. So each value fits 16 bits, and each sum of products 32.
constexpr double coarseLength = 32'700;

std::size_t inEights(std::size_t count) { return (count + 7) / 8 * 8; }

/// How far rounding so many values can move them.
double roundingOf(std::size_t count) { return std::sqrt(static_cast<double>(count)) / 2; }

/// Between its two limits, no square or product overflows, and what vanishes is far less than the doubt.
double heldLength(std::span<const double> values) {
  const double length = std::sqrt(dot(values, values));
  return length <= 1e100 ? std::max(length, 1e-100) : HUGE_VAL;
}

/// Writes the whole numbers nearest `values` × `factor`, and zeros up to a multiple of eight. They come in fours.
void roundToShorts(std::span<const double> values, double factor, std::int16_t* shorts) {
  const auto rounded = [&](std::size_t i) {
    // Adding 1.5 × 2^52 leaves the nearest whole number in a double's lowest bits.
    const simd::Quad shifted = (simd::loadQuad(&values[i]) * factor) + 0x1.8p52;
    return simd::lowHalves(shifted.first, shifted.second);
  };
  std::size_t i = 0;
  for (; i + 8 <= values.size(); i += 8) simd::store(shorts + i, simd::narrow(rounded(i), rounded(i + 4)));
  if (i < values.size()) simd::store(shorts + i, simd::narrow(rounded(i), simd::Ints{}));
}

/// How many rows of bytes can be added to whole weights while they fit 16 bits, and their products 32.
double roomIn(std::span<const double> weights, double length, double longestRow) {
  double largest = 0;
  for (const double weight : weights) largest = std::max(largest, std::abs(weight));
  return std::min((INT16_MAX - largest) / UINT8_MAX, ((2.147e9 / longestRow) - length) / longestRow);
}

}  // namespace

bool CoarseRows::worthCopying(std::size_t count, std::size_t width) {
  // Narrower rows gain nothing. The doubt grows with the width, until it leaves too many rows open.
  constexpr std::size_t narrowest = 12;
  constexpr std::size_t widest = 2048;
  constexpr std::uint64_t budget = std::uint64_t{32} << 20U;
  return width >= narrowest && width <= widest &&
         std::uint64_t{count} * inEights(width) * sizeof(std::int16_t) <= budget;
}

CoarseRows::CoarseRows(std::vector<const std::uint8_t*> bytes, std::size_t terms, double step)
    : bytes_(std::move(bytes)),
      stride_(terms),
      step_(step),
      longest_(UINT8_MAX * std::sqrt(static_cast<double>(terms))) {}

CoarseRows::CoarseRows(RowCache& rows, std::size_t count, std::size_t terms)
    : shorts_(count * inEights(terms)), stride_(inEights(terms)), rounding_(roundingOf(terms)) {
  // A guess from the first rows usually saves a pass.
  const double guess = 1.25 * fill(rows, std::min<std::size_t>(count, 256), terms, 0);
  const double length = fill(rows, count, terms, guess);
  if (length > guess) fill(rows, count, terms, length);
  longest_ = length / step_;
}

double CoarseRows::fill(RowCache& rows, std::size_t count, std::size_t terms, double length) {
  step_ = length / coarseLength;
  double greatest = 0;
  for (std::uint32_t id = 0; id < count; ++id) {
    const std::span<const double> padded(rows[id], (terms + 3) / 4 * 4);
    greatest = std::max(greatest, heldLength(padded.first(terms)));
    if (greatest > length) continue;
    std::int16_t* const cells = &shorts_[id * stride_];
    roundToShorts(padded, 1 / step_, cells);
    for (std::size_t i = terms; i < padded.size(); ++i) cells[i] = 0;
  }
  return greatest;
}

void CoarseWeights::round(std::span<const double> weights, const CoarseRows& rows, bool whole) {
  // This leaves them room to grow.
  constexpr double startingLength = 26'000;
  const double length = heldLength(weights);
  room_ = whole ? roomIn(weights, length, rows.longest()) : -1;
  const double factor = room_ >= 0 ? 1 : startingLength / length;
  scale_ = factor / rows.step();
  rows_ = scale_ > 0 ? &rows : nullptr;
  if (!ready()) return;
  values_.resize(inEights(weights.size()));
  roundToShorts(weights, factor, values_.data());
  followed_ = 0;
  doubt_ = 0;
  if (room_ >= 0) return;

  drift_ = roundingOf(weights.size());
  findDoubt(startingLength);
  if (rows.bytes() != nullptr) return;
  rowStep_ = rows.step() * factor;
  unrounded_.resize(values_.size());
  float* const unrounded = unrounded_.data();
  simd::store(unrounded + unrounded_.size() - 4, simd::Floats{});
  for (std::size_t i = 0; i < weights.size(); ++i) unrounded[i] = static_cast<float>(weights[i] * factor);
}

/// By Cauchy and Schwarz, each vector's error counts times the other's length. The hundredth more and the 2 cover the
/// roundings of these bounds, and of what is compared with them.
void CoarseWeights::findDoubt(double length) {
  const double rounding = rows_->rounding();
  doubt_ = (1.01 * ((rounding * (length + (4 * rounding))) + (drift_ * rows_->longest()))) + 2;
}

bool CoarseWeights::follow(std::uint32_t id, double factor) {
  if (!ready()) return false;
  if (exact()) return followExactly(rows_->bytes()[id], factor);
  return rows_->bytes() == nullptr && followRoughly(rows_->shorts()[id], factor);
}

bool CoarseWeights::followExactly(const std::uint8_t* row, double factor) {
  room_ -= std::abs(factor);
  if (room_ < 0) return false;
  const auto times = static_cast<std::int16_t>(factor);
  std::int16_t* const values = values_.data();
  const std::size_t terms = rows_->stride();
  std::size_t i = 0;
  for (; i + 8 <= terms; i += 8)
    simd::store(values + i, simd::load<simd::Shorts>(values + i) + (simd::toShorts(row + i) * times));
  for (; i < terms; ++i) values[i] += times * row[i];
  return true;
}

bool CoarseWeights::followRoughly(const std::int16_t* row, double factor) {
  using simd::Floats;
  constexpr int mostFollowed = 16;
  const double times = factor * rowStep_;
  if (++followed_ > mostFollowed || !(std::abs(times) <= 1)) return false;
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
  drift_ += (std::abs(times) * rows_->rounding()) + 0.1;
  findDoubt(length);
  return length <= coarseLength;
}

}  // namespace perceptron
