#include "perceptron/models/flat_model.hpp"

#include <utility>

namespace perceptron {

FlatModel::FlatModel(Workspace& workspace, Linear sum, double count)
    : Model(workspace), sum_(std::move(sum)), count_(count) {}

FlatModel::FlatModel(Workspace& workspace, ExactWeights weights) : Model(workspace), exact_(std::move(weights)) {}

const Form& FlatModel::form() const {
  static constexpr Form plain{.flat = true};
  return plain;
}

Linear FlatModel::linear() const {
  if (exact_) return exact_->linear();
  Linear mean = sum_;
  if (count_ == 1) return mean;
  for (double& weight : mean.weights) weight /= count_;
  mean.bias /= count_;
  return mean;
}

void FlatModel::scores(RowIds ids, std::span<double> scores) const {
  if (exact_) {
    exact_->scores(ids, scores);
    return;
  }
  workspace().score(sum_, ids, scores);
  if (count_ == 1) return;
  for (double& score : scores) score /= count_;
}

void FlatModel::signs(RowIds ids, std::span<double> signs) const {
  if (const SparseRows* const sparse = workspace().sparse(); sparse != nullptr && !exact_) {
    for (std::size_t i = 0; i < ids.size(); ++i) signs[i] = signedLike(sparse->walk(ids, i), sum_.weights, sum_.bias);
    return;
  }
  exact_ ? exact_->signs(ids, signs) : scores(ids, signs);
}

PlaneSize FlatModel::size() const {
  const std::optional<PlaneSize> quick = exact_ ? exact_->quickSize() : std::nullopt;
  return quick ? *quick : Model::size();
}

const Linear& FlatModel::sum() const {
  if (exact_ && sum_.weights.empty()) sum_ = exact_->linear();
  return sum_;
}

double FlatModel::score(std::span<const double> row) const {
  const Linear& raw = sum();
  return (dot(row.data(), raw.weights) + raw.bias) / count_;
}

std::optional<double> FlatModel::sparseScore(const Entries& row) const {
  const Linear& raw = sum();
  return (dot(row, raw.weights) + raw.bias) / count_;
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
