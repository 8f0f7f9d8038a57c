#include "web/shared/advice.hpp"

#include "perceptron/analysis/findings.hpp"
#include "web/shared/data_names.hpp"

namespace perceptron::web {

namespace {

constexpr std::uint64_t suspiciousEpochs = 100;

/// Those that finish once no row is a mistake.
bool stopsWhenSeparated(const Settings& settings) {
  return ruleOf(settings).converges && ruleOf(settings).novikoff && !isCurved(settings);
}

std::optional<Advice> neverConverges(const Session& session) {
  const Problem& problem = session.problem();
  std::vector<std::string> hopeless;
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    const Analysis* found = session.analysis(model);
    // The words would change with each answer that comes.
    if (found == nullptr) return std::nullopt;
    if (cannotConverge(*found, problem, model)) hopeless.push_back(problem.classes()[problem.positiveClass(model)]);
  }
  if (hopeless.empty()) return std::nullopt;
  const Text separator = separatorOf(problem);
  const auto& remedy = *problem.rule().remedy;
  return Advice{
      problem.modelCount() == 1
          ? remedy.neverStops(separator)
          : remedy.neverStopsOn(separator, withDataNames(listed(hopeless, 4), problem.source(Part::training))),
      msg("Not separable."),
      {remedy.offer(), command::Set{"algorithm", remedy.rule}}};
}

/// An epoch with mistakes left makes an update, so the bound is enough epochs too, unless that could take hours.
double enoughEpochs(const Problem& problem, double bound) {
  const auto rows = static_cast<double>(problem.rows(Part::training).size());
  double epochs = 10 * static_cast<double>(problem.settings().epochs);
  while (epochs < bound && bound * rows < 1e10) epochs *= 10;
  return epochs;
}

std::optional<Advice> stoppedTooSoon(const Session& session) {
  const Problem& problem = session.problem();
  const Run& run = session.now();
  bool outOfEpochs = false;
  bool outOfUpdates = false;
  double bound = 0;
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    if (run.stop(model) != Stop::limit) continue;
    const Analysis* found = session.analysis(model);
    // Under a fixed bias the weights that separate may lie between two steps, and then no number of epochs is enough.
    if (found == nullptr || found->separable != true || fixedBiasOf(problem, model) != 0) return std::nullopt;
    (run.updates(model) == problem.settings().maxUpdates ? outOfUpdates : outOfEpochs) = true;
    bound = std::max(bound, found->bound.value_or(0));
  }
  if (!outOfUpdates && !outOfEpochs) return std::nullopt;
  return Advice{
      (outOfUpdates ? Phrase("These can be separated, but it needs more updates.")
                    : Phrase("These can be separated, but it needs more epochs."))(),
      msg("Separable."),
      {(outOfUpdates ? Phrase("Lift the limit") : Phrase("More epochs"))(),
       outOfUpdates ? command::Set{"maxUpdates", nullptr} : command::Set{"epochs", enoughEpochs(problem, bound)}}};
}

}  // namespace

std::optional<Advice> adviceOn(const Session& session) {
  const Settings& settings = session.problem().settings();
  if (!stopsWhenSeparated(settings)) return std::nullopt;
  if (session.now().finished()) {
    if (auto advice = stoppedTooSoon(session)) return advice;
  }
  // With a tolerance it does stop.
  return session.problem().rule().remedy && !settings.tolerance ? neverConverges(session) : std::nullopt;
}

bool needsAdvice(const Session& session) {
  const Problem& problem = session.problem();
  if (!stopsWhenSeparated(problem.settings()) || session.now().step() == 0) return false;
  const Run& furthest = session.timeline().furthest();
  if (!furthest.finished()) return furthest.step() / problem.rows(Part::training).size() > suspiciousEpochs;
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    if (furthest.stop(model) == Stop::limit) return true;
  }
  return false;
}

bool cheapToAnalyse(const Problem& problem) {
  const Dataset& data = problem.source(Part::training);
  const std::uint64_t cells = std::uint64_t{data.rows()} * data.features.size();
  return cells <= 150'000 && cells * problem.modelCount() <= 2'000'000 && problem.terms().size() <= 256;
}

bool analysedAlike(const Settings& first, const Settings& second) {
  Settings same = first;
  // The dual form ignores the starting weights.
  if (!hasInitial(first) && stopsWhenSeparated(first) && stopsWhenSeparated(second)) same.algorithm = second.algorithm;
  same.order = second.order;
  same.rate = second.rate;
  same.epochs = second.epochs;
  same.maxUpdates = second.maxUpdates;
  same.tolerance = second.tolerance;
  same.seed = second.seed;
  same.repeatRow = second.repeatRow;
  same.streak = second.streak;
  same.predictTie = second.predictTie;
  same.visits = second.visits;
  // Novikoff's bound is for one model against the rest.
  if (first.multiclass != Multiclass::joint && second.multiclass != Multiclass::joint)
    same.multiclass = second.multiclass;
  return same == second;
}

Text separatorOf(const Problem& problem) {
  const Phrase& flat = problem.terms().size() == 2 ? Phrase("line") : Phrase("plane");
  Text separator = (problem.settings().polynomial > 1 ? Phrase("curve of this degree") : flat)();
  if (problem.x0() > 0) return separator;
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    if (fixedBiasOf(problem, model) != 0) return msg("{0} with this fixed bias", separator);
  }
  return msg("{0} without a bias", separator);
}

}  // namespace perceptron::web
