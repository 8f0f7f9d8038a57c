#include "perceptron/analysis/findings.hpp"
#include "web/features/analysis/analyst.hpp"
#include "web/features/analysis/views/analysis.hpp"
#include "web/figures/names.hpp"
#include "web/shared/advice.hpp"
#include "web/shared/spotlight.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web::views {

namespace {

constexpr std::size_t mostRowsNamed = 6;

struct Verdict {
  std::string words;
  Color color;
  ui::Icon icon = ui::Icon::none;
};

Verdict verdictOf(const Analysis* found) {
  if (found == nullptr) return {"…", ui::colors().muted};
  if (!found->separable) return {tr("Not proved"), ui::colors().warning, ui::Icon::info};
  if (*found->separable) return {tr("Separable"), ui::colors().good, ui::Icon::check};
  return {tr("Not separable"), ui::colors().danger, ui::Icon::close};
}

/// The witness's rows with this label, or all of them for 0.
Text rowsOfWitness(const Problem& problem, std::size_t model, const Witness& witness, int label) {
  std::string numbers;
  std::size_t count = 0;
  for (const std::uint32_t position : witness.positions) {
    if (label != 0 && labelFor(problem, model, position) != label) continue;
    numbers += (count++ == 0 ? "" : ", ") + std::to_string(problem.rows(Part::training)[position] + 1);
  }
  if (count > mostRowsNamed) return Phrase("witness", "{0} rows")(count);
  return (count == 1 ? Phrase("row {0}") : Phrase("rows {0}"))(numbers);
}

Text reasonFor(const Problem& problem, std::size_t model, const Analysis& found) {
  if (!found.separable) return explain(NoBound::undecided);
  const Text separator = separatorOf(problem);
  if (!found.witness)
    return msg("The {0} with the widest margin was checked against {1:the|all} {1} training {1:row|rows}.", separator,
               grouped(problem.rows(Part::training).size()));
  const auto rows = [&](int label) { return rowsOfWitness(problem, model, *found.witness, label); };
  const std::string point = tuple(found.witness->point, 3);
  const double fixedBias = fixedBiasOf(problem, model);
  if (found.witness->centreWeight > 0) {
    const std::vector<double> origin(problem.terms().size());
    const std::string centre = tuple(problem.centres().empty() ? std::span(origin) : problem.centres(), 3);
    return msg(
        "No {0} can do it: the bias puts {1} on the {2} side. Counted in that class, beside {3}, it puts the point {4} in the convex hulls of both classes.",
        separator, centre, signedLabel(fixedBias > 0 ? 1 : -1), rows(0), point);
  }
  if (found.witness->positions.size() == 2 && (problem.x0() > 0 || fixedBias != 0))
    return msg("No {0} can do it: {1} and {2} differ in class, but both lie at {3}.", separator, rows(1), rows(-1),
               point);
  return problem.x0() > 0 || fixedBias != 0
             ? msg("No {0} can do it: the point {1} lies in the convex hulls of both classes. It is a weighted mean of {2}, and also of {3}.",
                   separator, point, rows(1), rows(-1))
             : msg("No {0} can do it: each passes through {1}. That point is a weighted mean of {2}, with the negative ones mirrored in it.",
                   separator, point, rows(0));
}

void verdictCallout(ui::Flow& flow, const Verdict& verdict) {
  flow.callout(verdict.words, ui::colors().paper.towards(verdict.color, 0.1F), {.color = verdict.color, .bold = true},
               verdict.icon);
}

/// The findings are of one class against the rest, which says nothing of classes that learn together.
void jointSection(Page& page, ui::Flow& flow, const Session& session) {
  const Alternative* longer = page.feature<Adviser>().alternative();
  const bool converges = session.timeline().furthest().stop(0) == Stop::converged ||
                         (longer != nullptr && longer->kind == Alternative::Kind::limits);
  const Analysis proved{.separable = converges ? std::optional(true) : std::nullopt};
  verdictCallout(flow, verdictOf(&proved));
  flow.paragraph(tr(converges ? Phrase("Given enough steps, this run gets every training row right.")
                              : Phrase("Only a run that converges proves that these classes can be separated.")));
  flow.note(
      tr("The classes learn together and the highest score wins, so none needs a {0} of its own against the rest.",
         separatorOf(session.problem())));
}

void verdictSection(ui::Flow& flow, const Session& session, std::size_t model, const Analysis& found) {
  verdictCallout(flow, verdictOf(&found));
  flow.paragraph(tr(reasonFor(session.problem(), model, found)));
  if (!session.now().form(Weights::current).flat)
    flow.note(tr("This is about flat boundaries. A kernel bends its boundary, and may do better."));
}

void lengthSection(ui::Flow& flow, const Session& session, std::size_t model, const Analysis& found) {
  flow.divider();
  flow.heading(tr("How long can it take?"));
  flow.fact(tr("Longest row R"), shown(found.radius, 4));
  if (found.margin) flow.fact(tr("Widest margin γ"), shown(*found.margin, 4));
  if (const auto band = bandOnPlot(found, session.problem()))
    flow.fact(tr("Its band on the plot"), "±" + shown(*band, 4));
  if (const auto bound = found.bound)
    flow.fact(tr("Novikoff's bound (R/γ)²"),
              *bound < 1e12 ? grouped(static_cast<std::uint64_t>(*bound)) : shown(*bound, 3));
  flow.fact(tr("Updates so far"), grouped(session.now().updates(model)));
  if (const Run& end = session.timeline().furthest(); end.stop(model) == Stop::converged)
    flow.fact(tr("Updates to converge"), grouped(end.updates(model)));
  flow.skip(4);
  if (found.noBound && found.separable) flow.note(tr(explain(*found.noBound)));
  if (!found.margin) return;
  if (session.problem().x0() > 0 || fixedBiasOf(session.problem(), model) != 0) {
    flow.note(tr(bandOnPlot(found, session.problem())
                     ? Phrase("R and γ count the bias as one more feature, which the plot does not have.")
                     : Phrase("R and γ count the bias as one more feature.")));
  }
  if (const auto units = Subject(session).units()) flow.note(tr("R and γ: {0}", *units));
}

void bestLineSection(ui::Flow& flow, const Session& session, std::size_t model, const Analysis& found) {
  if (!session.now().pocket(model) && (found.separable == true || found.noBestLine == NoBestLine::notTwoFeatures))
    return;
  flow.divider();
  flow.heading(tr("How good can a line be?"));
  if (found.noBestLine) flow.note(tr(explain(*found.noBestLine)));
  if (!found.bestLine) return;
  const std::size_t fewest = found.bestLine->errors;
  const bool anyLine = session.problem().x0() > 0;
  flow.fact(tr(anyLine ? Phrase("Fewest mistakes of any line") : Phrase("Fewest mistakes with this bias")),
            grouped(fewest));
  // While a run plays, the count is of the step that has the rings.
  if (session.evaluation() == nullptr) return;
  const std::size_t made = Subject(session).wrong(Part::training).size();
  flow.fact(tr("The {0}'s mistakes", session.problem().rule().answer.value_or(Phrase("model"))), grouped(made));
  flow.skip(4);
  if (made == fewest)
    flow.paragraph(tr(anyLine ? Phrase("No line does better.") : Phrase("No line with this bias does better.")),
                   {ui::colors().good});
  if (made > fewest) flow.note(tr("That is {0} more than the best line makes.", grouped(made - fewest)));
  if (made < fewest) {
    flow.note(tr(session.now().form(Weights::answer).flat
                     ? Phrase("It does better only by rows with a score of 0, which the best line counts as mistakes.")
                     : Phrase("Its boundary is no line, so it can do better.")));
  }
}

void classList(Page& page, ui::Flow& flow, const Session& session) {
  const Problem& problem = session.problem();
  flow.heading(tr("Each class against the rest"));
  if (!session.model()) flow.note(tr("Pick a class to see its proof and its bound."));
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    const std::string& name = problem.classes()[problem.positiveClass(model)];
    const Verdict verdict = verdictOf(session.analysis(model));
    const bool watched = session.model() == model;
    Rect row = flow.take(ui::controlHeight(), 0);
    const ui::Element twin = ui::hotspot("class" + std::to_string(model), row.inset(-8, 0),
                                         tr("{0}: {1}", nameIn(problem, name), verdict.words));
    twin.set("aria-pressed", watched ? "true" : "false");
    if (watched || twin.hovered())
      ui::screen().box(row.inset(-8, 0), watched ? ui::colors().accentWash : ui::colors().well, 6);
    ui::screen().label(row.cutRight(textWidth(verdict.words) + 1), verdict.words, {verdict.color});
    ui::drawIcon(verdict.icon, row.cutRight(24).centre(), verdict.color);
    ui::screen().label(row, nameIn(problem, name), {.bold = true});
    if (twin.event(ui::EventType::click) != nullptr)
      page.show([next = watched ? std::nullopt : std::optional(name)](Display& display) { watchModel(display, next); });
  }
}

