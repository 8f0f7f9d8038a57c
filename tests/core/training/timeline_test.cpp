#include "perceptron/training/timeline.hpp"

#include "perceptron/data/measured.hpp"
#include "perceptron/training/curves.hpp"
#include "perceptron/training/loop.hpp"
#include "perceptron/training/update_page.hpp"
#include "tests/core/training/cases.hpp"

using namespace perceptron;
using namespace perceptron::cases;

namespace {

/// With a deadline that has always passed, work is cut as often as it can be.
template <class Work>
std::size_t inPieces(const Work& work) {
  std::size_t calls = 1;
  while (!work(Deadline::after(0))) ++calls;
  return calls;
}

ProblemPtr randomProblem(std::uint32_t seed, std::string_view rule) {
  RandomState random(seed);
  const reference::Table table = randomTable(random, {.rows = 13, .unit = 10});
  return problemOf(table.dataset(), anySettings(random, table, rule));
}

/// The run after each step, from 0.
std::vector<Run> everyStep(const ProblemPtr& problem) {
  std::vector runs{Run(problem)};
  while (!runs.back().finished()) {
    Run next = runs.back();
    next.advance(1);
    runs.push_back(std::move(next));
  }
  return runs;
}

bool describes(const std::optional<Visit>& visit, const Run& before, const Run& after, std::size_t model) {
  if (!visit) return before.stop(model) != Stop::running;
  const double score = before.scores(Part::training, Weights::current, visit->position, 1)[model];
  const Problem& problem = before.problem();
  const int label = problem.labels(Part::training)[visit->position] == problem.positiveClass(model) ? 1 : -1;
  const bool pocketed = after.pocket(model) && after.pocket(model)->errors < before.pocket(model)->errors;
  return visit->step == after.step() && visit->score == score && visit->label == label &&
         visit->mistake == (side(score, problem.settings().tie) != label) && visit->updates == after.updates(model) &&
         visit->updated == (after.updates(model) > before.updates(model)) && visit->pocketed == pocketed &&
         visit->before == before.plane(model, Weights::current) && visit->after == after.plane(model, Weights::current);
}

void checkIsAt(const Timeline& timeline, const std::vector<Run>& runs, std::size_t step) {
  REQUIRE(timeline.now().result() == runs[step].result());
  for (std::size_t model = 0; model < runs[0].problem().modelCount(); ++model) {
    REQUIRE((step == 0 ? !timeline.lastVisit(model)
                       : describes(timeline.lastVisit(model), runs[step - 1], runs[step], model)));
  }
}

std::vector<double> numbersOf(std::span<const CurveSample> samples) {
  std::vector<double> numbers;
  for (const CurveSample& each : samples) {
    for (const std::uint64_t count : std::array<std::uint64_t, 5>{each.step, each.updates, each.currentErrors,
                                                                  each.answerErrors, each.testErrors}) {
      numbers.push_back(static_cast<double>(count));
    }
    numbers.push_back(each.loss);
  }
  return numbers;
}

CurveSample plainSample(const Run& run) {
  const Problem& problem = run.problem();
  const Result result = run.result();
  CurveSample sample{.step = run.step(),
                     .updates = run.updates(),
                     .answerErrors = static_cast<std::uint32_t>(result.trainErrors),
                     .testErrors = static_cast<std::uint32_t>(result.testErrors)};
  for (std::size_t row = 0; row < problem.rows(Part::training).size(); ++row) {
    const std::vector<double> scores = run.scores(Part::training, Weights::current, row, 1);
    const std::size_t label = problem.labels(Part::training)[row];
    sample.currentErrors += std::cmp_not_equal(predict(scores, problem.settings()), label);
    for (std::size_t model = 0; model < scores.size(); ++model) {
      const double margin = label == problem.positiveClass(model) ? scores[model] : -scores[model];
      if (problem.rule().squaredLoss) {
        sample.loss += (1 - margin) * (1 - margin) / static_cast<double>(problem.rows(Part::training).size());
      } else if (!problem.joint()) {
        sample.loss += std::max(0.0, -margin);
      }
    }
    if (problem.joint()) sample.loss += std::ranges::max(scores) - scores[label];
  }
  return sample;
}

}  // namespace

