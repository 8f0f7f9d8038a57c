#include "web/features/boundary/views/editor.hpp"

#include "web/app/scores.hpp"
#include "web/features/boundary/initial_weights.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web::editing {

namespace {

constexpr std::size_t mostCellsDrawn = 250'000;

}  // namespace

Mode Editor::checkedMode() {
  if (mode_ == Mode::viewing) return mode_;
  const Session* session = page_.app().session();
  const bool allowed = (mode_ == Mode::editing ? drawable() : session != nullptr) &&
                       (session == nullptr || !showsAllFeatures(session->problem(), page_.app().display()));
  if (!allowed || page_.app().setup().data->features != modeFor_ || page_.app().openings() != modeOpening_)
    mode_ = Mode::viewing;
  return mode_;
}

void Editor::enter(Mode next) {
  mode_ = next;
  modeFor_ = page_.app().setup().data->features;
  modeOpening_ = page_.app().openings();
  focusLoose_ = true;
}

void Editor::offerFocus() {
  if (!focusLoose_ || !ui::painting()) return;
  ui::focusLastDeclared();
  page_.later([this] { focusLoose_ = false; });
}

bool Editor::drawable() const {
  // A place on the plot then stands for no picture.
  if (page_.app().setup().settings.derive != Derive::none) return false;
  const Dataset& data = *page_.app().setup().data;
  return data.rows() * data.features.size() <= mostCellsDrawn;
}

std::vector<std::string> Editor::classes() const {
  std::vector<std::string> all = page_.app().scatter().classes;
  if (!class_.empty() && classFor_ == page_.app().setup().name && !std::ranges::contains(all, class_))
    all.push_back(class_);
  return all;
}

std::size_t Editor::chosenClass() const {
  const std::vector<std::string> all = classes();
  return static_cast<std::size_t>(std::ranges::find(all, class_) - all.begin()) % all.size();
}

void Editor::chooseClass(const std::string& name) {
  class_ = className(name);
  classFor_ = page_.app().setup().name;
}

void Editor::change(std::vector<RowChange> changes) {
  page_.later([this, changes = std::move(changes)] {
    const App& app = page_.app();
    const Session* session = app.session();
    const bool paused = session != nullptr && !session->now().finished() && !session->playback().moving();
    if (std::exchange(lastGesture_, gestures_) != gestures_) {
      weightsBefore_ = session != nullptr ? presentWeights(session->now()) : std::vector<Plane>();
      classesBefore_ = app.scatter().classes;
    }
    const std::string chosen = classes()[chosenClass()];
    page_.apply(command::Edit{edited(app.setup(), changes, ui::environment().language), gesture()});
    chooseClass(chosen);
    page_.dismissNotice();
    if (app.session() == nullptr || app.scatter().classes != classesBefore_) weightsBefore_.clear();
    if (keepsWeights_ && !weightsBefore_.empty()) {
      Setup next = app.setup();
      next.settings.initial = weightsBefore_;
      page_.apply(command::Edit{std::move(next), gesture()});
      if (paused) page_.apply(command::Seek{0});
    }
    sessionAfter_ = app.session() != nullptr ? app.session()->serial() : 0;
  });
}

void Editor::startFrom(std::vector<Plane> planes) {
  Setup next = page_.app().setup();
  next.settings.initial = std::move(planes);
  page_.send(command::Edit{std::move(next), gesture()});
  page_.send(command::Seek{0});
}

void Editor::keepWeights(bool wanted) {
  if (std::exchange(keepsWeights_, wanted) == wanted) return;
  const App& app = page_.app();
  Setup next = app.setup();
  const bool justEdited = app.session() != nullptr && app.session()->serial() == sessionAfter_;
  if (wanted && justEdited && !weightsBefore_.empty()) next.settings.initial = weightsBefore_;
  // The threshold rule never learns its weights, so it keeps them.
  if (!wanted && !ruleOf(next.settings).onlyBias) next.settings.initial.clear();
  page_.send(command::Edit{std::move(next)});
}

}  // namespace perceptron::web::editing
