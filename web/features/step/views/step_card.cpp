#include "perceptron/learning/step_card.hpp"

#include <tuple>

#include "web/features/step/views/step.hpp"
#include "web/figures/images.hpp"
#include "web/figures/names.hpp"
#include "web/figures/weight_bars.hpp"
#include "web/shared/notation.hpp"
#include "web/shared/worked_step.hpp"

namespace perceptron::web::views {

namespace {

/// One model's part in the last step.
struct ModelStep {
  std::size_t model;
  Visit visit;
  WorkedStep worked;
};

/// Working out a step on wide data takes too long for each frame.
struct StepState : Feature {
  std::tuple<std::uint64_t, std::uint64_t, std::size_t> known;
  /// Of the model in focus. After a joint update, of the true class and then of the predicted one.
  std::vector<ModelStep> steps;
  /// The row's scores with the weights that the step made.
  std::vector<double> scoresAfter;

  void follow(const Session& session, const Notation& notation) {
    const std::size_t focus = session.modelInFocus();
    const std::tuple wanted{session.serial(), session.now().step(), focus};
    if (std::exchange(known, wanted) == wanted) return;
    steps.clear();
    const auto add = [&](std::size_t model) {
      if (const auto visit = session.timeline().lastVisit(model))
        steps.push_back({model, *visit, workOut(session.now(), model, *visit, notation)});
    };
    const std::optional<Visit> visit = session.timeline().lastVisit(focus);
    if (!visit) return;
    const bool joint = session.problem().joint();
    add(joint ? session.problem().labels(Part::training)[visit->position] : focus);
    if (joint && visit->mistake) add(visit->predicted);
    scoresAfter = session.now().scores(Part::training, Weights::current, visit->position, 1);
  }
};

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
  drawSignedImage(ui::screen(), row.cutLeft(side), step.visit.before.weights);
  // Adaline takes the row away where its score overshoots the label.
  double along = 0;
  const std::vector<double> pixels =
      session.problem().inputOf(session.problem().point(Part::training, step.visit.position));
  for (std::size_t i = 0; i < pixels.size(); ++i)
    along += (step.visit.after.weights[i] - step.visit.before.weights[i]) * pixels[i];
  sign(along >= 0 ? "+" : "−");
  drawRowImage(ui::screen(), row.cutLeft(side), session.problem(), Part::training, step.visit.position);
  sign("→");
  drawSignedImage(ui::screen(), row.cutLeft(side), step.visit.after.weights);
}

void rowLine(ui::Flow& flow, const Problem& problem, const ModelStep& step, const Notation& notation) {
  const std::uint32_t row = problem.rows(Part::training)[step.visit.position];
  const std::string label = std::string(notation.y) + " = " + notation.labelText(step.visit.label);
  flow.paragraph(problem.source(Part::training).imageSide > 0
                     ? tr("Row {0}, class {1}: {2}", grouped(row + 1), problem.source(Part::training).label(row), label)
                     : tr("Row {0}: {1}, {2}", grouped(row + 1), step.worked.x, label),
                 {}, 5);
}

void modelName(ui::Flow& flow, const Problem& problem, const ModelStep& step) {
  const std::string name = nameOfPositiveClass(problem, step.model);
  flow.paragraph(step.visit.label > 0 ? tr("The true class, {0}", name) : tr("The predicted class, {0}", name),
                 {.color = ui::colors().accent, .bold = true}, 2);
}

void updateLines(ui::Flow& flow, const Session& session, const ModelStep& step) {
  const Problem& problem = session.problem();
  if (step.worked.addsRow && weightImageSide(session.now(), Weights::current) > 0) pictureLine(flow, session, step);
  for (const WorkedStep::Line& line : step.worked.updates) workedLine(flow, line);
  if (step.worked.terms.empty() ||
      (!session.now().form(Weights::current).flat && problem.source(Part::training).imageSide > 0))
    return;
  std::vector<std::string> names;
  names.reserve(step.worked.terms.size());
  for (const std::size_t term : step.worked.terms) names.push_back(nameOfTerm(problem, term));
  if (!step.worked.updates.empty() || problem.source(Part::training).imageSide == 0)
    flow.note(tr("The strongest of {0} terms come first: {1}.", grouped(problem.terms().size()), listed(names)));
}

/// The plot shows the weights from after the step, so the card ends on what they make of the row.
void afterLine(ui::Flow& flow, const Problem& problem, const StepState& state) {
  const ModelStep& step = state.steps.front();
  const double score = state.scoresAfter[step.model];
  const bool right = problem.joint() ? std::cmp_equal(predict(state.scoresAfter, problem.settings()), step.model)
                                     : side(score, problem.settings().tie) == step.visit.label;
  const Phrase wrong = step.visit.mistake ? Phrase("Now the row scores {0}, and is still wrong.")
                                          : Phrase("Now the row scores {0}, and is wrong.");
  const Phrase outcome = right ? Phrase("Now the row scores {0}, and is right.") : wrong;
  flow.paragraph(tr(outcome(shown(score))), {right ? ui::colors().good : Color{}}, 5);
}

void stepLines(ui::Flow& flow, const Session& session, const StepState& state, const Notation& notation, bool past) {
  const Problem& problem = session.problem();
  const ModelStep& first = state.steps.front();
  const Visit& visit = first.visit;
  if (!problem.visitsRows()) {
    banner(flow, tr(first.worked.verdict), ui::colors().accent, ui::Icon::info);
  } else {
    rowLine(flow, problem, first, notation);
    if (!problem.joint()) workedLine(flow, first.worked.score);
    for (const WorkedStep::Line& line : first.worked.outputs) workedLine(flow, line);
    if (past) {
      flow.note(tr("That was a mistake, so:"));
    } else {
      banner(flow, tr(first.worked.verdict), visit.mistake ? ui::colors().danger : ui::colors().good,
             visit.mistake ? ui::Icon::close : ui::Icon::check);
    }
  }
  for (const ModelStep& step : state.steps) {
    if (problem.joint()) {
      modelName(flow, problem, step);
      workedLine(flow, step.worked.score);
    }
    updateLines(flow, session, step);
  }
  if (visit.updated && problem.visitsRows()) afterLine(flow, problem, state);
  if (first.worked.note) flow.note(tr(*first.worked.note));
  if (!problem.centres().empty()) flow.note(tr("In standardised units."));
}

void planeFacts(ui::Flow& flow, const Problem& problem, const Plane& plane, const Notation& notation,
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

void pocketLine(ui::Flow& flow, const Problem& problem, const Pocket& pocket, bool fresh) {
  const bool ownPocket = problem.modelCount() > 1 && !problem.joint();
  const std::string name = tr(ownPocket ? Phrase("Its own pocket") : Phrase("kept weights", "Pocket"));
  const Text count = msg("{0} training {0:row|rows} wrong", grouped(pocket.errors));
  const std::string words =
      tr("{0}: {1}", name,
         fresh ? msg("{0}, a new best", count) : msg("{0}, since step {1}", count, grouped(pocket.step)));
  flow.callout(words, fresh ? ui::colors().paper.towards(ui::colors().good, 0.1F) : ui::colors().well,
               {fresh ? ui::colors().good : Color{}});
}

void lastStepHeading(ui::Flow& flow, bool answersWithOtherWeights) {
  const Phrase heading =
      answersWithOtherWeights ? Phrase("The last step of the current weights") : Phrase("The last step");
  flow.paragraph(tr(heading), {.bold = true}, 2);
}

/// For a model that has no step to show.
void idleLines(ui::Flow& flow, const Run& run, const Notation& notation) {
  const Problem& problem = run.problem();
  flow.paragraph(ruleText(notation, run.form(Weights::current)), {.bold = true}, 4);
  if (run.step() > 0) flow.note(tr("This model has finished. The others go on."));
  if (run.step() == 0 && problem.visitsRows())
    flow.note(
        tr("Each step visits one row. If the sign of its score is wrong, the weights move towards getting it right."));
}

}  // namespace

void stepCard(Page& page, ui::Flow& flow) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  const Run& run = session.now();
  const Notation notation = notationOf(page.app());
  StepState& state = page.feature<StepState>();
  state.follow(session, notation);
  const std::size_t model = state.steps.empty() ? session.modelInFocus() : state.steps.front().model;
  const Visit* visit = state.steps.empty() ? nullptr : &state.steps.front().visit;
  const std::optional<Phrase>& answer = problem.rule().answer;
  const bool converged = run.stop(model) == Stop::converged;
  const auto facts = [&](Weights which, const std::string& name) {
    if (!problem.joint()) planeFacts(flow, problem, run.plane(model, which), notation, name);
  };

