#include "web/plot/axes.hpp"

#include "perceptron/text/numbers.hpp"

namespace perceptron::web {

namespace {

constexpr float tickRow = 24;

std::string tickText(double value, const std::vector<double>& all, const Axis& axis) {
  if (axis.logarithmic) return (value > 5 ? "1e+" + shown(value) : shown(std::pow(10, value))) + axis.unit;
  const double step = all.size() > 1 ? all[1] - all[0] : std::abs(value);
  const double largest = std::max(std::abs(all.front()), std::abs(all.back()));
  if (value == 0) return "0" + axis.unit;
  if (step >= 1e5 && largest >= 1e6 && largest < 1e10) return shown(value / 1e6) + "M" + axis.unit;
  if (step >= 1e3 && largest >= 1e4 && largest < 1e6) return shown(value / 1e3) + "k" + axis.unit;
  return shown(value, 12) + axis.unit;
}

std::vector<double> sideTicks(const Window& window, float height, const Axis& axis) {
  if (axis.hidden) return {};
  const std::vector<double> values =
      ticks(window.bottom, window.top, std::min(height / 40, 2 + (height / 90)), axis.whole);
  // One tick alone gives no scale.
  return values.size() < 2 && height > 56 ? ticks(window.bottom, window.top, 4, axis.whole) : values;
}

}  // namespace

Point Frame::pointOf(Spot spot) const {
  const auto near = [](double pixels) { return static_cast<float>(std::clamp(pixels, -1e6, 1e6)); };
  return {area.x + near((spot.x - window.left) / window.width() * area.width),
          area.y + near((window.top - spot.y) / window.height() * area.height)};
}

Spot Frame::spotOf(Point point) const {
  return {window.left + (window.width() * (point.x - area.x) / area.width),
          window.top - (window.height() * (point.y - area.y) / area.height)};
}

Window Frame::panned(Point by) const {
  const double across = window.width() * by.x / area.width;
  const double up = window.height() * by.y / area.height;
  return {window.left - across, window.right - across, window.bottom + up, window.top + up};
}

Window Frame::zoomed(Point about, double factor) const {
  const Spot fixed = spotOf(about);
  const auto scaled = [factor](double edge, double centre) { return centre + ((edge - centre) / factor); };
  const Window next{scaled(window.left, fixed.x), scaled(window.right, fixed.x), scaled(window.bottom, fixed.y),
                    scaled(window.top, fixed.y)};
  const auto usable = [](double size, double at) { return size > (1e-9 * std::abs(at)) + 1e-200 && size < 1e200; };
  return usable(next.width(), fixed.x) && usable(next.height(), fixed.y) ? next : window;
}

std::vector<double> ticks(double low, double high, float most, bool whole) {
  const double rough = (high - low) / std::max(most, 2.F);
  if (!std::isnormal(rough) || rough < 0) return {};
  const double step = std::max(roundStep(rough), whole ? 1.0 : 0.0);
  std::vector<double> values;
  const double first = std::ceil(low / step);
  for (int i = 0; i < 64 && (first + i) * step <= high; ++i) values.push_back((first + i) * step);
  return values;
}

Rect insideAxes(Rect area, const Window& window, const Axis& x, const Axis& y) {
  area.cutTop(y.name.empty() ? 8 : tickRow + 2);
  area.cutBottom((x.hidden ? 0 : tickRow) + (x.name.empty() ? 0 : tickRow));
  float widest = 22;
  const std::vector<double> values = sideTicks(window, area.height, y);
  for (const double value : values) widest = std::max(widest, textWidth(tickText(value, values, y)));
  area.cutLeft(8 * std::ceil((widest + 8) / 8));
  area.cutRight(2);
  return area;
}

void drawAxes(Surface& surface, Rect area, const Frame& frame, const Axis& x, const Axis& y) {
  const Palette& colors = surface.palette();
  const Rect box = frame.area;
  const auto gridColor = [&](const Axis& axis, double value) {
    return colors.ink.faded(value == 0 && !axis.logarithmic ? 0.2F : 0.07F);
  };

  const std::vector<double> across =
      ticks(frame.window.left, frame.window.right, std::min(box.width / 50, 3 + (box.width / 110)), x.whole);
  float taken = area.x - 8;
  for (const double value : across) {
    const float at = frame.pointOf({value, 0}).x;
    surface.fill({at - 0.5F, box.y, 1, box.height}, gridColor(x, value));
    const std::string text = tickText(value, across, x);
    const float width = textWidth(text);
    const float left = std::min(at - (width / 2), area.right() - width);
    if (x.hidden || left < taken + 8) continue;
    surface.text({left, box.bottom() + 14}, text, {colors.muted});
    taken = left + width;
  }
  const std::vector<double> up = sideTicks(frame.window, box.height, y);
  for (const double value : up) {
    const float at = frame.pointOf({0, value}).y;
    surface.fill({box.x, at - 0.5F, box.width, 1}, gridColor(y, value));
    surface.text({box.x - 8, at}, tickText(value, up, y), {colors.muted, Align::right});
  }
  if (!x.name.empty())
    surface.label({box.x, area.bottom() - 20, box.width, 20}, x.name + " →", {colors.ink, Align::right});
  if (!y.name.empty() && !y.hidden) surface.label({area.x, area.y, area.width, 20}, "↑ " + y.name);
}

Window evenWindow(const Window& held, Rect area) {
  const double size = std::max(held.width() / area.width, held.height() / area.height);
  const double perPixel = std::isnormal(size) ? size : 4 / area.height;
  return Window::around(held.middle(), perPixel * area.width, perPixel * area.height);
}

Window fitted(const Window& bounds, Rect area) {
  const auto span = [](double size, double at) {
    return size > 1e-9 * std::abs(at) && size > 1e-200 ? size : std::max(2.0, std::abs(at));
  };
  const double wide = span(bounds.width(), bounds.left);
  const double tall = span(bounds.height(), bounds.top);
  const double width = std::max(area.width, 60.F);
  const double height = std::max(area.height, 60.F);
  const double margin = std::clamp(std::min(width, height) / 9, 14.0, 80.0);
  double perPixelX = wide / (width - (2 * margin));
  double perPixelY = tall / (height - (2 * margin));
  if (std::max(perPixelX / perPixelY, perPixelY / perPixelX) < 2.6)
    perPixelX = perPixelY = std::max(perPixelX, perPixelY);
  return Window::around(bounds.middle(), perPixelX * width, perPixelY * height);
}

}  // namespace perceptron::web
