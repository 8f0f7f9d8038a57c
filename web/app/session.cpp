#include "web/app/session.hpp"

namespace perceptron::web {

namespace {

/// Looking ahead rests after this many frames without a command, so that an endless run leaves the page idle.
constexpr int mostFramesAhead = 1200;

std::uint64_t nextSessionSerial() {
  static std::uint64_t made = 0;
  return ++made;
}

std::optional<std::size_t> watchedModel(const Problem& problem, const Look& look) {
  if (problem.modelCount() == 1) return 0;
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    if (problem.classes()[problem.positiveClass(model)] == look.model) return model;
  }
  return std::nullopt;
}

}  // namespace

Session::Session(const ProblemPtr& problem, const Look& look)
    : problem_(problem), timeline_(problem), serial_(nextSessionSerial()) {
  follow(look);
}

void Session::follow(const Look& look) {
  const auto model = watchedModel(*problem_, look);
  if (model != pace_.model) {
    curves_ = Curves(model);
    evaluator_ = Evaluator(model);
  }
  pace_ = {look.speed, look.everyVisit, model};
}

void Session::press(command::Transport button) {
  playback_.press(button, now(), model());
  framesAhead_ = 0;
}

void Session::seek(std::uint64_t step) {
  playback_.seek(step);
  framesAhead_ = 0;
}

bool Session::work(double seconds) {
  const Deadline training = Deadline::after(6);
  const Deadline frame = Deadline::after(8);
  playback_.advance(timeline_, pace_, seconds, training);
  bool explored = timeline_.furthest().finished() || framesAhead_ >= mostFramesAhead;
  if (!explored && !training.passed()) {
    explored = timeline_.explore(training);
    if (!playback_.moving()) ++framesAhead_;
  }
  const Deadline watching = training.passed() ? Deadline::after(2) : frame;
  const bool evaluated = evaluator_.follow(now(), watching);
  const bool sampled = curves_.extend(timeline_, watching);
  return playback_.moving() || !explored || !evaluated || !sampled;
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
