#pragma once

#include <cstdint>
#include <optional>

#include "web/app/app.hpp"

namespace perceptron::web {

enum class Tone : std::uint8_t { neutral, good, warning };

/// The run in words. It does not change while the run plays, since a screen reader speaks each change.
struct Status {
  struct Offer {
    Text label;
    Command command;
  };

  Text words;
  Tone tone = Tone::neutral;
  std::optional<Offer> offer = std::nullopt;
};

[[nodiscard]] Status statusOf(const App& app);

/// "epoch 3 · 14 updates", which does follow every step.
[[nodiscard]] Text progressOf(const Session& session);

}  // namespace perceptron::web
