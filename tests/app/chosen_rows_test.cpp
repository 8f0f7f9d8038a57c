#include "web/features/boundary/chosen_rows.hpp"

#include <catch2/catch_test_macros.hpp>

#include "tests/app/support.hpp"

namespace perceptron::web::testing {

TEST_CASE("A click on a ring makes an update, or else says why not") {
  for (const char* algorithm : {"pocket", "averaged"}) {
    const Address address{{"dataset", "line"}, {"size", "30"},           {"noise", "0.3"},
                          {"epochs", "3"},     {"algorithm", algorithm}, {"step", "40"}};
    const App app = settled(address);
    const Session& session = *app.session();
    const std::vector<std::uint32_t> offered = rowsToChooseFrom(session);
    REQUIRE_FALSE(offered.empty());
    for (const std::uint32_t position : offered) {
      App clicked = settled(address);
      for (const Command& command : trainOn(clicked, position)) after(clicked, command);
      CHECK(clicked.session()->now().updates() == session.now().updates() + 1);
    }
    int refused = 0;
    for (const std::uint32_t ringed : session.evaluation()->of(Part::training).wrong) {
      const bool trains = std::ranges::contains(offered, ringed);
      CHECK(whyNotChosen(session, ringed).empty() == trains);
      refused += trains ? 0 : 1;
    }
    CHECK(refused > 0);
  }
}

TEST_CASE("A click on a ring after the end says that the run has ended") {
  const App app = settled({{"dataset", "line"}, {"epochs", "2"}, {"step", "end"}});
  const std::uint32_t ringed = app.session()->evaluation()->of(Part::training).wrong.at(0);
  CHECK(whyNotChosen(*app.session(), ringed).english().starts_with("The run has ended."));
}

}  // namespace perceptron::web::testing
