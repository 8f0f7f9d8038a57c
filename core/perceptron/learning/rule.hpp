#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string_view>

#include "perceptron/inputs/setting.hpp"
#include "perceptron/numerics/arithmetic.hpp"

namespace perceptron {

class Learner;
class Workspace;

/// A class of learners. `learnerOf` gives it.
struct LearnerType {
  std::unique_ptr<Learner> (*make)(Workspace& workspace, std::size_t model);
  Scaling scaling;
};

/// Another rule to offer where this one cannot stop, and the words for that.
struct Remedy {
  std::string_view rule;
  Phrase offer;
  /// Of all the data, and of some classes. `{0}` is "line" or the like.
  Phrase neverStops;
  Phrase neverStopsOn;
};

/// Where the page lists a learner: with the perceptron, with its relatives, or with scikit-learn's solvers.
enum class Family : std::uint8_t { perceptron, relatives, solvers };

/// All that is known of a learner outside its file. The defaults claim nothing, so they are safe for any rule.
struct Rule {
  /// Its value of the setting `algorithm`.
  std::string_view name;
  Phrase label;
  Phrase hint;
  Family family = Family::relatives;
  const LearnerType& learner;
  /// What trains all the classes together under `multiclass: joint`. Null if it has no such form.
  const LearnerType* jointLearner = nullptr;
  /// What trains under `order: batch`. Null if it has no such form.
  const LearnerType* batchLearner = nullptr;
  /// Those that it uses beyond the common ones, in the order of the panel.
  std::initializer_list<const Setting*> settings = {};
  /// The names of the common settings that have no effect on it.
  std::initializer_list<std::string_view> ignores = {};
  /// Where it starts without `initial`, in the data's own units. Null for zeros.
  Plane (*start)(const Inputs& inputs) = nullptr;
  /// For a rule that diverges at a large rate: a round one at which it cannot, on these inputs.
  /// It trains at that one unless `rate` is given. Its learner ends a run with `setDiverged`.
  double (*stableRate)(const Inputs& inputs) = nullptr;
  /// What its current weights score through. Null for the plain product.
  Kernel (*kernel)(const Settings& settings) = nullptr;

  /// It finishes the moment that no training row is a mistake or would get an update.
  bool converges = false;
  /// Where its current weights are flat, it makes at most (R / γ)² updates from zero.
  bool novikoff = false;
  /// It keeps its starting weights, and learns only the bias.
  bool onlyBias = false;
  /// It can learn nothing from zeros, so it is of use only with `initial`.
  bool needsStart = false;
  /// It minimises the squared error (y − score)², so that is the loss of its curve.
  bool squaredLoss = false;
  /// The order that it follows, whatever the setting.
  std::optional<Order> order = std::nullopt;
  /// What its answer is called, if that is not its current weights.
  std::optional<Phrase> answer = std::nullopt;
  /// The label on the arrow from the old weights to the new.
  std::string_view change = "Δw";
  /// It makes the classic update, and answers with its last weights or a pocket. The exported script then repeats
  /// the run, and otherwise holds the model.
  bool classicUpdate = false;
  std::optional<Remedy> remedy = std::nullopt;

  [[nodiscard]] bool lists(const Setting& setting) const { return std::ranges::contains(settings, &setting); }
  [[nodiscard]] bool heeds(std::string_view setting) const { return !std::ranges::contains(ignores, setting); }
};

// Settings for several rules.
inline constexpr Setting rateSetting = fieldSetting<&Settings::rate>(
    "rate", SettingKind::number, Phrase("Learning rate η"),
    Phrase(
        "How far an update moves the weights. Left empty, it is 1, or for Adaline a rate that is stable on the data."),
    aboveZero);
inline constexpr Setting marginSetting =
    ownSetting("margin", Phrase("Update margin"),
               Phrase("Above 0, a row that is right also gets an update while y × score is at most this."), 0, {});
inline constexpr Setting decaySetting =
    ownSetting("decay", Phrase("Rate decay δ"), Phrase("After t epochs, the learning rate is η / (1 + δ t)."), 0, {});
inline constexpr Setting x0Setting = fieldSetting<&Settings::x0>(
    "x0", SettingKind::number, Phrase("Constant input x₀"),
    Phrase("The input that carries the bias, so that an update moves the bias x₀² times as far."), {},
    [](const Settings& settings) { return settings.fitBias; });
inline constexpr Setting cSetting =
    ownSetting("C", Phrase("C"), Phrase("A larger C fits the training rows more closely."), 1);

}  // namespace perceptron
