#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/inputs/inputs.hpp"
#include "perceptron/numerics/arithmetic.hpp"
#include "perceptron/numerics/row_cache.hpp"
#include "perceptron/numerics/tie.hpp"

namespace perceptron {

class CoarseRows;
class KernelTable;
class LeastSquares;
class SparseRows;

/// A training row's id is its position. The test rows' ids follow those.
using RowIds = std::span<const std::uint32_t>;

/// One bit for each of a few rows.
using Mask = std::uint64_t;
inline constexpr std::size_t maskBits = 64;

/// One model's view of the training rows' labels.
struct Target {
  const std::uint16_t* classes;
  std::uint16_t positive;
  Tie tie;

  [[nodiscard]] int label(std::size_t position) const {
    return (2 * static_cast<int>(classes[position] == positive)) - 1;
  }

  /// The same as a double. It is looked up, since a conversion is compiled to a branch that cannot be foreseen.
  [[nodiscard]] double y(std::size_t position) const {
    static constexpr std::array<double, 2> labels{-1, 1};
    return labels[static_cast<std::size_t>(classes[position] == positive)];
  }

  [[nodiscard]] bool wrong(std::size_t position, double score) const { return side(score, tie) != label(position); }
};

/// Raw weights, padded with zeros like a row, and a bias in the units of a raw score.
struct Linear {
  std::vector<double> weights;
  double bias = 0;
};

/// ‖w‖² and b.
struct PlaneSize {
  double squaredLength = 0;
  double bias = 0;
};

/// The rows as learners read them, and the caches that a run shares with its copies. Nothing here changes a result.
class Workspace {
 public:
  /// `chosen` lives as long as `inputs`.
  Workspace(std::shared_ptr<const Inputs> inputs, const Arithmetic& chosen);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  [[nodiscard]] const Inputs& inputs() const { return *inputs_; }
  [[nodiscard]] const Settings& settings() const { return *settings_; }
  [[nodiscard]] const Arithmetic& arithmetic() const { return *arithmetic_; }
  [[nodiscard]] RowIds ids(Part part) const;
  [[nodiscard]] Target target(std::size_t model) const;
  /// Among the training rows.
  [[nodiscard]] std::size_t classSize(std::size_t label);
  /// The greatest ‖x‖² of a training row.
  [[nodiscard]] double greatestSquaredNorm();
  /// No row is longer, in raw units.
  [[nodiscard]] double longestRow() const { return (arithmetic().radius * arithmetic().unit) + 1e-150; }

  [[nodiscard]] std::size_t terms() const { return terms_; }
  /// The terms, padded to a multiple of four.
  [[nodiscard]] std::size_t width() const { return width_; }
  /// The work of one score, in the timer's unit.
  [[nodiscard]] std::uint64_t workPerScore() const { return workPerScore_; }
  /// What an update may cost beyond a score: on sparse rows, some rules still go over all the weights.
  [[nodiscard]] std::uint64_t workPerUpdate() const { return sparse_ ? width_ / 8 : 0; }
  /// So many rows fit in the processor's cache.
  [[nodiscard]] std::uint64_t longestStride() const { return longestStride_; }

  /// Inputs times the arithmetic's unit. The padding is any finite numbers, so that a dataset of doubles needs no copy.
  [[nodiscard]] RowCache& rows() { return rows_ ? *rows_ : makeRows(); }
  /// One of those, without its padding.
  [[nodiscard]] std::span<const double> row(std::uint32_t id) { return {rows()[id], terms_}; }
  /// Starts to bring a dense training row into the processor's cache.
  void fetch(std::uint32_t id);
  /// Whether the training rows have a coarse form, and whether it is worth rounding new weights for just a few of them.
  [[nodiscard]] bool hasCoarseRows() const { return hasCoarseRows_; }
  [[nodiscard]] bool coarseAtOnce() const { return coarseAtOnce_; }
  [[nodiscard]] const CoarseRows& coarseRows();
  /// The inputs without their zeros. Null unless the inputs are sparse.
  [[nodiscard]] SparseRows* sparse() const { return sparse_.get(); }
  [[nodiscard]] KernelTable& kernels();
  [[nodiscard]] LeastSquares& leastSquares();
  /// Any terms as a row of doubles.
  [[nodiscard]] std::vector<double> rowOf(std::vector<double> terms) const;
  /// The last step of that, on any of a point's inputs.
  void toRawUnits(std::span<double> input) const;

  [[nodiscard]] Linear start(std::size_t model) const;
  /// In the data's own units.
  [[nodiscard]] Plane planeOf(const Linear& raw) const;

 private:
  RowCache& makeRows();
  void fill(std::uint32_t id, std::span<double> row) const;

  std::shared_ptr<const Inputs> inputs_;
  const Arithmetic* arithmetic_;
  const Settings* settings_;
  std::size_t training_;
  std::vector<std::uint32_t> ids_;
  std::vector<std::uint32_t> classSizes_;
  std::size_t terms_;
  std::size_t width_;
  std::uint64_t workPerScore_;
  std::uint64_t longestStride_;
  /// Copying these is far quicker than filling a vector, whose code is shared with folders that are compiled for size.
  std::vector<double> zeros_;
  std::optional<RowCache> rows_;
  bool hasCoarseRows_ = false;
  bool coarseAtOnce_ = false;
  std::unique_ptr<CoarseRows> coarseRows_;
  std::unique_ptr<SparseRows> sparse_;
  std::unique_ptr<KernelTable> kernels_;
  std::unique_ptr<LeastSquares> leastSquares_;
};

/// A training row, as one model sees it. Weights take it whole, so that they can read it in their own form.
struct Row {
  Workspace* workspace;
  std::uint32_t position;
  /// y: +1 or −1.
  double label;

  /// The number of terms.
  [[nodiscard]] std::size_t size() const { return workspace->terms(); }
  [[nodiscard]] double operator[](std::size_t term) const { return workspace->row(position)[term]; }
  /// ‖x‖²
  [[nodiscard]] double squaredNorm() const;
};

}  // namespace perceptron
