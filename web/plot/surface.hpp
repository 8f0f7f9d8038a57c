#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/text/numerals.hpp"
#include "web/plot/geometry.hpp"
#include "web/plot/palette.hpp"

namespace perceptron::web {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  /// Transparent stands for the palette's ink.
  Color color = {};
  Align align = Align::left;
  bool bold = false;
  /// Nothing is set smaller than this.
  float size = 15;

  [[nodiscard]] float lineHeight() const { return std::round(size * 1.45F); }
};

struct Stroke {
  Color color;
  float width = 1;
  /// The length of a dash, or 0 for a solid line.
  float dash = 0;
};

/// Hard edges let neighbouring shapes meet without a seam, and cost less.
enum class Edge : std::uint8_t { smooth, hard };

/// What figures and widgets draw on: the screen, or a picture for export.
class Surface {
 public:
  Surface() = default;
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;
  virtual ~Surface() = default;

  [[nodiscard]] virtual const Palette& palette() const = 0;

  virtual void box(Rect area, Color color, float radius) = 0;
  virtual void outline(Rect area, Stroke stroke, float radius) = 0;
  /// Convex.
  virtual void polygon(std::span<const Point> corners, Color color, Edge edge) = 0;
  virtual void path(std::span<const Point> points, Stroke stroke, bool closed) = 0;
  virtual void disc(Point centre, float radius, Color color) = 0;
  virtual void ring(Point centre, float radius, Stroke stroke) = 0;
  /// One line, whose middle is at `at.y`.
  virtual void text(Point at, std::string_view text, TextStyle style) = 0;
  virtual void clip(Rect area) = 0;
  virtual void unclip() = 0;

  // For programs that read an exported picture. The screen has no use for them.
  /// Gives the next shape or mark the attribute `data-NAME`.
  virtual void describe(const char* /*name*/, std::string_view /*value*/) {}
  /// What is drawn until `endMark` is one mark, within `radius` of its centre.
  virtual void beginMark(Point /*centre*/, float /*radius*/) {}
  virtual void endMark() {}

  void fill(Rect area, Color color) { box(area, color, 0); }
  void line(Point from, Point to, Stroke stroke) { path(std::array{from, to}, stroke, false); }
  /// One line in a box, cut short with an ellipsis if it does not fit.
  void label(Rect area, std::string_view words, TextStyle style = {});
  /// Wrapped, from the top of the box. A box that is too low ends on an ellipsis.
  void paragraph(Rect area, std::string_view words, TextStyle style = {});
};

/// In the system's font, which the screen and exported pictures share.
[[nodiscard]] float textWidth(std::string_view text, TextStyle style = {});
/// The one place where words are cut to fit. It adds each text that it cuts to `cutWords`.
[[nodiscard]] std::string elided(std::string_view text, float width, TextStyle style = {});
/// One text on each line. Each pass starts it anew, and shows it to tests as the attribute `data-cut`.
inline std::string cutWords;
/// Breaks at spaces, at newlines and between Chinese characters.
[[nodiscard]] std::vector<std::string_view> wrapped(std::string_view text, float width, TextStyle style = {});
[[nodiscard]] float paragraphHeight(std::string_view words, float width, TextStyle style = {});
/// As much of the middle of a box as its words need, wrapped.
[[nodiscard]] Rect wordsBox(Rect area, std::string_view words, TextStyle style = {});

}  // namespace perceptron::web
