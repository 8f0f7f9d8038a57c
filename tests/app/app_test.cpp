#include <catch2/catch_test_macros.hpp>
#include <set>

#include "perceptron/data/random.hpp"
#include "perceptron/training/setting_table.hpp"
#include "tests/app/support.hpp"
#include "web/app/examples.hpp"
#include "web/features/curves/curve_set.hpp"
#include "web/shared/status.hpp"
#include "web/shared/worked_step.hpp"

namespace perceptron::web::testing {

using command::Transport;

namespace {

Command randomCommand(RandomState& random, const App& app) {
  const auto pick = [&](const auto& list) { return list[random.below(list.size())]; };
  switch (random.below(7)) {
    case 0:
      return command::ChooseBuiltIn{pick(std::array{"iris", "blobs", "xor", "line", "nothing"})};
    case 1:
      return command::SetKnob{pick(std::array{"size", "noise"}), pick(std::array{-1.0, 0.0, 0.25, 2.0, 30.0})};
    case 2: {
      const Setting& entry = pick(settingTable());
      if (!entry.choices.empty()) return command::Set{std::string(entry.name), pick(entry.choices).name};
      return command::Set{std::string(entry.name), pick(Json{0, 1, 2, 0.5, -3, true, nullptr, "x", Json{"setosa"}})};
    }
    case 3:
      return command::Seek{random.below(400)};
    case 4:
      return static_cast<command::History>(random.below(2));
    case 5: {
      Display display = app.display();
      display.model = pick(std::array{"setosa", "1"});
      display.axes[random.below(2)] = pick(std::array{"x2", "petal width"});
      return command::Show{display};
    }
    default:
      return pick(std::array{Transport::step, Transport::back, Transport::nextUpdate, Transport::previousUpdate,
                             Transport::reset});
  }
}

}  // namespace

TEST_CASE("play counts updates, or visits when asked to") {
  App app(fromAddress({{"example", "three-points"}, {"speed", "2"}}));
  app.apply(Transport::play);
  app.work(1);
  CHECK(app.session()->now().updates() == 2);
  CHECK(app.session()->now().step() == 4);

  Display display = app.display();
  display.everyVisit = true;
  app.apply(command::Show{display});
  app.work(1);
  CHECK(app.session()->now().step() == 6);
  settle(app);
  CHECK(statusOf(app).words.english() == "Converged after 7 updates, with no mistakes left.");
}

TEST_CASE("a change keeps the place in the run, and undo takes it back") {
  App app(exampleMoment("three-points"));
  CHECK(after(app, command::Seek{4}).bias[0] == 0);
  CHECK(after(app, command::Set{"rate", 0.5}).weights[0] == std::vector{1.0, 1.0});
  after(app, Transport::finish);
  CHECK(after(app, command::Set{"rate", 2}).bias[0] == -6);
  CHECK(after(app, command::History::undo).bias[0] == -1.5);
  CHECK(after(app, command::History::redo).bias[0] == -6);
}

TEST_CASE("the step's arithmetic, the loss and its gradient are those of the textbook") {
  App app(exampleMoment("three-points"));
  after(app, command::Seek{4});
  const Session& session = *app.session();
  const WorkedStep worked = workOut(session.now(), 0, *session.timeline().lastVisit(0));
  CHECK(worked.score.filled == "3×1 + 3×1 + 1");
  CHECK(worked.score.result == "7");
  CHECK(worked.updates.at(0).filled == "(3, 3) − 1 × (1, 1)");
  CHECK(worked.updates.at(0).result == "(2, 2)");
  CHECK(formulaOf({{-1, 2.5}, -3}) == "−x₁ + 2.5x₂ − 3");

  // At w = (2, 2) and b = 0, only (1, 1) is wrong.
  CHECK(session.evaluation()->mistakes == std::vector<std::uint32_t>{2});
  CHECK(gradientOf(*session.evaluation()) == Plane{{1, 1}, 1});
}

TEST_CASE("random commands never break the app, and a refused one changes nothing") {
  RandomState random(7);
  App app(presetMoment("blobs"));
  int refused = 0;
  for (int i = 0; i < 300; ++i) {
    const Moment before = app.moment();
    try {
      app.apply(randomCommand(random, app));
    } catch (const Error&) {
      ++refused;
      REQUIRE(app.moment() == before);
    }
    REQUIRE(app.session() != nullptr);
    const auto counted = [&session = *app.session()] {
      return session.evaluation() != nullptr && session.evaluation()->step == session.now().step();
    };
    while (app.work(0) && (app.session()->playback().moving() || !counted())) {
    }
    const Setup& setup = app.setup();
    Run straight(std::make_shared<const Problem>(setup.data, setup.settings));
    straight.advance(app.session()->now().step());
    const Result result = straight.result();
    REQUIRE(app.session()->now().result() == result);
    REQUIRE(app.session()->evaluation()->of(Part::training).wrong.size() == result.trainErrors);
    REQUIRE(app.session()->evaluation()->of(Part::test).wrong.size() == result.testErrors);
    REQUIRE(fromAddress(toAddress(app.moment())).setup.settings == setup.settings);
  }
  CHECK(refused > 10);
}

TEST_CASE("undo keeps the display within one set of data, and brings back that of another with the same name") {
  App app(fromAddress({{"points", "3,3,1;1,1,-1"}, {"title", "First"}}));
  app.apply(command::Open{fromAddress({{"points", "5,5,1;2,2,-1"}, {"title", "Second"}})});
  app.apply(command::Set{"rate", 0.5});
  app.apply(command::Show{{.title = "Renamed"}});
  app.apply(command::History::undo);
  CHECK(app.display().title == "Renamed");
  app.apply(command::History::undo);
  CHECK(app.display().title == "First");
}

TEST_CASE("no run has the serial of an earlier one, with work set aside or not") {
  App app(presetMoment("xor"));
  std::set<std::uint64_t> seen{app.session()->serial()};
  app.apply(command::SetAside{presetMoment("xor")});
  CHECK(seen.insert(app.session()->serial()).second);
  app.apply(command::BringBack{});
  app.apply(command::Set{"rate", 0.5});
  CHECK(seen.insert(app.session()->serial()).second);
}

}  // namespace perceptron::web::testing
