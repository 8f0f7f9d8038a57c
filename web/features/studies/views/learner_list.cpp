#include "web/app/address.hpp"
#include "web/app/examples.hpp"
#include "web/app/variant.hpp"
#include "web/features/studies/views/parts.hpp"
#include "web/features/studies/views/study_chart.hpp"
#include "web/figures/setting_field.hpp"

namespace perceptron::web::studies {

namespace {

struct LearnerListState : Feature {
  /// The learner whose settings are open.
  std::optional<std::size_t> edited;
};

bool ofCurves(const StudyChoices& study) { return study.part == StudyKind::curves; }
Values& variantsOf(StudyChoices& study) { return ofCurves(study) ? study.learners : study.versus; }

/// What each variant differs from.
Settings baseOf(const Page& page, const StudyPlan& plan) {
  return ofCurves(page.app().display().study) ? curveBase(page.app().setup().settings) : plan.learners.front();
}

void learnerRow(Page& page, ui::Flow& flow, const StudyPlan& plan, std::size_t learner, const std::string& name) {
  // Beside the sample, the arrow and the cross.
  const float nameWidth = flow.width() - 56 - ui::controlHeight();
  Rect row = flow.take(std::max(ui::controlHeight(), paragraphHeight(name, nameWidth) + 8), 0);
  const bool curves = ofCurves(page.app().display().study);
  if (!curves && learner == 0) {
    drawSample(ui::screen(), row.cutLeft(34).centre(), learnerLine(ui::colors(), learner));
    ui::paragraph(wordsBox(row, name), name);
    return;
  }
  const std::size_t variant = curves ? learner : learner - 1;
  std::optional<std::size_t>& edited = page.feature<LearnerListState>().edited;
  const ui::Group group("learner" + std::to_string(learner), row);
  const Rect cross = row.cutRight(ui::controlHeight()).withHeight(ui::controlHeight());
  const bool open = edited == learner;
  const ui::Element twin = ui::hotspot("edit", row, tr("Settings of {0}", name));
  twin.set("aria-expanded", open ? "true" : "false");
  if (twin.hovered() || open) ui::screen().box(row, ui::colors().well, ui::cornerRadius);
  if (twin.event(ui::EventType::click) != nullptr) edited = open ? std::nullopt : std::optional(learner);
  drawSample(ui::screen(), row.cutLeft(34).centre(), learnerLine(ui::colors(), learner));
  ui::drawIcon(open ? ui::Icon::down : ui::Icon::right, row.cutRight(22).centre(), ui::colors().muted);
  ui::screen().paragraph(wordsBox(row, name), name);
  if (ui::button("remove", cross,
                 {tr("Remove {0}", name), ui::Icon::close, ui::Emphasis::quiet, true, plan.learners.size() == 1})) {
    edited.reset();
    page.show([variant](Display& display) {
      Values& variants = variantsOf(display.study);
      variants.erase(variants.begin() + static_cast<std::ptrdiff_t>(variant));
    });
  }
  if (!open) return;
  flow.skip(8);
  variantFields(page, flow, plan.learners[learner], baseOf(page, plan),
                [variant](StudyChoices& next, const std::string& changed) { variantsOf(next).at(variant) = changed; });
  flow.divider();
}

void learnerAdder(Page& page, Rect area, const StudyPlan& plan) {
  const auto algorithms = setting("algorithm").choices;
  ui::Choices choices{tr("Add a learner"), {tr("The present settings")}, algorithms.size() + 1};
  for (const Choice& choice : algorithms) choices.options.push_back(tr(choice.label));
  const auto picked = ui::select("add", area, choices);
  if (!picked) return;
  const bool curves = ofCurves(page.app().display().study);
  const Settings& present = curves ? page.app().setup().settings : plan.learners.front();
  std::string variant = variantOf(present, baseOf(page, plan));
  if (*picked > 0) {
    const Settings base = curves ? baseOf(page, plan) : page.app().setup().settings;
    Settings added = base;
    changeLearner(added, algorithms[*picked - 1].name);
    if (curves) added.epochs = 50;
    variant = variantOf(added, base);
  }
  // A copy is there to be changed.
  if (*picked == 0 && !curves) page.feature<LearnerListState>().edited = plan.learners.size();
  page.show([curves, variant = std::move(variant)](Display& display) {
    Values variants = variantsOf(display.study);
    variants.push_back(variant);
    assignKey(display, curves ? "learner" : "versus", std::move(variants));
  });
}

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
  const StudyChoices& study = page.app().display().study;
  const std::string swept = study.part == StudyKind::repeat ? study.sweep : "";
  for (const Setting& entry : settingTable()) {
    if (!mayVary(entry) || entry.name == swept || !suitsData(entry, page.app().setup(), settings)) continue;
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

void learnerList(Page& page, ui::Flow& flow) {
  const StudyChoices& study = page.app().display().study;
  const StudyPlan plan = taskOf(page.app().setup(), study).plan;
  flow.note(
      ofCurves(study)
          ? tr("Learning curves train these learners, each with settings of its own.")
          : tr("The first is the learner that you have chosen. Any other follows it, but for what you change here."));
  const std::vector<std::string> names = namesOf(plan.learners, ui::environment().language);
  for (std::size_t learner = 0; learner < names.size(); ++learner)
    learnerRow(page, flow, plan, learner, names[learner]);
  flow.skip(6);
  if (ofCurves(study) || study.versus.size() < mostVersus) learnerAdder(page, flow.row(), plan);
}

void studyPlan(Page& page, ui::Flow& flow) {
  learnerList(page, flow);
  if (ofCurves(page.app().display().study)) {
    if (auto seed = views::settingField(flow, {.testShare = 0.5, .splitSeed = page.app().setup().settings.splitSeed},
                                        "splitSeed"))
      page.send(command::Set{"splitSeed", std::move(*seed)});
    if (page.app().setup().test) flow.note(tr("The test file is not used here."));
    if (flow.button("seven", {tr("Seven learners on the digits"), ui::Icon::play})) {
      openExample(page, "seven-learners");
      ui::close("studyPlan");
    }
    return;
  }
  const std::string label = tr("First seed");
  const std::string hint = tr("The seeds of the orders count up from this one.");
  const auto typed = ui::textField("firstSeed", flow.field(label, hint, 112),
                                   {label, std::to_string(page.app().display().study.firstSeed), "", hint, true});
  if (!typed) return;
  page.dismissNotice();
  page.show([text = views::tidyNumber(*typed)](Display& display) { assignKey(display, "firstSeed", {text}); });
}

}  // namespace perceptron::web::studies
