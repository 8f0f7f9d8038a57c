#include "perceptron/models/flat_model.hpp"

#include <utility>

namespace perceptron {

FlatModel::FlatModel(Workspace& workspace, Linear sum, double count)
    : Model(workspace), sum_(workspace, std::move(sum)), count_(count) {}

FlatModel::FlatModel(Workspace& workspace, const WeightVector& weights)
    : Model(workspace), sum_(weights), onlyRowsAdded_(true) {}

const Form& FlatModel::form() const {
  static constexpr Form plain{.flat = true};
  return plain;
}

Plane FlatModel::plane() const {
  Linear mean = sum_.linear();
  if (count_ != 1) {
    for (double& weight : mean.weights) weight /= count_;
    mean.bias /= count_;
  }
  return workspace().planeOf(mean);
}

void FlatModel::scores(RowIds ids, std::span<double> scores) const {
  sum_.scores(ids, scores);
  if (count_ == 1) return;
  for (double& score : scores) score /= count_;
}

void FlatModel::signs(RowIds ids, std::span<double> signs) const {
  // A perceptron has made the coarse rows already. For one count, others would gain less than making them costs.
  const bool quick = onlyRowsAdded_ || (workspace().sparse() != nullptr && count_ == 1);
  const bool training = !ids.empty() && ids.front() < workspace().ids(Part::training).size();
  quick&& training ? sum_.signs(ids, signs) : scores(ids, signs);
}

PlaneSize FlatModel::size() const {
  const Arithmetic& arithmetic = workspace().arithmetic();
  SparseRows* const sparse = workspace().sparse();
  if (sparse == nullptr || !onlyRowsAdded_ || !arithmetic.start.empty() || workspace().settings().inputScale != 1)
    return Model::size();
  // The weight of a column that no training row has is still 0.
  const std::vector<double>& raw = sum_.values();
  PlaneSize size{.bias = arithmetic.score(sum_.bias)};
  for (const std::uint16_t column : sparse->usedColumns()) {
    const double weight = arithmetic.weight(raw[column]);
    size.squaredLength += weight * weight;
  }
  return size;
}

double FlatModel::score(std::span<const double> row) const { return (dot(row, sum_.values()) + sum_.bias) / count_; }

std::optional<double> FlatModel::sparseScore(const Entries& row) const {
  return (dot(row, sum_.values()) + sum_.bias) / count_;
}

void FlatModel::addParameters(Json& file, std::span<const ModelPtr> all) const {
  for (const ModelPtr& model : all) file["weights"].push_back(model->plane().weights);
}

void FlatModel::addScores(python::Script& script, const Json& file) const {
  script.array("WEIGHTS", file.at("weights"));
  script.add(R"(

def scores(points):
    """One column a model: w.x + b."""
    x = terms(points)
    s = x @ WEIGHTS.T + BIAS
)");
  script.add(!workspace().arithmetic().whole
                 ? "    return s\n"
                 : R"(    # Scores that are equal on paper, or 0, differ here by rounding alone.
    rounding = 1e-14 * (abs(x) @ abs(WEIGHTS).T + abs(BIAS)).max(axis=1, keepdims=True)
    best = s.max(axis=1, keepdims=True)
    s = np.where(best - s <= rounding, best, s)
    return np.where(abs(s) <= rounding, 0, s)
)");
}

}  // namespace perceptron
