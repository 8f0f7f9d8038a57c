#include <catch2/catch_test_macros.hpp>

#include "perceptron/exporting/tables.hpp"
#include "perceptron/training/setting_table.hpp"
#include "tests/app/support.hpp"
#include "tests/core/training/cases.hpp"
#include "web/shared/notation.hpp"
#include "web/shared/worked_step.hpp"

namespace perceptron::web::testing {

namespace {

/// Works out a card's line from its text, as a reader would: sums, products, quotients and vectors.
class Calculator {
 public:
  using Numbers = std::vector<double>;

  explicit Calculator(std::string_view text) : text_(text) {}

  Numbers sum() {
    Numbers value = product();
    while (true) {
      if (take(" + ")) {
        value = each(value, product(), std::plus<>());
      } else if (take(" − ")) {
        value = each(value, product(), std::minus<>());
      } else {
        return value;
      }
    }
  }
  [[nodiscard]] bool done() const { return text_.empty(); }

 private:
  bool take(std::string_view token) {
    const bool found = text_.starts_with(token);
    if (found) text_.remove_prefix(token.size());
    return found;
  }

  static Numbers each(const Numbers& a, const Numbers& b, const std::function<double(double, double)>& operation) {
    REQUIRE((a.size() == b.size() || a.size() == 1 || b.size() == 1));
    Numbers result;
    for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i)
      result.push_back(operation(a[i % a.size()], b[i % b.size()]));
    return result;
  }

  Numbers product() {
    Numbers value = factor();
    while (true) {
      if (take(" × ") || take("×")) {
        value = each(value, factor(), std::multiplies<>());
      } else if (take(" / ")) {
        value = each(value, factor(), std::divides<>());
      } else {
        return value;
      }
    }
  }

  Numbers factor() {
    if (take("−")) return each({-1}, factor(), std::multiplies<>());
    if (take("(")) {
      Numbers entries = sum();
      while (take(", ")) entries.append_range(sum());
      REQUIRE(take(")"));
      return entries;
    }
    std::size_t length = 0;
    const double number = std::stod(std::string(text_), &length);
    text_.remove_prefix(length);
    return {number};
  }

  std::string_view text_;
};

std::vector<double> calculated(const std::string& text) {
  Calculator calculator(text);
  const std::vector<double> value = calculator.sum();
  CHECK(calculator.done());
  return value;
}

App openedAt(const Address& address, std::uint64_t step) {
  App app(fromAddress(address));
  after(app, command::Seek{step});
  return app;
}

WorkedStep workedStepOf(const App& app) {
  return workOut(app.session()->now(), 0, *app.session()->timeline().lastVisit(0), notationOf(app));
}

std::vector<std::string> bookLines(const Address& address, std::uint64_t step) {
  const WorkedStep worked = workedStepOf(openedAt(address, step));
  const auto written = [](const auto& line) { return line.rule + " = " + line.filled + " = " + line.result; };
  std::vector lines{worked.x, written(worked.score)};
  for (const auto& part : {worked.outputs, worked.updates}) {
    for (const auto& line : part) lines.push_back(written(line));
  }
  return lines;
}

/// Each line comes to its result, and the weights and bias that the card ends on are the run's.
void checkByHand(const App& app) {
  const Visit visit = *app.session()->timeline().lastVisit(0);
  const WorkedStep worked = workedStepOf(app);
  const double x0 = app.session()->problem().x0();
  Plane ended = visit.before;
  std::vector lines = worked.updates;
  lines.push_back(worked.score);
  lines.append_range(worked.outputs);
  for (const auto& [rule, filled, result] : lines) {
    CAPTURE(rule, filled, result);
    const bool plain = !filled.empty() && filled.find_first_of("ahms^") == std::string::npos && !filled.contains("exp");
    if (plain) CHECK(cases::near(calculated(filled), calculated(result), 2e-3));
    if (rule.starts_with("b ←")) ended.bias = calculated(result).at(0);
    if (rule.starts_with("θ ←")) ended.bias = -calculated(result).at(0);
    if (!rule.starts_with("w ←") && !rule.starts_with("W ←")) continue;
    ended.weights = calculated(result);
    if (ended.weights.size() == 2) continue;
    ended.bias = ended.weights.front() * x0;
    ended.weights.erase(ended.weights.begin());
  }
  if (visit.summed == 0) CHECK(cases::near(calculated(worked.score.result), {visit.score}, 1e-5));
  CHECK(cases::near({ended.bias}, {visit.after.bias}, 2e-3));
  if (!app.session()->now().form(Weights::current).ownInputs)
    CHECK(cases::near(ended.weights, visit.after.weights, 2e-3));
}

std::string csvOf(const App& app, Listing listing) {
  std::string text = updatesCsv(app.session()->timeline(), std::nullopt, listing, notationOf(app)).finish().substr(3);
  std::erase(text, '\r');
  return text;
}

}  // namespace

