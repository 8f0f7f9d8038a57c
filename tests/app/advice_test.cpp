// Each offer is tested by taking it.
#include "web/shared/advice.hpp"

#include <catch2/catch_test_macros.hpp>

#include "perceptron/analysis/analyse.hpp"
#include "tests/app/support.hpp"
#include "web/shared/status.hpp"

namespace perceptron::web {

namespace {

constexpr const char* xorPoints = "points=0,0,-1;0,1,1;1,0,1;1,1,-1";

/// A page at the end of its run, with the test in the analysis worker's place.
struct Advised {
  explicit Advised(const std::string& address)
      : page(fromAddress(withChanges({{"step", "end"}}, parseAddress(address)))) {
    Findings findings;
    const Problem& problem = session().problem();
    for (std::size_t model = 0; model < problem.modelCount() && !problem.joint(); ++model)
      findings.push_back(std::make_shared<const Analysis>(analyse(problem, model)));
    page.apply(command::Analysed{session().serial(), findings});
    rest();
  }

  /// The curves and the run ahead are not waited for.
  void rest() {
    while (page.work(0.1, 8) && (session().playback().moving() || adviser.work())) {
    }
  }

  Result take() {
    page.apply(adviser.advice().offer.value().command);
    rest();
    return session().now().result();
  }

  [[nodiscard]] const Session& session() const { return *page.app().session(); }
  [[nodiscard]] const Settings& settings() const { return page.app().setup().settings; }
  [[nodiscard]] std::string words() const { return adviser.advice().words.english(); }
  [[nodiscard]] std::string offer() const {
    const std::optional<Remedy> remedy = adviser.advice().offer;
    return remedy ? remedy->label.english() : "";
  }

