#include "web/app/examples.hpp"

#include <catch2/catch_test_macros.hpp>
#include <ranges>
#include <set>

#include "tests/app/support.hpp"
#include "web/app/page.hpp"
#include "web/app/sample.hpp"

namespace perceptron::web {

TEST_CASE("the digits as in a notebook, where the first yes decides, end near 8% wrong") {
  App app(exampleMoment("digits-first"));
  const Result result = testing::after(app, command::Transport::finish);
  CHECK(app.setup().settings.multiclass == Multiclass::first);
  CHECK(result.testErrors >= 450 * 6 / 100);
  CHECK(result.testErrors <= 450 * 10 / 100);
}

TEST_CASE("every example has a name of its own, and opens unless it waits for a file") {
  std::set<std::string> names;
  for (const auto sections : {ideaSections(), courseSections()}) {
    for (const Example& example : sections | std::views::transform(&ExampleSection::examples) | std::views::join) {
      CAPTURE(example.name);
      CHECK(names.insert(example.name).second);
      const Address address{{"example", example.name}};
      if (example.files.empty()) {
        CHECK_NOTHROW(fromAddress(address));
      } else {
        CHECK_THROWS_AS(fromAddress(address), Error);
      }
    }
  }
}

TEST_CASE("a key that is given takes the place of all that an exercise has for it") {
  const Language chinese("zh", {{"example\x04Li Hang", "李航"}});
  const Moment moment = fromAddress(parseAddress("example=li-hang-2.1&step=3"), {}, chinese);
  CHECK(moment.step == 3);
  CHECK(moment.display.title == "李航 · Example 2.1 · The table of updates");
  const Attachments file{.data = moment.setup.data};
  CHECK(fromAddress(parseAddress("example=ntu-18&versus=sgd"), file).display.study.versus == Values{"sgd"});
  CHECK_THROWS_AS(fromAddress(parseAddress("example=caltech-1.7&dataset=iris")), Error);
}

TEST_CASE("an exercise that may be graded knows nothing of its run until the reader starts it") {
  App app = testing::settled({{"example", "lfd-one-run"}});
  CHECK(app.session()->furthest().step() == 0);
  testing::after(app, command::Set{"rate", 0.5});
  CHECK(app.session()->furthest().step() == 0);
  CHECK(testing::after(app, command::Transport::step).steps == 1);
  CHECK(app.session()->furthest().finished());
}

TEST_CASE("the refusal of an unknown key names it, after its way to the shell and back") {
  try {
    std::ignore = fromAddress(parseAddress("example=iris&analysis=1&step=30000"));
    FAIL("It was opened.");
  } catch (const Error& error) {
    const std::string said = textFromJson(parseJson(dumpJson(toJson(error.text())))).english();
    CHECK(said.starts_with(R"(There is no setting named "analysis". Choose from ")"));
  }
}

TEST_CASE("another dataset opens in the view that the user chose, or else in its own") {
  App chosen(fromAddress({{"dataset", "blobs"}, {"view", "neuron"}}));
  chosen.apply(command::ChooseBuiltIn{"digits"});
  CHECK(chosen.display().view == "neuron");
  App plain(presetMoment("blobs"));
  plain.apply(command::ChooseBuiltIn{"digits"});
  CHECK(plain.display().view == "mistakes");
}

TEST_CASE("a thinned picture shows each of the classes that take turns") {
  for (std::size_t classes = 2; classes <= 10; ++classes) {
    for (std::size_t stride = 1; stride <= 30; ++stride) {
      std::vector<std::size_t> shown(classes);
      for (const std::size_t row : sampleRows(500 * stride, stride)) ++shown[row % classes];
      CAPTURE(classes, stride);
      CHECK(std::ranges::min(shown) >= 500 / classes / 2);
    }
  }
}

TEST_CASE("a rule that can diverge is given a rate at which it does not, on each set that is chosen") {
  for (const Rule* rule : allRules()) {
    if (rule->stableRate == nullptr) continue;
    App app(presetMoment("semicircles"));
    CHECK(testing::after(app, command::Set{"algorithm", rule->name}).steps == 0);
    for (const char* name : {"semicircles", "iris", "wine", "and"}) {
      CAPTURE(rule->name, name);
      if (name != app.setup().name) app.apply(command::ChooseBuiltIn{name});
      app.apply(command::Set{"epochs", 3});
      const Result result = testing::after(app, command::Transport::finish);
      CHECK(result.stop.front() == Stop::limit);
      for (const double weight : result.weights.front()) CHECK(std::abs(weight) < 10);
    }
    app.apply(command::Set{"algorithm", Settings().algorithm});
    CHECK(app.session()->problem().rate() == 1);
  }
}

TEST_CASE("what the user does just after choosing a measured set is done to that set") {
  Page page(presetMoment("blobs"));
  page.send(command::ChooseBuiltIn{"iris"});
  page.send(command::Set{"epochs", 7});
  page.settle();
  CHECK(page.app().setup().name == "iris");
  CHECK(page.app().setup().settings.epochs == 7);
}

}  // namespace perceptron::web
