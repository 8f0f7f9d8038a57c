#include "web/app/address_values.hpp"
#include "web/features/learner/views/learner.hpp"
#include "web/figures/setting_field.hpp"
#include "web/shared/typed_input.hpp"

namespace perceptron::web::views {

namespace {

struct SettingGroup {
  Phrase title;
  std::initializer_list<std::string_view> names;
};

/// A setting that is in no group stands with the learner, as its own do.
constexpr SettingGroup startGroup{Phrase("Start and bias"), {"initial", "fitBias", "x0"}};
constexpr SettingGroup orderGroup{Phrase("Visiting the rows"), {"order", "seed", "repeatRow", "visits"}};
constexpr SettingGroup stopGroup{Phrase("When to stop"), {"epochs", "maxUpdates", "streak", "tolerance"}};
constexpr SettingGroup inputGroup{Phrase("Inputs"), {"scale", "inputScale", "polynomial", "derive"}};
constexpr SettingGroup verdictGroup{Phrase("From score to class"), {"multiclass", "tie", "predictTie"}};
constexpr SettingGroup testGroup{Phrase("Testing"), {"testShare", "splitSeed", "testSize"}};
constexpr std::array settingGroups{&stopGroup, &orderGroup, &startGroup, &inputGroup, &verdictGroup, &testGroup};

/// Whether the data gives a setting anything to do. One that is in use always shows, so that it can be taken back.
bool suitsData(const Setting& entry, const App& app) {
  const Setup& setup = app.setup();
  if (entry.get(setup.settings) != entry.get({})) return true;
  if (entry.name == "multiclass") return app.session() == nullptr || app.session()->problem().modelCount() > 1;
  if (entry.name == "polynomial") return app.session() != nullptr && app.session()->problem().features().size() == 2;
  if (entry.name == "derive") return setup.data->imageSide > 0;
  if (entry.name == "testSize") return setup.data->generated && setup.test == nullptr;
  if (entry.name == "testShare") return setup.test == nullptr;
  return entry.kind != SettingKind::visits;
}

void startFields(Page& page, ui::Flow& flow) {
  const Settings& settings = page.app().setup().settings;
  const Setting& entry = setting("initial");
  const Rule& rule = ruleOf(settings);
  const bool lacking = rule.needsStart && !hasInitial(settings);
  if (lacking)
    flow.paragraph(tr("This learner never changes its weights, so type some to start from, as w₁, w₂, b."),
                   {ui::colors().warning});

  std::string text;
  if (!settings.initial.empty()) {
    for (const std::string& plane : spellSettingValue(entry, settings)) text += (text.empty() ? "" : "; ") + plane;
  }
  const Rect box = flow.field(tr(entry.label), tr(entry.hint), flow.width());
  const auto typed = ui::textField("initial", box, {tr(entry.label), text, tr("type w₁, w₂, b"), tr(entry.hint)});
  if (lacking) ui::focusLastDeclared();
  if (typed) page.later([&page, typed] { page.send(command::Set{"initial", editing::typedWeights(*typed)}); });

  if (const auto picked = flow.chips("start", startChoices(settings)))
    page.send(command::Set{"initial", namedStart(*picked)});
}

void fieldOf(Page& page, ui::Flow& flow, const Setting& entry) {
  const Settings& settings = settingsInUse(page.app());
  if (entry.kind == SettingKind::planes) {
    startFields(page, flow);
  } else if (entry.kind == SettingKind::visits) {
    const ui::Button forget{.name = tr("Forget {0} chosen {0:visit|visits}", grouped(settings.visits.size())),
                            .hint = tr(entry.hint)};
    if (flow.button(std::string(entry.name), forget)) page.send(command::Set{std::string(entry.name), {}});
  } else if (auto value = settingField(flow, settings, entry.name)) {
    page.send(command::Set{std::string(entry.name), std::move(*value)});
  }
}

}  // namespace

void settingsFields(Page& page, ui::Flow& flow) {
  const Settings& settings = page.app().setup().settings;
  const Rule& rule = ruleOf(settings);
  if (const auto picked = flow.chips("learners", learnerChoices(settings))) chooseLearner(page, *picked);
  flow.note(tr(rule.hint));

  const auto offered = [&](const Setting& entry) { return applies(entry, settings) && suitsData(entry, page.app()); };
  const auto groupOf = [&](const Setting& entry) -> const SettingGroup* {
    if (entry.kind == SettingKind::planes && rule.needsStart) return nullptr;
    const auto found = std::ranges::find_if(
        settingGroups, [&](const SettingGroup* group) { return std::ranges::contains(group->names, entry.name); });
    return found == settingGroups.end() ? nullptr : *found;
  };
  for (const Setting& entry : settingTable()) {
    // The data's sheet has the classes and features.
    const bool elsewhere = entry.name == "algorithm" || entry.kind == SettingKind::names;
    if (!elsewhere && groupOf(entry) == nullptr && offered(entry)) fieldOf(page, flow, entry);
  }
  for (const SettingGroup* group : settingGroups) {
    bool headed = false;
    for (const std::string_view name : group->names) {
      const auto entry = std::ranges::find(settingTable(), name, &Setting::name);
      if (entry == settingTable().end() || groupOf(*entry) != group || !offered(*entry)) continue;
      if (!std::exchange(headed, true)) {
        flow.divider();
        flow.heading(tr(group->title));
      }
      fieldOf(page, flow, *entry);
    }
  }
}

}  // namespace perceptron::web::views
