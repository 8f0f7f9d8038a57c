#include "web/features/boundary/views/pointing.hpp"

#include "web/features/boundary/chosen_rows.hpp"
#include "web/figures/images.hpp"
#include "web/figures/names.hpp"
#include "web/shared/pointed_row.hpp"
#include "web/shared/subject.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web {

namespace {

float reachOfPointer() { return ui::environment().touch ? 24 : 12; }

bool mayChoose(const App& app, std::size_t index) {
  return app.session() != nullptr && std::ranges::binary_search(rowsToChooseFrom(*app.session()), index);
}

Text obstacleAt(const App& app, std::size_t index) {
  return app.session() != nullptr ? whyNotChosen(*app.session(), index) : Text();
}

void choose(Page& page, std::size_t position) {
  for (Command& command : trainOn(page.app(), position)) page.send(std::move(command));
}

/// The last frame's picture, if it is still of the data on show.
const Shown* shownNow(const App& app, const BoundaryCache& cache) {
  const Shown& shown = cache.motion.shown();
  return shown.scene && shown.spots().size() == app.scatter().dots.size() ? &shown : nullptr;
}

std::string wordsFor(const Scatter& scatter, const Scene& scene, std::size_t index) {
  const Scatter::Dot& dot = scatter.dots[index];
  const Dataset& source = dot.test && scene.run ? scene.run->problem().source(Part::test) : *scatter.data;
  std::string words = tr((dot.test ? Phrase("Test row {0}, class {1}") : Phrase("Row {0}, class {1}"))(
      grouped(dot.row + 1), nameIn(*scatter.data, source.label(dot.row))));
  if (!source.sentences.empty()) words += "\n" + elided(source.sentences[dot.row], 600);
  if (!ofAllFeatures(scene.projection)) {
    words += "\n" + nameOfAxis(scatter, 0) + " = " + shown(dot.x, 10);
    if (!scatter.flat()) words += "\n" + nameOfAxis(scatter, 1) + " = " + shown(dot.y, 10);
  }
  if (scene.verdicts.empty()) return words;

  const Problem& problem = scene.run->problem();
  const auto [part, position] = rowAt(problem, index);
  const std::vector<double> scores = scene.run->scores(part, Weights::answer, position, 1);
  if (scene.model && scores.size() > 1) {
    words +=
        "\n" + tr("{0}: {1}", nameOfModel(problem, *scene.model), msg("score {0}", shown(scores[*scene.model], 4)));
    return words;
  }
  const int predicted = predict(scores, problem.settings());
  words += "\n" + tr("Predicted: {0}", nameOfClass(problem, predicted));
  if (scene.model) return words + " · " + tr("score {0}", shown(scores[0], 4));
  for (std::size_t model = 0; model < scores.size(); ++model) {
    if (scores.size() == 3 || model == dot.label || std::cmp_equal(model, predicted))
      words += "\n" + tr("score of {0}: {1}", nameOfPositiveClass(problem, model), shown(scores[model], 4));
  }
  return words;
}

/// Returns the box that it covers.
Rect drawEnlarged(const Scatter& scatter, const Shown& shown, std::size_t index) {
  const Point at = shown.pointOf(index);
  const Scatter::Dot& dot = scatter.dots[index];
  if (shown.scene->run && scatter.data->imageSide > 0) {
    const Problem& problem = shown.scene->run->problem();
    const Rect box = Rect{at.x, at.y, 0, 0}.inset(-24);
    drawRowImage(ui::screen(), box, problem, rowAt(problem, index).part, rowAt(problem, index).position);
    return box.inset(-2);
  }
  const float radius = dotRadius(scatter.dots.size(), shown.frame) + 2;
  drawMark(ui::screen(), at, radius, dot.label, dot.test ? Finish::hollow : Finish::solid);
  ui::screen().ring(at, (radius * 1.35F) + 4, {ui::colors().ink, 1.5F});
  return Rect{at.x, at.y, 0, 0}.inset(-radius - 9);
}

}  // namespace

