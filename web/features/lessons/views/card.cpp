#include "web/features/lessons/lessons.hpp"
#include "web/features/lessons/views/lessons.hpp"
#include "web/figures/setting_field.hpp"
#include "web/shared/spotlight.hpp"
#include "web/shared/tone.hpp"

namespace perceptron::web::views {

namespace {

using lessons::Lessons;
using lessons::Player;

ui::Items lessonTitle(Page& page, bool wide) {
  Lessons& lessons = page.feature<Lessons>();
  const Player& player = *lessons.player();
  const ui::Button fold =
      ui::iconButton(tr("Show or hide the card"), lessons.folded() ? ui::Icon::right : ui::Icon::down);
  return {item::button("fold", fold, [&lessons] { lessons.toggleFold(); }),
          item::words(tr("{0}/{1} · {2}", player.index() + 1, player.lesson().cards.size(), player.lesson().title),
                      {.bold = true, .size = wide ? 16.F : 15.F}, lessonCrowds(page) ? "h1" : "h2")
              .stretched()};
}

/// Back, on and out.
ui::Items lessonButtons(Page& page, bool named) {
  Lessons& lessons = page.feature<Lessons>();
  const Player& player = *lessons.player();
  const auto turnTo = [&](std::size_t card) {
    return [&page, &lessons, card] { page.later([&lessons, card] { lessons.turnTo(card); }); };
  };
  const ui::Icon onward = player.onLastCard() ? ui::Icon::check : ui::Icon::right;
  const ui::Button next{tr(player.onLastCard() ? Phrase("End the lesson") : Phrase("Next card")),
                        named ? ui::Icon::none : onward, player.done() ? ui::Emphasis::primary : ui::Emphasis::normal,
                        !named};
  ui::Button leave = ui::iconButton(tr("Leave the lesson"), ui::Icon::close);
  leave.hint = tr("Goes back to your own work.");
  return {item::button("back", ui::iconButton(tr("Previous card"), ui::Icon::left, player.index() == 0),
                       turnTo(player.index() - 1)),
          item::button("next", next, turnTo(player.index() + 1)),
          item::button("leave", leave, [&] { page.later([&lessons] { lessons.leave(); }); })};
}

Color lessonColor() { return ui::colors().paper.towards(ui::colors().accentWash, 0.6F); }

void spokenParagraph(ui::Flow& flow, std::string_view key, const std::string& words, TextStyle style, float indent) {
  Rect area = flow.take(paragraphHeight(words, flow.width() - indent, style), words.empty() ? 0 : 6);
  const ui::Group live(key, area);
  live.set("aria-live", "polite").set("data-lesson", key);
  if (words.empty()) return;
  if (indent > 0) ui::screen().box(area.cutLeft(3, indent - 3), style.color, 1.5F);
  ui::paragraph(area, words);
}

void noteWords(Page& page) {
  const Player* player = page.feature<Lessons>().player();
  const Language& language = ui::environment().language;
  const std::string words =
      player != nullptr ? player->say(player->card().text, language) + "\n" + player->reply(language) : "";
  // The buttons may have been drawn already.
  if (std::exchange(page.feature<Spotlight>().words, words) != words) ui::layOutAgain();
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
  ui::Items choices;
  for (const lessons::Answer& choice : player.card().choices) {
    const std::size_t index = choices.size();
    choices.push_back(item::button("choice",
                                   {.name = player.say(choice.text, language), .on = player.chosen() == index},
                                   [&, index] { page.later([&lessons, index] { lessons.choose(index); }); }));
  }
  if (player.offersSolution())
    choices.push_back(
        item::button("choice", {tr("Show me")}, [&] { page.later([&lessons] { lessons.showSolution(); }); }));
  flow.row(choices);

  const Rect start = flow.take(0, 0);
  spokenParagraph(flow, "reply", player.reply(language), {colorOf(player.tone(), ui::colors())}, 12);
  return {start.x, start.y, start.width, flow.y() - start.y};
}

/// Keeps `wanted` at the height that it would like.
void lessonBody(Page& page, Rect area, float& wanted) {
  const Player& player = *page.feature<Lessons>().player();
  ui::Scroll scroll("body", area, tr("Lesson card"), {12, 2});
  const Rect top = scroll.flow().take(0, 0);
  Rect reply;
  scroll.flow().columns(
      area.width >= 680 ? std::min(top.width / 2, 700.F) : 0,
      [&](ui::Flow& flow) {
        spokenParagraph(flow, "text", player.say(player.card().text, ui::environment().language), {}, 0);
      },
      [&](ui::Flow& flow) { reply = lessonAnswers(page, flow); });
  scroll.flow().skip(2);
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
  noteWords(page);
  if (lessons.player() == nullptr) return;
  const ui::Group region("lesson", area, {.role = "region", .name = tr("Lesson")});
  region.set("tabindex", "-1").set("data-lesson", "card");
  // Its height in the last pass, and that of its words.
  Point& heights = ui::memory(region.id()).content;
  ui::screen().fill({area.x, area.y, area.width, heights.x}, lessonColor());

  Rect card = area.inset(ui::compact() ? 2 : 8, ui::compact() ? 2 : 4);
  const bool wide = area.width >= 640;
  ui::Items title = lessonTitle(page, wide);
  if (area.width >= 300 || !lessons.folded()) title.append_range(lessonButtons(page, wide));
  ui::topRow(card, title, 0, {wide ? 6.F : 0, 0});
  const float head = card.y - area.y + 2;
  const float body = lessons.folded() ? 0 : std::clamp(heights.y, 1.F, std::max(1.F, mostHeight - head));
  card = area.cutTop(head + body + 1);
  if (std::exchange(heights.x, card.height) != card.height) ui::layOutAgain();
  region.resize(card.width, card.height);
  ui::screen().fill(card.cutBottom(1), ui::colors().rule);
  if (body != 0) lessonBody(page, card.cutBottom(body), heights.y);
}

void lessonColumn(Page& page, Rect area) {
  noteWords(page);
  const ui::Group region("lesson", area, {.role = "region", .name = tr("Lesson")});
  region.set("tabindex", "-1").set("data-lesson", "card");
  ui::screen().fill(area, lessonColor());
  area = area.inset(4, 8);
  const Rect foot = area.cutBottom(ui::controlHeight(), 4);
  ui::topRow(area, lessonTitle(page, false), 4, {});
  lessonBody(page, area, ui::memory(region.id()).content.y);
  ui::Items buttons = lessonButtons(page, true);
  buttons[1] = std::move(buttons[1]).stretched();
  ui::row(foot.inset(4, 0), buttons, {6, 0});
}

}  // namespace perceptron::web::views
