#pragma once

#include <optional>

#include "perceptron/models/model.hpp"
#include "perceptron/numerics/weight_vector.hpp"

namespace perceptron {

/// w·x + b
class FlatModel : public Model {
 public:
  /// The mean of `count` planes, from their sum. It divides last, so that a score of 0 in whole numbers stays 0.
  FlatModel(Workspace& workspace, Linear sum, double count = 1);
  /// Of a perceptron, whose weights have only ever had rows added.
  FlatModel(Workspace& workspace, const WeightVector& weights);

  [[nodiscard]] const Form& form() const override;
  void scores(RowIds ids, std::span<double> scores) const override;
  void signs(RowIds ids, std::span<double> signs) const override;
  [[nodiscard]] double score(std::span<const double> row) const override;
  [[nodiscard]] std::optional<double> sparseScore(const Entries& row) const override;
  [[nodiscard]] Plane plane() const override;
  [[nodiscard]] PlaneSize size() const override;
  void addParameters(Json& file, std::span<const ModelPtr> all) const override;
  void addScores(python::Script& script, const Json& file) const override;

 private:
  WeightVector sum_;
  double count_ = 1;
  bool onlyRowsAdded_ = false;
};

}  // namespace perceptron
