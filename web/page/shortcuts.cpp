#include "web/features/boundary/views/editing.hpp"
#include "web/page/layout.hpp"
#include "web/shared/preferences.hpp"

namespace perceptron::web::views {

namespace {

void listShortcuts(ui::Flow& flow) {
  const auto row = [&](const Phrase& meaning, const std::string& keys) {
    flow.fact(tr(meaning), keys);
    flow.skip(4);
  };
  row(Phrase("Play or pause"), tr("Space"));
  row(Phrase("One step back or on"), "←  →");
  row(Phrase("Previous or next update"), "Shift + ←  →");
  row(Phrase("Reset, finish"), "Home  End");
  row(Phrase("Slower, faster"), "↓  ↑");
  row(Phrase("Undo, redo"), "Ctrl/⌘ + Z, Ctrl/⌘ + Shift + Z");
  row(Phrase("This list"), "?");
  flow.divider();
  flow.heading(tr("With the focus on the plot"));
  row(Phrase("Move the view"), tr("Arrows"));
  row(Phrase("Zoom in, zoom out, fit"), "+  −  0");
  editing::listKeys(flow);
}

void changeSpeed(Page& page, std::ptrdiff_t by) {
  page.show([by](Display& display) {
    const std::ptrdiff_t index = std::ranges::lower_bound(speeds, display.speed) - speeds.begin();
    display.speed = speeds[std::clamp<std::ptrdiff_t>(index + by, 0, speeds.size() - 1)];
  });
}

}  // namespace

// shell/page/keys.ts sends only these, and leaves the rest to the browser.
void shortcuts(Page& page) {
  using enum command::Transport;
  constexpr std::array<std::pair<const char*, command::Transport>, 6> keys{{{"ArrowRight", step},
                                                                            {"ArrowLeft", back},
                                                                            {"Shift+ArrowRight", nextUpdate},
                                                                            {"Shift+ArrowLeft", previousUpdate},
                                                                            {"Home", reset},
                                                                            {"End", finish}}};
  for (const auto& [key, button] : keys) {
    if (ui::shortcut(key)) page.send(button);
  }
  const Session* session = page.app().session();
  if (ui::shortcut("Space") && session != nullptr) page.send(session->playback().moving() ? pause : play);
  if (ui::shortcut("ArrowUp")) changeSpeed(page, 1);
  if (ui::shortcut("ArrowDown")) changeSpeed(page, -1);
  if (ui::shortcut("Control+z")) page.send(command::History::undo);
  if (ui::shortcut("Control+Shift+z") || ui::shortcut("Control+y")) page.send(command::History::redo);
  if (ui::shortcut("Escape") && page.feature<Preferences>().presenting) page.mail().post(Prefer{.presenting = false});
  if (ui::shortcut("Escape")) page.dismissNotice();
  if (ui::shortcut("?")) ui::open("shortcuts");
  ui::dialog("shortcuts", {tr("Keyboard shortcuts"), 460}, listShortcuts);
}

}  // namespace perceptron::web::views
