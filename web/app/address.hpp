#pragma once

#include <string>
#include <utility>
#include <vector>

#include "web/app/document.hpp"

namespace perceptron::web {

/// What follows the `#`, as the shell's `URLSearchParams` splits it. A key may repeat.
using Address = std::vector<std::pair<std::string, std::string>>;

/// What it leaves out takes its default. Refuses an unknown key, a bad value and a newer version.
[[nodiscard]] Document fromAddress(const Address& address);

/// Leaves out defaults, and any data but a built-in set or a few drawn points.
[[nodiscard]] Address toAddress(const Document& document);

}  // namespace perceptron::web
