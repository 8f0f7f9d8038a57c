#include "web/shared/title.hpp"

#include "web/features/sharing/views/sharing.hpp"

namespace perceptron::web::sharing {

void titleAndCaption(Page& page, Rect& area) {
  const Display& display = page.app().display();
  if (!hasTitle(display)) return;
  const std::string title = tr(shownTitle(display));
  // Once is enough to say that the setup has changed.
  const std::string caption = title.empty() ? tr(shownCaption(display)) : display.caption;
  const TextStyle titleStyle{.bold = true, .size = ui::compact() ? 16.F : 18.F};
  const float titleHeight = paragraphHeight(title, area.width, titleStyle);
  // Long words scroll, and leave the picture its room.
  const float height = std::min(titleHeight + paragraphHeight(caption, area.width), std::max(46.F, area.height * 0.3F));
  ui::Scroll scroll("caption", area.cutTop(height, 4).inset(-8, 0), tr("Caption"), {8, 0});
  if (!title.empty())
    ui::paragraph(scroll.flow().take(titleHeight, 0), title, titleStyle, "heading").set("aria-level", "2");
  scroll.flow().paragraph(caption, {ui::colors().muted}, 0);
}

}  // namespace perceptron::web::sharing
