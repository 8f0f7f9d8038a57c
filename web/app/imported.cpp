#include "web/app/imported.hpp"

#include "web/app/examples.hpp"

namespace perceptron::web {

Document importedDocument(const App& app, const std::string& name, DatasetPtr data, Scale scale) {
  Document document{{.origin = Origin::imported, .name = name, .data = std::move(data)}};
  keepLearner(app.experiment().settings, document.experiment.settings);
  document.experiment.settings.scale = scale;
  document.look.view = firstView(*document.experiment.data);
  // An epoch in which every other row is a mistake takes a few seconds.
  for (const double speed : speeds) {
    if (10 * speed <= static_cast<double>(document.experiment.data->rows()))
      document.look.speed = std::max(speed, document.look.speed);
  }
  return document;
}

Experiment testedOn(const App& app, const std::string& name, DatasetPtr test) {
  Experiment next = app.experiment();
  next.test = std::move(test);
  next.testName = name;
  if (app.session() != nullptr) static_cast<void>(Problem(next.data, next.settings, next.test));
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
          .notes = {},
          .imageSide = data.imageSide,
          .zeroIfAbsent = data.zeroIfAbsent};
}

}  // namespace perceptron::web
