#include "web/features/neuron/views/network_row.hpp"

#include "web/features/neuron/keys.hpp"
#include "web/shared/hidden_neurons.hpp"
#include "web/shared/typed_input.hpp"

namespace perceptron::web::views {

namespace {

/// A button that changes the hidden neurons and those that are put aside, and then shows the whole network.
ui::Item changing(Page& page, const std::string& key, ui::Button spec,
                  const std::function<void(std::vector<Plane>& hidden, std::vector<Plane>& spare)>& change) {
  spec.low = true;
  return item::button(key, spec, [&page, change] {
    Setup setup = page.app().setup();
    std::vector<Plane> hidden = setup.settings.hidden;
    change(hidden, setup.spareNeurons);
    setHidden(setup.settings, std::move(hidden));
    page.send(command::Edit{std::move(setup)});
    page.show([](Display& display) { neuronInside.set(display, std::nullopt); });
  });
}

}  // namespace

std::string addNeuronName() { return tr("Add a hidden neuron"); }

ui::Items networkButtons(Page& page, const NeuronScene& scene) {
  const Problem& problem = scene.problem();
  if (const std::optional<std::size_t> inside = scene.inside) {
    return {item::button("network", {.name = tr("Whole network"), .icon = ui::Icon::left, .low = true},
                         [&page] { page.show([](Display& display) { neuronInside.set(display, std::nullopt); }); }),
            changing(page, "remove", {tr("Remove {0}", "h" + subscript(*inside + 1))}, [inside](auto& hidden, auto&) {
              hidden.erase(hidden.begin() + static_cast<std::ptrdiff_t>(*inside));
            }).onlyIf(*inside != outputNeuron)};
  }
  const std::size_t used = problem.settings().hidden.size();
  const std::size_t aside = used == 0 ? page.app().setup().spareNeurons.size() : 0;
  const std::optional<Plane> line = lineToKeep(scene.session);
  const ui::Button add{
      .name = addNeuronName(),
      .icon = ui::Icon::plus,
      .disabled = used == limits::hiddenNeurons,
      .hint = tr("It starts where it best parts the classes. The output then trains on what it says.")};
  const ui::Button keep{.name = tr("Keep this line as {0}", "h" + subscript(aside + 1)),
                        .hint = tr("Makes these weights a hidden neuron, beside any that are put aside.")};
  const ui::Button another{.name = tr("Train another line"),
                           .hint = tr("Puts the hidden neurons aside, until you keep a line or bring them back.")};
  return {
      changing(page, "add", add, [&problem](auto& hidden, auto&) { hidden.push_back(nextNeuron(problem)); })
          .onlyIf(canPlaceNeurons(problem)),
      changing(page, "keep", keep,
               [line](auto& hidden, auto& spare) {
                 hidden.swap(spare);
                 hidden.push_back(editing::asTyped(*line));
               })
          .onlyIf(line && aside < limits::hiddenNeurons),
      changing(page, "another", another, [](auto& hidden, auto& spare) { spare = std::exchange(hidden, {}); })
          .onlyIf(used > 0),
      changing(page, "back", {tr("Bring back {0} hidden {0:neuron|neurons}", aside)}, [](auto& hidden, auto& spare) {
        hidden.swap(spare);
      }).onlyIf(aside > 0)};
}

}  // namespace perceptron::web::views
