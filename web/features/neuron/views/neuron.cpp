#include "web/features/neuron/views/neuron.hpp"

#include "web/features/neuron/keys.hpp"
#include "web/features/neuron/views/figure.hpp"
#include "web/features/neuron/views/network_row.hpp"
#include "web/features/neuron/views/state.hpp"
#include "web/features/neuron/views/truth_table.hpp"
#include "web/figures/boundary/figure.hpp"
#include "web/figures/names.hpp"
#include "web/shared/notation.hpp"
#include "web/shared/spotlight.hpp"
#include "web/shared/subject.hpp"
#include "web/shared/typed_input.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

namespace {

constexpr float knobRadius = 10;

struct NeuronViewState : Feature {
  BoundaryCache plot;
  /// How far the weights' sliders and the bias's go each way. They stay while one is in use.
  std::array<double, 2> reaches = {};
  bool sliding = false;
};

bool editable(const NeuronScene& scene) {
  return scene.reading.ofHidden ||
         (!scene.reading.ownInputs && scene.problem().rule().heeds("initial") && !scene.layered() && !scene.pictured());
}

std::string titleOf(const NeuronScene& scene) {
  return Subject(scene.session).alone() && !scene.reading.ofHidden
             ? tr("{0}: {1}", nameOfModel(scene.problem(), scene.reading.model), scene.caption())
             : scene.caption();
}

/// What the picture cannot say by itself.
std::string keyOf(const NeuronScene& scene, bool onScreen) {
  const Problem& problem = scene.problem();
  if (scene.reading.ofHidden) return tr("It gives 1 at a score of 0 or more, and never learns.");
  if (scene.network())
    return tr(onScreen ? Phrase("Click a neuron to set its weights.")
                       : Phrase("Orange weights are positive, and blue ones negative."));
  std::string words = tr("Orange weights are positive, and blue ones negative.");
  if (scene.reading.ownInputs) words = tr(scene.reading.ownInputs->key);
  if (onScreen && editable(scene)) words = tr("Drag or type a weight, and the run starts from there.");
  if (onScreen && scene.reading.together && !problem.joint()) words = tr("Click a neuron to look inside it.");
  const std::optional<Text> units = Subject(scene.session).units();
  return units ? tr("{0} {1}", words, *units) : words;
}

void titleRow(Page& page, Rect& area, const NeuronScene& scene) {
  const auto rows = scene.problem().rows(Part::training);
  const auto show = [&](std::optional<std::uint32_t> row) {
    return [&page, row] { page.show([row](Display& display) { neuronRow.set(display, row); }); };
  };
  const auto after = [&](std::size_t offset) { return rows[(scene.reading.position + offset) % rows.size()]; };
  ui::topRow(
      area,
      {item::words(titleOf(scene), {.bold = true}).stretched(),
       item::button("follow", {tr("Follow the run"), ui::Icon::reset, ui::Emphasis::quiet, area.width < 500},
                    show(std::nullopt))
           .onlyIf(chosenPosition(page.app()) && scene.session.now().step() > 0),
       item::button("previous", ui::iconButton(tr("Previous row"), ui::Icon::left), show(after(rows.size() - 1))),
       item::button("next", ui::iconButton(tr("Next row"), ui::Icon::right), show(after(1)))},
      0, {});
}

/// A round number of at least twice the size.
double reachFor(double size) {
  if (!std::isnormal(size) || size > 1e300) return 2;
  return roundStep(2 * size);
}

/// A knob on the wire, whose twin is a slider. Returns whether it is in use.
bool weightKnob(Page& page, const NeuronFigure::WireLine& row, double reach) {
  const Rect track = row.track();
  const ui::Element twin = ui::declare("slide", track, {.tag = "input", .name = tr("Drag {0}", row.wire.symbol)});
  twin.set("type", "range").set("min", spell(-reach, 2)).set("max", spell(reach, 2)).set("step", spell(reach / 50, 2));
  twin.set("value", spell(row.wire.weight)).set("aria-valuetext", shown(row.wire.weight));

  const auto share = static_cast<float>(std::clamp(row.wire.weight / reach, -1.0, 1.0));
  const Point knob = track.centre() + Point{share * ((track.width / 2) - knobRadius), 0};
  ui::screen().fill(track.centred(1, 16), ui::colors().edge);
  if (twin.hovered() || twin.pressed()) ui::screen().disc(knob, 14, ui::colors().accent.faded(0.16F));
  ui::screen().disc(knob, 9, ui::colors().accent);
  ui::screen().disc(knob, 6.5F, ui::colors().paper);
  if (const ui::Event* change = twin.event(ui::EventType::change)) {
    if (const auto value = parseNumber(change->text)) page.feature<NeuronState>().setWeight(row.wire, *value, true);
  }
  return twin.pressed() || twin.focusVisible();
}

void weightField(Page& page, const NeuronFigure::WireLine& row) {
  const std::string text = fittedNumber(row.wire.weight, row.weight.width - 20, 6);
  const auto typed = ui::textField("type", row.weight, {.name = row.wire.symbol, .value = text});
  if (!typed || *typed == text) return;
  page.later([&page, wire = row.wire, typed] {
    const double value = editing::typedCell(*typed);
    if (!std::isnan(value)) page.feature<NeuronState>().setWeight(wire, value, false);
  });
}

void weightControls(Page& page, const NeuronFigure& figure) {
  NeuronViewState& state = page.feature<NeuronViewState>();
  if (!std::exchange(state.sliding, false)) {
    double weights = 0;
    double all = 0;
    for (const auto& [wire, value, weight] : figure.rows()) {
      if (wire.kind == Wire::Kind::input) weights = std::max(weights, std::abs(wire.weight));
      if (wire.kind != Wire::Kind::others) all = std::max(all, std::abs(wire.weight));
    }
    state.reaches = {reachFor(weights), std::max(reachFor(all), 2 * reachFor(weights))};
  }
  for (const NeuronFigure::WireLine& row : figure.rows()) {
    if (row.wire.kind == Wire::Kind::others) continue;
    const ui::Group group(row.wire.symbol, row.track());
    state.sliding |= weightKnob(page, row, state.reaches[row.wire.kind == Wire::Kind::bias ? 1 : 0]);
    weightField(page, row);
  }
}

void neurons(Page& page, Rect area, const NeuronScene& scene) {
  ui::picture("neuron", area, scene.session.playback().moving() ? tr("Neuron") : scene.summary());
  if (!scene.layered()) {
    const NeuronFigure figure(scene, area);
    figure.draw(ui::screen());
    if (editable(scene)) weightControls(page, figure);
    return;
  }
  const LayerFigure figure(scene, area);
  const auto clicked = [](const std::string& key, Rect box, const std::string& name) {
    const ui::Element twin = ui::hotspot(key, box, name);
    if (twin.hovered()) ui::screen().box(box.inset(-4), ui::colors().well, 14);
    return twin.event(ui::EventType::click) != nullptr;
  };
  for (const auto& [neuron, box] : figure.hidden()) {
    if (clicked(std::string(neuronNames.at(neuron)), box, tr("Hidden neuron {0}", "h" + subscript(neuron + 1))))
      page.show([neuron](Display& display) { neuronInside.set(display, neuron); });
  }
  const Problem& problem = scene.problem();
  const bool watches = scene.reading.together && !problem.joint();
  for (const auto& [model, box] : figure.columns()) {
    if (!watches && !scene.network()) break;
    const std::string name =
        problem.modelCount() > 1 ? tr("Neuron of {0}", nameOfPositiveClass(problem, model)) : tr("Output neuron");
    if (!clicked(std::to_string(model), box.centred(std::min(box.width, 160.F), box.height), name)) continue;
    if (watches) page.show([chosen = problem.classes()[model]](Display& display) { display.model = chosen; });
    if (scene.network()) page.show([](Display& display) { neuronInside.set(display, outputNeuron); });
  }
  figure.draw(ui::screen());
}

void truthTable(Page& page, Rect area, const NeuronScene& scene) {
  const ui::Group group("truth", area, {.role = "group", .name = tr("Truth table")});
  const TruthTable table(scene, area);
  const auto rows = scene.problem().rows(Part::training);
  for (std::size_t position = 0; position < rows.size(); ++position) {
    const ui::Element twin = ui::hotspot(std::to_string(position), table.rowArea(position), table.spoken(position));
    if (twin.hovered()) ui::screen().fill(table.rowArea(position), ui::colors().well);
    if (twin.event(ui::EventType::click) != nullptr)
      page.show([row = rows[position]](Display& display) { neuronRow.set(display, row); });
  }
  table.draw(ui::screen());
}

/// The line that the weights make.
void smallPlot(Page& page, Rect area) {
  const App& app = page.app();
  const BoundaryFigure figure(area, ui::colors(), app.scatter(), app.session(), app.display());
  ui::picture("plot", area, figure.summary());
  if (ui::painting()) figure.draw(ui::screen(), page.feature<NeuronViewState>().plot, BoundaryMotion::Timing::live);
}

Drawing neuronDrawing(const App& app) {
  const Problem& problem = app.session()->problem();
  const float table = isTruthTable(problem) ? TruthTable::heightFor(problem) : 0;
  const bool few = problem.terms().size() <= 3 && problem.modelCount() == 1 && problem.settings().hidden.empty();
  const float height = few && !app.session()->now().form(Weights::answer).ownInputs ? 300 : 430;
  return {{Drawing::usualWidth, height + table}, [&app, table](Surface& surface, Rect area) {
            const NeuronReading reading = readNeurons(*app.session(), chosenPosition(app), chosenNeuron(app));
            const NeuronScene whole{*app.session(), reading, notationOf(app), true, 1, chosenNeuron(app)};
            const NeuronScene scene = whole.onShow();
            surface.label(area.cutTop(Drawing::keyLine), titleOf(scene), {.bold = true});
            surface.label(area.cutBottom(Drawing::keyLine), keyOf(scene, false), {surface.palette().muted});
            const float width = std::max(320.F, TruthTable::widthFor(whole.problem()));
            if (table > 0) TruthTable(whole, area.cutBottom(table).centred(width, table)).draw(surface);
            drawNeurons(surface, scene, area.inset(2, 6));
          }};
}

}  // namespace

