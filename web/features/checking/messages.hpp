#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/app/message.hpp"
#include "web/app/notice.hpp"

/// What passes between the check of a user's program and shell/checking.
namespace perceptron::web::checking {

/// Whether a file that comes now is meant as weights.
struct WantsWeights {
  using Reply = bool;
  FROM_SHELL(WantsWeights);
};

/// The shell keeps a file of weights.
struct WeightsOffered {
  FROM_SHELL(WeightsOffered);
};

/// The answer carries its ticket. The bytes are the packed data.
struct CheckWeights {
  int ticket = 0;
  /// Without it, the file that was offered.
  std::optional<std::string> text;
  Json settings;
  std::size_t terms = 0;
  Bytes bytes;
  TO_SHELL(CheckWeights, ticket, text, settings, terms);
};

struct WeightsChecked {
  int ticket = 0;
  Tone tone = Tone::neutral;
  Text finding;
  Text notes;
  /// The run that replays them.
  Json settings;
  /// The program's own after its first fault. Empty without one.
  std::vector<double> weights;
  double bias = 0;
  FROM_SHELL(WeightsChecked, ticket, tone, finding, notes, settings, weights, bias);
};

struct CheckFailed {
  int ticket = 0;
  Text why;
  FROM_SHELL(CheckFailed, ticket, why);
};

}  // namespace perceptron::web::checking
