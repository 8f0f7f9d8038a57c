#include "web/ui/overlays.hpp"
#include "web/ui/widgets.hpp"

namespace perceptron::web::ui {

namespace {

constexpr float iconRoom = 24;

TextStyle buttonStyle(const Button& spec) { return {.bold = spec.emphasis == Emphasis::primary}; }

float contentWidth(const Button& spec) {
  return textWidth(spec.name, buttonStyle(spec)) + (spec.icon == Icon::none ? 0 : iconRoom) +
         (spec.trailing == Icon::none ? 0 : 18);
}

/// Draws the button's ground, and returns the colour for what stands on it.
Color drawGround(Rect area, const Button& spec, const Element& twin) {
  const Palette& palette = colors();
  const bool lit = !spec.disabled && (twin.hovered() || spec.expanded.value_or(false));
  const float depth = spec.disabled || !twin.pressed() ? 0 : 0.08F;
  if (spec.emphasis == Emphasis::primary && !spec.disabled) {
    screen().box(area, palette.accent.towards(palette.ink, depth + (lit ? 0.14F : 0)), cornerRadius);
    return palette.onAccent;
  }
  if (spec.on.value_or(false)) {
    screen().box(area, palette.accentWash, cornerRadius);
    screen().outline(area, {palette.accent}, cornerRadius);
    return palette.accent;
  }
  const bool framed = spec.emphasis != Emphasis::quiet;
  if (lit || framed) screen().box(area, (lit ? palette.well : palette.paper).towards(palette.ink, depth), cornerRadius);
  if (framed) screen().outline(area, {palette.rule.towards(palette.edge, 0.4F)}, cornerRadius);
  return spec.disabled ? palette.muted.faded(0.5F) : palette.ink;
}

}  // namespace

float controlHeight() { return environment().touch ? 44 : 36; }

bool compact() { return environment().page.width < 1000 || environment().page.height < 520; }

Button iconButton(std::string name, Icon icon, bool disabled) {
  return {std::move(name), icon, Emphasis::quiet, true, disabled};
}

float widthOf(const Button& spec) {
  const float least = spec.low && !environment().touch ? 30 : controlHeight();
  return spec.iconOnly ? least : std::max(least, std::ceil(contentWidth(spec)) + (spec.low ? 20 : 24));
}

bool button(std::string_view key, Rect area, const Button& spec) {
  const Element twin = declare(key, area, {.tag = "button", .name = spec.spoken, .text = spec.name});
  if (spec.disabled) twin.set("aria-disabled", "true");
  if (spec.on) twin.set("aria-pressed", *spec.on ? "true" : "false");
  if (spec.expanded) twin.set("aria-expanded", *spec.expanded ? "true" : "false");
  hint(twin, area, spec.hint, spec.iconOnly ? spec.name : "");

  TextStyle style = buttonStyle(spec);
  if (spec.low) area = area.withHeight(27);
  style.color = drawGround(area, spec, twin);
  if (spec.ownIcon) {
    spec.ownIcon(area.centre());
  } else if (spec.iconOnly) {
    drawIcon(spec.icon, area.centre(), style.color);
  } else {
    // Words that wrap keep the usual margin, and those on one line may use it up.
    const float margin = area.height > controlHeight() ? 24 : 8;
    Rect content = area.centred(std::min(contentWidth(spec) + 0.5F, area.width - margin), area.height);
    if (spec.icon != Icon::none) drawIcon(spec.icon, content.cutLeft(16, iconRoom - 16).centre(), style.color);
    if (spec.trailing != Icon::none) drawIcon(spec.trailing, content.cutRight(12, 6).centre(), style.color);
    screen().paragraph(wordsBox(content, spec.name, style), spec.name, style);
  }
  return !spec.disabled && twin.event(EventType::click) != nullptr;
}

Element hotspot(std::string_view key, Rect area, std::string_view name) {
  return declare(key, area, {.tag = "button", .name = name});
}

}  // namespace perceptron::web::ui
