#include "web/figures/setting_field.hpp"

#include "perceptron/reading/typed.hpp"
#include "perceptron/text/numerals.hpp"
#include "web/app/address_values.hpp"

namespace perceptron::web::views {

namespace {

std::optional<Json> choiceField(ui::Flow& flow, const Setting& entry, const Settings& settings) {
  const Json value = entry.get(settings);
  ui::Choices choices{tr(entry.label), {}, 0, tr(entry.hint)};
  float width = 112;
  for (const Choice& choice : entry.choices) {
    if (value == choice.name) {
      choices.chosen = choices.options.size();
      choices.hint += "\n" + tr("{0}: {1}", choice.label, choice.hint);
    }
    choices.options.push_back(tr(choice.label));
    width = std::max(width, textWidth(choices.options.back()) + 38);
  }
  const auto picked = ui::select(entry.name, flow.field(choices.name, choices.hint, width), choices);
  return picked ? std::optional<Json>(entry.choices[*picked].name) : std::nullopt;
}

/// A number below 1, as a slider of percentages.
std::optional<Json> shareField(ui::Flow& flow, const Setting& entry, const Settings& settings) {
  const double percentage = entry.get(settings).get<double>() * 100;
  const ui::Slider spec{tr(entry.label), percentage, 0, 95, 5, shown(percentage, 4) + "%", tr(entry.hint)};
  const auto next = ui::slider(entry.name, flow.sliderField(spec.name, spec.hint, spec.spoken), spec);
  return next ? std::optional<Json>(std::in_place, *next / 100) : std::nullopt;
}

}  // namespace

ui::Choices startChoices(const Settings& settings) {
  ui::Choices starts{tr("Start from"), {tr(ruleOf(settings).start != nullptr ? Phrase("Its own") : Phrase("Zeros"))}};
  for (const Choice& choice : setting("initial").choices) starts.options.push_back(tr(choice.label));
  starts.chosen = settings.initial.empty() ? static_cast<std::size_t>(settings.start) : starts.options.size();
  return starts;
}

Json namedStart(std::size_t index) { return index == 0 ? Json() : Json(setting("initial").choices[index - 1].name); }

std::string tidyNumber(std::string_view text) { return reading::plainNumber(text, true); }

const Settings& settingsInUse(const App& app) {
  return app.session() != nullptr ? app.session()->problem().settings() : app.setup().settings;
}

std::optional<Json> settingField(ui::Flow& flow, const Settings& settings, std::string_view name) {
  const Setting& entry = setting(name);
  if (!applies(entry, settings)) return std::nullopt;
  if (entry.kind == SettingKind::choice) return choiceField(flow, entry, settings);
  if (name == "testShare") return shareField(flow, entry, settings);
  const std::string label = tr(entry.label);
  const std::string hint = tr(entry.hint);
  if (entry.kind == SettingKind::flag) {
    const bool on = entry.get(settings);
    std::optional<Json> next;
    flow.row({item::checkbox(std::string(name), label, on, hint, [&] { next.emplace(!on); }).stretched()});
    return next;
  }
  const std::vector<std::string> texts = spellSettingValue(entry, withUsualRate(settings));
  const bool automatic = name == "gamma" || name == "rate";
  const auto typed =
      ui::textField(name, flow.field(label, hint, 84),
                    {label, texts.empty() ? "" : texts.front(), automatic ? tr("auto") : tr("none"), hint, true});
  if (!typed) return std::nullopt;
  return std::optional<Json>(
      std::in_place, parseSettingValue(entry, {reading::plainNumber(*typed, entry.kind == SettingKind::whole)}));
}

}  // namespace perceptron::web::views