  if (problem.modelCount() > 1 && !problem.joint())
    flow.paragraph(nameOfModel(problem, model), {.color = ui::colors().accent, .bold = true}, 2);
  // Above the arithmetic, whose height changes with each step.
  if (converged) {
    banner(flow, tr("Every training row is right"), ui::colors().good, ui::Icon::check);
    if (run.form(Weights::current).flat) facts(Weights::current, "");
    if (visit == nullptr) return;
    flow.paragraph(tr("The last update"), {.bold = true}, 2);
    stepLines(flow, session, state, notation, true);
    return;
  }
  if (const auto pocket = run.pocket(model)) pocketLine(flow, problem, *pocket, visit != nullptr && visit->pocketed);
  if (visit != nullptr) {
    // By now the neuron and the plot show the result, which is not what scored this row.
    const bool past = run.finished() && problem.visitsRows();
    if (past) lastStepHeading(flow, answer.has_value());
    stepLines(flow, session, state, notation, past && visit->mistake);
  } else {
    idleLines(flow, run, notation);
  }
  const Form& current = run.form(Weights::current);
  const bool showsCurrent = visit == nullptr || !visit->updated || (current.ownInputs && current.flat);
  if (visit != nullptr && (showsCurrent || answer) && !problem.centres().empty() && !problem.joint())
    flow.note(tr("In the data's own units:"));
  if (showsCurrent) facts(Weights::current, answer ? tr("current") : "");
  // The result is not the weights of the arithmetic above, so it is named.
  if (answer && run.form(Weights::answer).flat) facts(Weights::answer, tr(*answer));
}

}  // namespace perceptron::web::views
