#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "perceptron/training/problem.hpp"

namespace perceptron::web {

/// The forms that a row takes on its way to the neuron, in order. Only `derive` starts from pictures.
enum class Space : std::uint8_t { pictures, features, terms };

/// Whether the weights multiply the values of this space, so that a flat model is a plane in it.
[[nodiscard]] inline bool trainsIn(Space space, const Problem& problem) {
  return space == (problem.makesTerms() ? Space::terms : Space::features);
}

[[nodiscard]] inline const std::vector<std::string>& namesIn(Space space, const Problem& problem) {
  if (space == Space::pictures) return problem.given(Part::training).features;
  return space == Space::terms ? problem.terms() : problem.features();
}

/// Pictures number the training rows, and then the test rows.
struct RowAt {
  Part part;
  std::size_t position;
};
[[nodiscard]] inline RowAt rowAt(const Problem& problem, std::size_t index) {
  const std::size_t training = problem.rows(Part::training).size();
  return index < training ? RowAt{Part::training, index} : RowAt{Part::test, index - training};
}

/// In the data's own units, one for each name.
[[nodiscard]] inline std::vector<double> valuesIn(Space space, const Problem& problem, std::size_t index) {
  const auto [part, position] = rowAt(problem, index);
  if (space == Space::terms) return problem.termsAt(part, position);
  if (space == Space::features) return problem.point(part, position);
  std::vector<double> pixels = problem.given(part).values.row(problem.rows(part)[position]);
  pixels.resize(namesIn(space, problem).size());
  return pixels;
}

}  // namespace perceptron::web
