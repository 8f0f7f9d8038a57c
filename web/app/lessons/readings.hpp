#pragma once

#include <optional>

#include "web/app/address.hpp"
#include "web/app/app.hpp"

namespace perceptron::web {

/// What a lesson can ask about the playground: the keys of its address, every setting, and how the run stands.
/// Nothing while the run moves or its errors are being counted. docs/lessons.md lists them.
[[nodiscard]] std::optional<Address> readingsOf(const App& app);

}  // namespace perceptron::web
