#pragma once

#include <functional>
#include <string>

#include "perceptron/training/run.hpp"
#include "web/plot/surface.hpp"

namespace perceptron::web {

/// A small square picture that stands for a dataset or an example.
struct Thumbnail {
  std::function<void(Surface&, Rect)> draw;

  /// A generated set shows its points. A measured one has an emblem, which is easier to tell apart.
  [[nodiscard]] static Thumbnail ofBuiltIn(std::string_view name);
  /// The rows by their first two features, over the regions of a model of two features and two classes.
  [[nodiscard]] static Thumbnail ofRun(const Run& run);
  [[nodiscard]] static Thumbnail ofStudy();
};

}  // namespace perceptron::web
