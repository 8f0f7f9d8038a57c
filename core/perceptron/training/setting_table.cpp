#include "perceptron/training/setting_table.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

namespace perceptron {

namespace {

// Each list is in the order of its enum.
constexpr std::array orderChoices{
    Choice{"shuffle", Phrase("Shuffle every epoch"), Phrase("Visits every row once an epoch, in a new random order.")},
    Choice{"shuffle-once", Phrase("Shuffle once"), Phrase("Picks one random order and keeps it.")},
    Choice{"cyclic", Phrase("First to last"), Phrase("Visits the rows in their own order, again and again.")},
    Choice{"restart", Phrase("Restart after an update"), Phrase("Goes back to the first row after each update.")},
    Choice{"random-mistake", Phrase("A random mistake"), Phrase("Picks one of the misclassified rows at random.")},
    Choice{"random", Phrase("A random row"), Phrase("Picks any row at random, with replacement.")},
    Choice{"batch", Phrase("Batch of all rows"),
           Phrase("Judges all the rows with the same weights, and adds the sum of their updates in one step.")}};
constexpr std::array tieChoices{
    Choice{"mistake", Phrase("Is a mistake"), Phrase("It is wrong for both classes, and gets no prediction.")},
    Choice{"positive", Phrase("Is +1"), Phrase("It is given the positive class.")},
    Choice{"negative", Phrase("Is −1"), Phrase("It is given the negative class.")}};
constexpr std::array multiclassChoices{
    Choice{"argmax", Phrase("Highest score"),
           Phrase("The class with the highest score wins, and the earlier one on a draw.")},
    Choice{"first", Phrase("First to say yes"),
           Phrase("The first class whose model says yes wins, and none if no model does.")},
    Choice{"joint", Phrase("Trained together"),
           Phrase("The highest score wins, and a mistake raises the true class and lowers the predicted one.")}};
constexpr std::array predictTieChoices{
    tieChoices[0], tieChoices[1], tieChoices[2],
    Choice{"tie", Phrase("As in training"), Phrase("It counts in predictions as it does in updates.")}};
constexpr std::array startChoices{
    Choice{"random", Phrase("Small and random"),
           Phrase("Weights drawn from the seed, with a deviation of 0.01, and a bias of 0.")},
    Choice{"least-squares", Phrase("Least squares"), Phrase("The answer of linear regression on the labels.")}};
constexpr std::array deriveChoices{
    Choice{"none", Phrase("Pixels"), Phrase("Trains on the features as they are.")},
    Choice{"intensity-symmetry", Phrase("Intensity and symmetry"),
           Phrase("Trains on a picture's mean pixel, and on how little it differs from its mirror image.")}};
constexpr std::array scaleChoices{
    Choice{"none", Phrase("None"), Phrase("Trains on the values as they are.")},
    Choice{"standard", Phrase("Standardise"),
           Phrase("Gives each feature a mean of 0 and a deviation of 1 on the training rows.")}};
constexpr Range seeds{.highest = std::numeric_limits<std::uint32_t>::max()};
constexpr double largestCount = 1e15;

bool followsOrder(const Settings& settings) { return !ruleOf(settings).order; }
bool stepsByRows(const Settings& settings) { return orderOf(settings) != Order::batch; }
bool picksRows(const Settings& settings) { return followsOrder(settings) && stepsByRows(settings); }
bool drawsRows(const Settings& settings) {
  if (settings.start == Start::random && ruleOf(settings).heeds("initial")) return true;
  return stepsByRows(settings) && orderOf(settings) != Order::cyclic && orderOf(settings) != Order::restart;
}
bool splitsRows(const Settings& settings) { return !settings.testSize; }
bool holdsOut(const Settings& settings) { return settings.testShare > 0 && splitsRows(settings); }

using Kind = SettingKind;

constexpr Setting initialSetting{.name = "initial",
                                 .kind = Kind::planes,
                                 .label = Phrase("Starting weights"),
                                 .hint = Phrase("The weights and bias to start from, in the data's own units."),
                                 .choices = startChoices,
                                 .optional = true,
                                 .read = fields::readInitial,
                                 .write = fields::writeInitial};

constexpr std::array commonSettings{
    choiceSetting<&Settings::order, orderChoices>("order", Phrase("Order"), Phrase("Which row each step visits."),
                                                  followsOrder),
    choiceSetting<&Settings::tie, tieChoices>("tie", Phrase("A score of 0"),
                                              Phrase("What a point exactly on the boundary counts as.")),
    rateSetting,
    fieldSetting<&Settings::epochs>("epochs", Kind::whole, Phrase("Epochs"),
                                    Phrase("A run ends after this many passes over the training rows, at the latest."),
                                    {.lowest = 1, .highest = largestCount}),
    fieldSetting<&Settings::maxUpdates>("maxUpdates", Kind::whole, Phrase("Update limit"),
                                        Phrase("Each model also stops after this many updates."),
                                        {.highest = largestCount}),
    fieldSetting<&Settings::tolerance>("tolerance", Kind::number, Phrase("Tolerance"),
                                       Phrase("Also stops once training improves by less than this."), {}),
    fieldSetting<&Settings::seed>("seed", Kind::whole, Phrase("Seed"),
                                  Phrase("The same seed gives the same random order, here and in NumPy."), seeds,
                                  drawsRows),
    fieldSetting<&Settings::classes>("classes", Kind::names, Phrase("Classes"), Phrase("The classes to train on.")),
    fieldSetting<&Settings::features>("features", Kind::names, Phrase("Features"), Phrase("The features to train on.")),
    fieldSetting<&Settings::testShare>("testShare", Kind::number, Phrase("Test share"),
                                       Phrase("The share of the rows that is held out for testing."),
                                       {.highest = 1, .highestExcluded = true}, splitsRows),
    fieldSetting<&Settings::splitSeed>("splitSeed", Kind::whole, Phrase("Split seed"),
                                       Phrase("Picks the test rows, as scikit-learn's train_test_split does."), seeds,
                                       holdsOut),
    choiceSetting<&Settings::multiclass, multiclassChoices>(
        "multiclass", Phrase("Many classes"), Phrase("How the models of three or more classes agree on one.")),
    fieldSetting<&Settings::fitBias>("fitBias", Kind::flag, Phrase("Learn the bias"),
                                     Phrase("Without it, the bias stays where it starts.")),
    initialSetting,
    choiceSetting<&Settings::scale, scaleChoices>("scale", Phrase("Scaling"),
                                                  Phrase("Puts the features on one scale before training.")),
    fieldSetting<&Settings::hidden>(
        "hidden", Kind::neurons, Phrase("Hidden neurons"),
        Phrase("Fixed neurons whose outputs, 1 at a score of 0 or more and else 0, replace the features.")),
    fieldSetting<&Settings::polynomial>(
        "polynomial", Kind::whole, Phrase("Polynomial features"),
        Phrase("Trains on all products of the features up to this degree, so that the boundary can bend."),
        {.lowest = 1, .highest = 3}),
    fieldSetting<&Settings::inputScale>("inputScale", Kind::number, Phrase("Input scale"),
                                        Phrase("Multiplies every input but x₀ before training."), aboveZero),
    fieldSetting<&Settings::repeatRow>("repeatRow", Kind::flag, Phrase("Repeat a row until it is right"),
                                       Phrase("A row that is still a mistake after its update is visited again."),
                                       {.highest = 0}, picksRows),
    fieldSetting<&Settings::streak>(
        "streak", Kind::number, Phrase("Streak"),
        Phrase("Each model also stops after this many epochs' worth of steps in a row without an update."), aboveZero,
        stepsByRows),
    choiceSetting<&Settings::predictTie, predictTieChoices>(
        "predictTie", Phrase("A score of 0 in predictions"),
        Phrase("What a point exactly on the boundary counts as in predictions and errors.")),
    choiceSetting<&Settings::derive, deriveChoices>("derive", Phrase("Features of pictures"),
                                                    Phrase("What is measured of each picture to train on.")),
    fieldSetting<&Settings::testSize>(
        "testSize", Kind::whole, Phrase("New test points"),
        Phrase("Tests a generated set on this many further points, in place of rows that are held out."),
        {.lowest = 1, .highest = 1'000'000}),
    fieldSetting<&Settings::visits>("visits", Kind::visits, Phrase("Chosen visits"),
                                    Phrase("Steps that visit a row of your choice, in place of the order's."),
                                    {.highest = 0}, stepsByRows),
};

std::vector<Choice> ruleChoices() {
  std::vector<Choice> choices;
  for (const Rule* rule : allRules()) choices.push_back({rule->name, rule->label, rule->hint});
  return choices;
}

std::vector<Setting> allSettings(std::span<const Choice> rules) {
  std::vector table{fieldSetting<&Settings::algorithm>("algorithm", Kind::choice, Phrase("Learner"),
                                                       Phrase("The rule that changes the weights."))};
  table.front().choices = rules;
  table.insert(table.end(), commonSettings.begin(), commonSettings.end());
  for (const Rule* rule : allRules()) {
    for (const Setting* used : rule->settings) {
      auto found = std::ranges::find(table, used->name, &Setting::name);
      if (found == table.end()) found = table.insert(found, *used);
      found->ofRules = true;
    }
  }
  return table;
}

}  // namespace

std::span<const Setting> settingTable() {
  static const std::vector<Choice> rules = ruleChoices();
  static const std::vector<Setting> table = allSettings(rules);
  return table;
}

Settings withUsualRate(Settings settings) {
  if (!settings.rate && ruleOf(settings).stableRate == nullptr) settings.rate = 1;
  return settings;
}

void changeLearner(Settings& settings, const Json& name) {
  const Rule& before = ruleOf(settings);
  assign(settings, "algorithm", name);
  if (ruleOf(settings).stableRate != before.stableRate) settings.rate.reset();
  suitOrder(settings);
}

void suitOrder(Settings& settings) {
  if (settings.order == Order::batch && ruleOf(settings).batchLearner == nullptr) settings.order = Settings().order;
}

void copyLearner(const Settings& from, Settings& to) {
  to.algorithm = from.algorithm;
  for (const Setting& each : settingTable()) {
    if (each.ofRules && each.kind == Kind::choice) each.put(to, each.get(from));
  }
}

bool applies(const Setting& setting, const Settings& settings) {
  if (setting.ofRules && !std::ranges::contains(ruleOf(settings).settings, setting.name, &Setting::name)) return false;
  if (!ruleOf(settings).heeds(setting.name)) return false;
  return setting.condition == nullptr || setting.condition(settings);
}

}  // namespace perceptron
