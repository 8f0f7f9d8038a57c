#include <emscripten/bind.h>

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

}  // namespace

EMSCRIPTEN_BINDINGS(exporting) { emscripten::function("exportRun", &exportRun); }

}  // namespace perceptron::module
