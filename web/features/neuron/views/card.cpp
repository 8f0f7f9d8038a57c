#include "web/features/neuron/views/figure.hpp"
#include "web/features/neuron/views/neuron.hpp"
#include "web/features/neuron/views/state.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

float neuronCardHeight(const Page& page) {
  const Session* session = page.app().session();
  if (session == nullptr || page.app().display().view == neuronView) return 0;
  const Problem& problem = session->problem();
  if (!problem.settings().hidden.empty()) return problem.modelCount() == 1 ? 180 : 220;
  return problem.terms().size() <= 2 && problem.modelCount() == 1 && !session->now().form(Weights::answer).ownInputs
             ? 140
             : 170;
}

void neuronCard(Page& page, Rect area) {
  const NeuronScene scene = page.feature<NeuronState>().scene(false);
  ui::picture("neuron", area, scene.session.playback().moving() ? tr("Neuron") : scene.summary());
  ui::screen().label(area.cutTop(24, 2), scene.caption(), {ui::colors().muted});
  if (ui::painting()) drawNeurons(ui::screen(), scene, area);
}

}  // namespace perceptron::web::views
