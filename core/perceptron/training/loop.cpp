#include "perceptron/training/loop.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace perceptron {

namespace {

/// Work that a stride aims for, so that a deadline seldom has to cut one.
constexpr double strideWork = 4 * Meter::slice;
constexpr std::uint64_t workPerCall = 64;
constexpr std::uint64_t workPerDraw = 24;
constexpr std::uint64_t workPerVisitWritten = 1024;

}  // namespace

Loop::Loop(ProblemPtr problem)
    : workspace_(std::make_shared<Workspace>(std::move(problem))),
      kind_(&learnerKind(workspace_->settings())),
      order_(orderOf(workspace_->settings())),
      rows_(order_, workspace_->places(Part::training), workspace_->settings().seed),
      maxUpdates_(workspace_->settings().maxUpdates.value_or(Goal::endless)),
      stepLimit_(workspace_->problem().stepLimit()),
      endLane_(kind_->joint ? 1 : workspace_->problem().modelCount()) {
  Meter meter;
  for (std::size_t model = 0; model < endLane_; ++model) {
    lanes_.push_back({.learner = Owned(kind_->make(*workspace_, model))});
    drive(lanes_.back(), meter, nullptr);
  }
  if (order_ == Order::randomMistake) draws_.assign(endLane_, RandomState(workspace_->settings().seed));
  close();
}

void Loop::focus(std::size_t model) {
  firstLane_ = kind_->joint ? 0 : model;
  endLane_ = firstLane_ + 1;
  finished_ = lanes_[firstLane_].stop != Stop::running;
}

bool Loop::stride(std::uint64_t most, Meter& meter, Watch* watch) {
  const std::uint64_t spent = meter.spent();
  if (!midStride()) {
    if (step_ == epochEnd_) {
      rows_.beginEpoch();
      epochStart_ = std::exchange(epochEnd_, step_ + rows_.positions().size());
      meter.spend(rows_.positions().size() * workPerDraw);
    }
    open(most, watch);
  }
  while (turn_ < endLane_ && drive(lanes_[turn_], meter, watch)) ++turn_;
  meter.spend(workPerCall * lanes_.size());
  work_ += meter.spent() - spent;
  if (turn_ < endLane_) return false;

  const double affordable =
      strideWork * static_cast<double>(end_ - step_) / static_cast<double>(work_ - workAtOpening_);
  strideLength_ = std::clamp<std::uint64_t>(static_cast<std::uint64_t>(affordable), 1,
                                            std::min(2 * strideLength_, workspace_->longestStride()));
  close();
  return true;
}

void Loop::open(std::uint64_t most, Watch* watch) {
  end_ = step_ + std::min({most, strideLength_, epochEnd_ - step_, stepLimit_ - step_});
  turn_ = firstLane_;
  workAtOpening_ = work_;
  if (watch != nullptr) watch->visits.assign(workspace_->problem().modelCount(), std::nullopt);
}

void Loop::close() {
  finished_ = true;
  for (std::size_t i = firstLane_; i < endLane_; ++i) {
    step_ = std::max(step_, lanes_[i].steps);
    finished_ = finished_ && lanes_[i].stop != Stop::running;
  }
  end_ = step_;
}

bool Loop::drive(Lane& lane, Meter& meter, Watch* watch) {
  if (lane.stop != Stop::running) return true;
  while (true) {
    if (lane.unreviewed && !lane.learner->review(lane.steps, meter)) return false;
    lane.unreviewed = false;
    if (lane.steps == end_ || lane.updates == maxUpdates_) break;
    if (meter.overdue()) return false;
    if (order_ != Order::randomMistake) {
      take(lane, upcoming(lane), meter, watch);
      continue;
    }
    if (!findMistakes(lane, meter)) return false;
    if (lane.clean && kind_->converges) break;
    take(lane, drawMistake(lane), meter, watch);
  }
  if (!conclude(lane, meter)) return false;
  if (watch != nullptr) endVisits(*watch);
  return true;
}

Places Loop::upcoming(const Lane& lane) const {
  const Places rest = rows_.positions().subspan(order_ == Order::restart ? lane.cursor : lane.steps - epochStart_);
  return rest.first(std::min<std::size_t>(rest.size(), end_ - lane.steps));
}

