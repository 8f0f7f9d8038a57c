#include "web/shared/status.hpp"

#include "perceptron/text/numerals.hpp"
#include "perceptron/training/loop.hpp"
#include "web/app/setting_labels.hpp"
#include "web/app/solving.hpp"
#include "web/shared/advice.hpp"
#include "web/shared/data_names.hpp"

namespace perceptron::web {

namespace {

std::size_t modelsStoppedBy(const Run& run, Stop stop) {
  std::size_t count = 0;
  for (std::size_t model = 0; model < run.problem().modelCount(); ++model) count += run.stop(model) == stop ? 1 : 0;
  return count;
}

Text classOf(const Problem& problem, std::size_t model) {
  return dataName(problem.source(Part::training), problem.classes()[problem.positiveClass(model)]);
}

/// Whose mistakes a count is of, as the subject of `{0} gets …`.
Text judgedBy(const Problem& problem, std::optional<std::size_t> model) {
  const std::optional<Phrase>& answer = problem.rule().answer;
  if (!model) return answer ? msg("The {0}", *answer) : msg("The model");
  const Text name = classOf(problem, *model);
  return answer ? msg("The {0} for {1} alone", *answer, name) : msg("The model for {0} alone", name);
}

bool solvesAtOnce(const Run& run) { return !run.problem().rule().heeds("epochs"); }

Text stopOf(const Run& run) {
  const std::string updates = grouped(run.updates());
  if (solvesAtOnce(run)) return msg("Solved in one step.");
  if (modelsStoppedBy(run, Stop::diverged) > 0)
    return msg("Diverged after {0} {0:update|updates}: the learning rate is too large.", updates);
  if (modelsStoppedBy(run, Stop::limit) > 0) return msg("Stopped at the limit after {0} {0:update|updates}.", updates);
  if (modelsStoppedBy(run, Stop::tolerance) > 0) return msg("Stopped improving after {0} {0:update|updates}.", updates);
  if (modelsStoppedBy(run, Stop::streak) > 0)
    return msg("Stopped after {0} {0:update|updates} and a long streak without one.", updates);
  return msg("Converged after {0} {0:update|updates}.", updates);
}

Status endStatus(const Run& run, std::size_t errors, const Text& mistakes) {
  const Problem& problem = run.problem();
  if (modelsStoppedBy(run, Stop::converged) == problem.modelCount() && errors == 0)
    return {msg("Converged after {0} {0:update|updates}, with no mistakes left.", grouped(run.updates())), Tone::good};
  const bool diverged = modelsStoppedBy(run, Stop::diverged) > 0;
  return {msg("{0} {1}", stopOf(run), mistakes), diverged ? Tone::warning : Tone::neutral};
}

/// `gists` stand for the status's own words where those lack room, the shortest last.
Status advised(Status status, const std::vector<Text>& gists, const Advice& advice) {
  status.offer = advice.offer;
  if (advice.words.empty()) {
    status.briefer = {gists.front()};
    return status;
  }
  Status longer{msg("{0} {1}", status.words, advice.words), Tone::warning, advice.offer};
  for (const Text& gist : gists) longer.briefer.push_back(msg("{0} {1}", gist, advice.words));
  for (const Text& gist : gists)
    longer.briefer.push_back(advice.brief.empty() ? gist : msg("{0} {1}", gist, advice.brief));
  return longer;
}

}  // namespace

Text mistakesOf(const Evaluation& evaluation, bool asWatched) {
  const Problem& problem = evaluation.run->problem();
  const Evaluation::OfPart& found = evaluation.of(Part::training);
  const bool several = problem.modelCount() > 1 && !problem.joint();
  const auto alone = asWatched && several ? evaluation.model : std::nullopt;
  const std::string wrong = grouped((alone ? found.wrongAsWatched : found.wrong).size());
  const std::string rows = grouped(found.predicted.size());
  if (alone || !several) return msg("{0} gets {1} of {2} training rows wrong.", judgedBy(problem, alone), wrong, rows);
  const std::optional<Phrase>& answer = problem.rule().answer;
  return answer ? msg("Each class has its own {0}, and together they get {1} of {2} training rows wrong.", *answer,
                      wrong, rows)
                : msg("The {0} models together get {1} of {2} training rows wrong.", problem.modelCount(), wrong, rows);
}

Status statusOf(const App& app, const Advice& advice) {
  const Session* session = app.session();
  if (app.setup().data->rows() == 0) return {msg("Add points of two classes, and it can learn.")};
  if (session == nullptr && app.preparing()) return {app.obstacle()->text(), Tone::neutral, advice.offer};
  if (session == nullptr) return {withLabels(app.obstacle()->text()), Tone::warning};
  const Run& run = session->now();
  const Evaluation* evaluation = session->evaluation();
  if (solvesAtOnce(run) && session->playback().moving()) {
    const LeastSquares& solver = run.loop().workspace().leastSquares();
    if (!solver.quick() && !session->furthest().finished()) return {solvingWords(solver)};
  }
  if (session->playback().playing())
    return advised({msg("Training. Each mistake moves the boundary.")}, {msg("Training.")}, advice);
  if (session->playback().moving()) {
    const bool toTheEnd = session->playback().destination(run) == lastStep;
    return toTheEnd ? advised({msg("Training. Each mistake moves the boundary.")}, {msg("Training.")}, advice)
                    : Status{msg("Training. Each mistake moves the boundary.")};
  }
  if (run.step() == 0 && !run.finished()) return {msg("Ready. Press Play to watch it learn.")};
  if (evaluation == nullptr || evaluation->step != run.step()) return {msg("Counting the mistakes…")};

  // The plot rings the watched model's own mistakes, and the other views count those of all together.
  const bool asWatched = app.display().view == boundaryView;
  const auto wrongIn = [&](Part part) {
    return (asWatched ? evaluation->of(part).wrongAsWatched : evaluation->of(part).wrong).size();
  };
  const Text mistakes = mistakesOf(*evaluation, asWatched);
  const std::string step = grouped(run.step());
  Status status = run.finished() ? endStatus(run, wrongIn(Part::training), mistakes)
                                 : Status{msg("Paused at step {0}, after {1} {1:update|updates}. {2}", step,
                                              grouped(run.updates()), mistakes)};
  Text gist = msg("Paused at step {0}.", step);
  if (run.finished()) gist = modelsStoppedBy(run, Stop::limit) > 0 ? msg("Stopped at the limit.") : msg("Stopped.");
  if (status.tone == Tone::good) gist = msg("Converged.");
  const Problem& problem = session->problem();
  const std::string errors = grouped(wrongIn(Part::training));
  const Text counted =
      asWatched && problem.modelCount() > 1 && evaluation->model
          ? msg("{0} Training errors for {1} alone: {2}.", gist, classOf(problem, *evaluation->model), errors)
          : msg("{0} Training errors: {1}.", gist, errors);
  status = advised(std::move(status), {counted, gist}, advice);
  if (const std::size_t rows = problem.rows(Part::test).size(); rows > 0) {
    const std::size_t wrong = wrongIn(Part::test);
    status.words =
        msg("{0} Test error {1} ({2} of {3}).", status.words, percent(wrong, rows), grouped(wrong), grouped(rows));
    for (Text& words : status.briefer) words = msg("{0} Test error {1}.", words, percent(wrong, rows));
  }
  return status;
}

Text progressOf(const Session& session) {
  const std::uint64_t rows = session.problem().rows(Part::training).size();
  const Run& run = session.now();
  return msg("epoch {0} · {1} {1:update|updates}", grouped((run.step() + rows - 1) / rows), grouped(run.updates()));
}

}  // namespace perceptron::web
