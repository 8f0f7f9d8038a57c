#include "perceptron/text/numbers.hpp"
#include "web/ui/overlays.hpp"
#include "web/ui/widgets.hpp"

namespace perceptron::web::ui {

namespace {

/// Half the width that page.css gives a slider's thumb.
constexpr float thumbRadius = 10;

}  // namespace

std::optional<double> slider(std::string_view key, Rect area, const Slider& spec) {
  const Palette& palette = colors();
  const Element twin = declare(key, area, {.tag = "input", .name = spec.name});
  twin.set("type", "range").set("min", spell(spec.lowest)).set("max", spell(spec.highest));
  twin.set("step", spell(spec.step)).set("value", spell(spec.value));
  if (!spec.spoken.empty()) twin.set("aria-valuetext", spec.spoken);
  // The hint keeps clear of the line above, which has the value.
  hint(twin, area.inset(0, -22), spec.hint);

  const Rect track = area.inset(thumbRadius, 0).withHeight(6);
  const auto xOf = [&](double value) {
    const double share = spec.highest > spec.lowest ? (value - spec.lowest) / (spec.highest - spec.lowest) : 0;
    return track.x + (track.width * static_cast<float>(std::clamp(share, 0.0, 1.0)));
  };
  const Point thumb{xOf(spec.value), track.centre().y};
  screen().box(track, palette.rule.towards(palette.edge, 0.25F), 3);
  screen().box({track.x, track.y, thumb.x - track.x, track.height}, palette.accent, 3);
  float marked = -1e9;
  for (const std::uint64_t mark : spec.marks) {
    const float x = xOf(static_cast<double>(mark));
    if (x < marked + 3) continue;
    screen().box({x - 1, track.y - 10, 2, 7}, palette.good, 0);
    marked = x;
  }
  if (twin.hovered() || twin.pressed()) screen().disc(thumb, 14, palette.accent.faded(0.16F));
  screen().disc(thumb, 9, palette.accent);
  screen().disc(thumb, 6.5F, palette.paper);

  const Event* change = twin.event(EventType::change);
  return change != nullptr ? parseNumber(change->text) : std::nullopt;
}

std::optional<std::string> textField(std::string_view key, Rect area, const TextField& spec) {
  const Palette& palette = colors();
  const Element twin = declare(key, area, {.tag = "input", .name = spec.name});
  twin.set("type", "text").set("value", spec.value).set("autocomplete", "off").set("spellcheck", "false");
  if (spec.numeric) twin.set("inputmode", "decimal");
  if (spec.readOnly) twin.set("readonly", "");
  if (spec.live) twin.set("data-live", "");
  if (spec.draft) twin.set("data-draft", "");
  hint(twin, area, spec.hint);

  screen().box(area, spec.readOnly ? palette.page : palette.paper, cornerRadius);
  screen().outline(area, {twin.hovered() ? palette.ink : palette.edge}, cornerRadius);
  // While it has the focus, the twin shows its own text, with the caret and the input method's.
  if (!twin.focused()) {
    const bool empty = spec.value.empty();
    screen().label(area.inset(10, 0), empty ? spec.placeholder : spec.value, {empty ? palette.muted : palette.ink});
  }
  const Event* change = twin.event(EventType::change);
  return change != nullptr ? std::optional(change->text) : std::nullopt;
}

std::optional<std::string> textArea(std::string_view key, Rect area, const TextField& spec) {
  const Element twin = declare(key, area, {.tag = "textarea", .name = spec.name});
  twin.set("value", spec.value).set("placeholder", spec.placeholder).set("data-live", "");
  twin.set("spellcheck", "false").set("autocapitalize", "off");
  screen().box(area, colors().paper, cornerRadius);
  screen().outline(area, {twin.hovered() ? colors().ink : colors().edge}, cornerRadius);
  const Event* change = twin.event(EventType::change);
  return change != nullptr ? std::optional(change->text) : std::nullopt;
}

}  // namespace perceptron::web::ui
