#include "web/shared/advice.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron/analysis/findings.hpp"
#include "perceptron/text/numerals.hpp"
#include "web/shared/data_names.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web {

namespace {

constexpr std::uint64_t suspiciousEpochs = 100;

/// Those that finish once no row is a mistake.
bool stopsWhenSeparated(const Settings& settings) {
  return ruleOf(settings).converges && ruleOf(settings).novikoff && !isCurved(settings);
}

/// Empty unless the findings prove it.
Text whyHopeless(const Session& session) {
  const Problem& problem = session.problem();
  std::vector<std::string> classes;
  for (const std::size_t model : hopelessModels(session))
    classes.push_back(problem.classes()[problem.positiveClass(model)]);
  if (classes.empty()) return {};
  const Text separator = separatorOf(problem);
  const Text names = withDataNames(listed(classes, 4), problem.source(Part::training));
  const bool one = problem.modelCount() == 1;
  const auto& remedy = problem.rule().remedy;
  // With a tolerance it does stop.
  if (remedy && !problem.settings().tolerance && !session.now().finished())
    return one ? remedy->neverStops(separator) : remedy->neverStopsOn(separator, names);
  return one ? msg("No {0} separates these points.", separator)
             : msg("No {0} separates {1} from the rest.", separator, names);
}

/// Whether it waits for its start, or stands at one that was set by hand and could do without it.
bool heldByStart(const App& app) {
  const Session* session = app.session();
  if (session == nullptr) return app.preparing();
  const Rule& rule = session->problem().rule();
  // A lesson leads its own way.
  return !app.setup().settings.initial.empty() && session->now().step() == 0 && !session->playback().playing() &&
         rule.heeds("initial") && !rule.needsStart && !app.hasAside();
}

}  // namespace

Adviser::Case Adviser::caseOf(const Session& session) {
  return {session.serial(), Subject(session).model(), session.timeline().furthest().finished()};
}

bool Adviser::work() {
  const Session* session = app_.session();
  if (session == nullptr || tried_ != caseOf(*session)) trials_.reset();
  // The Compare view shows no status.
  if (session == nullptr || app_.display().view == compareView || !needsAdvice(*session)) return false;
  if (!trials_) {
    // A long run may yet converge by itself.
    if (!session->timeline().furthest().finished() && hopelessModels(*session).empty()) return false;
    tried_ = caseOf(*session);
    trials_.emplace(app_.setup(), *session);
  }
  return !trials_->work(*session, Deadline::after(6));
}

const Alternative* Adviser::alternative() const {
  const bool known = trials_ && app_.session() != nullptr && tried_ == caseOf(*app_.session());
  return known ? trials_->best() : nullptr;
}

Advice Adviser::advice() const {
  if (heldByStart(app_)) return {.offer = {{msg("Start from zeros"), command::Set{"initial", {}}}}};
  const Session* session = app_.session();
  if (session == nullptr) return {};
  const Problem& problem = session->problem();
  const Run& now = session->now();
  if (Subject(*session).stop() == Stop::diverged && problem.rate() > problem.rule().stableRate(problem))
    return {.offer = {{msg("Use a safe rate"), command::Set{"rate", nullptr}}}};
  if (!needsAdvice(*session)) return {};

  const Text cause = whyHopeless(*session);
  Advice advice{.words = cause, .cause = cause, .brief = cause.empty() ? Text() : msg("Not separable.")};
  // A lesson leads its own way.
  const Alternative* other = app_.hasAside() ? nullptr : alternative();
  // A learner that needs no remedy is made for data that nothing separates.
  if (other == nullptr && !problem.rule().remedy) return {};
  if (other == nullptr || (cause.empty() && !now.finished())) return advice;
  const Text promise = other->converges ? msg("With {0}, it converges.", other->means)
                                        : msg("With {0}, it gets {1} wrong.", other->means, grouped(other->errors));
  advice.words = joined(cause, promise);
  // What is promised is at the run's end, however slowly it plays.
  Moment mended{app_.setup(), app_.display(), lastStep};
  mended.setup.settings = other->settings;
  mended.display.titleOutdated = hasTitle(mended.display);
  advice.offer = {other->label, command::Open{std::move(mended)}};
  return advice;
}

bool needsAdvice(const Session& session) {
  const Problem& problem = session.problem();
  if (!stopsWhenSeparated(problem.settings()) || session.now().step() == 0) return false;
  const Run& furthest = session.timeline().furthest();
  if (!furthest.finished()) return furthest.step() / problem.epochLength() > suspiciousEpochs;
  const auto atLimit = [&](std::size_t model) { return furthest.stop(model) == Stop::limit; };
  return std::ranges::any_of(Subject(session).models(), atLimit);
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
  // Novikoff's bound is not for a batch.
  if (first.order != Order::batch && second.order != Order::batch) same.order = second.order;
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

std::optional<double> bandOnPlot(const Analysis& found, const Problem& problem) {
  if (!found.widest || !found.margin || problem.terms().size() > 2) return std::nullopt;
  const std::vector<double>& weights = found.widest->weights;
  return *found.margin / std::hypot(weights[0], weights.size() > 1 ? weights[1] : 0);
}

Text separatorOf(const Problem& problem) {
  const Phrase& flat = problem.terms().size() <= 2 ? Phrase("line") : Phrase("plane");
  Text separator = (problem.settings().polynomial > 1 ? Phrase("curve of this degree") : flat)();
  if (const std::size_t count = problem.settings().hidden.size(); count > 0) {
    const std::string all = (count == 2 ? "(h₁, h" : "(h₁, …, h") + subscript(count) + ")";
    separator = msg("{0} in {1}", separator, count == 1 ? "h₁" : all);
  }
  if (problem.x0() > 0) return separator;
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    if (fixedBiasOf(problem, model) != 0) return msg("{0} with this fixed bias", separator);
  }
  return msg("{0} without a bias", separator);
}

}  // namespace perceptron::web
