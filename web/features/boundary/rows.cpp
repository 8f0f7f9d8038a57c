#include "web/features/boundary/rows.hpp"

#include <algorithm>
#include <cmath>

namespace perceptron::web::editing {

namespace {

double toDecimals(double value, int decimals) {
  const double unit = powerOfTen(decimals);
  return (std::nearbyint(value * unit) / unit) + 0.0;
}

DatasetPtr revised(const Dataset& data, const std::vector<RowChange>& changes) {
  std::vector<const RowChange*> changeOf(data.rows());
  for (const RowChange& change : changes) {
    if (change.row < data.rows()) {
      changeOf[change.row] = &change;
    } else {
      changeOf.push_back(&change);
    }
  }
  const auto removes = [](const RowChange* change) { return change != nullptr && change->values.empty(); };
  const std::size_t kept = changeOf.size() - std::ranges::count_if(changeOf, removes);

  const bool sparse = data.values.sparse();
  MatrixBuilder values(data.features.size(), sparse ? 0 : kept);
  SparseBuilder sparseValues;
  LabelsBuilder labels;
  labels.declare(data.labels.classesWithoutRows());
  std::vector<std::string> sentences;
  std::vector<double> cells(data.features.size());
  SparseRow entries;
  for (std::size_t row = 0; row < changeOf.size(); ++row) {
    const RowChange* change = changeOf[row];
    if (removes(change)) continue;
    if (sparse) {
      change != nullptr ? entries.assign(change->values) : data.values.copyRow(row, entries);
      sparseValues.addRow(entries);
    } else {
      if (change == nullptr) data.values.copyRow(row, cells);
      values.addRow(change != nullptr ? change->values : cells);
    }
    if (row < data.sentences.size() && (change == nullptr || change->values == data.values.row(row)))
      sentences.push_back(data.sentences[row]);
    labels.add(change != nullptr ? change->label : data.label(row));
  }
  // Once a row's values are no longer a sentence's words, the data is plain numbers.
  if (sentences.size() != kept) sentences.clear();
  return share({.values = sparse ? std::move(sparseValues).finish(cells.size()) : std::move(values).finish(),
                .labels = std::move(labels).finish(),
                .features = data.features,
                .labelName = data.labelName,
                .notes = data.notes,
                .imageSide = data.imageSide,
                .zeroIfAbsent = data.zeroIfAbsent,
                .sentences = std::move(sentences),
                .source = data.source});
}

/// The classes to train on: those that were, if they still have rows, and any that a change has just used.
std::vector<std::string> classesInUse(const Dataset& data, std::vector<std::string> chosen,
                                      const std::vector<RowChange>& changes) {
  if (chosen.empty()) return data.labels.classes;
  for (const RowChange& change : changes) chosen.push_back(change.label);
  for (std::string& name : chosen) name = className(name);
  std::vector<std::string> used;
  for (const std::string& name : data.labels.classes) {
    if (std::ranges::contains(chosen, name)) used.push_back(name);
  }
  return used;
}

}  // namespace

Setup blankPlane() { return {.origin = Origin::drawn, .data = makeDataset({}, {}, {"x1", "x2"})}; }

RowChange rowOf(const Dataset& data, std::size_t row) { return {row, data.values.row(row), data.label(row)}; }

RowChange typicalRow(const Dataset& data, const std::string& label) {
  const std::size_t columns = data.features.size();
  std::vector<double> means(columns);
  std::vector<double> known(columns);
  std::vector<double> cells(columns);
  for (std::size_t row = 0; row < data.rows(); ++row) {
    data.values.copyRow(row, cells);
    for (std::size_t i = 0; i < columns; ++i) {
      if (std::isnan(cells[i])) continue;
      known[i] += 1;
      means[i] += (cells[i] / known[i]) - (means[i] / known[i]);
    }
  }
  if (!std::holds_alternative<std::vector<double>>(data.values.cells())) {
    for (double& mean : means) mean = toDecimals(mean, data.values.decimals());
  }
  return {data.rows(), std::move(means), label};
}

Setup edited(const Setup& setup, const std::vector<RowChange>& changes, const Language& language) {
  Setup next = setup;
  next.data = revised(*setup.data, changes);
  if (setup.origin == Origin::builtIn) {
    next.origin = Origin::drawn;
    next.name = msg("{0} (edited)", builtIn(setup.name).title).in(language);
    next.recipe = {};
    next.identity = {};
  }
  next.identity.edited = true;
  Settings& settings = next.settings;
  // Edited points have no source to draw more from.
  settings.testSize.reset();
  const std::vector<std::string> classes = classesInUse(*next.data, settings.classes, changes);
  // One plane a class fits only the classes that it was made for.
  if (settings.initial.size() > 1 && classes != classesInUse(*setup.data, settings.classes, {}))
    settings.initial.clear();
  if (!settings.classes.empty()) settings.classes = classes;
  return next;
}

double roundedWithin(double value, double range) {
  const double decimals = std::ceil(std::log10(300 / range));
  return decimals > Matrix::mostDecimals ? value : toDecimals(value, static_cast<int>(std::max(decimals, 0.0)));
}

}  // namespace perceptron::web::editing
