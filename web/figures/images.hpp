#pragma once

#include <span>

#include "web/app/session.hpp"
#include "web/plot/surface.hpp"

namespace perceptron::web {

/// The side of the square that the weights make, or 0 where they are not one a pixel.
[[nodiscard]] std::size_t weightImageSide(const Run& run, Weights which = Weights::answer);

/// Ink on paper, from the least value to the greatest.
void drawImage(Surface& surface, Rect area, std::span<const double> pixels);
void drawRowImage(Surface& surface, Rect area, const Problem& problem, Part part, std::size_t position);

/// Orange where a value is above zero, and blue below. Pictures that are given the same `largest` share one scale.
void drawSignedImage(Surface& surface, Rect area, std::span<const double> values, double largest = 0);

/// Equal tiles in rows, each a square picture with a caption below.
struct Tiles {
  Rect area;
  float side = 0;
  float caption = 24;
  float gap = 12;

  [[nodiscard]] std::size_t columns() const;
  /// The picture and its caption.
  [[nodiscard]] Rect at(std::size_t index) const;
  [[nodiscard]] float height(std::size_t count) const;
  /// The largest that hold `count` within `area`, between two sizes. At the least, they may overflow its height.
  [[nodiscard]] static Tiles fitting(Rect area, std::size_t count, float least, float most, float caption = 24);
};

/// Each model's weights as a picture, named by its class. Tiles outside `visible` are left out.
void drawWeightImages(Surface& surface, const Tiles& tiles, const Session& session, Rect visible);

}  // namespace perceptron::web
