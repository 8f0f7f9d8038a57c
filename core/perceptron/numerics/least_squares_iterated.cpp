// Paige and Saunders's LSQR, in their symbols. It starts from zero and moves only along rows, so it ends at the
// solution of least length.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "perceptron/numerics/least_squares.hpp"

namespace perceptron {

namespace {

double lengthOf(const std::vector<double>& values) {
  return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
}

class Iterated final : public LeastSquares::Method {
 public:
  explicit Iterated(LeastSquares& task) : task_(task) { begin(); }

  /// One row's part in u ← X v − α u, and in Xᵀ u.
  std::size_t advance() override {
    task_.copyRow(position_, row_);
    double& u = u_[position_];
    u *= -at_.alpha / at_.beta;
    for (std::size_t i = 0; i < row_.size(); ++i) u += row_.values[i] * v_[task_.columnOf(row_, i)];
    if (at_.passes == 0) u = task_.label(position_, task_.planes().size());
    for (std::size_t i = 0; i < row_.size(); ++i) product_[task_.columnOf(row_, i)] += u * row_.values[i];
    if (++position_ < task_.rows) return 32 + (8 * row_.size());

    position_ = 0;
    if (endPass()) {
      task_.finishModel(solution_);
      begin();
    }
    return 8 * (task_.rows + task_.columns);
  }

 private:
  using Vector = std::vector<double>;

  struct Scalars {
    std::size_t passes = 0;
    double alpha = 0;
    double beta = 1;
    double rhoBar = 0;
    /// The length of the residual.
    double phiBar = 0;
    /// A bound from below on the largest singular value.
    double norm = 0;
  };

  void begin() {
    at_ = {};
    u_.assign(task_.rows, 0);
    for (Vector* vector : {&v_, &w_, &product_, &solution_}) vector->assign(task_.columns, 0);
  }

  /// Returns whether the model is solved.
  bool endPass() {
    const double beta = lengthOf(u_);
    for (std::size_t i = 0; i < task_.columns; ++i) v_[i] = beta > 0 ? (product_[i] / beta) - (beta * v_[i]) : 0;
    std::ranges::fill(product_, 0);
    const double alpha = lengthOf(v_);
    for (double& value : v_) value = alpha > 0 ? value / alpha : 0;
    if (at_.passes++ == 0) {
      w_ = v_;
      at_ = {.passes = 1, .alpha = alpha, .beta = beta, .rhoBar = alpha, .phiBar = beta};
      return alpha == 0;
    }

    const double rho = std::sqrt((at_.rhoBar * at_.rhoBar) + (beta * beta));
    const double cosine = at_.rhoBar / rho;
    const double sine = beta / rho;
    for (std::size_t i = 0; i < task_.columns; ++i) {
      solution_[i] += cosine * at_.phiBar / rho * w_[i];
      w_[i] = v_[i] - (sine * alpha / rho * w_[i]);
    }
    at_ = {.passes = at_.passes,
           .alpha = alpha,
           .beta = beta,
           .rhoBar = -cosine * alpha,
           .phiBar = sine * at_.phiBar,
           .norm = std::max(at_.norm, rho)};

    // Either the residual is 0, or it is at right angles to every column.
    constexpr double tolerance = 1e-14;
    return at_.phiBar <= tolerance * at_.norm * lengthOf(solution_) || std::abs(at_.rhoBar) <= tolerance * at_.norm;
  }

  LeastSquares& task_;
  Scalars at_;
  std::size_t position_ = 0;
  SparseRow row_;
  /// Its length is β.
  Vector u_;
  Vector v_;
  Vector w_;
  Vector product_;
  Vector solution_;
};

}  // namespace

std::unique_ptr<LeastSquares::Method> iteratedLeastSquares(LeastSquares& task) {
  return std::make_unique<Iterated>(task);
}

}  // namespace perceptron
