#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "perceptron/analysis/corral.hpp"
#include "perceptron/numerics/work_timer.hpp"
#include "perceptron/vectors/elementwise.hpp"

namespace perceptron::analysis {

namespace {

constexpr double roundoff = std::numeric_limits<double>::epsilon();
/// Bounds on memory, in doubles: for the corral, and for the rows that wait to join it.
constexpr std::size_t mostCorralCells = 16'000'000;
constexpr std::size_t mostWaitingCells = 4'000'000;

void addMultiple(Vector& to, double factor, const Vector& from) { elementwise::addMultiple(from, factor, to.data()); }

/// Least squares for E u = f, where E's columns are (z / R, 1) and f = (0, 1), by a QR factorisation that is updated as
/// rows come and go. It never forms EᵀE, which would square the conditioning and lose a margin of R / 10⁸.
class RoundedCorral {
 public:
  explicit RoundedCorral(const SignedRows& rows)
      : rows_(rows),
        shrink_(1 / std::max(rows.radius(), std::numeric_limits<double>::min())),
        residual_(rows.dimension() + 1) {
    residual_.back() = 1;
  }

  [[nodiscard]] const std::vector<std::uint32_t>& positions() const { return positions_; }
  /// f − E u. A column whose product with it is positive would bring the point nearer.
  [[nodiscard]] const Vector& residual() const { return residual_; }
  [[nodiscard]] double distance() const { return std::sqrt(dot(residual_, residual_)); }
  [[nodiscard]] Vector affineWeights() const { return solve(projection_); }

  [[nodiscard]] Vector column(std::uint32_t position) const {
    Vector values = rows_.at(position);
    for (double& value : values) value *= shrink_;
    values.push_back(1);
    return values;
  }

  /// Refuses a column that depends on the others.
  bool add(std::uint32_t position, Vector values) {
    Vector heights = takeOutBasis(values);
    addMultiple(heights, 1, takeOutBasis(values));
    const double rest = std::sqrt(dot(values, values));
    if (rest < 16 * roundoff || q_.size() == values.size()) return false;
    for (double& value : values) value /= rest;
    heights.push_back(rest);
    projection_.push_back(dot(values, residual_));
    addMultiple(residual_, -projection_.back(), values);
    q_.push_back(std::move(values));
    r_.push_back(std::move(heights));
    positions_.push_back(position);
    polish();
    return true;
  }

  void remove(std::size_t index) {
    r_.erase(r_.begin() + static_cast<std::ptrdiff_t>(index));
    positions_.erase(positions_.begin() + static_cast<std::ptrdiff_t>(index));
    for (std::size_t i = index; i < r_.size(); ++i) {
      const double length = std::sqrt((r_[i][i] * r_[i][i]) + (r_[i][i + 1] * r_[i][i + 1]));
      const auto rotate = [cosine = r_[i][i] / length, sine = r_[i][i + 1] / length](double& a, double& b) {
        const double turned = (cosine * a) + (sine * b);
        b = (cosine * b) - (sine * a);
        a = turned;
      };
      for (std::size_t j = i; j < r_.size(); ++j) rotate(r_[j][i], r_[j][i + 1]);
      for (std::size_t j = 0; j < residual_.size(); ++j) rotate(q_[i][j], q_[i + 1][j]);
      rotate(projection_[i], projection_[i + 1]);
      r_[i].pop_back();
    }
    addMultiple(residual_, projection_.back(), q_.back());
    q_.pop_back();
    projection_.pop_back();
    polish();
  }

  /// Whether the origin is inside the corral on paper too. It needs E to be square, apart from coordinates that are all
  /// 0. Then, for any X with ‖I − X E‖ ≤ δ < ½, the true weights are within 2 δ ‖X f‖ of X f.
  [[nodiscard]] bool surroundsOrigin(Deadline deadline) const {
    std::vector<Vector> columns;
    columns.reserve(positions_.size());
    for (const std::uint32_t position : positions_) columns.push_back(column(position));
    std::vector<std::size_t> live;
    for (std::size_t i = 0; i < residual_.size(); ++i) {
      if (std::ranges::any_of(columns, [i](const Vector& values) { return values[i] != 0; })) live.push_back(i);
    }
    const std::size_t size = live.size();
    if (size != columns.size() || size == 0) return false;

    std::vector<Vector> product(size, Vector(size));
    Vector errors(size);
    Vector inverseColumn(size);
    for (const std::size_t i : live) {
      if (deadline.passed()) return false;
      for (std::size_t j = 0; j < size; ++j) inverseColumn[j] = q_[j][i];
      inverseColumn = solve(inverseColumn);
      const auto count = static_cast<double>(size);
      const double slack = i < rows_.dimension() ? rows_.slack()[i] * shrink_ : count * roundoff;
      for (std::size_t j = 0; j < size; ++j) {
        addMultiple(product[j], columns[j][i], inverseColumn);
        errors[j] += std::abs(inverseColumn[j]) * slack * count;
      }
    }
    for (std::size_t j = 0; j < size; ++j) {
      for (std::size_t i = 0; i < size; ++i) errors[i] += std::abs(product[j][i] - (i == j ? 1 : 0));
    }
    // The last coordinate is f's, so the last column of X is X f.
    const auto [least, most] = std::ranges::minmax(inverseColumn);
    return least > 0 && std::ranges::all_of(errors, [&](double error) { return 2 * error * most < least; });
  }

