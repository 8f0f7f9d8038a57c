#include "web/shared/scene.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "perceptron/analysis/findings.hpp"
#include "web/app/scores.hpp"
#include "web/shared/all_features.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web {

namespace {

/// Updates a second: up to which they play in beats, and up to which the visited point is marked.
constexpr double fastestFollowed = 4;
constexpr double fastestMarked = 30;
constexpr double patienceMilliseconds = 300;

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

std::optional<Visited> visitedIn(const Scene& scene, const Session& session, const Scatter& scatter) {
  const Problem& problem = session.problem();
  const Axes axes = scatter.axes;
  if (!problem.visitsRows() && !problem.batch()) return std::nullopt;
  const std::size_t model = session.modelInFocus();
  const std::optional<Visit> visit = Subject(session).visit(model);
  if (!visit) return std::nullopt;
  Visited visited{visit->position, model, visit->updated, visit->score};
  visited.summed = Subject(session).summed(model);
  if (problem.joint()) visited.updated = visit->predicted != problem.labels(Part::training)[visit->position];
  if (!visited.updated || scene.projection != Projection::features ||
      !straight(*scene.run, Weights::current, scatter.space))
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

/// Up is only estimated in a picture of all features, so there points lie together if the eye cannot part them.
bool together(const Scene& scene, std::size_t one, std::size_t other) {
  const double share = ofAllFeatures(scene.projection) ? 0.01 : 0;
  return std::abs(scene.spots[one].x - scene.spots[other].x) <= share * scene.whole.width() &&
         std::abs(scene.spots[one].y - scene.spots[other].y) <= share * scene.whole.height() &&
         (scene.verdicts.empty() || scene.verdicts[one] == scene.verdicts[other]);
}

void findPiles(Scene& scene, const Scatter& scatter) {
  // Among many lone points, a few counts would only be clutter.
  const std::size_t most = std::clamp(scene.spots.size() / 3, 16UZ, 100UZ);
  std::vector<std::uint32_t> spots;
  std::map<std::pair<std::uint32_t, std::uint16_t>, std::vector<std::uint32_t>> members;
  for (std::uint32_t index = 0; index < scene.spots.size(); ++index) {
    const auto known = std::ranges::find_if(spots, [&](std::uint32_t spot) { return together(scene, spot, index); });
    members[{known != spots.end() ? *known : spots.emplace_back(index), scatter.dots[index].label}].push_back(index);
    if (members.size() > most) return;
  }
  if (spots.size() == scene.spots.size()) return;
  scene.pileOf.resize(scene.spots.size());
  for (const auto& [place, indices] : members) {
    for (const std::uint32_t index : indices) scene.pileOf[index] = static_cast<std::uint8_t>(scene.piles.size());
    scene.piles.push_back({indices.front(), static_cast<std::uint32_t>(indices.size()), place.first, 0.6F});
  }
  // The largest class gives a spot its look, and the others lie small upon it.
  for (const auto piles : scene.piles | std::views::chunk_by(onOneSpot)) {
    Pile& largest = *std::ranges::max_element(piles, {}, &Pile::count);
    largest.size = std::min((piles.size() > 1 ? 1.4F : 1) + (std::log2(static_cast<float>(largest.count)) / 9), 1.8F);
  }
}

/// The plane that labelled the data and the one that the analysis found, each in its own space. Returns false if it
/// must be called again.
bool placeWithPlanes(Scene& scene, const SceneBuilder::Request& request, Deadline deadline) {
  const Session& session = *request.session;
  const Problem& problem = session.problem();
  const Scatter& scatter = request.scatter;
  const Dataset& data = problem.source(Part::training);
  const bool hasTarget = data.target && scatter.space == Space::features && problem.usesWholeRows(Part::training);
  const Plane* target = hasTarget ? &*data.target : nullptr;
  const Analysis* analysis = scene.trained ? findingsShown(&session, request.display) : nullptr;
  const Plane* found = analysis != nullptr && analysis->bestLine ? &analysis->bestLine->plane : nullptr;
  if (analysis != nullptr && analysis->widest) found = &*analysis->widest;
  const Checked* checked = request.display.checked.get();
  const bool atFault = checked != nullptr && checked->line && scene.trained && scene.run->step() == checked->step;
  // A picture of all features can turn to show only one of them, the first.
  const std::array<std::pair<const Plane*, std::optional<Slice>&>, 3> planes{
      {{atFault ? &*checked->line : nullptr, scene.logged}, {found, scene.found}, {target, scene.target}}};
  for (const auto& [plane, line] : planes) {
    if (plane != nullptr && scene.projection == Projection::features) line = sliceOf(*plane, problem, scatter.axes);
    if (ofAllFeatures(scene.projection) && (plane != nullptr || &line == &scene.target))
      return placeAllFeatures(scene, session, scatter, plane, line, deadline);
  }
  return true;
}

/// All but the curves. Empty if it must be asked for again.
std::optional<Scene> sceneOf(const SceneBuilder::Request& request, Projection projection, bool withVisit,
                             Deadline deadline) {
  const Session* session = request.session;
  const Evaluation* evaluation = session != nullptr ? session->evaluation() : nullptr;
  const Scatter& scatter = request.scatter;
  Scene scene{.projection = projection};
  if (!ofAllFeatures(projection)) scene.spots.assign_range(std::views::transform(scatter.dots, &Scatter::Dot::at));
  if (evaluation == nullptr) return scene;

  const Problem& problem = session->problem();
  const Run& run = *evaluation->run;
  scene.run = evaluation->run;
  scene.trained = trainsIn(scatter.space, problem);
  scene.model = evaluation->model;
  scene.hidden = hiddenLinesOf(scatter, projection, problem);
  if (withVisit) scene.visited = visitedIn(scene, *session, scatter);
  if (ofAllFeatures(projection) && untrained(run)) scene.projection = Projection::cloud;
  if (!placeWithPlanes(scene, request, deadline)) return std::nullopt;
  if (!untrained(run)) judge(scene, *evaluation);
  if (problem.makesTerms()) findPiles(scene, scatter);
  if (untrained(run) || projection != Projection::features) return scene;

  if (straight(run, Weights::answer, scatter.space)) scene.answer = slicesOf(scene, Weights::answer, scatter.axes);
  if (problem.rule().answer && scene.model && straight(run, Weights::current, scatter.space))
    scene.current = slicesOf(scene, Weights::current, scatter.axes);
  if (problem.margin() > 0 && scene.model && straight(run, Weights::current, scatter.space))
    scene.margins = {-problem.margin(), problem.margin()};
  return scene;
}

std::shared_ptr<const Scene> pointsOf(const Scene& scene) {
  return std::make_shared<const Scene>(Scene{.spots = scene.spots, .hidden = scene.hidden});
}

/// One model's scores or all, on a plot of all the one or two values of a space. The run must outlive them.
ScoreField fieldOf(const Run& run, Weights which, std::optional<std::size_t> model, const Scatter& scatter) {
  const Problem& problem = run.problem();
  const auto pointAt = [flat = scatter.flat(), swapped = scatter.axes[0] != 0](Spot spot) {
    if (flat) return std::vector{spot.x};
    return swapped ? std::vector{spot.y, spot.x} : std::vector{spot.x, spot.y};
  };
  const bool ofTerms = scatter.space == Space::terms;
  const auto termsAt = [=, &problem](Spot spot) { return ofTerms ? pointAt(spot) : problem.termsOf(pointAt(spot)); };
  const auto classifier = std::make_shared<const Classifier>(run.classifier(which, model));
  const auto scoresAt = [=](Spot spot) { return classifier->scoresOfTerms(termsAt(spot)); };
  if (const std::size_t neurons = problem.settings().hidden.size(); neurons > 0 && !ofTerms) {
    return {.valuesAt = [=, &problem](Spot spot) { return problem.hiddenScores(pointAt(spot)); },
            .models = 1,
            .votes = std::vector<ScoreField::Vote>(neurons, {0, 1}),
            .scoresAt = scoresAt};
  }
  if (!run.form(which).ofLines) return {scoresAt, rowsAtOnce(run) < 8 ? 28UZ : 56UZ};
  ScoreField field{.valuesAt = [=](Spot spot) { return classifier->lineScores(termsAt(spot)); },
                   .models = model ? 1 : problem.modelCount()};
  for (std::size_t each = 0; each < field.models; ++each) {
    for (const OwnInput& input : classifier->model(each).ownInputs(0)) field.votes.push_back({each, input.weight});
  }
  if (!trainsIn(scatter.space, problem)) field.cells = field.votes.size() > 2000 ? 20 : 40;
  return field;
}

}  // namespace

bool untrained(const Run& run) { return run.step() == 0 && !run.finished() && run.problem().start().empty(); }

Projection projectionOf(const Scatter& scatter, const Session* session, const Display& display) {
  if (scatter.features.size() <= 2) return Projection::features;
  if (session == nullptr || (scatter.space == Space::features && !showsAllFeatures(session->problem(), display)))
    return Projection::twoOfMany;
  const Problem& problem = session->problem();
  if (!trainsIn(scatter.space, problem)) return Projection::cloud;
  if (session->model() && !problem.joint()) return Projection::distance;
  return meetInY(problem.modelCount(), problem.settings()) ? Projection::threeScores : Projection::strips;
}

std::vector<Slice> hiddenLinesOf(const Scatter& scatter, Projection projection, const Problem& problem) {
  std::vector<Slice> lines;
  if (scatter.space != Space::features || ofAllFeatures(projection)) return lines;
  for (Plane neuron : problem.settings().hidden) {
    lines.push_back(sliceOf(neuron, problem, scatter.axes));
    for (const std::size_t axis : scatter.axes) neuron.weights[axis] = 0;
    if (std::ranges::any_of(neuron.weights, [](double weight) { return weight != 0; })) lines.back() = {};
  }
  return lines;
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
  const bool curved = evaluation != nullptr && projection == Projection::features &&
                      !straight(session->now(), Weights::answer, request.scatter.space) && !untrained(*evaluation->run);
  Instant instant;
  if (evaluation != nullptr) {
    const bool blurred = session->playback().playing() && request.display.speed > fastestMarked;
    instant = {evaluation->step, evaluation->step == session->now().step() && !blurred && !session->atResult(),
               curved && slowEnoughToFollow(*session, request.display), curved ? request.window : Window{}};
  }
  if (session != nullptr) dropOutdated(*session);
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
    if (!latest_) latest_ = pointsOf(*scene);
    draft_ = Draft{std::move(*scene)};
  }
  if (!sampleCurves(request, deadline)) return false;
  latest_ = std::make_shared<const Scene>(std::move(draft_->scene));
  draft_.reset();
  return instant == instant_;
}

