#include "tests/core/training/cases.hpp"

using namespace perceptron;
using namespace perceptron::cases;

TEST_CASE("Settings come back from JSON as they went") {
  CHECK(dumpJson(toJson(Settings{})) == "{}");
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    RandomState random(seed);
    Settings settings = randomSettings(random, randomTable(random, {}), ruleFor(seed));
    settings.classes = {"a", "é"};
    REQUIRE(settingsFromJson(parseJson(dumpJson(toJson(settings)))) == settings);
  }
}

TEST_CASE("Settings go by their public names") {
  const Settings settings = settingsFromJson(parseJson(
      R"({"algorithm": "pa2", "order": "random-mistake", "C": 2, "epochs": 1e12, "classes": [3, "x"], "initial": {"weights": [[1], [2]], "bias": [3, 4]}})"));
  CHECK(settings == Settings{.algorithm = "pa2",
                             .order = Order::randomMistake,
                             .epochs = 1'000'000'000'000,
                             .classes = {"3", "x"},
                             .initial = {{{1}, 3}, {{2}, 4}},
                             .own = {{"C", 2.0}}});
}

TEST_CASE("A wrong setting is refused with its name and the remedy") {
  const std::vector<std::pair<std::string, std::string>> refused{
      {R"({"algoritm": 1})", R"("algoritm". Did you mean "algorithm"?)"},
      {R"({"c": 1})", R"(Did you mean "C"?)"},
      {R"({"colour": 1})", R"(Choose from "algorithm", "order")"},
      {R"({"tie": "zero"})", R"("tie" cannot be "zero". Give one of "mistake", "positive", "negative".)"},
      {R"({"rate": 0})", "Give a number above 0."},
      {R"({"rate": "1"})", R"("rate" cannot be "1")"},
      {R"({"alpha": null})", "cannot be null"},
      {R"({"testShare": 1})", "at least 0 and below 1"},
      {R"({"epochs": 1.5})", "a whole number from 1"},
      {R"({"seed": 4294967296})", "to 4,294,967,295"},
      {R"({"margin": -1})", "Give a number of at least 0."},
      {R"({"decay": -0.5})", "Give a number of at least 0."},
      {R"({"maxUpdates": -1})", "cannot be -1"},
      {R"({"fitBias": 1})", "true or false"},
      {R"({"classes": "a"})", "a list of names"},
      {R"({"initial": [1]})", R"("initial")"},
      {R"({"initial": {"weights": []}})", R"("initial")"},
      {R"({"initial": {"weights": [1], "bais": 2}})", R"("initial")"},
      {R"({"initial": {"weights": [[1], [2]], "bias": [1]}})", R"("initial")"},
      {R"({"initial": "zero"})", "least-squares"},
      {R"({"visits": [[2, 0], [2, 1]]})", "ascending"},
      {R"({"visits": [1, 2]})", "pairs"},
      {"[]", "Give an object"}};
  for (const auto& each : refused) {
    const std::string& text = each.first;
    const std::string refusal = refusalOf([&] { return settingsFromJson(parseJson(text)); });
    CAPTURE(text, refusal);
    CHECK((refusal.starts_with("setting: ") && refusal.contains(each.second)));
  }
}

TEST_CASE("A setting that is said not to apply changes nothing") {
  const Json others = parseJson(
      R"({"order": "restart", "rate": 0.5, "tolerance": 100, "seed": 9, "splitSeed": 9, "C": 0.01, "alpha": 0.5,
    "kernel": "rbf", "degree": 2, "gamma": 3, "x0": 3, "epochs": 2, "repeatRow": true, "streak": 0.1,
    "margin": 3, "decay": 2,    "visits": [[1, 2]], "initial": {"weights": [1, 2], "bias": 3}})");
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    RandomState random(seed);
    const reference::Table table = randomTable(random, {});
    const Settings settings = anySettings(random, table, ruleFor(seed));
    const Result result = train(table.dataset(), settings);
    for (const Setting& each : settingTable()) {
      const bool refused = settings.order == Order::batch && (each.name == "visits" || each.name == "repeatRow");
      if (applies(each, settings) || refused) continue;
      Settings changed = settings;
      assign(changed, each.name, others.value(each.name, Json(2 * each.usual)));
      CAPTURE(seed, std::string(each.name));
      REQUIRE(train(table.dataset(), changed) == result);
    }
  }
}