bool ranOutOfTime(const Session& session) {
  for (std::size_t model = 0; model < session.problem().modelCount(); ++model) {
    const Analysis* found = session.analysis(model);
    if (found != nullptr && (!found->separable || found->noBestLine == NoBestLine::outOfTime)) return true;
  }
  return false;
}

void progressSection(Page& page, ui::Flow& flow, const Session& session) {
  using enum Analyst::Phase;
  Analyst& analyst = page.feature<Analyst>();
  const auto offer = [&](const Phrase& name, void (Analyst::*action)()) {
    flow.row({ui::item::button("analyse", {tr(name)}, [&] { std::invoke(action, analyst); })});
  };
  if (analyst.phase() == done) {
    if (ranOutOfTime(session) && !analyst.asked()) offer(Phrase("Analyse for longer"), &Analyst::ask);
  } else if (analyst.phase() == stopped) {
    flow.note(tr(analyst.failure().value_or(msg("The analysis was stopped."))));
    offer(Phrase("Analyse"), &Analyst::ask);
  } else if (analyst.phase() == unasked && !cheapToAnalyse(session.problem())) {
    flow.note(tr("This data is large, so it is analysed only when you ask."));
    offer(Phrase("Analyse"), &Analyst::ask);
  } else {
    flow.note(tr("Analysing…"));
    if (analyst.asked()) offer(Phrase("Stop analysing"), &Analyst::stop);
  }
}

}  // namespace

