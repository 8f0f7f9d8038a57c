#pragma once

#include <string>

#include "perceptron/exporting/csv.hpp"
#include "web/features/studies/study_record.hpp"

namespace perceptron::web {

/// A CSV file whose cells name their own columns. Every row must have the same ones.
class NamedCells {
 public:
  void add(std::string_view heading, double number) { under(heading).number(number); }
  void add(std::string_view heading, std::string_view text) { under(heading).text(text); }
  void endRow() {
    csv_.endRow();
    headed_ = true;
  }
  [[nodiscard]] std::string file() const { return csvHeader(headings_) + rows_; }

 private:
  CsvWriter& under(std::string_view heading) {
    if (!headed_) headings_.emplace_back(heading);
    return csv_;
  }

  std::vector<std::string> headings_;
  bool headed_ = false;
  std::string rows_;
  CsvWriter csv_{rows_};
};

/// Learning curves have a row for each learner and share that has a result, and an experiment one for each run.
/// Paths have one for each sample of each run. Errors are rates.
[[nodiscard]] std::string studyCsv(const StudyRecord& record);

/// A sweep's points: a row for each learner and value that has a result.
[[nodiscard]] std::string summaryCsv(const StudyRecord& record, Measure measure);

}  // namespace perceptron::web
