// Every count and verdict on screen is that of the model, weights and rows that its own words name.
#include "web/shared/subject.hpp"

#include <catch2/catch_test_macros.hpp>
#include <numeric>
#include <regex>
#include <set>

#include "perceptron/text/numerals.hpp"
#include "perceptron/training/loop.hpp"
#include "tests/app/support.hpp"
#include "tests/core/training/cases.hpp"
#include "web/features/curves/curve_set.hpp"
#include "web/features/neuron/reading.hpp"
#include "web/shared/scene.hpp"
#include "web/shared/status.hpp"
#include "web/shared/worked_step.hpp"

namespace perceptron::web::testing {

namespace {

using WhichModel = std::optional<std::size_t>;

/// A run of its own, straight to one step, whose rows are judged one by one without the page.
struct Recount {
  Run run;

  Recount(const Setup& setup, std::uint64_t step) : run(cases::problemOf(setup.data, setup.settings)) {
    run.advance(step);
  }

  [[nodiscard]] bool isWrong(WhichModel model, Weights which, Part part, std::size_t position, Tie tie) const {
    const Problem& problem = run.problem();
    const std::vector<double> scores = run.scores(part, which, position, 1);
    const std::size_t label = problem.labels(part)[position];
    const auto says = [&](double score, Tie answer) {
      return score == 0 ? tie == answer : (score > 0) == (answer == Tie::positive);
    };
    if (model) return !says(scores[*model], label == problem.positiveClass(*model) ? Tie::positive : Tie::negative);
    const auto chosen = problem.settings().multiclass == Multiclass::first
                            ? std::ranges::find_if(scores, [&](double score) { return says(score, Tie::positive); })
                            : std::ranges::max_element(scores);
    return chosen == scores.end() || std::cmp_not_equal(chosen - scores.begin(), label);
  }

  [[nodiscard]] bool isWithinMargin(std::size_t model, std::size_t position) const {
    const double score = run.scores(Part::training, Weights::current, position, 1)[model];
    return run.problem().margin() > 0 && std::abs(score) <= run.problem().margin();
  }

  [[nodiscard]] std::vector<bool> wrong(WhichModel model, Part part, Weights which = Weights::answer) const {
    std::vector<bool> flags(run.problem().rows(part).size());
    for (std::size_t position = 0; position < flags.size(); ++position)
      flags[position] = isWrong(model, which, part, position, tieOfPredictions(run.problem().settings()));
    return flags;
  }

  [[nodiscard]] std::size_t errors(WhichModel model, Part part, Weights which = Weights::answer) const {
    return std::ranges::count(wrong(model, part, which), true);
  }

