#include "web/ui/overlays.hpp"

#include <map>

namespace perceptron::web::ui {

namespace {

struct Opened {
  std::string key;
  /// Opened since the last painted pass began, so perhaps after the place that declares it.
  bool fresh = true;
};

struct Tip {
  Rect beside;
  std::string words;
};

std::vector<Opened> openOverlays;
std::map<std::string, std::function<void()>> declaredOverlays;
std::optional<Tip> wantedTip;
std::string dismissedTip;
bool menuDrawn = false;

/// Takes the page's clicks and Escape. Returns whether the user dismissed the overlay.
bool dismissedBy(const Group& layer, Color shade) {
  layer.set("data-modal", "");
  const Element backdrop = declare("backdrop", environment().page, {});
  backdrop.set("data-backdrop", "");
  screen().fill(environment().page, shade);
  return backdrop.event(EventType::click) != nullptr || layer.event(EventType::dismiss) != nullptr;
}

/// Keeps the height that the content turned out to have, for the next pass.
void rememberHeight(const Group& layer, float height) {
  float& known = memory(layer.id()).content.y;
  if (std::abs(known - height) > 0.5F) layOutAgain();
  known = height;
}

void drawDialog(const std::string& key, const Dialog& spec, const std::function<void(Flow&)>& body) {
  const Rect page = environment().page;
  const Group layer(key, page);
  const bool leavesPicture = spec.mostHeight < 0.9F;
  bool dismissed = dismissedBy(layer, rgb(0x0b0d14).faded(leavesPicture ? 0.12F : 0.45F));

  const bool sheet = page.width < 600;
  const bool drawer = leavesPicture && page.width > page.height;
  const float width = sheet && !drawer ? page.width : std::min(spec.width, page.width - 32);
  const float margin = sheet ? 16 : 20;
  const Items title{item::words(spec.title, {.bold = true, .size = 18}, "h2").stretched(),
                    item::button("close", iconButton(tr("Close"), Icon::close), [&] { dismissed = true; })};
  const float head = rowHeight(title, width - margin - 8) + 16;
  const float foot = spec.footer ? std::max(controlHeight(), rowHeight(spec.footer(), width - (2 * margin))) + 24 : 0;
  const float height = std::min(head + memory(layer.id()).content.y + foot, page.height * spec.mostHeight);
  Rect area = page.centred(width, height);
  if (sheet || leavesPicture) area.y = page.bottom() - height;
  if (drawer) area = {spec.side == Align::left ? 0 : page.right() - width, 0, width, page.height};
  drawCard({area.x, area.y, area.width, area.height + (area.bottom() >= page.bottom() ? 16 : 0)});

  const Group box("dialog", area, {.role = "dialog", .name = spec.title});
  box.set("aria-modal", "true").set("tabindex", "-1");
  row(area.cutTop(head).inset(8, 0).cutRight(width - margin - 8), title);
  const Rect footer = area.cutBottom(foot);
  {
    Scroll scroll("body", area, spec.title, {margin, 4});
    body(scroll.flow());
    scroll.flow().skip(12);
    rememberHeight(layer, scroll.contentHeight());
  }
  if (spec.footer) {
    screen().fill({footer.x, footer.y, footer.width, 1}, colors().rule);
    row(footer.inset(margin, 0), spec.footer());
  }
  if (!dismissed) return;
  close(key);
  if (spec.dismissed) spec.dismissed();
}

bool drawMenuItem(Flow& flow, const MenuItem& item, std::size_t index) {
  if (item.startsSection) screen().fill(flow.take(9, 0).inset(6, 4), colors().rule);
  const TextStyle nameStyle{.bold = !item.detail.empty()};
  const float room = flow.width() - 20 - (item.chosen ? 24 : 0);
  const float nameHeight = paragraphHeight(item.name, room, nameStyle);
  const float height = nameHeight + paragraphHeight(item.detail, room);
  const Rect area = flow.take(std::max(controlHeight(), height + 14), 0);
  const Element twin =
      declare(std::to_string(index), area,
              {.tag = "button", .role = item.chosen ? "menuitemradio" : "menuitem", .text = item.name});
  if (item.chosen) twin.set("aria-checked", *item.chosen ? "true" : "false");
  if (!item.detail.empty()) twin.set("aria-description", item.detail);
  if (twin.hovered() || twin.focusVisible()) screen().box(area, colors().well, 6);

  Rect content = area.inset(10, 0).withHeight(height);
  if (item.chosen.value_or(false)) drawIcon(Icon::check, {content.right() - 8, content.centre().y}, colors().accent);
  screen().paragraph(content.cutTop(nameHeight).cutLeft(room), item.name, nameStyle);
  screen().paragraph(content.cutLeft(room), item.detail, {colors().muted});
  return twin.event(EventType::click) != nullptr;
}

void drawMenu(const std::string& key, Rect anchor, const std::string& name, const std::vector<MenuItem>& items) {
  const Rect page = environment().page;
  const Group layer(key, page);
  if (dismissedBy(layer, {})) close(key);
  menuDrawn = true;
  float width = 180;
  for (const MenuItem& item : items) {
    width = std::max({width, textWidth(item.name, {.bold = true}) + 60, textWidth(item.detail) + 36});
  }
  width = std::min({width, page.width - 16, 460.F});
  const float wanted = memory(layer.id()).content.y;
  const float below = page.bottom() - anchor.bottom() - 12;
  const bool upwards = wanted > below && anchor.y - 12 > below;
  const float height = std::min(wanted, upwards ? anchor.y - 12 : below);
  const Rect area{std::clamp(anchor.x, 8.F, page.right() - width - 8),
                  upwards ? anchor.y - 4 - height : anchor.bottom() + 4, width, height};
  drawCard(area);

  const Group region("region", area, {.tag = "nav", .name = name});
  Scroll scroll("scroll", area, name, {6, 6});
  const Group list("menu", {area.x, scroll.flow().y(), width, wanted - 12}, {.role = "menu", .name = name});
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!drawMenuItem(scroll.flow(), items[i], i)) continue;
    close(key);
    items[i].action();
  }
  scroll.flow().skip(6);
  rememberHeight(layer, scroll.contentHeight());
}

