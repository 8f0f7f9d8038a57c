#include <catch2/catch_test_macros.hpp>

#include "perceptron/text/json.hpp"
#include "web/features/lessons/parse.hpp"
#include "web/features/lessons/player.hpp"

namespace perceptron::web::lessons {

namespace {

/// Its second card has these members besides, or in place of, a setup and a text. Null removes one.
std::string fileWith(const std::string& members) {
  const Json card{{"setup", "dataset=xor"}, {"text", "Go."}};
  Json other = card;
  other.merge_patch(Json::parse("{" + members + "}"));
  return Json{{"lesson", 1}, {"title", "Mine"}, {"cards", {card, other}}}.dump();
}

Player onCardWith(const std::string& members, Source source = Source::file) {
  Player player(parseLesson(fileWith(members), source));
  player.turnTo(1);
  return player;
}

std::string refusalOf(const std::string& file) {
  try {
    checkSetups(parseLesson(file, Source::file));
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace

TEST_CASE("A lesson that is wrong is refused with the place") {
  const auto when = [](const std::string& condition) {
    return fileWith(R"("responses": [{"reply": "Yes.", "when": [")" + condition + R"("]}])");
  };
  const std::string tooLong = Json{{"lesson", 1}, {"title", "Mine"}, {"cards", std::vector(31, 0)}}.dump();
  for (const auto& [file, words] : std::vector<std::pair<std::string, std::string>>{
           {"null", "not a lesson"},
           {R"({"lesson": 2})", "newer"},
           {"{\"lesson\": 1,\n}", "not valid JSON: parse error at line 2, column 1"},
           {R"({"lesson": 1, "title": "\ud800"})", "not valid JSON: parse error at line 1"},
           {"\"\xb8\xd0\"", "not UTF-8"},
           {std::string(200'001, ' '), "larger than 200 KB"},
           {R"({"lesson": 1, "title": )" + std::string(90'000, '[') + std::string(90'000, ']') + "}", "title must be"},
           {tooLong, "cards must be a list of 1 to 30"},
           {fileWith(R"("text": null)"), "cards 2 › text must be a text, or an object"},
           {fileWith(R"("text": " ")"), "cards 2 › text must be a text of 1 to 2000"},
           {fileWith(R"("text": {"english": "Go.", "chinese": 7})"), "cards 2 › text › chinese must be a text"},
           {fileWith(R"("txet": "Go.")"), R"(cards 2 › txet is not known. Use one of: "setup")"},
           {fileWith(R"("text": "After {updates}.")"), "cards 2 › text uses {updates}"},
           {fileWith(R"("text": "After {now.update}.")"), R"(cards 2 › text: "update" is not a reading)"},
           {fileWith(R"("figures": {"n": {"value": [[{}]], "is": "rows"}})"), "cards 2 › figures › n › value must be"},
           {fileWith(R"("figures": {"n1": {"value": 1, "is": "rows"}})"), "figures › n1 must be a name of letters"},
           {fileWith(R"("choices": [], "responses": [])"), "not both"},
           {fileWith(R"("solution": "rate=-1")"), "Card 2 of this lesson cannot be set up."},
           {fileWith(R"("show": ["classes"])"), "cards 2 › show 1 must be a setting that has a single value"},
           {fileWith(R"("show": ["step", "proof"])"), "cards 2 › show 2 must be a setting, since"},
           {when("curve = eror"), R"(when 1: "curve" cannot be "eror")"},
           {when("step == 1"), "responses 1 › when 1 must be a condition"},
           {when("step"), "responses 1 › when 1 must be a condition"},
           {when("stop = convergd"), R"(cards 2 › responses 1 › when 1: "stop" is never "convergd")"}}) {
    const std::string refusal = refusalOf(file);
    CAPTURE(refusal, words);
    CHECK(refusal.contains(words));
  }
  CHECK(refusalOf("\xef\xbb\xbf" + when(" step>=1 ")).empty());
}

TEST_CASE("A lesson's setup may be a whole link, and its solution replaces keys") {
  const Player player = onCardWith(
      R"("setup": "https://example.org/?a=1#check=x&x=a+b%2B%e4%B8%AD&&classes=1&classes=2&title=5%=%zz&end",
         "solution": "classes=3")");
  CHECK(player.card().setup == Address{{"x", "a b+中"}, {"classes", "1"}, {"classes", "2"}, {"title", "5%=%zz"}});
  CHECK(player.card().solution == Address{{"x", "a b+中"}, {"title", "5%=%zz"}, {"classes", "3"}});
}

TEST_CASE("What a lesson's card shows joins its setup and its solution") {
  const Player player = onCardWith(R"("show": ["rate", "proof"], "solution": "step=end")");
  CHECK(player.card().landmark == Landmark::proof);
  CHECK(player.card().settings == std::vector<std::string>{"rate"});
  CHECK(player.card().solution == Address{{"dataset", "xor"}, {"panel", "analysis"}, {"step", "end"}});
}

TEST_CASE("A lesson's text comes in the reader's language, with its figures") {
  const Language chinese("zh", {{"lesson\x04Go {n}.", "走 {n}。"}});
  const auto said = [](const std::string& text, const Language& language, Source source = Source::file) {
    const Player player =
        onCardWith(R"("figures": {"n": {"value": [-1234.5, 2], "is": "weights"}}, "text": )" + text, source);
    return player.say(player.card().text, language);
  };
  CHECK(said(R"("Go {n}.")", chinese, Source::builtIn) == "走 (−1,234.5, 2)。");
  CHECK(said(R"("Go {n}.")", chinese) == "Go (−1,234.5, 2).");
  CHECK(said(R"("{0} {{n}} {a b} {")", {}) == "{0} {(−1,234.5, 2)} {a b} {");
  CHECK(said(R"({"english": "Go.", "chinese": "去 {n}"})", chinese) == "去 (−1,234.5, 2)");
  CHECK(said(R"({"english": "Go.", "chinese": "去"})", {}) == "Go.");
  CHECK(said(R"({"english": "Go."})", chinese) == "Go.");
  CHECK(said(R"({"chinese": "去"})", {}) == "去");
}

TEST_CASE("A lesson's hint goes with its cause, and praise stays") {
  Player player = onCardWith(R"("solution": "dataset=iris&step=9", "responses": [
      {"when": ["updates >= 1200", "algorithm != pocket"], "reply": "Done in {now.updates}.", "done": true},
      {"when": ["updates > 0"], "reply": "Go on."}])");
  const auto after = [&](const char* updates) {
    player.observe({{"updates", updates}});
    return std::pair(player.reply({}), player.done());
  };
  using Shown = std::pair<std::string, bool>;
  CHECK(after("9") == Shown{"Go on.", false});
  CHECK(after("0") == Shown{"", false});
  CHECK(player.offersSolution());
  CHECK(after("1518") == Shown{"Done in 1,518.", true});
  CHECK(after("9") == Shown{"Done in 1,518.", true});
  CHECK_FALSE(player.offersSolution());
  CHECK(player.card().solution == Address{{"dataset", "iris"}, {"step", "9"}});
}

TEST_CASE("In a lesson, a choice's reply reads its solution, and goes when the settings change") {
  Player player =
      onCardWith(R"("solution": "step=end", "choices": [{"text": "Yes", "reply": "It took {now.updates}."}])");
  const auto after = [&](const char* updates) {
    player.observe({{"updates", updates}});
    return player.reply({});
  };
  after("0");
  player.choose(0);
  CHECK(player.reply({}).empty());
  CHECK(after("7") == "It took 7.");
  CHECK(after("3") == "It took 7.");
  player.startOver();
  CHECK(after("9").empty());
}

TEST_CASE("A lesson compares numbers by value, and a key that the address leaves out is both none and its default") {
  const auto holds = [](const char* relation, const char* right) {
    return Condition{"rounds", relation, right}.holds({{"default.rounds", "20"}});
  };
  CHECK(holds("=", "20"));
  CHECK(holds("=", "none"));
  CHECK_FALSE(holds("=", "5"));
  CHECK(holds(">", "5"));
  CHECK(holds("<=", "2e1"));
  CHECK_FALSE(holds("<", "20"));
  CHECK_FALSE(holds(">=", "100"));
  CHECK_FALSE(holds("!=", "20.0"));
  CHECK_FALSE(holds(">", "none"));
  CHECK(Condition{"curve", "=", "errors"}.holds({}));
  CHECK_FALSE(Condition{"curve", "=", "loss"}.holds({}));
  CHECK_FALSE(Condition{"curve", "=", "errors"}.holds({{"curve", "loss"}}));
}

}  // namespace perceptron::web::lessons
