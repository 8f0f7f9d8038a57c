#include "perceptron/data/generators.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "perceptron/data/random.hpp"
#include "perceptron/vectors/elementwise.hpp"

namespace perceptron::generators {

namespace {

struct Spot {
  double x = 0;
  double y = 0;

  Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
  Spot operator*(double factor) const { return {x * factor, y * factor}; }
  [[nodiscard]] double squaredLength() const { return (x * x) + (y * y); }
  [[nodiscard]] Spot rounded(int decimals) const {
    const double unit = powerOfTen(decimals);
    return {std::round(x * unit) / unit, std::round(y * unit) / unit};
  }
};

struct Sample {
  Spot spot;
  bool positive;
};

/// Shapes are drawn by rejection, which needs no sine or logarithm.
class Sampler {
 public:
  explicit Sampler(const Recipe& recipe) : random_(static_cast<std::uint32_t>(*recipe.dataSeed)) {}

  /// Evenly from −1 to 1 on both axes.
  Spot inSquare() { return {(2 * random_.uniform()) - 1, (2 * random_.uniform()) - 1}; }

  Spot inRing(double inner, double outer) {
    while (true) {
      const Spot spot = inSquare() * outer;
      if (spot.squaredLength() >= inner * inner && spot.squaredLength() <= outer * outer) return spot;
    }
  }

  /// A bell of deviation 1, cut off at a distance of 2 so that clouds have an edge.
  Spot inBell() {
    while (true) {
      Spot spot;
      for (int i = 0; i < 3; ++i) spot = spot + inSquare();
      if (spot.squaredLength() <= 4) return spot;
    }
  }

