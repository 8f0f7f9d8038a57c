#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "perceptron/learners/products.hpp"
#include "perceptron/learners/verdicts.hpp"
#include "perceptron/learners/workspace.hpp"

namespace perceptron {

/// Weights in doubles, for rules that leave a row alone once its margin is wide enough.
///
/// On rows of bytes it also keeps a sketch of them in 16 bits, whose error has a known bound. A row that clears the
/// margin even so needs no doubles at all, and the others are scored in full, so the sketch never changes a result.
class MarginWeights {
 public:
  MarginWeights(Workspace& workspace, std::size_t model);

  [[nodiscard]] const std::vector<double>& values() const { return values_; }
  void add(std::uint32_t position, double factor);
  void multiply(double factor);

  /// Offers each row in turn to `clears(label, product)`, until it says no, and returns that row's index.
  /// It must say yes to a wider margin whenever it says yes to a narrower one, and only a yes may take a step:
  /// a row that it turns down by the sketch is offered again. `product` is then the full w·x of that last row.
  /// `allClear(labels, products)` is asked first about four rows at once. It takes their four steps or none.
  template <class Clears, class AllClear>
  std::size_t scan(Places places, double& product, Clears clears, AllClear allClear) const {
    if (pictures_ != nullptr) {
      return scanBy(places, product, clears, allClear,
                    [pictures = pictures_, unit = sketchUnit_, sketch = sketch_.data()](const std::uint32_t* four) {
                      return lanes::toDoubles(pictureSums(pictures, four, sketch)) * unit;
                    });
    }
    return scanBy(places, product, clears, allClear, [this](const std::uint32_t* four) {
      return sketch_.empty() ? dots(fourRows(*rows_, four), values_) : dots(bytes_, four, sketch_) * sketchUnit_;
    });
  }

 private:
  template <class Clears, class AllClear, class Estimate>
  [[gnu::always_inline]] std::size_t scanBy(Places places, double& product, Clears clears, AllClear allClear,
                                            Estimate estimate) const {
    Fours fours(places);
    for (std::size_t first = 0; first < places.size(); first += 4) {
      const std::uint32_t* const four = fours.from(first);
      const lanes::Quad labels = lanes::toDoubles(~(fourClasses(target_.classes, four) == target_.positive) | 1);
      const lanes::Quad worst = estimate(four) + (labels * -sketchError_);
      if (first + 4 <= places.size() && allClear(labels, worst)) [[likely]]
        continue;
      const Four<double> products = worst.values();
      for (std::size_t k = 0; k < 4 && first + k < places.size(); ++k) {
        const auto label = static_cast<double>(target_.label(four[k]));
        if (clears(label, products[k])) continue;
        product = sketch_.empty() ? products[k] : dot((*rows_)[four[k]], values_);
        if (sketch_.empty() || !clears(label, product)) return first + k;
      }
    }
    return places.size();
  }

  void redraw();

  RowCache<double>* rows_;
  const std::uint8_t* const* bytes_;
  const SmallPicture* pictures_;
  double byteUnit_;
  Target target_;
  std::vector<double> values_;
  std::vector<std::int16_t> sketch_;
  double sketchUnit_ = 0;
  double sketchError_ = 0;
};

}  // namespace perceptron
