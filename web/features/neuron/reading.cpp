#include "web/features/neuron/reading.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "perceptron/inputs/units.hpp"
#include "perceptron/learning/step_card.hpp"
#include "web/features/neuron/keys.hpp"
#include "web/shared/strongest.hpp"
#include "web/shared/subject.hpp"
#include "web/shared/typed_input.hpp"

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

/// Gives the reading the models' own inputs, and their weights in place of those of the terms.
void readOwnInputs(NeuronReading& reading, const Session& session) {
  const Run& run = session.now();
  std::vector<std::vector<OwnInput>> ofModels;
  std::vector<OwnInput> all;
  for (std::size_t model = 0; model < reading.planes.size(); ++model) {
    ofModels.push_back(run.model(model, reading.weights())->ownInputs(reading.position));
    std::vector<OwnInput> joined;
    std::ranges::set_union(all, ofModels.back(), std::back_inserter(joined), {}, &OwnInput::key, &OwnInput::key);
    all = std::move(joined);
  }
  std::vector<std::uint64_t> keys;
  for (const OwnInput& input : all) {
    keys.push_back(input.key);
    reading.numbers.push_back(input.number);
    reading.inputs.push_back(input.value);
  }
  const auto placeOf = [&](std::uint64_t key) { return std::ranges::lower_bound(keys, key) - keys.begin(); };
  for (std::size_t model = 0; model < ofModels.size(); ++model) {
    std::vector<double>& weights = reading.planes[model].weights;
    weights.assign(keys.size(), 0);
    for (const OwnInput& input : ofModels[model]) weights[placeOf(input.key)] = input.weight;
    if (reading.next && model == reading.model) reading.next->weights = weights;
    // The model is from after the step, which changed only the visited row's α.
    const auto visit = reading.beforeStep ? session.timeline().lastVisit(model) : std::nullopt;
    if (visit && visit->updated && run.form(Weights::current).hasAlpha)
      weights[placeOf(visit->position)] = visit->label * visit->alpha;
  }
}

NeuronReading readHiddenLayer(const Problem& problem, std::size_t position, std::optional<std::size_t> inside) {
  NeuronReading layer{.position = position,
                      .inputs = problem.point(Part::training, position),
                      .planes = problem.settings().hidden,
                      .ofHidden = true};
  layer.scores = problem.hiddenScores(layer.inputs);
  const bool one = inside && *inside != outputNeuron;
  if (one) layer.model = *inside;
  layer.output = layer.scores[layer.model] >= 0 ? 1 : -1;
  std::vector<double> sizes(layer.inputs.size());
  for (const Plane& neuron : one ? std::span(layer.planes).subspan(*inside, 1) : std::span(layer.planes)) {
    for (std::size_t i = 0; i < sizes.size(); ++i) sizes[i] += std::abs(neuron.weights[i]);
  }
  layer.strongest = strongestTerms(sizes, layer.inputs, NeuronReading::mostInputs);
  return layer;
}

}  // namespace

std::optional<std::size_t> chosenNeuron(const App& app) {
  const std::size_t count = app.setup().settings.hidden.size();
  const std::optional<std::size_t> inside = neuronInside.in(app.display());
  const bool exists = inside && count > 0 && (*inside < count || *inside == outputNeuron);
  return exists && app.display().view == neuronView ? inside : std::nullopt;
}

std::optional<std::size_t> chosenPosition(const App& app) {
  if (app.display().view != neuronView || !neuronRow.in(app.display())) return std::nullopt;
  const auto rows = app.session()->problem().rows(Part::training);
  const auto found = std::ranges::find(rows, *neuronRow.in(app.display()));
  return found == rows.end() ? std::nullopt : std::optional<std::size_t>(found - rows.begin());
}

NeuronReading readNeurons(const Session& session, std::optional<std::size_t> chosen,
                          std::optional<std::size_t> inside) {
  const Subject subject(session);
  const Problem& problem = session.problem();
  const Run& run = session.now();
  NeuronReading reading{.together = !subject.model(), .model = session.modelInFocus()};
  const bool hasRows = problem.visitsRows() || problem.batch();
  const auto watched = hasRows ? session.timeline().lastVisit(reading.model) : std::nullopt;
  reading.position = chosen.value_or(watched ? watched->position : 0);
  reading.beforeStep = watched && !chosen && subject.phase() == Subject::Phase::step;
  reading.summed = reading.beforeStep ? watched->summed : 0;
  reading.tooClose = reading.beforeStep && tooClose(problem, watched->label, watched->score);
  reading.choosesClass = reading.together && (problem.joint() || !reading.beforeStep);

  const Weights which = reading.weights();
  reading.ownInputs = run.form(which).ownInputs;
  reading.scores = run.scores(Part::training, which, reading.position, 1);
  // Under some orders each model visits a row of its own, and then has no score of this one from before.
  std::vector<std::size_t> unscored;
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    const auto visit = reading.beforeStep ? session.timeline().lastVisit(model) : std::nullopt;
    reading.planes.push_back(visit ? subject.inUnits(visit->before) : subject.plane(model, which));
    if (!visit) continue;
    reading.scores[model] = visit->score;
    if (visit->position != reading.position) unscored.push_back(model);
    if (model == reading.model && (visit->updated || visit->after != visit->before))
      reading.next = subject.inUnits(visit->after);
  }
  if (reading.ownInputs) {
    readOwnInputs(reading, session);
  } else {
    reading.inputs = problem.inputOf(problem.point(Part::training, reading.position));
  }
  for (const std::size_t model : unscored) reading.scores[model] = scoreOf(reading.planes[model], reading.inputs);

  const Settings& settings = problem.settings();
  reading.label = labelFor(problem, reading.model, reading.position);
  reading.output = side(reading.scores[reading.model], reading.beforeStep ? settings.tie : tieOfPredictions(settings));
  reading.truth = problem.labels(Part::training)[reading.position];
  reading.predicted = predict(reading.scores, settings);
  const std::size_t drawn = reading.ownInputs && reading.judged() != noClass ? reading.judged() : reading.model;
  reading.strongest = strongestTerms(reading.planes[drawn].weights, reading.inputs, NeuronReading::mostInputs);
  if (!settings.hidden.empty())
    reading.hidden = std::make_shared<NeuronReading>(readHiddenLayer(problem, reading.position, inside));
  return reading;
}

std::optional<Plane> lineToKeep(const Session& session) {
  const std::optional<std::size_t> model = Subject(session).model();
  if (!model || session.problem().makesTerms() || !session.now().form(Weights::answer).flat) return std::nullopt;
  Plane line = session.now().plane(*model, Weights::answer);
  if (std::ranges::all_of(line.weights, [](double weight) { return weight == 0; })) return std::nullopt;
  return line;
}

Setup withWeight(const App& app, const NeuronReading& reading, std::optional<std::size_t> input, double value) {
  Setup setup = app.setup();
  std::vector<Plane>& planes = reading.ofHidden ? setup.settings.hidden : setup.settings.initial;
  planes = reading.planes;
  (input ? planes[reading.model].weights[*input] : planes[reading.model].bias) = value;
  if (reading.ofHidden) return setup;
  setup.settings.start = Start::zeros;
  for (Plane& plane : planes) plane = editing::asTyped(inDataUnits(std::move(plane), app.session()->problem()));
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
