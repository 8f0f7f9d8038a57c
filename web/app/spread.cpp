#include "web/app/spread.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron/data/random.hpp"
#include "perceptron/vectors/elementwise.hpp"
#include "web/app/sample.hpp"

namespace perceptron::web {

namespace {

constexpr std::size_t mostDirections = 4;
constexpr int refinements = 12;
/// The directions come from a sample of about so many values. Every row is placed exactly, whatever they are.
constexpr std::size_t valuesSampled = 60'000;
constexpr std::size_t leastRowsSampled = 100;
constexpr std::size_t rowsBetweenClocks = 64;

using elementwise::addMultiple;
using elementwise::dot;

/// Returns the length that it had, which squaring alone could overflow.
double normalise(std::span<double> vector) {
  double largest = 0;
  for (const double value : vector) largest = std::max(largest, std::abs(value));
  if (!std::isnormal(largest)) {
    std::ranges::fill(vector, 0);
    return 0;
  }
  for (double& value : vector) value /= largest;
  const double length = std::sqrt(dot(vector, vector.data()));
  for (double& value : vector) value /= length;
  return length * largest;
}

}  // namespace

Spread::Spread(ProblemPtr problem, Space space)
    : problem_(std::move(problem)), space_(space), centre_(namesIn(space, *problem_).size()) {
  // Without hidden neurons, the terms start with the features.
  if (space == Space::terms || (space == Space::features && problem_->settings().hidden.empty()))
    units_ = problem_->deviations();
  const std::size_t rows = problem_->rows(Part::training).size();
  const Matrix& values = problem_->source(Part::training).values;
  const std::size_t perRow = space == Space::features ? values.cellCount() / values.rows() : centre_.size();
  sample_ = sampleRows(rows, strideFor(rows, std::max(leastRowsSampled, valuesSampled / std::max(perRow, 1UZ))));
  for (const std::size_t index : sample_) {
    read(index);
    for (std::size_t i = 0; i < row_.size(); ++i)
      centre_[row_.columns[i]] += row_.values[i] / static_cast<double>(sample_.size());
  }
  RandomState random(0);
  directions_.assign(std::min(mostDirections, centre_.size()), centre_);
  variances_.resize(directions_.size());
  for (std::vector<double>& direction : directions_) {
    for (double& value : direction) value = random.uniform() - 0.5;
  }
}

std::size_t Spread::rowCount() const {
  return problem_->rows(Part::training).size() + problem_->rows(Part::test).size();
}

void Spread::read(std::size_t index) {
  const auto [part, position] = rowAt(*problem_, index);
  const bool ofFeatures = space_ == Space::features;
  ofFeatures ? problem_->copyCells(part, position, row_) : row_.assign(valuesIn(space_, *problem_, index));
  if (ofFeatures && problem_->gapCount() == 0 && units_.empty()) return;
  for (std::size_t i = 0; i < row_.size(); ++i) {
    double& value = row_.values[i];
    if (std::isnan(value)) value = ofFeatures ? problem_->means()[row_.columns[i]] : 0;
    if (!units_.empty()) value /= units_[row_.columns[i]];
  }
}

double Spread::project(std::span<const double> direction) const {
  const double* values = row_.values.data();
  const double* along = direction.data();
  double sum = 0;
  for (const std::uint16_t column : row_.columns) sum += *values++ * along[column];
  return sum;
}

/// One round of subspace iteration: multiply by the covariance, then restore the right angles.
void Spread::refine() {
  std::vector next(directions_.size(), std::vector<double>(centre_.size()));
  std::vector<double> offsets;
  std::vector<double> totals(next.size());
  offsets.reserve(next.size());
  for (const std::vector<double>& direction : directions_) offsets.push_back(dot(direction, centre_.data()));
  for (const std::size_t index : sample_) {
    read(index);
    for (std::size_t k = 0; k < next.size(); ++k) {
      const double place = project(directions_[k]) - offsets[k];
      totals[k] += place;
      const double* value = row_.values.data();
      double* sum = next[k].data();
      for (const std::uint16_t column : row_.columns) sum[column] += place * *value++;
    }
  }
  for (std::size_t k = 0; k < next.size(); ++k) {
    addMultiple(centre_, -totals[k], next[k].data());
    for (std::size_t earlier = 0; earlier < k; ++earlier)
      addMultiple(next[earlier], -dot(next[k], next[earlier].data()), next[k].data());
    variances_[k] = normalise(next[k]);
    // Where the rows have no more directions, what is left is rounding.
    if (variances_[k] < 1e-12 * variances_[0]) std::ranges::fill(next[k], 0);
  }
  directions_ = std::move(next);
}

bool Spread::find(Deadline deadline) {
  while (refinements_ < refinements) {
    refine();
    ++refinements_;
    if (deadline.passed()) return false;
  }
  const std::size_t count = directions_.size();
  if (places_.size() == rowCount() * count) return true;
  std::vector<double> offsets(count);
  for (std::size_t k = 0; k < count; ++k) offsets[k] = dot(directions_[k], centre_.data());
  places_.reserve(rowCount() * count);
  for (std::size_t index = places_.size() / count; index < rowCount(); ++index) {
    read(index);
    for (std::size_t k = 0; k < count; ++k) places_.push_back(project(directions_[k]) - offsets[k]);
    if (index % rowsBetweenClocks == 0 && deadline.passed()) return false;
  }
  return true;
}

std::vector<double> Spread::along(std::size_t rank) const {
  std::vector<double> places(rowCount());
  for (std::size_t index = 0; index < places.size(); ++index)
    places[index] = places_[(index * directions_.size()) + rank];
  return places;
}

std::vector<double> Spread::within(const Plane& plane, std::span<const double> distances) {
  const std::vector<double> normal = normalOf(plane);
  const std::size_t count = directions_.size();
  std::vector<double> leans(count);
  for (std::size_t k = 0; k < count; ++k) leans[k] = dot(directions_[k], normal.data());
  if (mixedFor_ != normal) {
    // Power iteration among the directions, each less its part along w. None is left out of the start.
    mix_.resize(count);
    for (std::size_t k = 0; k < count; ++k) mix_[k] += k == 0 && mixedFor_.empty() ? 1 : 0.001;
    for (int round = 0; round < refinements; ++round) {
      addMultiple(leans, -dot(mix_, leans.data()), mix_.data());
      for (std::size_t k = 0; k < count; ++k) mix_[k] *= variances_[k];
      normalise(mix_);
    }
    mixedFor_ = normal;
  }
  const double lean = dot(mix_, leans.data());
  const double remaining = std::sqrt(std::max(1 - (lean * lean), 0.0));
  std::vector<double> places(distances.size());
  if (remaining < 1e-6) return places;
  const double ofCentre = dot(normal, centre_.data()) + (plane.bias / length(plane));
  const double* row = places_.data();
  const double* mix = mix_.data();
  for (std::size_t index = 0; index < places.size(); ++index) {
    double place = -lean * (distances[index] - ofCentre);
    for (std::size_t k = 0; k < count; ++k) place += mix[k] * *row++;
    places[index] = place / remaining;
  }
  return places;
}

std::vector<double> Spread::scaledWeights(const Plane& plane) const {
  std::vector<double> weights = plane.weights;
  for (std::size_t i = 0; !units_.empty() && i < weights.size(); ++i) weights[i] *= units_[i];
  return weights;
}

std::vector<double> Spread::normalOf(const Plane& plane) const {
  std::vector<double> normal = scaledWeights(plane);
  normalise(normal);
  return normal;
}

double Spread::length(const Plane& plane) const {
  std::vector<double> weights = scaledWeights(plane);
  return normalise(weights);
}

double Spread::cosine(const Plane& one, const Plane& other) const { return dot(normalOf(one), normalOf(other).data()); }

const std::vector<double>* Spread::distancesFrom(const Plane& plane, Deadline deadline) {
  if (measuredFrom_ != plane) distances_.clear();
  measuredFrom_ = plane;
  if (distances_.size() == rowCount()) return &distances_;
  const std::vector<double> normal = normalOf(plane);
  const double offset = plane.bias / length(plane);
  while (distances_.size() < rowCount()) {
    read(distances_.size());
    distances_.push_back(project(normal) + offset);
    if (distances_.size() % rowsBetweenClocks == 0 && deadline.passed()) return nullptr;
  }
  return &distances_;
}

}  // namespace perceptron::web
