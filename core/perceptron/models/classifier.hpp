#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "perceptron/inputs/inputs.hpp"
#include "perceptron/models/model.hpp"
#include "perceptron/numerics/tie.hpp"

namespace perceptron {

class NewRows;
class Workspace;

/// The class that one row's scores stand for, or `noClass`.
[[nodiscard]] int predict(std::span<const double> scores, const Settings& settings);

/// The scores of some rows, row by row, before the learning rate is applied. They decide as the true scores do,
/// even where those are too small for a double.
struct RawScores {
  std::vector<double> values;
  /// How many each row has.
  std::size_t models = 0;

  [[nodiscard]] std::span<const double> row(std::size_t i) const {
    return std::span(values).subspan(i * models, models);
  }
};

/// What a classifier gets wrong among some rows.
struct Errors {
  /// Positions in the part.
  std::vector<std::uint32_t> wrong;
  /// −Σ y × raw score, over each model's scores on the wrong side.
  double loss = 0;
};

/// A run's models, which together choose a class. The run or a copy must outlive it.
class Classifier {
 public:
  /// Of all the models, or of one `alone` against the rest.
  Classifier(Workspace& workspace, std::vector<ModelPtr> models, std::optional<std::size_t> alone = std::nullopt)
      : workspace_(&workspace), models_(std::move(models)), alone_(alone) {}

  [[nodiscard]] const Model& model(std::size_t index) const { return *models_[index]; }
  /// Of the rows `first` to `first + count` of a part.
  [[nodiscard]] RawScores rawScores(Part part, std::size_t first, std::size_t count) const;
  /// The same as true scores. One that is 0 on paper is 0, and draws on paper are equal.
  [[nodiscard]] std::vector<double> scores(Part part, std::size_t first, std::size_t count) const;
  /// Each model's true score of any point.
  [[nodiscard]] std::vector<double> scores(std::span<const double> point) const;
  [[nodiscard]] std::vector<double> scoresOfTerms(std::vector<double> terms) const;
  /// The same of one of the rows that `reader` is for.
  [[nodiscard]] std::vector<double> scores(const NewRows& reader, const Matrix& rows, std::size_t row) const;
  /// Each model's `lineScores` of any terms, one model after another.
  [[nodiscard]] std::vector<double> lineScores(std::vector<double> terms) const;
  /// Of the rows `first` to `first + count` of a part. The loss is 0 unless it is asked for, which takes longer.
  [[nodiscard]] Errors errors(Part part, std::size_t first, std::size_t count, bool withLoss) const;
  /// The positions in a part that it gets wrong.
  [[nodiscard]] std::vector<std::uint32_t> wrongPositions(Part part) const;
  /// Adds all that is needed to score to a model file.
  void addParameters(Json& file) const;

 private:
  /// With `onlySigns`, they are any numbers with the scores' signs.
  [[nodiscard]] RawScores scoresOf(std::span<const std::uint32_t> ids, bool onlySigns) const;

  Workspace* workspace_;
  std::vector<ModelPtr> models_;
  std::optional<std::size_t> alone_;
};

}  // namespace perceptron
