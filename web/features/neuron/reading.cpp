#include "web/features/neuron/reading.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/inputs/units.hpp"
#include "perceptron/learning/step_card.hpp"
#include "perceptron/text/numbers.hpp"
#include "web/features/neuron/keys.hpp"
#include "web/shared/strongest.hpp"

namespace perceptron::web {

namespace {

double scoreOf(const Plane& plane, std::span<const double> inputs) {
  double sum = plane.bias;
  double size = std::abs(sum);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    sum += plane.weights[i] * inputs[i];
    size += std::abs(plane.weights[i] * inputs[i]);
  }
  return withoutTrace(sum, size);
}

/// Turns the reading's planes into those of the dual form. `updated` is the position that each model's step updated.
void readSupports(NeuronReading& reading, const Run& run, std::span<const std::optional<std::size_t>> updated) {
  const Problem& problem = run.problem();
  std::vector<std::vector<double>> alphas;
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    alphas.push_back(run.alpha(model));
    reading.planes[model].weights.clear();
  }
  if (reading.next) reading.next->weights.clear();
  for (std::uint32_t row = 0; row < problem.rows(Part::training).size(); ++row) {
    if (std::ranges::all_of(alphas, [&](const std::vector<double>& alpha) { return alpha[row] == 0; })) continue;
    reading.supports.push_back(row);
    reading.inputs.push_back(run.gram(row, reading.position));
    for (std::size_t model = 0; model < alphas.size(); ++model) {
      const double after = alphas[model][row];
      const double before = updated[model] == row ? withoutTrace(after - problem.rate(), after) : after;
      reading.planes[model].weights.push_back(labelFor(problem, model, row) * before);
      if (reading.next && model == reading.model)
        reading.next->weights.push_back(labelFor(problem, model, row) * after);
    }
  }
}

}  // namespace

std::optional<std::size_t> chosenPosition(const App& app) {
  if (app.display().view != neuronView || !neuronRow.in(app.display())) return std::nullopt;
  const auto rows = app.session()->problem().rows(Part::training);
  const auto found = std::ranges::find(rows, *neuronRow.in(app.display()));
  return found == rows.end() ? std::nullopt : std::optional<std::size_t>(found - rows.begin());
}

NeuronReading readNeurons(const Session& session, std::optional<std::size_t> chosen) {
  const Problem& problem = session.problem();
  const Run& run = session.now();
  NeuronReading reading{.together = !session.model() || problem.joint(), .model = session.modelInFocus()};
  const auto watched = problem.rule().oneStep ? std::nullopt : session.timeline().lastVisit(reading.model);
  reading.position = chosen.value_or(watched ? watched->position : 0);
  reading.beforeStep = watched && !chosen && !run.finished();

  const Weights which = reading.beforeStep ? Weights::current : Weights::answer;
  reading.scores = run.scores(Part::training, which, reading.position, 1);
  std::vector<std::optional<std::size_t>> updated(problem.modelCount());
  // Under some orders each model visits a row of its own, and then has no score of this one from before.
  std::vector<std::size_t> unscored;
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    const auto visit = reading.beforeStep ? session.timeline().lastVisit(model) : std::nullopt;
    reading.planes.push_back(onPaper(visit ? visit->before : run.plane(model, which), problem));
    if (!visit) continue;
    if (visit->updated) updated[model] = visit->position;
    reading.scores[model] = visit->score;
    if (visit->position != reading.position) unscored.push_back(model);
    if (model == reading.model && (visit->updated || visit->after != visit->before))
      reading.next = onPaper(visit->after, problem);
  }
  if (problem.rule().dual) {
    readSupports(reading, run, updated);
  } else {
    reading.inputs = problem.inputOf(problem.point(Part::training, reading.position));
  }
  for (const std::size_t model : unscored) reading.scores[model] = scoreOf(reading.planes[model], reading.inputs);

  const Settings& settings = problem.settings();
  reading.label = labelFor(problem, reading.model, reading.position);
  reading.output = side(reading.scores[reading.model], reading.beforeStep ? settings.tie : tieOfPredictions(settings));
  reading.truth = problem.labels(Part::training)[reading.position];
  reading.predicted = predict(reading.scores, settings);
  reading.strongest = strongestTerms(reading.planes[reading.model].weights, reading.inputs, NeuronReading::mostInputs);
  return reading;
}

Setup withWeight(const App& app, const NeuronReading& reading, std::optional<std::size_t> input, double value) {
  Setup setup = app.setup();
  setup.settings.start = Start::zeros;
  setup.settings.initial = reading.planes;
  Plane& changed = setup.settings.initial[reading.model];
  (input ? changed.weights[*input] : changed.bias) = value;
  // A weight such as 79 × 0.01 is 0.79 on paper, and only as that does it keep the next run exact.
  const auto tidy = [](double& number) {
    if (number != 0) number = parseNumber(spell(number, 15)).value_or(number);
  };
  for (Plane& plane : setup.settings.initial) {
    plane = inDataUnits(std::move(plane), app.session()->problem());
    std::ranges::for_each(plane.weights, tidy);
    tidy(plane.bias);
  }
  return setup;
}

bool isTruthTable(const Problem& problem) {
  const std::size_t rows = problem.rows(Part::training).size();
  if (problem.modelCount() > 1 || problem.features().size() > 3 || rows > 8) return false;
  for (std::size_t position = 0; position < rows; ++position) {
    for (const double value : problem.point(Part::training, position)) {
      if (value != 0 && value != 1) return false;
    }
  }
  return true;
}

}  // namespace perceptron::web
