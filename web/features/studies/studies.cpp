#include "web/features/studies/studies.hpp"

#include <algorithm>
#include <cstring>

#include "perceptron/data/packing.hpp"
#include "perceptron/text/numbers.hpp"
#include "web/app/setting_labels.hpp"
#include "web/features/studies/keys.hpp"

namespace perceptron::web::studies {

Studies::Studies(Page& page) : page_(page) {
  page.mail().on<StudyOutcomes>([this](const StudyOutcomes& outcomes) { takeOutcomes(outcomes); });
  page.mail().on<StudyRefused>([this](const StudyRefused& refused) {
    Entry* entry = addressee(refused.ticket);
    if (entry == nullptr) return;
    entry->refusal = withLabels(refused.why);
    running_.reset();
  });
}

bool Studies::work() {
  if (page_.app().hasAside()) {
    setAside();
  } else {
    bringBack();
  }
  if (visit_) endVisit();
  if (running_ && entryOf(*running_)->record.task() != wanted(*running_)) stop();
  const App& app = page_.app();
  const bool opened = std::exchange(openings_, app.openings()) != app.openings();
  if (opened && studying(app.display()) && studyWaits.in(app.display()) == false) start();
  return false;
}

StudyTask Studies::wanted(StudyKind part) const {
  StudyChoices plan = page_.app().display().study;
  plan.part = part;
  return taskOf(visit_ ? visit_->home.setup : page_.app().setup(), plan);
}

const Studies::Entry* Studies::current() const {
  const std::optional<Entry>& entry = entryOf(part());
  return entry && entry->record.task() == wanted(part()) ? &*entry : nullptr;
}

std::optional<double> Studies::secondsLeft() const {
  const double seconds = latest_.seconds - first_.seconds;
  if (!running() || seconds < 0.4 || latest_.progress <= first_.progress) return std::nullopt;
  return seconds * (1 - latest_.progress) / (latest_.progress - first_.progress);
}

void Studies::start(StudyKind part) {
  stop();
  if (studyWaits.in(page_.app().display()) == true) page_.show([](Display& shown) { studyWaits.set(shown, false); });
  std::optional<Entry>& entry = entryOf(part);
  if (!entry || entry->record.task() != wanted(part)) {
    entry.emplace(StudyRecord(wanted(part)));
    opened_.reset();
  }
  entry->refusal.reset();
  const StudyRecord& record = entry->record;
  if (record.done() == record.total()) return;

  const StudyTask& task = record.task();
  StartStudy order{.ticket = ++ticket_,
                   .plan = toJson(task.plan),
                   .first = record.done(),
                   .end = record.total(),
                   .cells = task.data->values.cellCount() + (task.test ? task.test->values.cellCount() : 0),
                   .bytes = pack(*task.data)};
  order.dataBytes = order.bytes.size();
  if (task.test) order.bytes.append_range(pack(*task.test));
  page_.mail().post(std::move(order));
  running_ = part;
  first_ = latest_ = {};
}

void Studies::stop() {
  if (std::exchange(running_, std::nullopt)) page_.mail().post(StopStudy{});
}

void Studies::open(Series series, const std::vector<std::uint64_t>& runs) {
  const Entry* entry = current();
  if (entry == nullptr || runs.empty()) return;
  const bool again = opened_ && opened_->series == series && opened_->first == runs.front();
  const auto last = again ? std::ranges::find(runs, opened_->run) : runs.end();
  const std::uint64_t run = runs.end() - last > 1 ? *std::next(last) : runs.front();
  opened_ = {series, runs.front(), run};

  const Moment home = page_.app().moment();
  Moment next{setupOfJob(home.setup, entry->record.task(), {series.value, run, series.learner}), home.display,
              lastStep};
  next.display.view = firstView(*next.setup.data);
  next.display.window.reset();
  page_.apply(command::Open{std::move(next)});
  visit_ = {home, page_.app().setup()};
  page_.notify({msg("This is run {0} of {1}. Compare takes you back to them all.", grouped(run + 1),
                    grouped(entry->record.plan().runs)),
                Tone::good});
}

void Studies::endVisit() {
  const App& app = page_.app();
  const bool unchanged = app.setup() == visit_->run && app.display().study == visit_->home.display.study;
  if (unchanged && app.display().view != compareView) return;
  const Moment home = std::exchange(visit_, std::nullopt)->home;
  if (!unchanged) return;
  page_.apply(command::Open{home});
  page_.dismissNotice();
  // Coming back starts nothing that was stopped.
  openings_ = app.openings();
}

void Studies::setAside() {
  if (aside_) return;
  aside_ =
      Aside{std::exchange(entries_, {}), running_, std::exchange(openings_, 0), std::exchange(visit_, std::nullopt)};
  stop();
}

void Studies::bringBack() {
  if (!aside_) return;
  stop();
  Aside own = *std::exchange(aside_, std::nullopt);
  entries_ = std::move(own.entries);
  openings_ = own.openings;
  visit_ = std::move(own.visit);
  if (own.running && entryOf(*own.running)->record.task() == wanted(*own.running)) start(*own.running);
}

Studies::Entry* Studies::addressee(std::uint32_t ticket) {
  return running_ && ticket == ticket_ ? &*entryOf(*running_) : nullptr;
}

void Studies::takeOutcomes(const StudyOutcomes& outcomes) {
  Entry* entry = addressee(outcomes.ticket);
  if (entry == nullptr) return;
  std::vector<double> numbers(outcomes.bytes.size() / sizeof(double));
  std::memcpy(numbers.data(), outcomes.bytes.data(), numbers.size() * sizeof(double));
  for (std::span<const double> rest = numbers; !rest.empty();) entry->record.add(takeOutcome(rest));
  entry->seconds += outcomes.seconds - latest_.seconds;
  latest_ = {outcomes.seconds, entry->record.progress()};
  if (first_.seconds == 0) first_ = latest_;
  if (entry->record.done() == entry->record.total()) stop();
}

}  // namespace perceptron::web::studies
