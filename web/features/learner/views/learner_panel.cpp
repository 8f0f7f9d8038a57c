#include "perceptron/rules/list.hpp"
#include "web/app/examples.hpp"
#include "web/features/learner/views/learner.hpp"
#include "web/figures/setting_field.hpp"
#include "web/shared/notation.hpp"

namespace perceptron::web::views {

namespace {

constexpr std::size_t prominentLearners = 2;

/// "Learning rate η: 0.3 · Epochs: 50", so that nothing in the sheet changes a run unseen.
/// Each is an item, so that a line breaks between two settings and not before a value.
ui::Items changedSettings(const Settings& settings) {
  const Settings usual = withUsualRate({.algorithm = settings.algorithm});
  std::vector<std::string> changes;
  for (const Setting& entry : settingTable()) {
    const Json value = entry.get(settings);
    if (value == entry.get(usual) || !applies(entry, settings)) continue;
    std::string shownValue = value.is_number() ? shown(value.get<double>()) : "";
    if (entry.name == "testShare") shownValue = shown(settings.testShare * 100, 4) + "%";
    if (value.is_boolean()) shownValue = tr(value == true ? Phrase("yes") : Phrase("no"));
    if (entry.kind == SettingKind::names || entry.kind == SettingKind::neurons) shownValue = grouped(value.size());
    for (const Choice& choice : entry.choices) {
      if (value == choice.name) shownValue = tr(choice.label);
    }
    if (!changes.empty()) changes.back() += "\u00A0·";
    changes.push_back(shownValue.empty() ? tr(entry.label) : tr("{0}: {1}", entry.label, shownValue));
  }
  ui::Items items;
  for (const std::string& change : changes) items.push_back(item::words(change, {ui::colors().muted}));
  return items;
}

}  // namespace

ui::Choices learnerChoices(std::string name, std::span<const Rule* const> rules, const Rule& chosen) {
  ui::Choices choices{std::move(name), {}, static_cast<std::size_t>(std::ranges::find(rules, &chosen) - rules.begin())};
  for (const Rule* rule : rules) choices.options.push_back(tr(rule->label));
  return choices;
}

void textbookField(Page& page, ui::Flow& flow) {
  const Setup& setup = page.app().setup();
  ui::Choices choices{tr("Textbook"),
                      {tr(Phrase("textbook", "None"))},
                      0,
                      tr("Uses a book's symbols, its order of rows and its rule for a score of 0.")};
  for (const Textbook& book : textbooks()) {
    if (book.name == setup.textbook) choices.chosen = choices.options.size();
    choices.options.push_back(tr(book.title));
  }
  const float width = std::max(120.F, flow.width() - textWidth(choices.name) - 32);
  // A long title takes the label's room, and so needs no line of its own.
  const bool fits = textWidth(choices.options[choices.chosen]) + 38 <= width;
  if (const auto picked =
          ui::select("textbook", fits ? flow.field(choices.name, choices.hint, width) : flow.row(), choices))
    page.send(chooseTextbook(setup, *picked == 0 ? "" : textbooks()[*picked - 1].name));
}

void learnerPanel(Page& page, ui::Flow& flow, float bottom) {
  const Setup& setup = page.app().setup();
  const Rule& rule = ruleOf(setup.settings);
  const auto prominent = allRules().first(prominentLearners);
  const ui::Choices choices = learnerChoices(tr("Learner"), prominent, rule);
  if (const auto picked = ui::segments("learner", flow.take(std::max(ui::controlHeight(), 40.F)), choices))
    page.send(command::Set{"algorithm", prominent[*picked]->name});
  if (choices.chosen >= prominentLearners)
    flow.paragraph(tr(rule.label), {.color = ui::colors().accent, .bold = true}, 0);
  flow.note(tr(rule.hint));
  // A newcomer has no book in mind, so the first screen leaves it to the sheet.
  if (setup.name != openingDataset || !setup.textbook.empty()) textbookField(page, flow);
  const ui::Button more{.name = tr("More learners and settings"), .expanded = ui::isOpen("learnerSheet")};
  if (flow.button("settings", more)) ui::open("learnerSheet");
  constexpr Point gap{4, 0};
  const ui::Items changed = changedSettings(settingsInUse(page.app()));
  // The button above leads to what there is no room to list.
  const bool fits = ui::rowHeight(changed, flow.width(), gap) <= std::max(TextStyle().lineHeight(), bottom - flow.y());
  flow.row(fits ? changed : ui::Items{item::words(tr("Some settings are changed."), {ui::colors().muted})}, 0, gap);
}

}  // namespace perceptron::web::views
