#pragma once

#include "web/app/page.hpp"
#include "web/plot/axes.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web::editing {

/// A point that is typed, clicked or hovered, and the model's answer. The app must have a run.
class PointQuery : public Feature {
 public:
  explicit PointQuery(Page& page) : page_(page) {}

  /// Returns whether the user is done.
  bool bar(Rect& area);
  void use(const ui::Element& plot, const Frame& frame);
  void draw(const ui::Element& plot, const Frame& frame) const;

 private:
  [[nodiscard]] std::vector<double> pointAt(Point at, const Frame& frame) const;

  Page& page_;
  std::string typed_;
  /// Empty unless what is typed is a point.
  std::vector<double> point_;
  std::optional<Point> pointer_;
  Point pressedAt_;
};

}  // namespace perceptron::web::editing
