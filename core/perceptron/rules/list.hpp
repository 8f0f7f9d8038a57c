#pragma once

#include <span>

#include "perceptron/learning/rule.hpp"

namespace perceptron {

[[nodiscard]] std::span<const Rule* const> allRules();

/// The rule that valid settings name.
[[nodiscard]] const Rule& ruleOf(const Settings& settings);

/// What a rule is shown beside unless another is chosen.
[[nodiscard]] const Rule& usualRival(const Rule& rule);

/// What the learner scores through.
[[nodiscard]] Kernel kernelOf(const Settings& settings);

/// Whether that is not linear, so that what holds for lines says nothing of the learner.
[[nodiscard]] bool isCurved(const Settings& settings);

/// The order that the learner follows.
[[nodiscard]] Order orderOf(const Settings& settings);

}  // namespace perceptron
