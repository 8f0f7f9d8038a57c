#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "perceptron/inputs/new_rows.hpp"
#include "perceptron/models/classifier.hpp"
#include "web/app/page.hpp"

namespace perceptron::web::sharing {

/// Writes the predicted classes of the setup's unlabelled rows, a little in each frame.
class Predictor : public Feature {
 public:
  explicit Predictor(Page& page) : page_(page) {}

  /// Empty if the setup has no rows to predict.
  [[nodiscard]] std::string fileName() const { return page_.app().setup().unlabelled.name; }
  /// Downloads what the run predicts at its present step.
  void start();
  bool work() override;

 private:
  struct Job {
    Unlabelled file;
    ProblemPtr problem;
    NewRows reader;
    Classifier classifier;
    std::string csv;
    std::size_t row = 0;
  };

  Page& page_;
  std::optional<Job> job_;
};

}  // namespace perceptron::web::sharing
