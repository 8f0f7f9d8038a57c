#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace perceptron {

/// The errors are rates, `converged` and `separable` are 1 or 0, and `norm` is ‖w‖ without the bias.
enum class Measure : std::uint8_t { updates, trainError, testError, converged, bias, norm, separable };
inline constexpr std::array<std::string_view, 7> measureNames{"updates", "trainError", "testError", "converged",
                                                              "bias",    "norm",       "separable"};

/// Whether it has a value after every update, and not only at the end.
[[nodiscard]] constexpr bool hasPath(Measure measure) {
  return measure != Measure::updates && measure != Measure::converged && measure != Measure::separable;
}

/// What one job of a study found.
struct Outcome {
  /// By measure, with NaN for one that does not apply.
  std::array<double, measureNames.size()> values = {};
  std::uint32_t trainRows = 0;
  std::uint32_t testRows = 0;
  /// The plan's `along` measure after the updates that a `Sampling` of this `spacing` chooses.
  std::vector<double> path = {};
  double spacing = 1;
  /// Whether any of its models did.
  bool diverged = false;

  [[nodiscard]] double operator[](Measure measure) const { return values[std::to_underlying(measure)]; }
  [[nodiscard]] double& operator[](Measure measure) { return values[std::to_underlying(measure)]; }
};

/// Outcomes cross from a worker as one list of numbers.
void appendOutcome(std::vector<double>& numbers, const Outcome& outcome);
/// Takes the first outcome off such a list.
[[nodiscard]] Outcome takeOutcome(std::span<const double>& numbers);

}  // namespace perceptron
