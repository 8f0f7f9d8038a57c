#include "web/figures/boundary/figure.hpp"

#include "web/figures/boundary/captions.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

constexpr float rowHeight = 24;
constexpr float titleHeight = 26;
constexpr float leastHeightOfPairWithLegend = 220;

}  // namespace

BoundaryFigure::BoundaryFigure(Rect area, const Palette& colors, const Scatter& scatter, const Session* session,
                               const Display& display, const Scatter* beside)
    : session_(session), brief_(area.height < leastHeightWithLegend || area.width < 520) {
  plots_.emplace_back(scatter, session, display, beside != nullptr);
  if (beside != nullptr) plots_.emplace_back(*beside, session, display, true);
  const bool low = area.height < leastHeightWithLegend;
  // The titles of a pair have the line that a low plot gives to its legend.
  const bool withLegend = beside != nullptr ? area.height >= leastHeightOfPairWithLegend : !low;
  Rect xName = withLegend ? placeLegend(area, colors) : Rect{};
  if (beside != nullptr) {
    placePair(area);
    return;
  }
  // A low plot has its legend on the line above it, and on one more if the classes need that.
  if (low && area.height > 7 * rowHeight &&
      legendHeight(legendOf(colors, scatter, nullptr, {.classes = true}, true), area.width) > rowHeight)
    legendArea_ = area.cutTop(rowHeight);
  if (!low && xName.width == 0 && (ofAllFeatures(projection()) || area.height > 400))
    xName = area.cutBottom(BoundaryPlot::lineHeight);
  plots_.front().place({area, low, xName});
}

Rect BoundaryFigure::placeLegend(Rect& area, const Palette& colors) {
  const Scatter& scatter = plots_.front().scatter();
  Drawn most;
  for (const BoundaryPlot& plot : plots_) plot.foresee(most);
  const auto heightIn = [&](float width, bool brief) {
    return std::max(legendHeight(legendOf(colors, scatter, session_, most, brief), width),
                    legendHeight(legendOf(colors, scatter, session_, {.classes = true}, brief), width));
  };
  brief_ = brief_ || heightIn(area.width, true) < heightIn(area.width, false);
  const float height =
      std::min(heightIn(area.width, brief_), (area.height < leastHeightWithLegend ? 1 : 3) * rowHeight);
  const float beside = area.width - textWidth(axisNames(projection(), scatter, session_)[0]) - 40;
  area.cutBottom(2);
  legendArea_ = area.cutBottom(height);
  const bool fits = plots_.size() == 1 && beside > 200 && heightIn(beside, brief_) == height;
  return fits ? legendArea_.cutRight(area.width - beside).cutTop(rowHeight) : Rect{};
}

void BoundaryFigure::placePair(Rect area) {
  const bool stacked = area.width < 440 ? area.height > 0.8F * area.width : area.height > area.width;
  std::array panes{stacked ? area.cutTop(area.height / 2) : area.cutShare(2, std::min(area.width / 30, 32.F)), area};
  if (plots_[1].scatter().space < Space::features) std::swap(panes[0], panes[1]);
  for (std::size_t i = 0; i < panes.size(); ++i) {
    // In a low pane, the title takes the line above the plot, and the axes are named inside it.
    const bool low = panes[i].height < leastHeightWithLegend;
    const Rect xName = low ? Rect{} : panes[i].cutBottom(BoundaryPlot::lineHeight);
    panes[i].cutTop(low ? 0 : titleHeight);
    plots_[i].place({panes[i], low, xName});
  }
}

void BoundaryFigure::leaveCorner(float width) {
  plots_.front().leaveCorner(width);
  // What is wider than its own plot reaches over the next.
  const Rect own = plots_.front().room().area;
  if (const Rect next = plots_.back().room().area; width > own.width + 8 && next.x > own.x)
    plots_.back().leaveCorner(next.width);
}

std::string BoundaryFigure::titleOf(const BoundaryPlot& plot) const {
  const Problem& problem = session_->problem();
  if (plot.scatter().space == Space::pictures) return tr("The pictures");
  if (!trainsIn(plot.scatter().space, problem)) return tr("The features");
  if (problem.settings().hidden.empty())
    return tr(Phrase("What the {0:neuron sees|neurons see}")(problem.modelCount()));
  return tr(Phrase("What the output {0:neuron sees|neurons see}")(problem.modelCount()));
}

void BoundaryFigure::draw(Surface& surface, BoundaryCache& cache, BoundaryMotion::Timing timing) const {
  // An export names each row once, in the first plot that has regions.
  const std::size_t described = projection() == Projection::features ? 0 : plots_.size() - 1;
  Drawn drawn;
  for (std::size_t i = 0; i < plots_.size(); ++i) plots_[i].draw(surface, cache[i], timing, i == described, drawn);

  Rect room = legendArea_;
  for (const BoundaryPlot& plot : plots_) {
    const auto& [area, lineTaken, xName, corner] = plot.room();
    const Rect line = lineTaken ? Rect{area.x, area.y, area.width - corner, rowHeight}
                                : Rect{area.x, area.y - titleHeight - 2, area.width, rowHeight};
    const TextStyle style{.bold = true, .size = lineTaken ? 15.F : 16.F};
    if (plots_.size() == 1 && lineTaken) room = {line.x, line.y - room.height, line.width, line.height + room.height};
    if (plots_.size() == 1) continue;
    std::string title = titleOf(plot);
    if (textWidth(title, style) > line.width && plot.scatter().space == Space::terms) title = tr("The terms");
    if (textWidth(title, style) <= line.width) surface.label(line, title, style);
  }
  std::vector<LegendEntry> entries = legendOf(surface.palette(), plots_.front().scatter(), session_, drawn, brief_);
  while (!entries.empty() && legendHeight(entries, room.width) > room.height) entries.pop_back();
  drawLegend(surface, room, entries);
}

}  // namespace perceptron::web
