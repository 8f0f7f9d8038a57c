#include "web/features/neuron/views/state.hpp"

#include <utility>

#include "web/features/neuron/keys.hpp"
#include "web/shared/notation.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

constexpr float flowSeconds = 0.45F;

}  // namespace

NeuronScene NeuronState::scene(bool large) {
  const App& app = page_.app();
  const Session& session = *app.session();
  const std::optional<std::size_t> chosen = chosenPosition(app);
  const std::optional<std::size_t> inside = chosenNeuron(app);
  const std::tuple wanted{
      session.serial(), session.now().step(), Subject(session).phase(), session.model(), chosen, inside};
  if (const auto before = std::exchange(known_, wanted); before != wanted) {
    const NeuronReading old = std::exchange(reading_, readNeurons(session, chosen, inside));
    if (!held_.empty() && reading_.inputs.size() == old.inputs.size()) reading_.strongest = held_;
    // A wire must not go while its weight is dragged through 0.
    if (inside && std::get<5>(before) == inside && chosen && old.position == reading_.position &&
        old.hidden->inputs == reading_.hidden->inputs)
      reading_.hidden->strongest = old.hidden->strongest;
    const bool slow = !session.playback().playing() || app.display().speed <= 2;
    flow_ = std::get<0>(before) == session.serial() && slow && !ui::environment().reducedMotion ? 0 : 1;
  } else if (ui::painting()) {
    flow_ = std::min(1.F, flow_ + (static_cast<float>(ui::environment().seconds) / flowSeconds));
  }
  if (flow_ < 1) ui::animate();
  return {session, reading_, notationOf(app), large, flow_, inside};
}

void NeuronState::setWeight(const Wire& wire, double written, bool dragged) {
  const App& app = page_.app();
  const bool bias = wire.kind == Wire::Kind::bias;
  const bool hidden = chosenNeuron(app).value_or(outputNeuron) != outputNeuron;
  if (!hidden) {
    held_ = reading_.strongest;
    holdsRow_ = holdsRow_ || !chosenPosition(app);
  }
  const std::uint32_t row = app.session()->problem().rows(Part::training)[reading_.position];
  page_.show([row](Display& display) { neuronRow.set(display, row); });
  page_.send(command::Transport::pause);
  page_.later(
      [this, hidden,
       setup = withWeight(app, hidden ? *reading_.hidden : reading_, bias ? std::nullopt : std::optional(wire.input),
                          bias && !hidden ? notationOf(app).biasMeant(written) : written),
       gesture = dragged ? "weight " + wire.symbol : ""] {
        // Weights that overflow are refused here, since an edit would take them and leave no run.
        const Problem trial(setup.data, setup.settings, setup.test);
        page_.apply(command::Edit{setup, gesture});
        if (!hidden) page_.apply(command::Seek{0});
      });
}

bool NeuronState::work() {
  const App& app = page_.app();
  if (held_.empty() || (app.session() != nullptr && app.session()->now().step() == 0 &&
                        app.display().view == neuronView && hasInitial(app.setup().settings)))
    return false;
  held_.clear();
  if (std::exchange(holdsRow_, false)) {
    Display display = app.display();
    neuronRow.set(display, std::nullopt);
    page_.apply(command::Show{display});
  }
  return false;
}

}  // namespace perceptron::web
