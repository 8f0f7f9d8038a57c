#include "web/app/examples.hpp"

#include <map>

#include "perceptron/training/setting_table.hpp"
#include "perceptron/training/textbooks.hpp"
#include "web/app/page.hpp"

namespace perceptron::web {

std::span<const ExampleSection> exampleSections() {
  // clang-format off
  static const std::vector<ExampleSection> all{
    {Phrase("One line, step by step"), {
      {"three-points", Phrase("Three points by hand"), Phrase("Li Hang's example 2.1: seven updates to check on paper"),
       {{"points", "3,3,1;4,3,1;1,1,-1"}, {"order", "restart"}, {"speed", "1"}}},
      {"dual-form", Phrase("Three points in the dual form"), Phrase("Li Hang's example 2.2: α counts each point's updates"),
       {{"points", "3,3,1;4,3,1;1,1,-1"}, {"algorithm", "kernel"}, {"order", "restart"}, {"speed", "1"}}},
      {"seven-points", Phrase("Seven points that look inseparable"), Phrase("Is there a line? Guess before it ends"),
       {{"points", "20,10,-1;23,12,-1;20,8,-1;25,14,1;28,15,1;30,38,1;1,1,1"}, {"order", "cyclic"}, {"speed", "8"}}},
      {"threshold", Phrase("Only the threshold learns"), Phrase("The weights stay at (3, 7), and the line slides"),
       {{"points", "31,20,1;20,10,-1;20,15,-1;20,8,-1;40,23,1;30,38,1;1,1,1;2,2,1;30,26,1"},
        {"algorithm", "threshold"}, {"order", "restart"}, {"initial", "3,7,0"}, {"maxUpdates", "19"}}},
    }},
    {Phrase("When no line is enough"), {
      {"noisy", Phrase("Noisy points: why a pocket"), Phrase("The pocket holds while the line wanders"),
       {{"dataset", "line"}, {"algorithm", "pocket"}, {"order", "random-mistake"}, {"maxUpdates", "120"},
        {"speed", "8"}}},
      {"xor", Phrase("XOR"), Phrase("What no single line can do"), {{"dataset", "xor"}, {"epochs", "10"}, {"speed", "60"}}},
      {"xor-solved", Phrase("XOR solved"), Phrase("A kernel bends the boundary"),
       {{"dataset", "xor"}, {"algorithm", "kernel"}, {"kernel", "poly"}, {"degree", "2"}, {"speed", "1"}}},
      {"semicircles", Phrase("Around the double semicircle"), Phrase("Pocket bends, given the features' products"),
       {{"dataset", "semicircles"}, {"size", "400"}, {"separation", "-5"}, {"algorithm", "pocket"},
        {"polynomial", "3"}, {"scale", "standard"}, {"epochs", "50"}, {"speed", "8"}}},
    }},
    {Phrase("Real data"), {
      {"iris", Phrase("Iris: setosa and versicolor by their sepals"), Phrase("A narrow gap takes many updates"),
       {{"dataset", "iris"}, {"classes", "setosa"}, {"classes", "versicolor"}, {"features", "sepal length"},
        {"features", "sepal width"}, {"order", "cyclic"}, {"rate", "0.01"}, {"speed", "250"}}},
      {"digits", Phrase("Digits"), Phrase("Ten pockets learn to read handwriting"),
       {{"dataset", "digits"}, {"algorithm", "pocket"}, {"tie", "positive"}, {"rate", "0.3"}, {"epochs", "50"},
        {"testShare", "0.25"}, {"speed", "1000"}}},
      {"digits-first", Phrase("Digits, first to say yes"), Phrase("As a notebook often has it: about 8% wrong"),
       {{"dataset", "digits"}, {"algorithm", "pocket"}, {"tie", "positive"}, {"rate", "0.3"}, {"epochs", "50"},
        {"testShare", "0.25"}, {"multiclass", "first"}, {"speed", "1000"}}},
      {"kernel-digits", Phrase("Digits with a kernel"), Phrase("Under 2% of the test rows wrong"),
       {{"dataset", "digits"}, {"algorithm", "kernel"}, {"kernel", "rbf"}, {"testShare", "0.25"}, {"speed", "250"}}},
      // After scikit-learn's "Comparing various online solvers", where SAG's C is 10,000 over the 1,797 rows.
      // The pocket comes twice: as it is often taught, and choosing a class as the others do.
      {"seven-learners", Phrase("Seven learners compared"), Phrase("Learning curves on the digits, from 800 runs"),
       {{"dataset", "digits"}, {"study", "curves"}, {"testShares", "0.95,0.9,0.75,0.5,0.01"},
        {"learner", "sgd,epochs:100,tolerance:0.001"}, {"learner", "asgd,epochs:100,tolerance:0.001"},
        {"learner", "classic,tolerance:0.001"}, {"learner", "pa1,tolerance:0.0001"}, {"learner", "pa2,tolerance:0.0001"},
        {"learner", "sag,epochs:100,tolerance:0.1,C:5.564830272676684"},
        {"learner", "pocket,tie:positive,rate:0.3,epochs:50,multiclass:first"},
        {"learner", "pocket,tie:positive,rate:0.3,epochs:50"}}},
    }},
  };
  // clang-format on
  return all;
}

Moment exampleMoment(std::string_view name) {
  std::vector<std::string> names;
  for (const ExampleSection& section : exampleSections()) {
    for (const Example& example : section.examples) {
      if (example.name == name) return fromAddress(example.address);
      names.emplace_back(example.name);
    }
  }
  throw Error("address",
              msg("There is no example \"{0}\". Choose from {1}.", shortened(name), listed(names, names.size())));
}

void openExample(Page& page, std::string_view name) {
  page.later([&page, name] {
    page.apply(command::Open{exampleMoment(name), true});
    page.dismissNotice();
  });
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

Moment presetMoment(const std::string& name) {
  // clang-format off
  static const std::map<std::string, Address> presets{
      {"iris", {{"epochs", "100"}, {"speed", "60"}}},
      {"digits", {{"testShare", "0.25"}, {"epochs", "50"}, {"speed", "1000"}}},
      {"wine", {{"testShare", "0.25"}, {"scale", "standard"}, {"speed", "8"}}},
      {"breast-cancer", {{"testShare", "0.25"}, {"scale", "standard"}, {"epochs", "50"}, {"speed", "120"}}},
      {"reviews", {{"testShare", "0.25"}, {"epochs", "20"}, {"speed", "500"}}},
      {"line", {{"epochs", "20"}, {"speed", "15"}}},
      {"semicircles", {{"epochs", "50"}, {"speed", "8"}}},
      {"xor-gate", {{"epochs", "20"}, {"speed", "4"}}},
      {"xor", {{"epochs", "20"}, {"speed", "60"}}},
      {"rings", {{"epochs", "20"}, {"speed", "60"}}},
  };
  // clang-format on
  const auto found = presets.find(name);
  Address address = found == presets.end() ? Address{} : found->second;
  address.emplace_back("dataset", name);
  return fromAddress(address);
}

}  // namespace perceptron::web
