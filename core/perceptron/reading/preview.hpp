#pragma once

#include "perceptron/reading/reader.hpp"
#include "perceptron/text/json.hpp"

namespace perceptron::reading {

// The JSON forms that shell/reading/types.ts declares.

/// Refuses an unknown name, and a value of the wrong kind.
[[nodiscard]] Options optionsFromJson(const Json& value);

[[nodiscard]] Json planJson(const Plan& plan);

/// What the import sheet shows.
[[nodiscard]] Json previewJson(const Reading& reading);

}  // namespace perceptron::reading
