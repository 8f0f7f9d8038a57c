#include "perceptron/models/classifier.hpp"

#include <algorithm>
#include <utility>

#include "perceptron/inputs/new_rows.hpp"
#include "perceptron/numerics/ballot.hpp"
#include "perceptron/numerics/sparse_products.hpp"
#include "perceptron/numerics/workspace.hpp"

namespace perceptron {

int side(double score, Tie tie) {
  if (score != 0) return score > 0 ? 1 : -1;
  if (tie == Tie::mistake) return 0;
  return tie == Tie::positive ? 1 : -1;
}

int predict(std::span<const double> scores, const Settings& settings) {
  if (scores.size() == 1) {
    const int sign = side(scores[0], tieOfPredictions(settings));
    return sign == 0 ? noClass : (sign + 1) / 2;
  }
  if (settings.multiclass != Multiclass::first)
    return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
  const auto yes =
      std::ranges::find_if(scores, [&](double score) { return side(score, tieOfPredictions(settings)) == 1; });
  return yes == scores.end() ? noClass : static_cast<int>(yes - scores.begin());
}

RawScores Classifier::rawScores(Part part, std::size_t first, std::size_t count) const {
  const RowIds ids = workspace_->ids(part).subspan(first, count);
  const std::size_t models = models_.size();
  RawScores scores{.values = std::vector<double>(count * models), .models = models};
  // A few rows for all models in turn, while the rows are in the processor's cache.
  std::vector<double> column(std::min<std::size_t>(count, workspace_->longestStride()));
  for (std::size_t done = 0; done < count; done += column.size()) {
    column.resize(std::min(column.size(), count - done));
    for (std::size_t i = 0; i < models; ++i) {
      models_[i]->scores(ids.subspan(done, column.size()), column);
      for (std::size_t row = 0; row < column.size(); ++row) scores.values[((done + row) * models) + i] = column[row];
    }
  }
  return scores;
}

std::vector<double> Classifier::scores(Part part, std::size_t first, std::size_t count) const {
  std::vector<double> values = rawScores(part, first, count).values;
  for (double& value : values) value = models_.front()->trueScore(value);
  return values;
}

std::vector<double> Classifier::scores(std::span<const double> point) const {
  const std::vector<double> row = workspace_->rowOf(point);
  std::vector<double> values(models_.size());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = models_[i]->trueScore(models_[i]->score(row));
  return values;
}

std::vector<double> Classifier::scores(const NewRows& reader, const Matrix& rows, std::size_t row) const {
  const Settings& settings = workspace_->settings();
  std::vector<double> values;
  if (rows.sparse() && workspace_->inputs().sparse() && settings.derive == Derive::none) {
    SparseRow input;
    rows.copyRow(row, input);
    reader.makePoint(input);
    for (double& value : input.values) value *= settings.inputScale;
    workspace_->toRawUnits(input.values);
    for (const ModelPtr& model : models_) {
      if (const auto raw = model->sparseScore({input.columns.data(), input.values.data(), input.size()}))
        values.push_back(model->trueScore(*raw));
    }
  }
  return values.empty() ? scores(reader.point(rows.row(row))) : values;
}

Errors Classifier::tally(Part part, std::size_t first, std::size_t count, bool withLoss) const {
  const Inputs& inputs = workspace_->inputs();
  const std::size_t batch = std::min<std::size_t>(workspace_->longestStride(), 512);
  Ballot ballot(inputs.settings(), models_.size());
  Errors found;
  for (const std::size_t end = first + count; first < end; first += batch) {
    const RowIds ids = workspace_->ids(part).subspan(first, std::min(batch, end - first));
    ballot.open(inputs.labels(part).subspan(first, ids.size()));
    for (std::size_t i = 0; i < models_.size(); ++i) {
      ballot.bySigns() && !withLoss ? models_[i]->signs(ids, ballot.scores())
                                    : models_[i]->scores(ids, ballot.scores());
      ballot.count(inputs.positiveClass(alone_.value_or(i)));
    }
    ballot.addWrong(found.wrong, first, /*againstRest=*/inputs.modelCount() > 1);
  }
  if (withLoss) found.loss = ballot.loss();
  return found;
}

std::vector<std::uint32_t> Classifier::wrongPositions(Part part) const {
  return tally(part, 0, workspace_->ids(part).size(), /*withLoss=*/false).wrong;
}

std::size_t Classifier::inputCount() const {
  std::size_t count = 0;
  for (const ModelPtr& model : models_) count += model->inputCount();
  return count;
}

void Classifier::addParameters(Json& file) const {
  for (const ModelPtr& model : models_) file["bias"].push_back(model->plane().bias);
  models_.front()->addParameters(file, models_);
}

}  // namespace perceptron
