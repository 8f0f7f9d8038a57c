#include "perceptron/checking/check.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "perceptron/checking/epochs.hpp"
#include "perceptron/checking/replay.hpp"
#include "perceptron/inputs/units.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"
#include "perceptron/text/numerals.hpp"

namespace perceptron::checking {

namespace {

using Outcome = Diagnosis::Outcome;

/// Other conventions are tried on data up to these sizes, since they need it whole, or in many runs.
constexpr std::uint64_t mostCellsToScale = 4'000'000;
constexpr std::uint64_t mostCellsToRun = 50'000;

constexpr auto mayBeThreshold = Phrase("Your bias may be a threshold θ = −b, as with x₀ = −1.");

void addNote(Diagnosis& diagnosis, const Text& note) { diagnosis.notes = joined(diagnosis.notes, note); }

/// A finding is no fault while a right program that logs less often explains the history too. Returns whether one does.
bool hedge(Diagnosis& diagnosis, const Judge& judge, const Fit& fit) {
  if (!maySumUpdates(judge, fit)) return false;
  diagnosis.outcome = Outcome::open;
  diagnosis.finding =
      msg("If you logged every update: {0} If you logged less often, your program may be right.", diagnosis.finding);
  return true;
}

const std::string& positiveName(const Judge& judge, Convention convention) {
  return judge.inputs().classes()[convention.sign > 0 ? 1 : 0];
}

void noteReading(Diagnosis& diagnosis, const Judge& judge, Convention convention, std::optional<double> rate) {
  constexpr std::array places{Phrase("the bias last"), Phrase("the bias first"), Phrase("no bias")};
  const Phrase& place = places.at(static_cast<std::size_t>(convention.bias));
  addNote(diagnosis, rate ? msg("Read with η = {0} and {1}.", shown(*rate), place) : msg("Read with {0}.", place));
  if (convention.sign < 0)
    addNote(diagnosis, msg("Your +1 is the class \"{0}\", so the weights are shown with their signs flipped.",
                           shortened(positiveName(judge, convention))));
}

/// Whether the numbers are rounded about as coarsely as the step, so that almost any change fits some row.
bool isCoarse(const Judge& judge, const Fit& fit) {
  return fit.lawful.changes > 0 && fit.rate() < 2 * judge.precision();
}

void addReplay(Diagnosis& diagnosis, const Judge& judge, const Fit& fit, std::optional<std::size_t> faultyRow = {}) {
  noteReading(diagnosis, judge, fit.convention, fit.rate());
  Replay replay = replayOf(judge, fit, faultyRow);
  diagnosis.replay = std::move(replay.settings);
  if (replay.skipped > 0) addNote(diagnosis, msg("The replay starts after update {0}.", grouped(replay.skipped)));
  if (isCoarse(judge, fit)) addNote(diagnosis, msg("So few digits can hide a fault. Print more of them."));
}

/// Ends a sentence with what the last weights make of the rows.
Diagnosis ending(const Judge& judge, Convention convention, const Text& beginning) {
  const Standing standing = standingOf(judge, convention);
  const Text count = standing.wrong == 0
                         ? msg("get every row right")
                         : msg("get {0} of {1} rows wrong", grouped(standing.wrong), grouped(judge.rowCount()));
  Diagnosis diagnosis{standing.allRight ? Outcome::right : Outcome::open,
                      beginning.empty()
                          ? (judge.changes().empty() ? Phrase("These weights {0}.")
                                                     : Phrase("The last weights are drawn, and {0}."))(count)
                          : msg("{0}, and the last weights {1}.", beginning, count)};
  if (standing.allRight && standing.wrong > 0)
    addNote(diagnosis, msg("Those rows are so near the line that rounding may be the only cause."));
  if (!standing.allRight && !beginning.empty())
    addNote(diagnosis, msg("Your loop stopped early, unless no line separates the classes."));
  return diagnosis;
}

/// The last weights by themselves. They do not show how they are meant, so they are read in the usual way unless
/// another is far better.
Diagnosis ofLastWeights(const Judge& judge, const Fit& fit) {
  const auto wrong = [&](Convention convention) { return standingOf(judge, convention).wrong; };
  Convention convention = std::ranges::min(judge.conventions(), {}, wrong);
  if (fit.verdict == Verdict::right || 3 * wrong(convention) >= wrong(fit.convention)) convention = fit.convention;
  Diagnosis diagnosis = ending(judge, convention, {});
  noteReading(diagnosis, judge, convention, std::nullopt);
  if (convention.sign < 0) addNote(diagnosis, msg("If you meant the other class, check the sign in your update."));
  diagnosis.replay = lastWeightsAlone(judge, convention);
  return diagnosis;
}

/// Puts a finding before what is said of the last weights.
Diagnosis overLastWeights(Diagnosis diagnosis, const Judge& judge, const Fit& fit) {
  Diagnosis last = ofLastWeights(judge, fit);
  addNote(diagnosis, last.finding);
  addNote(diagnosis, last.notes);
  diagnosis.replay = std::move(last.replay);
  return diagnosis;
}

bool startsAtZero(const Judge& judge) {
  return std::ranges::all_of(judge.history()[0], [](double weight) { return weight == 0; });
}

Diagnosis ofFrozen(const Judge& judge, const Fit& fit) {
  Diagnosis diagnosis{
      Outcome::fault,
      msg("The weights never leave 0, where every score is 0. Count that as a mistake: test y·s ≤ 0, not y·s < 0.")};
  if (!startsAtZero(judge)) {
    diagnosis.finding = msg(
        "All {0} entries are the same. Unless your start needed no update, log a copy, as with w.copy(), or a list shows one array again and again.",
        grouped(judge.history().size()));
  }
  if (hedge(diagnosis, judge, fit))
    addNote(diagnosis, msg("If you log once an epoch, its updates may just cancel, as on XOR."));
  return overLastWeights(std::move(diagnosis), judge, fit);
}

Diagnosis ofLawful(const Judge& judge, const Fit& fit, const Text& proviso = {}) {
  const std::size_t updates = judge.changes().size();
  Diagnosis diagnosis =
      ending(judge, fit.convention,
             updates == 0 ? Text() : msg("Your {0} {0:update follows|updates follow} the rule", grouped(updates)));
  // The verdict asks for more, but one such update is often all that labels of 0 and 1 ever give.
  const bool telling = updates > 3 || (updates > 0 && standingOf(judge, fit.convention).positiveRight);
  if (fit.verdict != Verdict::right && telling && updatesOneClass(judge, fit.convention))
    diagnosis = {
        Outcome::open,
        msg("Every change adds a row of the class \"{0}\", and the other class is still wrong. Check that your labels are −1 and +1, not 0 and 1. If they are, your program may be right, but it stopped early.",
            shortened(positiveName(judge, fit.convention)))};
  diagnosis.finding = joined(proviso, diagnosis.finding);
  addReplay(diagnosis, judge, fit);
  return diagnosis;
}

/// The first change that the rule does not explain.
class Fault {
 public:
  Fault(const Judge& judge, Fit fit)
      : judge_(judge),
        fit_(std::move(fit)),
        entry_(fit_.at(judge)),
        update_(grouped(fit_.lawful.changes + 1)),
        before_(judge.plane(entry_ - 1, fit_.convention)),
        after_(judge.plane(entry_, fit_.convention)) {}

