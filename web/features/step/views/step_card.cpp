#include "perceptron/learning/step_card.hpp"

#include <ranges>

#include "perceptron/numerics/products.hpp"
#include "web/features/step/views/step.hpp"
#include "web/figures/images.hpp"
#include "web/figures/names.hpp"
#include "web/shared/notation.hpp"
#include "web/shared/remembered.hpp"
#include "web/shared/subject.hpp"
#include "web/shared/worked_step.hpp"

namespace perceptron::web::views {

namespace {

/// One model's part in the last step.
struct ModelStep {
  std::size_t model;
  Visit visit;
  WorkedStep worked;
};

/// Of the model in focus. After a joint update, of the true class and then of the predicted one.
std::vector<ModelStep> stepsOf(const Session& session, const Notation& notation) {
  std::vector<ModelStep> steps;
  const auto add = [&](std::size_t model) {
    if (const auto visit = session.timeline().lastVisit(model))
      steps.push_back({model, *visit, workOut(session.now(), model, *visit, notation)});
  };
  const std::optional<Visit> visit = session.timeline().lastVisit(session.modelInFocus());
  const bool joint = visit && session.problem().joint();
  add(joint ? session.problem().labels(Part::training)[visit->position] : session.modelInFocus());
  if (joint && visit->mistake) add(visit->predicted);
  return steps;
}

/// The rule, the numbers and the result, on as few lines as they fit.
void workedLine(ui::Flow& flow, const WorkedStep::Line& line) {
  flow.row(
      {item::words(line.rule, {line.filled.empty() ? Color{} : ui::colors().muted}).onlyIf(!line.rule.empty()),
       item::words("= " + line.filled).onlyIf(!line.filled.empty()), item::words("= " + line.result, {.bold = true})},
      5, {4, 0});
}

void banner(ui::Flow& flow, const std::string& words, Color color, ui::Icon icon) {
  flow.callout(words, ui::colors().paper.towards(color, 0.1F), {.color = color, .bold = true}, icon);
}

/// For images, the update as pictures: the weights, the row, and the new weights.
void pictureLine(ui::Flow& flow, const Session& session, const ModelStep& step) {
  constexpr float side = 48;
  Rect row = flow.take(side);
  const auto sign = [&](const char* symbol) {
    ui::screen().label(row.cutLeft(30), symbol, {.align = Align::centre, .size = 18});
  };
  const std::vector<double> before = Subject(session).inUnits(step.visit.before).weights;
  const std::vector<double> after = Subject(session).inUnits(step.visit.after).weights;
  drawSignedImage(ui::screen(), row.cutLeft(side), before);
  const Problem& problem = session.problem();
  std::vector<double> change = after;
  addScaled(change, -1, before);
  // Adaline takes the row away where its score overshoots the label.
  const bool added = dot(change, problem.inputOf(problem.point(Part::training, step.visit.position))) >= 0;
  sign(added || problem.batch() ? "+" : "−");
  if (problem.batch()) {
    drawSignedImage(ui::screen(), row.cutLeft(side), change);
  } else {
    drawRowImage(ui::screen(), row.cutLeft(side), problem, Part::training, step.visit.position);
  }
  sign("→");
  drawSignedImage(ui::screen(), row.cutLeft(side), after);
}

void rowLine(ui::Flow& flow, const Problem& problem, const ModelStep& step, const Notation& notation) {
  const std::uint32_t row = problem.rows(Part::training)[step.visit.position];
  const std::string label = std::string(notation.y) + " = " + notation.labelText(step.visit.label);
  flow.paragraph(problem.source(Part::training).imageSide > 0
                     ? tr("Row {0}, class {1}: {2}", grouped(row + 1), problem.source(Part::training).label(row), label)
                     : tr("Row {0}: {1}, {2}", grouped(row + 1), step.worked.x, label),
                 {}, 5);
}

void summedLine(ui::Flow& flow, const Problem& problem, std::span<const std::uint32_t> positions) {
  constexpr std::size_t mostNamed = 6;
  std::string rows;
  for (const std::uint32_t position : positions.first(std::min(positions.size(), mostNamed)))
    rows += (rows.empty() ? "" : ", ") + rowNumber(problem, position);
  flow.paragraph(tr("Rows summed: {0}", positions.size() > mostNamed ? rows + ", …" : rows), {}, 5);
}

/// Red for a mistake, green for a row that is left alone, and plain for any other update.
void verdictBanner(ui::Flow& flow, const Problem& problem, const ModelStep& step) {
  const std::string words = tr(step.worked.verdict);
  if (!problem.visitsRows() || (step.visit.updated && !step.visit.mistake)) {
    banner(flow, words, ui::colors().accent, ui::Icon::info);
  } else {
    banner(flow, words, step.visit.mistake ? ui::colors().danger : ui::colors().good,
           step.visit.mistake ? ui::Icon::close : ui::Icon::check);
  }
}

/// Names the entries of vectors that are too long to write out.
void termsNote(ui::Flow& flow, const Session& session, const ModelStep& step) {
  const Problem& problem = session.problem();
  const bool unnamed = problem.source(Part::training).imageSide > 0 &&
                       (!session.now().form(Weights::current).flat || step.worked.updates.empty());
  if (step.worked.terms.empty() || unnamed) return;
  const std::vector names(std::from_range,
                          step.worked.terms | std::views::transform(std::bind_front(nameOfTerm, std::cref(problem))));
  flow.note(tr("The strongest of {0} terms come first: {1}.", grouped(problem.terms().size()), listed(names)));
}

/// The plot shows the weights from after the step, so the card ends on what they make of the row.
void afterLine(ui::Flow& flow, const Run& run, const ModelStep& step) {
  const Problem& problem = run.problem();
  const std::vector<double> scores = run.scores(Part::training, Weights::current, step.visit.position, 1);
  const double score = scores[step.model];
  const bool right = problem.joint() ? std::cmp_equal(predict(scores, problem.settings()), step.model)
                                     : side(score, problem.settings().tie) == step.visit.label;
  const Phrase wrong = step.visit.mistake ? Phrase("Now the row scores {0}, and is still wrong.")
                                          : Phrase("Now the row scores {0}, and is wrong.");
  const bool close = tooClose(problem, step.visit.label, score);
  const Phrase good = close ? Phrase("Now the row scores {0}, and is right but too close.")
                            : Phrase("Now the row scores {0}, and is right.");
  flow.paragraph(tr((right ? good : wrong)(shown(score))), {right && !close ? ui::colors().good : Color{}}, 5);
}

void stepLines(ui::Flow& flow, const Session& session, std::span<const ModelStep> steps, const Notation& notation) {
  const Problem& problem = session.problem();
  const ModelStep& first = steps.front();
  if (problem.batch()) summedLine(flow, problem, Subject(session).summed(first.model));
  if (problem.visitsRows()) {
    rowLine(flow, problem, first, notation);
    if (!problem.joint()) workedLine(flow, first.worked.score);
    for (const WorkedStep::Line& line : first.worked.outputs) workedLine(flow, line);
  }
  verdictBanner(flow, problem, first);
  for (const ModelStep& step : steps) {
    if (problem.joint()) {
      const Phrase& role = step.visit.label > 0 ? Phrase("The true class, {0}") : Phrase("The predicted class, {0}");
      flow.paragraph(tr(role(nameOfPositiveClass(problem, step.model))), {.color = ui::colors().accent, .bold = true},
                     2);
      workedLine(flow, step.worked.score);
    }
    if (step.worked.addsRow && weightImageSide(session.now(), Weights::current) > 0) pictureLine(flow, session, step);
    for (const WorkedStep::Line& line : step.worked.updates) workedLine(flow, line);
    if (problem.joint()) termsNote(flow, session, step);
  }
  if (first.visit.updated && problem.visitsRows()) afterLine(flow, session.now(), first);
}

/// One model's weights, after a `name` if that is not empty.
void weightsLine(ui::Flow& flow, const Problem& problem, const Plane& plane, const Notation& notation,
                 const std::string& name) {
  std::string values;
  const auto add = [&](const std::string& part) { values += (values.empty() ? "" : ", ") + part; };
  const bool wide = plane.weights.size() > StepCard::mostTermsWritten;
  if (!plane.weights.empty())
    add(std::string(notation.w) + " = " + (wide ? briefly(problem, plane.weights) : weightsText(plane, notation)));
  if (wide || notation.bias != Notation::Bias::weight)
    add(std::string(notation.biasSymbol()) + " = " + shown(notation.biasWritten(plane.bias)));
  flow.paragraph(name.empty() ? values : tr("{0}: {1}", name, values), {}, 5);
}

void unitsNote(ui::Flow& flow, const Subject& subject) {
  if (const std::optional<Text> units = subject.units()) flow.paragraph(tr(*units), {ui::colors().muted}, 4);
}

void modelHeading(ui::Flow& flow, const Problem& problem, std::size_t model) {
  if (problem.modelCount() > 1 && !problem.joint())
    flow.paragraph(nameOfModel(problem, model), {.color = ui::colors().accent, .bold = true}, 2);
}

void pocketLine(ui::Flow& flow, const Pocket& pocket, bool fresh) {
  const Palette& colors = ui::colors();
  if (fresh) {
    flow.callout(tr("The best so far: it goes into the pocket."), colors.paper.towards(colors.good, 0.1F),
                 {colors.good});
  } else {
    flow.callout(tr("The pocket keeps the best so far, of step {0}.", grouped(pocket.step)), colors.well);
  }
}

/// The first few updates say what η is, if they use it. Longer vectors need the room.
void rateNote(ui::Flow& flow, const Problem& problem, const ModelStep& step) {
  const auto hasRate = [](const WorkedStep::Line& line) { return line.rule.contains("η"); };
  const bool steady = !step.visit.quantities.contains("η");
  if (problem.decay() > 0) {
    flow.note(tr(decaySetting.hint));
  } else if (step.visit.updates <= 3 && problem.terms().size() <= 2 && steady &&
             std::ranges::any_of(step.worked.updates, hasRate)) {
    flow.note(tr("η, the learning rate, sets the size of an update. Here it is {0}.", shown(problem.rate())));
  }
}

Text stepInWords(const Problem& problem) {
  const Rule& rule = problem.rule();
  Text words = problem.batch()
                   ? msg("Each step judges all the rows with the same weights, and adds the sum of their updates.")
                   : msg("Each step visits one row.");
  // These also learn from rows that are right, or keep their weights.
  if (rule.family != Family::perceptron || rule.onlyBias) return joined(words, msg("{0}: {1}", rule.label, rule.hint));
  if (!problem.batch())
    words = joined(words, msg("If the sign of its score is wrong, the weights move towards getting it right."));
  if (problem.margin() > 0)
    return joined(
        words, msg("A row that is right gets an update too while y × score is at most {0}.", shown(problem.margin())));
  const bool tieIsMistake = side(0, problem.settings().tie) == 0 && !problem.joint();
  return tieIsMistake ? joined(words, msg("A score of 0 is a mistake too.")) : words;
}

void startCard(ui::Flow& flow, const Subject& subject, const Notation& notation) {
  const Problem& problem = subject.problem();
  if (subject.model()) modelHeading(flow, problem, *subject.model());
  flow.paragraph(ruleText(notation, subject.run().form(Weights::current)), {.bold = true}, 4);
  if (subject.model()) weightsLine(flow, problem, subject.plane(*subject.model(), Weights::current), notation, "");
  unitsNote(flow, subject);
  if (problem.visitsRows() || problem.batch()) flow.note(tr(stepInWords(problem)));
}

/// The arithmetic comes first, so that a low card loses only the notes.
void workedCard(ui::Flow& flow, const Subject& subject, std::span<const ModelStep> steps, const Notation& notation) {
  const Problem& problem = subject.problem();
  const ModelStep& step = steps.front();
  modelHeading(flow, problem, step.model);
  stepLines(flow, subject.session(), steps, notation);

  // The neuron and the Weights view show many weights better than a line can.
  const bool few = problem.terms().size() <= StepCard::mostTermsWritten && !problem.joint();
  const Form& current = subject.run().form(Weights::current);
  if (few && (!step.visit.updated || (current.ownInputs && current.flat)))
    weightsLine(flow, problem, subject.plane(step.model, Weights::current), notation,
                problem.rule().answer ? tr("current") : "");
  if (const auto pocket = subject.run().pocket(step.model)) {
    pocketLine(flow, *pocket, step.visit.pocketed);
    if (few && !step.visit.pocketed) weightsLine(flow, problem, subject.plane(step.model), notation, tr("pocket"));
  }
  if (!problem.joint()) termsNote(flow, subject.session(), step);
  if (step.worked.note) flow.note(tr(*step.worked.note));
  unitsNote(flow, subject);
  rateNote(flow, problem, step);
}

/// Why it stopped, the answer's errors, and the answer.
void resultCard(ui::Flow& flow, const Subject& subject, const Notation& notation) {
  const Problem& problem = subject.problem();
  const Run& run = subject.run();
  if (subject.model()) modelHeading(flow, problem, *subject.model());
  const bool converged = subject.stop() == Stop::converged;
  const Color stopped = subject.stop() == Stop::diverged ? ui::colors().warning : ui::colors().accent;
  banner(flow, tr(subject.outcome()), converged ? ui::colors().good : stopped,
         converged ? ui::Icon::check : ui::Icon::info);
  for (const Part part : {Part::training, Part::test}) {
    if (subject.counted() && !problem.rows(part).empty()) flow.paragraph(tr(subject.errors(part)), {}, 5);
  }
  const std::vector<std::size_t> models = subject.models();
  const bool few = models.size() == 1 || (models.size() <= 3 && problem.terms().size() <= StepCard::mostTermsWritten);
  if (!few || !run.form(Weights::answer).flat) return;
  for (const std::size_t model : models) {
    std::string name = problem.rule().answer ? tr(*problem.rule().answer) : "";
    if (!subject.model()) name = nameOfPositiveClass(problem, model);
    weightsLine(flow, problem, subject.plane(model), notation, name);
  }
  unitsNote(flow, subject);
}

/// What Back or Step would show.
std::optional<Text> wayOn(const Subject& subject) {
  const Session& session = subject.session();
  if (subject.phase() != Subject::Phase::result)
    return subject.run().finished() ? std::optional(msg("That was the last step. Step shows the result."))
                                    : std::nullopt;
  if (!subject.run().finished()) return msg("This model has finished. The others go on.");
  return session.timeline().lastVisit(session.modelInFocus()) ? std::optional(msg("Back shows the last step."))
                                                              : std::nullopt;
}

}  // namespace

void stepCard(Page& page, ui::Flow& flow) {
  const Subject subject(*page.app().session());
  const Notation notation = notationOf(page.app());
  if (subject.phase() == Subject::Phase::start) startCard(flow, subject, notation);
  if (subject.phase() == Subject::Phase::result) resultCard(flow, subject, notation);
  if (subject.phase() == Subject::Phase::step) {
    const auto& steps = remembered(page, subject.key(), [&] { return stepsOf(subject.session(), notation); });
    if (!steps.empty()) workedCard(flow, subject, steps, notation);
  }
  if (const std::optional<Text> note = wayOn(subject)) flow.note(tr(*note));
}

}  // namespace perceptron::web::views
