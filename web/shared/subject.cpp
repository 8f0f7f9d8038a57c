#include "web/shared/subject.hpp"

#include "perceptron/learning/row_sum.hpp"
#include "perceptron/learning/step_card.hpp"
#include "perceptron/text/numerals.hpp"
#include "perceptron/training/loop.hpp"
#include "web/shared/data_names.hpp"

namespace perceptron::web {

namespace {

Subject::Phase phaseOf(const Session& session, std::optional<std::size_t> model) {
  using enum Subject::Phase;
  const Run& run = session.now();
  const bool ended = model ? run.stop(*model) != Stop::running : run.finished();
  if (run.step() == 0) return ended ? result : start;
  const bool endedEarlier = model && run.loop().progress(*model).steps < run.step();
  return endedEarlier || session.atResult() ? result : step;
}

Text classOfModel(const Problem& problem, std::size_t model) {
  return dataName(problem.source(Part::training), problem.classes()[problem.positiveClass(model)]);
}

}  // namespace

Subject::Subject(const Session& session)
    : session_(session),
      model_(session.problem().joint() ? std::nullopt : session.model()),
      phase_(phaseOf(session, model_)) {}

Text Subject::name() const { return msg("Model for {0}", classOfModel(problem(), *model_)); }

std::vector<std::size_t> Subject::models() const {
  std::vector<std::size_t> listed;
  for (std::size_t model = 0; model < problem().modelCount(); ++model) {
    if (session_.model().value_or(model) == model) listed.push_back(model);
  }
  return listed;
}

std::vector<std::uint64_t> Subject::pocketChanges() const {
  std::vector<std::uint64_t> steps;
  for (const std::size_t model : models()) steps.append_range(session_.timeline().pocketChanges(model));
  std::ranges::sort(steps);
  steps.erase(std::ranges::unique(steps).begin(), steps.end());
  return steps;
}

std::optional<Visit> Subject::visit(std::size_t model) const {
  return phase_ == Phase::step ? session_.timeline().lastVisit(model) : std::nullopt;
}

std::vector<std::uint32_t> Subject::summed(std::size_t model) const {
  if (!problem().batch() || !visit(model)) return {};
  return run().loop().progress(model).learner->lastSum()->positions();
}

Stop worstStop(const Run& run) {
  for (const Stop worst : {Stop::running, Stop::diverged, Stop::limit, Stop::tolerance, Stop::streak}) {
    for (std::size_t model = 0; model < run.problem().modelCount(); ++model) {
      if (run.stop(model) == worst) return worst;
    }
  }
  return Stop::converged;
}

Text Subject::outcome() const {
  if (stop() == Stop::running)
    return msg("Paused at step {0}, after {1} {1:update|updates}.", grouped(run().step()), grouped(updates()));
  if (!problem().rule().heeds("epochs")) return msg("Solved in one step.");
  // In the order of `Stop`, after `running`.
  constexpr std::array words{Phrase("Converged after {0} {0:update|updates}."),
                             Phrase("Stopped at the limit after {0} {0:update|updates}."),
                             Phrase("Stopped improving after {0} {0:update|updates}."),
                             Phrase("Stopped after {0} {0:update|updates} and a long streak without one."),
                             Phrase("Diverged after {0} {0:update|updates}: the learning rate is too large.")};
  return words.at(static_cast<std::size_t>(stop()) - 1)(grouped(updates()));
}

Text Subject::briefOutcome() const {
  if (stop() != Stop::running && !problem().rule().heeds("epochs")) return outcome();
  // In the order of `Stop`.
  constexpr std::array words{Phrase("Paused at step {0}."),     Phrase("Converged."),
                             Phrase("Stopped at the limit."),   Phrase("Stopped improving."),
                             Phrase("Stopped after a streak."), Phrase("Diverged.")};
  return words.at(static_cast<std::size_t>(stop()))(grouped(run().step()));
}

bool Subject::counted() const {
  return session_.evaluation() != nullptr && session_.evaluation()->step == run().step();
}

std::span<const std::uint32_t> Subject::wrong(Part part) const {
  return session_.evaluation()->of(part).wrongAsWatched;
}

Text Subject::errors(Part part) const { return msg("{0}.", errorsOf(problem(), model_, part, wrong(part).size())); }

Text Subject::briefErrors() const {
  const std::string count = grouped(wrong(Part::training).size());
  Text whose;
  if (problem().modelCount() > 1)
    whose = model_ ? msg("{0} alone", classOfModel(problem(), *model_)) : msg("all classes");
  if (const std::optional<Phrase>& answer = problem().rule().answer)
    whose = whose.empty() ? (*answer)() : msg("{0}, {1}", *answer, whose);
  return whose.empty() ? msg("Training errors: {0}.", count) : msg("Training errors ({0}): {1}.", whose, count);
}

Plane Subject::inUnits(const Plane& inDataUnits) const { return onPaper(inDataUnits, problem()); }

Plane Subject::plane(std::size_t model, Weights which) const { return inUnits(run().plane(model, which)); }

std::optional<Text> Subject::units() const {
  const bool standardised = !problem().centres().empty();
  const double factor = problem().settings().inputScale;
  if (factor == 1) return standardised ? std::optional(msg("In standardised units.")) : std::nullopt;
  return standardised ? msg("In standardised units, times {0}.", shown(factor))
                      : msg("With each input times {0}.", shown(factor));
}

Text errorsOf(const Problem& problem, std::optional<std::size_t> model, Part part, std::size_t wrong) {
  Text whose = problem.rule().answer.value_or(Phrase("model"))();
  if (problem.modelCount() > 1) {
    whose = model ? msg("{0} for {1} alone", whose, classOfModel(problem, *model))
                  : msg("{0} for all {1} classes", whose, problem.modelCount());
  }
  const Phrase& words = part == Part::test ? Phrase("The {0} gets {1} of {2} test {2:row|rows} wrong")
                                           : Phrase("The {0} gets {1} of {2} training {2:row|rows} wrong");
  return words(whose, grouped(wrong), grouped(problem.rows(part).size()));
}

void watchModel(Display& display, std::optional<std::string> name) {
  if (name && display.view == mistakesView) display.view = boundaryView;
  display.model = std::move(name);
}

}  // namespace perceptron::web
