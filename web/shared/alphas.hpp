#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "web/app/session.hpp"

namespace perceptron::web {

/// The α at the step on screen, of the watched model or of all.
struct Alphas {
  std::vector<std::size_t> models = {};
  /// For each of `models`, one a training row.
  std::vector<std::vector<double>> values = {};
  /// Over those models.
  std::vector<double> totals = {};
  double largestTotal = 0;
  double rate = 1;
  /// The positions whose total is above 0.
  std::vector<std::uint32_t> supports = {};
};

/// Works them out anew only after an update.
class AlphaCache {
 public:
  /// Null for the other learners. It holds until the next call.
  [[nodiscard]] const Alphas* of(const Session& session);

 private:
  std::array<std::uint64_t, 3> known_ = {};
  Alphas alphas_;
};

}  // namespace perceptron::web
