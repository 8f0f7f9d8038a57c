#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "perceptron/inputs/settings.hpp"
#include "web/plot/plane.hpp"

namespace perceptron::web {

using Segments = std::vector<std::array<Spot, 2>>;

/// The plane, cut up by what `predict` makes of a grid's scores. With one score, that is 1 for yes and 0 for no.
struct Regions {
  static constexpr int deepestShade = 7;

  /// Convex.
  struct Patch {
    int verdict = 0;
    /// It grows with the verdict's lead over the next best.
    int shade = 0;
    std::vector<Spot> corners = {};
  };

  /// They do not overlap, and leave out where there is no prediction.
  std::vector<Patch> areas = {};
  /// To be painted over those, in this order.
  std::vector<Patch> shading = {};
  Segments edges = {};
};

/// Points whose verdicts are known. A grid only samples a curve, so the regions are bent until each is in its own.
struct Pins {
  std::span<const Spot> spots = {};
  std::span<const std::int16_t> verdicts = {};
  std::function<std::vector<double>(std::size_t)> scoresOf = nullptr;
};

[[nodiscard]] Regions regionsOf(const ScoreGrid& grid, const Settings& settings, const Pins& pins = {});
/// Where one score is 0, or where the verdict changes.
[[nodiscard]] Segments edgesOf(const ScoreGrid& grid, const Settings& settings);

}  // namespace perceptron::web
