#pragma once

#include "web/app/key.hpp"

namespace perceptron::web {

[[nodiscard]] std::span<const Key> studyKeys();

}  // namespace perceptron::web
