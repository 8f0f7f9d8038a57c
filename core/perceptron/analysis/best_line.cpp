#include "perceptron/analysis/best_line.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

// Slide a best line towards one class until it meets a point, and it makes the same errors, with that point on
// whichever side suits it. So it is enough to turn a line once about each point of the rarer class.
namespace perceptron::analysis {

namespace {

using Place = std::vector<BigInteger>;

/// The rows at one place.
struct Site {
  int positives = 0;
  int negatives = 0;
  std::array<BigInteger, 2> whole;
  std::array<double, 2> rounded{};
  /// Of the best line, once that is known.
  int side = 0;
};

/// From a pivot to another site, or the opposite if that lies to the left, so that all spokes fit in half a turn.
struct Spoke {
  double x;
  double y;
  std::uint32_t site;
};

/// A line through `pivot` that has turned past its first `passed` spokes.
struct TurnedLine {
  int errors = std::numeric_limits<int>::max();
  std::size_t pivot = 0;
  std::size_t passed = 0;
  bool leftIsPositive = true;
};

class LineSweep {
 public:
  /// Sites are numbered from left to right, and upwards where they are level.
  explicit LineSweep(const std::map<Place, Site>& places) {
    for (const auto& [place, site] : places) sites_.emplace_back(site).whole = {place[0], place[1]};
    std::array<int, 2> widths{};
    for (std::size_t axis = 0; axis < 2; ++axis) {
      for (const Site& site : sites_) widths[axis] = std::max(widths[axis], site.whole[axis].bitWidth());
      for (Site& site : sites_) site.rounded[axis] = ratio(site.whole[axis], 1, -widths[axis]);
    }
    // Coordinates are now below 1 in size. Short ones leave a cross product exact in doubles.
    if (widths[0] + widths[1] > 50) doubt_ = 64 * std::numeric_limits<double>::epsilon();
  }

  [[nodiscard]] const std::vector<Site>& sites() const { return sites_; }

  /// Keeps in `best` any better line about this pivot, whose own rows cost `pivotErrors`.
  void turnAbout(std::size_t pivot, int pivotErrors, TurnedLine& best) const {
    const std::vector<Spoke> spokes = spokesOf(pivot);
    int all = 0;
    int errors = 0;
    for (const Spoke& spoke : spokes) {
      const Site& site = sites_[spoke.site];
      all += site.positives + site.negatives;
      errors += spoke.site > pivot ? site.negatives : site.positives;
    }
    for (std::size_t passed = 0;; ++passed) {
      const int fewer = std::min(errors, all - errors);
      const bool between = passed == 0 || passed == spokes.size() || before(pivot, spokes[passed - 1], spokes[passed]);
      if (between && fewer + pivotErrors < best.errors) best = {fewer + pivotErrors, pivot, passed, fewer == errors};
      if (passed == spokes.size()) return;
      const Site& site = sites_[spokes[passed].site];
      errors += (site.positives - site.negatives) * (spokes[passed].site > pivot ? 1 : -1);
    }
  }

  /// +1 or −1 for each site, and 0 for the pivot.
  [[nodiscard]] std::vector<int> sides(const TurnedLine& line) const {
    std::vector<int> result(sites_.size());
    std::size_t index = 0;
    for (const Spoke& spoke : spokesOf(line.pivot)) {
      const bool left = (spoke.site > line.pivot) != (index++ < line.passed);
      result[spoke.site] = left == line.leftIsPositive ? 1 : -1;
    }
    return result;
  }

 private:
  [[nodiscard]] std::vector<Spoke> spokesOf(std::size_t pivot) const {
    std::vector<Spoke> spokes;
    spokes.reserve(sites_.size());
    const auto [x, y] = sites_[pivot].rounded;
    for (std::uint32_t i = 0; i < sites_.size(); ++i) {
      const double fold = i > pivot ? 1 : -1;
      if (i != pivot) spokes.push_back({fold * (sites_[i].rounded[0] - x), fold * (sites_[i].rounded[1] - y), i});
    }
    std::ranges::sort(spokes, [&](const Spoke& a, const Spoke& b) { return before(pivot, a, b); });
    return spokes;
  }

