#include "perceptron/models/classifier.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "perceptron/inputs/new_rows.hpp"
#include "perceptron/numerics/products.hpp"
#include "perceptron/numerics/workspace.hpp"

namespace perceptron {

namespace {

/// −Σ y × score, over one model's scores on the wrong side.
double lossOf(const RawScores& scores, std::size_t model, std::span<const std::uint16_t> labels, std::size_t positive) {
  // Two sums, so that no addition waits for the one before.
  std::array<double, 2> sums{};
  for (std::size_t i = 0; i < labels.size(); ++i)
    sums[i % 2] += std::max(0.0, scores.row(i)[model] * (1 - (2 * int{labels[i] == positive})));
  return sums[0] + sums[1];
}

}  // namespace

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
  return scoresOf(workspace_->ids(part).subspan(first, count), /*onlySigns=*/false);
}

RawScores Classifier::scoresOf(std::span<const std::uint32_t> ids, bool onlySigns) const {
  const std::size_t count = ids.size();
  const std::size_t models = models_.size();
  RawScores scores{.values = std::vector<double>(count * models), .models = models};
  // A few rows for all models in turn, while the rows are in the processor's cache.
  std::vector<double> column(std::min<std::size_t>(count, workspace_->longestStride()));
  for (std::size_t done = 0; done < count; done += column.size()) {
    column.resize(std::min(column.size(), count - done));
    for (std::size_t i = 0; i < models; ++i) {
      const RowIds some = ids.subspan(done, column.size());
      onlySigns ? models_[i]->signs(some, column) : models_[i]->scores(some, column);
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
  return scoresOfTerms(workspace_->inputs().termsOf(point));
}

std::vector<double> Classifier::scoresOfTerms(std::vector<double> terms) const {
  const std::vector<double> row = workspace_->rowOf(std::move(terms));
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

std::vector<double> Classifier::lineScores(std::vector<double> terms) const {
  const std::vector<double> row = workspace_->rowOf(std::move(terms));
  std::vector<double> values;
  for (const ModelPtr& model : models_) values.append_range(model->lineScores(row));
  return values;
}

Errors Classifier::errors(Part part, std::size_t first, std::size_t count, bool withLoss) const {
  const Inputs& inputs = workspace_->inputs();
  const std::size_t batch = std::min<std::size_t>(workspace_->longestStride(), 512);
  const Settings& settings = inputs.settings();
  const bool onlySigns = !withLoss && (models_.size() == 1 || settings.multiclass == Multiclass::first);
  const bool againstRest = alone_ && inputs.modelCount() > 1;
  Errors found;
  for (const std::size_t end = first + count; first < end; first += batch) {
    const auto labels = inputs.labels(part).subspan(first, std::min(batch, end - first));
    const RawScores scores = scoresOf(workspace_->ids(part).subspan(first, labels.size()), onlySigns);
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const int truth = againstRest ? int{labels[i] == *alone_} : labels[i];
      if (predict(scores.row(i), settings) != truth) found.wrong.push_back(first + i);
    }
    for (std::size_t i = 0; withLoss && i < models_.size(); ++i)
      found.loss += lossOf(scores, i, labels, inputs.positiveClass(alone_.value_or(i)));
  }
  return found;
}

std::vector<std::uint32_t> Classifier::wrongPositions(Part part) const {
  return errors(part, 0, workspace_->ids(part).size(), /*withLoss=*/false).wrong;
}

void Classifier::addParameters(Json& file) const {
  for (const ModelPtr& model : models_) file["bias"].push_back(model->plane().bias);
  models_.front()->addParameters(file, models_);
}

}  // namespace perceptron
