#include "web/app/address.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <ranges>

#include "perceptron/text/numbers.hpp"
#include "perceptron/training/textbooks.hpp"
#include "web/app/address_values.hpp"
#include "web/app/examples.hpp"
#include "web/app/migration.hpp"

namespace perceptron::web {

namespace {

constexpr Refusal dataLeftOut{"address", Phrase("Its data is missing. Ask for a new link or file.")};

/// An address's values by key. Each is taken once, and what is left over are settings.
using Entries = std::map<std::string_view, Values>;

std::optional<Given> take(Entries& entries, std::string_view key) {
  const auto entry = entries.extract(key);
  return entry.empty() ? std::nullopt : std::optional(Given{key, std::move(entry.mapped())});
}

std::string takeName(Entries& entries, std::string_view key) {
  const auto name = take(entries, key);
  return name ? name->words() : "";
}

Moment ownData(Entries& entries, Origin origin, const DatasetPtr& data) {
  return {.setup = {.origin = origin, .name = takeName(entries, "name"), .data = data},
          .display = {.view = firstView(*data)}};
}

/// These keys depend on each other, and make the moment that all others then change.
Moment takeData(Entries& entries, const DatasetPtr& attached) {
  if (entries.count("example") + entries.count("points") + entries.count("dataset") + (attached ? 1 : 0) > 1) {
    throw Error("address", msg(R"(It names more than one of "dataset", "example", "points" and "data". Keep one.)"));
  }
  if (const auto origin = take(entries, "origin"); origin || attached) {
    if (!attached) throw dataLeftOut();
    return ownData(entries, origin && origin->isSecond("imported", "drawn") ? Origin::drawn : Origin::imported,
                   attached);
  }
  if (const auto name = take(entries, "example")) return exampleMoment(name->text());
  if (const auto points = take(entries, "points")) return ownData(entries, Origin::drawn, parsePoints(points->text()));
  const auto dataset = take(entries, "dataset");
  const std::string name = dataset ? dataset->text() : openingDataset;
  Recipe recipe;
  for (const Knob& knob : builtIn(name).knobs) {
    if (const auto value = take(entries, knob.name)) recipe.*(knob.field) = value->numbers(1).front();
  }
  return builtInMoment(name, recipe);
}

void readStep(const Given& given, Moment& moment) {
  const double step = given.text() == "end" ? lastStep : parseNumber(given.text()).value_or(-1);
  if (step < 0 || step != std::floor(step)) throw given.refusal();
  moment.step = static_cast<std::uint64_t>(std::min(step, static_cast<double>(lastStep)));
}

Values writeView(const Moment& moment) {
  const bool ofStudy = moment.display.view == compareView || moment.display.study.part != StudyChoices().part;
  return onlyIf(moment.display.view != (ofStudy ? compareView : firstView(*moment.setup.data)), moment.display.view);
}

constexpr std::array appKeys{
    Key{"view",
        [](const Given& given, Moment& moment) { moment.display.view = viewNames()[given.indexAmong(viewNames())]; },
        writeView, Reveals::nothing},
    Key{"model", [](const Given& given, Moment& moment) { moment.display.model = given.text(); },
        [](const Moment& moment) {
          return onlyIf(moment.display.model.has_value(), moment.display.model.value_or(""));
        },
        Reveals::trainingData},
    Key{"step", readStep,
        [](const Moment& moment) {
          return onlyIf(moment.step > 0, moment.step >= lastStep ? "end" : std::to_string(moment.step));
        },
        Reveals::nothing}};

/// In the order in which they are read and written. The app's come last, so that `view` overrules `study`.
std::vector<Key> allKeys() {
  std::vector<Key> keys;
  for (const std::span<const Key> table : featureKeys()) keys.append_range(table);
  keys.append_range(appKeys);
  return keys;
}

std::optional<std::string> spelledPoints(const Setup& setup) {
  return setup.origin == Origin::drawn ? spellPoints(*setup.data) : std::nullopt;
}

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (const char *at = text.data(), *end = at + text.size(); at < end; ++at) {
    unsigned char byte = 0;
    const bool escaped = *at == '%' && end - at > 2 && std::from_chars(at + 1, at + 3, byte, 16).ptr == at + 3;
    if (escaped) {
      decoded += static_cast<char>(byte);
      at += 2;
    } else {
      decoded += *at == '+' ? ' ' : *at;
    }
  }
  return decoded;
}

}  // namespace

Address parseAddress(std::string_view link) {
  link.remove_prefix(link.find('#') + 1);
  if (link.starts_with('?')) link.remove_prefix(1);
  Address address;
  for (const auto part : std::views::split(link, '&')) {
    const std::string_view pair(part);
    const std::string_view key = pair.substr(0, pair.find('='));
    if (pair.empty() || key == "check" || key == "end") continue;
    address.emplace_back(percentDecoded(key), percentDecoded(pair.substr(std::min(key.size() + 1, pair.size()))));
  }
  return address;
}

Address withChanges(Address address, const Address& changes) {
  std::erase_if(address,
                [&](const auto& pair) { return std::ranges::contains(std::views::keys(changes), pair.first); });
  address.append_range(changes);
  return address;
}

