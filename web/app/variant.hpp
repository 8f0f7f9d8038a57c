#pragma once

// A variant is a learner's name and the settings in which it differs from some base: "sgd,epochs:100,alpha:0.01".

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/training/setting_table.hpp"
#include "web/app/moment.hpp"

namespace perceptron::web {

/// Whether the data gives a learner's setting anything to do. One that is in use does, so that it can be taken back.
[[nodiscard]] bool suitsData(const Setting& entry, const Setup& setup, const Settings& settings);

/// Whether a variant may hold this setting. Those that choose the rows are the same for all that are compared.
[[nodiscard]] bool mayVary(const Setting& setting);

/// Refuses an unknown name or a bad value.
[[nodiscard]] Settings applied(const Settings& base, std::string_view variant);
[[nodiscard]] std::string variantOf(const Settings& settings, const Settings& base);

/// What a learning curve's learner starts from: the present view of the data, and defaults for the rest.
[[nodiscard]] Settings curveBase(const Settings& present);
/// The right-hand side of Side by side.
[[nodiscard]] Settings rivalOf(const Settings& present, const StudyChoices& plan);

/// Each learner's name, with as much of its settings as sets it apart from the others. What tells it from
/// its namesakes comes first, since a narrow place cuts the end off.
[[nodiscard]] std::vector<std::string> namesOf(std::span<const Settings> learners, const Language& language);

}  // namespace perceptron::web
