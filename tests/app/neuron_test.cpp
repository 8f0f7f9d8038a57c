#include <catch2/catch_test_macros.hpp>
#include <numeric>

#include "perceptron/learning/step_card.hpp"
#include "tests/app/support.hpp"
#include "tests/core/training/cases.hpp"
#include "web/app/page.hpp"
#include "web/features/curves/keys.hpp"
#include "web/features/neuron/keys.hpp"
#include "web/features/neuron/reading.hpp"
#include "web/features/step/keys.hpp"
#include "web/shared/hidden_neurons.hpp"
#include "web/shared/strongest.hpp"

namespace perceptron::web::testing {

namespace {

void checkReading(const Session& session) {
  const NeuronReading reading = readNeurons(session, std::nullopt);
  for (std::size_t model = 0; model < reading.planes.size(); ++model) {
    const Plane& plane = reading.planes[model];
    const double sum =
        std::inner_product(plane.weights.begin(), plane.weights.end(), reading.inputs.begin(), plane.bias);
    CHECK(cases::near({sum}, {reading.scores[model]}, 1e-9));
  }
  if (!reading.beforeStep) {
    CHECK(reading.predicted == session.evaluation()->of(Part::training).predicted[reading.position]);
    return;
  }
  const Visit visit = *session.timeline().lastVisit(reading.model);
  const StepCard card = session.now().explain(reading.model, visit);
  CHECK(reading.scores[reading.model] == visit.score);
  CHECK(reading.right() == !visit.mistake);
  if (!reading.ownInputs) CHECK(std::ranges::equal(reading.planes[reading.model].weights, card.w.value()));
}

}  // namespace

TEST_CASE("The neuron holds the step's numbers, and at the end the answer's") {
  App app(fromAddress({{"example", "three-points"}}));
  // Li Hang's second update: (1, 1) is −1, and scores 3 + 3 + 1.
  after(app, command::Seek{4});
  const NeuronReading during = readNeurons(*app.session(), std::nullopt);
  CHECK(during.inputs == std::vector<double>{1, 1});
  CHECK(during.planes == std::vector<Plane>{{{3, 3}, 1}});
  CHECK(during.next == Plane{{2, 2}, 0});
  CHECK(during.scores == std::vector<double>{7});
  CHECK_FALSE(during.right());
  CHECK(readNeurons(*app.session(), 1).scores == std::vector<double>{14});

  after(app, command::Transport::finish);
  const NeuronReading end = readNeurons(*app.session(), std::nullopt);
  CHECK(end.planes == std::vector<Plane>{{{1, 1}, -3}});
  CHECK(end.right());
}

TEST_CASE("For every rule, the neurons' wires add up to the scores of the card and the plot") {
  const Address::value_type two{"points", "0.3,1,0;1,0.4,1;0.9,1.2,1;0.1,0.2,0;0.6,0.5,0;0.5,0.6,1"};
  const Address::value_type three{"points", "0.3,1,0;1,0.4,1;0.9,1.2,2;0.1,0.2,0;0.6,0.5,2;-0.5,0.6,1"};
  const std::vector<Address> variants{{two, {"scale", "standard"}, {"kernel", "rbf"}},
                                      {two, {"x0", "2"}, {"inputScale", "3"}},
                                      {three, {"order", "random-mistake"}, {"kernel", "poly"}},
                                      {two, {"hidden", "1,1,-1"}, {"hidden", "1,-1,0"}, {"scale", "standard"}},
                                      {three, {"multiclass", "joint"}}};
  for (const Rule* rule : allRules()) {
    for (Address address : variants) {
      if (valueOf(address, "multiclass") && rule->jointLearner == nullptr) continue;
      CAPTURE(rule->name, address[1].first);
      address.insert(address.end(), {{"algorithm", std::string(rule->name)}, {"epochs", "2"}, {"rate", "0.1"}});
      App app(fromAddress(address));
      for (std::uint64_t step = 0; step <= 12; ++step) {
        CAPTURE(step);
        after(app, command::Seek{step});
        checkReading(*app.session());
      }
    }
  }
}

TEST_CASE("A weight that is set on the neuron starts the run, in the units on show, and can be undone") {
  App app(fromAddress({{"dataset", "blobs"}, {"scale", "standard"}, {"inputScale", "2"}, {"step", "3"}}));
  settle(app);
  const Setup before = app.setup();
  const NeuronReading shown = readNeurons(*app.session(), std::nullopt);
  app.apply(command::Edit{withWeight(app, shown, 1, -0.75)});
  after(app, command::Seek{0});
  const Plane plane = readNeurons(*app.session(), std::nullopt).planes[0];
  CHECK(cases::near(plane.weights, {shown.planes[0].weights[0], -0.75}, 1e-9));
  CHECK(cases::near({plane.bias}, {shown.planes[0].bias}, 1e-9));
  app.apply(command::History::undo);
  CHECK(app.setup() == before);
}

TEST_CASE("Weights set by hand make an AND gate") {
  App app(fromAddress({{"dataset", "and"}}));
  CHECK(isTruthTable(app.session()->problem()));
  for (const auto& [input, value] : {std::pair<std::optional<std::size_t>, double>{0, 1}, {1, 1}, {std::nullopt, -1.5}})
    after(app, command::Edit{withWeight(app, readNeurons(*app.session(), std::nullopt), input, value)});
  for (std::size_t position = 0; position < 4; ++position)
    CHECK(readNeurons(*app.session(), position).output == (position == 3 ? 1 : -1));
  CHECK_FALSE(isTruthTable(App(fromAddress({{"example", "three-points"}})).session()->problem()));
}

TEST_CASE("A row passes through the hidden neurons, whose weights can be set") {
  App app(fromAddress(parseAddress("dataset=xor-gate&hidden=1,1,-0.5&hidden=2,3,-4&step=end")));
  settle(app);
  const NeuronReading reading = readNeurons(*app.session(), 1, 1);
  CHECK(reading.hidden->inputs == std::vector<double>{0, 1});
  CHECK(reading.hidden->scores == std::vector<double>{0.5, -1});
  CHECK(reading.hidden->output == -1);
  CHECK(reading.inputs == std::vector<double>{1, 0});
  CHECK(reading.right());
  CHECK(after(app, command::Edit{withWeight(app, *reading.hidden, std::nullopt, -3)}).trainErrors > 0);
  CHECK(app.setup().settings.hidden == std::vector<Plane>{{{1, 1}, -0.5}, {{2, 3}, -3}});
}

TEST_CASE("A line that is kept says of each row what the model said, in any units") {
  App app(fromAddress(parseAddress("dataset=iris&model=virginica&scale=standard&inputScale=3&epochs=5&step=end")));
  settle(app);
  const std::vector<double> scores = app.session()->now().scores(Part::training, Weights::answer, 0, 150);
  const Problem kept(app.setup().data, {.hidden = {lineToKeep(*app.session()).value()}});
  for (std::size_t row = 0; row < 150; ++row)
    CHECK((kept.termsAt(Part::training, row)[0] == 1) == (scores[(3 * row) + 2] >= 0));
  for (const char* address : {"step=0", "polynomial=2&step=end", "algorithm=kernel&kernel=rbf&step=end"}) {
    App other(fromAddress(parseAddress(address)));
    settle(other);
    CHECK_FALSE(lineToKeep(*other.session()));
  }
}

TEST_CASE("New hidden neurons are the textbook's, and stray rows get none") {
  const auto needed = [](const char* address) {
    return neededNeurons(App(fromAddress(parseAddress(address))).session()->problem());
  };
  CHECK(needed("dataset=xor-gate") == std::vector<Plane>{{{1, 1}, -0.5}, {{1, 1}, -1.5}});
  CHECK(needed("points=-1,1;1,0;3,1") == std::vector<Plane>{{{1}, 0}, {{1}, -2}});
  CHECK(needed("dataset=line").size() == 1);
  CHECK(needed("points=1,1,1;1,1,-1").empty());
}

TEST_CASE("Hidden neurons are put aside for other data, and go with their features, but never without a word") {
  Page page(fromAddress(parseAddress("dataset=or&hidden=1,1,-0.5")));
  const Setup& setup = page.app().setup();
  const std::vector<Plane> neurons = setup.settings.hidden;
  page.apply(command::ChooseBuiltIn{"and"});
  CHECK((setup.settings.hidden.empty() && setup.spareNeurons == neurons));
  CHECK(page.notice().value().words.english().contains("put aside"));
  CHECK(fromAddress(toAddress(page.app().moment())).setup.spareNeurons == neurons);
  page.apply(command::History::undo);
  page.apply(command::Set{"features", {"x2"}});
  CHECK((setup.settings.hidden.empty() && page.app().session() != nullptr));
  CHECK(page.notice().value().words.english().contains("Undo brings them back"));
  page.apply(command::History::undo);
  CHECK(setup.settings.hidden == neurons);
}

TEST_CASE("The strongest terms are those that add most, and at zero weights those that the row has") {
  using Terms = std::vector<std::size_t>;
  const std::vector<double> row{0, 2, -1, 0, 3};
  CHECK(strongestTerms(std::vector<double>{9, 1, -4, 0, 1}, row, 4) == Terms{2, 4, 1, 0});
  CHECK(strongestTerms(std::vector<double>(5), row, 2) == Terms{4, 1});
  CHECK(strongestTerms(row, {}, 9) == Terms{4, 1, 2, 0, 3});
}

TEST_CASE("The views' choices travel in an address") {
  const Address address{{"view", "curves"}, {"curve", "norm"}, {"curveBy", "epoch"},
                        {"sort", "size"},   {"list", "steps"}, {"row", "3"}};
  const Display display = fromAddress(toAddress(fromAddress(address))).display;
  CHECK(display.view == "curves");
  CHECK(curveMeasure.in(display) == CurveMeasure::norm);
  CHECK(curveAxis.in(display) == CurveAxis::epoch);
  CHECK(weightsBySize.in(display) == true);
  CHECK(listsEveryStep.in(display) == true);
  CHECK(neuronRow.in(display) == 2U);
  CHECK_THROWS_AS(fromAddress({{"row", "0"}}), Error);
}

}  // namespace perceptron::web::testing
