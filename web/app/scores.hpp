#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/training/run.hpp"
#include "web/app/moment.hpp"
#include "web/app/space.hpp"
#include "web/plot/plane.hpp"

namespace perceptron::web {

using Axes = std::array<std::size_t, 2>;

/// Whether the boundaries in a space are straight lines.
[[nodiscard]] bool straight(const Run& run, Weights which = Weights::answer, Space space = Space::features);
/// Features that are off the plot stand at their means.
[[nodiscard]] Slice sliceOf(const Plane& plane, const Problem& problem, Axes axes);

/// A row's place in a picture of all features, from the scores alone, so that its region is its verdict.
/// For one model: across, its score. For three classes: across, the last one's score less the first's, and up, the
/// middle one's less the mean of those two. Otherwise: across, the true class's lead, which is below 0 for a mistake.
[[nodiscard]] Spot placeOf(std::span<const double> scores, std::size_t label, const Settings& settings,
                           std::optional<std::size_t> model);
/// Whether three classes' regions meet in a Y there.
[[nodiscard]] bool meetInY(std::size_t models, const Settings& settings);

/// Whether the plot shows more than two features all at once, and not two of them.
[[nodiscard]] bool showsAllFeatures(const Problem& problem, const Display& display);

}  // namespace perceptron::web
