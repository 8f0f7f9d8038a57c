#pragma once

#include <optional>

#include "web/ui/row.hpp"

namespace perceptron::web::ui {

/// Lays things out down a column that has no set height.
class Flow {
 public:
  explicit Flow(Rect area) : x_(area.x), y_(area.y), width_(area.width) {}

  Rect take(float height, float gap = 8);
  /// As high as a control.
  Rect row() { return take(controlHeight()); }
  /// In as many lines as the items need.
  void row(const Items& items, float below = 8, Point gap = rowGap);
  /// In as many equal columns as have `least` width.
  void grid(const Items& items, float least, Point gap = rowGap);
  /// Side by side if `first` has a width, and else one after the other.
  void columns(float firstWidth, const std::function<void(Flow&)>& first, const std::function<void(Flow&)>& second);
  void skip(float height) { y_ += height; }
  [[nodiscard]] float width() const { return width_; }
  [[nodiscard]] float y() const { return y_; }

  void heading(std::string_view words, Item atRight = {});
  void divider();
  void paragraph(std::string_view words, TextStyle style = {}, float gap = 8);
  /// A paragraph in the muted colour.
  void note(std::string_view words) { paragraph(words, {colors().muted}); }
  /// A paragraph on a tinted ground, after an icon if it has one.
  void callout(std::string_view words, Color ground, TextStyle style = {}, Icon icon = Icon::none);
  /// What stands in the way of a dialog's task.
  void warning(std::string_view words);
  /// Sets a label with its hint, and returns the box for its control: beside it, or else below.
  Rect field(std::string_view label, std::string_view hintText, float controlWidth = 112);
  /// A label and a value on one line, with the box for a slider below.
  Rect sliderField(std::string_view label, std::string_view hintText, std::string_view value);
  /// A name on the left and its value on the right.
  void fact(std::string_view name, std::string_view value, Color color = {});
  /// A heading that opens and closes what follows. Returns whether it is open.
  bool disclosure(std::string_view key, std::string_view name, bool openAtFirst = false);
  /// As wide as the column. Returns whether it was clicked.
  bool button(const std::string& key, const Button& spec);
  /// Radio buttons, in as many lines as they need.
  std::optional<std::size_t> chips(std::string_view key, const Choices& spec);

 private:
  static void labelWithHint(Rect area, std::string_view label, std::string_view hintText);

  float x_;
  float y_;
  float width_;
};

/// A box that scrolls. Its twin is a real scrolling element, so the wheel, keys and momentum are the browser's.
class Scroll {
 public:
  Scroll(std::string_view key, Rect area, std::string_view name, Point padding = {16, 16});
  Scroll(const Scroll&) = delete;
  Scroll& operator=(const Scroll&) = delete;
  ~Scroll();

  /// What is taken from it makes the content's height.
  [[nodiscard]] Flow& flow() { return flow_; }
  /// For content that is wider than the box.
  void widenTo(float width) { width_ = std::max(width_, width); }
  /// Scrolls until a part of the content shows, once for each new `occasion` above 0.
  void reveal(Rect part, std::size_t occasion);
  [[nodiscard]] float contentHeight() const;

 private:
  Rect area_;
  Point padding_;
  Group box_;
  Point origin_;
  Group content_;
  Flow flow_;
  float width_ = 0;
};

}  // namespace perceptron::web::ui
