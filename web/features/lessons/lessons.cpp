#include "web/features/lessons/lessons.hpp"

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

}  // namespace

Lessons::Lessons(Page& page) : page_(page) {
  page.mail().on<OpenLesson>([this](const OpenLesson& wanted) {
    open(wanted);
    return true;
  });
  page.mail().on<LeaveLesson>([this](LeaveLesson) { leave(); });
}

bool Lessons::work() {
  for (const auto& [name, value] : std::exchange(page_.feature<Spotlight>().deeds, {})) record(name, value);
  if (!player_) return false;
  const App& app = page_.app();
  // A file that the user opens is their own work again, and must be saved as such.
  if (app.setup().origin == Origin::imported) {
    page_.apply(command::BringBack{.keep = true});
    leave();
    return true;
  }
  if (app.setup() != setup_ || app.display().study != study_) {
    readSetup();
    player_->startOver();
  }
  std::optional<Readings> readings = readingsOf(app);
  if (!readings) return false;
  (*readings)["changed"] = changed_;
  player_->observe(*std::move(readings));
  return false;
}

void Lessons::readSetup() {
  setup_ = page_.app().setup();
  study_ = page_.app().display().study;
  changed_ = changedFrom(cardSetup_, setup_);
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
  cardSetup_ = page_.app().setup();
  readSetup();
  // Undo would bring another card's setup under this one's words.
  page_.apply(command::History::forget);
}

void Lessons::choose(std::size_t choice) {
  if (!player_) return;
  player_->choose(choice);
  showSolution();
}

void Lessons::showSolution() {
  if (!player_ || !player_->card().solution) return;
  show(*player_->card().solution);
  readSetup();
}

void Lessons::leave() {
  if (!player_) return;
  player_.reset();
  cardSetup_ = setup_ = {};
  page_.feature<Spotlight>().turnTo(Landmark::picture);
  page_.apply(command::BringBack{});
  page_.mail().post(LessonEnded{});
}

void Lessons::record(const std::string& name, const std::string& value) {
  if (player_) player_->record(name, value);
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
}

}  // namespace perceptron::web::lessons
