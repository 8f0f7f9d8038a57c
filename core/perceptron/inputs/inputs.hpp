#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "perceptron/data/dataset.hpp"
#include "perceptron/inputs/columns.hpp"
#include "perceptron/inputs/settings.hpp"

namespace perceptron {

class RandomState;

enum class Part : std::uint8_t { training, test };

/// The class of a row that gets no prediction.
inline constexpr int noClass = -1;

/// The factors of a term, ascending: places among the features, or under `hidden` among the hidden neurons.
using Product = std::vector<std::uint32_t>;

/// "x²·y"
[[nodiscard]] std::string productName(const Product& product,
                                      const std::function<std::string(std::size_t)>& nameOfFactor);
/// How many products there are up to this degree.
[[nodiscard]] std::uint64_t termCount(std::uint64_t factors, std::uint32_t degree);

/// The classes, features and rows that valid settings choose from the data, whatever the rule. Immutable.
/// A row of a part is named by its position in that part.
class Inputs {
 public:
  /// Without `test` or `testSize`, it splits by the next permutation of `splits`, or without that by `splitSeed`'s
  /// first.
  Inputs(DatasetPtr data, Settings settings, DatasetPtr test, RandomState* splits);

  [[nodiscard]] const Settings& settings() const;
  /// The dataset that a part's rows come from.
  [[nodiscard]] const Dataset& source(Part part) const;
  /// The same as it was given: under `derive`, the pictures that `source(part)` is made from, row for row.
  [[nodiscard]] const Dataset& given(Part part) const { return *given_[static_cast<std::size_t>(part)]; }
  /// Each position's row in `source(part)`.
  [[nodiscard]] std::span<const std::uint32_t> rows(Part part) const;
  /// Each position's index into `classes()`. A test row of a class that is not trained on has
  /// `classes().size()`, which no prediction equals.
  [[nodiscard]] std::span<const std::uint16_t> labels(Part part) const;

  [[nodiscard]] const std::vector<std::string>& classes() const;
  [[nodiscard]] std::size_t modelCount() const;
  /// The class that is +1 for a model.
  [[nodiscard]] std::size_t positiveClass(std::size_t model) const;

  /// The chosen features. A point has one value for each, in the data's own units.
  [[nodiscard]] const std::vector<std::string>& features() const;
  /// One value of a row's point. A gap reads as the training rows' mean.
  [[nodiscard]] double value(Part part, std::size_t position, std::size_t feature) const;
  [[nodiscard]] std::vector<double> point(Part part, std::size_t position) const;
  /// The training rows' mean of each feature.
  [[nodiscard]] std::span<const double> means() const;
  [[nodiscard]] std::size_t gapCount() const;

  /// Whether `hidden` or `polynomial` makes terms that are not the features. They may then be fewer, too.
  [[nodiscard]] bool makesTerms() const { return !settings_.hidden.empty() || settings_.polynomial > 1; }
  /// What the weights multiply: the features or the hidden neurons' outputs, and then any products of those.
  [[nodiscard]] const std::vector<std::string>& terms() const { return makesTerms() ? terms_ : features(); }
  /// One for each term, if it makes terms.
  [[nodiscard]] std::span<const Product> products() const { return products_; }
  [[nodiscard]] std::vector<double> termsOf(std::span<const double> point) const;
  [[nodiscard]] std::vector<double> termsAt(Part part, std::size_t position) const;
  /// Each hidden neuron's, with the sign that it has on paper. A neuron gives 1 at 0 or more, and else 0.
  [[nodiscard]] std::vector<double> hiddenScores(std::span<const double> point) const;
  /// Under `scale: standard`, the training rows' mean and deviation of each term; else empty.
  [[nodiscard]] std::span<const double> centres() const;
  [[nodiscard]] std::span<const double> deviations() const;

  /// η, which a `Problem` has filled into `settings()` if none was given.
  [[nodiscard]] double rate() const { return settings_.rate.value_or(1); }
  /// The constant input that carries the bias. It is 1 for a rule without that setting, and 0 without `fitBias`.
  [[nodiscard]] double x0() const { return x0_; }
  /// Whether each step visits one row. If not, it takes all the training rows at once.
  [[nodiscard]] bool visitsRows() const { return visitsRows_; }
  /// The steps of an epoch.
  [[nodiscard]] std::uint64_t epochLength() const { return visitsRows_ ? rows(Part::training).size() : 1; }
  /// The steps of all the epochs, or 2^53 if that is less.
  [[nodiscard]] std::uint64_t stepLimit() const;

