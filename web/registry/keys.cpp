#include "web/features/analysis/keys.hpp"

#include "web/features/boundary/keys.hpp"
#include "web/features/curves/keys.hpp"
#include "web/features/learner/keys.hpp"
#include "web/features/mistakes/keys.hpp"
#include "web/features/neuron/keys.hpp"
#include "web/features/sharing/keys.hpp"
#include "web/features/step/keys.hpp"
#include "web/features/studies/keys.hpp"
#include "web/features/transport/keys.hpp"
#include "web/features/weights/keys.hpp"

namespace perceptron::web {

std::vector<std::span<const Key>> featureKeys() {
  return {textbookKeys, studyKeys(),  boundaryKeys,  neuronKeys,   curvesKeys, weightsKeys,
          stepKeys,     mistakesKeys, transportKeys, analysisKeys, sharingKeys};
}

}  // namespace perceptron::web