std::vector<Picture> neuronPictures(const App& /*app*/) { return {{"neuron", Phrase("Neuron"), neuronDrawing}}; }

void showNeuron(Page& page, Rect area) {
  const NeuronScene whole = page.feature<NeuronState>().scene(true);
  const NeuronScene scene = whole.onShow();
  titleRow(page, area, scene);

  ui::Items buttons = networkButtons(page, whole);
  const std::string key = keyOf(scene, true);
  const bool plotted = !scene.reading.together && !scene.pictured();
  const float table = isTruthTable(scene.problem()) ? TruthTable::heightFor(scene.problem()) : 0;
  if (area.width >= 600 && area.height >= 270) {
    buttons.push_back(item::words(key, {ui::colors().muted}).stretched(240));
    ui::row(area.cutBottom(ui::rowHeight(buttons, area.width), 3), buttons);
    const float least = table > 0 ? std::min(TruthTable::widthFor(scene.problem()), area.width * 0.45F) : 0;
    Rect side = area.cutRight(plotted ? std::max(std::min(area.width * 0.33F, 460.F), least) : 0, plotted ? 12 : 0);
    neurons(page, area.inset(2), scene);
    side = side.withHeight(std::min(side.height, side.width + 40 + table));
    if (table > 0) truthTable(page, side.cutBottom(table, 4), whole);
    if (plotted && side.height >= 120) smallPlot(page, side);
    return;
  }
  ui::Scroll scroll("neuron", area.inset(-8, 0), tr("Neuron"), {8, 2});
  ui::Flow& flow = scroll.flow();
  Spotlight& spotlight = page.feature<Spotlight>();
  // The picture comes first, unless the way out of it is needed, or a lesson asks for a button.
  const bool buttonsFirst = whole.inside || spotlight.mentions(addNeuronName());
  if (buttonsFirst) flow.row(buttons, 2);
  float height = plotted ? NeuronFigure::heightFor(scene, 5) : std::max(area.height - 36, 230.F);
  if (scene.network()) height = scene.reading.together ? 300 : 260;
  neurons(page, flow.take(height), scene);
  if (!buttonsFirst && scene.network()) flow.row(buttons, 2);
  if (table > 0) {
    const Rect box = flow.take(table);
    truthTable(page, box, whole);
    spotlight.mark(Landmark::truthTable, box);
  }
  if (plotted) smallPlot(page, flow.take(std::max(area.height - height - 14, 190.F)));
  flow.note(key);
  if (!buttonsFirst && !scene.network()) flow.row(buttons);
  spotlight.reveal(scroll, area);
}

}  // namespace perceptron::web::views