  Diagnosis diagnosis() {
    const Fit given = fit_;
    Diagnosis diagnosis = words();
    // With the other class as +1, the opposite of a good end would pass for one.
    const auto endsWell = [&](Convention read) { return read.sign > 0 && standingOf(judge_, read).allRight; };
    // The reading may then have fitted by chance, and its replay would mislead.
    if (hedge(diagnosis, judge_, given) &&
        ((isLikeGate(judge_) && !fit_.instead) || std::ranges::any_of(judge_.conventions(), endsWell)))
      return overLastWeights(std::move(diagnosis), judge_, {.convention = judge_.conventions().front()});
    // With nothing to go by, where the program ended says the most.
    if (!fit_.rate()) return overLastWeights(std::move(diagnosis), judge_, fit_);
    diagnosis.line = inDataUnits(after_, judge_.inputs());
    addNote(diagnosis, msg("The update gave {1}, entry {0} of your log. Entries and rows count from 1.", entry_ + 1,
                           tuple(judge_.history()[entry_], 6)));
    addReplay(diagnosis, judge_, fit_, position_);
    return diagnosis;
  }

 private:
  [[nodiscard]] std::size_t rowNumber() const {
    return judge_.inputs().rows(Part::training)[position_.value_or(0)] + 1;
  }

