#pragma once

#include <string>
#include <vector>

#include "web/app/session.hpp"
#include "web/features/curves/keys.hpp"
#include "web/plot/chart.hpp"

namespace perceptron::web {

/// Its name says whose it is and of which rows. A point's `id` is its step.
struct CurveLine : ChartSeries {
  /// For a small card.
  std::string shortName;
  /// By epoch, where `points` are the epochs' ends: what it passes through between them.
  std::vector<ChartPoint> between = {};
};

/// One measure along the whole run, as far as that is known.
struct CurveSet {
  CurveAxis by = CurveAxis::step;
  /// "Errors by step", and with several classes whose they are.
  std::string title = {};
  /// Its scales. Its series are only the legend's notes on how the lines were counted.
  Chart chart = {};
  /// Empty where the run has no such measure.
  std::vector<CurveLine> series = {};
};

/// Errors are counts, or shares where training and test rows must be compared. Updates are always by epoch.
/// Every point is a count that was made. Of a long run's, those that give it its outline are kept.
[[nodiscard]] CurveSet curveSetOf(const Session& session, CurveMeasure measure, CurveAxis by,
                                  const Palette& colors = lightPalette, const Language& language = {});

/// The last point at or before one of another series, or null.
[[nodiscard]] const ChartPoint* pointBeside(const CurveLine& series, const ChartPoint& other);

/// The gradient of the loss of the evaluation's model: −Σ y x and −Σ y over its mistakes.
[[nodiscard]] Plane gradientOf(const Evaluation& evaluation);

}  // namespace perceptron::web
