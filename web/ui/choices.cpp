#include "perceptron/text/numbers.hpp"
#include "web/ui/overlays.hpp"
#include "web/ui/widgets.hpp"

namespace perceptron::web::ui {

namespace {

float tabWidth(const std::string& name) { return std::ceil(textWidth(name)) + 14; }

}  // namespace

Element radio(const Group& group, std::string_view key, Rect area, std::string_view name, bool chosen) {
  const Element twin = declare(key, area, {.tag = "input", .name = name});
  twin.set("type", "radio").set("name", std::to_string(group.id())).set("checked", chosen ? "1" : "");
  return twin;
}

std::optional<std::size_t> segments(std::string_view key, Rect area, const Choices& spec) {
  const Palette& palette = colors();
  const Group group(key, area, {.role = "radiogroup", .name = spec.name});
  screen().box(area, palette.well, cornerRadius + 1);
  std::optional<std::size_t> picked;
  for (std::size_t i = 0; i < spec.options.size(); ++i) {
    const Rect box = area.cutShare(spec.options.size() - i);
    const bool chosen = i == spec.chosen;
    const Element twin = radio(group, std::to_string(i), box, spec.options[i], chosen);
    if (!spec.hint.empty()) twin.set("aria-description", spec.hint);
    if (chosen || twin.hovered()) {
      screen().box(box.inset(3), chosen ? palette.accent : palette.paper.faded(0.7F), cornerRadius - 1);
    }
    screen().label(box.inset(6, 0), spec.options[i], {chosen ? palette.onAccent : palette.ink, Align::centre, chosen});
    if (twin.event(EventType::change) != nullptr) picked = i;
  }
  return picked;
}

std::optional<std::size_t> select(std::string_view key, Rect area, const Choices& spec) {
  const Palette& palette = colors();
  const Element twin = declare(key, area, {.tag = "select", .name = spec.name});
  std::string options;
  for (const std::string& option : spec.options) {
    for (const char byte : option) options += byte == '\n' ? ' ' : byte;
    options += '\n';
  }
  const bool some = spec.chosen < spec.options.size();
  twin.set("options", options).set("selected", some ? std::to_string(spec.chosen) : "-1");
  hint(twin, area, spec.hint);

  screen().box(area, twin.hovered() ? palette.well : palette.paper, cornerRadius);
  screen().outline(area, {palette.rule.towards(palette.edge, 0.4F)}, cornerRadius);
  Rect content = area.inset(10, 0);
  drawIcon(Icon::down, content.cutRight(12, 4).centre(), palette.muted);
  const std::string& shown = some ? spec.options[spec.chosen] : spec.name;
  screen().paragraph(wordsBox(content, shown), shown, {some ? palette.ink : palette.muted});

  const Event* change = twin.event(EventType::change);
  const double index = change != nullptr ? parseNumber(change->text).value_or(-1) : -1;
  if (index < 0 || index >= static_cast<double>(spec.options.size())) return std::nullopt;
  return static_cast<std::size_t>(index);
}

float tabsWidth(const Choices& spec) {
  float width = 0;
  for (const std::string& option : spec.options) width += tabWidth(option);
  return width;
}

std::optional<std::size_t> tabs(std::string_view key, Rect area, const Choices& spec) {
  const Palette& palette = colors();
  const Group group(key, area, {.role = "tablist", .name = spec.name});
  const float spare = std::floor((area.width - tabsWidth(spec)) / static_cast<float>(spec.options.size()));
  const float padding = std::clamp(spare, 0.F, 10.F);
  std::optional<std::size_t> picked;
  for (std::size_t i = 0; i < spec.options.size(); ++i) {
    Rect box = area.cutLeft(tabWidth(spec.options[i]) + padding);
    const bool chosen = i == spec.chosen;
    const Element twin = declare(spec.options[i], box, {.tag = "button", .role = "tab", .text = spec.options[i]});
    twin.set("aria-selected", chosen ? "true" : "false").set("tabindex", chosen ? "0" : "-1");
    const Color ink = twin.hovered() ? palette.ink : palette.muted;
    screen().label(box, spec.options[i], {chosen ? palette.accent : ink, Align::centre});
    if (chosen) screen().box(box.cutBottom(3).inset(6 + (padding / 2), 0), palette.accent, 1.5F);
    if (twin.event(EventType::click) != nullptr) picked = i;
  }
  return picked;
}

bool checkbox(std::string_view key, Rect area, std::string_view name, bool checked, std::string_view hintText) {
  const Palette& palette = colors();
  const Element twin = declare(key, area, {.tag = "input", .name = name});
  twin.set("type", "checkbox").set("checked", checked ? "1" : "");
  hint(twin, area, hintText);
  const Rect box = area.cutLeft(20, 9).centred(20, 20);
  const Color ground = twin.hovered() ? palette.well : palette.paper;
  screen().box(box, checked ? palette.accent : ground, 5);
  if (checked) {
    drawIcon(Icon::check, box.centre(), palette.onAccent);
  } else {
    screen().outline(box, {palette.edge}, 5);
  }
  screen().paragraph(wordsBox(area, name), name);
  return twin.event(EventType::change) != nullptr;
}

}  // namespace perceptron::web::ui
