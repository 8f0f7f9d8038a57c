#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/inputs/inputs.hpp"

namespace perceptron::checking {

/// The weights that a program logged, one entry after another.
using History = std::vector<std::vector<double>>;

[[nodiscard]] inline bool hasNoFraction(double number) { return number == std::trunc(number); }

enum class BiasPlace : std::uint8_t { last, first, none };

/// How an entry is read.
struct Convention {
  BiasPlace bias = BiasPlace::last;
  /// The label that the program gave the later class.
  int sign = 1;
  /// −1 where the bias is logged as a threshold.
  int x0 = 1;
};

/// The values that η may still have.
struct Rates {
  double low = std::numeric_limits<double>::min();
  double high = std::numeric_limits<double>::max();

  /// Keeps those for which η × `step` is `change`, give or take `error`. Returns whether any is left.
  bool narrow(double step, double change, double error);
  /// The same for each part of the change from one plane to another.
  bool narrow(const Plane& step, const Plane& from, const Plane& to, double error);
  /// The one of the fewest digits.
  [[nodiscard]] double simplest() const;
  auto operator<=>(const Rates&) const = default;
};

/// What a change must be: `factor` × η y (x, 1) for one of some rows. The default is the perceptron's rule.
struct Law {
  enum class Rows : std::uint8_t { wrong, wrongPositive, onTheLine, any };
  enum class Bias : std::uint8_t { rate, step, any };

  Rows rows = Rows::wrong;
  double factor = 1;
  /// The bias moves by y times η, or times `step`, or as it likes.
  Bias bias = Bias::rate;
  double step = 0;
};

/// How far a history keeps to a law.
struct Walk {
  std::size_t changes = 0;
  /// Apart and rising. There are several only while parallel rows leave a choice.
  std::vector<Rates> rates = {Rates()};
};

/// Matches the changes of a history with the training rows. Its planes have the later class as +1.
class Judge {
 public:
  /// A row, and the rates for which it fits. It returns whether to look for more.
  using Match = std::function<bool(std::size_t position, Rates rates)>;

  /// Refuses entries of the wrong length, and numbers that are not finite.
  Judge(const Inputs& inputs, const History& history);

  [[nodiscard]] const Inputs& inputs() const { return inputs_; }
  [[nodiscard]] const History& history() const { return history_; }
  /// The index of each entry that differs from the one before.
  [[nodiscard]] std::span<const std::size_t> changes() const { return changes_; }
  /// Those that fit the entries' length, the likelier first.
  [[nodiscard]] std::vector<Convention> conventions(int x0 = 1) const;
  [[nodiscard]] Plane plane(std::size_t entry, Convention convention) const;

  /// A logged number may be off by half of this.
  [[nodiscard]] double precision() const { return precision_; }
  /// Whether the last digits count as rounded. If not, it allows only for the error of floats.
  void allowForRounding(bool allow) { precision_ = allow ? printed_ : finest_; }

  [[nodiscard]] std::size_t rowCount() const { return rows_.size(); }
  [[nodiscard]] const SparseRow& row(std::size_t position) const { return rows_[position].terms; }
  [[nodiscard]] int label(std::size_t position) const { return rows_[position].label; }
  /// y s
  [[nodiscard]] double margin(const Plane& plane, std::size_t position) const;
  /// The rule's step on a row.
  void update(Plane& plane, std::size_t position, double rate, Convention convention) const;
  /// It is least for the row whose update of `from` lands nearest to `to`.
  [[nodiscard]] double miss(const Plane& from, std::size_t position, double rate, const Plane& to) const;
  /// How far rounding may have moved a row's score.
  [[nodiscard]] double doubt(std::size_t position) const { return precision_ / 2 * rows_[position].size; }
  /// Up to this, a score is 0 on paper.
  [[nodiscard]] double noise(std::size_t position) const { return 1e-11 * largest_ * rows_[position].size; }

  /// Finds the rows that explain the change to an entry.
  void match(std::size_t entry, Convention convention, const Law& law, Rates rates, const Match& found) const;
  /// The first of them.
  [[nodiscard]] std::optional<std::pair<std::size_t, Rates>> find(std::size_t entry, Convention convention,
                                                                  const Law& law, Rates rates = {}) const;
  /// Goes through the changes while one of the laws explains each, with one η for all.
  [[nodiscard]] Walk follow(Convention convention, std::span<const Law> laws, Walk walk = {}) const;

 private:
  struct LabelledRow {
    SparseRow terms;
    int label = 1;
    /// Σ |x| + 1
    double size = 1;
  };

  void findPrecision();

  const Inputs& inputs_;
  const History& history_;
  std::vector<std::size_t> changes_;
  std::vector<LabelledRow> rows_;
  /// The rows in the order of y x · `direction_`, which leaves few of them to compare with a change.
  std::vector<std::pair<double, std::uint32_t>> index_;
  std::vector<double> direction_;
  double largest_ = 0;
  double finest_ = 0;
  double printed_ = 0;
  double precision_ = 0;
};

}  // namespace perceptron::checking
