#pragma once

#include <span>

#include "perceptron/training/problem.hpp"
#include "web/app/moment.hpp"
#include "web/ui/flow.hpp"

namespace perceptron::web::views {

struct Bar {
  std::string name;
  double value = 0;
  /// Without one, the value has no bar and no part in the scale.
  Color color = {};
  bool marked = false;
};

inline constexpr float barRowHeight = 23;

/// From the line of 0, on a track that reaches from `low` to `high`.
void drawBar(Surface& surface, Rect track, double value, double low, double high, Color color);
/// Names and values with bars on one scale, down each column in turn. Returns each one's box.
/// If `centred`, 0 keeps to the middle, and the values stand by their names as in a table.
std::vector<Rect> drawBars(Surface& surface, Rect area, std::span<const Bar> bars, bool centred,
                           std::size_t columns = 1);
/// The same as a list on screen.
void barList(ui::Flow& flow, std::string_view name, std::span<const Bar> bars, std::size_t columns = 1,
             float mostHeight = HUGE_VALF);

/// Each model's score, or the highest ten. `truth` and `predicted` may be `noClass`.
[[nodiscard]] std::vector<Bar> scoreBars(const Problem& problem, std::span<const double> scores, Confusion marked);

/// The indices of the `most` greatest values, the greatest first.
[[nodiscard]] std::vector<std::size_t> greatestOf(std::span<const double> values, std::size_t most);

}  // namespace perceptron::web::views
