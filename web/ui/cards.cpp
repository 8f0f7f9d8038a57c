#include "web/ui/cards.hpp"

namespace perceptron::web::ui {

namespace {

constexpr float cardPicture = 76;
constexpr float cardPadding = 8;
constexpr float leastCardWidth = 294;
constexpr TextStyle cardTitle{.bold = true};

float wordsHeight(const Card& card, float width) {
  return paragraphHeight(card.title, width, cardTitle) + paragraphHeight(card.description, width);
}

void showCard(const Card& card, Rect area) {
  const Rect target = area.inset(-cardPadding);
  const Element twin = declare(card.title, target, {.tag = "button", .text = card.title});
  twin.set("aria-description", card.description);
  if (card.current) twin.set("aria-current", "true");
  if (twin.event(EventType::click) != nullptr) card.action();
  if (!painting() || !onScreen(target)) return;
  if (twin.hovered() || card.current)
    screen().box(target, card.current ? colors().accentWash : colors().well.faded(0.6F), cornerRadius + 4);
  card.drawPicture(thumbnailFrame(area.cutLeft(cardPicture, 12).cutTop(cardPicture), twin.hovered(), card.current));
  area.cutTop(std::max(0.F, (cardPicture - wordsHeight(card, area.width)) / 2));
  screen().paragraph(area.cutTop(paragraphHeight(card.title, area.width, cardTitle)), card.title, cardTitle);
  screen().paragraph(area, card.description, {colors().muted});
}

}  // namespace

void cards(Flow& flow, std::string_view heading, std::span<const Card> all) {
  if (all.empty()) return;
  flow.heading(heading);
  Items items;
  for (const Card& card : all) {
    items.push_back({0, [&](Rect area) { showCard(card, area); },
                     [&](float width) { return std::max(cardPicture, wordsHeight(card, width - cardPicture - 12)); }});
  }
  flow.skip(2);
  flow.grid(items, leastCardWidth, {2 * cardPadding, 2 * cardPadding});
  flow.skip(4);
}

Rect thumbnailFrame(Rect area, bool hovered, bool chosen) {
  const Palette& palette = colors();
  const Color edge = hovered ? palette.edge : palette.rule.towards(palette.edge, 0.25F);
  screen().box(area, palette.paper, cornerRadius);
  screen().outline(area, chosen ? Stroke{palette.accent, 2} : Stroke{edge}, cornerRadius);
  return area.inset(area.width > 60 ? 3 : 2);
}

}  // namespace perceptron::web::ui
