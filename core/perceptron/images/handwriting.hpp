#pragma once

#include "perceptron/data/dataset.hpp"

namespace perceptron {

/// How a dataset's pictures are drawn, measured from the pictures themselves. Lengths are in pixels,
/// and ink in fully inked pixels.
struct Handwriting {
  std::size_t side = 0;
  /// The values of an empty and of a full pixel.
  double blank = 0;
  double full = 1;
  /// Values are whole multiples of 1 / `unit`. 0 where they can be anything.
  double unit = 0;
  /// Nine pictures in ten are no larger.
  double width = 0;
  double height = 0;
  /// The mean centre of mass.
  double centreX = 0;
  double centreY = 0;
  double meanInk = 0;
  /// The mean of the class that uses least.
  double leastInk = 0;
};

/// Looks at no more than 2,000 rows. Refuses data that is not pictures.
[[nodiscard]] Handwriting handwritingOf(const Dataset& pictures);

}  // namespace perceptron
