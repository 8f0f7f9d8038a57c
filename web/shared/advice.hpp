#pragma once

#include <optional>

#include "web/app/session.hpp"

namespace perceptron::web {

/// A button that mends a run.
struct Remedy {
  Text label;
  Command command;
};

/// Why a run does not converge, and what to do about it.
struct Advice {
  Text words;
  Text brief;
  Remedy offer;
};

/// Only what the session's findings prove.
[[nodiscard]] std::optional<Advice> adviceOn(const Session& session);

/// Whether findings could give advice: the run has hit its limit, or looks as if it might go on for ever.
[[nodiscard]] bool needsAdvice(const Session& session);

/// Whether the data is small enough to be copied to a worker and analysed unasked.
[[nodiscard]] bool cheapToAnalyse(const Problem& problem);

/// Whether the same data has the same analysis under both.
[[nodiscard]] bool analysedAlike(const Settings& first, const Settings& second);

/// What the analysis looks for: "line", "plane" or "curve of this degree".
[[nodiscard]] Text separatorOf(const Problem& problem);

}  // namespace perceptron::web