void drawTip(const Tip& tip) {
  const Rect page = environment().page;
  const float room = std::min(300.F, page.width - 40);
  const std::vector<std::string_view> lines = wrapped(tip.words, room);
  Rect area{0, 0, 0, (22 * static_cast<float>(lines.size())) + 14};
  for (const std::string_view line : lines) area.width = std::max(area.width, textWidth(line) + 22);
  area.x = std::max(8.F, std::min(tip.beside.centre().x - (area.width / 2), page.right() - area.width - 8));
  area.y = tip.beside.y - area.height - 6 >= 4 ? tip.beside.y - area.height - 6 : tip.beside.bottom() + 6;
  screen().box(area, colors().ink, cornerRadius);
  screen().paragraph({area.x + 10, area.y + 7, room, area.height}, tip.words, {colors().paper});
}

}  // namespace

void open(const std::string& key) {
  if (!isOpen(key)) openOverlays.push_back({key});
  layOutAgain();
}

void close(const std::string& key) {
  std::erase_if(openOverlays, [&](const Opened& opened) { return opened.key == key; });
}

bool isOpen(const std::string& key) { return std::ranges::contains(openOverlays, key, &Opened::key); }

Dialog sideSheet(std::string title, float width) {
  const Rect page = environment().page;
  return {.title = std::move(title),
          .width = page.width > page.height ? width : 520,
          .mostHeight = 0.6F,
          .side = compact() ? Align::right : Align::left};
}

void dialog(const std::string& key, Dialog spec, std::function<void(Flow&)> body) {
  if (isOpen(key))
    declaredOverlays[key] = [key, spec = std::move(spec), body = std::move(body)] { drawDialog(key, spec, body); };
}

void menu(const std::string& key, Rect anchor, const std::string& name,
          const std::function<std::vector<MenuItem>()>& items) {
  if (isOpen(key)) declaredOverlays[key] = [key, anchor, name, all = items()] { drawMenu(key, anchor, name, all); };
}

void menuButton(const std::string& key, Rect area, Button spec, const std::function<std::vector<MenuItem>()>& items) {
  spec.expanded = isOpen(key);
  if (button(key, area, spec)) open(key);
  menu(key, area, spec.name, items);
}

Item item::menu(const std::string& key, const Button& spec, const std::function<std::vector<MenuItem>()>& items) {
  return control(widthOf(spec), [=](Rect area) { menuButton(key, area, spec, items); });
}

void tooltip(Rect beside, std::string words) { wantedTip = Tip{beside, std::move(words)}; }

void hint(const Element& twin, Rect area, std::string_view words, std::string_view name) {
  if (!words.empty()) twin.set("aria-description", words);
  const bool pointed = twin.hovered() && !twin.pressed() && !name.empty() && !environment().touch;
  if ((!pointed && !twin.focusVisible()) || (words.empty() && name.empty())) return;
  tooltip(area, std::string(name) + (name.empty() || words.empty() ? "" : "\n") + std::string(words));
}

void drawCard(Rect area) {
  for (const float spread : {12.F, 9.F, 6.F, 4.F, 2.F}) {
    const Rect shadow = area.inset(-spread);
    screen().box({shadow.x, shadow.y + 4, shadow.width, shadow.height}, rgb(0).faded(0.025F), 12 + spread);
  }
  screen().box(area, colors().paper, 12);
  screen().outline(area, {colors().rule.towards(colors().edge, 0.2F)}, 12);
}

bool menuShows() { return menuDrawn; }

void drawOverlays() {
  menuDrawn = false;
  // A copy, since drawing one may open or close others.
  for (const Opened& opened : std::vector(openOverlays)) {
    if (const auto found = declaredOverlays.find(opened.key); found != declaredOverlays.end()) {
      wantedTip.reset();
      found->second();
    } else if (painting() && !opened.fresh) {
      close(opened.key);
    }
  }
  declaredOverlays.clear();
  if (painting()) {
    for (Opened& opened : openOverlays) opened.fresh = false;
  }
  const std::optional<Tip> tip = std::exchange(wantedTip, std::nullopt);
  if (!tip || shortcut("Escape")) dismissedTip = tip ? tip->words : "";
  if (tip && tip->words != dismissedTip) drawTip(*tip);
}

}  // namespace perceptron::web::ui
