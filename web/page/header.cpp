#include <ranges>

#include "web/features/checking/views/checking.hpp"
#include "web/features/importing/views/importing.hpp"
#include "web/features/lessons/views/lessons.hpp"
#include "web/features/sharing/views/sharing.hpp"
#include "web/features/studies/views/compare.hpp"
#include "web/page/layout.hpp"
#include "web/plot/marks.hpp"
#include "web/shared/preferences.hpp"

namespace perceptron::web::views {

namespace {

using MenuItems = std::vector<ui::MenuItem>;

/// A button of the header. Where there is no room for it, it moves into the last menu.
struct HeaderEntry {
  std::string key;
  Phrase name;
  /// It has either a menu or an action.
  std::function<MenuItems()> items = nullptr;
  std::function<void()> action = nullptr;
  bool atRight = false;

  [[nodiscard]] ui::Item button() const {
    const ui::Button spec{
        .name = tr(name), .emphasis = ui::Emphasis::quiet, .trailing = items ? ui::Icon::down : ui::Icon::none};
    ui::Item made = items ? item::menu(key, spec, items) : item::button(key, spec, action);
    made.right = atRight;
    return made;
  }
};

/// In their order on the page. The last are the first to move into the menu.
std::vector<HeaderEntry> headerEntries(Page& page) {
  return {
      {.key = "examples", .name = Phrase("Examples"), .action = [] { ui::open("examples"); }},
      {.key = "lessons", .name = Phrase("Lessons"), .items = [&page] { return lessonItems(page); }},
      {.key = "open", .name = Phrase("Open"), .action = [&page] { importing::chooseFile(page); }, .atRight = true},
      {.key = "shareButton", .name = Phrase("Share"), .action = [&page] { sharing::share(page); }},
      {.key = "export",
       .name = Phrase("Export"),
       .items = [&page] { return sharing::exportItems(page, studies::savingItems(page)); }},
  };
}

MenuItems lastMenuItems(Page& page, std::span<const HeaderEntry> hidden) {
  MenuItems items;
  for (const HeaderEntry& entry : hidden) {
    items.push_back({tr(entry.name), entry.items ? [key = entry.key] { ui::open(key); } : entry.action});
  }
  const auto section = [&](MenuItems more) {
    if (!more.empty()) more.front().startsSection = !items.empty();
    std::ranges::move(more, std::back_inserter(items));
  };
  section({checking::menuItem()});
  MenuItems history;
  if (page.app().history().earlier() != nullptr)
    history.push_back({tr("Undo"), [&page] { page.send(command::History::undo); }});
  if (page.app().history().later() != nullptr)
    history.push_back({tr("Redo"), [&page] { page.send(command::History::redo); }});
  history.push_back(sharing::earlierWorkItem(page));
  section(history);

  const Preferences& preferences = page.feature<Preferences>();
  const auto prefer = [&page](const Prefer& change) { return [&page, change] { page.mail().post(change); }; };
  const auto theme = [&](const Phrase& name, Theme value) {
    return ui::MenuItem{.name = tr(name), .action = prefer({.theme = value}), .chosen = preferences.theme == value};
  };
  const bool presenting = preferences.presenting;
  section({{tr(presenting ? Phrase("Leave presentation") : Phrase("Presentation mode")),
            prefer({.presenting = !presenting})},
           {tr("Keyboard shortcuts"), [] { ui::open("shortcuts"); }}});
  std::vector<ui::MenuItem> languages;
  languages.reserve(preferences.languages.size());
  for (const auto& [code, name] : preferences.languages) {
    languages.push_back(
        {.name = name, .action = prefer({.language = code}), .chosen = code == preferences.language.code()});
  }
  section(languages);
  section({theme(Phrase("Light or dark, like the system"), Theme::system), theme(Phrase("Light"), Theme::light),
           theme(Phrase("Dark"), Theme::dark)});
  return items;
}

void lastMenu(Page& page, Rect area, std::span<const HeaderEntry> hidden) {
  for (const HeaderEntry& entry : hidden) {
    if (entry.items) ui::menu(entry.key, area, tr(entry.name), entry.items);
  }
  ui::menuButton("menu", area, ui::iconButton(tr("Menu"), ui::Icon::more), [&] { return lastMenuItems(page, hidden); });
}

void drawLogo(Rect area) {
  const Point at = area.centre();
  Surface& screen = ui::screen();
  screen.box(area.centred(28, 28), ui::colors().accentWash, 7);
  screen.line(at + Point{-9, -9}, at + Point{9, 9}, {ui::colors().ink, 2});
  drawMark(screen, at + Point{-5.5F, 5.5F}, 3.6F, 0);
  drawMark(screen, at + Point{5.5F, -5}, 3.6F, 1);
}

}  // namespace

void header(Page& page, Rect area) {
  const ui::Group banner("header", area, {.tag = "header"});
  ui::screen().fill(area.cutBottom(1), ui::colors().rule);
  area = area.inset(ui::compact() ? 10 : 16, 0).withHeight(ui::controlHeight());
  drawLogo(area.cutLeft(28, 10));
  const Rect last = area.cutRight(ui::controlHeight(), 4);

  const std::vector<HeaderEntry> entries = headerEntries(page);
  const TextStyle titleStyle{.bold = true, .size = ui::compact() ? 16.F : 18.F};
  const std::string title = tr("Perceptron Playground");
  const float titleWidth = textWidth(title, titleStyle) + 1;
  // The first entry outranks the title, which then stays for screen readers only.
  const bool titled = !smallPhone(page) && titleWidth + 8 + entries.front().button().width <= area.width;
  ui::text(area.cutLeft(titled ? titleWidth : 0, ui::compact() ? 0 : 24), title, titleStyle, "h1");
  if (titled && ui::compact()) area.cutLeft(8);
  if (smallPhone(page)) viewList(page, area.cutLeft(136, 6));

  constexpr Point gap{6, 0};
  ui::Items buttons(std::from_range, entries | std::views::transform(&HeaderEntry::button));
  while (ui::rowWidth(buttons, gap) > area.width) buttons.pop_back();
  ui::row(area, buttons, gap);
  lastMenu(page, last, std::span(entries).subspan(buttons.size()));
}

void menuOnly(Page& page, Rect area) { lastMenu(page, area, headerEntries(page)); }

}  // namespace perceptron::web::views
