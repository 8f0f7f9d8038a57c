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

inline void drawSegments(Surface& surface, const Frame& frame, const Segments& segments, Stroke stroke) {
  for (const auto& [from, to] : segments) surface.line(frame.pointOf(from), frame.pointOf(to), stroke);
}

/// Where a slice's score is 0, if that is in view.
[[nodiscard]] inline Segments lineOf(const std::optional<Slice>& slice, const Window& window) {
  const auto ends = slice ? crossing(*slice, window) : std::nullopt;
  return ends ? Segments{*ends} : Segments{};
}

}  // namespace perceptron::web