TEST_CASE("A textbook sets its conventions, and an address's other keys override them") {
  const std::map<std::string, std::string> conventions{
      {"li-hang", R"({"order": "restart"})"},
      {"learning-from-data", R"({"order": "random-mistake"})"},
      {"ntu", R"({"order": "random", "tie": "negative", "streak": 5})"},
      {"daume", R"({"order": "cyclic", "predictTie": "positive"})"},
      {"raschka", R"({"order": "cyclic", "tie": "positive", "initial": "random"})"},
      {"hagan", R"({"order": "cyclic", "tie": "positive"})"},
      {"zhou", R"({"order": "cyclic", "tie": "positive"})"}};
  for (const auto& [name, settings] : conventions) {
    CAPTURE(name);
    Moment moment = fromAddress({{"textbook", name}});
    CHECK(moment.setup.settings == settingsFromJson(parseJson(settings)));
    CHECK(fromAddress({{"order", "shuffle"}, {"textbook", name}}).setup.settings.order == perceptron::Order::shuffle);
    // Settings that have gone back to their defaults must not come back as the book's.
    moment.setup.settings = {};
    const Setup opened = fromAddress(toAddress(moment)).setup;
    CHECK(opened.textbook == name);
    CHECK(opened.settings == Settings{});
  }
  CHECK_THROWS_AS(fromAddress({{"textbook", "bishop"}}), Error);
}

TEST_CASE("Choosing a textbook replaces the last one, lasts through other data, and is undone in one step") {
  App app(fromAddress({{"textbook", "ntu"}, {"rate", "0.5"}}));
  app.apply(chooseTextbook(app.setup(), "li-hang"));
  CHECK(app.setup().settings == Settings{.order = perceptron::Order::restart, .rate = 0.5});
  app.apply(command::History::undo);
  CHECK(app.setup().textbook == "ntu");
  app.apply(command::ChooseBuiltIn{"xor"});
  CHECK(app.setup().textbook == "ntu");
  CHECK(app.setup().settings.streak == 5);
}

