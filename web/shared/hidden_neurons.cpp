#include "web/shared/hidden_neurons.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/data/random.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::web {

namespace {

using Direction = std::vector<double>;
/// How far along a direction each row lies, and its index. They ascend.
using Places = std::vector<std::pair<double, std::size_t>>;

double toDigits(double value, int digits) { return parseNumber(spell(value, digits)).value_or(value); }

/// The rows of one cell that lie on one side of a cut.
struct Group {
  std::vector<int> byClass;
  double size = 0;
  double squares = 0;

  /// Adds a row, or with −1 takes it away. Returns the change in its size times one less Gini's impurity.
  double add(std::size_t label, int rows) {
    const double before = squares / std::max(size, 1.0);
    squares += rows * ((2 * byClass[label]) + rows);
    byClass[label] += rows;
    size += rows;
    return (squares / std::max(size, 1.0)) - before;
  }
};

/// A sample of the training rows, each in the cell that the neurons so far give it.
class Placer {
 public:
  struct Cut {
    Plane neuron;
    /// In purity, as a share of the rows.
    double gain = -1;
    /// Between the rows on its two sides, in deviations.
    double gap = 0;
    /// The rows on one of those.
    std::vector<std::size_t> passed = {};
  };

  explicit Placer(const Problem& problem)
      : classes_(problem.classes().size()),
        neurons_(problem.settings().hidden.size()),
        spreads_(problem.features().size()) {
    RandomState random(0);
    std::vector<std::uint32_t> positions = random.permutation(problem.rows(Part::training).size());
    positions.resize(std::min({positions.size(), mostRows, mostCells / spreads_.size()}));
    for (const std::uint32_t position : positions) {
      Member& row =
          rows_.emplace_back(problem.point(Part::training, position), problem.labels(Part::training)[position]);
      const std::vector<double> outputs = problem.termsAt(Part::training, position);
      for (std::size_t i = 0; i < neurons_; ++i) row.cell += static_cast<std::size_t>(outputs[i]) << i;
      for (std::size_t i = 0; i < spreads_.size(); ++i)
        spreads_[i] = std::hypot(spreads_[i], row.point[i] - problem.means()[i]);
    }
    for (std::size_t i = 0; i < mostDirections; ++i) {
      Direction axis(spreads_.size());
      axis[i % axis.size()] = 1;
      directions_.try_emplace(axis);
      addDirection(rows_[i % rows_.size()].point, rows_[random.below(rows_.size())].point);
    }
    for (auto& [direction, places] : directions_) places = placesAlong(direction);
  }

  /// The best cut, which then divides the cells.
  Cut next() {
    Cut best{{directions_.begin()->first}};
    for (const auto& [direction, places] : directions_) sweep(direction, places, best);
    for (const std::size_t row : best.passed) rows_[row].cell += 1UZ << neurons_;
    ++neurons_;
    return best;
  }

 private:
  static constexpr std::size_t mostRows = 1000;
  static constexpr std::size_t mostCells = 32'000;
  static constexpr std::size_t mostDirections = 96;

  struct Member {
    std::vector<double> point;
    std::size_t label = 0;
    std::size_t cell = 0;
  };

  /// From one row to another, as if each feature were standardised. The weight that matters most becomes 1.
  void addDirection(const std::vector<double>& from, const std::vector<double>& to) {
    Direction direction(from.size());
    for (std::size_t i = 0; i < from.size(); ++i) direction[i] = spreads_[i] > 0 ? (to[i] - from[i]) / spreads_[i] : 0;
    const auto lead = std::ranges::max_element(direction, {}, [](double part) { return std::abs(part); });
    const double unit = *lead / spreads_[lead - direction.begin()];
    for (std::size_t i = 0; i < from.size(); ++i)
      direction[i] = spreads_[i] > 0 ? toDigits(direction[i] / spreads_[i] / unit, 2) + 0.0 : 0;
    if (std::ranges::all_of(direction, [](double weight) { return std::isfinite(weight); }))
      directions_.try_emplace(direction);
  }

  /// None if one of them overflows.
  [[nodiscard]] Places placesAlong(const Direction& direction) const {
    Places places;
    for (const Member& row : rows_) {
      places.emplace_back(std::inner_product(direction.begin(), direction.end(), row.point.begin(), 0.0),
                          places.size());
      if (!std::isfinite(places.back().first)) return {};
    }
    std::ranges::sort(places);
    return places;
  }

  /// Slides a line along a direction, and keeps in `best` any better cut: a purer one, or else a wider one.
  void sweep(const Direction& direction, const Places& places, Cut& best) const {
    double length = 0;
    for (std::size_t i = 0; i < spreads_.size(); ++i) length = std::hypot(length, direction[i] * spreads_[i]);
    std::vector<Group> ahead(1UZ << neurons_, {std::vector<int>(classes_)});
    std::vector<Group> behind = ahead;
    for (const Member& row : rows_) ahead[row.cell].add(row.label, 1);
    constexpr double noise = 1e-9;
    double gain = 0;
    int divided = 0;
    std::size_t passed = 0;
    for (std::size_t i = 0; i + 1 < places.size(); ++i) {
      const auto& [point, label, cell] = rows_[places[i].second];
      gain += (ahead[cell].add(label, -1) + behind[cell].add(label, 1)) / static_cast<double>(rows_.size());
      divided += int{behind[cell].size == 1} - int{ahead[cell].size == 0};
      const double width = places[i + 1].first - places[i].first;
      const double gap = width / length;
      // A cut that divides no cell would repeat a neuron.
      if (!std::isfinite(gap) || gap < noise || divided == 0) continue;
      if (gain < best.gain - noise || (gain < best.gain + noise && gap < best.gap + noise)) continue;
      const double step = roundStep(width / 10);
      const double middle = std::round((places[i].first + (width / 2)) / step) * step;
      best = {{direction, std::isfinite(middle) ? 0 - toDigits(middle, 15) : 0}, gain, gap};
      passed = i + 1;
    }
    for (std::size_t i = 0; i < passed; ++i) best.passed.push_back(places[i].second);
  }

  std::size_t classes_;
  std::size_t neurons_;
  /// Proportional to each feature's deviation.
  std::vector<double> spreads_;
  std::vector<Member> rows_;
  /// Of equally good ones the first is taken, so that weights are positive where they can be.
  std::map<Direction, Places, std::greater<>> directions_;
};

}  // namespace

bool canPlaceNeurons(const Problem& problem) { return problem.features().size() <= 256; }

Plane nextNeuron(const Problem& problem) { return Placer(problem).next().neuron; }

std::vector<Plane> neededNeurons(const Problem& problem) {
  constexpr double leastGain = 0.04;
  std::vector<Plane> neurons = problem.settings().hidden;
  for (Placer placer(problem); neurons.size() < limits::hiddenNeurons;) {
    Placer::Cut cut = placer.next();
    if (cut.gain < leastGain) break;
    neurons.push_back(std::move(cut.neuron));
  }
  return neurons;
}

void setHidden(Settings& settings, std::vector<Plane> neurons) {
  if (neurons.size() != settings.hidden.size()) settings.initial.clear();
  settings.hidden = std::move(neurons);
}

}  // namespace perceptron::web
