#pragma once

#include <array>

#include "web/app/option.hpp"
#include "web/shared/strongest.hpp"

namespace perceptron::web {

inline constexpr std::array weightsKeys{keyOf<weightsBySize>};

}  // namespace perceptron::web
