#pragma once

#include <deque>
#include <optional>

#include "web/app/app.hpp"

namespace perceptron::web {

/// Other settings for the data on screen, and how their run ends.
struct Alternative {
  enum class Kind : std::uint8_t { limits, learner, inputs };

  Kind kind = Kind::limits;
  Settings settings = {};
  /// The button's name, and what it brings as the end of "With …".
  Text label = {};
  Text means = {};
  bool converges = false;
  /// On the training rows, of the watched model or of all together.
  std::size_t errors = 0;
};

/// Looks for one change that mends a run which does not converge, by running each. A run that would keep the user
/// waiting is given up, by a count of its work, so that every machine finds the same.
class Trials {
 public:
  Trials(const Setup& setup, const Session& session);

  /// Returns whether it is done. The session is the same, and its findings spare the runs that cannot converge.
  bool work(const Session& session, Deadline deadline);
  /// The first that converges, or else one that does clearly better than the session's run. Null until it is done.
  [[nodiscard]] const Alternative* best() const { return waiting_.empty() && best_ ? &*best_ : nullptr; }

 private:
  bool runAndCount(Deadline deadline);
  void judge(Alternative tried);

  Setup setup_;
  std::optional<std::size_t> model_;
  /// The first is under way. The one that is empty stands for the session's own run.
  std::deque<std::optional<Alternative>> waiting_;
  std::optional<Run> run_;
  Evaluator evaluator_{std::nullopt};
  std::size_t errorsToBeat_ = 0;
  std::optional<Alternative> best_;
};

/// Of the models on screen, those that the findings prove can never converge.
[[nodiscard]] std::vector<std::size_t> hopelessModels(const Session& session);

}  // namespace perceptron::web