std::optional<std::string> valueOf(const Address& address, std::string_view key) {
  const auto found = std::ranges::find(address, key, &Address::value_type::first);
  return found == address.end() ? std::nullopt : std::optional(found->second);
}

Moment fromAddress(const Address& given, const Attachments& attachments, const Language& language) {
  const Address address = withExercise(given, language);
  Entries entries;
  for (const auto& [key, value] : address) entries[key].push_back(value);
  const std::optional<Given> version = take(entries, "v");
  const bool older = version && (version->text() == "1" || version->text() == "2");
  if (version && !older && version->text() != "3")
    throw Error("version",
                msg("It has format version \"{0}\", which this page cannot read. Open it in a newer playground.",
                    shortened(version->text())));
  // An address that names the Compare view and no study means the learning curves.
  if (valueOf(address, "view") == compareView && !entries.contains("example"))
    entries.try_emplace("study", Values{"curves"});
  Moment moment = takeData(entries, attachments.data);
  moment.setup.test = attachments.test;
  moment.setup.testName = takeName(entries, "testName");
  if (!attachments.test && !moment.setup.testName.empty()) throw dataLeftOut();
  moment.setup.unlabelled = {takeName(entries, "unlabelledName"), attachments.unlabelled};
  if (!attachments.unlabelled && !moment.setup.unlabelled.name.empty()) throw dataLeftOut();
  for (const Key& key : allKeys()) {
    if (const auto entry = take(entries, key.name)) key.read(*entry, moment);
  }
  for (const auto& [key, texts] : entries) assign(moment.setup.settings, key, parseSettingValue(setting(key), texts));
  if (exerciseIn(given) != nullptr && given.size() > 1 && !valueOf(given, "title")) {
    const Moment set = fromAddress({{"example", *valueOf(given, "example")}}, attachments);
    moment.display.titleOutdated |= set.setup.recipe != moment.setup.recipe ||
                                    set.setup.settings != moment.setup.settings ||
                                    set.display.study != moment.display.study;
  }
  if (older) migrateToVersion3(moment);
  return moment;
}

Address toAddress(const Moment& moment) {
  const Setup& setup = moment.setup;
  Address address{{"v", "3"}};
  if (setup.origin == Origin::builtIn) {
    address.emplace_back("dataset", setup.name);
    for (const Knob& knob : builtIn(setup.name).knobs) {
      if (const auto value = setup.recipe.*(knob.field)) address.emplace_back(knob.name, spell(*value));
    }
  } else {
    if (const auto points = spelledPoints(setup)) {
      address.emplace_back("points", *points);
    } else {
      address.emplace_back("origin", setup.origin == Origin::drawn ? "drawn" : "imported");
    }
    if (!setup.name.empty()) address.emplace_back("name", setup.name);
  }
  if (setup.test && !setup.testName.empty()) address.emplace_back("testName", setup.testName);
  if (!setup.unlabelled.name.empty()) address.emplace_back("unlabelledName", setup.unlabelled.name);
  const Settings implied = withTextbook({}, setup.textbook);
  for (const Setting& entry : settingTable()) {
    const std::vector<std::string> texts = spellSettingValue(entry, setup.settings);
    if (texts == spellSettingValue(entry, implied)) continue;
    if (texts.empty()) address.emplace_back(entry.name, "none");
    for (const std::string& text : texts) address.emplace_back(entry.name, text);
  }
  for (const Key& key : allKeys()) {
    for (std::string& text : key.write(moment)) address.emplace_back(key.name, std::move(text));
  }
  return address;
}

Attachments attachmentsOf(const Setup& setup) {
  const bool spelled = setup.origin == Origin::builtIn || spelledPoints(setup);
  return {spelled ? nullptr : setup.data, setup.test, setup.unlabelled.rows};
}

void assignKey(Display& display, std::string_view name, Values values) {
  Moment moment{.display = display};
  const std::vector<Key> keys = allKeys();
  std::ranges::find(keys, name, &Key::name)->read({name, std::move(values)}, moment);
  display = std::move(moment.display);
}

std::vector<std::string> keysRevealing(Reveals most) {
  std::vector<std::string> allowed{"v"};
  const auto allow = [&](std::string_view name, Reveals reveals) {
    if (reveals <= most) allowed.emplace_back(name);
  };
  for (const char* name : {"dataset", "points", "origin", "name"}) allow(name, Reveals::trainingData);
  for (const char* name : {"testName", "unlabelledName"}) allow(name, Reveals::anything);
  for (const BuiltIn& set : builtIns()) {
    for (const Knob& knob : set.knobs) allow(knob.name, Reveals::trainingData);
  }
  using enum SettingKind;
  for (const Setting& entry : settingTable()) {
    const bool plain = std::ranges::contains(std::array{choice, number, whole, flag}, entry.kind);
    allow(entry.name, plain ? Reveals::nothing : Reveals::trainingData);
  }
  for (const Key& key : allKeys()) allow(key.name, key.reveals);
  return allowed;
}

}  // namespace perceptron::web