void SceneBuilder::dropOutdated(const Session& session) {
  const auto outdated = [&](const Scene& scene) {
    return !session.playback().moving() && (!scene.run || scene.run->step() != session.now().step());
  };
  if (!draft_ || !outdated(*latest_)) patience_ = Deadline::after(patienceMilliseconds);
  if (!draft_ || !patience_.passed()) return;
  if (latest_->run) latest_ = pointsOf(*latest_);
  // Slow curves of a step that was only passed would hold up those that are wanted.
  if (!outdated(draft_->scene)) return;
  draft_.reset();
  latest_.reset();
}

bool SceneBuilder::sampleCurves(const Request& request, Deadline deadline) {
  auto& [scene, answer, current, before, earlier] = *draft_;
  const Run& run = *scene.run;
  const Settings& settings = run.problem().settings();
  const auto sample = [&](std::optional<Mesher>& mesher, const Run& of, Weights which,
                          std::optional<std::size_t> model) {
    const std::span<const Spot> pins = which == Weights::answer ? scene.spots : std::span<const Spot>();
    if (!mesher) mesher.emplace(fieldOf(of, which, model, request.scatter), instant_.window, settings, pins);
    return mesher->fill(deadline);
  };
  if (!sample(answer, run, Weights::answer, scene.model)) return false;
  // Any other boundary would lie on the hidden neurons' lines too.
  const bool others = scene.hidden.empty();
  if (others && run.problem().rule().answer && scene.model && scene.current.empty() &&
      !sample(current, run, Weights::current, scene.model))
    return false;
  if (others && instant_.withCurveBefore && scene.visited && scene.visited->updated && scene.visited->before.empty()) {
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
    const auto [part, position] = rowAt(run.problem(), index);
    const std::vector<double> scores = run.scores(part, Weights::answer, position, 1);
    return scene.model ? std::vector{scores[*scene.model]} : scores;
  };
  scene.curved = regionsOf(answer->mesh(), settings, {scene.spots, scene.verdicts, scoresOf});
  if (current) scene.curvedCurrent = edgesOf(current->mesh(), settings);
  if (before) scene.curvedBefore = edgesOf(before->mesh(), settings);
  const std::optional<Mesher>& trained = run.problem().rule().answer ? current : answer;
  if (const double margin = run.problem().margin(); margin > 0 && scene.model && others && trained) {
    for (const double level : {-margin, margin})
      scene.curvedMargins.append_range(edgesOf(trained->mesh(), settings, level));
  }
  return true;
}

}  // namespace perceptron::web