// Li Hang's three points. Under tie: positive, the first update is at step 3, on (1, 1).
TEST_CASE("The step card speaks each book's notation") {
  const auto at = [](const char* book, std::uint64_t step, Address more = {}) {
    more.insert(more.end(), {{"example", "three-points"}, {"textbook", book}, {"order", "cyclic"}});
    return bookLines(more, step);
  };
  using Lines = std::vector<std::string>;
  CHECK(at("learning-from-data", 3) ==
        Lines{"x = (1, 1, 1)", "wᵀx = 1×1 + 3×1 + 3×1 = 7", "w ← w + y x = (1, 3, 3) − 1 × (1, 1, 1) = (0, 2, 2)"});
  CHECK(at("daume", 3).at(1) == "a = w·x + b = 3×1 + 3×1 + 1 = 7");
  CHECK(at("hagan", 3) == Lines{"p = (1, 1)", "n = Wp + b = 0×1 + 0×1 + 0 = 0", "a = hardlim(n) = hardlim(0) = 1",
                                "e = t − a = 0 − 1 = −1", "W ← W + e pᵀ = (0, 0) − 1 × (1, 1) = (−1, −1)",
                                "b ← b + e = 0 − 1 = −1"});
  CHECK(at("zhou", 4, {{"rate", "0.5"}}) ==
        Lines{"x = (3, 3)", "w·x − θ = −0.5×3 + (−0.5)×3 − 0.5 = −3.5", "ŷ = step(w·x − θ) = step(−3.5) = 0",
              "w ← w + η (y − ŷ) x = (−0.5, −0.5) + 0.5 × (3, 3) = (1, 1)", "θ ← θ − η (y − ŷ) = 0.5 − 0.5 = 0"});
  CHECK(at("raschka", 3, {{"initial", "none"}}) ==
        Lines{"x = (1, 1)", "z = w·x + b = 0×1 + 0×1 + 0 = 0", "ŷ = step(z) = step(0) = 1",
              "Δw = η (y − ŷ) x = −1 × (1, 1) = (−1, −1)", "w ← w + Δw = (0, 0) + (−1, −1) = (−1, −1)",
              "b ← b + η (y − ŷ) = 0 − 1 = −1"});
}

TEST_CASE("In every book, every rule's card can be checked by hand and ends on the real weights") {
  const std::vector<Address> variants{
      {}, {{"x0", "2"}, {"margin", "1"}, {"decay", "1"}}, {{"x0", "2"}, {"decay", "1"}, {"order", "batch"}}};
  for (const Textbook& book : textbooks()) {
    for (const Rule* rule : allRules()) {
      for (std::size_t variant = 0; variant < variants.size(); ++variant) {
        Address address = variants[variant];
        address.insert(address.end(), {{"points", "0.5,1,0;1,-0.5,1;1.5,2,1;-1,0.25,0;0.75,0.5,0;0.5,0.75,1"},
                                       {"textbook", std::string(book.name)},
                                       {"algorithm", std::string(rule->name)},
                                       {"rate", "0.25"},
                                       {"alpha", "0.5"}});
        if (variant == 2 && rule->batchLearner == nullptr) continue;
        App app(fromAddress(address));
        for (std::uint64_t step = 1; step <= 7 && !app.session()->now().finished(); ++step) {
          CAPTURE(book.name, rule->name, variant, step);
          app.apply(command::Seek{step});
          while (app.session()->playback().moving()) app.work(0.1, 0.1);
          checkByHand(app);
        }
      }
    }
  }
}

TEST_CASE("On wide rows the card shows the terms that matter") {
  const Address address{{"points", "0,0,0,0,2,0,5,1;0,0,0,1,3,0,0,-1"}, {"order", "cyclic"}};
  const WorkedStep second = workedStepOf(openedAt(address, 2));
  CHECK(second.terms == std::vector<std::size_t>{4, 3, 6});
  CHECK(second.x == "x = (3, 1, 0, …)");
  CHECK(second.updates.at(0).filled == "(2, 0, 5, …) − 1 × (3, 1, 0, …)");
  CHECK(second.updates.at(0).result == "(−1, −1, 5, …)");
}

TEST_CASE("The table's export follows the book, and can list every step") {
  const auto opened = [](const char* book) {
    return openedAt({{"example", "three-points"}, {"textbook", book}, {"order", "cyclic"}}, 4);
  };
  CHECK(csvOf(opened("zhou"), Listing::steps) ==
        "model,update,step,row,y,score,updated,w[x1],w[x2],theta\n"
        "1,0,1,1,1,0,0,0,0,0\n1,0,2,2,1,0,0,0,0,0\n1,1,3,3,0,0,1,-1,-1,1\n1,2,4,1,1,-7,1,2,2,0\n");
  CHECK(csvOf(opened("learning-from-data"), Listing::updates) ==
        "model,update,step,row,y,score,w0,w[x1],w[x2]\n1,1,1,1,1,0,1,3,3\n1,2,3,3,-1,7,0,2,2\n");
}

}  // namespace perceptron::web::testing
