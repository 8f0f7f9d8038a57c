#include "perceptron/data/catalogue.hpp"

#include <array>
#include <cmath>
#include <vector>

#include "perceptron/data/generators.hpp"
#include "perceptron/data/measured.hpp"
#include "perceptron/words/catalogue.hpp"
#include "perceptron/words/data.hpp"

namespace perceptron {

namespace {

namespace about = words::catalogue;

constexpr Knob sizeKnob(double initial) {
  return {"size", &Recipe::size, about::size, about::sizeHint, initial, 2, 100'000, true};
}
constexpr Knob noiseKnob(Phrase hint, double initial, double highest) {
  return {"noise", &Recipe::noise, about::noise, hint, initial, 0, highest, false};
}
constexpr Knob separationKnob(Phrase hint, double initial, double lowest, double highest) {
  return {"separation", &Recipe::separation, about::separation, hint, initial, lowest, highest, false};
}
constexpr Knob seedKnob{"dataSeed", &Recipe::dataSeed, about::seed, about::seedHint, 0, 0, 4'294'967'295, true};

// A blob reaches 2 × noise from its centre, so the defaults are separable at every size and seed.
constexpr std::array blobKnobs{sizeKnob(40), noiseKnob(about::scatterHint, 1, 3),
                               separationKnob(about::centresHint, 4.2, 0, 10), seedKnob};
constexpr std::array lineKnobs{sizeKnob(100), noiseKnob(about::flipHint, 0.1, 0.5), seedKnob};
constexpr std::array semicircleKnobs{sizeKnob(2000), noiseKnob(about::scatterHint, 0, 5),
                                     separationKnob(about::gapHint, 5, -10, 10), seedKnob};
constexpr std::array xorKnobs{sizeKnob(100), noiseKnob(about::scatterHint, 0.7, 2), seedKnob};
constexpr std::array ringKnobs{sizeKnob(200), noiseKnob(about::scatterHint, 0.1, 2), seedKnob};

constexpr std::array<BuiltIn, 9> catalogue{{
    {"iris", about::iris, about::irisAbout, {}},
    {"digits", about::digits, about::digitsAbout, {}},
    {"wine", about::wine, about::wineAbout, {}},
    {"breast-cancer", about::cancer, about::cancerAbout, {}},
    {"blobs", about::blobs, about::blobsAbout, blobKnobs, generators::blobs},
    {"line", about::line, about::lineAbout, lineKnobs, generators::line},
    {"semicircles", about::semicircles, about::semicirclesAbout, semicircleKnobs, generators::semicircles},
    {"xor", about::exclusiveOr, about::exclusiveOrAbout, xorKnobs, generators::exclusiveOr},
    {"rings", about::rings, about::ringsAbout, ringKnobs, generators::rings},
}};

void checkKnob(const Knob& knob, double value) {
  if (value >= knob.lowest && value <= knob.highest && (!knob.whole || value == std::floor(value))) return;
  throw(knob.whole ? about::wholeKnobRange : about::knobRange)(knob.name, value, knob.lowest, knob.highest);
}

}  // namespace

std::span<const BuiltIn> builtIns() { return catalogue; }

const BuiltIn& builtIn(std::string_view name) {
  std::vector<std::string> known;
  for (const BuiltIn& set : catalogue) {
    if (set.name == name) return set;
    known.emplace_back(set.name);
  }
  throw words::unknownDataset(shortened(name), listed(known, known.size()));
}

const Knob& knobOf(const BuiltIn& set, std::string_view name) {
  std::vector<std::string> known;
  for (const Knob& knob : set.knobs) {
    if (knob.name == name) return knob;
    known.emplace_back(knob.name);
  }
  if (known.empty()) throw about::fixedSet(set.name, shortened(name));
  throw about::unknownKnob(set.name, shortened(name), listed(known));
}

DatasetPtr builtInDataset(std::string_view name, const Recipe& recipe) {
  const BuiltIn& set = builtIn(name);
  // The blobs have every knob that there is.
  for (const Knob& any : blobKnobs) {
    if (const auto value = recipe.*any.field) checkKnob(knobOf(set, any.name), *value);
  }
  if (set.generate == nullptr) return measuredDataset(name);
  Recipe filled;
  for (const Knob& knob : set.knobs) filled.*knob.field = (recipe.*knob.field).value_or(knob.initial);
  return set.generate(filled);
}

}  // namespace perceptron
