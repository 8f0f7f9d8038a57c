#pragma once

#include <functional>
#include <string_view>

#include "perceptron/training/setting_table.hpp"
#include "web/ui/flow.hpp"

namespace perceptron::web::views {

/// A setting's label, hint and control, as the settings table describes it. Nothing if it does not apply.
/// Returns the value that the user gave, for `assign` to check.
std::optional<Json> settingField(ui::Flow& flow, const Settings& settings, std::string_view name);

/// A number as people type it: with spaces around it, or a decimal comma where that cannot be a thousands mark.
[[nodiscard]] std::string tidyNumber(std::string text);

}  // namespace perceptron::web::views
