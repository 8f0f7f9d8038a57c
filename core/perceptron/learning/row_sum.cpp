#include "perceptron/learning/row_sum.hpp"

#include "perceptron/text/numerals.hpp"

namespace perceptron {

RowSum::RowSum(Workspace& workspace)
    : workspace_(&workspace),
      sum_(workspace, {.weights = std::vector<double>(workspace.width())}),
      rows_(workspace.ids(Part::training).size()) {}

void RowSum::add(double pull, const Row& row, bool tooClose) {
  sum_.add(pull, row);
  pulls_ += pull;
  rows_[row.position] = true;
  if (tooClose) ++tooClose_;
  if (++count_ <= StepCard::mostTermsWritten) firstRows_.emplace_back(row.position, pull);
}

void RowSum::addTo(WeightVector& weights, double rate) const {
  const std::vector<double>& sum = sum_.values();
  for (std::size_t term = 0; term < weights.size(); ++term) weights[term] += rate * sum[term];
  weights.bias += rate * sum_.bias;
}

std::vector<std::uint32_t> RowSum::positions() const {
  std::vector<std::uint32_t> found;
  for (const std::uint32_t position : workspace_->ids(Part::training)) {
    if (rows_[position]) found.push_back(position);
  }
  return found;
}

void RowSum::explain(StepCard& card, std::string_view pullSymbol) const {
  const Inputs& inputs = workspace_->inputs();
  std::vector<double> entries(sum_.size());
  for (std::size_t term = 0; term < entries.size(); ++term)
    entries[term] = sum_.values()[term] / workspace_->arithmetic().unit;
  // The sums stand where one row and its label would.
  card.y = Formula("Σ " + std::string(pullSymbol), pulls_);
  card.x = Formula(card.y.symbols() + " x", std::move(entries));

  const Formula rate = card.rate(workspace_->arithmetic().decay);
  if (count_ == firstRows_.size()) {
    std::optional<Formula> written;
    for (const auto& [position, pull] : firstRows_) {
      const Formula term =
          Formula(pull).folded() * Formula("x", inputs.inputOf(inputs.point(Part::training, position)));
      written = written ? *written + term : term;
    }
    card.lines.push_back({StepCard::Line::Kind::value, written->abbreviated(card.x.symbols()), card.x});
  }
  card.updateWeights(card.w + (rate * card.x));
  card.moveBias(rate * card.y);
  card.addsRow = true;
  card.verdict = tooClose_ == 0
                     ? msg("{0} {0:mistake makes|mistakes make} one update", grouped(count_))
                     : msg("{0} wrong and {1} too close: one update", grouped(count_ - tooClose_), grouped(tooClose_));
}

}  // namespace perceptron
