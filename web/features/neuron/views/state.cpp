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
    reading_ = readNeurons(session, chosen, inside);
    if (!held_.empty() && onShow().inputs.size() == heldAmong_) onShow().strongest = held_;
    const bool slow = !session.playback().playing() || app.display().speed <= 2;
    flow_ = std::get<0>(before) == session.serial() && slow && !ui::environment().reducedMotion ? 0 : 1;
  } else if (ui::painting()) {
    flow_ = std::min(1.F, flow_ + (static_cast<float>(ui::environment().seconds) / flowSeconds));
  }
  if (flow_ < 1) ui::animate();
  return {session, reading_, notationOf(app), large, flow_, inside};
}

NeuronReading& NeuronState::onShow() {
  return reading_.hidden && chosenNeuron(page_.app()).value_or(outputNeuron) != outputNeuron ? *reading_.hidden
                                                                                             : reading_;
}

void NeuronState::setWeight(const Wire& wire, double written, bool dragged) {
  const App& app = page_.app();
  const bool bias = wire.kind == Wire::Kind::bias;
  const bool hidden = onShow().ofHidden;
  held_ = onShow().strongest;
  heldAmong_ = onShow().inputs.size();
  holdsRow_ = holdsRow_ || !chosenPosition(app);
  const std::uint32_t row = app.session()->problem().rows(Part::training)[reading_.position];
  page_.show([row](Display& display) { neuronRow.set(display, row); });
  page_.send(command::Transport::pause);
  page_.later([this, hidden,
               setup = withWeight(app, onShow(), bias ? std::nullopt : std::optional(wire.input),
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
  if (held_.empty()) return false;
  if (const Session* session = app.session(); session != nullptr && app.display().view == neuronView) {
    const bool atOwnStart = session->now().step() == 0 && hasInitial(app.setup().settings);
    if (onShow().ofHidden ? !session->playback().playing() : atOwnStart) return false;
  }
  held_.clear();
  if (std::exchange(holdsRow_, false)) page_.show([](Display& display) { neuronRow.set(display, std::nullopt); });
  return false;
}

}  // namespace perceptron::web