  /// The word that tells how the run stands.
  [[nodiscard]] std::string verdict(WhichModel model) const {
    const auto any = [&](Stop stop) {
      return model ? run.stop(*model) == stop : std::ranges::contains(run.result().stop, stop);
    };
    if (any(Stop::running)) return "Paused";
    if (run.problem().rule().name == "least-squares") return "Solved";
    if (any(Stop::diverged)) return "Diverged";
    if (any(Stop::limit)) return "limit";
    if (any(Stop::tolerance)) return "improving";
    return any(Stop::streak) ? "streak" : "Converged";
  }
};

/// The model that some words name. With two classes they need name none.
WhichModel modelNamedIn(const std::string& words, const Problem& problem) {
  if (problem.modelCount() == 1) return 0;
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    const std::string& name = problem.classes()[model];
    if (words.contains(name + " alone") || words.contains("Model for " + name + ":")) return model;
  }
  CHECK(words.contains("all "));
  return std::nullopt;
}

/// Reads the words as a reader would. Returns how many counts of training rows they hold.
int checkCounts(const std::string& words, const Recount& recount, WhichModel chosen) {
  static const std::regex whole(R"(The (.+) gets (\d+) of (\d+) (training|test) rows? wrong)");
  static const std::regex brief(R"(Training errors(.*): (\d+)\.)");
  static const std::regex test(R"(Test error ([\d.]+%)(?: \((\d+) of (\d+)\))?)");
  static const std::regex updates(R"(after ([\d,]+) update)");
  CAPTURE(words);
  const Problem& problem = recount.run.problem();
  const auto check = [&](const std::string& whose, Part part, const std::string& count) {
    const WhichModel named = modelNamedIn(whose, problem);
    CHECK(named == chosen);
    if (const auto& answer = problem.rule().answer) CHECK(whose.contains(answer->english()));
    CHECK(std::stoul(count) == recount.errors(named, part));
  };
  int counts = 0;
  std::smatch found;
  if (std::regex_search(words, found, whole)) {
    const Part part = found[4] == "test" ? Part::test : Part::training;
    check(found[1], part, found[2]);
    CHECK(std::stoul(found[3]) == problem.rows(part).size());
    ++counts;
  }
  if (std::regex_search(words, found, brief)) {
    check(found[1], Part::training, found[2]);
    ++counts;
  }
  if (words.contains("no mistakes left") || words.contains("every training row right")) {
    if (chosen) CHECK(modelNamedIn(words, problem) == chosen);
    CHECK(recount.errors(chosen, Part::training) == 0);
    ++counts;
  }
  if (std::regex_search(words, found, test)) {
    const std::size_t errors = recount.errors(chosen, Part::test);
    CHECK(found.str(1) == percent(errors, problem.rows(Part::test).size()));
    if (found[2].matched) CHECK(std::stoul(found[2]) == errors);
    // It is labelled by the count before it.
    CHECK(counts == 1);
  }
  if (std::regex_search(words, found, updates)) CHECK(found.str(1) == grouped(recount.run.updates(chosen)));
  return counts;
}

/// The status shows the first of its forms that fits, so these are the statuses of all widths.
void checkStatus(const App& app, const Recount& recount, WhichModel chosen) {
  const std::string verdict = recount.verdict(chosen);
  const Status status = statusOf(app, {.words = msg("Not separable."), .brief = msg("Separable.")});
  std::vector forms{status.words};
  forms.append_range(status.briefer);
  for (const Text& form : forms) {
    const std::string words = form.english();
    CAPTURE(words, verdict);
    CHECK((words.contains(verdict) || (verdict == "Converged" && words.contains("nothing to learn"))));
    CHECK(checkCounts(words, recount, chosen) == (&form == &forms.back() ? 0 : 1));
    if (chosen) CHECK(modelNamedIn(words, recount.run.problem()) == chosen);
  }
}

void checkRings(const App& app, const Recount& recount, WhichModel chosen) {
  SceneBuilder builder;
  REQUIRE(builder.follow({app.scatter(), app.session(), app.display(), app.scatter().bounds}, Deadline::never()));
  std::vector<bool> wrong = recount.wrong(chosen, Part::training);
  for (const bool flag : recount.wrong(chosen, Part::test)) wrong.push_back(flag);
  CHECK(builder.latest()->wrong == wrong);
}

void checkCurves(const Session& session, const Recount& recount, WhichModel chosen) {
  const CurveSet set = curveSetOf(session, CurveMeasure::errors, CurveAxis::step);
  for (const CurveLine& line : set.series) {
    const std::string& name = line.name;
    CAPTURE(name);
    const Part part = name.contains("test rows") ? Part::test : Part::training;
    const auto errors = static_cast<double>(
        recount.errors(chosen, part, name.contains("current") ? Weights::current : Weights::answer));
    CHECK(line.now ==
          (set.chart.y.unit == "%" ? 100 * errors / static_cast<double>(session.problem().rows(part).size()) : errors));
  }
}

/// The card counts, and the neuron shows one of, the rows that the weights from before the step would update on.
void checkBatch(const Subject& subject, const NeuronReading& neuron, const std::string& verdict,
                const Recount& before) {
  const Problem& problem = subject.problem();
  const bool allRows = problem.rule().name == "adaline";
  std::vector<std::uint32_t> summed;
  std::size_t wrong = 0;
  for (std::uint32_t position = 0; position < problem.rows(Part::training).size(); ++position) {
    const bool mistake =
        before.isWrong(neuron.model, Weights::current, Part::training, position, problem.settings().tie);
    wrong += mistake ? 1 : 0;
    if (mistake || allRows || before.isWithinMargin(neuron.model, position)) summed.push_back(position);
  }
  REQUIRE(subject.summed(neuron.model) == summed);
  CHECK((neuron.position == summed.front() && neuron.summed == summed.size()));
  std::string words = std::to_string(wrong) + " mistake";
  if (summed.size() > wrong) words = std::to_string(wrong) + " wrong and " + std::to_string(summed.size() - wrong);
  CHECK(verdict.starts_with(allRows ? "All " + std::to_string(summed.size()) : words));
}

/// During a run the neuron and the card judge one row with the weights from before the step.
void checkNeuronAndCard(const App& app, const Recount& recount, WhichModel chosen) {
  const Subject subject(*app.session());
  const Problem& problem = subject.problem();
  const NeuronReading neuron = readNeurons(*app.session(), std::nullopt);
  const std::optional<Visit> visit = subject.visit(neuron.model);
  const bool atStep = visit && (problem.visitsRows() || problem.batch());
  REQUIRE(neuron.beforeStep == atStep);
  const Recount shown = atStep ? Recount(app.setup(), recount.run.step() - 1) : recount;
  const WhichModel judged = atStep && !problem.joint() ? neuron.model : chosen;
  const bool wrong = shown.isWrong(judged, neuron.weights(), Part::training, neuron.position,
                                   atStep ? problem.settings().tie : tieOfPredictions(problem.settings()));
  CHECK(neuron.right() != wrong);
  if (subject.run().form(neuron.weights()).ofLines) {
    const std::vector<double>& votes = neuron.planes[neuron.model].weights;
    CHECK(std::reduce(votes.begin(), votes.end()) == subject.run().loop().progress(neuron.model).steps);
  }
  if (atStep && !problem.joint()) {
    CHECK(visit->position == neuron.position);
    const std::string verdict = workOut(subject.run(), neuron.model, *visit).verdict.english();
    const bool close = !wrong && shown.isWithinMargin(neuron.model, neuron.position);
    CHECK(neuron.tooClose == close);
    if (problem.batch()) {
      checkBatch(subject, neuron, verdict, shown);
    } else {
      CHECK(verdict.contains("a mistake") == wrong);
      if (problem.margin() > 0) CHECK(verdict.contains("too close") == close);
    }
  }
  if (subject.phase() != Subject::Phase::result) return;
  CHECK(recount.verdict(chosen) != "Paused");
  CHECK(subject.outcome().english().contains(recount.verdict(chosen)));
  for (const Part part : {Part::training, Part::test})
    CHECK(checkCounts(subject.errors(part).english(), recount, chosen) == 1);
}

/// The weights of the tables and the cards give the scores, on the inputs that the neuron shows.
void checkUnits(const Subject& subject, const Recount& recount) {
  const Problem& problem = subject.problem();
  const std::vector<double> inputs = problem.inputOf(problem.point(Part::training, 0));
  // The 0 or 1 of a hidden neuron can come through scaling unchanged.
  if (problem.settings().hidden.empty())
    CHECK(subject.units().has_value() ==
          (problem.settings().scale != Scale::none || problem.settings().inputScale != 1));
  if (!subject.run().form(Weights::answer).flat || subject.stop() == Stop::diverged) return;
  for (const std::size_t model : subject.models()) {
    const Plane plane = subject.plane(model);
    CHECK(cases::near({std::inner_product(inputs.begin(), inputs.end(), plane.weights.begin(), plane.bias)},
                      {recount.run.scores(Part::training, Weights::answer, 0, 1)[model]}, 1e-6));
  }
}

Moment anyMoment(RandomState& random, std::string_view rule) {
  const reference::Table table = cases::randomTable(random, {.columns = cases::oneOf<std::size_t>(random, {2, 3, 6})});
  std::vector<std::string> labels;
  labels.reserve(table.labels.size());
  for (const int label : table.labels) labels.push_back("c" + std::to_string(label));
  Setup setup{.origin = Origin::drawn,
              .data = makeDataset(table.cells, labels),
              .settings = cases::anySettings(random, table, rule)};
  Settings& settings = setup.settings;
  if (random.below(3) == 0) {
    setup.data = builtInDataset(cases::oneOf<std::string>(random, {"and", "xor-gate", "iris", "wine"}), {});
    settings = {
        .algorithm = settings.algorithm, .epochs = 1 + random.below(6), .testShare = setup.data->rows() > 4 ? 0.3 : 0};
  }
  if (random.below(2) == 0) cases::varyRule(settings, random);
  if (ruleOf(settings).stableRate != nullptr && random.below(2) == 0) settings.rate = 1e120;
  if (random.below(3) == 0) assign(settings, "scale", "standard");
  if (random.below(4) == 0) assign(settings, "predictTie", "positive");
  if (ruleOf(settings).jointLearner != nullptr && random.below(3) == 0) {
    settings = {.algorithm = settings.algorithm, .epochs = settings.epochs, .multiclass = Multiclass::joint};
  }
  if (random.below(4) == 0) {
    settings.initial.clear();
    const std::size_t features = settings.features.empty() ? setup.data->features.size() : settings.features.size();
    settings.hidden.assign(1 + random.below(4), {std::vector<double>(features), -1});
    for (Plane& neuron : settings.hidden) {
      for (double& weight : neuron.weights) weight = random.below(5) - 2.0;
    }
  }
  return {.setup = setup};
}

/// Goes to a random view, class and step. Returns whose the screen must then be.
WhichModel wander(App& app, RandomState& random) {
  using enum command::Transport;
  const Problem& problem = app.session()->problem();
  Display display = app.display();
  const std::size_t picked = random.below(problem.modelCount() + 1);
  watchModel(display, picked < problem.modelCount() ? std::optional(problem.classes()[picked]) : std::nullopt);
  display.view = cases::oneOf(random, {boundaryView, neuronView, "weights", "curves", "updates", mistakesView});
  app.apply(command::Show{display});
  after(app, command::Seek{cases::oneOf<std::uint64_t>(random, {1 + random.below(8), 1 + random.below(60), lastStep})});
  if (app.session()->now().finished() && random.below(3) == 0) after(app, back);
  if (problem.modelCount() == 1) return 0;
  const bool together = picked == problem.modelCount() || problem.joint() || display.view == mistakesView;
  return together ? std::nullopt : WhichModel(picked);
}

}  // namespace

