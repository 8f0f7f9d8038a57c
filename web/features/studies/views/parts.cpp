#include "web/features/studies/views/parts.hpp"

#include "web/app/variant.hpp"
#include "web/figures/setting_field.hpp"

namespace perceptron::web::studies {

namespace {

/// Of the starting weights, a variant can hold only those that have a name.
std::optional<Json> startField(ui::Flow& flow, const Setting& entry, const Settings& settings) {
  if (!applies(entry, settings) || !settings.initial.empty()) return std::nullopt;
  const ui::Choices choices = views::startChoices(settings);
  const auto picked = ui::select(entry.name, flow.field(choices.name, "", 170), choices);
  return picked ? std::optional(views::namedStart(*picked)) : std::nullopt;
}

}  // namespace

void variantFields(Page& page, ui::Flow& flow, const Settings& settings, const Settings& base,
                   const std::function<void(StudyChoices&, const std::string&)>& put) {
  const bool twoFeatures = page.app().scatter().features.size() == 2;
  const StudyChoices& study = page.app().display().study;
  const std::string swept = study.part == StudyKind::repeat ? study.sweep : "";
  for (const Setting& entry : settingTable()) {
    if (!mayVary(entry) || entry.name == swept ||
        (entry.name == "polynomial" && !twoFeatures && settings.polynomial == 1) ||
        (entry.name == "multiclass" && page.app().scatter().classes.size() <= 2)) {
      continue;
    }
    const auto value = entry.kind == SettingKind::planes ? startField(flow, entry, settings)
                                                         : views::settingField(flow, settings, entry.name);
    if (!value) continue;
    page.dismissNotice();
    page.show([&entry, value = *value, changed = settings, base = base, put = put](Display& display) mutable {
      entry.name == "algorithm" ? changeLearner(changed, value) : assign(changed, entry.name, value);
      put(display.study, variantOf(changed, base));
    });
  }
}

void plotMessage(Rect area, const std::string& words) {
  const float width = std::min(textWidth(words) + 2, area.width - 32);
  const Rect box = area.centred(width, paragraphHeight(words, width));
  ui::screen().box(box.inset(-10, -6), ui::colors().paper, ui::cornerRadius);
  ui::paragraph(box, words, {ui::colors().muted, Align::centre});
}

}  // namespace perceptron::web::studies