  /// A row's terms as a learner sees them: after `scale` and `inputScale`. `terms` has room for them all.
  void copyInput(Part part, std::size_t position, std::span<double> terms) const;
  /// The same for any point.
  [[nodiscard]] std::vector<double> inputOf(std::span<const double> point) const;
  /// The last step of that.
  void scale(std::span<double> terms) const;
  /// A row's point, with NaN for a gap.
  void copyCells(Part part, std::size_t position, std::span<double> point) const;
  /// Whether most terms are 0 and the next three skip them, so that they take time only for the rest.
  /// They work on any data.
  [[nodiscard]] bool sparse() const;
  /// A row's terms that are not 0, as a learner sees them. A gap is among them even where its mean is 0.
  void copyInput(Part part, std::size_t position, SparseRow& terms) const;
  /// A row's features that are not 0, with NaN for a gap.
  void copyCells(Part part, std::size_t position, SparseRow& point) const;
  /// The same with the mean in each gap.
  void copyPoint(Part part, std::size_t position, SparseRow& point) const;
  /// Whether the features are all the columns of `source(part)`, in their order.
  [[nodiscard]] bool usesWholeRows(Part part) const { return side(part).wholeRows; }
  /// For each feature that has a gap in either part, how many training rows its mean is taken over; else 1.
  [[nodiscard]] std::span<const std::uint32_t> meanDivisors() const { return meanDivisors_; }

 protected:
  /// The things that depend on the rule.
  void suitRule(bool usesX0, Order order, std::uint64_t epochs);
  void setRate(double rate) { settings_.rate = rate; }

 private:
  struct Side {
    DatasetPtr data;
    std::vector<std::uint32_t> rows;
    std::vector<std::uint16_t> labels;
    /// Each feature's column, or `absent` for one that reads as 0. Empty for whole rows.
    std::vector<std::uint32_t> columns;
    /// The other way round: each column's feature, or `absent`.
    std::vector<std::uint32_t> features;
    bool wholeRows = false;
    /// For each position, a bit for each hidden neuron that gives 1.
    std::vector<std::uint8_t> firing;
  };
  static constexpr std::uint32_t absent = absentColumn;

  [[nodiscard]] const Side& side(Part part) const { return sides_[static_cast<std::size_t>(part)]; }
  void chooseClasses(const Dataset& data);
  void chooseFeatures(const Dataset& data);
  [[nodiscard]] Side match(DatasetPtr data, const Dataset& training) const;
  void split(RandomState& splits);

  void countGaps();
  void standardise();
  void copyPoint(Part part, std::size_t position, std::span<double> point) const;

  void nameTerms();
  void fireHidden();
  [[nodiscard]] double hiddenScore(const Plane& neuron, const SparseRow& point) const;
  [[nodiscard]] std::uint8_t firingAt(const SparseRow& point) const;
  /// Without hidden neurons, `terms` starts with the point.
  void formTerms(std::uint8_t firing, std::span<double> terms) const;
  void copyTerms(Part part, std::size_t position, std::span<double> terms) const;

  Settings settings_;
  std::array<DatasetPtr, 2> given_;
  std::array<Side, 2> sides_;
  std::vector<std::string> classes_;
  /// The settings' or the dataset's own. Copying tens of thousands of names would take longer than a short run.
  const std::vector<std::string>* features_ = nullptr;
  std::vector<Product> products_;
  std::vector<std::string> terms_;
  double x0_ = settings_.fitBias ? 1 : 0;
  bool visitsRows_ = true;
  std::uint64_t epochs_ = settings_.epochs;
  std::size_t gapCount_ = 0;
  std::vector<std::uint32_t> meanDivisors_;
  std::vector<double> centres_;
  std::vector<double> deviations_;
  // Most runs never need the means, and they take a pass over the data.
  mutable std::once_flag meansFound_;
  mutable std::vector<double> means_;
};

}  // namespace perceptron
