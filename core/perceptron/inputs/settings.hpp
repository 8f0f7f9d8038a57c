#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "perceptron/data/plane.hpp"

namespace perceptron {

/// Under `batch`, an epoch is one step, which takes all the rows at once.
enum class Order : std::uint8_t { shuffle, shuffleOnce, cyclic, restart, randomMistake, random, batch };
enum class Tie : std::uint8_t { mistake, positive, negative };
enum class Multiclass : std::uint8_t { argmax, first, joint };
enum class PredictTie : std::uint8_t { mistake, positive, negative, asTie };
enum class Start : std::uint8_t { zeros, random, leastSquares };
enum class Derive : std::uint8_t { none, intensitySymmetry };
enum class Scale : std::uint8_t { none, standard };

/// A step that visits a row of the user's choice, in place of the order's.
struct ChosenVisit {
  /// Counted from 1.
  std::uint64_t step = 0;
  /// Of the dataset, counted from 0. One that is not a training row leaves the step to the order.
  std::uint32_t row = 0;

  bool operator==(const ChosenVisit&) const = default;
};

/// Ranges and meanings are in `settingTable()`.
struct Settings {
  /// The name of a rule.
  std::string algorithm = "classic";
  Order order = Order::shuffle;
  Tie tie = Tie::mistake;
  /// Without one, a `Problem` takes 1, or the stable rate of a rule that can diverge.
  std::optional<double> rate = std::nullopt;
  std::uint64_t epochs = 1000;
  std::optional<std::uint64_t> maxUpdates = std::nullopt;
  std::optional<double> tolerance = std::nullopt;
  std::uint32_t seed = 0;
  /// Empty for all.
  std::vector<std::string> classes = {};
  std::vector<std::string> features = {};
  double testShare = 0;
  std::uint32_t splitSeed = 42;
  Multiclass multiclass = Multiclass::argmax;
  bool fitBias = true;
  /// One plane for all models, or one a model. Empty to leave it to `start`, with which it shares a setting.
  std::vector<Plane> initial = {};
  Scale scale = Scale::none;
  /// Fixed neurons, with a weight for each feature. Their outputs replace the features.
  std::vector<Plane> hidden = {};
  /// The features, or those outputs, become all their products up to this degree.
  std::uint32_t polynomial = 1;
  Start start = Start::zeros;
  double x0 = 1;
  double inputScale = 1;
  bool repeatRow = false;
  std::optional<double> streak = std::nullopt;
  PredictTie predictTie = PredictTie::asTie;
  Derive derive = Derive::none;
  std::optional<std::uint32_t> testSize = std::nullopt;
  /// By ascending step.
  std::vector<ChosenVisit> visits = {};
  /// The numbers and choices that rules declare for themselves, by name, where they are not the default.
  std::map<std::string, std::variant<double, std::string>, std::less<>> own = {};

  bool operator==(const Settings&) const = default;
};

/// Whether the setting `initial` is given, as weights or by name.
[[nodiscard]] inline bool hasInitial(const Settings& settings) {
  return !settings.initial.empty() || settings.start != Start::zeros;
}

/// How a score of 0 counts in predictions and in the errors that are reported.
[[nodiscard]] inline Tie tieOfPredictions(const Settings& settings) {
  return settings.predictTie == PredictTie::asTie ? settings.tie : static_cast<Tie>(settings.predictTie);
}

/// Makes a step visit a row. The choices for later steps are dropped, since they were made for another run.
inline void chooseVisit(Settings& settings, ChosenVisit visit) {
  while (!settings.visits.empty() && settings.visits.back().step >= visit.step) settings.visits.pop_back();
  settings.visits.push_back(visit);
}

}  // namespace perceptron