 private:
  RandomState random_;
};

/// Rows are drawn one after another, so a larger size only adds points.
template <class Draw>
Dataset generate(const Recipe& recipe, std::size_t further, int decimals, Draw draw) {
  const auto size = static_cast<std::size_t>(*recipe.size);
  const std::size_t skipped = further > 0 ? size : 0;
  MatrixBuilder values(2, size + further - skipped);
  Dataset dataset;
  dataset.labels.classes = {"-1", "1"};
  for (std::size_t row = 0; row < size + further; ++row) {
    const Sample sample = draw(row);
    if (row < skipped) continue;
    const Spot spot = sample.spot.rounded(decimals);
    values.addRow(std::array{spot.x, spot.y});
    dataset.labels.ofRow.push_back(sample.positive ? 1 : 0);
  }
  dataset.values = std::move(values).finish();
  return dataset;
}

/// The plane through points that are uniform in the cube, as many as it has dimensions.
Plane planeThroughPoints(RandomState& random, std::size_t dimension) {
  // Each row is a point and a 1, to which (w, b) is at right angles. Gauss's elimination leaves b free.
  std::vector<std::vector<double>> rows(dimension, std::vector<double>(dimension + 1, 1));
  for (std::vector<double>& row : rows) {
    for (std::size_t i = 0; i < dimension; ++i) row[i] = (2 * random.uniform()) - 1;
  }
  for (std::size_t i = 0; i < dimension; ++i) {
    for (std::size_t below = i + 1; below < dimension; ++below) {
      if (std::abs(rows[below][i]) > std::abs(rows[i][i])) std::swap(rows[below], rows[i]);
    }
    for (std::size_t below = i + 1; below < dimension; ++below) {
      const double share = rows[below][i] / rows[i][i];
      elementwise::addMultiple(std::span(rows[i]).subspan(i), -share, &rows[below][i]);
    }
  }
  Plane plane{.weights = std::vector<double>(dimension), .bias = random.below(2) == 0 ? -1.0 : 1.0};
  double largest = 0;
  for (std::size_t i = dimension; i-- > 0;) {
    double rest = rows[i][dimension] * plane.bias;
    for (std::size_t column = i + 1; column < dimension; ++column) rest += rows[i][column] * plane.weights[column];
    plane.weights[i] = -rest / rows[i][i];
    largest = std::max(largest, std::abs(plane.weights[i]));
  }
  for (double& weight : plane.weights) weight /= largest;
  plane.bias /= largest;
  return plane;
}

/// `std::round`, which is a slow call in WebAssembly. The largest double below ½ carries just the halves and more.
double nearestWhole(double value) { return std::trunc(value + std::copysign(0x1.fffffffffffffp-2, value)); }

bool isEven(std::size_t row) { return row % 2 == 0; }

}  // namespace

Dataset blobs(const Recipe& recipe, std::size_t further) {
  // Off the origin, so that the bias has to be learnt too.
  constexpr Spot middle{1.3, 1.6};
  constexpr Spot across{0.8, 0.6};
  Sampler sampler(recipe);
  // One decimal keeps a small set's arithmetic short; a large one would show the grid.
  return generate(recipe, further, *recipe.size <= 200 ? 1 : 2, [&](std::size_t row) {
    const Spot centre = middle + across * (*recipe.separation * (isEven(row) ? 0.5 : -0.5));
    return Sample{centre + sampler.inBell() * *recipe.noise, isEven(row)};
  });
}

Dataset line(const Recipe& recipe, std::size_t further) {
  constexpr int decimals = 3;
  Sampler sampler(recipe);
  const Spot normal = sampler.inRing(0.9, 1);
  const double bias = 0.4 * sampler.inSquare().x;
  const auto flipsAmong = [&](std::size_t rows) { return std::round(*recipe.noise * static_cast<double>(rows)); };
  Dataset dataset = generate(recipe, further, decimals, [&](std::size_t row) {
    const bool flipped = flipsAmong(row + 1) > flipsAmong(row);
    while (true) {
      const Spot spot = sampler.inSquare().rounded(decimals);
      const double score = (normal.x * spot.x) + (normal.y * spot.y) + bias;
      const bool positive = (score > 0) != flipped;
      // The first two rows are one of each class, so that no size or seed leaves a class out.
      if (std::abs(score) > 1e-9 && (row >= 2 || positive == isEven(row))) return Sample{spot, positive};
    }
  });
  dataset.target = Plane{.weights = {normal.x, normal.y}, .bias = bias};
  return dataset;
}

Dataset target(const Recipe& recipe, std::size_t further) {
  // So fine a grid changes no statistic of the exercises, and keeps the arithmetic exact.
  constexpr int decimals = 4;
  const double unit = powerOfTen(decimals);
  const auto dimension = static_cast<std::size_t>(*recipe.dimension);
  RandomState random(static_cast<std::uint32_t>(*recipe.dataSeed));
  const Plane plane = planeThroughPoints(random, dimension);
  // After each point comes the draw for its flip, even without noise, so that noise moves no point.
  std::vector<double> draws(dimension + 1);
  const auto size = static_cast<std::size_t>(*recipe.size);
  for (std::size_t row = 0; further > 0 && row < size; ++row) random.fill(draws);

  // There can be millions of cells, so they are written in their stored form.
  std::vector<std::int16_t> cells((further > 0 ? further : size) * dimension);
  Dataset dataset;
  dataset.labels.classes = {"-1", "1"};
  for (std::size_t first = 0; first < cells.size(); first += dimension) {
    random.fill(draws);
    double score = plane.bias;
    for (std::size_t i = 0; i < dimension; ++i) {
      const double cell = nearestWhole(((2 * draws[i]) - 1) * unit);
      cells[first + i] = static_cast<std::int16_t>(cell);
      score += plane.weights[i] * (cell / unit);
    }
    dataset.labels.ofRow.push_back((score > 0) != (draws.back() < *recipe.noise) ? 1 : 0);
  }
  dataset.values = Matrix(dimension, decimals, std::move(cells));
  dataset.target = plane;
  return dataset;
}

Dataset semicircles(const Recipe& recipe, std::size_t further) {
  constexpr double radius = 10;
  constexpr double thickness = 5;
  Sampler sampler(recipe);
  return generate(recipe, further, 2, [&](std::size_t row) {
    const Spot onRing = sampler.inRing(radius, radius + thickness);
    const double height = std::abs(onRing.y) + (*recipe.separation / 2);
    // The lower half is centred under the middle of the upper one's edge.
    const Spot spot = isEven(row) ? Spot{onRing.x + radius + (thickness / 2), -height} : Spot{onRing.x, height};
    return Sample{spot + sampler.inBell() * *recipe.noise, isEven(row)};
  });
}

Dataset exclusiveOr(const Recipe& recipe, std::size_t further) {
  constexpr std::array<Spot, 4> corners{{{-2, 2}, {2, 2}, {2, -2}, {-2, -2}}};
  Sampler sampler(recipe);
  return generate(recipe, further, 2, [&](std::size_t row) {
    return Sample{corners[row % corners.size()] + sampler.inBell() * *recipe.noise, isEven(row)};
  });
}

Dataset rings(const Recipe& recipe, std::size_t further) {
  Sampler sampler(recipe);
  return generate(recipe, further, 2, [&](std::size_t row) {
    const Spot spot = isEven(row) ? sampler.inRing(1, 2) : sampler.inRing(3.5, 4.5);
    return Sample{spot + sampler.inBell() * *recipe.noise, isEven(row)};
  });
}

Dataset gate(std::vector<std::uint8_t> outputs) {
  Dataset dataset = *makeDataset({{0, 0}, {0, 1}, {1, 0}, {1, 1}}, {"0", "0", "1", "1"});
  dataset.labels.ofRow = std::move(outputs);
  return dataset;
}

}  // namespace perceptron::generators
