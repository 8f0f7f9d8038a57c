#include <catch2/catch_test_macros.hpp>
#include <functional>

#include "perceptron/reading/typed.hpp"
#include "web/app/address_values.hpp"
#include "web/features/blackboard/typed_example.hpp"
#include "web/features/blackboard/typed_points.hpp"
#include "web/features/studies/study_text.hpp"
#include "web/features/studies/sweep.hpp"
#include "web/shared/typed_input.hpp"

using namespace perceptron;
using namespace perceptron::web;

namespace {

std::string valuesTyped(const std::string& typed, bool whole) {
  try {
    return valuesFromTyping(plainValues(typed, whole));
  } catch (const Error& error) {
    return error.text().english();
  }
}

using Numbers = std::vector<double>;

template <class Read>
std::string refusalOfTyping(const Read& read, const std::string& typed) {
  try {
    static_cast<void>(read(typed));
  } catch (const Error& error) {
    return error.text().english();
  }
  return "";
}

/// With as many features as the row should have numbers.
Numbers predictedPoint(const std::string& typed, std::size_t count) {
  const Problem problem(makeDataset({Numbers(count, 0), Numbers(count, 1)}, {"a", "b"}), Settings{});
  return editing::typedPoint(typed, problem, {0, 1});
}

struct NumberField {
  const char* name;
  std::function<double(const std::string&)> read;
  /// Whether other numbers stand beside it, with commas between them.
  bool inRow = false;
};

std::vector<NumberField> numberFields() {
  using Typed = const std::string&;
  const auto rate = [](Typed text) {
    const Json value = parseSettingValue(setting("rate"), {text});
    if (!value.is_number()) check(setting("rate"), value);
    return value.get<double>();
  };
  const auto start = [](Typed text) {
    return blackboard::momentOf({.points = "0 0 a; 1 1 b", .start = text + ", 7"}).setup.settings.initial[0].weights[0];
  };
  return {{"a cell, or a weight of the neuron", editing::typedCell},
          {"a setting", [rate](Typed text) { return rate(reading::plainNumber(text)); }},
          {"an address", rate},
          {"a sweep",
           [](Typed text) { return expanded(valuesFromTyping(plainValues("-9 to " + text, false)), false).back(); }},
          {"Predict", [](Typed text) { return predictedPoint(text + ", 7", 2)[0]; }, true},
          {"Starting weights",
           [](Typed text) { return editing::typedWeights(text + ", 7")["weights"][0].get<double>(); }, true},
          {"an example's point",
           [](Typed text) { return blackboard::typedPoints("(" + text + ", 7) a")->values.row(0)[0]; }, true},
          {"an example's start", start, true}};
}

}  // namespace

