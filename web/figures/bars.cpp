#include "web/figures/bars.hpp"

#include "web/figures/names.hpp"

namespace perceptron::web::views {

namespace {

constexpr std::size_t mostScoreBars = 10;

std::size_t barsInColumn(std::size_t count, std::size_t columns) { return (count + columns - 1) / columns; }

}  // namespace

std::vector<std::size_t> greatestOf(std::span<const double> values, std::size_t most) {
  std::vector<std::size_t> best;
  for (std::size_t i = 0; i < values.size(); ++i) {
    std::size_t place = best.size();
    while (place > 0 && values[best[place - 1]] < values[i]) --place;
    best.insert(best.begin() + static_cast<std::ptrdiff_t>(place), i);
    if (best.size() > most) best.pop_back();
  }
  return best;
}

void barList(Rect area, std::size_t columns, std::string_view name, std::span<const Bar> bars) {
  const ui::Group list("bars", area, {.role = "list", .name = name});
  double low = 0;
  double high = 0;
  float nameWidth = 0;
  float valueWidth = 58;
  for (const Bar& bar : bars) {
    low = std::min(low, bar.value);
    high = std::max(high, bar.value);
    nameWidth = std::max(nameWidth, textWidth(bar.name, {.bold = true}) + 1);
    valueWidth = std::max(valueWidth, textWidth(shown(bar.value, 4), {.bold = true}) + 1);
  }
  const auto shareOf = [&](double value) {
    return std::isnormal(high - low) ? static_cast<float>((value - low) / (high - low)) : 0.5F;
  };
  const std::size_t rows = barsInColumn(bars.size(), columns);
  Rect column;
  for (std::size_t i = 0; i < bars.size(); ++i) {
    const Bar& bar = bars[i];
    if (i % rows == 0) column = area.cutShare(columns - (i / rows), 20);
    Rect row = column.cutTop(std::min(barRowHeight, area.height / static_cast<float>(rows)));
    const std::string value = shown(bar.value, 4);
    ui::declare("bar", row, {.role = "listitem", .text = tr("{0}: {1}", bar.name, value)});
    const Color ink = bar.marked ? bar.color : Color{};
    ui::screen().label(row.cutLeft(std::min(nameWidth, row.width - valueWidth - 36), 8), bar.name,
                       {.color = ink, .bold = bar.marked});
    ui::screen().label(row.cutRight(valueWidth, 4), value, {ink, Align::right, bar.marked});
    const float zero = row.x + (row.width * shareOf(0));
    const float tip = row.x + (row.width * shareOf(bar.value));
    ui::screen().fill({std::min(zero, tip), row.y + 5, std::abs(tip - zero), row.height - 10}, bar.color);
    ui::screen().fill({zero - 0.5F, row.y, 1, row.height}, ui::colors().edge);
  }
}

float scoreBarsHeight(const Problem& problem, std::size_t columns) {
  return barRowHeight * static_cast<float>(barsInColumn(std::min(problem.modelCount(), mostScoreBars), columns));
}

void scoreBars(Rect area, std::size_t columns, const Problem& problem, std::span<const double> scores,
               Confusion marked) {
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
  barList(area, std::min(columns, bars.size()), tr("Scores"), bars);
}

}  // namespace perceptron::web::views
