#pragma once

#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

#include "perceptron/models/flat_model.hpp"
#include "perceptron/numerics/gaussian_estimate.hpp"
#include "perceptron/numerics/kernel_table.hpp"

namespace perceptron {

/// Σ αᵢ yᵢ K(xᵢ, x) + b
class KernelModel final : public Model {
 public:
  using Model::Model;

  /// αᵢ += η, and b += η y if the bias is learnt.
  void add(const Row& row);
  [[nodiscard]] double alphaOf(std::uint32_t position) const;
  /// In the order of their first mistakes.
  [[nodiscard]] std::span<const Support> supports() const { return supports_; }
  [[nodiscard]] double scoreOf(std::uint32_t id) const { return workspace().kernels().sum(id, supports_) + bias_; }
  /// A number with the sign of that score.
  [[nodiscard]] double signOf(std::uint32_t id) const;

  [[nodiscard]] const Form& form() const override;
  void scores(RowIds ids, std::span<double> scores) const override;
  void signs(RowIds ids, std::span<double> signs) const override;
  [[nodiscard]] double score(std::span<const double> row) const override;
  [[nodiscard]] Plane plane() const override { return {.bias = trueScore(bias_)}; }
  [[nodiscard]] std::vector<OwnInput> ownInputs(std::uint32_t position) const override;
  [[nodiscard]] std::vector<double> alpha() const override;
  void addParameters(Json& file, std::span<const ModelPtr> all) const override;
  void addScores(python::Script& script, const Json& file) const override;

 private:
  std::vector<Support> supports_;
  double bias_ = 0;
  mutable GaussianEstimate estimate_;
};

/// With the linear kernel that sum is a plane, w = Σ αᵢ yᵢ xᵢ, which scores and exports as any other.
class LinearKernelModel final : public FlatModel {
 public:
  /// α y / η of the rows that have been mistakes, by position.
  using Counts = std::unordered_map<std::uint32_t, double>;

  LinearKernelModel(Workspace& workspace, const WeightVector& weights, std::shared_ptr<const Counts> counts)
      : FlatModel(workspace, weights), counts_(std::move(counts)) {}

  [[nodiscard]] const Form& form() const override;
  [[nodiscard]] std::vector<OwnInput> ownInputs(std::uint32_t position) const override;
  [[nodiscard]] std::vector<double> alpha() const override;

 private:
  std::shared_ptr<const Counts> counts_;
};

}  // namespace perceptron