  /// Looks for a row by a law, and gives the rates that fit it.
  std::optional<Rates> find(const Law& law, Rates rates) {
    const auto found = judge_.find(entry_, fit_.convention, law, rates);
    if (found) position_ = found->first;
    return found ? std::optional(found->second) : std::nullopt;
  }

  /// Whether this change keeps to a verdict's law, at the rate of the others.
  bool is(Verdict verdict, const Law& law) {
    if (fit_.instead && fit_.verdict != verdict) return false;
    const std::optional<double> rate = fit_.rate();
    const std::optional<Rates> found = find(fit_.instead.value_or(law), rate ? Rates{*rate, *rate} : Rates());
    if (!found) return false;
    fit_.lawful.rates = {*found};
    fit_.instead = law;
    return true;
  }

  Diagnosis words() {
    // With both η and the bias free, some row would fit by chance.
    const Law::Bias freeBias = fit_.rate() ? Law::Bias::any : Law::Bias::rate;
    if (is(Verdict::sign, {.factor = -1, .bias = freeBias}))
      return {Outcome::fault,
              msg("Update {0} subtracted y·x for row {1}, where the rule adds it. Check the sign in your update.",
                  update_, rowNumber())};
    if (is(Verdict::needless, {.rows = Law::Rows::any})) {
      if (fit_.convention.bias == BiasPlace::none)
        return {
            Outcome::open,
            msg("Update {0} added row {1}, which was already right without a bias. Your program may be right if it has one: log that too. If not, check your test for a mistake.",
                update_, rowNumber())};
      return {Outcome::fault,
              msg("Update {0} added row {1}, which was already right. Check your test for a mistake.", update_,
                  rowNumber()),
              msg("If you train with a margin, or a threshold other than 0, it may be meant.")};
    }
    if (is(Verdict::bias, {.bias = freeBias})) {
      const double sign = fit_.convention.sign;
      return {
          Outcome::fault,
          msg("Update {0} added row {1}, but moved the bias by {2} in place of η·y = {3}. Check how you update the bias.",
              update_, rowNumber(), shown((sign * (after_.bias - before_.bias)) + 0.0),
              shown(sign * judge_.label(position_.value_or(0)) * fit_.rate().value_or(1))),
          msg("If your book gives the bias a step of its own, or an x₀ other than 1, it may be meant.")};
    }
    if (const std::optional<Rates> other = find({}, {}))
      return {
          Outcome::open,
          msg("Update {0} added row {1} with η = {2}, where the updates before had {3}. That may be right, if your rate is meant to change.",
              update_, rowNumber(), shown(other->simplest()), shown(fit_.rate().value_or(1)))};
    return ofNoRow();
  }

