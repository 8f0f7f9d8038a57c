#include "web/features/sharing/film.hpp"

#include <algorithm>
#include <cmath>

#include "web/shared/subject.hpp"

namespace perceptron::web::sharing {

namespace {

constexpr double windingMilliseconds = 20;

/// So many frames show that a pocket stays as it is while training goes on.
constexpr std::size_t framesAfterPocket = 10;

/// A run that has no end yet gets one just past the slider's, so that the curves' axes stand still.
Moment filmedMoment(const App& shown) {
  Moment moment = shown.moment();
  moment.display.analysis = false;
  const Run& furthest = shown.session()->timeline().furthest();
  std::uint64_t& epochs = moment.setup.settings.epochs;
  if (!furthest.finished())
    epochs = std::min<std::uint64_t>(epochs, (furthest.step() / furthest.problem().epochLength()) + 1);
  return moment;
}

/// The next of `left` numbers that lead on from `from` to `last`, each larger than the one before by a like factor.
std::uint64_t nextTowards(std::uint64_t from, std::uint64_t last, std::size_t left) {
  if (from == 0 || from >= last) return std::min(from + 1, last);
  const auto start = static_cast<double>(from);
  const double next = start * std::pow(static_cast<double>(last) / start, 1 / static_cast<double>(left));
  return std::clamp(static_cast<std::uint64_t>(std::round(next)), from + 1, last);
}

/// The steps at which the watched pockets change, or a choice of them, and then some on the way to `end`.
std::vector<std::uint64_t> pocketFrames(const Session& session, std::uint64_t end) {
  std::vector<std::uint64_t> changes = Subject(session).pocketChanges();
  std::erase(changes, 0);
  std::vector<std::uint64_t> steps{0};
  for (std::size_t change = 0, left = Film::mostFrames - framesAfterPocket - 1; change < changes.size(); --left) {
    change = nextTowards(change, changes.size(), left);
    steps.push_back(changes[change - 1]);
  }
  for (std::size_t left = framesAfterPocket; steps.back() < end; --left)
    steps.push_back(nextTowards(steps.back(), end, left));
  return steps;
}

}  // namespace

Film::Film(const App& shown)
    : app_(filmedMoment(shown)),
      timeline_(shown.session()->sharedProblem()),
      model_(shown.session()->model()),
      end_(shown.session()->timeline().furthest().step()),
      updates_(shown.session()->timeline().furthest().updates(model_)),
      frames_(std::min<std::uint64_t>(updates_ + 2, mostFrames)) {
  if (updates_ + 2 <= mostFrames || !shown.session()->now().pocket(0)) return;
  steps_ = pocketFrames(*shown.session(), end_);
  frames_ = steps_.size();
}

bool Film::planNext() {
  const std::size_t left = frames_ - 1 - steps_.size();
  if (left == 0) {
    steps_.push_back(end_);
    return true;
  }
  if (!timeline_.seekUpdate(nextTowards(planned_, updates_, left), model_, Deadline::after(windingMilliseconds)))
    return false;
  steps_.push_back(timeline_.now().step());
  planned_ = timeline_.now().updates(model_);
  return true;
}

const App* Film::windTo(std::size_t frame) {
  while (steps_.size() <= frame) {
    if (!planNext()) return nullptr;
  }
  if (app_.moment().step != steps_[frame]) app_.apply(command::Seek{steps_[frame]});
  const bool busy = app_.work(0, windingMilliseconds);
  if (app_.preparing()) return nullptr;
  if (app_.session() == nullptr) throw Error(*app_.obstacle());
  return busy ? nullptr : &app_;
}

}  // namespace perceptron::web::sharing
