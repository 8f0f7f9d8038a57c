#include "web/features/sharing/predictor.hpp"

#include "perceptron/exporting/csv.hpp"
#include "perceptron/numerics/deadline.hpp"
#include "web/shared/download.hpp"

namespace perceptron::web::sharing {

void Predictor::start() {
  const Session* session = page_.app().session();
  const Unlabelled& file = page_.app().setup().unlabelled;
  if (session == nullptr || !file.rows) return;
  job_.emplace(file, session->sharedProblem(), NewRows(session->problem(), *file.rows), session->now().classifier(),
               csvHeader(std::vector<std::string>{"row", "predicted"}));
}

bool Predictor::work() {
  if (!job_) return false;
  auto& [file, problem, reader, classifier, csv, row] = *job_;
  CsvWriter writer(csv);
  for (const Deadline deadline = Deadline::after(8); row < file.rows->rows();) {
    const int predicted = predict(classifier.scores(reader, file.rows->values, row), problem->settings());
    writer.number(static_cast<double>(++row));
    writer.text(predicted == noClass ? std::string_view() : problem->classes()[predicted]).endRow();
    if (deadline.passed()) return true;
  }
  downloadText(page_, file.name.substr(0, file.name.rfind('.')) + "-predictions.csv", "text/csv", csv);
  job_.reset();
  return false;
}

}  // namespace perceptron::web::sharing
