#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "perceptron/numerics/kernel_table.hpp"

namespace perceptron {

class GaussianSums;

/// One model's sums of Gaussian kernels in single precision, with a bound on their error. Only a score within that
/// bound of 0 needs the doubles.
class GaussianEstimate {
 public:
  GaussianEstimate() = default;
  /// A copy takes no memory. It reads the original's sums for as long as neither has made an update.
  GaussianEstimate(const GaussianEstimate& other) : sums_(other.sums_), updates_(other.updates_) {}
  GaussianEstimate& operator=(const GaussianEstimate&) = delete;
  ~GaussianEstimate() = default;

  /// Follows an update on a training row.
  void add(std::uint32_t position, double label);
  /// A number with the sign of Σ weight × K(support, row) + bias, if that is beyond doubt.
  std::optional<double> sign(Workspace& workspace, std::uint32_t id, std::span<const Support> supports, double bias);

 private:
  std::shared_ptr<GaussianSums> own_;
  std::weak_ptr<GaussianSums> sums_;
  std::uint64_t updates_ = 0;
};

}  // namespace perceptron