 private:
  Vector takeOutBasis(Vector& values) const {
    Vector heights(q_.size());
    for (std::size_t i = 0; i < q_.size(); ++i) {
      heights[i] = dot(q_[i], values);
      addMultiple(values, -heights[i], q_[i]);
    }
    return heights;
  }

  /// Keeps the residual's error small beside its own length, and not just beside f's.
  void polish() { addMultiple(projection_, 1, takeOutBasis(residual_)); }

  /// R⁻¹ v
  [[nodiscard]] Vector solve(Vector values) const {
    for (std::size_t i = values.size(); i-- > 0;) {
      const double solved = values[i] / r_[i][i];
      addMultiple(values, -solved, r_[i]);
      values[i] = solved;
    }
    return values;
  }

  const SignedRows& rows_;
  double shrink_;
  std::vector<std::uint32_t> positions_;
  /// By columns.
  std::vector<Vector> q_;
  std::vector<Vector> r_;
  /// Qᵀ f
  Vector projection_;
  Vector residual_;
};

struct WaitingRow {
  std::uint32_t position;
  Vector column;
};

double leastUsefulGain(const RoundedCorral& corral) {
  const double distance = corral.distance();
  return distance * ((1e-11 * distance) + (4 * roundoff));
}

/// One pass over the data, for the rows that would help most. Many steps then need only these. None if the
/// deadline cuts it.
std::vector<WaitingRow> mostHelpfulRows(const SignedRows& rows, const RoundedCorral& corral, Deadline deadline) {
  const double leastGain = leastUsefulGain(corral);
  std::vector<std::pair<double, std::uint32_t>> gains;
  WorkTimer timer(deadline);
  for (const std::uint32_t position : rows.positions()) {
    timer.spend(rows.dimension());
    if (timer.due()) return {};
    const double gain = dot(corral.column(position), corral.residual());
    if (gain > leastGain) gains.emplace_back(-gain, position);
  }
  std::ranges::sort(gains);
  const std::size_t height = corral.residual().size();
  gains.resize(std::min({gains.size(), (4 * height) + 256, mostWaitingCells / height}));
  std::vector<WaitingRow> waiting;
  waiting.reserve(gains.size());
  for (const auto& gain : gains) waiting.push_back({gain.second, corral.column(gain.second)});
  return waiting;
}

bool hasRoomAndDistance(const RoundedCorral& corral) {
  return corral.distance() > 16 * roundoff && corral.positions().size() * corral.residual().size() < mostCorralCells;
}

/// Gives each waiting row one chance to join, the most helpful first.
void admit(std::vector<WaitingRow> waiting, RoundedCorral& corral, Vector& weights, Deadline deadline) {
  while (hasRoomAndDistance(corral) && !deadline.passed()) {
    auto best = waiting.end();
    double bestGain = leastUsefulGain(corral);
    for (auto row = waiting.begin(); row != waiting.end(); ++row) {
      const double gain = dot(row->column, corral.residual());
      if (gain <= bestGain) continue;
      best = row;
      bestGain = gain;
    }
    if (best == waiting.end()) return;
    if (corral.add(best->position, std::move(best->column))) {
      weights.push_back(0);
      settle(corral, weights, deadline);
    }
    waiting.erase(best);
  }
}

/// Checks the corral's plane against every row.
void checkPlane(const SignedRows& rows, const RoundedCorral& corral, NearestPoint& point, Deadline deadline) {
  Vector direction(corral.residual().begin(), corral.residual().end() - 1);
  const double length = std::sqrt(dot(direction, direction));
  if (!(length > roundoff)) return;
  for (double& value : direction) value /= -length;

  double least = std::numeric_limits<double>::infinity();
  const double doubt = rows.doubt(direction);
  WorkTimer timer(deadline);
  for (const std::uint32_t position : rows.positions()) {
    least = std::min(least, dot(direction, rows.at(position)));
    timer.spend(rows.dimension());
    if (!(least > 2 * doubt) || timer.due()) return;
  }

  // No margin is wider than the distance to any point of the hull.
  Vector inHull(direction.size());
  for (std::size_t i = 0; i < point.positions.size(); ++i)
    addMultiple(inHull, point.weights[i] / least, rows.at(point.positions[i]));
  point.margin = least - doubt;
  point.widest = std::sqrt(dot(inHull, inHull)) * least <= point.margin * (1 + 1e-6);
  point.direction = std::move(direction);
}

}  // namespace

NearestPoint nearestRounded(const SignedRows& rows, Deadline deadline) {
  RoundedCorral corral(rows);
  Vector weights;
  // On paper every pass gets nearer. Rounding can hide that for a while, or go round in circles.
  constexpr int mostIdlePasses = 8;
  double nearest = std::numeric_limits<double>::infinity();
  for (int idle = 0; idle < mostIdlePasses && hasRoomAndDistance(corral) && !deadline.passed();) {
    std::vector<WaitingRow> waiting = mostHelpfulRows(rows, corral, deadline);
    if (waiting.empty()) break;
    admit(std::move(waiting), corral, weights, deadline);
    idle = corral.distance() < nearest * (1 - 1e-12) ? 0 : idle + 1;
    nearest = std::min(nearest, corral.distance());
  }

  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight /= total;
  NearestPoint point{.positions = corral.positions(), .weights = std::move(weights)};
  if (deadline.passed()) return point;
  point.origin = corral.surroundsOrigin(deadline);
  if (!point.origin) checkPlane(rows, corral, point, deadline);
  return point;
}

}  // namespace perceptron::analysis
