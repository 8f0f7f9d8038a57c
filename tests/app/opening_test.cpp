#include <catch2/catch_test_macros.hpp>
#include <map>

#include "tests/app/support.hpp"
#include "web/features/opening/narrator.hpp"

namespace perceptron::web::testing {

namespace {

/// The page as the shell leaves it when there is no address.
struct OpeningPage {
  Page page{fromAddress({})};
  opening::Narrator& narrator = page.feature<opening::Narrator>();

  OpeningPage() {
    page.apply(command::Transport::play);
    narrator.begin();
  }

  [[nodiscard]] const Session& session() const { return *page.app().session(); }
  void press(const Command& command) {
    page.apply(command);
    while (page.work(0.1, 1000)) {
    }
  }
};

std::size_t wrongByHand(const Session& session) {
  const Problem& problem = session.problem();
  const Plane plane = session.now().plane(0, Weights::current);
  std::size_t wrong = 0;
  for (std::size_t row = 0; row < problem.rows(Part::training).size(); ++row) {
    const std::vector<double> x = problem.point(Part::training, row);
    const double score = (plane.weights[0] * x[0]) + (plane.weights[1] * x[1]) + plane.bias;
    wrong += (problem.labels(Part::training)[row] == 1 ? score : -score) <= 0 ? 1 : 0;
  }
  return wrong;
}

}  // namespace

TEST_CASE("opening: each sentence stays long enough to be read, and all of them fit in a minute") {
  OpeningPage opened;
  std::map<std::string, double> secondsOf;
  double total = 0;
  while (opened.session().playback().playing()) {
    secondsOf[opened.narrator.words().english()] += 0.05;
    total += 0.05;
    opened.page.work(0.05, 1000);
  }
  CHECK(total < 60);
  CHECK(secondsOf.size() == opened.session().now().updates());
  std::string all;
  for (const auto& [sentence, seconds] : secondsOf) {
    INFO(sentence);
    CHECK(static_cast<double>(std::ranges::count(sentence, ' ') + 1) / seconds < 200.0 / 60);
    all += sentence;
  }
  for (const char* word : {"η", "epoch", "pocket", "scores 0", "step", "update"}) CHECK(all.contains(word));
  CHECK(opened.narrator.words().english().starts_with("Every point is right"));
}

TEST_CASE("opening: what it says of a step is true of that step") {
  OpeningPage opened;
  std::size_t counts = 0;
  while (!opened.session().now().finished()) {
    opened.press(command::Transport::step);
    const std::string words = opened.narrator.words().english();
    const Visit visit = *opened.session().timeline().lastVisit(0);
    INFO("step " << visit.step << ": " << words);
    CHECK(words.contains("nothing changes") == (visit.label * visit.score > 0));
    if (words.contains("wrong side")) CHECK(visit.label * visit.score < 0);
    if (words.contains("scores 0")) CHECK(visit.score == 0);
    if (words.contains("second has now begun")) CHECK((visit.step - 1) / opened.page.app().setup().data->rows() == 1);
    if (!words.contains("red rings")) continue;
    CHECK(words.contains(" " + std::to_string(wrongByHand(opened.session())) + " "));
    ++counts;
  }
  CHECK(counts > 0);
  CHECK(wrongByHand(opened.session()) == 0);
}

TEST_CASE("opening: the story ends with its run, or when the reader sets the pace") {
  OpeningPage changed;
  CHECK(changed.narrator.telling());
  changed.page.apply(command::Set{"algorithm", "pocket"});
  CHECK_FALSE(changed.narrator.telling());

  OpeningPage hurried;
  hurried.page.apply(command::Show{{.speed = 30}});
  CHECK_FALSE(hurried.narrator.telling());
  for (int frame = 0; frame < 10; ++frame) hurried.page.work(0.1, 1000);
  CHECK(hurried.session().now().finished());
}

}  // namespace perceptron::web::testing
