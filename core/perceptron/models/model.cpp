#include "perceptron/models/model.hpp"

#include "perceptron/numerics/workspace.hpp"

namespace perceptron {

double Model::trueScore(double raw) const { return workspace_->arithmetic().score(raw); }

PlaneSize Model::size() const {
  const Plane whole = plane();
  PlaneSize size{.bias = whole.bias};
  for (const double weight : whole.weights) size.squaredLength += weight * weight;
  return size;
}

}  // namespace perceptron
