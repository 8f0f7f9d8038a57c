#pragma once

#include "web/plot/axes.hpp"
#include "web/plot/regions.hpp"
#include "web/shared/regions.hpp"

// The plot's lines, which its legend repeats.
namespace perceptron::web {

[[nodiscard]] inline Stroke answerStroke(const Palette& colors, bool oneLine) {
  return {colors.ink, oneLine ? 2.6F : 1.7F};
}
/// For the current weights, where the answer is a pocket or a mean.
[[nodiscard]] inline Stroke rivalStroke(const Palette& colors) { return {colors.edge, 1.2F}; }
[[nodiscard]] inline Stroke ghostStroke(const Palette& colors) { return {colors.accent.faded(0.8F), 1.6F, 5}; }
/// For the updated model's own line, among the regions of several.
[[nodiscard]] inline Stroke ownStroke(const Palette& colors) { return {colors.accent, 1.6F}; }
/// For the line of the user's own program.
[[nodiscard]] inline Stroke loggedStroke(const Palette& colors) { return {colors.danger, 2.6F, 8}; }
[[nodiscard]] inline Stroke marginStroke(const Palette& colors) { return {colors.ink.faded(0.75F), 1.3F, 2.5F}; }
[[nodiscard]] inline Stroke targetStroke(const Palette& colors) { return {colors.good, 1.8F, 10}; }
/// For the analysis's line, and the band of its margin.
[[nodiscard]] inline Stroke foundStroke(const Palette& colors) { return {colors.good, 2}; }
[[nodiscard]] inline Stroke bandStroke(const Palette& colors) { return {colors.good, 1, 5}; }

inline void drawSegments(Surface& surface, const Frame& frame, const Segments& segments, Stroke stroke) {
  for (const auto& [from, to] : segments) surface.line(frame.pointOf(from), frame.pointOf(to), stroke);
}

/// Where a slice's score is 0, or else `level`, if that is in view.
[[nodiscard]] inline Segments lineOf(const std::optional<Slice>& slice, const Window& window, double level = 0) {
  const auto ends = slice ? crossing({slice->x, slice->y, slice->bias - level}, window) : std::nullopt;
  return ends ? Segments{*ends} : Segments{};
}

/// The nearest place to a point on some lines.
[[nodiscard]] inline std::optional<Point> footOn(const Segments& lines, const Frame& frame, Point at) {
  std::optional<Point> best;
  for (const auto& [first, second] : lines) {
    const Point foot = LineInView{frame.pointOf(first), frame.pointOf(second)}.nearestTo(at);
    if (!best || (foot - at).length() < (*best - at).length()) best = foot;
  }
  return best;
}

/// Whether any of some lines can be told from a bolder one, which the legend must know.
[[nodiscard]] inline bool standsApart(const Segments& lines, const Segments& bolder, const Frame& frame) {
  const auto apart = [&](Spot end) {
    const std::optional<Point> foot = footOn(bolder, frame, frame.pointOf(end));
    return !foot || (*foot - frame.pointOf(end)).length() > 3;
  };
  for (std::size_t i = 0; i < lines.size(); i += 1 + (lines.size() / 32)) {
    if (std::ranges::any_of(lines[i], apart)) return true;
  }
  return false;
}

}  // namespace perceptron::web
