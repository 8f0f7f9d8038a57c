#pragma once

#include <map>
#include <optional>
#include <string>

#include "web/app/app.hpp"

namespace perceptron::web::lessons {

/// What a lesson can ask about the playground, by name. docs/lessons.md lists them.
using Readings = std::map<std::string, std::string>;

/// The keys of the address, every setting, and how the run stands. Of a key that repeats, the last value counts.
/// Nothing while the run moves or its errors are being counted.
[[nodiscard]] std::optional<Readings> readingsOf(const App& app);

/// A reading, or its default if the address leaves it out.
[[nodiscard]] std::string valueOf(const std::string& name, const Readings& readings, const char* otherwise);

/// Whether this is the value for which an address leaves a feature's key out.
[[nodiscard]] bool isDefault(const std::string& name, const std::string& value);

/// The reading `changed`: "none", "data", the one setting that differs, or "several".
[[nodiscard]] std::string changedFrom(const Setup& setup, const Setup& present);

/// Refuses a name that is no reading, and a value that it can never have. "none" suits every reading.
void checkReading(const std::string& name, const std::string& relation, const std::string& value);

}  // namespace perceptron::web::lessons
