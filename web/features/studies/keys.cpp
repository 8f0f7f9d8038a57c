#include "web/features/studies/keys.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "perceptron/studies/plan.hpp"
#include "web/app/address_values.hpp"
#include "web/app/variant.hpp"
#include "web/app/waiting.hpp"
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
std::vector<double> sharesFrom(const Given& given) {
  std::vector<double> shares;
  for (const double share : parseNumbers(given.key, given.text())) {
    check(testShareOption, share);
    const auto place = std::ranges::find_if(shares, [share](double known) { return known <= share; });
    if (place == shares.end() || *place != share) shares.insert(place, share);
    if (shares.size() > StudyPlan::mostEntries) throw studyListLength("testShares", StudyPlan::mostEntries);
  }
  return shares;
}

template <std::size_t Most>
Values variantsFrom(const Given& given) {
  if (given.values.size() > Most) throw studyListLength(given.key, Most);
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
  const auto names = std::ranges::to<std::vector>(varyChoices | std::views::transform(&Choice::name));
  moment.display.study.vary = static_cast<Vary>(given.indexAmong(names));
}

Values writeVary(const Moment& moment) {
  const StudyChoices& study = moment.display.study;
  const bool shown = moment.display.view == compareView && study.part == StudyKind::repeat;
  const std::optional<Vary> vary = shown && !study.vary ? inForce(study, moment.setup).vary : study.vary;
  if (!vary || (shown && vary == Vary::order)) return {};
  return {std::string(varyChoices.at(std::to_underlying(*vary)).name)};
}

std::string sweepFrom(const Given& given) {
  const std::string& name = given.text();
  if (isKnob(name) || setting(name).kind == SettingKind::number || setting(name).kind == SettingKind::whole)
    return name;
  throw given.refusal();
}

std::string rivalFrom(const Given& given) {
  static_cast<void>(applied({}, given.text()));
  return given.text();
}

Values spelled(StudyPlot plot) { return {std::string(plotNames.at(std::to_underlying(plot)))}; }
Values spelled(Measure measure) { return {std::string(measureNames.at(static_cast<std::size_t>(measure)))}; }
Values spelled(const std::vector<double>& shares) { return {spellNumbers(shares)}; }
Values spelled(std::uint64_t count) { return {std::to_string(count)}; }
Values spelled(const std::string& variant) { return {variant}; }
Values spelled(const Values& variants) { return variants; }

/// The key of one of the study's choices, which `Parse` takes from an address.
template <auto Field, auto Parse>
constexpr Key studyKey(std::string_view name) {
  const auto read = [](const Given& given, Moment& moment) {
    auto& value = moment.display.study.*Field;
    value = static_cast<std::remove_reference_t<decltype(value)>>(Parse(given));
  };
  const auto write = [](const Moment& moment) {
    const auto& value = moment.display.study.*Field;
    return value == StudyChoices{}.*Field ? Values{} : spelled(value);
  };
  return {name, read, write, Reveals::nothing};
}

constexpr std::array studyKeyTable{
    Key{"study", readStudy, writeStudy, Reveals::nothing},
    studyKey<&StudyChoices::sweep, sweepFrom>("sweep"),
    studyKey<&StudyChoices::values, [](const Given& given) { return valuesFromTyping(given.text()); }>("values"),
    keyOf<waitsToRun>,
    Key{"vary", readVary, writeVary, Reveals::nothing},
    studyKey<&StudyChoices::plot, [](const Given& given) { return given.indexAmong(plotNames); }>("plot"),
    studyKey<&StudyChoices::versus, variantsFrom<mostVersus>>("versus"),
    studyKey<&StudyChoices::learners, variantsFrom<StudyPlan::mostEntries>>("learner"),
    studyKey<&StudyChoices::testShares, sharesFrom>("testShares"),
    studyKey<&StudyChoices::rounds, [](const Given& given) { return countFrom(given, roundsOption); }>("rounds"),
    studyKey<&StudyChoices::runs, [](const Given& given) { return countFrom(given, runsOption); }>("runs"),
    studyKey<&StudyChoices::firstSeed, [](const Given& given) { return countFrom(given, setting("seed")); }>(
        "firstSeed"),
    studyKey<&StudyChoices::measure, [](const Given& given) { return given.indexAmong(measureNames); }>("measure"),
    studyKey<&StudyChoices::rival, rivalFrom>("rival")};

}  // namespace

std::span<const Key> studyKeys() { return studyKeyTable; }

}  // namespace perceptron::web
