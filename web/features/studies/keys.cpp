#include "web/features/studies/keys.hpp"

#include <algorithm>
#include <array>

#include "perceptron/studies/plan.hpp"
#include "web/app/address_values.hpp"
#include "web/app/variant.hpp"
#include "web/features/studies/study_task.hpp"
#include "web/features/studies/sweep.hpp"

namespace perceptron::web {

namespace {

constexpr Refusal studyListLength{
    "setting", Phrase("A comparison needs \"{0}\" as a list of 1 to {1} entries. Give such a list.")};

constexpr std::array<std::string_view, 3> partNames{"repeat", "curves", "side-by-side"};
constexpr std::array<std::string_view, 4> plotNames{"histogram", "paths", "mean", "median"};

std::uint64_t countFrom(const Given& given, Setting option) {
  option.name = given.key;
  const Json value = parseSettingValue(option, given.values);
  check(option, value);
  return static_cast<std::uint64_t>(value.get<double>());
}

/// Descending and without repeats, so that the curves fill in from the left.
std::vector<double> sharesFrom(const std::string& text) {
  std::vector<double> shares;
  for (const double share : parseNumbers("testShares", text)) {
    check(testShareOption, share);
    const auto place = std::ranges::find_if(shares, [share](double known) { return known <= share; });
    if (place == shares.end() || *place != share) shares.insert(place, share);
    if (shares.size() > StudyPlan::mostEntries) throw studyListLength("testShares", StudyPlan::mostEntries);
  }
  return shares;
}

const Values& variantsFrom(const Given& given, std::size_t most) {
  if (given.values.size() > most) throw studyListLength(given.key, most);
  for (const std::string& variant : given.values) static_cast<void>(applied({}, variant));
  return given.values;
}

void readStudy(const Given& given, Moment& moment) {
  StudyChoices& study = moment.display.study;
  study.part = static_cast<StudyKind>(given.indexAmong(partNames));
  // An address that does not say what is new in each run means the order, whatever the data.
  if (study.part == StudyKind::repeat) study.vary = study.vary.value_or(Vary::order);
  moment.display.view = compareView;
}

Values writeStudy(const Moment& moment) {
  const StudyKind part = moment.display.study.part;
  return onlyIf(moment.display.view == compareView || part != StudyKind::repeat,
                partNames.at(std::to_underlying(part)));
}

void readVary(const Given& given, Moment& moment) {
  std::vector<std::string_view> names;
  names.reserve(varyChoices.size());
  for (const Choice& choice : varyChoices) names.push_back(choice.name);
  moment.display.study.vary = static_cast<Vary>(given.indexAmong(names));
}

Values writeVary(const Moment& moment) {
  const StudyChoices& study = moment.display.study;
  const bool shown = moment.display.view == compareView && study.part == StudyKind::repeat;
  const std::optional<Vary> vary = shown && !study.vary ? inForce(study, moment.setup).vary : study.vary;
  if (!vary || (shown && vary == Vary::order)) return {};
  return {std::string(varyChoices.at(std::to_underlying(*vary)).name)};
}

void readSweep(const Given& given, Moment& moment) {
  const std::string& name = given.text();
  if (!isKnob(name) && setting(name).kind != SettingKind::number && setting(name).kind != SettingKind::whole)
    throw given.refusal();
  moment.display.study.sweep = name;
}

Values spelled(StudyPlot plot) { return {std::string(plotNames.at(std::to_underlying(plot)))}; }
Values spelled(Measure measure) { return {std::string(measureNames.at(static_cast<std::size_t>(measure)))}; }
Values spelled(const std::vector<double>& shares) { return {spellNumbers(shares)}; }
Values spelled(std::uint64_t count) { return {std::to_string(count)}; }
Values spelled(const std::string& variant) { return {variant}; }
Values spelled(const Values& variants) { return variants; }

template <auto field>
constexpr Key studyKey(std::string_view name, Reveals reveals, void (*read)(const Given&, Moment&)) {
  const auto write = [](const Moment& moment) {
    const auto& value = moment.display.study.*field;
    return value == StudyChoices{}.*field ? Values{} : spelled(value);
  };
  return {name, read, write, reveals};
}

constexpr std::array studyKeyTable{
    Key{"study", readStudy, writeStudy, Reveals::nothing},
    studyKey<&StudyChoices::sweep>("sweep", Reveals::nothing, readSweep),
    studyKey<&StudyChoices::values>(
        "values", Reveals::nothing,
        [](const Given& given, Moment& moment) { moment.display.study.values = valuesFromTyping(given.text()); }),
    keyOf<studyWaits>,
    Key{"vary", readVary, writeVary, Reveals::nothing},
    studyKey<&StudyChoices::plot>("plot", Reveals::nothing,
                                  [](const Given& given, Moment& moment) {
                                    moment.display.study.plot = static_cast<StudyPlot>(given.indexAmong(plotNames));
                                  }),
    studyKey<&StudyChoices::versus>(
        "versus", Reveals::nothing,
        [](const Given& given, Moment& moment) { moment.display.study.versus = variantsFrom(given, mostVersus); }),
    studyKey<&StudyChoices::learners>("learner", Reveals::nothing,
                                      [](const Given& given, Moment& moment) {
                                        moment.display.study.learners = variantsFrom(given, StudyPlan::mostEntries);
                                      }),
    studyKey<&StudyChoices::testShares>(
        "testShares", Reveals::nothing,
        [](const Given& given, Moment& moment) { moment.display.study.testShares = sharesFrom(given.text()); }),
    studyKey<&StudyChoices::rounds>(
        "rounds", Reveals::nothing,
        [](const Given& given, Moment& moment) { moment.display.study.rounds = countFrom(given, roundsOption); }),
    studyKey<&StudyChoices::runs>(
        "runs", Reveals::nothing,
        [](const Given& given, Moment& moment) { moment.display.study.runs = countFrom(given, runsOption); }),
    studyKey<&StudyChoices::firstSeed>("firstSeed", Reveals::nothing,
                                       [](const Given& given, Moment& moment) {
                                         moment.display.study.firstSeed =
                                             static_cast<std::uint32_t>(countFrom(given, setting("seed")));
                                       }),
    studyKey<&StudyChoices::measure>("measure", Reveals::nothing,
                                     [](const Given& given, Moment& moment) {
                                       moment.display.study.measure =
                                           static_cast<Measure>(given.indexAmong(measureNames));
                                     }),
    studyKey<&StudyChoices::rival>("rival", Reveals::nothing, [](const Given& given, Moment& moment) {
      static_cast<void>(applied({}, given.text()));
      moment.display.study.rival = given.text();
    })};

}  // namespace

std::span<const Key> studyKeys() { return studyKeyTable; }

}  // namespace perceptron::web
