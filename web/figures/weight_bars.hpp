#pragma once

#include <vector>

#include "perceptron/training/textbooks.hpp"
#include "web/app/app.hpp"
#include "web/plot/surface.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web {

/// As the reader chose, or else where there are too many weights to look through.
[[nodiscard]] bool sortedBySize(const App& app);
/// One number a term: "(3, −1)", or of many the largest by name, "(great: 3, not: −2, …)".
[[nodiscard]] std::string briefly(const Problem& problem, std::span<const double> weights);
/// "bias b"
[[nodiscard]] std::string nameOfBias(const Notation& notation);

/// A bar chart for each watched model, for a report. Of many weights, each shows its largest.
class WeightBars {
 public:
  explicit WeightBars(const App& app);

  [[nodiscard]] Point size() const;
  void draw(Surface& surface, Rect area) const;

 private:
  void drawModel(Surface& surface, Rect area, std::size_t model) const;
  [[nodiscard]] std::vector<std::size_t> termsShown(const Plane& plane) const;
  [[nodiscard]] float chartHeight() const;

  Subject subject_;
  Notation notation_;
  bool bySize_;
  std::vector<std::size_t> models_;
  std::size_t columns_;
  std::size_t bars_;
  float nameWidth_;
};

}  // namespace perceptron::web
