#include "web/features/studies/studies.hpp"

#include <algorithm>
#include <cstring>

#include "perceptron/data/packing.hpp"
#include "perceptron/text/numbers.hpp"
#include "web/app/setting_labels.hpp"
#include "web/app/waiting.hpp"

namespace perceptron::web::studies {

/// Runs the jobs from `first` up to `end`. The bytes are the packed data, and then any packed test set.
struct StartStudy {
  Json plan;
  std::uint64_t first = 0;
  std::uint64_t end = 0;
  std::size_t cells = 0;
  std::size_t dataBytes = 0;
  Bytes bytes;
  TO_SHELL(StartStudy, plan, first, end, cells, dataBytes);
};
/// The shell says nothing more of that study.
struct StopStudy {
  TO_SHELL(StopStudy);
};
/// The bytes are the next jobs' outcomes, as the doubles of `appendOutcome`.
struct StudyOutcomes {
  /// Since the last such message.
  double seconds = 0;
  Bytes bytes;
  FROM_SHELL(StudyOutcomes, seconds);
};
struct StudyRefused {
  Text why;
  FROM_SHELL(StudyRefused, why);
};

Studies::Studies(Page& page) : page_(page) {
  page.mail().on<StudyOutcomes>([this](const StudyOutcomes& outcomes) {
    StudyRecord& record = shelf_.records.at(shelf_.running.value());
    std::vector<double> numbers(outcomes.bytes.size() / sizeof(double));
    std::memcpy(numbers.data(), outcomes.bytes.data(), numbers.size() * sizeof(double));
    for (std::span<const double> rest = numbers; !rest.empty();) record.add(takeOutcome(rest));
    record.seconds += outcomes.seconds;
    if (record.done() == record.total()) stop();
  });
  page.mail().on<StudyRefused>([this](const StudyRefused& refused) {
    shelf_.records.at(shelf_.running.value()).refusal = withLabels(refused.why);
    stop();
  });
}

bool Studies::work() {
  const App& app = page_.app();
  if (app.hasAside() != aside_.has_value()) changeShelf();
  if (shelf_.visit) endVisit();
  if (shelf_.running && !holds(*shelf_.running)) stop();
  const bool opened = std::exchange(shelf_.openings, app.openings()) != app.openings();
  if (opened && studying(app.display()) && waitsToRun.in(app.display()) == false) start();
  return false;
}

void Studies::changeShelf() {
  page_.mail().post(StopStudy{});
  Shelf left = std::exchange(shelf_, std::move(aside_).value_or(Shelf()));
  aside_ = page_.app().hasAside() ? std::optional(std::move(left)) : std::nullopt;
  if (shelf_.running && holds(*shelf_.running)) start(*shelf_.running);
}

StudyTask Studies::wanted(StudyKind part) const {
  StudyChoices plan = page_.app().display().study;
  plan.part = part;
  return taskOf(shelf_.visit ? shelf_.visit->home.setup : page_.app().setup(), plan);
}

bool Studies::holds(StudyKind part) const {
  return shelf_.records.contains(part) && shelf_.records.at(part).task() == wanted(part);
}

void Studies::start(StudyKind part) {
  stop();
  if (waitsToRun.in(page_.app().display()) == true) page_.show([](Display& shown) { waitsToRun.set(shown, false); });
  if (!holds(part)) {
    shelf_.records.insert_or_assign(part, StudyRecord(wanted(part)));
    asked_.reset();
  }
  StudyRecord& record = shelf_.records.at(part);
  record.refusal.reset();
  if (record.done() == record.total()) return;

  const StudyTask& task = record.task();
  StartStudy order{.plan = toJson(task.plan),
                   .first = record.done(),
                   .end = record.total(),
                   .cells = task.data->values.cellCount() + (task.test ? task.test->values.cellCount() : 0),
                   .bytes = pack(*task.data)};
  order.dataBytes = order.bytes.size();
  if (task.test) order.bytes.append_range(pack(*task.test));
  page_.mail().post(std::move(order));
  shelf_.running = part;
}

void Studies::stop() {
  if (std::exchange(shelf_.running, std::nullopt)) page_.mail().post(StopStudy{});
}

void Studies::open(Series series, const std::vector<std::uint64_t>& runs) {
  const StudyRecord* record = current();
  if (record == nullptr || runs.empty()) return;
  const std::pair asked(series, runs.front());
  askedAgain_ = std::exchange(asked_, asked) == asked ? askedAgain_ + 1 : 0;
  const std::uint64_t run = runs[askedAgain_ % runs.size()];

  const Moment home = page_.app().moment();
  Moment next{setupOfJob(home.setup, record->task(), {series.value, run, series.learner}), home.display, lastStep};
  next.display.view = firstView(*next.setup.data);
  next.display.window.reset();
  page_.apply(command::Open{std::move(next)});
  shelf_.visit = {home, page_.app().setup()};
  page_.notify({msg("This is run {0} of {1}. Compare takes you back to them all.", grouped(run + 1),
                    grouped(record->plan().runs)),
                Tone::good});
}

void Studies::endVisit() {
  const App& app = page_.app();
  const bool unchanged = app.setup() == shelf_.visit->run && app.display().study == shelf_.visit->home.display.study;
  if (unchanged && app.display().view != compareView) return;
  const Moment home = std::exchange(shelf_.visit, std::nullopt)->home;
  if (!unchanged) return;
  page_.apply(command::Open{home});
  page_.dismissNotice();
  // Coming back starts nothing that was stopped.
  shelf_.openings = app.openings();
}

}  // namespace perceptron::web::studies
