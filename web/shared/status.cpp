#include "web/shared/status.hpp"

#include "perceptron/text/numerals.hpp"
#include "perceptron/training/loop.hpp"
#include "web/app/setting_labels.hpp"
#include "web/app/solving.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web {

namespace {

Status trainingStatus(const Advice& advice) {
  const Text brief = msg("Training.");
  return {joined(msg("Training. Each mistake moves the boundary."), advice.words),
          advice.words.empty() ? Tone::neutral : Tone::warning,
          advice.offer,
          {joined(brief, advice.words), joined(brief, advice.cause), joined(brief, advice.brief), brief}};
}

/// Words about one class's model begin with its name, unless a count in them has it.
Text withModel(const Subject& subject, const Text& words) {
  return subject.alone() ? msg("{0}: {1}", subject.name(), words) : words;
}

Text convergedWords(const Subject& subject) {
  if (subject.updates() == 0)
    return msg("The starting weights get every training row right, so there is nothing to learn.");
  return msg("Converged after {0} {0:update|updates}, with no mistakes left.", grouped(subject.updates()));
}

/// Its shorter forms drop the advice before the count, and never the verdict or whose count it is.
Status countedStatus(const Subject& subject, const Advice& advice) {
  Text test;
  Text briefTest;
  if (const std::size_t rows = subject.problem().rows(Part::test).size(); rows > 0) {
    const std::size_t wrong = subject.wrong(Part::test).size();
    test = msg("Test error {0} ({1} of {2}).", percent(wrong, rows), grouped(wrong), grouped(rows));
    briefTest = msg("Test error {0}.", percent(wrong, rows));
  }
  const bool solved = subject.stop() == Stop::converged && subject.wrong(Part::training).empty() &&
                      subject.problem().rule().heeds("epochs");
  const Text whole =
      solved ? withModel(subject, convergedWords(subject)) : joined(subject.outcome(), subject.errors(Part::training));
  const Text gist = joined(subject.briefOutcome(), subject.briefErrors());
  const Text tested = joined(gist, briefTest);
  Status status{joined(joined(whole, test), advice.words),
                solved ? Tone::good : Tone::neutral,
                advice.offer,
                {joined(tested, advice.words), joined(tested, advice.cause), joined(tested, advice.brief),
                 joined(gist, advice.brief), gist, withModel(subject, subject.briefOutcome())}};
  if (subject.stop() == Stop::diverged || !advice.words.empty()) status.tone = Tone::warning;
  return status;
}

Status statusOfRun(const Subject& subject, const Advice& advice) {
  const Run& run = subject.run();
  const Playback& playback = subject.session().playback();
  if (!run.problem().rule().heeds("epochs") && playback.moving()) {
    const LeastSquares& solver = run.loop().workspace().leastSquares();
    if (!solver.quick() && !subject.session().furthest().finished()) return {solvingWords(solver)};
  }
  if (playback.moving())
    return trainingStatus(playback.playing() || playback.destination(run) == lastStep ? advice : Advice{});
  if (subject.phase() == Subject::Phase::start)
    return {msg("Ready. Press Play to watch it learn."), Tone::neutral, advice.offer};
  return subject.counted() ? countedStatus(subject, advice) : Status{msg("Counting the mistakes…")};
}

}  // namespace

Status statusOf(const App& app, const Advice& advice) {
  if (app.setup().data->rows() == 0) return {msg("Add points of two classes, and it can learn.")};
  if (app.session() == nullptr && app.preparing()) return {app.obstacle()->text(), Tone::neutral, advice.offer};
  if (app.session() == nullptr) return {withLabels(app.obstacle()->text()), Tone::warning};
  return statusOfRun(Subject(*app.session()), advice);
}

}  // namespace perceptron::web
