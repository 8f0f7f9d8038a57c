#include "web/figures/downloads.hpp"

#include "web/plot/svg_surface.hpp"
#include "web/shared/download.hpp"

namespace perceptron::web {

std::string figureSvg(Point size, const std::function<void(Surface&, Rect)>& draw, std::string_view title,
                      std::string_view caption) {
  constexpr float margin = 20;
  const TextStyle style{.bold = true, .size = 18};
  const std::vector<std::string_view> lines = wrapped(title, size.x, style);
  const float titleHeight = lines.empty() ? 0 : (static_cast<float>(lines.size()) * style.lineHeight()) + 8;
  const std::vector<std::string_view> below = wrapped(caption, size.x);
  const float captionHeight = below.empty() ? 0 : (static_cast<float>(below.size()) * TextStyle().lineHeight()) + 10;
  const Rect whole{0, 0, std::ceil(size.x + (2 * margin)),
                   std::ceil(size.y + titleHeight + captionHeight + (2 * margin))};
  SvgSurface surface(whole, title);
  Rect area = whole.inset(margin);
  Rect top = area.cutTop(titleHeight);
  for (const std::string_view line : lines) surface.label(top.cutTop(style.lineHeight()), line, style);
  Rect bottom = area.cutBottom(captionHeight);
  draw(surface, area);
  bottom.cutTop(10);
  for (const std::string_view line : below)
    surface.label(bottom.cutTop(TextStyle().lineHeight()), line, {surface.palette().muted});
  return std::move(surface).finish();
}

void downloadFigure(Page& page, const std::string& fileName, FigureFormat format, Point size,
                    const std::function<void(Surface&, Rect)>& draw, std::string_view title) {
  // The shell makes the PNG from the SVG.
  const bool png = format == FigureFormat::png;
  downloadText(page, fileName + (png ? ".png" : ".svg"), png ? "image/png" : "image/svg+xml",
               figureSvg(size, draw, title, page.app().display().caption));
}

}  // namespace perceptron::web
