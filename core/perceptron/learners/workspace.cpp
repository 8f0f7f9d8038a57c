#include "perceptron/learners/workspace.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron/learners/kernel_table.hpp"

namespace perceptron {

Workspace::Workspace(ProblemPtr problem)
    : problem_(std::move(problem)),
      settings_(&problem_->settings()),
      training_(problem_->rows(Part::training).size()),
      places_(training_ + problem_->rows(Part::test).size()),
      width_((problem_->terms().size() + 3) / 4 * 4) {
  for (std::uint32_t place = 0; place < places_.size(); ++place) places_[place] = place;

  const bool inBytes = arithmetic().width == Arithmetic::Width::bytes;
  // Rows of bytes come quickly enough from the second cache, and each stride ends in a check for convergence.
  const std::size_t cached = inBytes ? std::size_t{128} * 1024 : std::size_t{24} * 1024 / sizeof(double);
  longestStride_ = std::clamp<std::size_t>(cached / width_, 16, 2048);
  constexpr std::size_t workPerRow = 8;
  workPerScore_ = workPerRow + (inBytes ? width_ / 4 : width_);
  if (arithmetic().width == Arithmetic::Width::int64) workPerScore_ += width_;
  // Rows that are not kept have to be made again.
  const bool kept = std::uint64_t{places_.size()} * width_ * sizeof(double) <= RowCache<double>::budget;
  if (!inBytes && !kept) workPerScore_ *= 4;
  if (!inBytes && !arithmetic().sketched) return;

  bytes_.reserve(places_.size());
  for (const Part part : {Part::training, Part::test}) {
    if (part == Part::test && !arithmetic().wholeTest) break;
    const Matrix& values = problem_->source(part).values;
    const std::uint8_t* const cells = std::get<std::vector<std::uint8_t>>(values.cells()).data();
    for (const std::uint32_t row : problem_->rows(part)) bytes_.push_back(cells + (row * values.columns()));
  }
  if (problem_->terms().size() != SmallPicture::size || training_ > RowCache<double>::budget / sizeof(SmallPicture))
    return;
  pictures_.resize(training_);
  for (std::size_t place = 0; place < training_; ++place)
    std::copy_n(bytes_[place], SmallPicture::size, pictures_[place].pixels.begin());
}

Workspace::~Workspace() = default;

Places Workspace::places(Part part) const {
  return part == Part::training ? Places(places_).first(training_) : Places(places_).subspan(training_);
}

Target Workspace::target(std::size_t model) const {
  return {.classes = problem_->labels(Part::training).data(),
          .positive = static_cast<std::uint16_t>(problem_->positiveClass(model)),
          .tieIsWrong = {settings().tie != Tie::negative, settings().tie != Tie::positive}};
}

void Workspace::fill(std::uint32_t place, std::span<double> row) const {
  const bool test = place >= training_;
  std::ranges::fill(row.last(4), 0);
  problem_->copyInput(test ? Part::test : Part::training, test ? place - training_ : place, row);
  const double unit = arithmetic().unit;
  if (unit == 1) return;
  const bool whole = !test || arithmetic().wholeTest;
  for (double& value : row) value = whole ? std::nearbyint(value * unit) : value * unit;
}

RowCache<double>& Workspace::makeDoubles() {
  return doubles_.emplace(places_.size(), width_, longestStride_,
                          [this](std::uint32_t place, std::span<double> row) { fill(place, row); });
}

RowCache<std::int64_t>& Workspace::integers() {
  if (integers_) return *integers_;
  auto convert = [this, values = std::vector<double>(width_)](std::uint32_t place,
                                                              std::span<std::int64_t> row) mutable {
    fill(place, values);
    std::ranges::transform(values, row.begin(), [](double value) { return static_cast<std::int64_t>(value); });
  };
  return integers_.emplace(places_.size(), width_, longestStride_, std::move(convert));
}

KernelTable& Workspace::kernels() {
  if (!kernels_) kernels_ = std::make_unique<KernelTable>(*this);
  return *kernels_;
}

std::vector<double> Workspace::rowOf(std::span<const double> point) const {
  std::vector<double> row = problem_->inputOf(point);
  row.resize(width_);
  if (!arithmetic().whole) return row;
  // A point on the data's own grid gets the exact score that a row there would.
  for (double& value : row) {
    value *= arithmetic().unit;
    const double whole = std::nearbyint(value);
    if (std::abs(value - whole) <= 0x1p-50 * std::abs(whole)) value = whole;
  }
  return row;
}

Linear Workspace::start(std::size_t model) const {
  const std::vector<Plane>& planes = arithmetic().start;
  Plane plane = planes.empty() ? Plane{} : planes[planes.size() == 1 ? 0 : model];
  plane.weights.resize(width_);
  return {.weights = std::move(plane.weights), .bias = plane.bias * arithmetic().unit};
}

Plane Workspace::planeOf(const Linear& raw) const {
  Plane plane{.weights = raw.weights, .bias = arithmetic().score(raw.bias)};
  plane.weights.resize(problem_->terms().size());
  for (double& weight : plane.weights) weight = arithmetic().weight(weight);
  for (std::size_t i = 0; i < problem_->centres().size(); ++i) {
    plane.weights[i] /= problem_->deviations()[i];
    plane.bias -= plane.weights[i] * problem_->centres()[i];
  }
  return plane;
}

}  // namespace perceptron
