#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/numerics/deadline.hpp"
#include "web/app/space.hpp"

namespace perceptron::web {

/// The few directions in which the rows spread most, and each row's place along them. With these, the direction of
/// most spread at right angles to any w takes no further pass over the data.
/// Lengths are the data's own, or standardised where `scale` applies. Planes are of the space that is trained in.
class Spread {
 public:
  Spread(ProblemPtr problem, Space space);

  /// Does some of the work. The next two need it done.
  bool find(Deadline deadline);
  /// Each row's place along the direction of most spread (0), or the next (1).
  [[nodiscard]] std::vector<double> along(std::size_t rank) const;
  /// Each row's place along the direction of most spread within a plane, given its signed distance from that plane.
  /// It keeps close to the direction that it gave last, so that the picture never flips.
  [[nodiscard]] std::vector<double> within(const Plane& plane, std::span<const double> distances);

  /// ‖w‖, and the cosine of the angle between two planes' weights.
  [[nodiscard]] double length(const Plane& plane) const;
  [[nodiscard]] double cosine(const Plane& one, const Plane& other) const;
  /// Each row's signed distance from a plane that stays put. Null until that is done.
  [[nodiscard]] const std::vector<double>* distancesFrom(const Plane& plane, Deadline deadline);

 private:
  [[nodiscard]] std::size_t rowCount() const;
  [[nodiscard]] std::vector<double> scaledWeights(const Plane& plane) const;
  [[nodiscard]] std::vector<double> normalOf(const Plane& plane) const;
  /// Into `row_`, and not centred, so that a sparse row stays sparse.
  void read(std::size_t index);
  [[nodiscard]] double project(std::span<const double> direction) const;
  void refine();

  ProblemPtr problem_;
  Space space_;
  /// Empty for the data's own.
  std::span<const double> units_;
  SparseRow row_;
  /// The training rows that the directions come from, and their mean.
  std::vector<std::size_t> sample_;
  std::vector<double> centre_;
  /// Of length 1 and at right angles, by falling variance.
  std::vector<std::vector<double>> directions_;
  std::vector<double> variances_;
  int refinements_ = 0;
  /// By row, then by direction.
  std::vector<double> places_;
  /// The last answer of `within`, as a mix of the directions, and the weights that it was for.
  std::vector<double> mix_;
  std::vector<double> mixedFor_;
  std::optional<Plane> measuredFrom_;
  std::vector<double> distances_;
};

}  // namespace perceptron::web