  /// Whether a line that turns anticlockwise meets `a` strictly before `b`.
  [[nodiscard]] bool before(std::size_t pivot, const Spoke& a, const Spoke& b) const {
    const double cross = (a.x * b.y) - (a.y * b.x);
    if (std::abs(cross) >= doubt_ || a.site == b.site) return cross > 0;
    const auto along = [&](const Spoke& spoke, std::size_t axis) {
      return sites_[spoke.site].whole[axis] - sites_[pivot].whole[axis];
    };
    const int sign = ((along(a, 0) * along(b, 1)) - (along(a, 1) * along(b, 0))).sign();
    return sign == ((a.site > pivot) == (b.site > pivot) ? 1 : -1);
  }

  std::vector<Site> sites_;
  double doubt_ = 0;
};

/// Each site's side of the best line, when lines may lie anywhere.
std::optional<std::vector<int>> sidesOfFreeLine(const LineSweep& sweep, Deadline deadline) {
  const std::vector<Site>& sites = sweep.sites();
  int positives = 0;
  int negatives = 0;
  for (const Site& site : sites) {
    positives += site.positives;
    negatives += site.negatives;
  }
  // A line that passes all the points by is the one that meets none of the rarer class.
  const int toBeat = std::min(positives, negatives);
  TurnedLine best{.errors = toBeat};
  for (std::size_t pivot = 0; pivot < sites.size(); ++pivot) {
    if (deadline.passed()) return std::nullopt;
    const Site& site = sites[pivot];
    if ((positives < negatives ? site.positives : site.negatives) > 0)
      sweep.turnAbout(pivot, std::min(site.positives, site.negatives), best);
  }
  if (best.errors == toBeat) return std::vector(sites.size(), positives < negatives ? -1 : 1);
  std::vector<int> sides = sweep.sides(best);
  sides[best.pivot] = sites[best.pivot].positives > sites[best.pivot].negatives ? 1 : -1;
  return sides;
}

}  // namespace

std::expected<std::vector<std::uint32_t>, NoBestLine> rowsOfBestLine(const Subject& subject, Deadline deadline) {
  const std::size_t count = subject.problem.rows(Part::training).size();
  const bool fitBias = subject.problem.x0() > 0;
  const WholePoints points(subject.problem, fitBias ? 0 : decimalsOf(subject.centre[0], decimalsOf(subject.centre[1])));
  std::map<Place, Site> places;
  const auto rowsAt = [&](const Place& place, int label) -> int& {
    return label > 0 ? places[place].positives : places[place].negatives;
  };
  for (std::uint32_t position = 0; position < count; ++position) {
    ++rowsAt({points.term(position, 0), points.term(position, 1)}, subject.label(position));
    if (places.size() > bestLinePointLimit) return std::unexpected(NoBestLine::tooManyPoints);
  }

  std::optional<std::vector<int>> sides;
  const auto centre = [&] { return Place{points.asTerm(subject.centre[0]), points.asTerm(subject.centre[1])}; };
  if (subject.hasBias) {
    // Under a fixed bias the centre outweighs all the rows, so that no best line has it on the wrong side.
    if (!fitBias) rowsAt(centre(), subject.label(centrePosition)) += static_cast<int>(count) + 1;
    sides = sidesOfFreeLine(LineSweep(places), deadline);
  } else {
    const auto origin = places.try_emplace(centre()).first;
    const LineSweep sweep(places);
    TurnedLine best;
    sweep.turnAbout(static_cast<std::size_t>(std::distance(places.begin(), origin)), 0, best);
    sides = sweep.sides(best);
  }
  if (!sides) return std::unexpected(NoBestLine::outOfTime);

  std::size_t index = 0;
  for (auto& entry : places) entry.second.side = (*sides)[index++];
  std::vector<std::uint32_t> right;
  for (std::uint32_t position = 0; position < count; ++position) {
    if (places.at({points.term(position, 0), points.term(position, 1)}).side == subject.label(position))
      right.push_back(position);
  }
  return right;
}

}  // namespace perceptron::analysis
