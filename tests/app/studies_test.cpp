#include "web/features/studies/studies.hpp"

#include <catch2/catch_test_macros.hpp>

#include "perceptron/studies/study.hpp"
#include "perceptron/training/sampling.hpp"
#include "tests/app/support.hpp"
#include "web/app/examples.hpp"
#include "web/app/variant.hpp"
#include "web/features/studies/study_csv.hpp"
#include "web/features/studies/study_text.hpp"
#include "web/features/studies/sweep.hpp"

namespace perceptron::web::testing {

namespace {

StudyTask taskAt(const Address& address) {
  const Moment moment = fromAddress(address);
  return taskOf(moment.setup, moment.display.study);
}

StudyRecord recordOf(const Address& address, const std::vector<double>& updates) {
  StudyRecord record(taskAt(address));
  for (const double count : updates)
    record.add({.values = {count, 0.125, gap, 1, -count / 8, gap, gap}, .trainRows = 8});
  return record;
}

std::array<std::uint64_t, 2> stepsOf(const App& app) {
  return {app.session()->now().step(), app.session()->rival()->now().step()};
}

}  // namespace

TEST_CASE("A study's plan goes to an address and back") {
  for (const Address& address : std::vector<Address>{
           {{"example", "seven-learners"}, {"rounds", "1e12"}},
           {{"study", "repeat"}, {"runs", "2000"}, {"firstSeed", "4294967295"}, {"measure", "testError"}},
           {{"study", "repeat"},
            {"sweep", "noise"},
            {"values", "0 to 1 by 0.1"},
            {"vary", "data"},
            {"plot", "median"},
            {"versus", "pocket"}},
           {{"study", "side-by-side"}, {"rival", "sgd, alpha: 0.5"}, {"view", "boundary"}}}) {
    const Display display = fromAddress(address).display;
    CHECK(display.study != StudyChoices{});
    CHECK(fromAddress(toAddress(fromAddress(address))).display == display);
  }
  for (const Address::value_type& entry : Address{{"study", "x"},
                                                  {"learner", ""},
                                                  {"learner", "epochs:3"},
                                                  {"learner", "pocket,"},
                                                  {"learner", "pocket,epochs:0"},
                                                  {"rival", "pocket,testShare:0.5"},
                                                  {"rival", "pocket,initial:1,1,0"},
                                                  {"rival", "sgd,seed:1,seed:2"},
                                                  {"rounds", "0"},
                                                  {"rounds", "1.5"},
                                                  {"runs", "1e7"},
                                                  {"sweep", "order"},
                                                  {"sweep", "x"},
                                                  {"values", "5:1"},
                                                  {"values", "0:1:0.001"},
                                                  {"values", "1,two"},
                                                  {"vary", "rounds"},
                                                  {"testShares", "1"}}) {
    CAPTURE(entry.first, entry.second);
    CHECK_THROWS_AS(fromAddress({entry}), Error);
  }
}

TEST_CASE("Generated data starts on new data, and an address without `vary` keeps to a new order") {
  Moment moment = builtInMoment("blobs");
  moment.display.view = compareView;
  CHECK(taskAt(toAddress(moment)).plan.vary == Vary::data);
  CHECK(taskAt({{"dataset", "blobs"}, {"study", "repeat"}}).plan.vary == Vary::order);
  CHECK(taskAt({{"dataset", "iris"}}).plan.vary == Vary::order);
  CHECK(taskAt({{"view", "compare"}}).plan.vary == Vary::rounds);
}

TEST_CASE("A study's task follows what changes its results, and nothing else") {
  const StudyPlan curves = taskAt({{"dataset", "wine"},
                                   {"study", "curves"},
                                   {"scale", "standard"},
                                   {"rate", "9"},
                                   {"splitSeed", "7"},
                                   {"learner", "pa1,C:0.5"},
                                   {"testShares", "0.1,0.9,0.1"}})
                               .plan;
  CHECK(curves ==
        learningCurves({{.algorithm = "pa1", .scale = Scale::standard, .own = {{"C", 0.5}}}}, {0.9, 0.1}, 20, 7));
  const StudyPlan repeat = taskAt({{"study", "repeat"}}).plan;
  CHECK(taskAt({{"study", "repeat"}, {"seed", "5"}, {"measure", "trainError"}}).plan == repeat);
  CHECK(taskAt({{"study", "repeat"}, {"tie", "negative"}}).plan != repeat);
}

TEST_CASE("Namesakes are told apart by their settings") {
  const std::vector learners{applied({}, "pocket,epochs:5"), applied({}, "pocket"), applied({}, "sgd"),
                             applied({}, "sgd")};
  CHECK(namesOf(learners, Language()) ==
        std::vector<std::string>{"Pocket (Epochs: 5)", "Pocket (Epochs: 1000)", "SGD", "SGD 4"});
  CHECK(variantOf(applied({}, "sag,rate:2,C:3"), {}) == "sag,C:3");
}

TEST_CASE("A batch gives way to a learner that has none, and chosen rows give way to a batch") {
  const Settings batch{.order = Order::batch};
  CHECK(applied(batch, "pocket").order == Order::batch);
  CHECK(applied(batch, "averaged").order == Order::shuffle);
  CHECK(applied({.repeatRow = true, .visits = {{1, 0}}}, "classic,order:batch") == batch);
  App app(fromAddress({{"order", "batch"}}));
  app.apply(command::Set{"algorithm", "least-squares"});
  CHECK(app.setup().settings == Settings{.algorithm = "least-squares"});
}

TEST_CASE("A learner that is compared can have a start of its own") {
  const auto learners = taskAt({{"study", "repeat"}, {"versus", "classic,initial:least-squares"}}).plan.learners;
  CHECK(learners.back().start == Start::leastSquares);
  CHECK(variantOf(learners.back(), learners.front()) == "classic,initial:least-squares");
  CHECK(namesOf(learners, Language()) ==
        std::vector<std::string>{"Classic (Starting weights: Zeros)", "Classic (Starting weights: Least squares)"});

  const auto curves = taskAt({{"study", "curves"},
                              {"initial", "1,2,3"},
                              {"learner", "classic"},
                              {"learner", "classic,initial:random"},
                              {"learner", "threshold"}})
                          .plan.learners;
  CHECK(!hasInitial(curves.at(0)));
  CHECK(curves.at(1).start == Start::random);
  CHECK(curves.at(2).initial.size() == 1);
  CHECK(variantOf(curves.at(2), {}) == "threshold");
}

TEST_CASE("A name shows any setting that sets its learner apart") {
  using Names = std::vector<std::string>;
  const auto names = [](const Names& variants) {
    std::vector<Settings> learners;
    for (const std::string& variant : variants) learners.push_back(applied({}, variant));
    return namesOf(learners, Language());
  };
  CHECK(names({"classic,epochs:5", "pocket,epochs:5"}) == Names{"Classic", "Pocket"});
  CHECK(names({"classic,epochs:5", "pocket"}) == Names{"Classic (Epochs: 5)", "Pocket (Epochs: 1000)"});
  CHECK(names({"classic", "sgd", "pocket,multiclass:first"}) == Names{"Classic", "SGD", "Pocket (First to say yes)"});
  CHECK(names({"classic,epochs:5", "sgd,epochs:5", "pocket"}) == Names{"Classic", "SGD", "Pocket (Epochs: 1000)"});
  CHECK(names({"classic,C:2", "sag,C:5.56483"}) == Names{"Classic", "SAG (C: 5.565)"});
  CHECK(names({"sag,C:1.00001", "sag,C:1.00002"}) == Names{"SAG (C: 1.00001)", "SAG (C: 1.00002)"});

  const auto seven = taskAt({{"example", "seven-learners"}}).plan.learners;
  CHECK(namesOf(seven, Language()).at(6).starts_with("Pocket (First to say yes, "));
  CHECK(namesOf(seven, Language()).at(7).starts_with("Pocket (Highest score, "));
}

TEST_CASE("Curves coincide only if they do at every finished share") {
  const std::vector<std::vector<double>> curves{{40, 10, 5}, {40, 11, gap}, {40.1, 10, gap}, {gap, gap, gap}};
  CHECK_FALSE(coincidesWith(curves, 1, 40));
  CHECK(coincidesWith(curves, 2, 40) == 0U);
  CHECK_FALSE(coincidesWith(curves, 3, 40));
}

TEST_CASE("Undo takes back an edit of the study before an older change") {
  App app(fromAddress({{"study", "curves"}}));
  app.apply(command::Set{"rate", 0.5});
  Display display = app.display();
  display.study.rounds = 3;
  app.apply(command::Show{display});
  display.study.part = StudyKind::repeat;
  app.apply(command::Show{display});
  const auto state = [&](command::History direction) {
    app.apply(direction);
    return std::pair{app.session()->problem().rate(), static_cast<int>(app.display().study.rounds)};
  };
  CHECK(state(command::History::undo) == std::pair{0.5, 20});
  CHECK(app.display().study.part == StudyKind::curves);
  CHECK(state(command::History::undo) == std::pair{1.0, 20});
  CHECK(state(command::History::redo) == std::pair{0.5, 20});
  CHECK(state(command::History::redo) == std::pair{0.5, 3});
}

TEST_CASE("Percentages are read as people type them") {
  CHECK(testSharesFromPercentages("5%, 12.5 99；70") == "0.95,0.875,0.01,0.3");
  CHECK(trainingPercentages(std::array{0.95, 0.7, 0.01}) == "5, 30, 99");
  for (const char* typed : {"", "100", "0", "ten", "nan"}) CHECK_THROWS_AS(testSharesFromPercentages(typed), Error);
}

TEST_CASE("A sweep's values are read as people type them") {
  using Numbers = std::vector<double>;
  const auto values = [](const char* typed, bool whole = false) { return expanded(valuesFromTyping(typed), whole); };
  CHECK(values("50, 1 10，1") == Numbers{1, 10, 50});
  CHECK(values("−0.3 to 0.35 by 0.15") == Numbers{-0.3, -0.15, 0, 0.15, 0.3});
  CHECK(values("1 到 4", true) == Numbers{1, 2, 3, 4});
  const Numbers separations = values("0.2 to 5");
  CHECK(std::tuple{separations.size(), separations[2], separations.back()} == std::tuple{25U, 0.6, 5.0});
  CHECK(values("1..100", true).at(1) == 5);
  CHECK(valuesInWords(valuesFromTyping("0:1:0.1")).english() == "0 to 1 by 0.1");
}

TEST_CASE("Repeated runs make a histogram and a file") {
  const StudyRecord record = recordOf({{"study", "repeat"}, {"runs", "5"}, {"firstSeed", "10"}}, {11, 60, 10, 19});
  const Digest& digest = record.digest(Measure::updates);
  // A width of 2 would need 26 bars.
  CHECK(digest.histogram.counts.at(0) == std::vector<std::uint64_t>{2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1});
  CHECK(barText(digest.histogram, 0, Measure::updates).english() == "10 to 14");
  // √((14² + 35² + 15² + 6²) / 3 / 4) = 11.839
  CHECK(summaryText(digest.of({}), Measure::updates).english() == "mean 25 ± 12, median 15");
  CHECK(record.runsInBar(Measure::updates, 0, 0) == std::vector<std::uint64_t>{0, 2});
  CHECK(record.runsNear(Measure::updates, {}, 25).front() == 3);
  CHECK(estimateText(record.digest(Measure::trainError).of({}), Measure::trainError) == "12.50% ± 0.00%");
  CHECK(estimateText(record.digest(Measure::bias).of({}), Measure::bias) == "−3.13 ± 1.48");
  CHECK(barText(record.digest(Measure::bias).histogram, 0, Measure::bias).english() == "−7.5 to −7");
  CHECK(record.digest(Measure::testError).histogram.bars() == 0);
  CHECK(record.progress() == 0.8);
  CHECK(studyCsv(record).ends_with("13,19,1,0.125,,,1,-2.375,\r\n"));
}

TEST_CASE("A long tail goes into one last bar") {
  std::vector<double> updates(100);
  for (std::size_t run = 0; run < updates.size(); ++run) updates[run] = run < 98 ? static_cast<double>(run) : 500;
  const Histogram histogram = recordOf({{"study", "repeat"}}, updates).digest(Measure::updates).histogram;
  CHECK(barText(histogram, histogram.bars() - 1, Measure::updates).english() == "95 or more");
  CHECK(histogram.counts.at(0).back() == 5);
}

TEST_CASE("The mean path holds a run that has ended at its last value") {
  StudyRecord record(taskAt({{"study", "repeat"}, {"plot", "paths"}, {"measure", "bias"}}));
  record.add({.values = {3, 0, 0, 0, 30}, .path = {0, 10, 20, 30}});
  record.add({.values = {7, 0, 0, 0, 9}, .path = {2, 4, 8, 6}, .spacing = 2});
  const Sampling half{2};
  const auto place = [&](std::uint64_t stretch) { return static_cast<double>(half.placeIn(stretch)); };
  CHECK(record.digest(Measure::bias).meanPaths.at(0) ==
        MeanPath{{0, 1}, {place(1), ((10 * place(1)) + 4) / 2}, {place(2), 19}, {place(3), 18}});
  CHECK(studyCsv(record).contains("1," + std::to_string(half.placeIn(2)) + ",8\r\n"));
  CHECK(studyCsv(record).ends_with("1,7,9\r\n"));
}

TEST_CASE("Cover's formula is given for random labels only") {
  Address address{{"dataset", "target"}, {"study", "repeat"}, {"vary", "data"}, {"sweep", "size"}, {"values", "3,4,6"}};
  CHECK_FALSE(coverShare(taskAt(address), 0));
  address.emplace_back("noise", "0.5");
  // A line separates all labellings of three points, 14 of the 16 of four, and half of those of six.
  for (const auto& [value, share] : {std::pair{0U, 1.0}, {1U, 14.0 / 16}, {2U, 0.5}})
    CHECK(std::abs(*coverShare(taskAt(address), value) - share) < 1e-12);
  address.emplace_back("fitBias", "false");
  CHECK(std::abs(*coverShare(taskAt(address), 1) - 0.5) < 1e-12);
}

TEST_CASE("A run that is opened is the one that was counted, and Compare brings the study back") {
  const Address common{{"dataset", "line"}, {"epochs", "3"},   {"testShare", "0.2"}, {"runs", "3"},
                       {"rounds", "3"},     {"sweep", "size"}, {"values", "30,50"},  {"versus", "pocket,rate:2"}};
  for (const char* vary : {"order", "split", "data", "folds", "curves"}) {
    CAPTURE(vary);
    Address address = common;
    const bool curves = vary == std::string("curves");
    address.emplace_back("study", curves ? "curves" : "repeat");
    if (!curves) address.emplace_back("vary", vary);
    const Moment home = fromAddress(address);
    const StudyTask task = taskOf(home.setup, home.display.study);
    Page page(home);
    auto& studies = page.feature<studies::Studies>();
    studies.start();
    for (const std::uint64_t run : {2U, 1U}) {
      studies.open({1, 1}, {2, 1});
      studies.work();
      const Setup& opened = page.app().setup();
      const Result result = train(opened.data, opened.settings, opened.test);
      const Outcome counted = Study(task.data, task.plan).run(task.plan.indexOf({1, run, 1}));
      CHECK(result.bias[0] == counted[Measure::bias]);
      CHECK(static_cast<double>(result.testErrors) / counted.testRows == counted[Measure::testError]);
      CHECK(*fromAddress(toAddress(page.app().moment()), attachmentsOf(opened)).setup.data == *opened.data);

      Display display = page.app().display();
      display.view = compareView;
      page.apply(command::Show{display});
      studies.work();
      CHECK(page.app().setup() == home.setup);
      CHECK(studies.running());
    }
  }
}

TEST_CASE("Side by side, one slider covers the longer run") {
  using command::Transport;
  // On three points in turn, classic converges at step 15, and averaged goes on to its limit of 30.
  for (const auto& [left, right] : {std::pair{"classic", "averaged"}, std::pair{"averaged", "classic"}}) {
    App app(fromAddress({{"example", "three-points"},
                         {"order", "cyclic"},
                         {"epochs", "10"},
                         {"speed", "30"},
                         {"study", "side-by-side"},
                         {"algorithm", left},
                         {"rival", right}}));
    const bool classicIsLeft = app.setup().settings.algorithm == "classic";
    const auto at = [&](std::uint64_t step) {
      const std::uint64_t classic = std::min<std::uint64_t>(step, 15);
      return classicIsLeft ? std::array{classic, step} : std::array{step, classic};
    };
    const std::vector<std::pair<Command, std::uint64_t>> moves{
        {Transport::step, 1},       {command::Seek{15}, 15}, {Transport::step, 16}, {Transport::back, 15},
        {Transport::back, 14},      {Transport::finish, 30}, {Transport::back, 29}, {Transport::reset, 0},
        {Transport::nextUpdate, 1}, {Transport::play, 30}};
    for (const auto& [move, step] : moves) {
      after(app, move);
      CHECK(stepsOf(app) == at(step));
      CHECK(app.moment().step == step);
    }
    CHECK(app.session()->furthest().step() == 30);
  }
}

TEST_CASE("A rival that cannot train leaves the present run alone") {
  App app(fromAddress(
      {{"dataset", "iris"}, {"epochs", "2"}, {"study", "side-by-side"}, {"rival", "adaline,multiclass:joint"}}));
  CHECK(after(app, command::Transport::finish).steps == 300);
  CHECK(app.session()->rivalObstacle());
  Display display = app.display();
  display.study.rival.clear();
  after(app, command::Show{display});
  CHECK(stepsOf(app) == std::array<std::uint64_t, 2>{300, 300});
  CHECK(app.session()->rival()->now().pocket(0));
}

}  // namespace perceptron::web::testing
