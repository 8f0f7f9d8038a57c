#include "web/features/importing/imported.hpp"

#include <algorithm>

#include "perceptron/reading/names.hpp"
#include "web/app/examples.hpp"

namespace perceptron::web {

namespace {

Settings settingsKept(const Setup& before, const Dataset& data) {
  Settings next;
  keepLearner(before.settings, next);
  next.order = before.settings.order;
  next.tie = before.settings.tie;
  // An example's other settings, such as its few epochs, were tuned to its own data.
  if (before.origin != Origin::imported) return next;

  const std::string algorithm = next.algorithm;
  next = before.settings;
  const bool sameFeatures = data.features == before.data->features;
  const bool sameClasses = data.labels.classes == before.data->labels.classes;
  if (!sameClasses) next.classes.clear();
  if (!sameFeatures) next.features.clear();
  if (!sameFeatures) next.derive = Derive::none;
  next.visits.clear();
  if (!sameFeatures) next.hidden.clear();
  if (!sameFeatures && data.features.size() > 2) next.polynomial = 1;
  if (!sameFeatures || !sameClasses) {
    next.initial.clear();
    next.algorithm = algorithm;
  }
  return next;
}

}  // namespace

bool isProposedAsTest(const Setup& open, const std::string& file) {
  const bool follows = open.origin == Origin::imported && open.data->rows() > 0 && file != open.name;
  return follows && reading::setHint(file) > reading::SetHint::none;
}

Moment importedMoment(const App& app, const std::string& name, DatasetPtr data, Scale scale) {
  Moment moment{{.origin = Origin::imported, .name = name, .data = std::move(data)}};
  moment.setup.settings = settingsKept(app.setup(), *moment.setup.data);
  moment.setup.settings.scale = scale;
  keepTextbook(app.setup(), moment.setup);
  moment.display.view = app.display().view == compareView ? compareView : firstView(*moment.setup.data);
  moment.display.analysis = app.display().analysis;
  moment.display.study = app.display().study;
  // An epoch in which every other row is a mistake takes a few seconds.
  for (const double speed : speeds) {
    if (10 * speed <= static_cast<double>(moment.setup.data->rows()))
      moment.display.speed = std::max(speed, moment.display.speed);
  }
  return moment;
}

Setup testedOn(const App& app, const std::string& name, DatasetPtr test) {
  Setup next = app.setup();
  next.test = std::move(test);
  next.testName = name;
  if (app.session() != nullptr)
    static_cast<void>(Problem(next.data, next.settings, next.test, Problem::SlowStart::later));
  return next;
}

Dataset outlineOf(const Dataset& data) {
  const std::size_t columns = data.features.size();
  Labels labels{data.labels.classes, {}};
  for (std::size_t i = 0; i < labels.classes.size(); ++i) labels.ofRow.push_back(static_cast<std::uint8_t>(i));
  return {.values = Matrix(columns, 0, std::vector<std::uint8_t>(labels.classes.size() * columns)),
          .labels = std::move(labels),
          .features = data.features,
          .labelName = data.labelName,
          .notes = data.notes,
          .imageSide = data.imageSide,
          .zeroIfAbsent = data.zeroIfAbsent,
          .source = data.source};
}

}  // namespace perceptron::web
