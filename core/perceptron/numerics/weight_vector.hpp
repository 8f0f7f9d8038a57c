#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/numerics/coarse.hpp"
#include "perceptron/numerics/corrections.hpp"
#include "perceptron/numerics/running_products.hpp"
#include "perceptron/numerics/workspace.hpp"

namespace perceptron {

/// What a row's y × (w·x + bias) is compared with: a number between `lowest` and `highest`.
struct Margin {
  double bias = 0;
  double lowest = 0;
  double highest = 0;

  [[nodiscard]] Margin widenedBy(double doubt) const { return {bias, lowest - doubt, highest + doubt}; }
};

/// One model's raw weights and bias, over dense or sparse rows. A copy costs little until one of the two changes.
///
/// They are doubles, which hold whole numbers exactly up to 2^53. Where the arithmetic asks for 64-bit integers, it
/// keeps those too, and takes its scores from them.
class WeightVector {
 public:
  /// At a model's starting weights.
  WeightVector(Workspace& workspace, std::size_t model);
  /// Any others, in doubles alone. Only a model's own can say which rows are mistakes.
  WeightVector(Workspace& workspace, Linear raw);
  // These are compiled for speed, which most of their callers are not.
  WeightVector(const WeightVector& other);
  WeightVector& operator=(const WeightVector& other);
  ~WeightVector();

  double bias;

  /// Padded with zeros, so there may be more than `size()`.
  [[nodiscard]] const std::vector<double>& values() const;
  [[nodiscard]] std::size_t size() const { return workspace_->terms(); }
  [[nodiscard]] Linear linear() const { return {.weights = values(), .bias = bias}; }

  /// w += factor × x, and b += factor × x₀². Whole numbers stay safe for ± the arithmetic's gain, on a mistake.
  void add(double factor, const Row& row);
  /// Moves the bias until the row's score is its label.
  void shiftTo(const Row& row);
  // These two are for rules that do not train in whole numbers.
  double& operator[](std::size_t term) { return edit()[term]; }
  /// w *= factor
  void multiply(double factor);

  /// w·x in doubles.
  [[nodiscard]] double dot(std::uint32_t id) const;
  /// w·x + b, of rows of one part.
  void scores(RowIds ids, std::span<double> scores) const;
  /// Numbers with the signs of training rows' scores, which are quicker to find.
  void signs(RowIds ids, std::span<double> signs) const;
  /// Of the row `ids[index]`, on the way through `ids`.
  [[nodiscard]] double score(RowIds ids, std::size_t index = 0) const;

  /// The first of some training rows that may fall short of a margin.
  struct Suspect {
    /// The number of rows, if there is none.
    std::size_t index;
    bool sure;
  };
  [[nodiscard]] Suspect firstSuspect(RowIds ids, const Margin& margin) const;
  /// The index of the first mistake, or the number of rows.
  [[nodiscard]] std::size_t firstMistake(RowIds ids) const;
  /// Adds rate × y × x on each mistake among the rows in turn, and halts after `most` of those.
  Corrections correct(RowIds ids, double rate, std::uint64_t most);
  /// Of at most `maskBits` training rows.
  [[nodiscard]] Mask mistakes(RowIds ids) const;
  /// The same, but for the rows that it would have to score in full, which it leaves open.
  struct SureMistakes {
    Mask wrong = 0;
    Mask open = 0;
  };
  [[nodiscard]] SureMistakes sureMistakes(RowIds ids) const;

 private:
  struct Numbers {
    std::vector<double> doubles;
    /// Empty unless the arithmetic asks for them.
    std::vector<std::int64_t> integers;
  };

  struct Update {
    std::uint32_t id;
    double factor;
  };

  [[nodiscard]] Numbers& unshared() const;
  /// The doubles, for a change that nothing follows.
  [[nodiscard]] std::vector<double>& edit();
  void catchUp() const;
  void addInIntegers(double factor, std::uint32_t id);
  [[nodiscard]] std::int64_t dotInIntegers(std::uint32_t id) const;
  /// Null unless they pay for judging about so many training rows.
  [[nodiscard]] const CoarseWeights* coarseFor(std::size_t rows) const;
  /// No order of summing a row's products takes them further than this from their true sum.
  [[nodiscard]] double rounding() const;
  /// Calls `use` with the quickest judge for about so many rows.
  template <class Use>
  auto withJudge(const Margin& margin, std::size_t rows, const Use& use) const;

  Workspace* workspace_;
  Target target_;
  /// The width of their arithmetic, or `doubles` if they need not be whole.
  Arithmetic::Width width_ = Arithmetic::Width::doubles;
  mutable std::shared_ptr<Numbers> numbers_;
  std::int64_t integerBias_ = 0;

  // The rest only saves time.
  mutable CoarseWeights coarse_;
  /// The updates that the coarse weights have had, and the doubles have not. Their rows are fetched together later,
  /// which takes little longer than waiting for one of them.
  mutable std::vector<Update> waiting_;
  mutable RunningProducts running_;
  /// Since it was measured, ‖w‖ has never been more.
  mutable std::optional<double> greatestLength_;
};

}  // namespace perceptron
