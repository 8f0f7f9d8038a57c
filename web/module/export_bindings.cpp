#include <emscripten/bind.h>

#include "perceptron/exporting/csv.hpp"
#include "perceptron/exporting/model.hpp"
#include "perceptron/exporting/script.hpp"
#include "perceptron/exporting/tables.hpp"
#include "web/module/reply.hpp"
#include "web/module/run_handle.hpp"

namespace perceptron::module {

namespace {

emscripten::val exportRun(const RunHandle& run, const std::string& kind, const std::string& textbook) {
  return reply([&]() -> std::string {
    if (kind == "predictions") return predictionsCsv(run.timeline->now()).finish();
    if (kind == "updates" || kind == "steps") {
      return updatesCsv(*run.timeline, std::nullopt, kind == "steps" ? Listing::steps : Listing::updates,
                        notationFor(textbook, run.timeline->now()))
          .finish();
    }
    if (kind == "model") return modelFile(run.timeline->now());
    if (kind == "script") return numpyScript(run.timeline->now());
    throw Error("setting", msg("A run has no export \"{0}\". Choose predictions, updates, steps, model or script.",
                               shortened(kind)));
  });
}

/// The table of the classes that a run has predicted, in JSON with null for none.
emscripten::val exportClasses(const std::string& predicted) {
  return reply([&] {
    std::string file = csvHeader(std::vector<std::string>{"row", "predicted"});
    double row = 0;
    for (const Json& name : parseJson(predicted))
      CsvWriter(file).number(++row).text(name.is_null() ? "" : name.get<std::string>()).endRow();
    return file;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(exporting) {
  emscripten::function("exportRun", &exportRun);
  emscripten::function("exportClasses", &exportClasses);
}

}  // namespace perceptron::module
