#include "web/shared/scene.hpp"

#include <algorithm>

#include "perceptron/analysis/findings.hpp"
#include "web/app/scores.hpp"
#include "web/shared/all_features.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web {

namespace {

/// Updates a second: up to which they play in beats, and up to which the visited point is marked.
constexpr double fastestFollowed = 4;
constexpr double fastestMarked = 30;

void judge(Scene& scene, const Evaluation& evaluation) {
  const Problem& problem = scene.run->problem();
  const bool alone = scene.model && problem.modelCount() > 1;
  for (const Part part : {Part::training, Part::test}) {
    const Evaluation::OfPart& found = evaluation.of(part);
    const std::size_t first = scene.verdicts.size();
    scene.verdicts.append_range(found.predicted);
    scene.wrong.resize(scene.verdicts.size());
    for (const std::uint32_t position : found.wrongAsWatched) scene.wrong[first + position] = true;
    scene.wrongCount += found.wrongAsWatched.size();
    if (!alone && scene.projection != Projection::strips) continue;
    const auto labels = problem.labels(part);
    for (std::size_t position = 0; position < labels.size(); ++position) {
      const bool shouldSayYes = !alone || labels[position] == *scene.model;
      scene.verdicts[first + position] = shouldSayYes == scene.wrong[first + position] ? 0 : 1;
    }
  }
}

/// The lines of the watched model, or else of all.
std::vector<Slice> slicesOf(const Scene& scene, Weights which, Axes axes) {
  const Problem& problem = scene.run->problem();
  std::vector<Slice> slices;
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    if (scene.model.value_or(model) == model) slices.push_back(sliceOf(scene.run->plane(model, which), problem, axes));
  }
  return slices;
}

std::optional<Visited> visitedIn(const Scene& scene, const Session& session, Axes axes) {
  const Problem& problem = session.problem();
  if (!problem.visitsRows()) return std::nullopt;
  const std::size_t model = session.modelInFocus();
  const std::optional<Visit> visit = Subject(session).visit(model);
  if (!visit) return std::nullopt;
  Visited visited{visit->position, model, visit->updated, visit->score};
  if (problem.joint()) visited.updated = visit->predicted != problem.labels(Part::training)[visit->position];
  if (!visited.updated || scene.projection != Projection::features || !straight(*scene.run, Weights::current))
    return visited;
  if (problem.joint()) {
    for (std::size_t each = 0; each < problem.modelCount(); ++each)
      visited.before.push_back(sliceOf(session.timeline().lastVisit(each)->before, problem, axes));
    return visited;
  }
  visited.before = {sliceOf(visit->before, problem, axes)};
  if (!scene.model) visited.after = sliceOf(visit->after, problem, axes);
  return visited;
}

/// Null unless it is a plane over the features that are trained on.
const Plane* targetOf(const Problem& problem) {
  const Dataset& data = problem.source(Part::training);
  return data.target && problem.usesWholeRows(Part::training) ? &*data.target : nullptr;
}

/// All but the curves. Empty if it must be asked for again.
std::optional<Scene> sceneOf(const SceneBuilder::Request& request, Projection projection, bool withVisit,
                             Deadline deadline) {
  const Session* session = request.session;
  const Evaluation* evaluation = session != nullptr ? session->evaluation() : nullptr;
  const Axes axes = request.scatter.axes;
  Scene scene{.projection = projection};
  if (!ofAllFeatures(projection)) {
    scene.spots.reserve(request.scatter.dots.size());
    for (const Scatter::Dot& dot : request.scatter.dots) scene.spots.push_back({dot.x, dot.y});
  }
  if (evaluation == nullptr) return scene;

  const Problem& problem = session->problem();
  scene.run = evaluation->run;
  scene.model = evaluation->model;
  if (withVisit) scene.visited = visitedIn(scene, *session, axes);
  if (ofAllFeatures(projection) && untrained(*scene.run)) scene.projection = Projection::cloud;
  const Analysis* found = findingsShown(session, request.display);
  const Plane* widest = found != nullptr && found->widest ? &*found->widest : nullptr;
  const Plane* target = targetOf(problem);
  if (ofAllFeatures(projection)) {
    if (!placeAllFeatures(scene, *session, widest != nullptr ? widest : target,
                          widest != nullptr ? scene.widest : scene.target, deadline))
      return std::nullopt;
  } else if (projection == Projection::features) {
    if (target != nullptr) scene.target = sliceOf(*target, problem, axes);
    if (widest != nullptr && problem.settings().polynomial == 1) scene.widest = sliceOf(*widest, problem, axes);
  }
  if (untrained(*scene.run)) return scene;

  judge(scene, *evaluation);
  if (projection != Projection::features) return scene;
  if (straight(*scene.run)) scene.answer = slicesOf(scene, Weights::answer, axes);
  if (problem.rule().answer && scene.model && straight(*scene.run, Weights::current))
    scene.current = slicesOf(scene, Weights::current, axes);
  return scene;
}

/// Nothing unless the answer's scores change in steps.
std::optional<StepScores> stepScoresOf(const Scene& scene, Axes axes) {
  const Run& run = *scene.run;
  if (!run.form(Weights::answer).ofLines) return std::nullopt;
  const auto answer = std::make_shared<const Classifier>(run.classifier(Weights::answer, scene.model));
  StepScores steps{.linesAt =
                       [answer, axes, features = run.problem().features().size()](Spot spot) {
                         std::vector<double> point(features);
                         point[axes[1]] = spot.y;
                         point[axes[0]] = spot.x;
                         return answer->lineScores(point);
                       },
                   .straight = straight(run, Weights::current),
                   .models = scene.model ? 1 : run.problem().modelCount()};
  for (std::size_t model = 0; model < steps.models; ++model) {
    for (const OwnInput& input : answer->model(model).ownInputs(0)) steps.votes.push_back({model, input.weight});
  }
  return steps;
}

}  // namespace

