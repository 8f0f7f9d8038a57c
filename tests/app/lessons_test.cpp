#include "web/features/lessons/lessons.hpp"

#include <catch2/catch_test_macros.hpp>

#include "perceptron/training/setting_table.hpp"
#include "tests/app/support.hpp"
#include "web/app/examples.hpp"

namespace perceptron::web::lessons {

namespace {

/// A page, with the test in the shell's place.
struct Reader {
  explicit Reader(const Moment& own) : page(own) {}

  /// Until the lesson has its readings. The curves and the run ahead are not waited for.
  void rest() {
    while (page.work(0.1, 8) && !readingsOf(page.app())) {
    }
  }

  void open(const std::string& file) { open(OpenLesson{.name = std::nullopt, .bytes = {file.begin(), file.end()}}); }

  void open(const OpenLesson& wanted) {
    std::ignore = page.mail().deliver(wanted);
    rest();
  }

  void apply(const Command& command) {
    page.apply(command);
    rest();
  }

  [[nodiscard]] std::string reply() const { return lessons.player()->reply({}); }

  Page page;
  Lessons& lessons = page.feature<Lessons>();
};

constexpr const char* twoCards = R"({"lesson": 1, "title": "Mine", "cards": [
  {"setup": "dataset=xor", "text": "Go."},
  {"setup": "dataset=rings", "text": "Go on."}]})";

void tryEveryChoice(Reader& reader) {
  const Player& player = *reader.lessons.player();
  const std::vector<Answer>& choices = player.card().choices;
  for (std::size_t choice = 0; choice < choices.size(); ++choice) {
    reader.lessons.choose(choice);
    reader.rest();
    CHECK(reader.reply() == player.say(choices[choice].reply, {}));
    CHECK((player.tone() == Tone::good) == choices[choice].right);
  }
}

/// `written` are the responses as the file has them.
void reachGoal(Reader& reader, const Json& written) {
  const Player& player = *reader.lessons.player();
  const std::vector<Response>& responses = player.card().responses;
  if (player.offersSolution()) {
    reader.lessons.showSolution();
  } else {
    reader.page.feature<Spotlight>().deeds[responses.at(0).when.at(0).left] = "1";
  }
  reader.rest();
  // The first goal, and any that names a figure, holds only if the page agrees with the lesson's figures.
  std::vector<std::string> wanted;
  for (std::size_t i = 0; i < responses.size(); ++i) {
    if (responses[i].done && (wanted.empty() || written.at(i).at("when").dump().contains('{')))
      wanted.push_back(player.say(responses[i].reply, {}));
  }
  CAPTURE(reader.reply());
  CHECK(std::ranges::contains(wanted, reader.reply()));
}

}  // namespace

TEST_CASE("Every built-in lesson can be played to its end") {
  Reader reader(exampleMoment("three-points"));
  reader.apply(command::Seek{2});
  const Moment own = reader.page.app().moment();
  int played = 0;
  for (const Example& entry : builtInLessons()) {
    reader.open(OpenLesson{entry.name});
    while (const Player* player = reader.lessons.player()) {
      const Card& card = player->card();
      CAPTURE(entry.name, player->index());
      CHECK_FALSE(player->done());
      for (const std::string& name : card.settings) CHECK(applies(setting(name), reader.page.app().setup().settings));
      if (card.choices.empty()) {
        reachGoal(reader, Json::parse(entry.lesson).at("cards").at(player->index()).at("responses"));
      } else {
        tryEveryChoice(reader);
      }
      CHECK(player->done());
      reader.lessons.turnTo(player->index() + 1);
      reader.rest();
    }
    CHECK(reader.page.app().moment() == own);
    CHECK_FALSE(reader.page.notice());
    ++played;
  }
  CHECK(played >= 6);
}

