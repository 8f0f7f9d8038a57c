#include "perceptron/learners/classic.hpp"
#include "perceptron/learners/learner_table.hpp"

namespace perceptron {

namespace {

/// The dual form with the linear kernel. Its w = Σ αᵢ yᵢ xᵢ is classic's, so it takes classic's exact steps and
/// counts them by row.
class Dual final : public Cloned<Dual, Classic> {
 public:
  Dual(Workspace& workspace, std::size_t model)
      : Cloned(workspace, model), counts_(workspace.places(Part::training).size()) {}

  void update(std::uint32_t position) override {
    Classic::update(position);
    ++counts_[position];
  }

  [[nodiscard]] std::vector<double> alpha() const override {
    std::vector<double> values = counts_;
    for (double& value : values) value = workspace().arithmetic().weight(value * workspace().arithmetic().unit);
    return values;
  }

  [[nodiscard]] std::size_t bytes() const override { return Classic::bytes() + std::span(counts_).size_bytes(); }

 private:
  std::vector<double> counts_;
};

}  // namespace

std::unique_ptr<Learner> makeDual(Workspace& workspace, std::size_t model) {
  return std::make_unique<Dual>(workspace, model);
}

}  // namespace perceptron
