#pragma once

#include <string>
#include <vector>

#include "web/features/studies/study_record.hpp"
#include "web/plot/chart.hpp"

namespace perceptron::web::studies {

/// A study's results, as they are to be shown.
struct Shown {
  const StudyRecord& record;
  const Digest& digest;
  StudyPlot plot;
  /// One a learner.
  std::vector<std::string> names;

  [[nodiscard]] Measure measure() const { return digest.measure; }
  /// What its values are multiplied by on an axis.
  [[nodiscard]] double factor() const;
};

/// A histogram for each learner, a curve for each over a sweep's values, or every run along its updates.
/// The `id` of a series is its learner, and that of a point is its bar, its value or its run.
[[nodiscard]] Chart chartOf(const Shown& shown, const Palette& colors);
/// What pointing at a bar, a point or a path says.
[[nodiscard]] std::string pickWords(const Shown& shown, std::size_t learner, std::size_t id);

/// "Updates: mean 40.12 ± 0.26, median 39, over 2,000 runs", with the learner's name where there are several.
[[nodiscard]] std::string headline(const Shown& shown, std::size_t learner);
/// The name of a sweep's axis, and one of its values.
[[nodiscard]] std::string sweptName(const Shown& shown);
[[nodiscard]] std::string sweptText(const Shown& shown, std::size_t value);
/// The mean or the median, whichever is plotted. NaN if it has none yet.
[[nodiscard]] double heightOf(const Shown& shown, Series series);

/// Learners differ by mark and dash as well as by colour.
[[nodiscard]] ChartSeries learnerLine(const Palette& colors, std::size_t learner);

}  // namespace perceptron::web::studies
