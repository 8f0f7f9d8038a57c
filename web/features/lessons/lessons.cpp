#include "web/features/lessons/lessons.hpp"

#include <utility>

#include "web/features/lessons/parse.hpp"

namespace perceptron::web::lessons {

Lessons::Lessons(Page& page) : page_(page) {
  page.mail().on<ListLessons>([this](const ListLessons& list) { listings_ = list.lessons; });
  page.mail().on<OpenLesson>([this](const OpenLesson& file) { open(file); });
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
  std::optional<Readings> readings = readingsOf(app);
  if (!readings) return false;
  if (app.setup() != setup_ || app.display().study != study_) {
    setup_ = app.setup();
    study_ = app.display().study;
    changed_ = changedFrom(cardSetup_, setup_);
    ++revision_;
  }
  (*readings)["changed"] = changed_;
  player_->observe(*std::move(readings), revision_);
  return false;
}

void Lessons::open(const OpenLesson& file) {
  const Source source = file.name.empty() ? Source::file : Source::builtIn;
  Lesson lesson;
  try {
    lesson = parseLesson(std::string(file.bytes.begin(), file.bytes.end()), source);
  } catch (const Error& error) {
    throw Error("lesson", msg("The lesson was not opened. {0}", error.text()));
  }
  // A test plays the built-in lessons, which spares their readers the wait for every setup.
  if (source == Source::file) checkSetups(lesson);
  const std::size_t index = file.index < lesson.cards.size() ? file.index : 0;
  name_ = file.name;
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

void Lessons::record(const std::string& name, const std::string& value) {
  if (player_) player_->record(name, value);
}

void Lessons::show(const Address& address) {
  const App& app = page_.app();
  Moment moment = fromAddress(address);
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
  setup_ = {};
  page_.dismissNotice();
}

}  // namespace perceptron::web::lessons