bool untrained(const Run& run) { return run.step() == 0 && !run.finished() && run.problem().start().empty(); }

Projection projectionOf(const Scatter& scatter, const Session* session, const Display& display) {
  if (scatter.features.size() <= 2) return Projection::features;
  if (session == nullptr || !showsAllFeatures(session->problem(), display)) return Projection::twoOfMany;
  const Problem& problem = session->problem();
  if (session->model() && !problem.joint()) return Projection::distance;
  return meetInY(problem.modelCount(), problem.settings()) ? Projection::threeScores : Projection::strips;
}

bool slowEnoughToFollow(const Session& session, const Display& display) {
  return session.playback().playing() ? display.speed <= fastestFollowed : !session.playback().moving();
}

const Analysis* findingsShown(const Session* session, const Display& display) {
  const bool wanted = display.analysis && display.view != compareView && session != nullptr && session->model();
  return wanted && !session->problem().joint() ? session->analysis(*session->model()) : nullptr;
}

int Scene::classOf(int verdict) const {
  if (projection == Projection::strips) return noClass;
  if (!model || run->problem().modelCount() == 1) return verdict;
  return verdict == 1 ? static_cast<int>(*model) : noClass;
}

bool SceneBuilder::follow(const Request& request, Deadline deadline) {
  const Session* session = request.session;
  const Evaluation* evaluation = session != nullptr ? session->evaluation() : nullptr;
  const Projection projection = projectionOf(request.scatter, session, request.display);
  const Sources sources{session != nullptr ? session->serial() : 0, request.scatter.serial, projection,
                        session != nullptr ? session->model() : std::nullopt, findingsShown(session, request.display)};
  if (std::exchange(sources_, sources) != sources) {
    latest_.reset();
    draft_.reset();
  }
  const bool curved = evaluation != nullptr && projection == Projection::features && !straight(session->now()) &&
                      !untrained(*evaluation->run);
  Instant instant;
  if (evaluation != nullptr) {
    const bool blurred = session->playback().playing() && request.display.speed > fastestMarked;
    instant = {evaluation->step, evaluation->step == session->now().step() && !blurred && !session->atResult(),
               curved && slowEnoughToFollow(*session, request.display), curved ? request.window : Window{}};
  }
  if (!draft_) {
    if (latest_ && instant == instant_) return true;
    // The session's own work brings the count, and with it another frame.
    if (evaluation == nullptr && ofAllFeatures(projection)) return true;
    std::optional<Scene> scene = sceneOf(request, projection, instant.withVisit, deadline);
    if (!scene) return false;
    instant_ = instant;
    if (!curved) {
      latest_ = std::make_shared<const Scene>(std::move(*scene));
      return true;
    }
    // The points need not wait for the first curve.
    if (!latest_) latest_ = std::make_shared<const Scene>(Scene{.spots = scene->spots});
    draft_ = Draft{std::move(*scene)};
    const Scene& drafted = draft_->scene;
    if (std::optional<StepScores> steps = stepScoresOf(drafted, request.scatter.axes))
      draft_->steps.emplace(std::move(*steps), instant.window, drafted.run->problem().settings(),
                            Pins{drafted.spots, drafted.verdicts});
  }
  if (!sampleCurves(request, deadline)) return false;
  latest_ = std::make_shared<const Scene>(std::move(draft_->scene));
  draft_.reset();
  return instant == instant_;
}

bool SceneBuilder::sampleCurves(const Request& request, Deadline deadline) {
  auto& [scene, answer, current, before, earlier, steps] = *draft_;
  const Run& run = *scene.run;
  const Settings& settings = run.problem().settings();
  const auto sample = [&](ScoreGrid& grid, const Run& of, Weights which, std::optional<std::size_t> model) {
    grid.window = instant_.window;
    return sampleScores(grid, of, which, model, request.scatter.axes, deadline);
  };
  if (!steps && !sample(answer, run, Weights::answer, scene.model)) return false;
  if (run.problem().rule().answer && scene.model && scene.current.empty() &&
      !sample(current, run, Weights::current, scene.model))
    return false;
  if (instant_.withCurveBefore && scene.visited && scene.visited->updated && scene.visited->before.empty()) {
    // A kernel's weights are not in its visit, so the step before is replayed.
    if (!earlier) earlier = request.session->timeline().checkpointAt(run.step() - 1);
    while (earlier->step() + 1 < run.step()) {
      earlier->advance(std::min<std::uint64_t>(run.step() - 1 - earlier->step(), 256));
      if (deadline.passed()) return false;
    }
    const auto model = run.problem().joint() ? std::nullopt : std::optional(scene.visited->model);
    if (!sample(before, *earlier, Weights::current, model)) return false;
  }
  const auto scoresOf = [&](std::size_t index) {
    const std::size_t training = run.problem().rows(Part::training).size();
    const std::vector<double> scores = run.scores(index < training ? Part::training : Part::test, Weights::answer,
                                                  index < training ? index : index - training, 1);
    return scene.model ? std::vector{scores[*scene.model]} : scores;
  };
  std::optional<Regions> regions =
      steps ? steps->cut(deadline) : regionsOf(answer, settings, {scene.spots, scene.verdicts, scoresOf});
  if (!regions) return false;
  scene.curved = std::move(*regions);
  scene.curvedCurrent = edgesOf(current, settings);
  scene.curvedBefore = edgesOf(before, settings);
  return true;
}

}  // namespace perceptron::web
