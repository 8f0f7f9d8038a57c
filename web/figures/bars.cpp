#include "web/figures/bars.hpp"

#include <ranges>

#include "web/figures/names.hpp"

namespace perceptron::web::views {

std::vector<std::size_t> greatestOf(std::span<const double> values, std::size_t most) {
  auto best = std::ranges::to<std::vector>(std::views::iota(0UZ, values.size()));
  std::ranges::stable_sort(best, std::greater(), [&](std::size_t i) { return values[i]; });
  best.resize(std::min(most, best.size()));
  return best;
}

void drawBar(Surface& surface, Rect track, double value, double low, double high, Color color) {
  const auto placeOf = [&](double at) {
    return track.x + (track.width * (std::isnormal(high - low) ? static_cast<float>((at - low) / (high - low)) : 0.5F));
  };
  const float length = value == 0 ? 0 : std::max(1.F, std::abs(placeOf(value) - placeOf(0)));
  surface.box({placeOf(0) - (value < 0 ? length : 0), track.y + 5, length, track.height - 10}, color, 2);
  surface.fill({placeOf(0) - 0.5F, track.y, 1, track.height}, surface.palette().edge);
}

std::vector<Rect> drawBars(Surface& surface, Rect area, std::span<const Bar> bars, bool centred, std::size_t columns) {
  double low = 0;
  double high = 0;
  float nameWidth = 0;
  float valueWidth = 58;
  for (const Bar& bar : bars) {
    nameWidth = std::max(nameWidth, textWidth(bar.name, {.bold = true}) + 1);
    valueWidth = std::max(valueWidth, textWidth(shown(bar.value, 4), {.bold = true}) + 1);
    if (bar.color == Color{}) continue;
    low = std::min(low, centred ? -std::abs(bar.value) : bar.value);
    high = std::max(high, centred ? std::abs(bar.value) : bar.value);
  }
  const std::size_t inColumn = (bars.size() + columns - 1) / columns;
  std::vector<Rect> rows;
  Rect column;
  for (const Bar& bar : bars) {
    if (rows.size() % inColumn == 0) column = area.cutShare(std::min(columns--, bars.size()), 20);
    Rect row = rows.emplace_back(column.cutTop(std::min(barRowHeight, area.height / static_cast<float>(inColumn))));
    const Color ink = bar.marked ? bar.color : Color{};
    surface.label(row.cutLeft(std::min(nameWidth, row.width - valueWidth - 36), 8), bar.name,
                  {.color = ink, .bold = bar.marked});
    surface.label(centred ? row.cutLeft(valueWidth, 10) : row.cutRight(valueWidth, 4), shown(bar.value, 4),
                  {ink, Align::right, bar.marked});
    if (bar.color != Color{}) drawBar(surface, row, bar.value, low, high, bar.color);
  }
  return rows;
}

void barList(ui::Flow& flow, std::string_view name, std::span<const Bar> bars, std::size_t columns, float mostHeight) {
  const std::size_t inColumn = (bars.size() + columns - 1) / columns;
  const Rect area = flow.take(std::min(barRowHeight * static_cast<float>(inColumn), mostHeight));
  const ui::Group list("bars", area, {.role = "list", .name = name});
  for (const auto& [row, bar] : std::views::zip(drawBars(ui::screen(), area, bars, false, columns), bars))
    ui::declare("bar", row, {.role = "listitem", .text = tr("{0}: {1}", bar.name, shown(bar.value, 4))});
}

std::vector<Bar> scoreBars(const Problem& problem, std::span<const double> scores, Confusion marked) {
  constexpr std::size_t mostScoreBars = 10;
  const Palette& colors = ui::colors();
  std::vector<double> ranks(scores.size());
  for (std::size_t model = 0; model < scores.size(); ++model) {
    const bool named = std::cmp_equal(model, marked.truth) || std::cmp_equal(model, marked.predicted);
    // All in their own order if they fit, and else those that matter.
    if (scores.size() > mostScoreBars) ranks[model] = named ? HUGE_VAL : scores[model];
  }
  std::vector<Bar> bars;
  for (const std::size_t model : greatestOf(ranks, mostScoreBars)) {
    Bar bar{nameIn(problem, problem.classes()[model]), scores[model], colors.paper.towards(colors.edge, 0.55F)};
    if (scores.size() == 1) {
      bar.name = nameOfModel(problem, 0);
    } else if (std::cmp_equal(model, marked.truth)) {
      bar = {bar.name + " ✓", bar.value, colors.good, true};
    } else if (std::cmp_equal(model, marked.predicted)) {
      const bool wrong = marked.truth != noClass;
      bar = {bar.name + (wrong ? " ✗" : ""), bar.value, wrong ? colors.danger : colors.accent, true};
    }
    bars.push_back(std::move(bar));
  }
  return bars;
}

}  // namespace perceptron::web::views
