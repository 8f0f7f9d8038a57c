#include "web/ui/row.hpp"

namespace perceptron::web::ui {

namespace {

struct PlacedItem {
  const Item* item;
  float width;
  bool right;
};

struct RowLine {
  std::vector<PlacedItem> items;
  float spare = 0;
  float height = 0;
};

void shareSpareRoom(RowLine& line) {
  const auto stretches = [](const PlacedItem& placed) { return placed.item->most > placed.width; };
  auto sharers = static_cast<float>(std::ranges::count_if(line.items, stretches));
  for (PlacedItem& placed : line.items) {
    if (stretches(placed)) {
      const float more = std::min(line.spare / sharers--, placed.item->most - placed.width);
      placed.width += more;
      line.spare -= more;
    }
    line.height = std::max(line.height, placed.item->heightAt(placed.width));
  }
}

std::vector<RowLine> linesOfRow(const Items& items, float width, float gap) {
  std::vector<RowLine> lines;
  bool right = false;
  for (const Item& item : items) {
    right |= item.right;
    if (!item.draw) continue;
    if (lines.empty() || gap + item.width > lines.back().spare + 0.5F) lines.push_back({.spare = width + gap});
    RowLine& line = lines.back();
    line.items.push_back({&item, std::min(item.width, width), right});
    line.spare = std::max(0.F, line.spare - gap - item.width);
  }
  for (RowLine& line : lines) shareSpareRoom(line);
  return lines;
}

}  // namespace

Item Item::stretched(float least, float upTo) && {
  width = least;
  most = upTo;
  return std::move(*this);
}

Item Item::atRight() && {
  right = true;
  return std::move(*this);
}

Item Item::onlyIf(bool wanted) && { return wanted ? std::move(*this) : Item{.right = right}; }

float rowWidth(const Items& items, Point gap) {
  float width = -gap.x;
  for (const Item& item : items) width += item.draw ? item.width + gap.x : 0;
  return std::max(width, 0.F);
}

float rowHeight(const Items& items, float width, Point gap) {
  float height = -gap.y;
  for (const RowLine& line : linesOfRow(items, width, gap.x)) height += line.height + gap.y;
  return std::max(height, 0.F);
}

void row(Rect area, const Items& items, Point gap) {
  area = area.withHeight(rowHeight(items, area.width, gap));
  for (RowLine& line : linesOfRow(items, area.width, gap.x)) {
    Rect rest = area.cutTop(line.height, gap.y);
    for (const PlacedItem& placed : line.items) {
      if (placed.right) rest.cutLeft(std::exchange(line.spare, 0.F));
      placed.item->draw(rest.cutLeft(placed.width, gap.x));
    }
  }
}

void topRow(Rect& area, const Items& items, float below, Point gap) {
  if (const float height = rowHeight(items, area.width, gap); height > 0) row(area.cutTop(height, below), items, gap);
}

Items Pages::pager(std::size_t length) {
  total = length;
  page = std::min(page, (std::max<std::size_t>(total, 1) - 1) / perPage);
  if (total <= perPage) return {};
  return {item::pager(page, perPage, total, [this](std::uint64_t asked) { page = asked; })};
}

}  // namespace perceptron::web::ui
