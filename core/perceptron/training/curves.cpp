#include "perceptron/training/curves.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron/training/loop.hpp"

namespace perceptron {

namespace {

constexpr std::uint64_t fewestSamples = 32;
/// What all the samples of one curve may cost: about a tenth of a second.
constexpr std::uint64_t curveWork = 500'000'000;
/// What a sample costs however few its rows are.
constexpr std::uint64_t workPerSample = 8000;

/// Scoring one row, with the current weights and with the answer.
std::uint64_t workPerRow(const Run& run, std::optional<std::size_t> model) {
  constexpr std::uint64_t workPerVerdict = 16;
  std::uint64_t work = 0;
  for (std::size_t i = 0; i < run.problem().modelCount(); ++i) {
    if (model.value_or(i) == i) work += 2 * (run.loop().progress(i).learner->workPerVisit() + workPerVerdict);
  }
  return work;
}

double normOf(const Run& run, std::optional<std::size_t> model, Weights which) {
  double squares = 0;
  for (std::size_t i = 0; i < run.problem().modelCount(); ++i) {
    if (model.value_or(i) != i) continue;
    for (const double weight : run.plane(i, which).weights) squares += weight * weight;
  }
  return std::sqrt(squares);
}

/// The loss of some training rows, for a rule whose own is not the perceptron's: see `CurveSample::loss`.
double ownLoss(const Problem& problem, std::optional<std::size_t> model, const RawScores& scores, std::size_t first) {
  const std::span<const std::uint16_t> labels = problem.labels(Part::training);
  double loss = 0;
  for (std::size_t row = 0; row < scores.values.size() / scores.models; ++row) {
    const std::span<const double> raw = scores.row(row);
    const std::size_t truth = labels[first + row];
    if (problem.joint()) {
      loss += problem.arithmetic().score(std::ranges::max(raw) - raw[truth]);
      continue;
    }
    for (std::size_t i = 0; i < raw.size(); ++i) {
      const double miss =
          (truth == problem.positiveClass(model.value_or(i)) ? 1 : -1) - problem.arithmetic().score(raw[i]);
      loss += miss * miss / static_cast<double>(labels.size());
    }
  }
  return loss;
}

}  // namespace

Curves::Curves(std::optional<std::size_t> model) : model_(model) {}

void Curves::begin(const Timeline& timeline) {
  run_ = timeline.checkpointAt(0);
  // The classes of a joint learner are right or wrong only together.
  if (run_->problem().joint()) model_.reset();
  if (model_) run_->loop().focus(*model_);
  const Problem& problem = run_->problem();
  // A kernel gets slower with each row that it has yet to store.
  const std::uint64_t growth = run_->form(Weights::current).flat ? 1 : 16;
  const std::uint64_t rows = problem.rows(Part::training).size() + problem.rows(Part::test).size();
  capacity_ = std::clamp(curveWork / (rows * workPerRow(*run_, model_) * growth), fewestSamples, mostSamples);
  if (problem.rule().answer && !run_->pocket(0)) nextDrift_ = 0;
  epochUpdates_.push_back({});
  pending_ = Draft{};
}

bool Curves::extend(const Timeline& timeline, Deadline deadline) {
  if (!run_) begin(timeline);
  const Run& furthest = timeline.furthest();
  thin(furthest);

  Run& run = *run_;
  WorkTimer timer(deadline);
  while (!pending_ || takePending(timer)) {
    if (!run.loop().midStride() && (run.finished() || run.step() >= furthest.step())) return true;
    if (timer.due()) return false;
    // A sample is taken at the first step that reaches each place.
    const Goal next{.step = std::min({furthest.step(), nextDrift_, ((run.step() / epochLength()) + 1) * epochLength()}),
                    .updates = byUpdate_.placeAfter(samples_.back().updates),
                    .model = model_};
    const std::uint64_t steps = run.loop().midStride() ? 1 : next.safeSteps(run);
    if (!run.loop().stride(std::max<std::uint64_t>(1, steps), timer)) return false;
    noteEpochUpdates();
    if (atSample() || atEpoch() || run.step() >= nextDrift_)
      pending_ = Draft{{.step = run.step(), .updates = run.updates(model_)}};
  }
  return false;
}

bool Curves::mark(const Run& run, Deadline deadline) {
  if (marked(run.step()) != nullptr) return true;
  if (run.problem().joint()) model_.reset();
  if (!marking_ || marking_->sample.step != run.step())
    marking_ = Draft{{.step = run.step(), .updates = run.updates(model_)}};
  WorkTimer timer(deadline);
  if (!measure(run, *marking_, timer)) return false;
  marked_ = std::exchange(marking_, std::nullopt)->sample;
  return true;
}

void Curves::thin(const Run& furthest) {
  byUpdate_.fit(furthest.updates(model_), capacity_, samples_, &CurveSample::updates);
  const std::uint64_t epochs = (model_ ? furthest.loop().progress(*model_).steps : furthest.step()) / epochLength();
  byEpoch_.fit(epochs, capacity_, epochs_, [this](const CurveSample& end) { return end.step / epochLength(); });
  byEpochUpdates_.fit(epochs, mostSamples, epochUpdates_, &EpochUpdates::epoch);
}

bool Curves::atSample() const {
  return samples_.empty() || run_->finished() || run_->updates(model_) >= byUpdate_.placeAfter(samples_.back().updates);
}

bool Curves::atEpoch() const {
  if (epochs_.empty() || run_->finished()) return true;
  return run_->step() % epochLength() == 0 &&
         run_->step() / epochLength() >= byEpoch_.placeAfter(epochs_.back().step / epochLength());
}

void Curves::noteEpochUpdates() {
  const std::uint64_t step = run_->step();
  if (step % epochLength() != 0 && !run_->finished()) return;
  const std::uint64_t epoch = (step + epochLength() - 1) / epochLength();
  const std::uint64_t before = std::exchange(updatesBeforeEpoch_, run_->updates(model_));
  if (run_->finished() || epoch >= byEpochUpdates_.placeAfter(epochUpdates_.back().epoch))
    epochUpdates_.push_back({epoch, step, updatesBeforeEpoch_ - before});
}

bool Curves::takePending(WorkTimer& timer) {
  if (!measure(*run_, *pending_, timer)) return false;
  if (atSample()) samples_.push_back(pending_->sample);
  if (atEpoch()) epochs_.push_back(pending_->sample);
  if (const std::uint64_t step = run_->step(); step >= nextDrift_) {
    drift_.push_back(pending_->sample);
    nextDrift_ = step + 1 + (step / std::min<std::uint64_t>(capacity_ / fewestSamples, 32));
  }
  pending_.reset();
  return true;
}

bool Curves::measure(const Run& run, Draft& draft, WorkTimer& timer) {
  constexpr std::size_t batch = 512;
  CurveSample& sample = draft.sample;
  const Problem& problem = run.problem();
  const std::size_t training = problem.rows(Part::training).size();
  const bool oneSetOfWeights = !problem.rule().answer;
  const bool lossOfItsOwn = problem.joint() || problem.rule().squaredLoss;
  const Classifier answer = run.classifier(Weights::answer, model_);
  const std::uint64_t workEach = workPerRow(run, model_);
  const auto current = oneSetOfWeights ? std::nullopt : std::optional(run.classifier(Weights::current, model_));
  const Classifier& latest = current ? *current : answer;
  while (draft.rows < training + problem.rows(Part::test).size()) {
    if (timer.due()) return false;
    const Part part = draft.rows < training ? Part::training : Part::test;
    const std::size_t first = part == Part::training ? draft.rows : draft.rows - training;
    const std::size_t count = WorkTimer::fitting(std::min(batch, problem.rows(part).size() - first), workEach);
    const Errors ofAnswer = answer.errors(part, first, count, /*withLoss=*/part == Part::training && !current);
    (part == Part::test ? sample.testErrors : sample.answerErrors) += ofAnswer.wrong.size();
    if (part == Part::training) {
      const Errors ofCurrent = current ? current->errors(part, first, count, /*withLoss=*/true) : ofAnswer;
      sample.currentErrors += ofCurrent.wrong.size();
      sample.loss +=
          lossOfItsOwn ? ownLoss(problem, model_, latest.rawScores(part, first, count), first) : ofCurrent.loss;
    }
    draft.rows += count;
    timer.spend(count * workEach);
  }
  if (!lossOfItsOwn) sample.loss = problem.arithmetic().score(sample.loss);
  sample.currentNorm = normOf(run, model_, Weights::current);
  sample.answerNorm = oneSetOfWeights ? sample.currentNorm : normOf(run, model_, Weights::answer);
  timer.spend(workPerSample);
  return true;
}

}  // namespace perceptron
