#include "perceptron/training/setting_table.hpp"
#include "web/features/data/views/data.hpp"
#include "web/figures/setting_field.hpp"
#include "web/shared/preferences.hpp"

namespace perceptron::web::views {

namespace {

/// Counts go up in round steps, since they span several powers of ten.
std::vector<double> stopsOf(const Knob& knob) {
  std::vector<double> stops;
  for (int power = 1; power <= knob.highest; power *= 10) {
    for (const double factor : {1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0}) {
      const double stop = std::floor(factor * power);
      if (stop >= knob.lowest && stop <= knob.highest && !std::ranges::contains(stops, stop)) stops.push_back(stop);
    }
  }
  return stops;
}

void knobControl(Page& page, ui::Flow& flow, const Knob& knob) {
  const double value = (page.app().setup().recipe.*knob.field).value_or(knob.initial);
  const auto set = [&](double next) { page.send(command::SetKnob{std::string(knob.name), next}); };
  if (knob.field == &Recipe::dataSeed) {
    flow.skip(6);
    if (flow.button(std::string(knob.name),
                    {.name = tr("Other points"), .icon = ui::Icon::dice, .hint = tr(knob.hint)}))
      set(value < knob.highest ? value + 1 : 0);
    return;
  }
  const double step = knob.highest - knob.lowest <= 1 ? 0.01 : 0.1;
  ui::Slider spec{tr(knob.label), value, knob.lowest, knob.highest, step, shown(value), tr(knob.hint)};
  const std::vector<double> stops = stopsOf(knob);
  if (knob.whole) {
    const auto place = static_cast<double>(std::ranges::lower_bound(stops, value) - stops.begin());
    spec = {spec.name, place, 0, static_cast<double>(stops.size() - 1), 1, grouped(std::llround(value)), spec.hint};
  }
  if (const auto next = ui::slider(knob.name, flow.sliderField(spec.name, spec.hint, spec.spoken), spec))
    set(knob.whole ? stops.at(static_cast<std::size_t>(*next)) : *next);
}

bool hasOwnData(const Page& page) { return page.app().setup().origin != Origin::builtIn; }

/// The ways to bring data, its table, and what was made of a file.
void ownDataControls(Page& page, ui::Flow& flow, const OwnData& sources) {
  const Setup& setup = page.app().setup();
  ui::Items buttons{
      item::menu("ownData", {.name = tr("Your data"), .trailing = ui::Icon::down}, [&] { return sources.ways(page); }),
      item::button("dataTable", {.name = tr("Data table"), .expanded = ui::isOpen("dataTable")},
                   [] { ui::open("dataTable"); })};
  for (ui::Item& button : buttons) button.most = flow.width();
  flow.row(buttons, 8, {6, 8});

  const auto hasNotes = [](const DatasetPtr& data) { return data != nullptr && !data->notes.empty(); };
  if (hasNotes(setup.data) || hasNotes(setup.test) || hasNotes(setup.unlabelled.rows)) {
    if (flow.button("notes", {.name = tr("How it was read"), .expanded = ui::isOpen("readingNotes")}))
      ui::open("readingNotes");
  }
  if (const Session* session = page.app().session(); session != nullptr && session->problem().gapCount() > 0)
    flow.note(tr("Missing values take the training rows' mean."));
  if (const auto& source = setup.data->source; source && source->scalesDiffer) {
    const bool on = setup.settings.scale == Scale::standard;
    flow.row({item::checkbox("standardise", tr("Standardise the features"), on,
                             tr("They differ hugely in scale, so the largest would drown the rest."),
                             [&] { page.send(command::Set{"scale", on ? "none" : "standard"}); })});
  }
}

/// What changes the present data: its knobs, classes, features and test rows.
void adjustFields(Page& page, ui::Flow& flow, const OwnData& sources) {
  const Setup& setup = page.app().setup();
  const Dataset& data = *setup.data;
  if (!hasOwnData(page)) {
    for (const Knob& knob : builtIn(setup.name).knobs) knobControl(page, flow, knob);
  }
  if (data.labels.classes.size() > 2 || !setup.settings.classes.empty())
    namePicker(page, flow, "classes", data.labels.classes);
  if (setup.settings.derive == Derive::none && (data.features.size() > 2 || !setup.settings.features.empty()))
    namePicker(page, flow, "features", data.features);
  if (setup.test == nullptr) {
    if (auto share = settingField(flow, setup.settings, "testShare"))
      page.send(command::Set{"testShare", std::move(*share)});
  }
  flow.skip(6);
  if (!hasOwnData(page)) ownDataControls(page, flow, sources);
  sources.testFileControls(page, flow);
}

/// On a small screen or a projector no panel stands beside it, so it has the thumbnails too.
void dataSheet(Page& page, ui::Flow& flow, const OwnData& sources) {
  const bool alone = ui::compact() || page.feature<Preferences>().presenting;
  if (alone) datasetChoice(page, flow);
  if (alone && hasOwnData(page)) ownDataControls(page, flow, sources);
  adjustFields(page, flow, sources);
}

}  // namespace

void dataPanel(Page& page, ui::Flow& flow, const OwnData& sources) {
  const ui::Button adjust{.name = tr("Adjust"),
                          .icon = ui::Icon::sliders,
                          .emphasis = ui::Emphasis::quiet,
                          .expanded = ui::isOpen("dataSheet")};
  flow.heading(tr("Data"), item::button("adjust", adjust, [] { ui::open("dataSheet"); }));
  datasetChoice(page, flow);
  if (hasOwnData(page) && !ui::compact()) ownDataControls(page, flow, sources);
}

void dataDialogs(Page& page, const OwnData& sources) {
  ui::dialog("dataSheet", ui::sideSheet(tr("Data"), 300),
             [&page, &sources](ui::Flow& flow) { dataSheet(page, flow, sources); });
  datasetsDialog(page, sources);
}

}  // namespace perceptron::web::views
