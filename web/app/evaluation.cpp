#include "web/app/evaluation.hpp"

#include <algorithm>
#include <utility>

#include "web/app/scores.hpp"

namespace perceptron::web {

int labelFor(const Problem& problem, std::size_t model, std::size_t position) {
  return problem.labels(Part::training)[position] == problem.positiveClass(model) ? 1 : -1;
}

std::size_t rowsAtOnce(const Run& run) {
  const Problem& problem = run.problem();
  // A kernel compares a row with all training rows, at worst.
  const std::size_t factor =
      run.form(Weights::current).flat ? problem.modelCount() : problem.rows(Part::training).size();
  const Matrix& values = problem.source(Part::training).values;
  const std::size_t terms = problem.sparse() ? 2 * values.cellCount() / values.rows() : problem.terms().size();
  return std::max<std::size_t>(1, 200'000 / (terms + 16) / factor);
}

Part judgedPart(const Problem& problem) { return problem.rows(Part::test).empty() ? Part::training : Part::test; }

bool Evaluator::follow(const Run& run, Deadline deadline) {
  while (!latest_ || latest_->step != run.step()) {
    if (!draft_.run) {
      draft_ = {.step = run.step(),
                .run = std::make_shared<const Run>(run),
                .model = run.problem().joint() ? std::nullopt : model_};
    }
    if (!evaluateSomeRows()) {
      latest_ = std::exchange(draft_, {});
    } else if (deadline.passed()) {
      return false;
    }
  }
  draft_ = {};
  return true;
}

bool Evaluator::evaluateSomeRows() {
  const Run& run = *draft_.run;
  const Problem& problem = run.problem();
  const Settings& settings = problem.settings();
  const bool training = draft_.of(Part::training).predicted.size() < problem.rows(Part::training).size();
  const Part part = training ? Part::training : Part::test;
  Evaluation::OfPart& found = draft_.parts[static_cast<std::size_t>(part)];
  const std::size_t first = found.predicted.size();
  const std::size_t count = std::min(rowsAtOnce(run), problem.rows(part).size() - first);
  if (count == 0) return false;

  const std::size_t models = problem.modelCount();
  const auto labels = problem.labels(part).subspan(first);
  const bool placed = problem.terms().size() > 2;
  const std::optional<std::size_t> alone = models > 1 ? draft_.model : std::nullopt;
  std::vector<double> scores = run.scores(part, Weights::answer, first, count);
  const auto scoresOf = [&](std::size_t i) { return std::span<const double>(scores).subspan(i * models, models); };
  const auto wrongAlone = [&](std::size_t i) {
    return predict(scoresOf(i).subspan(*alone, 1), settings) != (labels[i] == *alone ? 1 : 0);
  };
  for (std::size_t i = 0; i < count; ++i) {
    const int predicted = predict(scoresOf(i), settings);
    const bool wrong = std::cmp_not_equal(predicted, labels[i]);
    found.predicted.push_back(static_cast<std::int16_t>(predicted));
    if (wrong) found.wrong.push_back(first + i);
    if (alone ? wrongAlone(i) : wrong) found.wrongAsWatched.push_back(first + i);
    if (placed) found.places.push_back(placeOf(scoresOf(i), labels[i], settings, draft_.model));
  }
  if (!training) return true;

  if (problem.rule().answer) scores = run.scores(part, Weights::current, first, count);
  const std::optional<std::size_t> model = draft_.model;
  for (std::size_t i = 0; i < count; ++i) {
    const bool right = model ? side(scoresOf(i)[*model], settings.tie) == labelFor(problem, *model, first + i)
                             : std::cmp_equal(predict(scoresOf(i), settings), labels[i]);
    if (!right) draft_.mistakes.push_back(first + i);
  }
  return true;
}

}  // namespace perceptron::web
