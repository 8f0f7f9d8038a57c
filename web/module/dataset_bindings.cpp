#include <emscripten/bind.h>

#include "perceptron/data/catalogue.hpp"
#include "perceptron/data/measured.hpp"
#include "web/module/reply.hpp"

namespace perceptron::module {

namespace {

using emscripten::val;

val builtInHandle(const std::string& name) {
  return reply([&] { return DatasetHandle{measuredDataset(name)}; });
}

val handleFromArrays(const std::string& text) {
  return reply([&] {
    const Json source = parseJson(text);
    std::vector<std::string> labels;
    for (const Json& label : source.at("y"))
      labels.push_back(label.is_string() ? label.get<std::string>() : label.dump());
    return DatasetHandle{makeDataset(source.at("x").get<std::vector<std::vector<double>>>(), labels)};
  });
}

val describe(const DatasetHandle& handle) {
  return reply([&] {
    Json notes = Json::array();
    for (const Text& note : handle.data->notes) notes.push_back(note.english);
    return Json{{"rows", handle.data->rows()},
                {"features", handle.data->features},
                {"classes", handle.data->labels.classes},
                {"notes", notes}};
  });
}

val toArrays(const DatasetHandle& handle) {
  return reply([&] {
    Json arrays{{"x", Json::array()}, {"y", Json::array()}};
    for (std::size_t row = 0; row < handle.data->rows(); ++row) {
      arrays["x"].push_back(handle.data->values.row(row));
      arrays["y"].push_back(handle.data->label(row));
    }
    return arrays;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(dataset) {
  emscripten::class_<DatasetHandle>("DatasetHandle").function("describe", &describe).function("toArrays", &toArrays);
  emscripten::function("builtInDataset", &builtInHandle);
  emscripten::function("datasetFromArrays", &handleFromArrays);
}

}  // namespace perceptron::module
