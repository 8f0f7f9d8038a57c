#include "web/ui/flow.hpp"

#include "web/ui/overlays.hpp"

namespace perceptron::web::ui {

namespace {

constexpr float hintRoom = 24;

Point scrolledOrigin(const Group& box, Rect area) {
  const Point offset = memory(box.id()).scroll;
  Group::scrollBy(offset);
  return area.corner() - offset;
}

}  // namespace

Rect Flow::take(float height, float gap) {
  const Rect strip{x_, y_, width_, height};
  y_ += height + gap;
  return strip;
}

void Flow::row(const Items& items, float below, Point gap) {
  if (const float height = rowHeight(items, width_, gap); height > 0) ui::row(take(height, below), items, gap);
}

void Flow::grid(const Items& items, float least, Point gap) {
  const auto count = static_cast<std::size_t>(std::max(1.F, (width_ + gap.x) / (least + gap.x)));
  const float width = std::floor(((width_ + gap.x) / static_cast<float>(count)) - gap.x);
  for (std::size_t first = 0; first < items.size(); first += count) {
    Items line(std::from_range, std::span(items).subspan(first, std::min(count, items.size() - first)));
    for (Item& item : line) item.width = item.most = width;
    row(line, gap.y, gap);
  }
}

void Flow::columns(float firstWidth, const std::function<void(Flow&)>& first,
                   const std::function<void(Flow&)>& second) {
  Rect top = take(0, 0);
  Flow left(top.cutLeft(firstWidth, 24));
  Flow right(top);
  first(firstWidth > 0 ? left : *this);
  second(firstWidth > 0 ? right : *this);
  y_ = std::max({y_, left.y_, right.y_});
}

void Flow::heading(std::string_view words, Item atRight) {
  row({item::words(std::string(words), {.bold = true, .size = 16}, "h2"), std::move(atRight).atRight()});
}

void Flow::divider() {
  skip(4);
  screen().fill(take(1, 11), colors().rule);
}

void Flow::paragraph(std::string_view words, TextStyle style, float gap) {
  if (!words.empty()) ui::paragraph(take(paragraphHeight(words, width_, style), gap), words, style);
}

void Flow::callout(std::string_view words, Color ground, TextStyle style, Icon icon) {
  const float indent = icon == Icon::none ? 8 : 30;
  Rect box = take(paragraphHeight(words, width_ - indent - 6, style) + 6, 5);
  screen().box(box, ground, 6);
  if (const Rect left = box.cutLeft(indent); icon != Icon::none) drawIcon(icon, left.centre(), style.color);
  ui::paragraph(box.cutLeft(box.width - 6).inset(0, 3), words, style);
}

void Flow::warning(std::string_view words) {
  const Rect box = take(paragraphHeight(words, width_ - 24) + 20, 12);
  screen().box(box, colors().warning.faded(0.1F), cornerRadius);
  screen().outline(box, {colors().warning}, cornerRadius);
  ui::paragraph(box.inset(12, 10), words, {}, "alert");
}

void Flow::labelWithHint(Rect area, std::string_view label, std::string_view hintText) {
  const float width = std::min(textWidth(label), area.width - (hintText.empty() ? 0 : hintRoom));
  screen().label({area.x, area.y, width, area.height}, label);
  if (hintText.empty()) return;
  // The control itself carries the label and the hint for screen readers and the keyboard.
  const Rect target{area.x, area.y, width + hintRoom, area.height};
  const Element twin = declare("hint", target, {});
  twin.set("data-hover", "");
  drawIcon(Icon::info, {target.right() - 9, target.centre().y}, twin.hovered() ? colors().accent : colors().edge);
  if (twin.hovered()) tooltip(target, std::string(hintText));
}

Rect Flow::field(std::string_view label, std::string_view hintText, float controlWidth) {
  if (textWidth(label) + hintRoom + 6 + controlWidth > width_) {
    labelWithHint(take(24, 4), label, hintText);
    return row();
  }
  Rect line = row();
  const Rect control = line.cutRight(controlWidth, 6);
  labelWithHint(line, label, hintText);
  return control;
}

Rect Flow::sliderField(std::string_view label, std::string_view hintText, std::string_view value) {
  Rect line = take(22, 0);
  screen().label(line.cutRight(textWidth(value) + 1, 8), value, {colors().muted, Align::right});
  labelWithHint(line, label, hintText);
  return take(environment().touch ? 44 : 24, 2);
}

void Flow::fact(std::string_view name, std::string_view value, Color color) {
  row({item::words(std::string(name), {colors().muted}),
       item::words(std::string(value), {color, Align::right, true}).atRight()},
      4, {10, 0});
}

bool Flow::disclosure(std::string_view key, std::string_view name, bool openAtFirst) {
  Rect area = row();
  const Element twin = declare(key, area, {.tag = "button", .text = name});
  // Odd while it is open, and 0 before its first pass.
  std::size_t& turns = memory(twin.id()).mark;
  if (turns == 0) turns = openAtFirst ? 1 : 2;
  if (twin.event(EventType::click) != nullptr) ++turns;
  const bool open = turns % 2 == 1;
  twin.set("aria-expanded", open ? "true" : "false");
  const Color color = twin.hovered() ? colors().ink : colors().accent;
  drawIcon(open ? Icon::down : Icon::right, area.cutLeft(12, 8).centre(), color);
  screen().label(area, name, {color});
  return open;
}

bool Flow::button(const std::string& key, const Button& spec) {
  bool clicked = false;
  row({item::button(key, spec, [&] { clicked = true; }).stretched()});
  return clicked;
}

std::optional<std::size_t> Flow::chips(std::string_view key, const Choices& spec) {
  const Palette& palette = colors();
  const float top = y_;
  const Group group(key, {x_, top, width_, 0}, {.role = "radiogroup", .name = spec.name});
  std::optional<std::size_t> picked;
  Items chips;
  for (std::size_t i = 0; i < spec.options.size(); ++i) {
    const auto draw = [&, i](Rect box) {
      const bool chosen = i == spec.chosen;
      const Element twin = radio(group, std::to_string(i), box, spec.options[i], chosen);
      screen().box(box, chosen ? palette.accent : palette.well.faded(twin.hovered() ? 1 : 0.6F), cornerRadius);
      screen().label(box, spec.options[i], {chosen ? palette.onAccent : palette.ink, Align::centre});
      if (twin.event(EventType::change) != nullptr) picked = i;
    };
    chips.push_back({widthOf({.name = spec.options[i], .low = true}), draw,
                     [](float) { return environment().touch ? 44.F : 32.F; }});
  }
  row(chips, 6, {6, 6});
  group.resize(width_, y_ - top);
  return picked;
}

Scroll::Scroll(std::string_view key, Rect area, std::string_view name, Point padding)
    : area_(area),
      padding_(padding),
      box_(key, area, {.role = "group", .name = name}),
      origin_(scrolledOrigin(box_, area)),
      content_("content", {origin_.x, origin_.y, 0, 0}),
      flow_({origin_.x + padding.x, origin_.y + padding.y, area.width - (2 * padding.x), 0}) {
  screen().clip(area);
}

float Scroll::contentHeight() const { return flow_.y() - origin_.y + std::max(0.F, padding_.y - 8); }

void Scroll::reveal(Rect part, std::size_t occasion) {
  Memory& state = memory(box_.id());
  if (!painting() || std::exchange(state.mark, occasion) == occasion) return;
  const float by = std::max(0.F, part.bottom() - area_.bottom()) - std::max(0.F, area_.y - part.y);
  if (by == 0) return;
  state.scroll.y = std::max(0.F, state.scroll.y + by);
  memory(content_.id()).mark = occasion;
  memory(content_.id()).scroll = state.scroll;
  layOutAgain();
}

Scroll::~Scroll() {
  const Point size{std::max(width_, 1.F), contentHeight()};
  const bool down = size.y > area_.height + 1;
  const bool across = size.x > area_.width + 1;
  content_.resize(across ? size.x : 1, down ? size.y : 1);
  box_.set("data-scroll", std::string(across ? "x" : "") + (down ? "y" : ""));
  if (down || across) box_.set("tabindex", "0");
  if (const Memory& wish = memory(content_.id()); wish.mark != 0) {
    box_.set("scroll", std::to_string(std::lround(wish.scroll.y)) + " " + std::to_string(wish.mark));
  }

  // Content that has shrunk pulls the view back, as it will in the twin.
  Point& offset = memory(box_.id()).scroll;
  const Point limit{std::max(0.F, size.x - area_.width), std::max(0.F, size.y - area_.height)};
  if (painting() && (offset.y > limit.y + 16 || offset.x > limit.x + 16)) {
    offset = {std::min(offset.x, limit.x), std::min(offset.y, limit.y)};
    layOutAgain();
  }
  const Color thumb = colors().edge.faded(0.55F);
  if (down) {
    const float length = std::max(24.F, area_.height * area_.height / size.y);
    screen().box(
        {area_.right() - 7, area_.y + ((area_.height - length) * std::min(offset.y / limit.y, 1.F)) + 2, 4, length - 4},
        thumb, 2);
  }
  if (across) {
    const float length = std::max(24.F, area_.width * area_.width / size.x);
    screen().box(
        {area_.x + ((area_.width - length) * std::min(offset.x / limit.x, 1.F)) + 2, area_.bottom() - 7, length - 4, 4},
        thumb, 2);
  }
  screen().unclip();
}

}  // namespace perceptron::web::ui
