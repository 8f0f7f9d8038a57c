#pragma once

#include "web/app/page.hpp"
#include "web/figures/boundary/figure.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

/// The point that the pointer or the keyboard is on: its tip, its light in each plot, and training on it by a click or
/// by Enter.
class Pointing {
 public:
  /// The keys that it takes, each after a space.
  static constexpr const char* keys = " n p Enter";

  /// Right after the plots are declared. Unless it `chooses`, the pointer only shows tips.
  void use(Page& page, std::span<const ui::Element> plots, BoundaryCache& cache, bool chooses);
  /// Over the plots. `withTip` says whether a tool leaves room for one.
  void draw(Page& page, std::span<const ui::Element> plots, BoundaryCache& cache, bool withTip);

 private:
  void takePointer(Page& page, const ui::Event& event, std::size_t plot, PlotCache& cache);
  void takeClick(Page& page, std::size_t index);
  void takeKey(Page& page, const std::string& key);
  [[nodiscard]] std::string tipOf(const App& app, const Scene& scene, std::size_t index, std::size_t piled) const;

  /// By plot.
  std::array<std::optional<Point>, 2> pointers_;
  /// Where the pointer went down, until it has moved too far for a click.
  std::optional<Point> press_;
  /// The training position that the keyboard went to.
  std::optional<std::size_t> chosen_;
  bool chooses_ = false;
  /// Whether it set the page's `PointedRow`.
  bool shares_ = false;
};

}  // namespace perceptron::web
