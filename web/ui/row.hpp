#pragma once

#include <functional>
#include <vector>

#include "web/ui/widgets.hpp"

namespace perceptron::web::ui {

/// A control or some words that know their own size, so that a row can place them.
struct Item {
  /// It gets less only in a row that is narrower.
  float width = 0;
  /// In a box as high as its line. An item without it takes no place.
  std::function<void(Rect)> draw = nullptr;
  std::function<float(float width)> heightAt = [](float) { return controlHeight(); };
  /// How wide it may become where its line has room to spare.
  float most = 0;
  bool right = false;

  /// Takes its line's spare room, and moves to the next line if it cannot have `least`.
  [[nodiscard]] Item stretched(float least = 0, float upTo = HUGE_VALF) &&;
  /// It and all after it stand at the right.
  [[nodiscard]] Item atRight() &&;
  [[nodiscard]] Item onlyIf(bool wanted) &&;
};
using Items = std::vector<Item>;

/// Between neighbours, and between lines.
inline constexpr Point rowGap{8, 6};

/// On one line.
[[nodiscard]] float rowWidth(const Items& items, Point gap = rowGap);
[[nodiscard]] float rowHeight(const Items& items, float width, Point gap = rowGap);
/// From the left, in as many lines as they need, about the middle of the box.
void row(Rect area, const Items& items, Point gap = rowGap);
/// Cuts a row and the room `below` it off the top of `area`.
void topRow(Rect& area, const Items& items, float below = 8, Point gap = rowGap);

/// The widgets as items. Each calls its last argument while the row is drawn, if the user has used it.
namespace item {

using Action = std::function<void()>;
using Pick = std::function<void(std::size_t)>;

/// Anything as high as a control.
[[nodiscard]] Item control(float width, const std::function<void(Rect)>& draw);
/// `finish` can add to the twin.
[[nodiscard]] Item words(const std::string& text, TextStyle style = {}, const char* tag = "p",
                         const std::function<void(const Element&)>& finish = nullptr);
[[nodiscard]] Item button(const std::string& key, const Button& spec, const Action& clicked);
[[nodiscard]] Item checkbox(const std::string& key, const std::string& name, bool checked, const std::string& hint,
                            const Action& toggled);
[[nodiscard]] Item segments(const std::string& key, const Choices& spec, const Pick& picked);
[[nodiscard]] Item select(const std::string& key, const Choices& spec, const Pick& picked);
/// It stretches.
[[nodiscard]] Item field(const std::string& key, const TextField& spec, const std::function<void(std::string)>& typed);
/// "‹ 1–100 of 1,518 ›", at the right. Pages count from 0.
[[nodiscard]] Item pager(std::uint64_t page, std::uint64_t perPage, std::uint64_t total,
                         const std::function<void(std::uint64_t)>& turned);

}  // namespace item

/// Which part of a long list is on show.
struct Pages {
  std::size_t perPage;
  std::size_t page = 0;
  std::size_t total = 0;

  /// Keeps the page within a list of this length. The row is empty if one page holds it all.
  [[nodiscard]] Items pager(std::size_t length);
  [[nodiscard]] std::size_t first() const { return page * perPage; }
  [[nodiscard]] std::size_t count() const { return std::min(perPage, total - first()); }
};

}  // namespace perceptron::web::ui

namespace perceptron::web {
namespace item = ui::item;
}  // namespace perceptron::web
