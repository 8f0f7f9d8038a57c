#include "perceptron/training/timeline.hpp"

#include <algorithm>
#include <utility>

#include "perceptron/training/loop.hpp"

namespace perceptron {

Timeline::Timeline(const ProblemPtr& problem, std::size_t budget)
    : now_(problem),
      furthest_(now_),
      checkpoints_{now_},
      checkpointBytes_(now_.loop().bytes()),
      budget_(budget),
      // Far enough apart that copying is a small part of the work.
      spacing_(std::max<std::uint64_t>(16 * WorkTimer::slice, std::uint64_t{32} * checkpointBytes_)) {}

const Run& Timeline::now() const { return now_; }
const Run& Timeline::furthest() const { return furthest_; }

std::optional<Visit> Timeline::lastVisit(std::size_t model) const {
  return model < lastVisits_.size() ? lastVisits_[model] : std::nullopt;
}

std::span<const std::uint64_t> Timeline::pocketChanges(std::size_t model) const {
  return furthest_.loop().progress(model).learner->pocketChanges();
}

const Run& Timeline::checkpointAt(std::uint64_t step) const {
  return storedBefore({.step = std::min(step, Goal::endless - 1) + 1});
}

const Run& Timeline::checkpointBeforeUpdate(std::uint64_t update, std::optional<std::size_t> model) const {
  return storedBefore({.updates = update, .model = model});
}

const Run& Timeline::storedBefore(const Goal& goal) const {
  if (!goal.reachedBy(furthest_)) return furthest_;
  const auto isBefore = [&](const Run& run) { return !goal.reachedBy(run); };
  const Run& stored = *(std::partition_point(checkpoints_.begin() + 1, checkpoints_.end(), isBefore) - 1);
  return isBefore(now_) && now_.step() > stored.step() ? now_ : stored;
}

bool Timeline::seek(std::uint64_t step, Deadline deadline) { return travel({.step = step}, deadline); }

bool Timeline::seekUpdate(std::uint64_t updates, std::optional<std::size_t> model, Deadline deadline) {
  return travel({.updates = updates, .model = model}, deadline);
}

std::uint64_t Timeline::updatesOneStepAgo(std::optional<std::size_t> model) const {
  std::uint64_t updates = now_.updates(model);
  for (std::size_t each = 0; each < lastVisits_.size(); ++each) {
    if (!lastVisits_[each] || !lastVisits_[each]->updated) continue;
    // The two classes that a joint learner moves are one update.
    if (now_.problem().joint()) return updates - 1;
    if (model.value_or(each) == each) --updates;
  }
  return updates;
}

Timeline::Traveller Timeline::setOut(const Goal& goal) {
  const Run& stored = storedBefore(goal);
  // Taken out, so that an exception leaves no half-made step behind.
  std::optional<Traveller> seeker = std::exchange(seeker_, std::nullopt);
  const bool onTheWay =
      seeker && seeker->run.step() >= stored.step() &&
      (seeker->run.loop().midStride() ? goal.noEarlierThan(seeker->goal) : !goal.reachedBy(seeker->run));
  if (!onTheWay) return {.run = stored, .goal = goal};
  seeker->goal = goal;
  return *std::move(seeker);
}

bool Timeline::travel(Goal goal, Deadline deadline) {
  if (furthest_.finished()) goal.step = std::min(goal.step, furthest_.step());
  if (goal.reachedBy(checkpoints_.front())) {
    now_ = checkpoints_.front();
    lastVisits_.clear();
    return true;
  }
  if (goal.reachedBy(now_) && now_.step() <= goal.step && updatesOneStepAgo(goal.model) < goal.updates) return true;

  // The cursor only ever lands on a step that was watched, so that it can always tell what led there.
  Traveller seeker = setOut(goal);
  WorkTimer timer(deadline);
  bool arrived = false;
  while (true) {
    Run& run = seeker.run;
    const std::uint64_t safe = run.loop().midStride() ? 1 : goal.safeSteps(run);
    if (!run.loop().midStride()) seeker.watching = safe == 0 || timer.due() || seeker.overran;
    if (!run.loop().stride(seeker.watching ? 1 : safe, timer, seeker.watching ? &seeker.watch : nullptr)) {
      seeker.overran = true;
      break;
    }
    arrived = run.finished() || goal.reachedBy(run);
    const bool lands = seeker.watching && (arrived || timer.due() || seeker.overran);
    remember(run, lands || arrived);
    if (lands) {
      now_ = run;
      lastVisits_ = std::move(seeker.watch.visits);
      seeker.overran = false;
      if (arrived || timer.due()) break;
    } else if (arrived) {
      // The run ended unwatched. Now that its last step is known, take that again.
      goal.step = run.step();
      seeker = setOut(goal);
      arrived = false;
    }
  }
  seeker_ = std::move(seeker);
  return arrived;
}

bool Timeline::explore(Deadline deadline) {
  if (furthest_.finished()) return true;
  std::optional<Traveller> explorer = std::exchange(explorer_, std::nullopt);
  if (!explorer || explorer->run.step() < furthest_.step()) explorer = Traveller{.run = furthest_};
  Run& run = explorer->run;
  WorkTimer timer(deadline);
  while (!run.finished() && !timer.due()) {
    const bool wasCut = run.loop().midStride();
    if (run.loop().stride(Goal::endless, timer)) remember(run, wasCut || timer.due() || run.finished());
  }
  if (!run.finished()) explorer_ = std::move(explorer);
  return furthest_.finished();
}

void Timeline::remember(const Run& run, bool asFurthest) {
  const Run& last = checkpoints_.back();
  const bool asCheckpoint = run.step() > last.step() && run.loop().work() >= last.loop().work() + spacing_;
  if ((asFurthest || asCheckpoint) && run.step() > furthest_.step()) furthest_ = run;
  if (!asCheckpoint) return;

  checkpoints_.push_back(run);
  checkpointBytes_ += run.loop().bytes();
  // A few are kept whatever they weigh, or every seek would start from step 0.
  constexpr std::size_t fewest = 4;
  if (checkpointBytes_ <= budget_ || checkpoints_.size() <= fewest) return;
  const std::size_t kept = (checkpoints_.size() + 1) / 2;
  checkpointBytes_ = checkpoints_.front().loop().bytes();
  for (std::size_t i = 1; i < kept; ++i) {
    checkpoints_[i] = std::move(checkpoints_[2 * i]);
    checkpointBytes_ += checkpoints_[i].loop().bytes();
  }
  checkpoints_.erase(checkpoints_.begin() + static_cast<std::ptrdiff_t>(kept), checkpoints_.end());
  spacing_ *= 2;
}

}  // namespace perceptron
