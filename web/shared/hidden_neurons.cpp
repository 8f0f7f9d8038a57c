#include "web/shared/hidden_neurons.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/data/random.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::web {

namespace {

using Direction = std::vector<double>;

double toDigits(double value, int digits) { return parseNumber(spell(value, digits)).value_or(value); }

/// How well some cells keep the classes apart: the number of rows, less Gini's impurity of each cell times its size.
class Purity {
 public:
  Purity(std::size_t cells, std::size_t classes) : classes_(classes), counts_(cells * classes), cells_(cells) {}

  /// Adds a row, or with −1 takes it away.
  void add(std::size_t cell, std::size_t label, int rows) {
    auto& [size, squares] = cells_[cell];
    int& count = counts_[(cell * classes_) + label];
    total_ -= size > 0 ? squares / size : 0;
    usedCells_ -= size > 0 ? 1 : 0;
    squares += rows * ((2 * count) + rows);
    count += rows;
    size += rows;
    total_ += size > 0 ? squares / size : 0;
    usedCells_ += size > 0 ? 1 : 0;
  }

  [[nodiscard]] double total() const { return total_; }
  [[nodiscard]] int usedCells() const { return usedCells_; }

 private:
  std::size_t classes_;
  std::vector<int> counts_;
  std::vector<std::pair<double, double>> cells_;
  double total_ = 0;
  int usedCells_ = 0;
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
  };

  explicit Placer(const Problem& problem) : classes_(problem.classes().size()), spreads_(problem.features().size()) {
    RandomState random(0);
    std::vector<std::uint32_t> positions = random.permutation(problem.rows(Part::training).size());
    positions.resize(std::min({positions.size(), mostRows, mostCells / spreads_.size()}));
    for (const std::uint32_t position : positions) {
      rows_.push_back({problem.point(Part::training, position), problem.labels(Part::training)[position]});
      for (std::size_t i = 0; i < spreads_.size(); ++i)
        spreads_[i] = std::hypot(spreads_[i], rows_.back().point[i] - problem.means()[i]);
    }
    for (std::size_t i = 0; i < std::min(spreads_.size(), mostDirections); ++i) {
      Direction axis(spreads_.size());
      axis[i] = 1;
      directions_.insert(axis);
    }
    for (std::size_t i = 0; i < mostDirections; ++i)
      addDirection(rows_[i % rows_.size()].point, rows_[random.below(rows_.size())].point);
    for (const Plane& neuron : problem.settings().hidden) divideBy(neuron);
  }

  [[nodiscard]] Cut best() const {
    Cut best{{*directions_.begin()}};
    for (const Direction& direction : directions_) sweep(direction, best);
    return best;
  }

  void divideBy(const Plane& neuron) {
    std::map<std::pair<std::size_t, bool>, std::size_t> cells;
    for (Row& row : rows_)
      row.cell =
          cells.try_emplace({row.cell, row.along(neuron.weights) + neuron.bias >= 0}, cells.size()).first->second;
    cells_ = cells.size();
  }

 private:
  static constexpr std::size_t mostRows = 1000;
  static constexpr std::size_t mostCells = 32'000;
  static constexpr std::size_t mostDirections = 96;

  struct Row {
    std::vector<double> point;
    std::size_t label = 0;
    std::size_t cell = 0;

    [[nodiscard]] double along(const Direction& direction) const {
      return std::inner_product(point.begin(), point.end(), direction.begin(), 0.0);
    }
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
      directions_.insert(direction);
  }

  /// Slides a line along a direction, and keeps in `best` any better cut: a purer one, or else a wider one.
  void sweep(const Direction& direction, Cut& best) const {
    double length = 0;
    for (std::size_t i = 0; i < spreads_.size(); ++i) length = std::hypot(length, direction[i] * spreads_[i]);
    std::vector<std::pair<double, std::size_t>> places;
    Purity purity(2 * cells_, classes_);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      places.emplace_back(rows_[i].along(direction), i);
      if (!std::isfinite(places.back().first)) return;
      purity.add(rows_[i].cell, rows_[i].label, 1);
    }
    std::ranges::sort(places);
    const double before = purity.total();
    constexpr double noise = 1e-9;
    for (std::size_t i = 0; i + 1 < places.size(); ++i) {
      const Row& passed = rows_[places[i].second];
      purity.add(passed.cell, passed.label, -1);
      purity.add(cells_ + passed.cell, passed.label, 1);
      const double width = places[i + 1].first - places[i].first;
      const double gap = width / length;
      const double gain = (purity.total() - before) / static_cast<double>(rows_.size());
      // A cut that divides no cell would repeat a neuron.
      if (!std::isfinite(gap) || gap < noise || std::cmp_equal(purity.usedCells(), cells_)) continue;
      if (gain < best.gain - noise || (gain < best.gain + noise && gap < best.gap + noise)) continue;
      const double step = roundStep(width / 10);
      const double middle = std::round((places[i].first + (width / 2)) / step) * step;
      best = {{direction, std::isfinite(middle) ? 0 - toDigits(middle, 15) : 0}, gain, gap};
    }
  }

  std::size_t classes_;
  /// Proportional to each feature's deviation.
  std::vector<double> spreads_;
  std::vector<Row> rows_;
  std::size_t cells_ = 1;
  /// Of equally good ones the first is taken, so that weights are positive where they can be.
  std::set<Direction, std::greater<>> directions_;
};

}  // namespace

bool canPlaceNeurons(const Problem& problem) { return problem.features().size() <= 256; }

Plane nextNeuron(const Problem& problem) { return Placer(problem).best().neuron; }

std::vector<Plane> neededNeurons(const Problem& problem) {
  constexpr double leastGain = 0.04;
  std::vector<Plane> neurons = problem.settings().hidden;
  for (Placer placer(problem); neurons.size() < limits::hiddenNeurons; placer.divideBy(neurons.back())) {
    Placer::Cut cut = placer.best();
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
