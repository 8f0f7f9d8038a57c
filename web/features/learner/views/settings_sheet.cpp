#include <ranges>

#include "perceptron/rules/list.hpp"
#include "web/app/address_values.hpp"
#include "web/app/variant.hpp"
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
constexpr SettingGroup trainingGroup{Phrase("Training"),
                                     {"rate", "epochs", "order", "seed", "visits", "initial", "fitBias"}};
constexpr SettingGroup inputGroup{Phrase("Inputs and classes"), {"scale", "polynomial", "derive", "multiclass"}};
constexpr SettingGroup testGroup{Phrase("Testing"), {"testShare", "splitSeed"}};
constexpr SettingGroup bookGroup{Phrase("Settings for textbook exercises"),
                                 {"margin", "decay", "tie", "predictTie", "x0", "inputScale", "repeatRow", "maxUpdates",
                                  "streak", "tolerance", "testSize"}};
constexpr std::array settingGroups{&trainingGroup, &inputGroup, &testGroup, &bookGroup};

bool inUse(const Setting& entry, const Settings& settings) { return entry.get(settings) != entry.get({}); }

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

const SettingGroup* groupOf(const Setting& entry, const Rule& rule) {
  if (entry.kind == SettingKind::planes && rule.needsStart) return nullptr;
  const auto found = std::ranges::find_if(
      settingGroups, [&](const SettingGroup* group) { return std::ranges::contains(group->names, entry.name); });
  return found == settingGroups.end() ? nullptr : *found;
}

/// Those of a group that have an effect, in its order. Null stands for the learner's own.
std::vector<const Setting*> offeredSettings(const App& app, const SettingGroup* group) {
  const Settings& settings = app.setup().settings;
  std::vector<const Setting*> offered;
  for (const Setting& entry : settingTable()) {
    // The data's sheet has the classes and features, and the Neuron view has the hidden neurons.
    const bool elsewhere = entry.name == "algorithm" || entry.name == "hidden" || entry.kind == SettingKind::names;
    if (!elsewhere && groupOf(entry, ruleOf(settings)) == group && applies(entry, settings) &&
        suitsData(entry, app.setup(), settings))
      offered.push_back(&entry);
  }
  if (group != nullptr)
    std::ranges::sort(offered, {}, [&](const Setting* entry) { return std::ranges::find(group->names, entry->name); });
  return offered;
}

void familyChips(Page& page, ui::Flow& flow, Family family, const Phrase& title) {
  const Rule& chosen = ruleOf(page.app().setup().settings);
  const std::vector rules(std::from_range,
                          allRules() | std::views::filter([&](const Rule* rule) { return rule->family == family; }));
  if (family != Family::solvers) {
    flow.paragraph(tr(title), {ui::colors().muted}, 4);
  } else if (!flow.disclosure("solvers", tr(title), chosen.family == family)) {
    return;
  }
  if (const auto picked = flow.chips(title.english(), learnerChoices(tr(title), rules, chosen)))
    page.send(command::Set{"algorithm", rules[*picked]->name});
}

}  // namespace

void settingsFields(Page& page, ui::Flow& flow) {
  familyChips(page, flow, Family::perceptron, Phrase("The perceptron's family"));
  familyChips(page, flow, Family::relatives, Phrase("Its relatives"));
  familyChips(page, flow, Family::solvers, Phrase("scikit-learn's solvers"));
  const Rule& rule = ruleOf(page.app().setup().settings);
  flow.callout(tr("{0}: {1}", rule.label, rule.hint), ui::colors().accentWash);
  for (const Setting* entry : offeredSettings(page.app(), nullptr)) fieldOf(page, flow, *entry);

  for (const SettingGroup* group : {&trainingGroup, &inputGroup, &testGroup}) {
    const std::vector<const Setting*> offered = offeredSettings(page.app(), group);
    if (offered.empty()) continue;
    flow.divider();
    flow.heading(tr(group->title));
    for (const Setting* entry : offered) {
      fieldOf(page, flow, *entry);
      // A finger cannot point at a hint, and these two are the first that a newcomer meets.
      if (entry->name == "rate") flow.note(tr("η sets the size of each update."));
      if (entry->name == "epochs") flow.note(tr("An epoch is one pass over the rows."));
    }
  }
}

void textbookFields(Page& page, ui::Flow& flow) {
  textbookField(page, flow);
  const std::vector<const Setting*> offered = offeredSettings(page.app(), &bookGroup);
  const bool used =
      std::ranges::any_of(offered, [&](const Setting* entry) { return inUse(*entry, page.app().setup().settings); });
  if (offered.empty() || !flow.disclosure("exercises", tr(bookGroup.title), used)) return;
  for (const Setting* entry : offered) fieldOf(page, flow, *entry);
}

}  // namespace perceptron::web::views
