#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "perceptron/numerics/simd.hpp"

namespace perceptron {

/// Rows of doubles, made when they are first asked for. It keeps them all if they fit in its budget, and else only the
/// last few, which still serve every model in a stride.
class RowCache {
 public:
  using Fill = std::function<void(std::uint32_t id, std::span<double> row)>;

  static constexpr std::size_t budget = std::size_t{16} << 20U;

  /// `found` has one entry an id: the row, if it is to be had elsewhere, or null.
  RowCache(std::vector<const double*> found, std::size_t width, std::size_t longestStride, Fill fill)
      : width_(width), fill_(std::move(fill)), found_(std::move(found)) {
    const std::uint64_t missing = std::ranges::count(found_, nullptr);
    owners_.assign((missing * width * sizeof(double) <= budget ? missing : longestStride + inUse) + inUse, nobody);
    cells_.resize(owners_.size() * width);
  }

  [[gnu::always_inline]] const double* operator[](std::uint32_t id) {
    const double* const row = found_[id];
    return row != nullptr ? row : make(id);
  }

  /// Null if it has to be made.
  [[nodiscard]] const double* find(std::uint32_t id) const { return found_[id]; }

 private:
  /// So many rows may be in use at once.
  static constexpr std::size_t inUse = 4;
  static constexpr std::uint32_t nobody = ~std::uint32_t{0};

  [[gnu::noinline]] const double* make(std::uint32_t id) {
    double* const row = &cells_[next_ * width_];
    fill_(id, {row, width_});
    // A slot is given up a few turns before it is overwritten, since its row may be in use.
    const std::uint32_t leaving = std::exchange(owners_[(next_ + inUse) % owners_.size()], nobody);
    if (leaving != nobody) found_[leaving] = nullptr;
    owners_[next_] = id;
    next_ = (next_ + 1) % owners_.size();
    found_[id] = row;
    return row;
  }

  std::size_t width_;
  Fill fill_;
  std::vector<const double*> found_;
  std::vector<std::uint32_t> owners_;
  simd::Buffer<double> cells_;
  std::size_t next_ = 0;
};

}  // namespace perceptron
