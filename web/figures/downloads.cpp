#include "web/figures/downloads.hpp"

#include "web/plot/svg_surface.hpp"
#include "web/shared/title.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

struct Download {
  std::string name;
  std::string type;
  Bytes bytes;
  TO_SHELL(Download, name, type);
};

void downloadText(Page& page, const std::string& fileName, const char* mimeType, std::string_view text) {
  page.mail().post(Download{fileName, mimeType, {text.begin(), text.end()}});
}

std::string figureSvg(const Drawing& drawing, std::string_view title, const App& app) {
  const Point size = drawing.size;
  const std::string caption = tr(shownCaption(app.display()));
  constexpr float margin = 20;
  const TextStyle style{.bold = true, .size = 18};
  const float titleHeight = title.empty() ? 0 : paragraphHeight(title, size.x, style) + 8;
  const float captionHeight = caption.empty() ? 0 : paragraphHeight(caption, size.x) + 10;
  const Rect whole{0, 0, std::ceil(size.x + (2 * margin)),
                   std::ceil(size.y + titleHeight + captionHeight + (2 * margin))};
  return drawnAsSvg(whole, title, [&](Surface& surface) {
    Rect area = whole.inset(margin);
    surface.paragraph(area.cutTop(titleHeight), title, style);
    const Rect bottom = area.cutBottom(captionHeight).cutBottom(captionHeight - 10);
    drawing.draw(surface, area);
    surface.paragraph(bottom, caption, {surface.palette().muted});
  });
}

void downloadFigure(Page& page, const std::string& fileName, FigureFormat format, const Drawing& drawing,
                    std::string_view title) {
  // The shell makes the PNG from the SVG.
  const bool png = format == FigureFormat::png;
  downloadText(page, fileName + (png ? ".png" : ".svg"), png ? "image/png" : "image/svg+xml",
               figureSvg(drawing, title, page.app()));
}

}  // namespace perceptron::web
