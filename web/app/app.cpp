#include "web/app/app.hpp"

#include <algorithm>
#include <utility>

#include "perceptron/training/setting_table.hpp"
#include "web/app/examples.hpp"

namespace perceptron::web {

namespace {

/// Going to another part of the Compare view edits nothing.
bool samePlan(StudyChoices one, const StudyChoices& other) {
  one.part = other.part;
  return one == other;
}

}  // namespace

App::App(const Moment& moment, std::uint32_t lastSerial) : lastSerial_(lastSerial) {
  load(moment, Untrainable::accept);
}

void App::apply(const Command& command) {
  std::visit([this](const auto& specific) { on(specific); }, command);
}

bool App::work(double seconds, double milliseconds) {
  try {
    // Nothing else needs the frame's time then.
    if (run_.waiting) findStart(Deadline::after(3 * milliseconds));
    if (!run_.session) return preparing();
    if (run_.session->preparingRival()) run_.session->pair(setup_, display_, ++lastSerial_);
    return run_.session->work(seconds, milliseconds) || preparing();
  } catch (...) {
    // A run can overflow or run out of memory on its way. The data and settings stay.
    run_ = Launch();
    run_.obstacle = caughtError();
    return false;
  }
}

void App::findStart(Deadline deadline) {
  const Moment wanted = moment();
  run_.prepare(display_, ++lastSerial_, deadline);
  if (!run_.session) return;
  const bool play = wantsPlay_;
  adopt(wanted, std::exchange(run_, {}));
  if (play) on(command::Transport::play);
}

Moment App::moment() const {
  if (run_.waiting) return {setup_, display_, wantedStep_};
  return {setup_, display_, run_.session ? run_.session->playback().destination(run_.session->front()) : 0};
}

Moment App::resumePoint() const {
  Moment here = moment();
  if (run_.waiting) return here;
  if (!run_.session || (run_.session->front().finished() && !run_.session->playback().moving())) here.step = lastStep;
  return here;
}

void App::load(const Moment& moment, Untrainable untrainable) {
  Launch run(moment.setup, moment.setup.settings);
  run.prepare(moment.display, ++lastSerial_, Deadline::after(0));
  if (untrainable == Untrainable::refuse && !run.session && !run.waiting) throw Error(*run.obstacle);
  adopt(moment, std::move(run));
}

void App::adopt(const Moment& moment, Launch run) {
  const Setup& setup = moment.setup;
  if (run.session) {
    run.session->seek(moment.step);
    run.session->pair(setup, moment.display, ++lastSerial_);
  }
  plot(run.session.get(), setup, moment.display);
  setup_ = setup;
  if (setup_.identity.number == 0) setup_.identity.number = ++lastSerial_;
  display_ = moment.display;
  run_ = std::move(run);
  wantedStep_ = moment.step;
  wantsPlay_ = false;
}

void App::plot(const Session* session, const Setup& setup, const Display& display) {
  scatter_ = session != nullptr ? scatterOf(session->problem(), display) : scatterOf(*setup.data, display);
  scatter_.serial = ++lastSerial_;
  beside_ = session != nullptr ? scatterBeside(session->problem(), scatter_) : std::nullopt;
}

void App::change(const Setup& setup, const std::string& gesture, Untrainable untrainable) {
  if (setup == setup_) return;
  const Moment before = resumePoint();
  const bool playing = run_.session && run_.session->playback().playing();
  Moment next{setup, display_, playing ? 0 : before.step};
  const Settings& settings = setup.settings;
  if (settings.classes != setup_.settings.classes) next.display.filter.reset();
  if (!sameFeatures(setup, setup_)) {
    next.setup.settings.hidden.clear();
    next.setup.spareNeurons.clear();
    next.display.window.reset();
    next.display.zoom.reset();
  }
  if (setup.data != setup_.data || setup.test != setup_.test || settings != setup_.settings) {
    next.display.titleOutdated = hasTitle(display_);
    next.display.checked = nullptr;
  }
  // The chosen visits name rows by their numbers.
  if (setup.data != setup_.data) next.setup.settings.visits.clear();
  // Rows to predict were read for the columns that the data had.
  if (setup.data->features != setup_.data->features) next.setup.unlabelled = {};
  // Where nothing can be trained yet, any change may be a step towards it.
  load(next, run_.session ? untrainable : Untrainable::accept);
  history_.record(before, gesture);
  if (playing) on(command::Transport::play);
}

void App::on(const command::Open& open) {
  const Moment before = resumePoint();
  // The user's own points are theirs to mend, but other settings that cannot run are refused.
  load(open.moment, open.moment.setup.origin == Origin::builtIn ? Untrainable::refuse : Untrainable::accept);
  if (!std::exchange(standIn_, false)) history_.record(before, {});
  ++openings_;
  // A study runs by itself, and has no transport to pause the one run with.
  if (!open.play || !run_.session || (display_.view == compareView && run_.session->rival() == nullptr)) return;
  run_.session->work(0, 8);
  on(command::Transport::play);
}

void App::on(const command::ChooseBuiltIn& choice) {
  Moment moment = presetMoment(choice.name);
  moment.display.analysis = display_.analysis;
  moment.display.study = display_.study;
  // A dataset opens on one of these two. Any other view is the user's choice.
  if (display_.view != boundaryView && display_.view != mistakesView) moment.display.view = display_.view;
  keepLearner(setup_.settings, moment.setup.settings);
  keepTextbook(setup_, moment.setup);
  // So that a line can be trained on each of several gates, and all be used on another.
  if (sameFeatures(setup_, moment.setup))
    moment.setup.spareNeurons = setup_.settings.hidden.empty() ? setup_.spareNeurons : setup_.settings.hidden;
  on(command::Open{std::move(moment)});
}

void App::on(const command::SetKnob& knob) {
  if (setup_.origin != Origin::builtIn) return;
  const auto knobs = builtIn(setup_.name).knobs;
  const auto found = std::ranges::find(knobs, knob.name, &Knob::name);
  if (found == knobs.end()) return;
  Setup next = setup_;
  next.recipe.*(found->field) = knob.value;
  next.data = builtInDataset(next.name, next.recipe);
  change(next, knob.name, Untrainable::refuse);
}

void App::on(const command::Set& set) {
  Setup next = setup_;
  set.name == "algorithm" ? changeLearner(next.settings, set.value) : assign(next.settings, set.name, set.value);
  // Initial weights are one a term and model, so they cannot outlive a change of those.
  const bool reshapes = set.name == "classes" || set.name == "features" || set.name == "polynomial" ||
                        set.name == "derive" || (set.name == "algorithm" && !ruleOf(next.settings).heeds("initial"));
  if (reshapes && next.settings != setup_.settings) next.settings.initial.clear();
  if (next.settings.derive != setup_.settings.derive) {
    next.settings.features.clear();
    next.settings.polynomial = 1;
  }
  const bool atStart = run_.session && moment().step == 0 && !run_.session->playback().moving();
  change(next, set.value.is_number() ? set.name : "", Untrainable::refuse);
  // Another start is there to be seen, even if the old one was right at once and so had ended its run.
  if (set.name == "initial" && atStart) on(command::Seek{0});
}

void App::on(const command::Edit& edit) { change(edit.setup, edit.gesture, Untrainable::accept); }

void App::on(const command::Show& show) {
  const Display& display = show.display;
  if (display.axes != display_.axes) plot(run_.session.get(), setup_, display);
  const bool otherRival = display.study.rival != display_.study.rival || display.view != display_.view ||
                          display.study.part != display_.study.part;
  const bool wasPaired = showsSideBySide(display_);
  const bool otherPlan = !samePlan(display.study, display_.study);
  if (otherPlan) history_.record(resumePoint(), {});
  display_ = display;
  if (otherPlan) display_.titleOutdated = hasTitle(display_);
  if (run_.session) {
    run_.session->follow(display_);
    run_.session->pair(setup_, display_, ++lastSerial_);
  } else if (wasPaired && otherRival) {
    // It may have been the rival that overflowed.
    load(moment(), Untrainable::accept);
  }
}

void App::on(const command::Seek& seek) {
  wantedStep_ = seek.step;
  if (run_.session) run_.session->seek(seek.step);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the session
void App::on(const command::Analysed& analysed) {
  if (run_.session && run_.session->serial() == analysed.run) run_.session->setFindings(analysed.findings);
}

void App::on(const command::SetAside& setAside) {
  if (aside_) return;
  auto other = std::make_unique<App>(setAside.moment, lastSerial_);
  std::swap(*other, *this);
  aside_ = std::move(other);
}

void App::on(command::BringBack bringBack) {
  if (!aside_) return;
  Moment shown = moment();
  aside_->lastSerial_ = lastSerial_;
  *this = std::move(*std::exchange(aside_, nullptr));
  if (bringBack.keep) on(command::Open{std::move(shown)});
  standIn_ = false;
}

void App::on(command::Transport button) {
  wantsPlay_ = button == command::Transport::play;
  if (!run_.session) return;
  run_.session->press(button);
  history_.endGesture();
}

void App::on(command::History direction) {
  if (direction == command::History::forget) {
    history_ = {};
    return;
  }
  const bool back = direction == command::History::undo;
  const Moment* target = back ? history_.earlier() : history_.later();
  if (target == nullptr) return;
  const Moment present = resumePoint();
  Moment next = *target;
  // Undoing an edit leaves the eye where it is. Only other data brings its own display back.
  if (next.setup.identity.number == setup_.identity.number) {
    next.display = display_;
    next.display.checked = target->display.checked;
    if (display_.title == target->display.title && display_.caption == target->display.caption)
      next.display.titleOutdated = target->display.titleOutdated;
    // A study's plan changes in plain sight.
    if (!samePlan(target->display.study, display_.study)) {
      next.display.study = target->display.study;
      next.display.view = target->display.view;
    }
  }
  load(next, Untrainable::accept);
  history_.step(back, present);
}

}  // namespace perceptron::web