TEST_CASE("Any sequence of seeks equals a straight run, and tells its last step") {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    const ProblemPtr problem = randomProblem(seed, ruleFor(seed));
    INFO(problem->rule().name);
    const std::vector<Run> runs = everyStep(problem);
    REQUIRE(runs.back().step() == runs.size() - 1);
    Timeline timeline(problem);
    RandomState random(seed);
    for (int seek = 0; seek < 10; ++seek) {
      const std::uint64_t step = random.below(runs.size() + 10);
      const auto model =
          random.below(2) == 0 ? std::nullopt : std::optional<std::size_t>(random.below(problem->modelCount()));
      const std::uint64_t updates = random.below(runs.back().updates(model) + 2);
      CAPTURE(seed, seek, step, updates);
      if (random.below(2) == 0) {
        inPieces([&](Deadline deadline) { return timeline.seek(step, deadline); });
        checkIsAt(timeline, runs, std::min<std::size_t>(step, runs.size() - 1));
      } else {
        inPieces([&](Deadline deadline) { return timeline.seekUpdate(updates, model, deadline); });
        const auto first =
            std::find_if(runs.begin(), runs.end() - 1, [&](const Run& run) { return run.updates(model) >= updates; });
        checkIsAt(timeline, runs, first - runs.begin());
      }
    }
  }
}

TEST_CASE("Classic ends alike when it takes many updates in one go, and when each step is watched") {
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    const ProblemPtr problem = randomProblem(seed, "classic");
    Run straight(problem);
    straight.advance(Goal::endless);
    Loop watched(problem);
    WorkTimer timer;
    Watch watch;
    while (!watched.finished()) watched.stride(1, timer, &watch);
    REQUIRE(straight.step() == watched.step());
    for (std::size_t model = 0; model < problem->modelCount(); ++model) {
      const Loop::Progress& progress = watched.progress(model);
      REQUIRE(straight.updates(model) == progress.updates);
      REQUIRE(straight.stop(model) == progress.stop);
      REQUIRE(straight.plane(model, Weights::current) == progress.learner->model(Weights::current, model)->plane());
    }
  }
}

TEST_CASE("Deadlines that cut through steps, and a small budget, change nothing") {
  RandomState random(4);
  // Scores of 64 bits count as the most work, so that one step is enough to be cut.
  const DatasetPtr large =
      randomTable(random, {.rows = 5000, .columns = 200, .lowest = -1e5, .highest = 1e5}).dataset();
  const std::vector<ProblemPtr> problems{
      problemOf(large, {.algorithm = "pocket", .order = Order::randomMistake, .maxUpdates = 5}),
      problemOf(large, {.algorithm = "pocket", .order = Order::batch, .epochs = 3}),
      problemOf(measuredDataset("wine"), {.algorithm = "pocket", .epochs = 150}),
      problemOf(measuredDataset("wine"), {.algorithm = "kernel", .epochs = 12, .own = {{"kernel", "rbf"}}})};
  for (const ProblemPtr& problem : problems) {
    constexpr std::size_t budget = 60'000;
    Timeline timeline(problem, budget);
    CHECK(inPieces([&](Deadline deadline) { return timeline.explore(deadline); }) > 5);
    CHECK(timeline.checkpointBytes() <= 2 * budget);
    const std::uint64_t end = timeline.furthest().step();
    for (const std::uint64_t step : {end / 2, end, end / 3}) {
      timeline.seek(end - step, Deadline::after(0));
      Run straight(problem);
      straight.advance(timeline.now().step());
      CHECK(timeline.now().result() == straight.result());

      inPieces([&](Deadline deadline) { return timeline.seek(step, deadline); });
      straight = Run(problem);
      straight.advance(step);
      CHECK(timeline.now().result() == straight.result());
    }
  }
}

TEST_CASE("A run of 10^12 epochs hands back control, and shows its progress") {
  Timeline timeline(problemOf(makeDataset({{1}, {1}}, {"a", "b"}), {.epochs = 1'000'000'000'000}));
  CHECK(!timeline.seek(~std::uint64_t{0}, Deadline::after(0)));
  CHECK(timeline.lastVisit(0)->step == timeline.now().step());
  CHECK(!timeline.explore(Deadline::after(0)));
  CHECK(timeline.furthest().step() > timeline.now().step());
}