TEST_CASE("Every field takes the same numbers") {
  for (const NumberField& field : numberFields()) {
    CAPTURE(field.name);
    for (const auto& [typed, number] : {std::pair{"2.5", 2.5},
                                        {" +3 ", 3},
                                        {"−1.5", -1.5},
                                        {"–2", -2},
                                        {"1e−3", 0.001},
                                        {"1/2", 0.5},
                                        {"−3/4", -0.75},
                                        {"１／４", 0.25},
                                        {"１２", 12},
                                        {"10'000", 10'000}})
      CHECK(field.read(typed) == number);
    for (const std::string typed : {"six", "1/0", "1/2/3", "1/", "nan", "inf", "1e999"})
      CHECK(refusalOfTyping(field.read, typed).contains(typed));
    for (const auto& [typed, number] : {std::pair{"0,05", 0.05}, {"0,125", 0.125}, {"1,234.5", 1234.5}}) {
      if (field.inRow) {
        CHECK(refusalOfTyping(field.read, typed).starts_with('"' + std::string(typed) + "\" can be read"));
      } else {
        CHECK(field.read(typed) == number);
      }
    }
    const std::string refusal = refusalOfTyping(field.read, "2,500");
    CHECK((refusal.contains("\"2,500\"") && refusal.contains("comma")));
  }
}

TEST_CASE("Every field for a row parts it alike") {
  const auto weights = [](const std::string& typed) {
    const Json plane = editing::typedWeights(typed);
    Numbers numbers = plane["weights"].get<Numbers>();
    numbers.push_back(plane["bias"].get<double>());
    return numbers;
  };
  const std::vector<std::function<Numbers(const std::string&)>> fields{
      weights, [](const std::string& typed) { return predictedPoint(typed, 3); }, reading::typedRow};
  for (const auto& read : fields) {
    for (const char* typed : {"2,500,-3", "2, 500, −3", "2 500 -3", "[2, 500, -3]", "（２，５００，－３）",
                              "w=(2,500), b=-3", "array([  2., 500.,  -3.], dtype=float32)", "[  2. 500.  -3.]"})
      CHECK(read(typed) == Numbers{2, 500, -3});
    for (const char* typed : {"2,500, 3", "1,000,2", "(1, 2,500)", "0,5 1,5"})
      CHECK(refusalOfTyping(read, typed).contains("can be read in more than one way"));
  }
  CHECK(refusalOfTyping(weights, "10 000, 2").starts_with("\"000\" can be read"));
  CHECK(predictedPoint("30,5; 1,125", 2) == Numbers{30.5, 1.125});
  CHECK(editing::typedWeights("[1,100; 2,200]") == parseJson(R"({"weights": [[1], [2]], "bias": [100, 200]})"));
  for (const char* typed :
       {"array([[1., 100.], [2., 200.]])", "(array([[1, 5], [2, 6]]), array([100, 200]))", "(1 100; 2 200)"})
    CHECK(editing::typedWeights(typed)["bias"] == parseJson("[100, 200]"));
  for (const char* typed : {"(array([[1.],[2.]]), array([100.,200.]))", "w = [1, 2]\nb = [100, 200]",
                            "W = [1; 2]; b = [100; 200]", "Weights: [[1.]\n [2.]]\nBias: [100. 200.]"})
    CHECK(editing::typedWeights(typed) == parseJson(R"({"weights": [[1], [2]], "bias": [100, 200]})"));
  CHECK(weights("weights: [2. 500.] bias: -3") == Numbers{2, 500, -3});
  for (const char* typed : {"[2; 500; -3]", "w = np.array([2., 500.]); b = -3", "w = [[2], [500], [-3]]"})
    CHECK(weights(typed) == Numbers{2, 500, -3});
  CHECK(refusalOfTyping(weights, "np.zeros(3)").contains("np.zeros"));
  CHECK(refusalOfTyping(weights, "[1. 2. ... 3.]").contains("Print it whole"));
  CHECK(editing::typedWeights(" least-squares ") == "least-squares");
  CHECK(editing::typedWeights("()").is_null());
}

TEST_CASE("An address keeps its own rules for a plus sign, a comma and a point") {
  CHECK(parseNumbers("initial", " 1,1e 3,1,000,−2") == Numbers{1, 1000, 1, 0, -2});
  CHECK(parseSettingValue(setting("epochs"), {"10.000"}) == 10);
  CHECK_THROWS_AS(parseNumbers("initial", "1 2,3"), Error);
}

TEST_CASE("A comma inside a typed number does not split it") {
  for (const auto& [typed, values] : {std::pair{"500, 1,000, 2,500", "500,1000,2500"},
                                      {"500, 2,500", "500,2500"},
                                      {"2,500; 5,000", "2500,5000"},
                                      {"1,000", "1000"},
                                      {"100 to 2,500 by 1,200", "100:2500:1200"},
                                      {"1,10,100,1000", "1,10,100,1000"},
                                      {"5,1,10", "5,1,10"},
                                      {"1,2, 5,", "1,2,5"},
                                      {"10,50", "10,50"},
                                      {"50, 1 10，1", "50,1,10,1"}})
    CHECK(valuesTyped(typed, true) == values);
  for (const auto& [typed, values] : {std::pair{"0,1 to 0,5", "0.1:0.5"},
                                      {"0,01; 0,1; 1", "0.01,0.1,1"},
                                      {"0.001,0.01,0.1,1,10", "0.001,0.01,0.1,1,10"},
                                      {"−1, 1e-3, 1,234.5, 2,000", "-1,0.001,1234.5,2000"}})
    CHECK(valuesTyped(typed, false) == values);
  CHECK(testSharesFromPercentages("12,5; 50") == "0.875,0.5");
  CHECK(valuesFromTyping("2,500") == "2,500");
}

TEST_CASE("A comma that can be read in two ways is refused by name") {
  for (const auto& [typed, named] : {std::pair{"2,500", "2,500"},
                                     {"1, 2,500", "2,500"},
                                     {"500,1,500,2,500", "500,1,500,2,500"},
                                     {"500,1,000", "500,1,000"},
                                     {"5, 10 000", "000"}})
    CHECK(valuesTyped(typed, true).starts_with('"' + std::string(named) + "\" can be read in more than one way"));
  CHECK(valuesTyped("1 to 2,500", false).starts_with("\"2,500\" can be read"));
  CHECK(valuesTyped("1, ten", false).contains("gives no values"));
}
