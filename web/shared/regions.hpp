#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "perceptron/inputs/settings.hpp"
#include "web/shared/polygon.hpp"

namespace perceptron::web {

using Segments = std::vector<std::array<Spot, 2>>;

/// Any model's scores over a window: at the corners of facets, and even in between. They may jump at a marked side.
struct Mesh {
  struct Facet {
    Polygon corners;
    /// The points in it that those scores may put in a wrong region.
    std::vector<std::uint32_t> pins = {};
  };

  Window window;
  std::vector<Facet> facets = {};
};

/// Flat models need only one facet.
[[nodiscard]] Mesh meshOf(std::span<const Slice> slices, const Window& window);

/// The plane, cut up by what `predict` makes of a mesh's scores. With one score, that is 1 for yes and 0 for no.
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

/// Points whose verdicts are known. A mesh only samples a curve, so the regions are bent until each is in its own.
struct Pins {
  std::span<const Spot> spots = {};
  std::span<const std::int16_t> verdicts = {};
  std::function<std::vector<double>(std::size_t)> scoresOf = nullptr;
};

[[nodiscard]] Regions regionsOf(const Mesh& mesh, const Settings& settings, const Pins& pins = {});
/// Where the verdict changes, once `level` is taken from each score.
[[nodiscard]] Segments edgesOf(Mesh mesh, const Settings& settings, double level = 0);
/// How much scores must change, in all, for their verdict to change.
[[nodiscard]] double leadOf(std::span<const double> scores, const Settings& settings);

}  // namespace perceptron::web