TEST_CASE("Every count and verdict on screen is an independent count of what its label names") {
  std::set<std::string> verdicts;
  int screens = 0;
  int batches = 0;
  for (std::uint32_t seed = 0; seed < 120; ++seed) {
    RandomState random(seed);
    Moment moment = anyMoment(random, cases::ruleFor(seed));
    if (seed % 10 == 9) moment.setup.settings.streak = 0.1;
    App app(moment);
    for (int look = 0; look < 3 && app.session() != nullptr; ++look) {
      const WhichModel chosen = wander(app, random);
      const Subject subject(*app.session());
      const Recount recount(app.setup(), subject.run().step());
      CAPTURE(seed, look, app.setup().settings.algorithm, app.display().view, subject.run().step());
      checkStatus(app, recount, chosen);
      checkRings(app, recount, chosen);
      checkCurves(*app.session(), recount, chosen);
      checkNeuronAndCard(app, recount, chosen);
      checkUnits(subject, recount);
      verdicts.insert(recount.verdict(chosen));
      ++screens;
      batches += subject.problem().batch() && subject.phase() == Subject::Phase::step ? 1 : 0;
    }
  }
  CHECK(screens > 300);
  CHECK(batches > 3);
  CHECK(verdicts == std::set<std::string>{"Converged", "Diverged", "Paused", "Solved", "improving", "limit", "streak"});
}

TEST_CASE("A finished run shows its result, and its last step is one Back away") {
  using enum command::Transport;
  using Place = std::pair<Subject::Phase, std::uint64_t>;
  App app = settled({{"example", "three-points"}, {"step", "end"}});
  const std::uint64_t end = app.session()->now().step();
  const auto placeAfter = [&](const Command& command) {
    after(app, command);
    return Place{Subject(*app.session()).phase(), app.session()->now().step()};
  };
  CHECK(placeAfter(pause) == Place{Subject::Phase::result, end});
  CHECK(placeAfter(back) == Place{Subject::Phase::step, end});
  // Li Hang's last update.
  CHECK(Subject(*app.session()).visit(0)->after == Plane{{1, 1}, -3});
  CHECK(placeAfter(back) == Place{Subject::Phase::step, end - 1});
  CHECK(placeAfter(step) == Place{Subject::Phase::step, end});
  CHECK(placeAfter(step) == Place{Subject::Phase::result, end});
  CHECK(placeAfter(reset) == Place{Subject::Phase::start, 0});
}

}  // namespace perceptron::web::testing
