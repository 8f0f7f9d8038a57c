#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "web/app/address.hpp"

namespace perceptron::web {

/// What the page shows when the address names no data.
inline constexpr const char* openingDataset = "blobs";

struct Example {
  /// In an address, `example=NAME`.
  std::string_view name;
  Phrase title;
  Phrase description;
  Address address;
};

/// A heading of the dialog, and what stands under it.
struct ExampleSection {
  Phrase title;
  std::vector<Example> examples;
};

[[nodiscard]] std::span<const ExampleSection> exampleSections();

class Page;
/// Opens it after the pass, and plays it.
void openExample(Page& page, std::string_view name);

/// Refuses an unknown name.
[[nodiscard]] Moment exampleMoment(std::string_view name);

/// A built-in set with the settings that show it best.
[[nodiscard]] Moment presetMoment(const std::string& name);

/// Carries the choice of learner over to the settings for other data.
void keepLearner(const Settings& before, Settings& next);
/// So does a textbook, with the conventions as they stand.
void keepTextbook(const Setup& before, Setup& next);

}  // namespace perceptron::web
