#include "web/features/status/views/status.hpp"

#include "web/shared/status.hpp"
#include "web/shared/tone.hpp"
#include "web/ui/flow.hpp"

namespace perceptron::web::views {

namespace {

constexpr float toneRoom = 20;
constexpr float figureMargin = 8;

/// The width that a notice's dot and cross take.
float noticeChrome() { return 18 + toneRoom + ui::controlHeight() + 8; }

/// `top` is how far below the top of `over` it stands.
Rect noticeCard(const std::string& words, Rect over, float top) {
  const float width = std::min({over.width - (2 * figureMargin), 620.F, textWidth(words) + noticeChrome() + 2});
  const float height = std::max(paragraphHeight(words, width - noticeChrome()) + 24, ui::controlHeight() + 8);
  return {over.centre().x - (width / 2), over.y + top, width, std::min(height, over.height - top - figureMargin)};
}

void drawNotice(Page& page, Rect over, float top) {
  const ui::Group region("notice", {}, {.role = page.notice() ? "alert" : nullptr});
  region.set("aria-live", "assertive").set("data-always", "");
  // It would cover a menu's first items.
  if (!page.notice() || ui::menuShows()) return;
  const std::string words = tr(page.notice()->words);
  Rect area = noticeCard(words, over, top);
  ui::drawCard(area);
  ui::screen().outline(area, {colorOf(page.notice()->tone, ui::colors()), 1.5F}, 12);
  const Rect cross = area.cutRight(ui::controlHeight() + 8).centred(ui::controlHeight(), ui::controlHeight());
  area = area.withHeight(std::min(paragraphHeight(words, area.width - 18 - toneRoom), area.height - 16));
  ui::screen().disc({area.x + 21, area.y + 11}, 5, colorOf(page.notice()->tone, ui::colors()));
  area.cutLeft(18 + toneRoom);
  ui::Scroll("words", area, tr("Message"), {0, 0}).flow().paragraph(words, {}, 0);
  if (ui::button("dismiss", cross, ui::iconButton(tr("Dismiss"), ui::Icon::close))) page.dismissNotice();
}

}  // namespace

// It does not follow the words, or the picture would jump as they change.
float statusHeight(float width) { return width < 520 ? 70 : 54; }

void status(Page& page, Rect area) {
  const Status now = statusOf(page.app(), page.feature<Adviser>().advice());
  const ui::Button offer{.name = now.offer ? tr(now.offer->label) : "",
                         .emphasis = now.tone == Tone::warning ? ui::Emphasis::primary : ui::Emphasis::normal};
  Rect offerArea;
  if (now.offer && area.height > 110) {
    offerArea = area.cutBottom(ui::controlHeight(), 2).cutRight(ui::widthOf(offer));
  } else if (now.offer) {
    offerArea = area.cutRight(ui::widthOf(offer), 10).withHeight(ui::controlHeight());
  }
  const bool dotted = area.width > 300;
  const Rect dot = area.cutLeft(dotted ? toneRoom : 0);
  std::string words = tr(now.words);
  for (const Text& briefer : now.briefer) {
    if (paragraphHeight(words, area.width) > area.height) words = tr(briefer);
  }
  const Rect box = wordsBox(area, words);
  if (dotted) ui::screen().disc({dot.x + 5, box.y + 11}, 5, colorOf(now.tone, ui::colors()));
  ui::paragraph(box, words, {}, "status");
  if (now.offer && ui::button("offer", offerArea, offer)) page.send(now.offer->command);
}

void notice(Page& page, Rect over) { drawNotice(page, over, 64); }

float noticeRoom(Page& page, Rect figure) {
  if (!page.notice()) return 0;
  const float room = noticeCard(tr(page.notice()->words), figure, figureMargin).height + figureMargin;
  // A plot that is covered in part until the notice goes is better than one that is squeezed flat.
  return figure.height - room >= 220 ? room : 0;
}

void noticeAbove(Page& page, Rect figure) { drawNotice(page, figure, figureMargin); }

}  // namespace perceptron::web::views
