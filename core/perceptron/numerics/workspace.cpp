#include "perceptron/numerics/workspace.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron/inputs/read_ahead.hpp"
#include "perceptron/inputs/sparse_sums.hpp"
#include "perceptron/inputs/units.hpp"
#include "perceptron/numerics/coarse.hpp"
#include "perceptron/numerics/kernel_table.hpp"
#include "perceptron/numerics/least_squares.hpp"
#include "perceptron/numerics/products.hpp"
#include "perceptron/numerics/sparse_rows.hpp"
#include "perceptron/vectors/elementwise.hpp"

namespace perceptron {

Workspace::Workspace(std::shared_ptr<const Inputs> inputs, const Arithmetic& chosen)
    : inputs_(std::move(inputs)),
      arithmetic_(&chosen),
      settings_(&inputs_->settings()),
      training_(inputs_->rows(Part::training).size()),
      ids_(training_ + inputs_->rows(Part::test).size()),
      terms_(inputs_->terms().size()),
      width_((terms_ + 3) / 4 * 4),
      zeros_(width_) {
  for (std::uint32_t id = 0; id < ids_.size(); ++id) ids_[id] = id;

  constexpr std::size_t workPerRow = 8;
  if (inputs_->sparse()) {
    sparse_ = std::make_unique<SparseRows>(*inputs_, chosen);
    // It is a model's weights that should stay in the cache here, and not the rows.
    longestStride_ = 2048;
    workPerScore_ = (2 * workPerRow) + (3 * sparse_->meanSize());
    return;
  }

  const bool inBytes = arithmetic().width == Arithmetic::Width::bytes;
  hasCoarseRows_ = arithmetic().byteRows || CoarseRows::worthCopying(training_, width_);
  // Rounding the weights costs as much as a few scores, unless their rows are long or have to come from memory.
  constexpr std::size_t secondCache = std::size_t{1} << 20U;
  coarseAtOnce_ =
      arithmetic().byteRows || (hasCoarseRows_ && (width_ >= 48 || training_ * width_ > secondCache / sizeof(double)));
  // Each stride ends in a check for convergence, so they are only as short as several models' turns need.
  const std::size_t cached = inputs_->modelCount() > 1 ? secondCache / 8 : secondCache;
  longestStride_ = std::clamp<std::size_t>(cached / width_ / (inBytes ? 1 : sizeof(double)), 16, 2048);
  workPerScore_ = workPerRow + (coarseAtOnce_ ? width_ / 4 : width_);
  if (arithmetic().width == Arithmetic::Width::int64) workPerScore_ += width_;
  // Rows that are not kept have to be made again.
  const bool kept = std::uint64_t{ids_.size()} * width_ * sizeof(double) <= RowCache::budget;
  if (!kept && !inBytes && (!coarseAtOnce_ || arithmetic().byteRows)) workPerScore_ *= 4;
}

Workspace::~Workspace() = default;

RowIds Workspace::ids(Part part) const {
  return part == Part::training ? RowIds(ids_).first(training_) : RowIds(ids_).subspan(training_);
}

Target Workspace::target(std::size_t model) const {
  return {.classes = inputs_->labels(Part::training).data(),
          .positive = static_cast<std::uint16_t>(inputs_->positiveClass(model)),
          .tie = settings().tie};
}

std::size_t Workspace::classSize(std::size_t label) {
  if (classSizes_.empty()) {
    classSizes_.resize(inputs_->classes().size());
    for (const std::uint16_t each : inputs_->labels(Part::training)) ++classSizes_[each];
  }
  return classSizes_[label];
}

void Workspace::fill(std::uint32_t id, std::span<double> row) const {
  const bool test = id >= training_;
  std::ranges::fill(row.last(4), 0);
  inputs_->copyInput(test ? Part::test : Part::training, test ? id - training_ : id, row);
  const double unit = arithmetic().unit;
  if (unit == 1) return;
  const bool whole = !test || arithmetic().wholeTest;
  for (double& value : row) value = whole ? std::nearbyint(value * unit) : value * unit;
}

RowCache& Workspace::makeRows() {
  std::vector<const double*> found;
  found.reserve(ids_.size());
  for (const Part part : {Part::training, Part::test}) {
    const auto cells = arithmetic().unit == 1 ? storedDoubles(*inputs_, part) : std::span<const double>();
    // Read in place, a row's padding is the start of the next.
    for (const std::size_t row : inputs_->rows(part))
      found.push_back(!cells.empty() && (row * terms_) + width_ <= cells.size() ? &cells[row * terms_] : nullptr);
  }
  return rows_.emplace(std::move(found), width_, sparse_ ? 1 : longestStride_,
                       [this](std::uint32_t id, std::span<double> row) { fill(id, row); });
}

void Workspace::fetch(std::uint32_t id) {
  if (const double* const row = rows().find(id)) {
    elementwise::touch(row, width_ * sizeof(double));
  } else {
    fetchRows(*inputs_, Part::training, id, 1);
  }
}

const CoarseRows& Workspace::coarseRows() {
  if (coarseRows_) return *coarseRows_;
  if (!arithmetic().byteRows) return *(coarseRows_ = std::make_unique<CoarseRows>(rows(), training_, terms_));
  std::vector<const std::uint8_t*> bytes;
  bytes.reserve(ids_.size());
  for (const Part part : {Part::training, Part::test}) {
    if (part == Part::test && (arithmetic().width != Arithmetic::Width::bytes || !arithmetic().wholeTest)) break;
    const std::uint8_t* const cells = std::get<std::vector<std::uint8_t>>(inputs_->source(part).values.cells()).data();
    for (const std::uint32_t row : inputs_->rows(part)) bytes.push_back(cells + (row * terms_));
  }
  const double step = arithmetic().unit / powerOfTen(inputs_->source(Part::training).values.decimals());
  return *(coarseRows_ = std::make_unique<CoarseRows>(std::move(bytes), terms_, step));
}

KernelTable& Workspace::kernels() {
  if (!kernels_) kernels_ = std::make_unique<KernelTable>(*this);
  return *kernels_;
}

LeastSquares& Workspace::leastSquares() {
  if (!leastSquares_) leastSquares_ = std::make_unique<LeastSquares>(*inputs_);
  return *leastSquares_;
}

std::vector<double> Workspace::rowOf(std::vector<double> terms) const {
  inputs_->scale(terms);
  toRawUnits(terms);
  return terms;
}

void Workspace::toRawUnits(std::span<double> input) const {
  if (!arithmetic().whole) return;
  // A point on the data's own grid gets the exact score that a row there would.
  for (double& value : input) {
    value *= arithmetic().unit;
    const double whole = std::nearbyint(value);
    if (std::abs(value - whole) <= 0x1p-50 * std::abs(whole)) value = whole;
  }
}

Linear Workspace::start(std::size_t model) const {
  const std::vector<Plane>& planes = arithmetic().start;
  if (planes.empty()) return {.weights = zeros_};
  Plane plane = planes[planes.size() == 1 ? 0 : model];
  plane.weights.resize(width_);
  return {.weights = std::move(plane.weights), .bias = plane.bias * arithmetic().unit};
}

Plane Workspace::planeOf(const Linear& raw) const {
  Plane plane{.weights = raw.weights, .bias = arithmetic().score(raw.bias)};
  plane.weights.resize(inputs_->terms().size());
  for (double& weight : plane.weights) weight = arithmetic().weight(weight);
  return inDataUnits(std::move(plane), *inputs_);
}

double Workspace::greatestSquaredNorm() {
  // Centring fills in the zeros of sparse data, so there only the rows that come near the longest are made.
  const std::vector<double> rough = roughStandardSquares(*inputs_, Part::training);
  const double near = rough.empty() ? 0 : std::ranges::max(rough) * (1 - 1e-9);
  double greatest = 0;
  for (const std::uint32_t id : ids(Part::training)) {
    if (rough.empty() || rough[id] >= near) greatest = std::max(greatest, Row{this, id, 1}.squaredNorm());
  }
  return greatest;
}

double Row::squaredNorm() const {
  if (const SparseRows* const sparse = workspace->sparse()) {
    const Entries entries = (*sparse)[position];
    return dot(entries, entries);
  }
  const std::span<const double> values = workspace->row(position);
  return dot(values, values);
}

}  // namespace perceptron
