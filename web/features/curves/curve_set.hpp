#pragma once

#include <optional>
#include <vector>

#include "web/app/session.hpp"
#include "web/features/curves/keys.hpp"

namespace perceptron::web {

struct CurvePoint {
  double x = 0;
  double y = 0;
  std::uint64_t step = 0;
};

struct CurveLine {
  /// The current weights or the answer on the training rows, or the answer on the test rows.
  enum class Whose : std::uint8_t { current, answer, test };

  Whose whose = Whose::current;
  /// Says whose it is and of which rows, in full and for a small card.
  Text name;
  Text shortName;
  /// By ascending step.
  std::vector<CurvePoint> points = {};
  /// By epoch, where `points` are the epochs' ends: what it passes through between them.
  std::vector<CurvePoint> between = {};
  /// At the step on screen, once that has been counted. A count for a whole epoch has one only at that epoch's end.
  std::optional<double> now = std::nullopt;
  /// Whether each point's value is known to last until the next.
  bool holds = false;
};

/// One measure along the whole run, as far as that is known.
struct CurveSet {
  CurveAxis by = CurveAxis::step;
  /// The name of the upright axis.
  Text measure;
  /// How it is worked out, where its name does not say.
  Text formula = {};
  /// Empty where the run has no such measure.
  std::vector<CurveLine> series = {};
  bool percent = false;
  bool whole = false;
  /// What a run without errors would come to.
  double best = 0;
  /// Each point is about a whole epoch, and not about the weights at one step.
  bool perEpoch = false;
  /// A measure that grows by powers of ten needs such a scale.
  bool logarithmic = false;
  /// It was counted after one update, or epoch, in so many.
  std::uint64_t spacing = 1;
  /// By epoch, whether some updates within the epochs were left out.
  bool sampledBetween = false;
  /// Where the step on screen is, across, and where the run ends.
  double now = 0;
  double end = 0;
};

/// Errors are counts, or shares where training and test rows must be compared. Updates are always by epoch.
/// Every point is a count that was made. Of a long run's, those that give it its outline are kept.
[[nodiscard]] CurveSet curveSetOf(const Session& session, CurveMeasure measure, CurveAxis by);

/// The last point at or before one of another series, or null.
[[nodiscard]] const CurvePoint* pointBeside(const CurveLine& series, const CurvePoint& other);

}  // namespace perceptron::web
