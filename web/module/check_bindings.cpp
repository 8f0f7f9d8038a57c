#include <emscripten/bind.h>

#include <array>

#include "perceptron/checking/check.hpp"
#include "perceptron/training/setting_table.hpp"
#include "web/module/reply.hpp"

namespace perceptron::module {

namespace {

/// `entries` is a list of Float64Arrays.
Json checkHistory(const DatasetHandle& data, const std::string& settings, const emscripten::val& entries) {
  checking::History history;
  for (const emscripten::val& entry : emscripten::vecFromJSArray<emscripten::val>(entries))
    history.push_back(emscripten::convertJSArrayToNumberVector<double>(entry));
  const auto [verdict, at, rate, bias, positive, diagnosis] =
      checking::check(data.data, history, settingsFromJson(parseJson(settings)));
  constexpr std::array verdicts{"frozen", "right", "labels", "unfinished", "sign", "bias", "needless", "unexplained"};
  constexpr std::array places{"last", "first", "none"};
  constexpr std::array outcomes{"right", "open", "fault"};
  const std::optional<Plane>& line = diagnosis.line;
  return Json{{"verdict", verdicts.at(static_cast<std::size_t>(verdict))},
              {"at", at},
              {"rate", rate},
              {"bias", places.at(static_cast<std::size_t>(bias))},
              {"positive", positive},
              {"message", joined(diagnosis.finding, diagnosis.notes).english()},
              {"settings", toJson(diagnosis.replay)},
              {"shown",
               {{"outcome", outcomes.at(static_cast<std::size_t>(diagnosis.outcome))},
                {"finding", toJson(diagnosis.finding)},
                {"notes", toJson(diagnosis.notes)},
                {"weights", line ? line->weights : std::vector<double>()},
                {"bias", line ? line->bias : 0}}}};
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) { emscripten::function("checkHistory", replying<checkHistory>); }

}  // namespace perceptron::module