/// Visits rows up to the first that brings an update.
void Loop::take(Lane& lane, Places places, Meter& meter, Watch* watch) {
  Learner& learner = *lane.learner;
  const std::uint64_t workEach = learner.workPerVisit();
  places = places.first(Meter::fitting(places.size(), workEach));
  if (watch != nullptr && watch->until == Watch::Until::step) {
    beginVisits(places.front(), *watch);
    meter.spend(workPerVisitWritten + (16 * workEach));
  }

  const std::size_t quiet = learner.pass(places);
  lane.steps += quiet;
  lane.cursor += quiet;
  if (lane.cursor >= rows_.positions().size()) lane.cursor = 0;
  meter.spend(workPerCall + ((quiet + 2) * workEach));
  if (quiet == places.size()) return;

  if (watch != nullptr && watch->until == Watch::Until::update) {
    beginVisits(places[quiet], *watch);
    meter.spend(workPerVisitWritten + (16 * workEach));
    end_ = lane.steps + 1;
  }
  learner.update(places[quiet]);
  lane.lastUpdate = ++lane.steps;
  ++lane.updates;
  lane.cursor = 0;
  lane.unreviewed = kind_->pockets;
  lane.unchecked = true;
  lane.clean = false;
}

/// Only the last update of a stride can have converged, since each other one was followed by a mistake.
bool Loop::conclude(Lane& lane, Meter& meter) const {
  if (kind_->converges && lane.unchecked) {
    const std::optional<bool> separates = lane.clean ? true : lane.learner->separates(meter);
    if (!separates) return false;
    lane.unchecked = false;
    if (*separates) {
      lane.stop = Stop::converged;
      lane.steps = lane.lastUpdate;
      return true;
    }
  }
  const std::optional<double>& tolerance = workspace_->settings().tolerance;
  if (tolerance && lane.steps > 0 && lane.steps == epochEnd_ && lane.learner->stalls(*tolerance)) {
    lane.stop = Stop::tolerance;
  } else if (lane.updates == maxUpdates_ || lane.steps == stepLimit_) {
    lane.stop = Stop::limit;
  }
  return true;
}

bool Loop::findMistakes(Lane& lane, Meter& meter) {
  if (lane.clean) return true;
  const Places all = rows_.positions();
  const std::uint64_t workEach = lane.learner->workPerVisit();
  while (searched_ < all.size()) {
    if (meter.overdue()) return false;
    const Places some = all.subspan(searched_, Meter::fitting(std::min(maskBits, all.size() - searched_), workEach));
    for (Mask wrong = lane.learner->mistakes(some); wrong != 0; wrong &= wrong - 1)
      mistakes_.push_back(some[std::countr_zero(wrong)]);
    searched_ += some.size();
    meter.spend(some.size() * workEach);
  }
  searched_ = 0;
  lane.clean = mistakes_.empty();
  return true;
}

/// A learner that goes on without a mistake draws from all rows.
Places Loop::drawMistake(Lane& lane) {
  const Places from = lane.clean ? rows_.positions() : Places(mistakes_);
  const std::uint32_t position = from[draws_[turn_].below(from.size())];
  mistakes_.clear();
  return rows_.positions().subspan(position, 1);
}

void Loop::beginVisits(std::size_t position, Watch& watch) const {
  const Lane& lane = lanes_[turn_];
  for (std::size_t model = turn_; model < (kind_->joint ? watch.visits.size() : turn_ + 1); ++model) {
    const View current{.which = Weights::current, .model = model};
    double raw = 0;
    lane.learner->scores(current, workspace_->places(Part::training).subspan(position, 1), {&raw, 1});
    Visit visit{.step = lane.steps + 1,
                .position = position,
                .label = workspace_->target(model).label(position),
                .score = workspace_->arithmetic().score(raw),
                .updates = lane.updates,
                .before = lane.learner->plane(current)};
    visit.mistake = side(raw, workspace_->settings().tie) != visit.label;
    lane.learner->explain(model, visit);
    watch.visits[model] = std::move(visit);
  }
}

void Loop::endVisits(Watch& watch) const {
  const Lane& lane = lanes_[turn_];
  for (std::size_t model = turn_; model < (kind_->joint ? watch.visits.size() : turn_ + 1); ++model) {
    std::optional<Visit>& visit = watch.visits[model];
    if (!visit) continue;
    const std::optional<Pocket> pocket = lane.learner->pocket();
    visit->updated = std::exchange(visit->updates, lane.updates) != lane.updates;
    visit->after = lane.learner->plane({.which = Weights::current, .model = model});
    visit->pocketed = pocket && pocket->step == visit->step;
  }
}

std::size_t Loop::bytes() const {
  constexpr std::size_t overheadPerLane = 256;
  std::size_t total = sizeof(Loop) + rows_.bytes() + (draws_.size() * sizeof(RandomState));
  for (const Lane& lane : lanes_) total += sizeof(Lane) + overheadPerLane + lane.learner->bytes();
  return total;
}

}  // namespace perceptron
