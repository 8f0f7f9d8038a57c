#include "web/app/moment.hpp"

namespace perceptron::web {

bool sameFeatures(const Setup& one, const Setup& other) {
  return one.settings.features == other.settings.features && one.settings.derive == other.settings.derive &&
         (one.data == other.data || one.data->features == other.data->features);
}

Moment builtInMoment(const std::string& name, const Recipe& recipe) {
  Moment moment{.setup = {.name = name, .recipe = recipe, .data = builtInDataset(name, recipe)}};
  moment.display.view = firstView(*moment.setup.data);
  return moment;
}

const char* firstView(const Dataset& data) {
  return data.imageSide > 0 || !data.sentences.empty() ? mistakesView : boundaryView;
}

}  // namespace perceptron::web
