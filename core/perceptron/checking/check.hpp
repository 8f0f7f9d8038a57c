#pragma once

#include <string>

#include "perceptron/checking/verdict.hpp"
#include "perceptron/text/text.hpp"

namespace perceptron::checking {

/// What a history shows, in words and as a run. Where another convention explains it, these follow that one.
struct Diagnosis {
  enum class Outcome : std::uint8_t { right, open, fault };

  Outcome outcome = Outcome::open;
  /// What happened, and where to look.
  Text finding = {};
  /// What else may explain it, and how it was read.
  Text notes = {};
  /// The lawful part. At a fault, its last visit is what the rule does with that row.
  Settings replay = {};
  /// The program's own weights after the fault, in the data's units and with the later class as +1.
  std::optional<Plane> line = std::nullopt;
};

struct Report {
  Verdict verdict = Verdict::unexplained;
  /// The first entry that the rule does not explain.
  std::optional<std::size_t> at = std::nullopt;
  std::optional<double> rate = std::nullopt;
  BiasPlace bias = BiasPlace::last;
  std::string positive = {};
  Diagnosis diagnosis = {};
};

/// Judges the weights that someone's own perceptron logged, on all rows of two classes. Of `shown`, only the settings
/// that choose and prepare the data count.
[[nodiscard]] Report check(const DatasetPtr& data, const History& history, const Settings& shown = {});

}  // namespace perceptron::checking
