#pragma once

#include <functional>
#include <string_view>

#include "perceptron/training/setting_table.hpp"
#include "web/app/page.hpp"
#include "web/ui/flow.hpp"

namespace perceptron::web::views {

/// A setting's label, hint and control, as the settings table describes it. Nothing if it does not apply.
/// Returns the value that the user gave, for `assign` to check.
std::optional<Json> settingField(ui::Flow& flow, const Settings& settings, std::string_view name);

[[nodiscard]] ui::Choices startChoices(const Settings& settings);
/// The value of `initial` at a place among those.
[[nodiscard]] Json namedStart(std::size_t index);

/// A whole number as people type it, spelled plainly.
[[nodiscard]] std::string tidyNumber(std::string_view text);

/// The present settings, with the rate at which the run on screen trains.
[[nodiscard]] const Settings& settingsInUse(const App& app);

}  // namespace perceptron::web::views
