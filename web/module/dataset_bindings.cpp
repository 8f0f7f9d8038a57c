#include <emscripten/bind.h>

#include "perceptron/data/catalogue.hpp"
#include "perceptron/data/limits.hpp"
#include "perceptron/exporting/libsvm.hpp"
#include "perceptron/exporting/tables.hpp"
#include "web/module/reply.hpp"

namespace perceptron::module {

namespace {

using emscripten::val;

/// A dataset on its way in from JavaScript's arrays.
struct RowsHandle {
  std::size_t columns;
  MatrixBuilder values;
};

DatasetHandle builtInHandle(const std::string& name, const val& knobs, const val& values) {
  const BuiltIn& set = builtIn(name);
  Recipe recipe;
  std::size_t index = 0;
  for (const std::string& knob : emscripten::vecFromJSArray<std::string>(knobs))
    recipe.*knobOf(set, knob).field = values[index++].as<double>();
  return DatasetHandle{builtInDataset(name, recipe)};
}

RowsHandle startRows(std::size_t rows, std::size_t columns) {
  return RowsHandle{columns, MatrixBuilder(columns, rows)};
}

void addRowBlock(RowsHandle& rows, const val& block) {
  const auto values = emscripten::convertJSArrayToNumberVector<double>(block);
  for (std::size_t first = 0; first < values.size(); first += rows.columns)
    rows.values.addRow(std::span(values).subspan(first, rows.columns));
}

void refuseUnevenRow(const RowsHandle& rows, std::size_t row, std::size_t length) {
  throw Error("data",
              msg("Row {0} has {1} {1:value|values}, but the first row has {2}. Give every row the same length.",
                  row + 1, length, rows.columns));
}

DatasetHandle finishRows(RowsHandle& rows, const val& labels, const val& labelOfRow, const val& features) {
  const auto texts = emscripten::vecFromJSArray<std::string>(labels);
  LabelsBuilder classes;
  for (const auto index : emscripten::convertJSArrayToNumberVector<std::uint32_t>(labelOfRow))
    classes.add(texts[index]);
  Dataset dataset;
  dataset.values = std::move(rows.values).finish();
  dataset.labels = std::move(classes).finish();
  dataset.features = emscripten::vecFromJSArray<std::string>(features);
  return DatasetHandle{share(std::move(dataset))};
}

Json describe(const DatasetHandle& handle) {
  const std::optional<Plane>& target = handle.data->target;
  Json notes = Json::array();
  for (const Text& note : handle.data->notes) notes.push_back(note.english());
  return Json{{"rows", handle.data->rows()},
              {"features", handle.data->features},
              {"classes", handle.data->labels.classes},
              {"notes", notes},
              {"target", target ? Json{{"weights", target->weights}, {"bias", target->bias}} : Json()}};
}

val valuesOfRows(const DatasetHandle& handle, std::size_t first, std::size_t count) {
  const Matrix& matrix = handle.data->values;
  limits::checkSize(matrix.rows(), matrix.columns());
  std::vector<double> values(count * matrix.columns());
  for (std::size_t i = 0; i < count; ++i) matrix.copyRow(first + i, std::span(values).subspan(i * matrix.columns()));
  return typedCopy(values);
}

val labelsOfRows(const DatasetHandle& handle) { return typedCopy(handle.data->labels.ofRow); }

std::string toCsv(const DatasetHandle& handle) { return dataCsv(handle.data).finish(); }

std::string toLibsvm(const DatasetHandle& handle) { return libsvmFile(*handle.data); }

}  // namespace

EMSCRIPTEN_BINDINGS(dataset) {
  emscripten::class_<DatasetHandle>("DatasetHandle")
      .function("describe", replying<describe>)
      .function("values", replying<valuesOfRows>)
      .function("labels", replying<labelsOfRows>)
      .function("toCsv", replying<toCsv>)
      .function("toLibsvm", replying<toLibsvm>);
  emscripten::class_<RowsHandle>("RowsHandle")
      .function("add", replying<addRowBlock>)
      .function("refuseUneven", replying<refuseUnevenRow>)
      .function("finish", replying<finishRows>);
  emscripten::function("builtInDataset", replying<builtInHandle>);
  emscripten::function("startRows", replying<startRows>);
}

}  // namespace perceptron::module
