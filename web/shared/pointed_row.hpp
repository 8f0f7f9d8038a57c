#pragma once

#include <cstddef>
#include <optional>

#include "web/app/page.hpp"

namespace perceptron::web {

/// The row that the pointer or the keyboard is on, so that each view can light its own picture of it.
struct PointedRow : Feature {
  /// Among the training rows and then the test rows. It may be of earlier data, so check it against their number.
  std::optional<std::size_t> position;
};

}  // namespace perceptron::web
