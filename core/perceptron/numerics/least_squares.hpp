#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "perceptron/inputs/inputs.hpp"
#include "perceptron/numerics/work_timer.hpp"

namespace perceptron {

/// For each model, the (w, w₀) of least length among those that minimise Σ (y − w·x − w₀ x₀)² over the training rows.
/// It works in pieces, so that a deadline can cut it.
class LeastSquares {
 public:
  /// `inputs` must outlive it. Refuses more values than it could get through.
  explicit LeastSquares(const Inputs& inputs);

  /// False if the timer cut it. It then goes on in the next call.
  bool solve(WorkTimer& timer);
  /// Whether it is sure to be solved in about a tenth of a second.
  [[nodiscard]] bool quick() const { return mostWork_ <= 200'000'000; }
  /// How much of the most work that it may take is done.
  [[nodiscard]] std::size_t percentDone() const;
  /// One a model once it is solved, on the inputs as a learner sees them.
  [[nodiscard]] const std::vector<Plane>& planes() const { return planes_; }

  /// A way to solve the models that are left. The rest is for those.
  struct Method {
    virtual ~Method() = default;
    /// Does a little more, and returns how much work that was. It calls `finishModel` for each model in turn.
    virtual std::size_t advance() = 0;
  };

  /// Finds the sizes of the columns, which comes before any method. False if the timer cut it.
  bool findLargest(WorkTimer& timer);
  /// Takes the next model's solution, for the rows as `copyRow` gives them.
  void finishModel(std::vector<double> weights);
  /// A training row's entries that are not 0, and then x₀, all brought near 1 by one power of two.
  void copyRow(std::size_t position, SparseRow& row) const;
  /// The column of such an entry. That of x₀ may be past what the row's own type holds.
  [[nodiscard]] std::size_t columnOf(const SparseRow& row, std::size_t i) const {
    return i + 1 == row.size() ? columns - 1 : row.columns[i];
  }
  [[nodiscard]] double label(std::size_t position, std::size_t model) const;

  const std::size_t rows;
  /// The terms and x₀.
  const std::size_t columns;
  const std::size_t models;

 private:
  const Inputs* inputs_;
  std::size_t measuredRows_ = 0;
  /// The largest size in each column.
  std::vector<double> largest_;
  double shrink_ = 1;
  std::unique_ptr<Method> method_;
  std::uint64_t work_ = 0;
  /// The work that LSQR is allowed, and that with the work of the factors, where those fit in memory.
  std::uint64_t iteratedWork_ = 0;
  std::uint64_t mostWork_ = 0;
  std::vector<Plane> planes_;
};

/// By orthogonal factors, which take time in the square of the number of columns or of rows, whichever is less.
[[nodiscard]] std::unique_ptr<LeastSquares::Method> factoredLeastSquares(LeastSquares& task);
/// By LSQR, which only multiplies by the rows. It is far quicker on sparse or evenly scaled ones, but may not settle.
[[nodiscard]] std::unique_ptr<LeastSquares::Method> iteratedLeastSquares(LeastSquares& task);

}  // namespace perceptron
