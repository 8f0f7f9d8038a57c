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

namespace perceptron {

class KernelTable;
class LeastSquares;
class ScreenRows;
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
  /// Whether a score of 0 is a mistake, on a negative and on a positive row.
  std::array<bool, 2> tieIsWrong;

  [[nodiscard]] int label(std::size_t position) const {
    return (2 * static_cast<int>(classes[position] == positive)) - 1;
  }

  /// The same as a double. It is looked up, since a conversion is compiled to a branch that cannot be foreseen.
  [[nodiscard]] double y(std::size_t position) const {
    static constexpr std::array<double, 2> labels{-1, 1};
    return labels[static_cast<std::size_t>(classes[position] == positive)];
  }

  [[nodiscard]] bool wrong(std::size_t position, double score) const {
    const bool isPositive = classes[position] == positive;
    return score == 0 ? tieIsWrong[isPositive ? 1 : 0] : (score > 0) != isPositive;
  }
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

  /// The length of a row of doubles: the terms, padded with zeros to a multiple of four.
  [[nodiscard]] std::size_t width() const { return width_; }
  /// The work of one score, in the timer's unit.
  [[nodiscard]] std::uint64_t workPerScore() const { return workPerScore_; }
  /// What an update may cost beyond a score: on sparse rows, some rules still go over all the weights.
  [[nodiscard]] std::uint64_t workPerUpdate() const { return sparse_ ? width_ / 8 : 0; }
  /// So many rows fit in the processor's cache.
  [[nodiscard]] std::uint64_t longestStride() const { return longestStride_; }

  /// Inputs times the arithmetic's unit.
  [[nodiscard]] RowCache<double>& doubles() { return doubles_ ? *doubles_ : makeDoubles(); }
  /// The same, but the padding may be any finite numbers, so that a dataset of doubles needs no copy.
  [[nodiscard]] RowCache<double>& looseDoubles() { return loose_ != nullptr ? *loose_ : makeLooseDoubles(); }
  /// weights += factor × row, which leaves their padding at 0.
  void addRow(std::span<double> weights, double factor, std::uint32_t id);
  /// Starts to bring a dense training row into the cache.
  void fetch(std::uint32_t id);
  /// Whether the training rows have a screen, and whether it is worth rounding new weights for just a few of them.
  [[nodiscard]] bool screened() const { return screened_; }
  [[nodiscard]] bool screensAtOnce() const { return screensAtOnce_; }
  [[nodiscard]] const ScreenRows& screen();
  [[nodiscard]] RowCache<std::int64_t>& integers();
  /// Into the datasets themselves, by id. Empty unless the learner can read their bytes.
  [[nodiscard]] std::span<const std::uint8_t* const> bytes() const { return bytes_; }
  /// The same inputs without their zeros. Null unless the inputs are sparse.
  [[nodiscard]] SparseRows* sparse() const { return sparse_.get(); }
  [[nodiscard]] KernelTable& kernels();
  [[nodiscard]] LeastSquares& leastSquares();
  /// Any point as a row of doubles.
  [[nodiscard]] std::vector<double> rowOf(std::span<const double> point) const;
  /// The last step of that, on any of a point's inputs.
  void toRawUnits(std::span<double> input) const;

  /// Raw scores of rows of doubles.
  void score(const Linear& raw, RowIds ids, std::span<double> scores);

  [[nodiscard]] Linear start(std::size_t model) const;
  /// In the data's own units.
  [[nodiscard]] Plane planeOf(const Linear& raw) const;

 private:
  RowCache<double>& makeDoubles();
  RowCache<double>& makeLooseDoubles();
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
  std::vector<const std::uint8_t*> bytes_;
  std::optional<RowCache<double>> doubles_;
  std::optional<RowCache<double>> inPlace_;
  RowCache<double>* loose_ = nullptr;
  bool screened_ = false;
  bool screensAtOnce_ = false;
  std::unique_ptr<ScreenRows> screen_;
  std::optional<RowCache<std::int64_t>> integers_;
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
  [[nodiscard]] std::size_t size() const { return workspace->inputs().terms().size(); }
  [[nodiscard]] double operator[](std::size_t term) const { return workspace->doubles()[position][term]; }
  /// ‖x‖²
  [[nodiscard]] double squaredNorm() const;
};

}  // namespace perceptron