TEST_CASE("A lesson gives back the user's work, with its step and its undo history") {
  Reader reader(exampleMoment("three-points"));
  reader.apply(command::Set{"rate", 0.5});
  reader.apply(command::Seek{4});
  const App& app = reader.page.app();
  const Moment own = app.moment();
  reader.open(twoCards);
  reader.lessons.turnTo(1);
  CHECK(app.setup().name == "rings");

  SECTION("on leaving, after another lesson was refused") {
    CHECK_THROWS_AS(reader.open(R"({"lesson": 1, "title": "T", "cards": [{"setup": "rate=0", "text": "T"}]})"), Error);
    CHECK(reader.lessons.player()->index() == 1);
    reader.page.mail().deliver(LeaveLesson{});
  }
  SECTION("with one undo, if they open a file of their own") {
    Moment file = presetMoment("iris");
    file.setup.origin = Origin::imported;
    reader.apply(command::Open{file});
    CHECK(app.setup().name == "iris");
    reader.apply(command::History::undo);
  }
  SECTION("with one undo, if they choose another dataset") {
    reader.apply(command::ChooseBuiltIn{"iris"});
    CHECK(app.setup().name == "iris");
    reader.apply(command::History::undo);
  }
  CHECK(reader.lessons.player() == nullptr);
  CHECK(reader.page.mail().take<LessonEnded>().size() == 1);
  CHECK(app.moment() == own);
  reader.apply(command::History::undo);
  CHECK(!app.setup().settings.rate);
}

TEST_CASE("A lesson's praise goes when the data changes, even with no figure in it and before the run rests") {
  Reader reader(presetMoment(openingDataset));
  reader.open(R"({"lesson": 1, "title": "Mine", "cards": [
    {"setup": "dataset=blobs", "text": "Go.", "responses": [{"when": ["stop = converged"], "reply": "Done.", "done": true}]},
    {"setup": "dataset=blobs", "text": "Is there a line?", "solution": "step=end",
     "choices": [{"text": "Yes", "reply": "Done.", "right": true}]}]})");
  SECTION("of a goal") { reader.apply(command::Transport::finish); }
  SECTION("of a choice") {
    reader.lessons.turnTo(1);
    reader.lessons.choose(0);
    reader.rest();
  }
  reader.apply(command::Transport::back);
  CHECK(reader.reply() == "Done.");
  reader.page.apply(command::SetKnob{"separation", 0});
  reader.page.apply(command::Transport::play);
  reader.page.work(0, 8);
  CHECK(reader.reply().empty());
  reader.apply(command::Transport::pause);
  CHECK(reader.reply().empty());
  CHECK_FALSE(reader.lessons.player()->done());
}

TEST_CASE("Other data cannot meet a lesson's goal, unless the card asks for it") {
  Reader reader(presetMoment(openingDataset));
  const auto goalAfter = [&](const std::string& when, const Command& command) {
    reader.open(R"({"lesson": 1, "title": "Mine", "cards": [{"setup": "dataset=xor-gate", "text": "Go.",
      "responses": [{"when": [)" +
                when + R"(], "reply": "Done.", "done": true}]}]})");
    reader.apply(command);
    reader.apply(command::Transport::finish);
    return reader.lessons.player() != nullptr ? reader.reply() : "left";
  };
  const std::string converges = R"("stop = converged")";
  CHECK(goalAfter(converges, command::ChooseBuiltIn{"and"}) == "left");
  CHECK(goalAfter(converges, command::Open{exampleMoment("three-points")}) == "left");
  CHECK(goalAfter(converges, command::ChooseBuiltIn{"xor-gate"}).empty());
  CHECK(goalAfter(converges, command::Set{"polynomial", 2}) == "Done.");
  CHECK(goalAfter(converges + R"(, "dataset != xor-gate")", command::ChooseBuiltIn{"and"}) == "Done.");
  CHECK(goalAfter(R"("changed = data")", command::ChooseBuiltIn{"and"}) == "Done.");
}

TEST_CASE("In a lesson, undo stays within the card") {
  Reader reader(presetMoment(openingDataset));
  reader.open(twoCards);
  reader.apply(command::Set{"rate", 0.5});
  reader.lessons.turnTo(1);
  const Moment card = reader.page.app().moment();
  reader.apply(command::Set{"rate", 0.25});
  for (int press = 0; press < 3; ++press) reader.apply(command::History::undo);
  CHECK(reader.page.app().setup() == card.setup);
}

TEST_CASE("A generated set's knob has a reading at its default") {
  Reader reader(presetMoment(openingDataset));
  reader.open(R"({"lesson": 1, "title": "Mine", "cards": [{"setup": "dataset=line", "text": "Go.",
    "responses": [{"when": ["noise > 0", "size < 500"], "reply": "{now.size} points, noise {now.noise}."}]}]})");
  CHECK(reader.reply() == "100 points, noise 0.1.");
  reader.apply(command::SetKnob{"size", 30});
  CHECK(reader.reply() == "30 points, noise 0.1.");
}

