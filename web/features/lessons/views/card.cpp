#include "web/features/lessons/lessons.hpp"
#include "web/features/lessons/views/lessons.hpp"
#include "web/figures/setting_field.hpp"

namespace perceptron::web::views {

namespace {

using lessons::Lessons;
using lessons::Player;

/// The fold button and the title, which wraps. Both are cut from the top of `area`, but for `spared` at the right.
Rect lessonTitle(Page& page, Rect& area, float spared) {
  Lessons& lessons = page.feature<Lessons>();
  const Player& player = *lessons.player();
  const float size = ui::controlHeight();
  const std::string title =
      tr("{0}/{1} · {2}", player.index() + 1, player.lesson().cards.size(), player.lesson().title);
  const TextStyle style{.bold = true, .size = area.width < 640 ? 15.F : 16.F};
  const float height = ui::paragraphHeight(title, area.width - size - spared, style);
  Rect row = area.cutTop(std::max(height, size));
  const Rect rest = row.cutRight(spared).withHeight(size);
  const ui::Button fold{.name = tr("Show or hide the card"),
                        .icon = lessons.folded() ? ui::Icon::right : ui::Icon::down,
                        .emphasis = ui::Emphasis::quiet,
                        .iconOnly = true};
  const Rect foldArea = row.cutLeft(size).withHeight(size);
  row = row.withHeight(height);
  ui::declare("title", row, {.tag = lessonCrowds(page) ? "h1" : "h2", .text = title});
  for (const std::string_view line : wrapped(title, row.width, style))
    ui::screen().label(row.cutTop(style.lineHeight()), line, style);
  if (ui::button("fold", foldArea, fold)) lessons.toggleFold();
  return rest;
}

ui::Button nextButton(const Player& player, bool named) {
  const bool last = player.onLastCard();
  const ui::Icon onward = last ? ui::Icon::check : ui::Icon::right;
  return {tr(last ? Phrase("End the lesson") : Phrase("Next card")), named ? ui::Icon::none : onward,
          player.done() ? ui::Emphasis::primary : ui::Emphasis::normal, !named};
}

/// Back, on and out, from the left.
void lessonButtons(Page& page, Rect area, const ui::Button& next) {
  Lessons& lessons = page.feature<Lessons>();
  const std::size_t index = lessons.player()->index();
  const ui::Button back{tr("Previous card"), ui::Icon::left, ui::Emphasis::quiet, true, index == 0};
  const Rect leaveArea = area.cutRight(ui::controlHeight(), next.iconOnly ? 0 : 6);
  if (ui::button("back", area.cutLeft(ui::controlHeight(), next.iconOnly ? 0 : 6), back))
    page.later([&lessons, index] { lessons.turnTo(index - 1); });
  if (ui::button("next", area, next)) page.later([&lessons, index] { lessons.turnTo(index + 1); });
  const ui::Button leave{.name = tr("Leave the lesson"),
                         .icon = ui::Icon::close,
                         .emphasis = ui::Emphasis::quiet,
                         .iconOnly = true,
                         .hint = tr("Goes back to your own work.")};
  if (ui::button("leave", leaveArea, leave)) page.later([&lessons] { lessons.leave(); });
}

Color lessonColor() { return ui::colors().paper.towards(ui::colors().accentWash, 0.6F); }

void spokenParagraph(ui::Flow& flow, std::string_view key, const std::string& words, TextStyle style, float indent) {
  Rect area = flow.take(ui::paragraphHeight(words, flow.width() - indent, style), words.empty() ? 0 : 6);
  const ui::Group live(key, area);
  live.set("aria-live", "polite").set("data-lesson", key);
  if (words.empty()) return;
  if (indent > 0) ui::screen().box(area.cutLeft(3, indent - 3), style.color, 1.5F);
  ui::paragraph(area, words);
}

/// The reader's part: settings, choices or a way out, and the reply. Returns where the reply is.
Rect lessonAnswers(Page& page, ui::Flow& flow) {
  Lessons& lessons = page.feature<Lessons>();
  const Player& player = *lessons.player();
  const Language& language = ui::environment().language;
  for (const std::string& name : player.card().settings) {
    if (auto value = settingField(flow, settingsInUse(page.app()), name))
      page.send(command::Set{name, std::move(*value)});
  }
  std::vector<ui::Button> buttons;
  buttons.reserve(player.card().choices.size() + 1);
  for (const lessons::Answer& choice : player.card().choices)
    buttons.push_back({.name = player.say(choice.text, language), .on = player.chosen() == buttons.size()});
  if (player.offersSolution()) buttons.push_back({tr("Show me")});
  const std::optional<std::size_t> clicked = flow.buttons("choice", buttons);
  if (clicked && player.offersSolution()) page.later([&lessons] { lessons.showSolution(); });
  if (clicked && !player.offersSolution()) page.later([&lessons, clicked] { lessons.choose(*clicked); });

  const Palette& colors = ui::colors();
  const std::array tones{colors.accent, colors.good, colors.warning};
  const Rect start = flow.take(0, 0);
  spokenParagraph(flow, "reply", player.reply(language), {tones.at(static_cast<std::size_t>(player.tone()))}, 12);
  return {start.x, start.y, start.width, flow.y() - start.y};
}

/// Keeps `wanted` at the height that it would like.
void lessonBody(Page& page, Rect area, float& wanted) {
  const Player& player = *page.feature<Lessons>().player();
  const bool beside = area.width >= 680;
  ui::Scroll scroll("body", area, tr("Lesson card"), {12, 2});
  Rect right = scroll.flow().take(0, 0);
  ui::Flow first(right.cutLeft(beside ? std::min(right.width / 2, 700.F) : right.width, 24));
  const Rect top = first.take(0, 0);
  spokenParagraph(first, "text", player.say(player.card().text, ui::environment().language), {}, 0);
  ui::Flow second(right);
  Rect reply = lessonAnswers(page, beside ? second : first);
  scroll.flow().skip(std::max(first.y(), second.y()) - top.y + 2);
  // The card grows first, since scrolling to a reply that is about to fit would clip the text.
  if (std::abs(std::exchange(wanted, scroll.contentHeight()) - scroll.contentHeight()) > 0.5F) {
    ui::layOutAgain();
    return;
  }

  // A new card shows its start, and a new reply shows itself.
  reply.height = std::min(reply.height, area.height - 2);
  scroll.reveal(reply.height > 0 ? reply : Rect{top.x, top.y - 2, 1, 1},
                ((player.index() + 1) << 16U) + player.reply({}).size());
}

}  // namespace

bool lessonOpen(Page& page) {
  const Lessons& lessons = page.feature<Lessons>();
  return lessons.player() != nullptr && !lessons.folded();
}

bool lessonCrowds(Page& page) { return lessonOpen(page) && ui::compact() && ui::environment().page.height < 800; }

void lessonCard(Page& page, Rect& area, float mostHeight) {
  const Lessons& lessons = page.feature<Lessons>();
  if (lessons.player() == nullptr) return;
  const ui::Group region("lesson", area, {.role = "region", .name = tr("Lesson")});
  region.set("tabindex", "-1").set("data-lesson", "card");
  // Its height in the last pass, and that of its words.
  Point& heights = ui::memory(region.id()).content;
  ui::screen().fill({area.x, area.y, area.width, heights.x}, lessonColor());

  Rect card = area.inset(ui::compact() ? 2 : 8, ui::compact() ? 2 : 4);
  const ui::Button next = nextButton(*lessons.player(), area.width >= 640);
  const float buttons = (2 * ui::controlHeight()) + ui::widthOf(next) + (next.iconOnly ? 0 : 12);
  if (area.width < 300 && lessons.folded()) {
    lessonTitle(page, card, 0);
  } else {
    lessonButtons(page, lessonTitle(page, card, buttons), next);
  }
  const float head = card.y - area.y + 2;
  const float body = lessons.folded() ? 0 : std::clamp(heights.y, 1.F, std::max(1.F, mostHeight - head));
  card = area.cutTop(head + body + 1);
  if (std::exchange(heights.x, card.height) != card.height) ui::layOutAgain();
  region.resize(card.width, card.height);
  ui::screen().fill(card.cutBottom(1), ui::colors().rule);
  if (body != 0) lessonBody(page, card.cutBottom(body), heights.y);
}

void lessonColumn(Page& page, Rect area) {
  const ui::Group region("lesson", area, {.role = "region", .name = tr("Lesson")});
  region.set("tabindex", "-1").set("data-lesson", "card");
  ui::screen().fill(area, lessonColor());
  area = area.inset(4, 8);
  const Rect buttons = area.cutBottom(ui::controlHeight(), 4);
  lessonTitle(page, area, 4);
  area.cutTop(4);
  lessonBody(page, area, ui::memory(region.id()).content.y);
  lessonButtons(page, buttons.inset(4, 0), nextButton(*page.feature<Lessons>().player(), true));
}

}  // namespace perceptron::web::views
