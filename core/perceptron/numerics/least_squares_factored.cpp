// A complete orthogonal decomposition of [X Y], in three stages:
// 1. Tall rows are folded into a triangle, which has the same solutions.
// 2. Gram-Schmidt with pivots finds the rank, and leaves as many independent equations T z = c.
// 3. Their solution of least length is z = Tᵀ (T Tᵀ)⁻¹ c, where T Tᵀ = Uᵀ U for the triangle U of Tᵀ.
#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "perceptron/numerics/least_squares.hpp"
#include "perceptron/numerics/products.hpp"

namespace perceptron {

namespace {

using Table = std::vector<std::vector<double>>;

double euclideanLength(const std::vector<double>& values) { return std::sqrt(dot(values, values)); }

/// The R of a QR decomposition, which takes in a block of rows at a time by Householder's reflections.
class Triangle {
 public:
  static constexpr std::size_t blockRows = 64;

  /// The columns from `size` up to `width` are right-hand sides.
  Triangle(std::size_t size, std::size_t width)
      : rows(size, std::vector<double>(width)), block(width, std::vector<double>(blockRows)), next_(size) {}

  /// Whether the block has been taken in. It is then all zeros, and may be filled before `open`.
  [[nodiscard]] bool idle() const { return next_ == rows.size(); }
  void open() { next_ = 0; }

  /// Clears one more column of the block.
  std::size_t reflect() {
    const std::size_t k = next_++;
    std::vector<double>& row = rows[k];
    const std::vector<double>& column = block[k];
    const double squares = dot(column, column);
    const bool reflects = std::isnormal(squares);
    if (reflects) {
      const double length = -std::copysign(std::sqrt((row[k] * row[k]) + squares), row[k]);
      const double head = row[k] - length;
      row[k] = length;
      for (std::size_t j = k + 1; j < row.size(); ++j) {
        const double share = ((head * row[j]) + dot(column, block[j])) / (head * length);
        row[j] += share * head;
        addScaled(block[j], share, column);
      }
    }
    if (idle()) {
      for (std::vector<double>& each : block) std::ranges::fill(each, 0);
    }
    return blockRows * (reflects ? 2 * (row.size() - k) : 1);
  }

  Table rows;
  /// Column by column.
  Table block;

 private:
  std::size_t next_;
};

class Factored final : public LeastSquares::Method {
 public:
  explicit Factored(LeastSquares& task)
      : task_(task), left_(task_.columns + task_.models, Vector(std::min(task_.rows, task_.columns))) {
    if (task_.rows > task_.columns) triangle_.emplace(task_.columns, task_.columns + task_.models);
  }

  std::size_t advance() override {
    if (triangle_ && !triangle_->idle()) return triangle_->reflect();
    if (read_ < task_.rows) return readRows();
    if (!left_.empty()) return findEquation();
    if (folded_ < task_.columns) return foldEquations();
    return solveModel();
  }

 private:
  using Vector = std::vector<double>;

  std::size_t readRows() {
    Table& into = triangle_ ? triangle_->block : left_;
    const std::size_t first = triangle_ ? read_ : 0;
    SparseRow row;
    for (const std::size_t end = std::min(task_.rows, read_ + Triangle::blockRows); read_ < end; ++read_) {
      task_.copyRow(read_, row);
      for (std::size_t i = 0; i < row.size(); ++i) into[task_.columnOf(row, i)][read_ - first] = row.values[i];
      for (std::size_t model = 0; model < task_.models; ++model)
        into[task_.columns + model][read_ - first] = task_.label(read_, model);
    }
    if (triangle_) triangle_->open();
    return 8 * Triangle::blockRows * task_.columns;
  }

  /// Takes the direction of the longest column out of all of them, unless only rounding is left of that.
  std::size_t findEquation() {
    const std::size_t work = 3 * (left_.size() - equations_.size()) * std::min(task_.rows, task_.columns);
    for (std::size_t i = 0; triangle_ && i < task_.columns; ++i) {
      for (std::size_t j = i; j < left_.size(); ++j) left_[j][i] = triangle_->rows[i][j];
    }
    triangle_.reset();
    for (std::size_t j = lengths_.size(); j < left_.size(); ++j) lengths_.push_back(euclideanLength(left_[j]));

    const auto pivot =
        static_cast<std::size_t>(std::max_element(lengths_.data(), lengths_.data() + task_.columns) - lengths_.data());
    const double length = lengths_[pivot];
    if (length <= cutoff_ || equations_.size() == std::min(task_.rows, task_.columns)) {
      left_.clear();
      triangle_.emplace(equations_.size(), equations_.size());
      return work;
    }

    Vector direction = std::exchange(left_[pivot], {});
    for (double& value : direction) value /= length;
    Vector& equation = equations_.emplace_back(task_.columns);
    Vector& sides = sides_.emplace_back(task_.models);
    for (std::size_t j = 0; j < left_.size(); ++j) {
      const double share = dot(left_[j], direction);
      // A column that has been a pivot is empty.
      if (!left_[j].empty()) addScaled(left_[j], -share, direction);
      lengths_[j] = euclideanLength(left_[j]);
      (j < task_.columns ? equation[j] : sides[j - task_.columns]) = share;
    }
    equation[pivot] = length;
    // NumPy's cutoff, with the first equation's length for the largest singular value.
    if (equations_.size() == 1)
      cutoff_ = std::numeric_limits<double>::epsilon() * static_cast<double>(std::max(task_.rows, task_.columns)) *
                euclideanLength(equation);
    return work;
  }

  std::size_t foldEquations() {
    const std::size_t count = std::min(Triangle::blockRows, task_.columns - folded_);
    for (std::size_t i = 0; i < equations_.size(); ++i)
      std::copy_n(&equations_[i][folded_], count, triangle_->block[i].begin());
    folded_ += count;
    triangle_->open();
    return count * equations_.size();
  }

  std::size_t solveModel() {
    const Table& upper = triangle_->rows;
    const std::size_t rank = upper.size();
    Vector shares(rank);
    for (std::size_t i = 0; i < rank; ++i) {
      shares[i] = (shares[i] + sides_[i][task_.planes().size()]) / upper[i][i];
      for (std::size_t j = i + 1; j < rank; ++j) shares[j] -= upper[i][j] * shares[i];
    }
    Vector solution(task_.columns);
    for (std::size_t i = rank; i-- > 0;) {
      for (std::size_t j = i + 1; j < rank; ++j) shares[i] -= upper[i][j] * shares[j];
      shares[i] /= upper[i][i];
      addScaled(solution, shares[i], equations_[i]);
    }
    task_.finishModel(solution);
    return 3 * rank * task_.columns;
  }

  LeastSquares& task_;
  std::size_t read_ = 0;
  std::optional<Triangle> triangle_;
  /// What is left of each column and of each model's labels, at right angles to the pivots so far, which are empty.
  Table left_;
  Vector lengths_;
  double cutoff_ = 0;
  /// T, and c for each model.
  Table equations_;
  Table sides_;
  std::size_t folded_ = 0;
};

}  // namespace

std::unique_ptr<LeastSquares::Method> factoredLeastSquares(LeastSquares& task) {
  return std::make_unique<Factored>(task);
}

}  // namespace perceptron
