#include "perceptron/data/catalogue.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

#include "perceptron/data/generators.hpp"
#include "perceptron/data/limits.hpp"
#include "perceptron/data/measured.hpp"
#include "perceptron/text/error.hpp"

namespace perceptron {

namespace {

constexpr Knob sizeKnob(double initial) {
  return {"size", &Recipe::size, Phrase("Points"), Phrase("How many points to draw."), initial, 2, 100'000, true};
}
constexpr Knob noiseKnob(Phrase hint, double initial, double highest) {
  return {"noise", &Recipe::noise, Phrase("Noise"), hint, initial, 0, highest, false};
}
constexpr Knob separationKnob(Phrase hint, double initial, double lowest, double highest) {
  return {"separation", &Recipe::separation, Phrase("Separation"), hint, initial, lowest, highest, false};
}
constexpr Knob seedKnob{"dataSeed",
                        &Recipe::dataSeed,
                        Phrase("Data seed"),
                        Phrase("The same seed always gives the same points."),
                        0,
                        0,
                        4'294'967'295,
                        true};

// A blob reaches 2 × noise from its centre, so the defaults are separable at every size and seed.
constexpr std::array blobKnobs{sizeKnob(40), noiseKnob(Phrase("How far the points scatter."), 1, 3),
                               separationKnob(Phrase("The distance between the two centres."), 4.2, 0, 10), seedKnob};
constexpr std::array lineKnobs{sizeKnob(100), noiseKnob(Phrase("The share of labels that are flipped."), 0.1, 0.5),
                               seedKnob};
constexpr Knob dimensionKnob{
    "dimension", &Recipe::dimension, Phrase("Dimensions"), Phrase("How many features each point has."), 2, 1, 1000,
    true};
constexpr std::array targetKnobs{sizeKnob(100), dimensionKnob,
                                 noiseKnob(Phrase("The chance that a label is flipped."), 0, 0.5), seedKnob};
constexpr std::array semicircleKnobs{
    sizeKnob(2000), noiseKnob(Phrase("How far the points scatter."), 0, 5),
    separationKnob(Phrase("The gap between the halves; below 0 they interlock."), 5, -10, 10), seedKnob};
constexpr std::array xorKnobs{sizeKnob(100), noiseKnob(Phrase("How far the points scatter."), 0.7, 2), seedKnob};
constexpr std::array ringKnobs{sizeKnob(200), noiseKnob(Phrase("How far the points scatter."), 0.1, 2), seedKnob};

template <std::uint8_t... Outputs>
Dataset gate(const Recipe& /*recipe*/, std::size_t /*further*/) {
  return generators::gate({Outputs...});
}

constexpr auto catalogue = std::to_array<BuiltIn>({
    {"iris",
     Phrase("Iris"),
     Phrase("150 flowers of three species, measured by Edgar Anderson and published by R. A. Fisher in 1936."),
     {}},
    {"digits",
     Phrase("Digits"),
     Phrase("1,797 handwritten digits of 8×8 pixels, collected by E. Alpaydin and C. Kaynak."),
     {}},
    {"wine", Phrase("Wine"), Phrase("178 wines from three cultivars, analysed by M. Forina and others."), {}},
    {"breast-cancer",
     Phrase("Breast cancer"),
     Phrase("569 tumours, benign or malignant, described by W. H. Wolberg, W. N. Street and O. L. Mangasarian."),
     {}},
    {"reviews",
     Phrase("Restaurant reviews"),
     Phrase(
         "1,000 sentences of praise (1) or complaint (0), collected by D. Kotzias and others. Each word is a feature."),
     {}},
    {"blobs", Phrase("Two blobs"),
     Phrase("Two clouds of points, which a line separates until they spread into each other."), blobKnobs,
     generators::blobs},
    {"line", Phrase("Noisy line"), Phrase("Points labelled by a hidden random line, with some of the labels flipped."),
     lineKnobs, generators::line},
    {"semicircles", Phrase("Semicircles"),
     Phrase("The double semicircle of Learning From Data, with radius 10 and thickness 5."), semicircleKnobs,
     generators::semicircles},
    {"xor", Phrase("XOR"), Phrase("Opposite corners share a class, so no line separates them."), xorKnobs,
     generators::exclusiveOr},
    {"rings", Phrase("Rings"), Phrase("One class surrounds the other, so only a curve separates them."), ringKnobs,
     generators::rings},
    {"target", Phrase("Random target"),
     Phrase("Uniform points, labelled by a hidden line or plane through random points, as in Learning From Data."),
     targetKnobs, generators::target},
    {"and", Phrase("AND gate"), Phrase("The output is 1 where both inputs are 1."), {}, gate<0, 0, 0, 1>},
    {"or", Phrase("OR gate"), Phrase("The output is 1 where either input is 1."), {}, gate<0, 1, 1, 1>},
    {"nand", Phrase("NAND gate"), Phrase("The output is 1 unless both inputs are 1."), {}, gate<1, 1, 1, 0>},
    {"xor-gate",
     Phrase("XOR gate"),
     Phrase("The output is 1 where the inputs differ, which no line can learn."),
     {},
     gate<0, 1, 1, 0>},
});

void checkKnob(const Knob& knob, double value) {
  if (value >= knob.lowest && value <= knob.highest && (!knob.whole || value == std::floor(value))) return;
  throw(knob.whole ? Refusal{"setting", Phrase("\"{0}\" cannot be {1}. Give a whole number from {2} to {3}.")}
                   : Refusal{"setting", Phrase("\"{0}\" cannot be {1}. Give a number from {2} to {3}.")})(
      knob.name, value, knob.lowest, knob.highest);
}

DatasetPtr draw(const BuiltIn& set, const Recipe& recipe, std::size_t further) {
  // Between them, these two sets have every knob that there is.
  for (const std::span<const Knob> knobs : {std::span<const Knob>(blobKnobs), std::span<const Knob>(targetKnobs)}) {
    for (const Knob& any : knobs) {
      if (const auto value = recipe.*any.field) checkKnob(knobOf(set, any.name), *value);
    }
  }
  if (set.generate == nullptr) return measuredDataset(set.name);
  Recipe filled;
  for (const Knob& knob : set.knobs) filled.*knob.field = (recipe.*knob.field).value_or(knob.initial);
  limits::checkSize(std::max(further, static_cast<std::size_t>(filled.size.value_or(0))),
                    static_cast<std::size_t>(filled.dimension.value_or(2)));
  Dataset dataset = set.generate(filled, further);
  if (!set.knobs.empty() && further == 0) dataset.generated = {.name = std::string(set.name), .recipe = filled};
  return share(std::move(dataset));
}

}  // namespace

std::span<const BuiltIn> builtIns() { return catalogue; }

const BuiltIn& builtIn(std::string_view name) {
  std::vector<std::string> known;
  for (const BuiltIn& set : catalogue) {
    if (set.name == name) return set;
    known.emplace_back(set.name);
  }
  throw Error("dataset", msg("There is no built-in dataset named \"{0}\". Choose one of {1}.", shortened(name),
                             listed(known, known.size())));
}

const Knob& knobOf(const BuiltIn& set, std::string_view name) {
  std::vector<std::string> known;
  for (const Knob& knob : set.knobs) {
    if (knob.name == name) return knob;
    known.emplace_back(knob.name);
  }
  if (known.empty())
    throw Error("setting",
                msg(R"(The dataset "{0}" is fixed, so it has no "{1}". Leave that out.)", set.name, shortened(name)));
  throw Error("setting",
              msg(R"(The dataset "{0}" has no "{1}". Choose from {2}.)", set.name, shortened(name), listed(known)));
}

DatasetPtr builtInDataset(std::string_view name, const Recipe& recipe) { return draw(builtIn(name), recipe, 0); }

DatasetPtr furtherPoints(const Dataset& data, std::size_t count) {
  if (!data.generated)
    throw Error(
        "setting",
        msg(R"(The setting "{0}" draws new points, and this data is not a generated set. Hold some rows out with "{1}" instead.)",
            "testSize", "testShare"));
  // A change of setting makes its problem while the last one is still alive, and drawing can take seconds.
  thread_local std::pair<Generated, std::weak_ptr<const Dataset>> last;
  DatasetPtr points = last.second.lock();
  if (!points || points->rows() != count || last.first != *data.generated)
    points = draw(builtIn(data.generated->name), data.generated->recipe, count);
  last = {*data.generated, points};
  return points;
}

}  // namespace perceptron