void cardTabs(Page& page, Rect area) {
  const ui::Choices cards{tr("Card"), {tr("This step"), tr("Analysis")}, page.app().display().analysis ? 1U : 0U};
  if (const auto picked = ui::tabs("cards", area, cards))
    page.show([analysis = *picked == 1](Display& display) { display.analysis = analysis; });
}

void analysisCard(Page& page, ui::Flow& flow) {
  const Session& session = *page.app().session();
  const bool several = session.problem().modelCount() > 1;
  const std::optional<std::size_t> model = Subject(session).model();
  const Analysis* found = model ? session.analysis(*model) : nullptr;
  page.feature<Spotlight>().mark(Landmark::analysis, flow.take(0, 0));
  if (session.problem().joint()) {
    jointSection(page, flow, session);
    return;
  }
  if (found != nullptr) {
    if (several) flow.paragraph(nameOfModel(session.problem(), *model), {.color = ui::colors().accent, .bold = true});
    verdictSection(flow, session, *model, *found);
    if (found->separable != true) bestLineSection(flow, session, *model, *found);
    Rect length = flow.take(0, 0);
    lengthSection(flow, session, *model, *found);
    length.height = flow.y() - length.y;
    page.feature<Spotlight>().mark(Landmark::bound, length);
    if (found->bound) proofSection(page, flow, *model);
    if (found->separable == true) bestLineSection(flow, session, *model, *found);
    if (several) flow.divider();
  }
  // Below the list, so that it does not move under the pointer when the last answer comes.
  const bool listed = several && (found != nullptr || cheapToAnalyse(session.problem()));
  if (!listed) progressSection(page, flow, session);
  if (several) classList(page, flow, session);
  if (listed) progressSection(page, flow, session);
}

}  // namespace perceptron::web::views
