// The rate that is not given, on its way through addresses, commands and studies.
#include <catch2/catch_test_macros.hpp>

#include "perceptron/studies/study.hpp"
#include "tests/app/support.hpp"
#include "web/app/variant.hpp"
#include "web/features/studies/study_csv.hpp"
#include "web/shared/status.hpp"

namespace perceptron::web::testing {

namespace {

/// Of the present learner, the rival, the first `versus` and the first `learner`.
std::vector<double> ratesOf(const Moment& moment) {
  const Settings& present = moment.setup.settings;
  const StudyChoices& study = moment.display.study;
  std::vector<double> rates;
  for (const Settings& each : {present, rivalOf(present, study), applied(present, study.versus.front()),
                               applied(curveBase(present), study.learners.front())})
    rates.push_back(Problem(moment.setup.data, each).rate());
  return rates;
}

StudyRecord studiedAt(const Address& address) {
  const Moment moment = fromAddress(address);
  StudyRecord record(taskOf(moment.setup, moment.display.study));
  Study study(record.task().data, record.plan());
  std::vector<double> numbers;
  for (std::uint64_t job = 0; job < record.total(); ++job) appendOutcome(numbers, study.run(job));
  for (std::span<const double> rest = numbers; !rest.empty();) record.add(takeOutcome(rest));
  return record;
}

}  // namespace

TEST_CASE("Adaline without a rate keeps 1 from versions 1 and 2, wherever it trains") {
  for (const std::string learner : {"adaline", "classic"}) {
    const Address typed{{"dataset", "iris"},
                        {"algorithm", learner},
                        {"rival", "adaline"},
                        {"versus", "adaline"},
                        {"learner", "adaline,epochs:5"}};
    const auto stored = [&](const char* version) {
      Address address = typed;
      address.emplace_back("v", version);
      return fromAddress(address);
    };
    const std::vector stable{learner == "adaline" ? 0.001 : 1, 0.001, 0.001, 0.001};
    CHECK(ratesOf(fromAddress(typed)) == stable);
    CHECK(ratesOf(stored("3")) == stable);
    CHECK(ratesOf(fromAddress(toAddress(stored("3")))) == stable);
    for (const char* version : {"1", "2"}) {
      CHECK(ratesOf(stored(version)) == std::vector(4, 1.0));
      CHECK(ratesOf(fromAddress(toAddress(stored(version)))) == std::vector(4, 1.0));
    }
  }
  const Address given{
      {"v", "2"}, {"rate", "0.5"}, {"rival", "adaline"}, {"versus", "adaline,rate:0.25"}, {"learner", "adaline"}};
  CHECK(ratesOf(fromAddress(given)) == std::vector{0.5, 0.5, 0.25, 1.0});
}

TEST_CASE("Adaline's rate follows the data and the settings until one is given") {
  App app = settled({{"dataset", "iris"}, {"rate", "0.3"}, {"epochs", "20"}});
  const auto rateAfter = [&](const char* name, const Json& value) {
    app.apply(command::Set{name, value});
    return app.session()->problem().rate();
  };
  CHECK(rateAfter("algorithm", "pocket") == 0.3);
  CHECK(rateAfter("algorithm", "adaline") == 0.001);
  CHECK(rateAfter("inputScale", 10) == 0.00001);
  CHECK(valueOf(toAddress(app.moment()), "rate") == std::nullopt);
  CHECK(rateAfter("rate", 1) == 1);
  CHECK(rateAfter("inputScale", 1) == 1);
  CHECK(valueOf(toAddress(app.moment()), "rate") == "1");

  const Result diverged = after(app, command::Transport::finish);
  const Status status = statusOf(app);
  CHECK(status.words.english().starts_with("Diverged"));
  CHECK(app.session()->evaluation()->of(Part::training).wrong.size() == diverged.trainErrors);
}

TEST_CASE("A study's files count the runs that diverged") {
  const StudyRecord sweep = studiedAt({{"dataset", "iris"},
                                       {"algorithm", "adaline"},
                                       {"epochs", "10"},
                                       {"study", "repeat"},
                                       {"runs", "2"},
                                       {"sweep", "rate"},
                                       {"values", "0.001,1"}});
  const std::string runs = studyCsv(sweep);
  CHECK((runs.contains(",swept_rate,diverged") && runs.contains(",0.001,0") && runs.contains(",1,1")));
  const auto lastCells = [](const std::string& file) {
    std::string cells;
    for (std::size_t end = file.find('\n'); end != std::string::npos; end = file.find('\n', end + 1))
      cells += file[file.find_last_not_of("\r\n", end)];
    return cells;
  };
  CHECK(lastCells(runs) == "d0011");
  CHECK(lastCells(summaryCsv(sweep, Measure::trainError)) == "d02");
  const StudyRecord curves = studiedAt({{"dataset", "iris"},
                                        {"study", "curves"},
                                        {"rounds", "3"},
                                        {"testShares", "0.5"},
                                        {"learner", "adaline,epochs:10"},
                                        {"learner", "adaline,epochs:10,rate:1"}});
  CHECK(lastCells(studyCsv(curves)) == "d03");
  CHECK(namesOf(curves.plan().learners, Language()) ==
        std::vector<std::string>{"Adaline (Learning rate η: auto)", "Adaline (Learning rate η: 1)"});
}

TEST_CASE("No name or file of a sweep has a value that the sweep replaced") {
  const Address address{
      {"dataset", "and"}, {"study", "repeat"},           {"runs", "1"}, {"epochs", "77"}, {"sweep", "epochs"},
      {"values", "1,2"},  {"versus", "pocket,epochs:55"}};
  const StudyRecord record = studiedAt(address);
  CHECK(namesOf(record.plan().learners, Language()) == std::vector<std::string>{"Classic", "Pocket"});
  CHECK(!studyCsv(record).contains("Epochs"));
  Moment moment = fromAddress(address);
  CHECK(
      sweptAside(moment.setup, moment.display.study)->english().ends_with("Pocket does not use its own value of 55."));
  moment.display.study.versus = {"pocket"};
  CHECK(!sweptAside(moment.setup, moment.display.study));
}

}  // namespace perceptron::web::testing
