#pragma once

#include <string_view>
#include <vector>

#include "perceptron/images/strokes.hpp"

namespace perceptron::web {

/// A drawing in the unit square, made with a pointer or with keys.
class Sketch {
 public:
  /// The keys that `press` knows, parted by spaces.
  static constexpr std::string_view keys = "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Backspace Delete";

  void putDown(PenPoint at);
  void moveTo(PenPoint at);
  void lift() { down_ = false; }
  void undo();
  void clear();
  void press(std::string_view key);

  [[nodiscard]] const std::vector<perceptron::Stroke>& strokes() const { return strokes_; }
  /// The strokes for reading. Arrows draw only boxes and stairs, so theirs are eased into what a hand would write.
  [[nodiscard]] std::vector<perceptron::Stroke> asWritten() const;
  [[nodiscard]] PenPoint pen() const { return pen_; }
  [[nodiscard]] bool down() const { return down_; }

 private:
  std::vector<perceptron::Stroke> strokes_;
  /// For each stroke, whether a key put the pen down.
  std::vector<bool> keyed_;
  PenPoint pen_{0.5, 0.2};
  bool down_ = false;
};

}  // namespace perceptron::web
