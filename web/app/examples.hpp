// All that the page offers ready-made: examples/examples.json and the files of lessons/, which the build embeds.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "web/app/address.hpp"
#include "web/app/message.hpp"

namespace perceptron::web {

/// What the page shows when the address names no data.
inline constexpr const char* openingDataset = "blobs";

/// A file that a course hands out. Its counts tell it from others, whatever the user has named it.
struct CourseFile {
  std::string name;
  std::size_t rows = 0;
  std::optional<std::size_t> features;
  /// The rows of class 1.
  std::size_t ones = 0;
  /// Those of the module's `read`.
  Json options;
  FIELDS(name, rows, features, ones, options);
};

/// An address with words: an idea, a course's exercise or a lesson.
struct Example {
  /// In an address, `example=NAME` or `lesson=NAME`.
  std::string name;
  Text title;
  Text about;
  Address address = {};
  /// An exercise's course.
  Text section = {};
  /// Where a book works it through, such as "Example 2.1". One without a place may be graded, so it opens unrun.
  Text place = {};
  /// Its name in earlier releases, under which it still opens with its result.
  std::string formerly = {};
  /// What an exercise needs from the user: a training set, and then any test set.
  std::vector<CourseFile> files = {};
  /// A lesson's file, in which each card has its own address.
  std::string_view lesson = {};
};

/// A heading, and what stands under it.
struct ExampleSection {
  Text title;
  std::vector<Example> examples = {};
};

[[nodiscard]] std::span<const ExampleSection> ideaSections();
[[nodiscard]] std::span<const ExampleSection> courseSections();
[[nodiscard]] std::span<const Example> builtInLessons();

/// The shell opens it, since that saves the user's work first, and asks for any files.
struct OpenExample {
  std::string name;
  bool play = true;
  TO_SHELL(OpenExample, name, play);
};

class Page;
/// An idea plays at once. An exercise stands still.
void openExample(Page& page, const std::string& name);

/// An idea's moment, which an address's other keys then change. Refuses an unknown name.
[[nodiscard]] Moment exampleMoment(std::string_view name);

/// Null unless the address names an exercise, and no other data.
[[nodiscard]] const Example* exerciseIn(const Address& address);
/// Puts an exercise's keys in the place of its name, under the other keys. Its words become the title and caption.
[[nodiscard]] Address withExercise(const Address& address, const Language& language);

/// A built-in set with the settings that show it best.
[[nodiscard]] Moment presetMoment(const std::string& name);

/// Carries the choice of learner over to the settings for other data.
void keepLearner(const Settings& before, Settings& next);
/// So does a textbook, with the conventions as they stand.
void keepTextbook(const Setup& before, Setup& next);

}  // namespace perceptron::web