TEST_CASE("The pocket never gets worse, and the timeline knows where it changed") {
  for (std::uint32_t seed = 1; seed < 200; seed += 10) {
    const ProblemPtr problem = randomProblem(seed, "pocket");
    const std::vector<Run> runs = everyStep(problem);
    std::vector<std::uint64_t> changes;
    for (std::size_t step = 1; step < runs.size(); ++step) {
      REQUIRE(runs[step].pocket(0)->errors <= runs[step - 1].pocket(0)->errors);
      if (runs[step].plane(0, Weights::answer) != runs[step - 1].plane(0, Weights::answer)) changes.push_back(step);
    }
    Timeline timeline(problem);
    timeline.explore(Deadline::never());
    REQUIRE(std::ranges::equal(timeline.pocketChanges(0), changes));
  }
}

TEST_CASE("A page of updates holds the visits that made them") {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const ProblemPtr problem = randomProblem(seed, ruleFor(seed));
    INFO(problem->rule().name);
    const std::vector<Run> runs = everyStep(problem);
    const std::size_t model = problem->modelCount() - 1;
    Timeline timeline(problem);
    timeline.seek(seed);
    UpdatePage page(timeline, model, 4, 6);
    inPieces([&](Deadline deadline) { return page.fill(deadline); });
    CAPTURE(seed);
    REQUIRE(page.visits().size() == std::clamp<std::uint64_t>(runs.back().updates(model), 3, 9) - 3);
    std::uint64_t update = 4;
    for (const Visit& visit : page.visits()) {
      REQUIRE((visit.updates == update++ && visit.updated &&
               describes(visit, runs[visit.step - 1], runs[visit.step], model)));
    }
  }
}

TEST_CASE("Curves sample the start, each update and the end") {
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    const ProblemPtr problem = randomProblem(seed, ruleFor(seed));
    INFO(problem->rule().name);
    std::vector<CurveSample> wanted;
    for (const Run& run : everyStep(problem)) {
      if (wanted.empty() || run.finished() || run.updates() > wanted.back().updates) wanted.push_back(plainSample(run));
    }
    Timeline timeline(problem);
    Curves curves(std::nullopt);
    for (const std::uint64_t step : {0, 7, 1000}) {
      timeline.seek(step);
      inPieces([&](Deadline deadline) { return curves.extend(timeline, deadline); });
    }
    CAPTURE(seed);
    REQUIRE(near(numbersOf(curves.samples()), numbersOf(wanted), 1e-12));
  }
}

TEST_CASE("Sampling sees every phase of a cycle, and a wider one keeps places of a narrower") {
  for (std::uint64_t spacing = 2; spacing <= 1U << 20U; spacing *= 2) {
    const Sampling sampling{spacing};
    for (std::uint64_t period = 2; period <= 12; ++period) {
      std::vector<int> seen(period);
      for (std::uint64_t stretch = 0; stretch < 300; ++stretch) ++seen[sampling.placeIn(stretch) % period];
      CAPTURE(spacing, period);
      CHECK(std::ranges::min(seen) > 100 / static_cast<int>(period));
    }
    for (std::uint64_t stretch = 0; stretch < 50; ++stretch) {
      const std::uint64_t place = sampling.placeIn(stretch);
      REQUIRE(place / spacing == stretch);
      REQUIRE(Sampling{spacing / 2}.placeIn(place / (spacing / 2)) == place);
    }
  }
}

TEST_CASE("A long run's curves keep a limited number of samples, the same however they were reached") {
  const ProblemPtr problem =
      problemOf(makeDataset({{1}, {2}, {3}, {4}}, {"a", "b", "c", "b"}), {.algorithm = "pocket", .epochs = 12000});
  for (const std::optional<std::size_t> model : {std::optional<std::size_t>(), std::optional<std::size_t>(2)}) {
    Timeline timeline(problem);
    Curves following(model);
    for (std::uint64_t step = 0; !timeline.now().finished(); step += 500) {
      timeline.seek(step);
      following.extend(timeline, Deadline::after(0));
    }
    following.extend(timeline, Deadline::never());
    Curves afterwards(model);
    afterwards.extend(timeline, Deadline::never());
    CHECK(numbersOf(following.samples()) == numbersOf(afterwards.samples()));
    CHECK(numbersOf(following.epochs()) == numbersOf(afterwards.epochs()));
    CHECK(afterwards.updateSpacing() > 1);
    CHECK(afterwards.samples().size() > Curves::mostSamples / 3);
    CHECK(afterwards.samples().size() <= Curves::mostSamples);
    CHECK(afterwards.samples().back().updates == timeline.now().updates(model));
    if (model) CHECK(afterwards.samples().back().answerErrors == timeline.now().pocket(*model)->errors);
  }
}
