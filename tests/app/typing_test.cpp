#include <catch2/catch_test_macros.hpp>

#include "perceptron/reading/typed.hpp"
#include "perceptron/text/numerals.hpp"
#include "tests/app/support.hpp"
#include "web/app/setting_labels.hpp"

using namespace perceptron;
using namespace perceptron::web;

TEST_CASE("numbers are taken as people type them") {
  for (const char* typed : {"10,000", " 10 000 ", "10.000", "10'000", "１０，０００", "1e4"})
    CHECK(reading::plainNumber(typed, true) == "10000");
  CHECK(reading::plainNumber("2,500", true) == "2500");
  for (const auto& [typed, plain] : {std::pair{"10,000", "10000"},
                                     {"1,234.5", "1234.5"},
                                     {"0,125", "0.125"},
                                     {"1.250", "1.25"},
                                     {"20%", "0.2"},
                                     {"1,250", "1,250"},
                                     {" none ", "none"},
                                     {"", ""}})
    CHECK(reading::plainNumber(typed) == plain);
}

TEST_CASE("refusals name a setting by its key, and on the screen by its label") {
  const auto refusal = [](const char* key, const Json& value) {
    try {
      App(fromAddress({{"example", "three-points"}})).apply(command::Set{key, value});
    } catch (const Error& error) {
      return error.text();
    }
    return Text{};
  };
  CHECK(refusal("rate", 0).english().starts_with(R"(The setting "rate" cannot)"));
  CHECK(withLabels(refusal("rate", 0)).english().starts_with(R"(The setting "Learning rate η" cannot)"));
  CHECK(withLabels(refusal("rate", 1e308)).in({"xx", {{"Learning rate η", "Lernrate"}}}).contains("Lernrate"));
  CHECK(refusal("rate", "1,250").english().contains("without a comma"));
  CHECK(withLabels(refusal("testShare", 0.9))
            .english()
            .ends_with(R"(Train on at least 34%, which is 0.66 or less for the setting "Test share".)"));
  CHECK(refusal("testShare", 0.66).english().empty());
  CHECK(withLabels(refusal("features", Json::array({"rate"}))).english().contains(R"("Features" names "rate")"));
}

TEST_CASE("long whole numbers in an address are classes of their own") {
  const Moment moment = fromAddress({{"points", "1,12345678901234567890;2, 12345678901234567891"}});
  CHECK(moment.setup.data->labels.classes == std::vector<std::string>{"12345678901234567890", "12345678901234567891"});
}

TEST_CASE("the previous update is the last one before the present step") {
  for (const Address& address : {Address{{"example", "three-points"}}, Address{{"dataset", "iris"}, {"epochs", "1"}},
                                 Address{{"dataset", "iris"}, {"multiclass", "joint"}}}) {
    App app(fromAddress(address));
    const auto now = [&](const Command& command) -> const Run& {
      testing::after(app, command);
      return app.session()->now();
    };
    std::uint64_t lastUpdate = 0;
    std::uint64_t updates = 0;
    for (std::uint64_t step = 1; step < 40 && now(command::Seek{step}).step() == step; ++step) {
      const std::uint64_t made = app.session()->now().updates(app.session()->model());
      CHECK(now(command::Transport::previousUpdate).step() == lastUpdate);
      if (std::exchange(updates, made) < made) lastUpdate = step;
    }
    CHECK(lastUpdate > 5);
  }
}
