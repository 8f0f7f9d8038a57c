#pragma once

#include <memory>

#include "perceptron/training/timeline.hpp"

namespace perceptron::module {

/// What JavaScript holds for a run, until it calls `delete()`.
struct RunHandle {
  std::shared_ptr<Timeline> timeline;
};

}  // namespace perceptron::module
