#include "web/shared/title.hpp"

#include <catch2/catch_test_macros.hpp>

#include "tests/app/support.hpp"

namespace perceptron::web {

TEST_CASE("A title says when its setup has changed, also in a link, until that is undone") {
  App app(fromAddress({{"example", "caltech-1.7"}}));
  const Display written = app.display();
  app.apply(command::Seek{3});
  CHECK(shownTitle(app.display()).english() == written.title);

  SECTION("the data") { app.apply(command::SetKnob{"size", 100}); }
  SECTION("a setting") { app.apply(command::Set{"algorithm", "averaged"}); }
  SECTION("the study") {
    Display other = written;
    other.study.runs = 7;
    app.apply(command::Show{other});
  }
  const Display linked = fromAddress(toAddress(app.moment())).display;
  CHECK(shownTitle(linked).english() == written.title + " (setup changed)");
  CHECK(shownCaption(linked).english() == "Written for an earlier setup: " + written.caption);
  app.apply(command::History::undo);
  CHECK(app.display() == written);
  app.apply(command::History::redo);
  CHECK(app.display().titleOutdated);
}

TEST_CASE("An address that changes an exercise outdates its title, unless it gives one") {
  const auto outdated = [](const std::string& more) {
    return fromAddress(parseAddress("example=caltech-1.7&" + more)).display.titleOutdated;
  };
  CHECK(outdated("size=100"));
  CHECK(outdated("rate=0.5"));
  CHECK_FALSE(outdated("size=10&speed=8&step=2"));
  CHECK_FALSE(outdated("size=100&title=Mine"));
}

TEST_CASE("With no title, a change leaves no mark in the address") {
  App app(fromAddress({}));
  app.apply(command::Set{"rate", 0.5});
  CHECK_FALSE(valueOf(toAddress(app.moment()), "titleOutdated"));
}

}  // namespace perceptron::web
