#pragma once

#include <cstdint>
#include <vector>

#include "perceptron/training/problem.hpp"

namespace perceptron::web::opening {

struct Sentence {
  std::uint64_t step = 0;
  Text words;
};

/// One sentence for the start and one for each update, of a short classic run that separates two classes of points.
[[nodiscard]] std::vector<Sentence> storyOf(const ProblemPtr& problem);

}  // namespace perceptron::web::opening
