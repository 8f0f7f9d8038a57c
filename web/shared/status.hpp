#pragma once

#include <optional>
#include <vector>

#include "web/app/app.hpp"
#include "web/app/notice.hpp"
#include "web/shared/advice.hpp"

namespace perceptron::web {

/// The run in words. It does not follow the run while that plays, since a screen reader speaks each change.
struct Status {
  Text words;
  Tone tone = Tone::neutral;
  std::optional<Remedy> offer = std::nullopt;
  /// Ever shorter forms of the words, for where they do not fit.
  std::vector<Text> briefer = {};
};

[[nodiscard]] Status statusOf(const App& app, const Advice& advice = {});

}  // namespace perceptron::web
