#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "web/app/session.hpp"

namespace perceptron::web {

/// Of several models, the worst of their ends, once all have ended.
[[nodiscard]] Stop worstStop(const Run& run);

/// What the screen is about: which model, weights, rows and units. Every panel takes its numbers and their labels from
/// here, so that no two can disagree. It is quick to make, and holds until the session changes.
class Subject {
 public:
  /// At a step, the neuron and the card work out its row with the weights from before it. All else is of the answer.
  enum class Phase : std::uint8_t { start, step, result };

  explicit Subject(const Session& session);

  [[nodiscard]] const Session& session() const { return session_; }
  [[nodiscard]] const Problem& problem() const { return session_.problem(); }
  [[nodiscard]] const Run& run() const { return session_.now(); }
  /// It changes with the run, the step and the watched model, for what is worked out from those.
  [[nodiscard]] auto key() const { return std::tuple(session_.serial(), run().step(), session_.model()); }

  /// Whose verdicts are counted: the only model of two classes, or one class's. Empty for all of them together, as
  /// it always is for models that learn jointly.
  [[nodiscard]] std::optional<std::size_t> model() const { return model_; }
  /// Whether that is one of several.
  [[nodiscard]] bool alone() const { return model_ && problem().modelCount() > 1; }
  /// "Model for setosa", for one that is alone.
  [[nodiscard]] Text name() const;
  /// The models whose weights are listed.
  [[nodiscard]] std::vector<std::size_t> models() const;
  /// The steps at which any of their pockets changes, ascending, as far as the run is known.
  [[nodiscard]] std::vector<std::uint64_t> pocketChanges() const;

  [[nodiscard]] Phase phase() const { return phase_; }
  /// What a model did in the step on screen. Nothing in the other phases.
  [[nodiscard]] std::optional<Visit> visit(std::size_t model) const;
  /// The positions of the rows that it summed there, under `order: batch`.
  [[nodiscard]] std::vector<std::uint32_t> summed(std::size_t model) const;
  [[nodiscard]] std::uint64_t updates() const { return run().updates(model_); }
  [[nodiscard]] Stop stop() const { return model_ ? run().stop(*model_) : worstStop(run()); }
  /// "Converged after 7 updates.", and in brief "Converged."
  [[nodiscard]] Text outcome() const;
  [[nodiscard]] Text briefOutcome() const;

  /// Whether the answer's errors at this step have been counted. The next three need that.
  [[nodiscard]] bool counted() const;
  /// The positions that the answer gets wrong, which have the rings.
  [[nodiscard]] std::span<const std::uint32_t> wrong(Part part) const;
  /// "The pocket gets 13 of 100 training rows wrong."
  [[nodiscard]] Text errors(Part part) const;
  /// "Training errors (pocket): 13."
  [[nodiscard]] Text briefErrors() const;

  /// Weights are shown in the units that the learner sees, so that its arithmetic adds up.
  [[nodiscard]] Plane inUnits(const Plane& inDataUnits) const;
  [[nodiscard]] Plane plane(std::size_t model, Weights which = Weights::answer) const;
  /// "In standardised units." Nothing where they are the data's own.
  [[nodiscard]] std::optional<Text> units() const;

 private:
  const Session& session_;
  std::optional<std::size_t> model_;
  Phase phase_;
};

/// "The pocket gets 13 of 100 test rows wrong", for a `model` as `Subject` has it.
[[nodiscard]] Text errorsOf(const Problem& problem, std::optional<std::size_t> model, Part part, std::size_t wrong);

/// Whether a row is right, but within the margin.
[[nodiscard]] inline bool tooClose(const Problem& problem, int label, double score) {
  return problem.margin() > 0 && side(score, problem.settings().tie) == label && label * score <= problem.margin();
}

/// Watches one class's model, or all. The Mistakes view is of all together, so a class leads from there to the plot.
void watchModel(Display& display, std::optional<std::string> name);

}  // namespace perceptron::web
