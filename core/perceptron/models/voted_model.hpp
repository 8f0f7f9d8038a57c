#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "perceptron/models/model.hpp"
#include "perceptron/numerics/weight_vector.hpp"
#include "perceptron/numerics/work_timer.hpp"

namespace perceptron {

/// Σ cₖ sign(wₖ·x + bₖ), where line k is the weights after update k, and cₖ is the number of steps that it lasted.
///
/// A run can have millions of lines, so their weights are not kept. The run's own rows are judged by each line while
/// it is the current one, and any other point follows the updates.
class VotedModel final : public Model {
 public:
  VotedModel(Workspace& workspace, std::size_t index);

  /// The step after so many `steps` adds `factor` times a row to the last line. Refuses to keep too many.
  void addLine(const Row& row, double factor, std::uint64_t steps);
  /// Has the last line, whose weights these are, judge all rows. False if the timer cut it; the next call goes on.
  bool judgeRows(const WeightVector& line, WorkTimer& timer);
  /// The steps before the last line's first.
  [[nodiscard]] std::uint64_t lastLineSince() const { return lines().back().since; }
  /// The vote of so many steps, of which the last line has had the rest.
  [[nodiscard]] ModelPtr after(std::uint64_t steps) const;
  /// What a copy may come to hold alone.
  [[nodiscard]] std::size_t bytes() const { return std::span(*votes_).size_bytes(); }

  [[nodiscard]] const Form& form() const override;
  void scores(RowIds ids, std::span<double> scores) const override;
  [[nodiscard]] double score(std::span<const double> row) const override;
  [[nodiscard]] double trueScore(double raw) const override { return raw; }
  [[nodiscard]] std::vector<OwnInput> ownInputs(std::uint32_t position) const override;
  [[nodiscard]] std::vector<double> lineScores(std::span<const double> row) const override;
  [[nodiscard]] std::vector<Plane> linePlanes() const override;
  void addParameters(Json& file, std::span<const ModelPtr> all) const override;
  void addScores(python::Script& script, const Json& file) const override;

 private:
  /// The line before it, plus `factor` times a training row. Line 0 adds nothing to the starting weights.
  struct Line {
    std::uint64_t since = 0;
    double factor = 0;
    std::uint32_t position = 0;
  };
  /// A row's score is `settled + sign × steps`, for as long as the last line lasts.
  struct Votes {
    double settled = 0;
    double sign = 0;
  };

  [[nodiscard]] std::span<const Line> lines() const { return std::span(*lines_).first(lineCount_); }
  [[nodiscard]] double lasted(std::size_t line) const;
  /// Line 0 has no vote if the very first step replaced it.
  [[nodiscard]] std::size_t firstVoter() const { return lasted(0) == 0 ? 1 : 0; }
  void addRow(Linear& weights, double factor, std::uint32_t position) const;

  std::size_t index_;
  std::uint64_t steps_ = 0;
  /// The copies of a run make the same lines, so they share one list, and each knows how far it has come.
  std::shared_ptr<std::vector<Line>> lines_ = std::make_shared<std::vector<Line>>(1);
  std::size_t lineCount_ = 1;
  /// By row id. Copies share them until the next update.
  std::shared_ptr<std::vector<Votes>> votes_;
  /// The rows that the last line has judged.
  std::size_t judged_ = 0;
};

}  // namespace perceptron
