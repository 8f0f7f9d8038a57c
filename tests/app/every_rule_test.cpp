// What every registered rule must do. A new rule is tested here without a line of its own.
#include <cmath>
#include <numeric>
#include <set>
#include <sstream>

#include "perceptron/exporting/model.hpp"
#include "perceptron/exporting/script.hpp"
#include "perceptron/exporting/tables.hpp"
#include "perceptron/learning/step_card.hpp"
#include "tests/app/support.hpp"
#include "tests/core/training/cases.hpp"

namespace perceptron::web::testing {

namespace {

/// Calls `check` with each rule's moment, under a few sets of settings.
template <class Check>
void forEveryRule(const Check& check) {
  const Address::value_type two{"points", "0.3,1,0;1,0.4,1;0.9,1.2,1;0.1,0.2,0;0.6,0.5,0;0.5,0.6,1;-0.4,0.7,1"};
  const Address::value_type three{"points", "0.3,1,0;1,0.4,1;0.9,1.2,2;0.1,0.2,0;0.6,0.5,2;-0.5,0.6,1"};
  const std::vector<Address> variants{
      {two},
      {three, {"rate", "0.3"}, {"initial", "0.5,1.5,-1"}, {"alpha", "0.1"}},
      {two, {"scale", "standard"}, {"kernel", "rbf"}, {"order", "random-mistake"}},
      {three, {"fitBias", "false"}, {"kernel", "poly"}, {"tie", "positive"}},
      {two, {"x0", "0.5"}, {"inputScale", "2"}, {"rate", "0.1"}, {"repeatRow", "true"}, {"initial", "random"}},
      {two, {"streak", "0.5"}, {"visits", "2,6,3,0"}, {"predictTie", "negative"}, {"initial", "least-squares"}},
      {three, {"margin", "0.5"}, {"decay", "0.5"}, {"rate", "0.1"}},
      {three, {"order", "batch"}, {"margin", "0.5"}, {"x0", "2"}, {"rate", "0.1"}},
      {two, {"order", "batch"}, {"decay", "2"}, {"scale", "standard"}},
      {three, {"multiclass", "joint"}, {"x0", "2"}}};
  for (const Rule* rule : allRules()) {
    for (std::size_t variant = 0; variant < variants.size(); ++variant) {
      INFO("The rule \"" << std::string(rule->name) << "\", under variant " << variant);
      Address address = variants[variant];
      address.insert(address.end(), {{"algorithm", std::string(rule->name)}, {"epochs", "4"}});
      // An exception that left this scope would be reported without the rule's name.
      CHECK_NOTHROW([&] {
        Moment moment = fromAddress(address);
        moment.setup.settings.fitBias |= rule->onlyBias;
        suitOrder(moment.setup.settings);
        if (moment.setup.settings.multiclass != Multiclass::joint || rule->jointLearner != nullptr) check(moment);
      }());
    }
  }
}

Timeline timelineOf(const Moment& moment) {
  return Timeline(cases::problemOf(moment.setup.data, moment.setup.settings));
}

bool agree(const Formula& a, const Formula& b) {
  return cases::near({a.value().begin(), a.value().end()}, {b.value().begin(), b.value().end()}, 1e-9);
}

void checkCard(const StepCard& card, const Form& form) {
  CHECK(agree(card.scoreLine.formula, card.visit.score));
  std::map<std::string, Formula> after{{"w", card.w}, {"b", card.b}};
  for (const StepCard::Line& line : card.lines) {
    CAPTURE(line.formula.symbols(), line.formula.filled(), line.result.filled());
    CHECK(agree(line.formula, line.result));
    if (line.kind == StepCard::Line::Kind::update) after.insert_or_assign(line.result.symbols(), line.formula);
  }
  // What has no line must not have changed.
  CHECK(agree(after.at("b"), card.visit.after.bias));
  CHECK((form.hasAlpha ? after.contains("αᵢ") == card.visit.updated
                       : agree(after.at("w"), {"w", card.visit.after.weights})));
}

/// Returns how many lines it has.
std::size_t checkColumns(const std::string& csv) {
  std::istringstream lines(csv);
  std::set<std::ptrdiff_t> commas;
  for (std::string line; std::getline(lines, line);) commas.insert(std::ranges::count(line, ','));
  CHECK(commas.size() == 1);
  return std::ranges::count(csv, '\n');
}

}  // namespace

TEST_CASE("Every rule has a name of its own, and so has each of its settings") {
  std::set<std::string_view> names;
  std::map<std::string_view, const Setting*> declared;
  for (const Rule* rule : allRules()) {
    CAPTURE(std::string(rule->name));
    CHECK(names.insert(rule->name).second);
    for (const std::string_view ignored : rule->ignores) CHECK_NOTHROW(setting(ignored));
    for (const Setting* used : rule->settings) {
      CHECK(declared.emplace(used->name, used).first->second == used);
      CHECK(setting(used->name).read == used->read);
    }
  }
}

TEST_CASE("Every rule rewinds to what a straight run gives") {
  forEveryRule([](const Moment& moment) {
    Timeline timeline = timelineOf(moment);
    for (const std::uint64_t step : {1000, 3, 11, 0, 10}) {
      timeline.seek(step);
      Run straight(cases::problemOf(moment.setup.data, moment.setup.settings));
      straight.advance(step);
      CHECK(timeline.now().result() == straight.result());
    }
  });
}

TEST_CASE("Every rule's card works out to its real update") {
  forEveryRule([](const Moment& moment) {
    Timeline timeline = timelineOf(moment);
    const Problem& problem = timeline.now().problem();
    for (std::uint64_t step = 1; !timeline.now().finished(); ++step) {
      timeline.seek(step);
      for (std::size_t model = 0; model < problem.modelCount(); ++model) {
        CAPTURE(step, model);
        if (const auto visit = timeline.lastVisit(model))
          checkCard(timeline.now().explain(model, *visit), timeline.now().form(Weights::current));
      }
    }
  });
}

TEST_CASE("Every rule's models keep their form, and have what it promises") {
  forEveryRule([](const Moment& moment) {
    Run run(cases::problemOf(moment.setup.data, moment.setup.settings));
    for (const std::uint64_t steps : {0, 1, 20}) {
      run.advance(steps);
      for (const Weights which : {Weights::current, Weights::answer}) {
        const ModelPtr model = run.model(0, which);
        const Form& form = run.form(which);
        CHECK(&model->form() == &form);
        CHECK((form.flat || form.ownInputs));
        CHECK(model->plane().weights.empty() != form.flat);
        CHECK(model->alpha().empty() != form.hasAlpha);
      }
    }
  });
}

TEST_CASE("Every rule travels in an address, with its own settings") {
  forEveryRule([](Moment moment) {
    Settings& settings = moment.setup.settings;
    for (const Setting* used : ruleOf(settings).settings) {
      const double other = std::midpoint(used->usual, std::min(used->highest, 2 * used->usual));
      if (used->usual != 0) used->put(settings, used->kind == SettingKind::whole ? std::ceil(other) : other);
    }
    const Setup opened = fromAddress(toAddress(moment), attachmentsOf(moment.setup)).setup;
    CHECK(opened.settings == settings);
    CHECK(train(opened.data, opened.settings) == train(moment.setup.data, settings));
  });
}

TEST_CASE("Every rule exports its own answer") {
  forEveryRule([](const Moment& moment) {
    Timeline timeline = timelineOf(moment);
    timeline.seek(15);
    const Run& run = timeline.now();
    const Result result = run.result();
    const Json file = modelJson(run);
    CHECK(train(moment.setup.data, settingsFromJson(file.at("settings"))) ==
          train(moment.setup.data, moment.setup.settings));
    CHECK(file.at("bias") == Json(result.bias));
    CHECK(file.value("weights", Json::array()) == Json(result.weights));
    CHECK(result.weights.empty() != run.form(Weights::answer).flat);
    // A joint update moves two classes.
    const std::uint64_t lines = ((run.problem().joint() ? 2 : 1) * run.updates()) + 1;
    CHECK(checkColumns(updatesCsv(timeline).finish()) == lines);
    checkColumns(updatesCsv(timeline, std::nullopt, Listing::steps).finish());
    checkColumns(predictionsCsv(run).finish());

    // A script that trains must be of a rule that its loop fits, and any other holds the answer.
    const Rule& rule = run.problem().rule();
    if (!rule.classicUpdate || run.problem().joint()) {
      CHECK(numpyScript(run).contains("BIAS = np.array([" + dumpJson(result.bias[0])));
    } else {
      CHECK((rule.converges && rule.answer.has_value() == run.pocket(0).has_value()));
      CHECK(numpyScript(run).contains("w += "));
    }
  });
}

}  // namespace perceptron::web::testing
