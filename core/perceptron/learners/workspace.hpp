#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/learners/row_cache.hpp"
#include "perceptron/training/problem.hpp"

namespace perceptron {

class KernelTable;

/// Rows by their place: the training rows by position, and then the test rows.
using Places = std::span<const std::uint32_t>;

/// One model's view of the training rows' labels.
struct Target {
  const std::uint16_t* classes;
  std::uint16_t positive;
  /// Whether a score of 0 is a mistake, on a negative and on a positive row.
  std::array<bool, 2> tieIsWrong;

  [[nodiscard]] int label(std::size_t position) const {
    return (2 * static_cast<int>(classes[position] == positive)) - 1;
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

/// A row of 8 × 8 bytes in 16 bits, on whole lines of the processor's cache.
struct alignas(64) SmallPicture {
  static constexpr std::size_t size = 64;
  std::array<std::int16_t, size> pixels;
};

/// The rows as learners read them, and the caches that a run shares with its copies. Nothing here changes a result.
class Workspace {
 public:
  explicit Workspace(ProblemPtr problem);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] const Settings& settings() const { return *settings_; }
  [[nodiscard]] const Arithmetic& arithmetic() const { return problem_->arithmetic(); }
  [[nodiscard]] Places places(Part part) const;
  [[nodiscard]] Target target(std::size_t model) const;

  /// The length of a row of doubles: the terms, padded with zeros to a multiple of four.
  [[nodiscard]] std::size_t width() const { return width_; }
  /// The work of one score, in the meter's unit.
  [[nodiscard]] std::uint64_t workPerScore() const { return workPerScore_; }
  /// So many rows fit in the processor's cache.
  [[nodiscard]] std::uint64_t longestStride() const { return longestStride_; }

  /// Inputs times the arithmetic's unit.
  [[nodiscard]] RowCache<double>& doubles() { return doubles_ ? *doubles_ : makeDoubles(); }
  [[nodiscard]] RowCache<std::int64_t>& integers();
  /// Into the datasets themselves, by place. Empty unless the learner can read their bytes.
  [[nodiscard]] std::span<const std::uint8_t* const> bytes() const { return bytes_; }
  /// The training rows among those, if they are small pictures and within the budget of converted rows. Else null.
  [[nodiscard]] const SmallPicture* pictures() const { return pictures_.empty() ? nullptr : pictures_.data(); }
  [[nodiscard]] KernelTable& kernels();
  /// Any point as a row of doubles.
  [[nodiscard]] std::vector<double> rowOf(std::span<const double> point) const;

  [[nodiscard]] Linear start(std::size_t model) const;
  /// In the data's own units.
  [[nodiscard]] Plane planeOf(const Linear& raw) const;

 private:
  RowCache<double>& makeDoubles();
  void fill(std::uint32_t place, std::span<double> row) const;

  ProblemPtr problem_;
  const Settings* settings_;
  std::size_t training_;
  std::vector<std::uint32_t> places_;
  std::size_t width_;
  std::uint64_t workPerScore_;
  std::uint64_t longestStride_;
  std::vector<const std::uint8_t*> bytes_;
  std::vector<SmallPicture> pictures_;
  std::optional<RowCache<double>> doubles_;
  std::optional<RowCache<std::int64_t>> integers_;
  std::unique_ptr<KernelTable> kernels_;
};

}  // namespace perceptron
