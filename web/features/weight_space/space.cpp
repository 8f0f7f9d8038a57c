#include "web/features/weight_space/space.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron/learning/step_card.hpp"
#include "perceptron/text/numbers.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web {

namespace {

constexpr std::uint64_t walkStretch = 1000;

/// The solutions, within a square that is far larger than any picture of them.
Polygon wedgeOf(const WeightSpace& space) {
  double reach = std::max(std::abs(space.now.x), std::abs(space.now.y));
  for (const Slice& wall : space.walls) {
    if (const double slope = std::hypot(wall.x, wall.y); slope > 0)
      reach = std::max(reach, std::abs(wall.bias) / slope);
  }
  reach = 1e4 * (reach > 0 ? reach : 1);
  Polygon wedge = cornersOf({-reach, reach, -reach, reach});
  for (std::size_t row = 0; row < space.walls.size() && !wedge.empty(); ++row) {
    const Slice& wall = space.walls[row];
    // A row of zeros has no wall: the bias alone decides it.
    if (wall.x == 0 && wall.y == 0 && space.wrong[row]) return {};
    if (std::ranges::any_of(wedge, [&](const Vertex& corner) { return wall.at(corner.at) < 0; }))
      wedge = clipped(std::move(wedge), wall);
  }
  // Walls that coincide leave a sliver with nothing inside.
  const Spot middle = middleOf(wedge);
  const auto clear = [&](const Slice& wall) {
    return (wall.x == 0 && wall.y == 0) || wall.at(middle) > 1e-14 * reach * std::hypot(wall.x, wall.y);
  };
  return std::ranges::all_of(space.walls, clear) ? wedge : Polygon{};
}

/// Solutions stay solutions when they are scaled, so one bias of each sign stands for all.
int biasWithWedgeIn(WeightSpace space, const Problem& problem) {
  for (const int sign : {-1, 1}) {
    for (std::size_t row = 0; row < space.walls.size(); ++row) {
      space.walls[row].bias = sign * labelFor(problem, space.model, row);
      space.wrong[row] = space.walls[row].bias < 0;
    }
    if (!wedgeOf(space).empty()) return sign;
  }
  return 0;
}

}  // namespace

std::optional<Text> weightSpaceObstacle(const Session& session) {
  const Problem& problem = session.problem();
  if (!session.now().form(Weights::current).flat) return msg("This kernel has no weights w.");
  if (problem.joint())
    return msg("These classes learn together, so a row is no wall for any one of them. Choose two classes.");
  if (problem.terms().size() > 2) {
    return msg(
        "Weight space has one axis for each weight, and this run has {0}. To see it, keep one or two features under Data.",
        grouped(problem.terms().size()));
  }
  if (problem.terms().size() == 1 && problem.x0() == 0)
    return msg("One weight with no bias makes no plane. Let the bias be learnt.");
  return std::nullopt;
}

WeightSpace::WeightSpace(const Session& session)
    : model(Subject(session).model().value_or(0)),
      biasUp(session.problem().terms().size() == 1),
      slice(!biasUp && session.problem().x0() > 0) {
  const Subject subject(session);
  const Problem& problem = session.problem();
  const Plane plane = session.now().plane(model, Weights::current);
  bias = onPaper(plane, problem).bias;
  now = spotOf(plane, problem);
  const std::size_t rows = problem.rows(Part::training).size();
  const RawScores scores = session.now().classifier(Weights::current, model).rawScores(Part::training, 0, rows);
  std::array<double, 2> input{0, 1};
  for (std::size_t position = 0; position < rows; ++position) {
    problem.copyInput(Part::training, position, std::span(input).first(problem.terms().size()));
    const int label = labelFor(problem, model, position);
    walls.push_back({label * input[0], label * input[1], biasUp ? 0 : label * bias});
    wrong.push_back(side(scores.values[position], tieOfPredictions(problem.settings())) != label);
    tooClose = tooClose || web::tooClose(problem, label, problem.arithmetic().score(scores.values[position]));
  }
  wedge = wedgeOf(*this);
  if (slice && wedge.empty()) biasWithWedge = biasWithWedgeIn(*this, problem);

  summed = subject.summed(model);
  const std::optional<Visit> visit = subject.visit(model);
  if (!visit || !problem.visitsRows()) return;
  visited = visit->position;
  const double before = subject.inUnits(visit->before).bias;
  const Slice& wall = walls[visit->position];
  if (slice && visit->updated) old = {{wall.x, wall.y, visit->label * before}, before};
}

Spot WeightSpace::spotOf(const Plane& plane, const Problem& problem) const {
  const Plane trained = onPaper(plane, problem);
  return {trained.weights[0], biasUp ? trained.bias : trained.weights[1]};
}

bool Walk::follow(const Session& session, const WeightSpace& space, Deadline deadline) {
  const std::uint64_t made = session.now().updates(space.model);
  const std::uint64_t skipped = walkStretch * (std::max<std::uint64_t>(made / walkStretch, 1) - 1);
  const std::array<std::uint64_t, 3> wanted{session.serial(), space.model, skipped};
  if (std::exchange(known_, wanted) != wanted) {
    page_.emplace(session.timeline(), space.model, skipped + 1, 2 * walkStretch);
    spots_.clear();
    bounds_ = {0, 0, 0, 0};
  }
  const std::uint64_t explored =
      std::min(session.timeline().furthest().updates(space.model), skipped + (2 * walkStretch));
  const bool done = page_->reached() >= explored || page_->fill(deadline);

  const std::span<const Visit> visits = page_->visits();
  while (!visits.empty() && spots_.size() <= visits.size()) {
    const Plane& plane = spots_.empty() ? visits[0].before : visits[spots_.size() - 1].after;
    bounds_.hold(spots_.emplace_back(space.spotOf(plane, session.problem())));
  }
  bounds_.hold(space.now);
  behind_ = std::min<std::uint64_t>(spots_.size(), made - skipped + 1);
  return done;
}

}  // namespace perceptron::web
