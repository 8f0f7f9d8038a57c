// Which classes, features and rows a run works on. Their values are in values.cpp.
#include "perceptron/inputs/inputs.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron/data/catalogue.hpp"
#include "perceptron/data/random.hpp"
#include "perceptron/inputs/columns.hpp"
#include "perceptron/inputs/derived.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron {

Inputs::Inputs(DatasetPtr data, Settings settings, DatasetPtr test, RandomState* splits)
    : settings_(std::move(settings)) {
  if (data->rows() == 0 || data->features.empty())
    throw Error("data", msg("The data has no rows or no features, so there is nothing to train on. Add some."));
  if (!test && settings_.testSize) test = furtherPoints(*data, *settings_.testSize);
  given_ = {data, test ? test : data};
  if (settings_.derive == Derive::intensitySymmetry) {
    if (test) test = intensityAndSymmetry(*test, *data);
    data = intensityAndSymmetry(*data, *data);
  }
  chooseClasses(*data);
  chooseFeatures(*data);
  const Dataset& training = *data;
  sides_[0] = match(std::move(data), training);
  if (sides_[0].rows.empty())
    throw Error("classes", msg("No row has any of the classes {0}. Choose another.", listed(classes_)));
  if (test) {
    sides_[1] = match(std::move(test), training);
  } else {
    RandomState own(settings_.splitSeed);
    split(splits != nullptr ? *splits : own);
  }
  nameTerms();
  countGaps();
  fireHidden();
  if (settings_.scale == Scale::standard) standardise();
}

void Inputs::chooseClasses(const Dataset& data) {
  const std::vector<std::string>& all = data.labels.classes;
  std::vector<std::string> chosen;
  for (const std::string& name : settings_.classes) {
    chosen.push_back(std::ranges::contains(all, name) ? name : className(name));
    if (!std::ranges::contains(all, chosen.back()))
      throw Error("setting", msg(R"(The setting "{2}" names "{0}", but the data has no such class. Choose from {1}.)",
                                 shortened(name), listed(all), "classes"));
  }
  for (const std::string& name : all) {
    if (chosen.empty() || std::ranges::contains(chosen, name)) classes_.push_back(name);
  }
  if (classes_.size() < 2)
    throw Error(
        "classes",
        msg("Every row to train on has the class \"{0}\". A perceptron needs two classes or more: add or choose another.",
            shortened(classes_.front())));
}

void Inputs::chooseFeatures(const Dataset& data) {
  features_ = settings_.features.empty() ? &data.features : &settings_.features;
  if (settings_.features.empty()) return;
  auto unused = columnsByName(data);
  for (const std::string& name : features()) {
    if (unused.erase(name) == 1) continue;
    if (std::ranges::contains(data.features, name))
      throw Error("setting",
                  msg(R"(The setting "{1}" names "{0}" twice. Name each feature once.)", shortened(name), "features"));
    throw Error("setting", msg(R"(The setting "{2}" names "{0}", but the data has no such feature. Choose from {1}.)",
                               shortened(name), listed(data.features), "features"));
  }
}

Inputs::Side Inputs::match(DatasetPtr data, const Dataset& training) const {
  Side side{.wholeRows = &data->features == features_ || data->features == features()};
  if (!side.wholeRows) {
    side.columns = matchColumns(*data, training, features());
    side.features = placesOfColumns(side.columns, data->features.size());
  }

  std::vector<std::uint16_t> labelOf;
  for (const std::string& name : data->labels.classes)
    labelOf.push_back(std::ranges::find(classes_, name) - classes_.begin());
  const auto trained = [&](std::uint16_t label) { return label < classes_.size(); };
  if (std::ranges::none_of(labelOf, trained))
    throw Error("test",
                msg("The test data has none of the classes {0}; it has {1}. Give its rows the training data's labels.",
                    listed(classes_), listed(data->labels.classes)));
  side.rows.reserve(data->rows());
  side.labels.reserve(data->rows());
  for (std::uint32_t row = 0; row < data->rows(); ++row) {
    const std::uint16_t label = labelOf[data->labels.ofRow[row]];
    if (!trained(label) && !settings_.classes.empty()) continue;
    side.rows.push_back(row);
    side.labels.push_back(label);
  }
  side.data = std::move(data);
  return side;
}

void Inputs::split(RandomState& splits) {
  auto& [training, test] = sides_;
  test = {.data = training.data,
          .columns = training.columns,
          .features = training.features,
          .wholeRows = training.wholeRows};
  if (settings_.testShare == 0) return;

  const std::vector<std::uint32_t> rows = std::exchange(training.rows, {});
  const std::vector<std::uint16_t> labels = std::exchange(training.labels, {});
  const auto held = static_cast<std::size_t>(std::ceil(settings_.testShare * static_cast<double>(rows.size())));
  if (held >= rows.size()) {
    // Just over one row's worth, so that no rounding takes that row away.
    const std::size_t least = (100 / rows.size()) + 1;
    throw Error(
        "setting",
        msg(R"(Testing on {0}% of the {1} rows leaves none to train on. Train on at least {2}%, which is {3} or less for the setting "{4}".)",
            spell(100 * settings_.testShare, 12), grouped(rows.size()), least, static_cast<double>(100 - least) / 100,
            "testShare"));
  }
  test.rows.reserve(held);
  test.labels.reserve(held);
  training.rows.reserve(rows.size() - held);
  training.labels.reserve(rows.size() - held);
  for (const std::uint32_t drawn : splits.permutation(rows.size())) {
    Side& side = test.rows.size() < held ? test : training;
    side.rows.push_back(rows[drawn]);
    side.labels.push_back(labels[drawn]);
  }
}

const Settings& Inputs::settings() const { return settings_; }
const Dataset& Inputs::source(Part part) const { return *side(part).data; }
std::span<const std::uint32_t> Inputs::rows(Part part) const { return side(part).rows; }
std::span<const std::uint16_t> Inputs::labels(Part part) const { return side(part).labels; }
const std::vector<std::string>& Inputs::classes() const { return classes_; }
std::size_t Inputs::modelCount() const { return classes_.size() == 2 ? 1 : classes_.size(); }
std::size_t Inputs::positiveClass(std::size_t model) const { return classes_.size() == 2 ? 1 : model; }
const std::vector<std::string>& Inputs::features() const { return *features_; }

void Inputs::suitRule(bool usesX0, Order order, std::uint64_t epochs) {
  if (usesX0 && settings_.fitBias) x0_ = settings_.x0;
  visitsRows_ = order != Order::batch;
  epochs_ = epochs;
}

std::uint64_t Inputs::stepLimit() const {
  constexpr std::uint64_t most = std::uint64_t{1} << 53U;
  return epochs_ > most / epochLength() ? most : epochs_ * epochLength();
}

}  // namespace perceptron
