#include "web/features/analysis/analyst.hpp"

#include "perceptron/analysis/findings.hpp"
#include "perceptron/data/packing.hpp"
#include "perceptron/training/setting_table.hpp"
#include "web/shared/advice.hpp"

namespace perceptron::web {

/// The answers carry its ticket. The bytes are the packed data.
struct StartAnalysis {
  int ticket = 0;
  Json settings;
  /// For each model.
  int seconds = 0;
  std::vector<std::size_t> models;
  Bytes bytes;
  TO_SHELL(StartAnalysis, ticket, settings, seconds, models);
};

struct StopAnalysis {
  TO_SHELL(StopAnalysis);
};

struct ModelAnalysed {
  int ticket = 0;
  std::size_t model = 0;
  Json analysis;
  bool last = false;
  FROM_SHELL(ModelAnalysed, ticket, model, analysis, last);
};

struct AnalysisFailed {
  int ticket = 0;
  Text why;
  FROM_SHELL(AnalysisFailed, ticket, why);
};

namespace {

/// For each model.
constexpr int unaskedSeconds = 5;
constexpr int askedSeconds = 120;
/// The data is not even packed while edits come faster than this.
constexpr int debounceMilliseconds = 150;

/// The worker gets no test set and draws none: its only effect on the training rows is that none is held out.
Settings withoutTestSet(const Setup& setup) {
  Settings settings = setup.settings;
  if (setup.test || settings.testSize) settings.testShare = 0;
  settings.testSize.reset();
  return settings;
}

}  // namespace

Analyst::Analyst(Page& page) : page_(page) {
  page.mail().on<ModelAnalysed>([this](const ModelAnalysed& answer) {
    if (!awaits(answer.ticket)) return;
    findings_.at(answer.model) = std::make_shared<const Analysis>(analysisFromJson(answer.analysis));
    if (answer.last) phase_ = Phase::done;
    handOver();
  });
  page.mail().on<AnalysisFailed>([this](const AnalysisFailed& failed) {
    if (!awaits(failed.ticket)) return;
    enter(Phase::stopped);
    failure_ = failed.why;
  });
}

bool Analyst::work() {
  follow();
  const Session* session = page_.app().session();
  if (session == nullptr || phase_ != Phase::unasked || !cheapToAnalyse(session->problem())) return false;
  // One class against the rest says nothing of classes that learn together.
  if (session->problem().joint()) return false;
  // The Compare view shows neither the card nor the status.
  const Display& display = page_.app().display();
  if (display.view != compareView && (display.analysis || needsAdvice(*session))) enter(Phase::working);
  return false;
}

void Analyst::ask() {
  asked_ = true;
  enter(Phase::working);
}

void Analyst::stop() {
  asked_ = false;
  enter(Phase::stopped);
}

void Analyst::follow() {
  const Session* session = page_.app().session();
  const std::uint64_t run = session != nullptr ? session->serial() : 0;
  if (std::exchange(run_, run) == run) return;
  const Setup& setup = page_.app().setup();
  const Settings settings = withoutTestSet(setup);
  if (session == nullptr || data_.lock() != setup.data || !analysedAlike(settings_, settings)) {
    findings_.clear();
    asked_ = false;
    if (phase_ != Phase::unasked) enter(Phase::unasked);
  }
  data_ = setup.data;
  settings_ = settings;
  handOver();
}

void Analyst::enter(Phase phase) {
  phase_ = phase;
  failure_.reset();
  ++ticket_;
  page_.mail().post(StopAnalysis{});
  if (phase != Phase::working) return;
  page_.mail().after(debounceMilliseconds, [this, ticket = ticket_] {
    if (awaits(ticket)) sendData();
  });
}

bool Analyst::awaits(int ticket) {
  follow();
  return ticket == ticket_;
}

void Analyst::sendData() {
  const Session& session = *page_.app().session();
  StartAnalysis request{ticket_, toJson(settings_), asked_ ? askedSeconds : unaskedSeconds};
  findings_.resize(session.problem().modelCount());
  for (std::size_t i = 0; i < findings_.size(); ++i)
    request.models.push_back((session.model().value_or(0) + i) % findings_.size());
  try {
    request.bytes = pack(*page_.app().setup().data);
    page_.mail().post(std::move(request));
  } catch (...) {
    enter(Phase::stopped);
    failure_ = caughtError().text();
  }
}

void Analyst::handOver() {
  page_.later([this] { page_.apply(command::Analysed{run_, findings_}); });
}

}  // namespace perceptron::web