TEST_CASE("Undo leads to the opening set only if the user saw it") {
  Reader reader(presetMoment(openingDataset));
  reader.apply(command::StandIn{true});
  bool seen = false;
  SECTION("an address at the start") {}
  SECTION("no address") {
    reader.apply(command::StandIn{false});
    seen = true;
  }
  SECTION("a lesson that is left") {
    reader.open(twoCards);
    reader.lessons.leave();
    seen = true;
  }
  SECTION("a lesson that a file ends") {
    reader.open(twoCards);
    reader.apply(command::BringBack{.keep = true});
    CHECK(reader.page.app().history().earlier() == nullptr);
    return;
  }
  reader.apply(command::Open{presetMoment("iris")});
  reader.apply(command::History::undo);
  CHECK(reader.page.app().setup().name == (seen ? openingDataset : "iris"));
}

TEST_CASE("A lesson opens on the card that is asked for, or else on its first") {
  Reader reader(presetMoment(openingDataset));
  reader.open(OpenLesson{"margin", 1});
  reader.open(OpenLesson{"margin", 30});
  const std::vector<LessonTurned> turns = reader.page.mail().take<LessonTurned>();
  REQUIRE(turns.size() == 2);
  CHECK(turns[0].name == "margin");
  CHECK(turns[0].index == 1);
  CHECK(turns[1].index == 0);
}

TEST_CASE("A lesson may name every reading, and nothing misspelt") {
  for (const Address& address : std::vector<Address>{
           {{"dataset", "line"}, {"size", "20"}, {"window", "0,1,0,1"}, {"title", "T"}, {"everyVisit", "true"}},
           {{"textbook", "hagan"}, {"row", "2"}, {"curve", "loss"}, {"sort", "size"}, {"list", "steps"}},
           {{"example", "threshold"},
            {"study", "repeat"},
            {"measure", "testError"},
            {"runs", "3"},
            {"rival", "sgd"}}}) {
    App app(fromAddress(address));
    testing::settle(app);
    const Readings readings = readingsOf(app).value();
    for (const auto& [key, value] : readings) CHECK_NOTHROW(checkReading(key.substr(key.find('.') + 1), "=", value));
  }
  CHECK_NOTHROW(checkReading("epochs", ">", "0"));
  CHECK_NOTHROW(checkReading("speed", ">", "0"));
  CHECK_THROWS_AS(checkReading("panel", "=", "analyis"), Error);
  CHECK_NOTHROW(checkReading("testName", "=", "test.csv"));
  CHECK_NOTHROW(checkReading("unlabelledName", "!=", "none"));
  CHECK_NOTHROW(checkReading("drawn", "!=", "none"));
  CHECK_THROWS_AS(checkReading("update", "=", "none"), Error);
  CHECK_THROWS_AS(checkReading("stop", "=", "convergd"), Error);
  CHECK_THROWS_AS(checkReading("initial", "=", "randm"), Error);
  CHECK_THROWS_AS(checkReading("algorithm", "!=", "Pocket"), Error);
  CHECK_THROWS_AS(checkReading("step", "=", "end"), Error);
  CHECK_THROWS_AS(checkReading("stop", ">", "running"), Error);
}

TEST_CASE("A lesson is told what the reader has changed") {
  const auto changed = [](const Address& address) {
    return changedFrom(fromAddress({}).setup, fromAddress(address).setup);
  };
  CHECK(changed({{"step", "4"}, {"view", "weights"}}) == "none");
  CHECK(changed({{"rate", "0.5"}}) == "rate");
  CHECK(changed({{"rate", "1"}}) == "none");
  CHECK(changed({{"size", "30"}}) == "data");
  CHECK(changed({{"rate", "0.5"}, {"epochs", "3"}}) == "several");
}

}  // namespace perceptron::web::lessons
