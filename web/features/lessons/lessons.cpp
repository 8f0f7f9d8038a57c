#include "web/features/lessons/lessons.hpp"

#include <algorithm>
#include <utility>

#include "web/app/examples.hpp"
#include "web/features/lessons/parse.hpp"
#include "web/shared/preferences.hpp"

namespace perceptron::web::lessons {

namespace {

Lesson lessonIn(const OpenLesson& wanted) {
  if (!wanted.name) {
    Lesson lesson = parseLesson(std::string(wanted.bytes.begin(), wanted.bytes.end()), Source::file);
    // A test plays the built-in lessons, which spares their readers this wait.
    checkSetups(lesson);
    return lesson;
  }
  std::vector<std::string> names;
  for (const Example& known : builtInLessons()) {
    if (known.name == wanted.name) return parseLesson(known.lesson, Source::builtIn);
    names.push_back(known.name);
  }
  throw Error("lesson", msg("There is no lesson \"{0}\". Choose one of: {1}.", shortened(*wanted.name),
                            listed(names, names.size())));
}

/// Whether it watches which dataset the reader chooses.
bool asksForOtherData(const Card& card) {
  return std::ranges::any_of(card.responses, [](const Response& response) {
    return std::ranges::any_of(response.when, [&](const Condition& when) {
      return when.left == "dataset" || (response.done && when.left == "changed" && when.right == "data");
    });
  });
}

}  // namespace

Lessons::Lessons(Page& page) : page_(page) {
  page.mail().on<OpenLesson>([this](const OpenLesson& wanted) {
    open(wanted);
    return true;
  });
  page.mail().on<LeaveLesson>([this](LeaveLesson) { leave(); });
}

bool Lessons::work() {
  if (!player_) return false;
  const App& app = page_.app();
  if (onOtherData()) {
    page_.apply(command::BringBack{.keep = true});
    leave();
    return true;
  }
  auto& deeds = page_.feature<Spotlight>().deeds;
  if (app.setup() != setup_ || app.display().study != display_.study) {
    player_->startOver();
    deeds.clear();
  }
  noteScreen();
  std::optional<Readings> readings = readingsOf(app);
  if (!readings) return false;
  for (const auto& [name, value] : deeds) (*readings)[name] = value;
  (*readings)["changed"] = changedFrom(cardSetup_, setup_);
  player_->observe(*std::move(readings));
  return false;
}

bool Lessons::onOtherData() const {
  const App& app = page_.app();
  const Setup& now = app.setup();
  // A file that the user opens must be saved as their own work.
  if (now.origin == Origin::imported) return true;
  const auto sameSet = [&](const Setup& other) {
    return now.data == other.data || (now.origin == Origin::builtIn && now.name == other.name);
  };
  const bool runOfStudy = studying(display_) && !studying(app.display());
  return app.openings() != openings_ && !sameSet(setup_) && !sameSet(cardSetup_) && !runOfStudy &&
         !asksForOtherData(player_->card());
}

void Lessons::noteScreen() {
  setup_ = page_.app().setup();
  display_ = page_.app().display();
  openings_ = page_.app().openings();
}

void Lessons::open(const OpenLesson& wanted) {
  Lesson lesson = lessonIn(wanted);
  const std::size_t index = wanted.index < lesson.cards.size() ? wanted.index : 0;
  name_ = wanted.name.value_or("");
  player_.emplace(std::move(lesson));
  turnTo(index);
}

void Lessons::turnTo(std::size_t index) {
  if (!player_ || index >= player_->lesson().cards.size()) {
    leave();
    return;
  }
  player_->turnTo(index);
  doneWhenFolded_.reset();
  page_.mail().post(LessonTurned{name_, index});
  show(player_->card().setup);
  cardSetup_ = setup_;
  page_.feature<Spotlight>().deeds.clear();
  // Undo would bring another card's setup under this one's words.
  page_.apply(command::History::forget);
}

void Lessons::choose(std::size_t choice) {
  if (!player_) return;
  player_->choose(choice);
  showSolution();
}

void Lessons::showSolution() {
  if (player_ && player_->card().solution) show(*player_->card().solution);
}

void Lessons::leave() {
  if (!player_) return;
  player_.reset();
  cardSetup_ = setup_ = {};
  page_.feature<Spotlight>().turnTo(Landmark::picture);
  page_.apply(command::BringBack{});
  page_.mail().post(LessonEnded{});
}

void Lessons::show(const Address& address) {
  const App& app = page_.app();
  Moment moment = fromAddress(address, {}, page_.feature<Preferences>().language);
  page_.apply(command::SetAside{moment});
  if (*moment.setup.data == *app.setup().data) moment.setup.data = app.setup().data;
  // Within one run the line glides to its place. A study starts only when it is opened.
  if (moment.setup == app.setup() && moment.display.view != compareView) {
    page_.apply(command::Show{moment.display});
    page_.apply(command::Seek{moment.step});
  } else {
    page_.apply(command::Open{std::move(moment)});
  }
  page_.feature<Spotlight>().turnTo(player_->card().landmark);
  page_.dismissNotice();
  noteScreen();
}

}  // namespace perceptron::web::lessons
