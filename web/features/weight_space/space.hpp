#pragma once

#include <optional>
#include <vector>

#include "perceptron/training/update_page.hpp"
#include "web/app/session.hpp"
#include "web/shared/polygon.hpp"

namespace perceptron::web {

/// Why a run has no weight space to draw, if it has none.
[[nodiscard]] std::optional<Text> weightSpaceObstacle(const Session& session);

/// The plane of one model's weights at one step, in the numbers that the learner sees: w₁ and w₂ at the current bias,
/// or with one feature w and b.
struct WeightSpace {
  explicit WeightSpace(const Session& session);

  std::size_t model;
  bool biasUp;
  /// Whether the bias is learnt and has no axis.
  bool slice;
  double bias = 0;
  Spot now;
  /// One a training row: its label times its score, as the weights vary. The row is right where that is above 0.
  std::vector<Slice> walls;
  /// Whether the current weights get each row wrong.
  std::vector<bool> wrong;
  /// The corners of the region in which every row is right, cut off far away. Empty if there is none.
  Polygon wedge;
  /// In a slice with no wedge: +1 or −1 if every bias of that sign has one, and 0 if no bias has.
  int biasWithWedge = 0;

  /// Whether a row is right, but within the margin.
  bool tooClose = false;

  /// The row of the step on screen, or the rows of its batch.
  std::optional<std::size_t> visited;
  std::vector<std::uint32_t> summed;
  /// An update moves the bias, and so the walls. This is the visited row's from before, which w was behind.
  struct OldWall {
    Slice wall;
    double bias = 0;
  };
  std::optional<OldWall> old;

  [[nodiscard]] Spot spotOf(const Plane& plane, const Problem& problem) const;
};

/// Where the updates around the step on screen took the weights, found by replay.
class Walk {
 public:
  /// Done when it holds as much as the timeline has explored.
  bool follow(const Session& session, const WeightSpace& space, Deadline deadline);
  /// Up to the step on screen: from the start, or in a long run the last thousand or two.
  [[nodiscard]] std::span<const Spot> behind() const { return std::span(spots_).first(behind_); }
  /// Holds the origin and the walk, ahead too, so that the picture stays still as the run plays.
  [[nodiscard]] const Window& bounds() const { return bounds_; }

 private:
  std::array<std::uint64_t, 3> known_ = {};
  std::optional<UpdatePage> page_;
  std::vector<Spot> spots_;
  std::size_t behind_ = 0;
  Window bounds_;
};

}  // namespace perceptron::web
