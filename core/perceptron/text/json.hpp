#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "perceptron/text/error.hpp"

namespace perceptron {

using Json = nlohmann::json;

/// Refuses text that is not JSON, or that nests deeper than `limits::jsonDepth`.
[[nodiscard]] Json parseJson(std::string_view text);

/// Compact JSON. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string dumpJson(const Json& value);

/// `{ english, chinese }`
[[nodiscard]] Json toJson(const Text& text);
[[nodiscard]] Text textFromJson(const Json& value);

/// `{ code, english, chinese }`
[[nodiscard]] Json toJson(const Error& error);
[[nodiscard]] Error errorFromJson(const Json& value);

}  // namespace perceptron
