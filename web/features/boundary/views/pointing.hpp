#pragma once

#include "web/app/page.hpp"
#include "web/figures/boundary/figure.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

/// The point that the pointer or the keyboard is on: its tip, and training on it by a click or by Enter.
class Pointing {
 public:
  /// The keys that it takes, each after a space.
  static constexpr const char* keys = " n p Enter";

  /// Right after the plot is declared. Unless it `chooses`, the pointer only shows tips.
  void use(Page& page, const ui::Element& plot, BoundaryCache& cache, bool chooses);
  /// Over the plot. `withTip` says whether a tool leaves room for one.
  void draw(Page& page, const ui::Element& plot, BoundaryCache& cache, bool withTip);

 private:
  void takeClick(Page& page, std::size_t index);
  void takeKey(Page& page, const std::string& key);

  std::optional<Point> pointer_;
  /// Where the pointer went down, until it has moved too far for a click.
  std::optional<Point> press_;
  /// The training position that the keyboard went to.
  std::optional<std::size_t> chosen_;
  bool chooses_ = false;
  /// Whether this plot set the page's `PointedRow`.
  bool shares_ = false;
};

}  // namespace perceptron::web
