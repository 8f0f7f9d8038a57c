#pragma once

#include "perceptron/learning/learner.hpp"
#include "perceptron/learning/row_sum.hpp"

namespace perceptron::rules {

/// A rule under `order: batch`. A step judges all the rows with the same weights, and adds the sum of their updates.
/// That work is in `review`, which a deadline can cut.
template <class RowByRow>
class Batch : public RowByRow {
 public:
  using RowByRow::RowByRow;

  std::size_t pass(RowIds /*ids*/) override { return 0; }

  void step(const Row& first) override {
    sum_ = RowSum(this->workspace());
    rest_ = this->workspace().ids(Part::training).subspan(first.position);
    rate_ = this->decayed(this->rate);
  }

  bool review(WorkTimer& timer) override {
    while (!rest_.empty()) {
      if (timer.overdue()) return false;
      const std::size_t judged = addFirstOf(rest_.first(WorkTimer::fitting(rest_.size(), this->workPerVisit())));
      timer.spend((judged + 2) * this->workPerVisit());
      rest_ = rest_.subspan(judged);
      if (rest_.empty()) sum_.addTo(this->weights, rate_);
    }
    return RowByRow::review(timer);
  }

  void explain(StepCard& card) const override { sum_.explain(card, RowByRow::pullSymbol); }
  [[nodiscard]] const RowSum* lastSum() const override { return &sum_; }
  [[nodiscard]] std::size_t bytes() const override {
    return (2 * RowByRow::bytes()) + (this->workspace().ids(Part::training).size() / 8);
  }

 private:
  /// Adds the first row that needs an update to the sum. Returns how many rows it has judged.
  std::size_t addFirstOf(RowIds ids) {
    const std::size_t quiet = RowByRow::pass(ids);
    if (quiet == ids.size()) return quiet;
    const Row row = this->rowAt(ids[quiet]);
    const bool tooClose = this->workspace().arithmetic().margin > 0 && this->mistakes(ids.subspan(quiet, 1)) == 0;
    sum_.add(this->pull(row), row, tooClose);
    return quiet + 1;
  }

  RowSum sum_{this->workspace()};
  /// The rows that the step under way has yet to judge, and its rate.
  RowIds rest_;
  double rate_ = 0;
};

}  // namespace perceptron::rules