  Diagnosis ofNoRow() {
    // Without a bias and a rate to go by, some row would fit by chance.
    for (const double factor : {1, -1}) {
      if (!fit_.rate() || fit_.convention.bias == BiasPlace::none) break;
      if (find({.rows = Law::Rows::any, .factor = factor}, {}) && judge_.margin(before_, position_.value_or(0)) > 0)
        return {
            Outcome::open,
            msg("Update {0} was for row {1}, which was already right. If you use y − ŷ, both must be −1 or +1, or both 0 or 1.",
                update_, rowNumber()),
            msg("If you train Adaline or a sigmoid, it may be meant.")};
      position_.reset();
    }
    const History& history = judge_.history();
    std::vector<double> change = history[entry_];
    for (std::size_t i = 0; i < change.size(); ++i) change[i] -= history[entry_ - 1][i];
    Text advice = fit_.rate() ? msg("Check your update.") : msg("Check that you train on the data that is shown.");
    if (judge_.inputs().source(Part::training).values.decimals() > 0 &&
        std::ranges::all_of(std::views::join(history), hasNoFraction))
      advice = msg("All your weights are whole numbers: an array of integers drops the fractions.");
    Diagnosis diagnosis{fit_.rate() ? Outcome::fault : Outcome::open,
                        msg("Update {0} changed the weights by {1}, which is η·y·x for no row. {2}", update_,
                            tuple(change, 6), advice)};
    if (!fit_.rate()) addNote(diagnosis, msg("Your program may be right, if it scales the data."));
    if (judge_.inputs().gapCount() > 0) addNote(diagnosis, msg("Here, a missing value is its feature's mean."));
    if (fit_.rate()) findNearest();
    if (position_) addNote(diagnosis, msg("The nearest mistake is row {0}.", rowNumber()));
    return diagnosis;
  }

  /// The wrong row whose update lands nearest to the logged weights.
  void findNearest() {
    const double rate = fit_.rate().value_or(1);
    double least = INFINITY;
    for (std::size_t position = 0; position < judge_.rowCount(); ++position) {
      const double miss = judge_.miss(before_, position, rate, after_);
      if (judge_.margin(before_, position) > judge_.noise(position) || miss >= least) continue;
      least = miss;
      position_ = position;
    }
  }

