#include "web/plot/svg_surface.hpp"

#include <utility>

namespace perceptron::web {

namespace {

/// XML has no way to write control characters, U+FFFE or U+FFFF.
void addEscaped(std::string& xml, std::string_view words) {
  for (const char letter : words) {
    if (letter == '<') {
      xml += "&lt;";
    } else if (letter == '>') {
      xml += "&gt;";
    } else if (letter == '&') {
      xml += "&amp;";
    } else if (letter == '"') {
      xml += "&quot;";
    } else if (xml.ends_with("\xEF\xBF") && (letter == '\xBE' || letter == '\xBF')) {
      xml += '\xBD';
    } else {
      xml += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
}

/// To a hundredth of a pixel.
std::string svgNumber(float value) {
  const long hundredths = std::lround(std::fmin(std::abs(value), 1e7F) * 100);
  const std::string digits =
      std::to_string(hundredths / 100) + "." + std::to_string(100 + (hundredths % 100)).substr(1);
  const std::size_t last = digits.find_last_not_of('0');
  return (value < 0 && hundredths > 0 ? "-" : "") + digits.substr(0, digits[last] == '.' ? last : last + 1);
}

class SvgSurface final : public Surface {
 public:
  std::string svg;

  [[nodiscard]] const Palette& palette() const override { return lightPalette; }
  void box(Rect area, Color color, float radius) override {
    if (color.alpha > 0) startRect(area, radius).endFilled(color, radius > 0 ? Edge::smooth : Edge::hard);
  }
  void outline(Rect area, Stroke stroke, float radius) override {
    startRect(area.inset(stroke.width / 2), radius).endStroked(stroke);
  }
  void polygon(std::span<const Point> corners, Color color, Edge edge) override {
    if (corners.size() >= 3) startPoints("polygon", corners).endFilled(color, edge);
  }
  void path(std::span<const Point> points, Stroke stroke, bool closed) override {
    startPoints(closed ? "polygon" : "polyline", points).endStroked(stroke);
  }
  void disc(Point centre, float radius, Color color) override {
    startCircle(centre, radius).endFilled(color, Edge::smooth);
  }
  void ring(Point centre, float radius, Stroke stroke) override { startCircle(centre, radius).endStroked(stroke); }

  void text(Point at, std::string_view words, TextStyle style) override {
    if (words.empty()) return;
    svg += "<text";
    // The baseline is worked out here, since word processors ignore `dominant-baseline`.
    set("x", at.x).set("y", at.y + (style.size * 0.36F)).set("font-size", style.size);
    if (style.bold) set("font-weight", 600);
    if (style.align != Align::left) set("text-anchor", style.align == Align::centre ? "middle" : "end");
    paint("fill", style.color.alpha == 0 ? lightPalette.ink : style.color).svg += '>';
    addEscaped(svg, words);
    svg += "</text>\n";
  }

  void clip(Rect area) override {
    const std::string id = "clip" + std::to_string(++clips_);
    svg += R"(<clipPath id=")" + id + R"(">)";
    startRect(area, 0).svg += R"(/></clipPath><g clip-path="url(#)" + id + ")\">\n";
  }
  void unclip() override { svg += "</g>\n"; }

  void describe(const char* name, std::string_view value) override {
    addEscaped(description_.append(" data-").append(name).append("=\""), value);
    description_ += '"';
  }
  void beginMark(Point centre, float radius) override {
    start("g").svg += '>';
    // It has no paint. It puts the middle of the group's box on the point, as a triangle alone would not.
    startCircle(centre, radius).svg += "/>";
  }
  void endMark() override { svg += "</g>\n"; }

 private:
  SvgSurface& set(const char* name, std::string_view value) {
    svg.append(" ").append(name).append("=\"").append(value) += '"';
    return *this;
  }
  SvgSurface& set(const char* name, float value) { return set(name, svgNumber(value)); }
  SvgSurface& paint(const char* name, Color color) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex = "#";
    for (const unsigned channel : {color.red, color.green, color.blue})
      hex += {digits[channel / 16], digits[channel % 16]};
    set(name, hex);
    return color.alpha < 255 ? set("opacity", static_cast<float>(color.alpha) / 255) : *this;
  }

  SvgSurface& start(const char* tag) {
    svg.append("<").append(tag).append(std::exchange(description_, {}));
    return *this;
  }
  SvgSurface& startRect(Rect area, float radius) {
    start("rect")
        .set("x", area.x)
        .set("y", area.y)
        .set("width", std::max(area.width, 0.F))
        .set("height", std::max(area.height, 0.F));
    return radius > 0 ? set("rx", radius) : *this;
  }
  SvgSurface& startCircle(Point centre, float radius) {
    return start("circle").set("cx", centre.x).set("cy", centre.y).set("r", radius);
  }
  SvgSurface& startPoints(const char* tag, std::span<const Point> points) {
    std::string list;
    for (const Point point : points)
      list.append(list.empty() ? "" : " ").append(svgNumber(point.x)).append(",").append(svgNumber(point.y));
    return start(tag).set("points", list);
  }

  void endFilled(Color color, Edge edge) {
    paint("fill", color).svg += edge == Edge::hard ? " shape-rendering=\"crispEdges\"/>\n" : "/>\n";
  }
  void endStroked(Stroke stroke) {
    paint("stroke", stroke.color).set("stroke-width", stroke.width);
    if (stroke.dash > 0) set("stroke-dasharray", svgNumber(stroke.dash) + " " + svgNumber(stroke.dash * 0.7F));
    svg += "/>\n";
  }

  /// Attributes for the next element.
  std::string description_;
  int clips_ = 0;
};

}  // namespace

std::string drawnAsSvg(Rect whole, std::string_view title, const std::function<void(Surface&)>& draw) {
  const std::string width = svgNumber(whole.width);
  const std::string height = svgNumber(whole.height);
  SvgSurface surface;
  surface.svg =
      R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" + width + R"(" height=")" + height + R"(" viewBox="0 0 )" +
      width + " " + height +
      R"(" fill="none" stroke-linejoin="round" xml:space="preserve" font-family="system-ui, 'Segoe UI', Helvetica, )"
      R"(Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"><title>)";
  addEscaped(surface.svg, title);
  surface.svg += "</title>\n";
  surface.fill(whole, lightPalette.paper);
  draw(surface);
  return std::move(surface.svg) + "</svg>\n";
}

}  // namespace perceptron::web
