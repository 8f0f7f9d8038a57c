#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "web/app/moment.hpp"
#include "web/app/space.hpp"

namespace perceptron::web {

/// The rows as points over two values of a space: the training rows in their order, then the test rows.
struct Scatter {
  struct Dot {
    Spot at;
    /// In its dataset.
    std::uint32_t row = 0;
    std::uint16_t label = 0;
    bool test = false;
  };

  Space space = Space::features;
  /// What the training rows come from.
  const Dataset* data = nullptr;
  std::vector<Dot> dots;
  std::vector<std::string> classes;
  /// The space's values by name, and the two that are plotted. With one feature, y is 0 and both are that one.
  std::vector<std::string> features;
  std::array<std::size_t, 2> axes = {};
  /// Just holds every dot.
  Window bounds;
  /// Tells one scatter from another, for caches. The app gives it.
  std::uint64_t serial = 0;

  [[nodiscard]] bool flat() const { return features.size() < 2; }
};

[[nodiscard]] Scatter scatterOf(const Problem& problem, const Display& display);
/// The space that is shown beside the features: the terms, or else the pictures that they are measured from, if any.
[[nodiscard]] std::optional<Scatter> scatterBeside(const Problem& problem, const Scatter& features);

/// For data that cannot be trained on yet.
[[nodiscard]] Scatter scatterOf(const Dataset& data, const Display& display);

}  // namespace perceptron::web
