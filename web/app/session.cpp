#include "web/app/session.hpp"

#include <utility>

#include "web/app/solving.hpp"
#include "web/app/spread.hpp"
#include "web/app/variant.hpp"
#include "web/app/waiting.hpp"

namespace perceptron::web {

namespace {

/// Looking ahead rests after this many frames without a command, so that an endless run leaves the page idle.
constexpr int mostFramesAhead = 1200;

std::optional<std::size_t> watchedModel(const Problem& problem, const Display& display) {
  if (problem.modelCount() == 1) return 0;
  // A row is mistaken for another class only by all the models together.
  if (display.view == mistakesView) return std::nullopt;
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    if (problem.classes()[problem.positiveClass(model)] == display.model) return model;
  }
  return std::nullopt;
}

}  // namespace

Launch::Launch(const Setup& setup, const Settings& settings) {
  try {
    waiting = std::make_shared<Problem>(setup.data, settings, setup.test, Problem::SlowStart::later);
  } catch (const Error& error) {
    obstacle = error;
  }
}

void Launch::prepare(const Display& display, std::uint64_t serial, Deadline deadline) {
  const std::shared_ptr<Problem> problem = std::exchange(waiting, nullptr);
  if (!problem) return;
  try {
    if (problem->findStart(deadline)) {
      session = std::make_unique<Session>(problem, display, serial);
      obstacle.reset();
    } else {
      waiting = problem;
      obstacle = Error("pending", solvingWords(*problem->pendingStart()));
    }
  } catch (const Error& error) {
    obstacle = error;
  }
}

Session::Session(const ProblemPtr& problem, const Display& display, std::uint64_t serial)
    : problem_(problem),
      timeline_(problem),
      framesAhead_(waitsToRun.in(display) == true ? mostFramesAhead : 0),
      serial_(serial) {
  follow(display);
}

void Session::follow(const Display& display) {
  const auto model = watchedModel(*problem_, display);
  if (model != pace_.model) {
    curves_ = Curves(model);
    evaluator_ = Evaluator(model);
  }
  pace_ = {display.speed, display.everyVisit, model};
}

void Session::pair(const Setup& setup, const Display& display, std::uint64_t rivalSerial) {
  std::optional<Settings> wanted;
  if (showsSideBySide(display)) wanted = rivalOf(setup.settings, display.study);
  if (wanted != rivalSettings_ || preparingRival()) {
    const bool atEnd = front().finished() && now().step() > 0;
    if (!playback_.moving()) playback_.seek(atEnd ? lastStep : front().step());
    if (std::exchange(rivalSettings_, wanted) != wanted) rival_ = wanted ? Launch(setup, *wanted) : Launch();
    constexpr double milliseconds = 16;
    rival_.prepare(display, rivalSerial, Deadline::after(milliseconds));
    framesAhead_ = 0;
  }
  if (rival_.session) rival_.session->follow(display);
}

Spread& Session::spread(Space space) const {
  std::shared_ptr<Spread>& spread = spreads_[static_cast<std::size_t>(space)];
  if (!spread) spread = std::make_shared<Spread>(problem_, space);
  return *spread;
}

bool Session::rivalLeads() const {
  return rival_.session && now().finished() && rival_.session->now().step() >= now().step();
}

const Run& Session::furthest() const {
  const Run& own = timeline_.furthest();
  return rival_.session && rival()->furthest().step() > own.step() ? rival()->furthest() : own;
}

bool Session::keepRivalUp(Deadline training, Deadline watching) {
  if (!rival_.session) return true;
  Timeline& timeline = rival_.session->timeline_;
  // A pause can come while the two are on their way, and apart.
  const bool level = playback_.moving() || rivalLeads() || timeline.seek(now().step(), training);
  return rival_.session->evaluator_.follow(timeline.now(), watching) && level;
}

void Session::press(command::Transport button) {
  using enum command::Transport;
  const bool ended = now().finished() && !playback_.moving();
  const bool toLastStep =
      button == back && ended && atResult() && !rival_.session && timeline_.lastVisit(modelInFocus());
  const bool onwards = (button == step || button == nextUpdate) && !ended;
  if (button != pause) stepping_ = toLastStep || onwards;
  if (!toLastStep) playback_.press(button, rivalLeads() ? rival()->timeline_ : timeline_, model());
  framesAhead_ = 0;
}

void Session::seek(std::uint64_t step) {
  playback_.seek(step);
  stepping_ = false;
  if (step > 0) framesAhead_ = 0;
}

bool Session::work(double seconds, double milliseconds) {
  const Deadline training = Deadline::after(0.75 * milliseconds);
  const Deadline frame = Deadline::after(milliseconds);
  Timeline* const other = rival_.session ? &rival_.session->timeline_ : nullptr;
  if (other != nullptr && rivalLeads()) {
    playback_.advance(*other, &timeline_, pace_, seconds, training);
  } else {
    playback_.advance(timeline_, other, pace_, seconds, training);
  }
  Timeline& unexplored = other != nullptr && timeline_.furthest().finished() ? *other : timeline_;
  bool explored = unexplored.furthest().finished() || framesAhead_ >= mostFramesAhead;
  if (!explored && !training.passed()) {
    explored = unexplored.explore(training) && (other == nullptr || other->furthest().finished());
    if (!playback_.moving()) ++framesAhead_;
  }
  const Deadline watching = training.passed() ? Deadline::after(0.25 * milliseconds) : frame;
  const bool evaluated = evaluator_.follow(now(), watching);
  const bool level = keepRivalUp(training, watching);
  // On large data the mistakes are never counted in time, and the curves must still get on.
  const Deadline sampling = watching.passed() ? Deadline::after(0.1 * milliseconds) : watching;
  const bool marked = evaluated && curves_.mark(now(), sampling);
  const bool sampled = curves_.extend(timeline_, sampling);
  return playback_.moving() || !explored || !marked || !level || !sampled;
}

std::size_t Session::modelInFocus() const {
  if (pace_.model) return *pace_.model;
  std::optional<std::size_t> best;
  int bestRank = -1;
  for (std::size_t model = 0; model < problem_->modelCount(); ++model) {
    const std::optional<Visit> visit = timeline_.lastVisit(model);
    const int rank = visit ? (visit->updated ? 2 : 0) + (visit->label > 0 ? 1 : 0) : -1;
    if (rank > bestRank) best = model;
    bestRank = std::max(rank, bestRank);
  }
  return best.value_or(0);
}

}  // namespace perceptron::web
