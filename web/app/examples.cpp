#include "web/app/examples.hpp"

#include <algorithm>

#include "perceptron/training/setting_table.hpp"
#include "perceptron/training/textbooks.hpp"
#include "web/app/page.hpp"

namespace perceptron::web {

namespace {

using namespace std::string_view_literals;

const Json& examplesFile() {
  static const Json file = Json::parse(
#include "embedded/examples.json.inc"
  );
  return file;
}

/// tools/bundle gives the language catalogues the same words under the same contexts.
Text wordsAt(const Json& entry, const char* key, const std::string& context = "example") {
  if (!entry.contains(key)) return {};
  return {.words = context + contextMark + entry.at(key).get<std::string>(), .kind = Text::Kind::phrase};
}

Example exampleFrom(const Json& entry, const Text& section) {
  Example example{.name = entry.at("name").get<std::string>(),
                  .title = wordsAt(entry, "title"),
                  .about = wordsAt(entry, "about"),
                  .address = parseAddress(entry.at("address").get<std::string>()),
                  .section = section,
                  .place = wordsAt(entry, "place"),
                  .formerly = entry.value("formerly", "")};
  for (const Json& key : entry.value("files", Json::array())) {
    Json file = examplesFile().at("files").at(key.get<std::string>());
    wire::decode(file, example.files.emplace_back());
  }
  if (!example.files.empty()) example.address.emplace_back("origin", "imported");
  return example;
}

std::vector<ExampleSection> sectionsAt(const char* key) {
  std::vector<ExampleSection> sections;
  for (const Json& section : examplesFile().at(key)) {
    ExampleSection& made = sections.emplace_back(wordsAt(section, "title"));
    for (const Json& entry : section.at("examples")) made.examples.push_back(exampleFrom(entry, made.title));
  }
  return sections;
}

Example lessonFrom(std::string name, std::string_view file) {
  const Json lesson = Json::parse(file);
  return {.name = std::move(name),
          .title = wordsAt(lesson, "title", "lesson"),
          .about = wordsAt(lesson, "about", "lesson"),
          .lesson = file};
}

}  // namespace

std::span<const ExampleSection> ideaSections() {
  static const std::vector<ExampleSection> all = sectionsAt("ideas");
  return all;
}

std::span<const ExampleSection> courseSections() {
  static const std::vector<ExampleSection> all = sectionsAt("courses");
  return all;
}

std::span<const Example> builtInLessons() {
  static const std::vector<Example> all{
#include "embedded/lessons.inc"
  };
  return all;
}

void openExample(Page& page, const std::string& name) {
  page.mail().post(OpenExample{name, exerciseIn({{"example", name}}) == nullptr});
}

Moment exampleMoment(std::string_view name) {
  std::vector<std::string> names;
  for (const ExampleSection& section : ideaSections()) {
    for (const Example& example : section.examples) {
      if (example.name == name) return fromAddress(example.address);
      names.push_back(example.name);
    }
  }
  throw Error("address",
              msg("There is no example \"{0}\". Choose from {1}.", shortened(name), listed(names, names.size())));
}

const Example* exerciseIn(const Address& address) {
  const std::optional<std::string> name = valueOf(address, "example");
  if (!name || valueOf(address, "dataset") || valueOf(address, "points")) return nullptr;
  for (const ExampleSection& course : courseSections()) {
    for (const Example& exercise : course.examples) {
      if (exercise.name == name || (!name->empty() && exercise.formerly == name)) return &exercise;
    }
  }
  return nullptr;
}

Address withExercise(const Address& address, const Language& language) {
  const Example* exercise = exerciseIn(address);
  if (exercise == nullptr) return address;
  Address own = exercise->address;
  if (exercise->place.empty() && valueOf(address, "example") == exercise->name) {
    own.emplace_back("wait", "true");
    // Curves and tables are still empty, so a run opens on its picture.
    std::erase_if(own, [](const auto& pair) { return pair.first == "step" || pair.first == "view"; });
  }
  const std::string place = exercise->place.empty() ? "" : exercise->place.in(language) + " · ";
  own.emplace_back("title", exercise->section.in(language) + " · " + place + exercise->title.in(language));
  own.emplace_back("caption", exercise->about.in(language));
  Address changes = address;
  std::erase_if(changes, [](const auto& pair) { return pair.first == "example"; });
  return withChanges(std::move(own), changes);
}

Moment presetMoment(const std::string& name) {
  return fromAddress(withChanges(parseAddress(examplesFile().at("presets").value(name, "")), {{"dataset", name}}));
}

void keepLearner(const Settings& before, Settings& next) {
  // The threshold rule means nothing without the weights that came with the other data.
  if (ruleOf(before).needsStart) return;
  copyLearner(before, next);
}

void keepTextbook(const Setup& before, Setup& next) {
  next.textbook = before.textbook;
  if (!before.textbook.empty()) copyConventions(before.settings, next.settings);
}

}  // namespace perceptron::web
