#pragma once

#include <string>
#include <vector>

#include "perceptron/training/run.hpp"
#include "web/plot/surface.hpp"

namespace perceptron::web {

/// A small square picture that stands for a dataset or an example.
class Thumbnail {
 public:
  /// A generated set shows its points. A measured one has an emblem, which is easier to tell apart.
  [[nodiscard]] static Thumbnail ofBuiltIn(std::string_view name);
  /// The rows by their first two features.
  [[nodiscard]] static Thumbnail ofPoints(const Dataset& data);
  /// The same, over the regions of a model of two features and two classes.
  [[nodiscard]] static Thumbnail ofRun(const Run& run);
  [[nodiscard]] static Thumbnail ofStudy();

  void draw(Surface& surface, Rect area) const;

 private:
  struct Dot {
    /// In the unit square.
    Point at;
    std::size_t label = 0;
  };

  void (*emblem_)(Surface&, Rect) = nullptr;
  std::vector<Dot> dots_;
  /// In the data's units: the middle, and the width and height of the square.
  double x_ = 0, y_ = 0, width_ = 1, height_ = 1;
  /// Whether the score is above 0 in each cell of a grid, row by row.
  std::vector<bool> positive_;
};

}  // namespace perceptron::web