  Page page;
  Adviser& adviser = page.feature<Adviser>();
};

}  // namespace

TEST_CASE("An offer to converge does so at one press") {
  for (const auto& [address, offer] : std::vector<std::pair<std::string, std::string>>{
           {"example=seven-points&epochs=1", "More epochs"},
           {"example=seven-points&maxUpdates=5&epochs=1", "More updates"},
           {"dataset=digits&classes=1&classes=3&classes=8&multiclass=joint&epochs=2", "More epochs"},
           {"dataset=wine&epochs=20", "Standardise"},
           {"points=1,1,1;2,2,-1&fitBias=false", "Learn the bias"},
           {xorPoints, "Add neurons"},
           {"dataset=xor-gate&algorithm=pocket&epochs=50", "Add neurons"},
           {"dataset=xor&epochs=20", "Add neurons"},
           {"dataset=xor-gate&hidden=1,-1,-0.5&epochs=20", "Add neurons"},
           {"points=0,0,0,0;0,0,1,1;0,1,0,1;0,1,1,0;1,0,0,1;1,0,1,0;1,1,0,0;1,1,1,1&epochs=200", "Add neurons"},
           {"points=-1,1;1,0;3,1&epochs=50", "Add neurons"},
           {"dataset=rings&epochs=100", "Add neurons"},
           {"dataset=rings&size=600&epochs=30", "Try a curve"}}) {
    CAPTURE(address);
    Advised advised(address);
    CHECK(advised.words().ends_with("it converges."));
    REQUIRE(advised.offer() == offer);
    const Result result = advised.take();
    CHECK(result.stop == std::vector(result.stop.size(), Stop::converged));
    CHECK(result.trainErrors == 0);
    CHECK(advised.words().empty());
    CHECK(advised.settings().epochs <= 1000);
  }
}

TEST_CASE("An offer of fewer errors brings the count that it names") {
  for (const auto& [address, offer] : std::vector<std::pair<std::string, std::string>>{
           {"dataset=breast-cancer&epochs=50", "Standardise"}, {"dataset=line&epochs=20", "Try pocket"}}) {
    CAPTURE(address);
    Advised advised(address);
    const std::size_t before = advised.session().now().result().trainErrors;
    const std::string words = advised.words();
    const std::uint64_t epochs = advised.settings().epochs;
    REQUIRE(advised.offer() == offer);
    const std::size_t after = advised.take().trainErrors;
    CHECK(after < before);
    CHECK(words.ends_with("it gets " + std::to_string(after) + " wrong."));
    CHECK(advised.settings().epochs == epochs);
  }
}

TEST_CASE("Nothing is offered where nothing would help") {
  // The same point is in both classes, so one of the two is always wrong.
  CHECK(Advised("points=1,1,1;1,1,-1&algorithm=pocket").offer().empty());
  CHECK(Advised("dataset=line&epochs=20&algorithm=pocket").offer().empty());
  // It is separable, but only after more epochs than another learner could get through.
  CHECK(Advised("dataset=breast-cancer&scale=standard&algorithm=pocket&epochs=20").offer().empty());
  // Only a weight between 1/3 and 1/2 separates these, and every update is a whole number.
  CHECK(Advised("points=2,-1;3,1&fitBias=false&initial=0,-1").offer() != "More epochs");
}

TEST_CASE("An offer that is taken in mid-run goes to the end, and can be undone") {
  Advised advised(std::string(xorPoints) + "&epochs=50");
  advised.page.apply(command::Seek{5});
  advised.rest();
  CHECK(advised.words().starts_with("No line separates these points, so classic will never stop."));
  CHECK(advised.take().stop[0] == Stop::converged);
  advised.page.apply(command::History::undo);
  CHECK(advised.settings().hidden.empty());
  CHECK(advised.page.app().moment().step == 5);
}

TEST_CASE("After a gate is built by hand, one button leads back to learning from zero") {
  Advised advised("dataset=and&initial=1,1,-1.5");
  const auto status = [&] { return statusOf(advised.page.app(), advised.adviser.advice()); };
  CHECK(status().words.english().contains("nothing to learn"));
  REQUIRE(status().offer);
  advised.take();
  CHECK(advised.session().now().step() == 0);
  CHECK(advised.session().now().result().weights == std::vector<std::vector<double>>{{0, 0}});
  CHECK_FALSE(status().offer);
  const Advised untrained("dataset=and&initial=1,1,5&step=0");
  CHECK(statusOf(untrained.page.app(), untrained.adviser.advice()).offer);
}

TEST_CASE("A safe rate does not diverge") {
  Advised advised("dataset=iris&algorithm=adaline&rate=1&epochs=20");
  REQUIRE(advised.offer() == "Use a safe rate");
  CHECK(advised.take().stop == std::vector(3, Stop::limit));
}

TEST_CASE("A status that lacks room drops the promise before the classes that cannot be separated") {
  const Advised advised("dataset=iris&epochs=50");
  const Status status = statusOf(advised.page.app(), advised.adviser.advice());
  REQUIRE(status.words.english().contains("With "));
  CHECK(std::ranges::any_of(status.briefer, [](const Text& form) {
    return form.english().ends_with(R"(No plane separates "versicolor", "virginica" from the rest.)");
  }));
}

TEST_CASE("Advice says only what the findings prove, and of the watched class") {
  const std::string points = xorPoints;
  const Advised hopeless(points);
  CHECK(statusOf(hopeless.page.app(), hopeless.adviser.advice()).words.english().contains("No line separates these"));
  CHECK(Advised(points + "&hidden=1,0,-0.5&hidden=0,1,-0.5").words().contains("No line in (h₁, h₂) separates"));
  CHECK_FALSE(Advised(points + "&tolerance=1&step=2").words().contains("never"));
  CHECK_FALSE(Advised(points + "&algorithm=pocket&step=2").words().contains("never"));
  CHECK(Advised("points=1,1,1;2,2,-1&fitBias=false").words().contains("No line without a bias separates"));
  CHECK(Advised("points=1,1,1;2,2,-1&fitBias=false&initial=0,0,-1").words().contains("No line with this fixed bias"));
  const std::string irises = Advised("dataset=iris&epochs=20").words();
  CHECK((irises.contains("virginica") && irises.contains("versicolor") && !irises.contains("setosa")));
  CHECK(Advised("dataset=iris&epochs=20&model=setosa").words().empty());
  CHECK_FALSE(Advised("dataset=iris&epochs=20&model=virginica").words().contains("versicolor"));
}

}  // namespace perceptron::web
