#include "perceptron/training/loop.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "perceptron/learning/row_sum.hpp"

namespace perceptron {

namespace {

/// Work that a stride aims for, so that a deadline seldom has to cut one.
constexpr double strideWork = 4 * WorkTimer::slice;
constexpr std::uint64_t workPerCall = 64;
constexpr std::uint64_t workPerDraw = 24;
constexpr std::uint64_t workPerVisitWritten = 1024;

std::uint64_t streakOf(const Problem& problem) {
  constexpr double never = 0x1p60;
  const auto rows = static_cast<double>(problem.epochLength());
  return static_cast<std::uint64_t>(std::min(std::ceil(problem.settings().streak.value_or(never) * rows), never));
}

}  // namespace

void Loop::Progress::addUpdates(std::uint64_t count, std::uint64_t lastStep) {
  updates += count;
  lastUpdate = lastStep;
  cursor = 0;
  unreviewed = true;
  unchecked = true;
  clean = false;
}

Loop::Loop(const ProblemPtr& problem)
    : Loop(problem, std::make_shared<Workspace>(problem, problem->arithmetic()), problem->settings().seed) {}

Loop::Loop(const Loop& other, std::uint32_t seed) : Loop(other.problem_, other.workspace_, seed) {}

Loop::Loop(ProblemPtr problem, std::shared_ptr<Workspace> workspace, std::uint32_t seed)
    : problem_(std::move(problem)),
      workspace_(std::move(workspace)),
      order_(orderOf(workspace_->settings())),
      rows_(order_, workspace_->ids(Part::training), seed),
      maxUpdates_(workspace_->settings().maxUpdates.value_or(Goal::endless)),
      stepLimit_(problem_->stepLimit()),
      streak_(streakOf(*problem_)),
      repeats_(workspace_->settings().repeatRow && !problem_->rule().order),
      tolerance_(problem_->rule().heeds("tolerance") ? workspace_->settings().tolerance : std::nullopt),
      endLearner_(problem_->modelCount()) {
  WorkTimer timer;
  for (std::size_t model = 0; model < endLearner_; ++model) {
    learners_.push_back({.learner = OwnLearner(problem_->learner().make(*workspace_, model))});
    joint_ = learners_.back().learner->joint();
    if (joint_) endLearner_ = 1;
    drive(learners_.back(), timer, nullptr);
  }
  if (order_ == Order::randomMistake) draws_.assign(endLearner_, RandomState(seed));
  if (repeats_ && order_ != Order::randomMistake && order_ != Order::restart) {
    ownOrders_.assign(endLearner_, OwnOrder(rows_));
    rows_ = RowOrder(Order::cyclic, rows_.positions(), 0);
  }
  close();
}

void Loop::focus(std::size_t model) {
  firstLearner_ = joint_ ? 0 : model;
  endLearner_ = firstLearner_ + 1;
  finished_ = learners_[firstLearner_].stop != Stop::running;
}

const Form& Loop::form(Weights which) const {
  const Form*& known = forms_[static_cast<std::size_t>(which)];
  if (known == nullptr) known = &learners_.front().learner->model(which, 0)->form();
  return *known;
}

bool Loop::stride(std::uint64_t most, WorkTimer& timer, Watch* watch) {
  const std::uint64_t spent = timer.spent();
  if (!midStride()) {
    if (step_ == epochEnd_) {
      rows_.beginEpoch();
      epochStart_ = std::exchange(epochEnd_, step_ + problem_->epochLength());
      timer.spend(rows_.positions().size() * workPerDraw);
    }
    open(most, watch);
  }
  while (turn_ < endLearner_ && drive(learners_[turn_], timer, watch)) ++turn_;
  timer.spend(workPerCall * learners_.size());
  work_ += timer.spent() - spent;
  if (turn_ < endLearner_) return false;

  const double affordable =
      strideWork * static_cast<double>(end_ - step_) / static_cast<double>(work_ - workAtOpening_);
  strideLength_ = std::clamp<std::uint64_t>(static_cast<std::uint64_t>(affordable), 1,
                                            std::min(2 * strideLength_, workspace_->longestStride()));
  close();
  return true;
}

void Loop::open(std::uint64_t most, Watch* watch) {
  end_ = step_ + std::min({most, strideLength_, epochEnd_ - step_, stepLimit_ - step_});
  openAtChoice();
  turn_ = firstLearner_;
  workAtOpening_ = work_;
  if (watch != nullptr) watch->visits.assign(problem_->modelCount(), std::nullopt);
}

/// Makes a chosen step a stride of its own.
void Loop::openAtChoice() {
  chosen_.reset();
  const std::vector<ChosenVisit>& visits = workspace_->settings().visits;
  const auto next = std::ranges::upper_bound(visits, step_, {}, &ChosenVisit::step);
  if (next == visits.end()) return;
  end_ = std::min(end_, std::max(next->step - 1, step_ + 1));
  if (next->step != end_) return;
  const auto rows = problem_->rows(Part::training);
  if (const auto found = std::ranges::find(rows, next->row); found != rows.end()) chosen_ = found - rows.begin();
}

void Loop::close() {
  finished_ = true;
  for (std::size_t i = firstLearner_; i < endLearner_; ++i) {
    step_ = std::max(step_, learners_[i].steps);
    finished_ = finished_ && learners_[i].stop != Stop::running;
  }
  end_ = step_;
}

bool Loop::drive(Progress& progress, WorkTimer& timer, Watch* watch) {
  if (progress.stop != Stop::running) return true;
  while (true) {
    if (progress.unreviewed && !progress.learner->review(timer)) return false;
    progress.unreviewed = false;
    const std::uint64_t most = std::min(end_, progress.lastUpdate + streak_) - progress.steps;
    if (most == 0 || progress.updates == maxUpdates_ || progress.learner->diverged()) break;
    if (timer.overdue()) return false;
    if (order_ == Order::randomMistake && !chosen_ && !progress.again) {
      if (!findMistakes(progress, timer)) return false;
      if (progress.clean && !checkConvergence(progress, timer)) return false;
      if (progress.stop != Stop::running) break;
    }
    visitNext(progress, most, timer, watch);
  }
  if (!checkConvergence(progress, timer)) return false;
  if (progress.stop == Stop::running) checkLimits(progress);
  if (watch != nullptr) endVisits(*watch);
  return true;
}

/// Picks up to `most` rows, and visits them.
void Loop::visitNext(Progress& progress, std::uint64_t most, WorkTimer& timer, Watch* watch) {
  const std::optional<std::uint32_t> again = std::exchange(progress.again, std::nullopt);
  const bool ownOrder = !again && !ownOrders_.empty();
  RowIds ids = ownOrder ? ownOrders_[turn_].rest() : RowIds();
  if (chosen_ || again) {
    ids = workspace_->ids(Part::training).subspan(chosen_ ? *chosen_ : *again, 1);
  } else if (order_ == Order::randomMistake) {
    ids = drawMistake(progress);
  } else if (order_ == Order::batch) {
    ids = rows_.positions().subspan(progress.learner->firstSummed(), 1);
  } else if (!ownOrder) {
    ids = rows_.positions().subspan(order_ == Order::restart ? progress.cursor : progress.steps - epochStart_);
  }

  const std::uint64_t before = progress.steps;
  take(progress, ids.first(std::min<std::uint64_t>(ids.size(), most)), timer, watch);
  if (!repeats_) return;
  const auto taken = static_cast<std::size_t>(progress.steps - before);
  if (ownOrder) ownOrders_[turn_].advance(taken);
  if (again) progress.cursor = 0;
  const RowIds last = ids.subspan(taken - 1, 1);
  if (progress.lastUpdate == progress.steps && progress.learner->mistakes(last) != 0) progress.again = last.front();
}

/// Visits rows up to the first that brings an update, or further if nothing hangs on that.
void Loop::take(Progress& progress, RowIds ids, WorkTimer& timer, Watch* watch) {
  Learner& learner = *progress.learner;
  const std::uint64_t workEach = learner.workPerVisit();
  if (const std::size_t fit = WorkTimer::fitting(ids.size(), workEach); fit < ids.size()) ids = ids.first(fit);
  const bool goesOn = watch == nullptr && order_ != Order::restart && !repeats_;
  if (const auto made = goesOn ? learner.correct(ids, maxUpdates_ - progress.updates) : std::nullopt) {
    if (made->updates > 0) progress.addUpdates(made->updates, progress.steps + made->lastUpdate);
    learner.setSteps(progress.steps += made->steps);
    timer.spend((made->steps * workEach) + ((made->updates + 1) * (workPerCall + workEach)));
    return;
  }
  if (watch != nullptr && watch->until == Watch::Until::step) {
    beginVisits(ids.front(), *watch);
    timer.spend(workPerVisitWritten + (16 * workEach));
  }

  const std::size_t quiet = learner.pass(ids);
  learner.setSteps(progress.steps += quiet);
  progress.cursor += quiet;
  if (progress.cursor >= rows_.positions().size()) progress.cursor = 0;
  timer.spend(workPerCall + ((quiet + 2) * workEach));
  if (quiet == ids.size()) return;

  if (watch != nullptr && watch->until == Watch::Until::update) {
    beginVisits(ids[quiet], *watch);
    timer.spend(workPerVisitWritten + (16 * workEach));
    end_ = progress.steps + 1;
  }
  learner.step(learner.rowAt(ids[quiet]));
  timer.spend(workspace_->workPerUpdate());
  learner.setSteps(++progress.steps);
  progress.addUpdates(1, progress.steps);
}

/// Only the last update of a stride can have converged, since each other one was followed by another.
bool Loop::checkConvergence(Progress& progress, WorkTimer& timer) const {
  if (!problem_->rule().converges || !progress.unchecked) return true;
  const std::optional<bool> converged = progress.learner->converged(timer);
  if (!converged) return false;
  progress.unchecked = false;
  if (*converged) {
    progress.stop = Stop::converged;
    progress.learner->setSteps(progress.steps = progress.lastUpdate);
  }
  return true;
}

void Loop::checkLimits(Progress& progress) const {
  if (progress.learner->diverged()) {
    progress.stop = Stop::diverged;
  } else if (progress.steps - progress.lastUpdate >= streak_) {
    progress.stop = Stop::streak;
  } else if (tolerance_ && progress.steps > 0 && progress.steps == epochEnd_ && progress.learner->stalls(*tolerance_)) {
    progress.stop = Stop::tolerance;
  } else if (progress.updates == maxUpdates_ || progress.steps == stepLimit_) {
    progress.stop = Stop::limit;
  }
}

bool Loop::findMistakes(Progress& progress, WorkTimer& timer) {
  if (progress.clean) return true;
  const RowIds all = rows_.positions();
  const std::uint64_t workEach = progress.learner->workPerVisit();
  while (searched_ < all.size()) {
    if (timer.overdue()) return false;
    const RowIds some =
        all.subspan(searched_, WorkTimer::fitting(std::min(maskBits, all.size() - searched_), workEach));
    if (const Mask wrong = progress.learner->mistakes(some); wrong != 0) mistakes_.emplace_back(searched_, wrong);
    searched_ += some.size();
    timer.spend(some.size() * workEach);
  }
  searched_ = 0;
  progress.clean = mistakes_.empty();
  return true;
}

/// A learner that goes on without a mistake draws from all rows.
RowIds Loop::drawMistake(Progress& progress) {
  const RowIds all = rows_.positions();
  if (progress.clean) return all.subspan(draws_[turn_].below(all.size()), 1);
  std::uint32_t count = 0;
  for (const auto& batch : mistakes_) count += std::popcount(batch.second);
  auto drawn = static_cast<int>(draws_[turn_].below(count));
  auto batch = mistakes_.begin();
  for (; drawn >= std::popcount(batch->second); ++batch) drawn -= std::popcount(batch->second);
  auto [first, wrong] = *batch;
  for (; drawn > 0; --drawn) wrong &= wrong - 1;
  mistakes_.clear();
  return all.subspan(first + std::countr_zero(wrong), 1);
}

void Loop::beginVisits(std::size_t position, Watch& watch) const {
  const Progress& progress = learners_[turn_];
  for (std::size_t model = turn_; model < (joint_ ? watch.visits.size() : turn_ + 1); ++model) {
    const ModelPtr current = progress.learner->model(Weights::current, model);
    double raw = 0;
    current->scores(workspace_->ids(Part::training).subspan(position, 1), {&raw, 1});
    Visit visit{.step = progress.steps + 1,
                .position = position,
                .label = workspace_->target(model).label(position),
                .score = current->trueScore(raw),
                .rate = progress.learner->decayed(problem_->rate()),
                .updates = progress.updates,
                .before = current->plane()};
    visit.mistake = side(raw, workspace_->settings().tie) != visit.label;
    progress.learner->measure(model, visit);
    watch.visits[model] = std::move(visit);
  }
}

void Loop::endVisits(Watch& watch) const {
  const Progress& progress = learners_[turn_];
  for (std::size_t model = turn_; model < (joint_ ? watch.visits.size() : turn_ + 1); ++model) {
    std::optional<Visit>& visit = watch.visits[model];
    if (!visit) continue;
    const std::optional<Pocket> pocket = progress.learner->pocket();
    visit->updated = std::exchange(visit->updates, progress.updates) != progress.updates;
    if (problem_->joint() && visit->label < 0 && visit->predicted != model) visit->updated = false;
    visit->after = progress.learner->model(Weights::current, model)->plane();
    if (const RowSum* sum = progress.learner->lastSum()) visit->summed = sum->count();
    visit->pocketed = pocket && pocket->step == visit->step;
  }
}

std::size_t Loop::bytes() const {
  constexpr std::size_t overheadPerLearner = 256;
  std::size_t total = sizeof(Loop) + rows_.bytes() + (draws_.size() * sizeof(RandomState));
  for (const Progress& progress : learners_) total += sizeof(Progress) + overheadPerLearner + progress.learner->bytes();
  for (const OwnOrder& order : ownOrders_) total += order.bytes();
  return total;
}

}  // namespace perceptron