void Pointing::use(Page& page, const ui::Element& plot, BoundaryCache& cache, bool chooses) {
  using enum ui::EventType;
  chooses_ = chooses;
  if (!chooses || !plot.focused()) chosen_.reset();
  for (const ui::Event& event : plot.events()) {
    if (event.type == down) press_ = event.at;
    if (event.type == down || event.type == move) pointer_ = event.at;
    if (event.type == down) chosen_.reset();
    if (event.type == leave) pointer_.reset();
    // A finger that taps moves a little.
    if (event.type == leave || (event.type == move && press_ && (event.at - *press_).length() > 5)) press_.reset();
    if (event.type == key && chooses) takeKey(page, event.text);
    if (event.type != up || !std::exchange(press_, std::nullopt) || !chooses) continue;
    const Shown* shown = shownNow(page.app(), cache);
    const auto index = shown != nullptr ? cache.dots.nearest(*shown, event.at, reachOfPointer()) : std::nullopt;
    if (index) takeClick(page, *index);
  }
}

void Pointing::takeClick(Page& page, std::size_t index) {
  if (mayChoose(page.app(), index)) {
    choose(page, index);
    // Its tip would cover the update.
    pointer_.reset();
  } else if (const Text why = obstacleAt(page.app(), index); !why.empty()) {
    page.notify({why, Tone::neutral});
  }
}

void Pointing::takeKey(Page& page, const std::string& key) {
  const Session* session = page.app().session();
  if (session == nullptr || (key != "n" && key != "p" && key != "Enter")) return;
  const std::vector<std::uint32_t> rows = rowsToChooseFrom(*session);
  if (rows.empty()) {
    if (Subject(*session).stop() != Stop::running)
      page.notify({msg("The run has ended. Go back to an earlier step to choose a point."), Tone::neutral});
    return;
  }
  if (key == "Enter" && chosen_ && std::ranges::binary_search(rows, *chosen_)) {
    choose(page, *std::exchange(chosen_, std::nullopt));
  } else if (key == "p") {
    const auto at = std::ranges::lower_bound(rows, chosen_.value_or(0));
    chosen_ = at == rows.begin() ? rows.back() : *std::prev(at);
  } else {
    const auto at = chosen_ ? std::ranges::upper_bound(rows, *chosen_) : rows.begin();
    chosen_ = at == rows.end() ? rows.front() : *at;
  }
}

void Pointing::draw(Page& page, const ui::Element& plot, BoundaryCache& cache, bool withTip) {
  const App& app = page.app();
  const Shown* shown = shownNow(app, cache);
  std::optional<std::size_t> index;
  if (shown != nullptr && withTip && pointer_ && plot.hovered())
    index = cache.dots.nearest(*shown, *pointer_, reachOfPointer());
  if (shown != nullptr && chosen_ && *chosen_ < shown->spots().size()) index = chosen_;

  const std::size_t training = app.session() != nullptr ? app.session()->problem().rows(Part::training).size() : 0;
  std::optional<std::size_t>& shared = page.feature<PointedRow>().position;
  const bool shares = index && *index < training;
  if (const auto own = shares ? index : std::nullopt; (std::exchange(shares_, shares) || shares) && shared != own) {
    shared = own;
    ui::animate();
  }
  if (shown != nullptr && !index && shared && *shared < training && shown->frame.area.contains(shown->pointOf(*shared)))
    drawEnlarged(app.scatter(), *shown, *shared);

  std::string words;
  if (index) {
    words = wordsFor(app.scatter(), *shown->scene, *index);
    if (chooses_ && mayChoose(app, *index))
      words += "\n" + (chosen_ ? tr("Enter trains on it.") : tr("Click to train on it."));
    const bool inView = shown->frame.area.inset(-8).contains(shown->pointOf(*index));
    ui::tooltip(inView ? drawEnlarged(app.scatter(), *shown, *index) : Rect(shown->frame.area).cutTop(0), words);
  }
  if (!chooses_) return;
  const std::string keyHint = tr("N and P go through the wrong points, and Enter trains on one.");
  plot.set("aria-description", keyHint);
  if (plot.focusVisible() && !index && training > 0 && !app.session()->now().finished())
    ui::tooltip(Rect(shown != nullptr ? shown->frame.area : Rect{}).cutBottom(0), keyHint);
  ui::declare("chosen", {}, {.tag = "p", .text = chosen_ ? words : ""}).set("aria-live", "polite");
}

}  // namespace perceptron::web
