#include "perceptron/data/generators.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "perceptron/data/random.hpp"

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
DatasetPtr generate(const Recipe& recipe, int decimals, Draw draw) {
  const auto size = static_cast<std::size_t>(*recipe.size);
  MatrixBuilder values(2, size);
  Dataset dataset;
  dataset.labels.classes = {"-1", "1"};
  for (std::size_t row = 0; row < size; ++row) {
    const Sample sample = draw(row);
    const Spot spot = sample.spot.rounded(decimals);
    values.addRow(std::array{spot.x, spot.y});
    dataset.labels.ofRow.push_back(sample.positive ? 1 : 0);
  }
  dataset.values = std::move(values).finish();
  return share(std::move(dataset));
}

bool isEven(std::size_t row) { return row % 2 == 0; }

}  // namespace

DatasetPtr blobs(const Recipe& recipe) {
  // Off the origin, so that the bias has to be learnt too.
  constexpr Spot middle{1.3, 1.6};
  constexpr Spot across{0.8, 0.6};
  Sampler sampler(recipe);
  // One decimal keeps a small set's arithmetic short; a large one would show the grid.
  return generate(recipe, *recipe.size <= 200 ? 1 : 2, [&](std::size_t row) {
    const Spot centre = middle + across * (*recipe.separation * (isEven(row) ? 0.5 : -0.5));
    return Sample{centre + sampler.inBell() * *recipe.noise, isEven(row)};
  });
}

DatasetPtr line(const Recipe& recipe) {
  constexpr int decimals = 3;
  Sampler sampler(recipe);
  const Spot normal = sampler.inRing(0.9, 1);
  const double bias = 0.4 * sampler.inSquare().x;
  const auto flipsAmong = [&](std::size_t rows) { return std::round(*recipe.noise * static_cast<double>(rows)); };
  return generate(recipe, decimals, [&](std::size_t row) {
    const bool flipped = flipsAmong(row + 1) > flipsAmong(row);
    while (true) {
      const Spot spot = sampler.inSquare().rounded(decimals);
      const double score = (normal.x * spot.x) + (normal.y * spot.y) + bias;
      const bool positive = (score > 0) != flipped;
      // The first two rows are one of each class, so that no size or seed leaves a class out.
      if (std::abs(score) > 1e-9 && (row >= 2 || positive == isEven(row))) return Sample{spot, positive};
    }
  });
}

DatasetPtr semicircles(const Recipe& recipe) {
  constexpr double radius = 10;
  constexpr double thickness = 5;
  Sampler sampler(recipe);
  return generate(recipe, 2, [&](std::size_t row) {
    const Spot onRing = sampler.inRing(radius, radius + thickness);
    const double height = std::abs(onRing.y) + (*recipe.separation / 2);
    // The lower half is centred under the middle of the upper one's edge.
    const Spot spot = isEven(row) ? Spot{onRing.x + radius + (thickness / 2), -height} : Spot{onRing.x, height};
    return Sample{spot + sampler.inBell() * *recipe.noise, isEven(row)};
  });
}

DatasetPtr exclusiveOr(const Recipe& recipe) {
  constexpr std::array<Spot, 4> corners{{{-2, 2}, {2, 2}, {2, -2}, {-2, -2}}};
  Sampler sampler(recipe);
  return generate(recipe, 2, [&](std::size_t row) {
    return Sample{corners[row % corners.size()] + sampler.inBell() * *recipe.noise, isEven(row)};
  });
}

DatasetPtr rings(const Recipe& recipe) {
  Sampler sampler(recipe);
  return generate(recipe, 2, [&](std::size_t row) {
    const Spot spot = isEven(row) ? sampler.inRing(1, 2) : sampler.inRing(3.5, 4.5);
    return Sample{spot + sampler.inBell() * *recipe.noise, isEven(row)};
  });
}

}  // namespace perceptron::generators