  const Judge& judge_;
  Fit fit_;
  std::size_t entry_;
  std::string update_;
  Plane before_;
  Plane after_;
  std::optional<std::size_t> position_;
};

/// A history that the rule does not explain may be right in another way.
std::optional<Diagnosis> byOtherConvention(const Judge& judge, const DatasetPtr& data, const Fit& plain) {
  if (const Fit fit = lawfulFit(judge, perceptronRule, -1, plain.at(judge)); !fit.faulty()) {
    Diagnosis diagnosis = ofLawful(judge, fit, mayBeThreshold());
    addNote(diagnosis, msg("If your score is w·x + b, the bias moves the wrong way."));
    return diagnosis;
  }
  if (const Fit fit =
          lawfulFit(judge, std::array{Law(), Law{.rows = Law::Rows::onTheLine, .factor = 0.5}}, 1, plain.at(judge));
      !fit.faulty())
    return ofLawful(judge, fit, msg("You may be using y − sign(s), which takes half a step at a score of 0."));

  const std::uint64_t cells = std::uint64_t{judge.rowCount()} * judge.inputs().terms().size();
  if (const auto fit = cells <= mostCellsToRun ? fitByEpochs(judge, data) : std::nullopt) {
    const auto& [convention, replay] = *fit;
    Diagnosis diagnosis = ending(judge, convention,
                                 replay.order == Order::batch
                                     ? msg("Each entry may be one batch of all mistakes: then it follows the rule")
                                     : msg("Each entry may be one epoch, first row to last: then it follows the rule"));
    noteReading(diagnosis, judge, convention, replay.rate);
    diagnosis.replay = replay;
    return diagnosis;
  }

  if (cells > mostCellsToScale || plain.instead) return std::nullopt;
  Settings settings = judge.inputs().settings();
  settings.scale = settings.scale == Scale::none ? Scale::standard : Scale::none;
  const Inputs inputs(data, settings, nullptr, nullptr);
  Judge scaled(inputs, judge.history());
  const Fit fit = bestFit(scaled);
  const Text proviso =
      settings.scale == Scale::none ? msg("Your data may be unscaled.") : msg("Your data may be standardised.");
  if (isCoarse(scaled, fit)) return std::nullopt;
  if (!fit.faulty()) return ofLawful(scaled, fit, proviso);
  // A fault is named on that data only if it fits far better.
  if (!fit.instead && fit.lawful.changes < plain.lawful.changes + 2) return std::nullopt;
  if (isLikeGate(judge) && maySumUpdates(judge, plain)) return std::nullopt;
  Diagnosis diagnosis = Fault(scaled, fit).diagnosis();
  addNote(diagnosis, proviso);
  return diagnosis;
}

Diagnosis ofFaulty(const Judge& judge, const Fit& fit, const DatasetPtr& data) {
  if (std::optional<Diagnosis> other = byOtherConvention(judge, data, fit)) return *std::move(other);
  if (fit.verdict == Verdict::sign && fit.convention.sign < 0) {
    // With the usual class as +1, the same changes are for rows that were right.
    if (const auto needless = faultyFit(judge, Verdict::needless, {.rows = Law::Rows::any}, fit.at(judge))) {
      Diagnosis diagnosis = Fault(judge, *needless).diagnosis();
      addNote(diagnosis, msg("If your +1 is the class \"{0}\", check the sign in your update instead.",
                             shortened(positiveName(judge, fit.convention))));
      return diagnosis;
    }
  }
  // A bias that moves without its y has no verdict of its own, but is as easy to name.
  return Fault(judge, fit.instead
                          ? fit
                          : faultyFit(judge, Verdict::bias, {.bias = Law::Bias::any}, fit.at(judge)).value_or(fit))
      .diagnosis();
}

Diagnosis diagnose(const Judge& judge, const Fit& fit, const DatasetPtr& data) {
  if (judge.changes().empty()) {
    // A program that logs only its updates, and makes none, leaves one entry of zeros.
    if (fit.verdict == Verdict::frozen || startsAtZero(judge)) return ofFrozen(judge, fit);
    const Fit other = lawfulFit(judge, perceptronRule, -1);
    return other.verdict < fit.verdict ? ofLawful(judge, other, mayBeThreshold()) : ofLastWeights(judge, fit);
  }
  return fit.faulty() ? ofFaulty(judge, fit, data) : ofLawful(judge, fit);
}

/// Numbers such as 0.1 and 0.3 may be rounded or exact. Rounded, they pass for lawful whatever the program did.
Diagnosis ofCoarse(Judge& judge, const Fit& rounded, const DatasetPtr& data) {
  Diagnosis diagnosis = ofLawful(judge, rounded);
  judge.allowForRounding(false);
  const Fit exact = lawfulFit(judge, perceptronRule);
  if (!exact.faulty()) return ofLawful(judge, exact);
  if (std::optional<Diagnosis> other = byOtherConvention(judge, data, exact); other && other->outcome != Outcome::fault)
    return *std::move(other);
  // Real updates that lead through all the entries bear the rounding out.
  if (diagnosis.outcome != Outcome::fault && diagnosis.replay.visits.size() == rounded.lawful.changes) return diagnosis;
  diagnosis = {Outcome::open, msg("If these numbers are rounded, they are too short to check. Print more digits."),
               msg("If they are exact: {0}", diagnose(judge, exact, data).finding)};
  return overLastWeights(std::move(diagnosis), judge, exact);
}

}  // namespace

Report check(const DatasetPtr& data, const History& history, const Settings& shown) {
  const Inputs inputs(data,
                      {.classes = shown.classes,
                       .features = shown.features,
                       .scale = shown.scale,
                       .hidden = shown.hidden,
                       .polynomial = shown.polynomial,
                       .derive = shown.derive},
                      nullptr, nullptr);
  if (inputs.classes().size() > 2)
    throw Error("classes",
                msg("A check is of two classes, and this data has {0}. Choose the two that your program trained on.",
                    inputs.classes().size()));
  Judge judge(inputs, history);
  const Fit fit = bestFit(judge);
  return {.verdict = fit.verdict,
          .at = fit.faulty() ? std::optional(fit.at(judge)) : std::nullopt,
          .rate = fit.rate(),
          .bias = fit.convention.bias,
          .positive = positiveName(judge, fit.convention),
          .diagnosis = !fit.faulty() && isCoarse(judge, fit) ? ofCoarse(judge, fit, data) : diagnose(judge, fit, data)};
}

}  // namespace perceptron::checking
