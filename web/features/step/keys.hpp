#pragma once

#include <array>

#include "web/app/option.hpp"

namespace perceptron::web {

inline constexpr std::array<std::string_view, 2> listNames{"updates", "steps"};

/// Whether the table of updates also lists the steps that made none.
inline constexpr Option<bool> listsEveryStep{"list", listNames};

inline constexpr std::array stepKeys{keyOf<listsEveryStep>};

}  // namespace perceptron::web
