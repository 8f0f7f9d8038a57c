#include "web/app/typed_list.hpp"

#include <catch2/catch_test_macros.hpp>

#include "web/features/studies/study_text.hpp"
#include "web/features/studies/sweep.hpp"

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

}  // namespace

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

  for (const char* weights : {"2,500, 3", "1,000,2", "(1, 2,500)"}) CHECK_THROWS_AS(refuseThousands(weights), Error);
  for (const char* weights : {"2,500,3", "2, 500, 3", "1,100; 2,200", "0.001,0,5"})
    CHECK_NOTHROW(refuseThousands(weights));
}
