#include "web/shared/trials.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/analysis/findings.hpp"
#include "perceptron/text/numbers.hpp"
#include "perceptron/training/loop.hpp"
#include "perceptron/training/setting_table.hpp"
#include "web/shared/hidden_neurons.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web {

namespace {

/// In the unit of `WorkTimer`: about half a second.
constexpr std::uint64_t mostTrialWork = std::uint64_t{1} << 30U;
/// Setting up a run cannot pause.
constexpr std::size_t mostTrialBytes = std::size_t{16} << 20U;

/// The limit stays when the user picks another learner, and a pocket or a kernel may read every row at every step.
/// So it goes past the default only as far as even those would take seconds.
std::uint64_t mostEpochsOffered(const Problem& problem) {
  constexpr double affordable = 1e10;
  constexpr double workPerStep = 256;
  const auto rows = static_cast<double>(problem.rows(Part::training).size());
  const double epoch = rows * (rows + workPerStep) * static_cast<double>(problem.terms().size() * problem.modelCount());
  const auto round = static_cast<std::uint64_t>(std::pow(10, std::floor(std::log10(affordable / epoch))));
  return std::max({round, Settings().epochs, problem.settings().epochs});
}

/// The smallest change first.
std::vector<Alternative> alternativesTo(const Settings& settings, const Problem& problem) {
  using enum Alternative::Kind;
  std::vector<Alternative> all;
  const auto add = [&](Alternative::Kind kind, Text label, Text means, const auto& change) {
    Settings other = settings;
    change(other);
    if (other != settings) all.push_back({kind, std::move(other), std::move(label), std::move(means)});
  };
  add(limits, {}, {}, [&](Settings& other) {
    other.epochs = mostEpochsOffered(problem);
    other.maxUpdates.reset();
  });
  if (const auto& remedy = problem.rule().remedy) {
    const Phrase answer = ruleOf({.algorithm = std::string(remedy->rule)}).answer.value_or(Phrase("model"));
    add(learner, remedy->offer(), msg("the {0}", answer), [&](Settings& other) { changeLearner(other, remedy->rule); });
  }
  add(inputs, msg("Learn the bias"), msg("a learnt bias"), [](Settings& other) { other.fitBias = true; });
  if (!problem.sparse())
    add(inputs, msg("Standardise"), msg("standardised features"),
        [](Settings& other) { other.scale = Scale::standard; });
  // One alone is just a line.
  if (const auto neurons = canPlaceNeurons(problem) ? neededNeurons(problem) : settings.hidden; neurons.size() > 1) {
    add(inputs, msg("Add neurons"), msg("{0} hidden neurons", neurons.size()),
        [&](Settings& other) { setHidden(other, neurons); });
  }
  if (problem.terms().size() <= 2 && !problem.makesTerms()) {
    add(inputs, msg("Try a curve"), msg("a curved boundary"), [](Settings& other) {
      other.polynomial = 2;
      other.initial.clear();
    });
  }
  return all;
}

/// Lowers the limits that were lifted to round numbers that are just enough.
void fitLimits(Alternative& tried, const Settings& own, const Run& run, std::optional<std::size_t> watched) {
  std::uint64_t steps = 0;
  std::uint64_t updates = 0;
  for (std::size_t model = 0; model < run.problem().modelCount(); ++model) {
    if (watched.value_or(model) != model) continue;
    steps = std::max(steps, run.loop().progress(model).steps);
    updates = std::max(updates, run.loop().progress(model).updates);
  }
  const auto enough = [](std::uint64_t limit, std::uint64_t needed) {
    return needed <= limit ? limit : std::llround(roundStep(static_cast<double>(needed)));
  };
  const std::uint64_t length = run.problem().epochLength();
  Settings& lifted = tried.settings;
  lifted.epochs = enough(own.epochs, (steps + length - 1) / length);
  if (own.maxUpdates) lifted.maxUpdates = enough(*own.maxUpdates, updates);
  const bool ofUpdates = lifted.maxUpdates != own.maxUpdates;
  tried.label = ofUpdates ? msg("More updates") : msg("More epochs");
  tried.means = ofUpdates ? msg("up to {0} updates", grouped(lifted.maxUpdates.value_or(0)))
                          : msg("up to {0} epochs", grouped(lifted.epochs));
}

}  // namespace

Trials::Trials(const Setup& setup, const Session& session) : setup_(setup), model_(Subject(session).model()) {
  const Run& end = session.timeline().furthest();
  if (setup.data->values.bytes() > mostTrialBytes) return;
  // Against a run with no end in sight, only converging counts.
  if (end.finished()) {
    waiting_.emplace_back();
    run_ = end;
    evaluator_ = Evaluator(model_);
  }
  for (Alternative& each : alternativesTo(setup.settings, session.problem())) waiting_.emplace_back(std::move(each));
}

bool Trials::work(const Session& session, Deadline deadline) {
  for (; !waiting_.empty(); waiting_.pop_front(), run_.reset()) {
    const std::optional<Alternative>& next = waiting_.front();
    if (next && next->kind == Alternative::Kind::limits && !hopelessModels(session).empty()) continue;
    try {
      if (!runAndCount(deadline)) return false;
    } catch (const Error&) {
      // Settings that are refused, or that overflow, mend nothing.
      continue;
    }
    if (evaluator_.latest() == nullptr) continue;
    if (next) {
      judge(*next);
    } else {
      errorsToBeat_ = evaluator_.latest()->of(Part::training).wrongAsWatched.size();
    }
    if (best_ && best_->converges) waiting_.resize(1);
  }
  return true;
}

/// A run that is given up is not counted.
bool Trials::runAndCount(Deadline deadline) {
  if (!run_) {
    if (deadline.passed()) return false;
    evaluator_ = Evaluator(model_);
    const auto problem = std::make_shared<const Problem>(setup_.data, waiting_.front()->settings, setup_.test,
                                                         Problem::SlowStart::later);
    if (problem->pendingStart() != nullptr) return true;
    run_.emplace(problem);
  }
  WorkTimer timer(deadline);
  while (!run_->finished()) {
    if (run_->loop().work() > mostTrialWork) return true;
    if (timer.due()) return false;
    run_->loop().stride(Goal::endless, timer);
  }
  return evaluator_.follow(*run_, deadline);
}

void Trials::judge(Alternative tried) {
  tried.errors = evaluator_.latest()->of(Part::training).wrongAsWatched.size();
  tried.converges = true;
  for (std::size_t model = 0; model < run_->problem().modelCount(); ++model)
    tried.converges &= model_.value_or(model) != model || run_->stop(model) == Stop::converged;
  if (tried.kind == Alternative::Kind::limits) {
    if (!tried.converges) return;
    fitLimits(tried, setup_.settings, *run_, model_);
  }
  // Where a run stops is partly luck, so other inputs must halve the errors. A pocket picks from the very same steps.
  const std::size_t factor = tried.kind == Alternative::Kind::learner ? 1 : 2;
  if (!tried.converges && factor * tried.errors >= errorsToBeat_) return;
  errorsToBeat_ = tried.errors;
  best_ = std::move(tried);
}

std::vector<std::size_t> hopelessModels(const Session& session) {
  std::vector<std::size_t> models = Subject(session).models();
  const auto pending = [&](std::size_t model) { return session.analysis(model) == nullptr; };
  // The list would change with each answer that comes.
  if (std::ranges::any_of(models, pending)) return {};
  std::erase_if(models,
                [&](std::size_t model) { return !cannotConverge(*session.analysis(model), session.problem(), model); });
  return models;
}

}  // namespace perceptron::web
