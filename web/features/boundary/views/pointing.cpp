#include "web/features/boundary/views/pointing.hpp"

#include "web/app/sample.hpp"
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
const Shown* shownNow(const App& app, const PlotCache& cache) {
  const Shown& shown = cache.motion.shown();
  return shown.scene && shown.spots().size() == app.scatter().dots.size() ? &shown : nullptr;
}

std::optional<std::size_t> dotAt(const App& app, PlotCache& cache, Point at) {
  const Shown* shown = shownNow(app, cache);
  return shown != nullptr ? cache.dots.nearest(*shown, at, reachOfPointer()) : std::nullopt;
}

/// The dots that lie on the spot of one, where the scene counts them.
std::vector<std::size_t> dotsOn(const Scene& scene, std::size_t index) {
  std::vector<std::size_t> all;
  for (std::size_t other = 0; other < scene.pileOf.size(); ++other) {
    if (onOneSpot(scene.piles[scene.pileOf[other]], scene.piles[scene.pileOf[index]])) all.push_back(other);
  }
  return all;
}

/// "h₁ = 1", for each of a few terms.
std::string termWords(const Problem& problem, std::size_t index) {
  constexpr std::size_t mostListed = 9;
  if (!problem.makesTerms() || problem.terms().size() > mostListed) return {};
  std::string words;
  const std::vector<double> values = valuesIn(Space::terms, problem, index);
  for (std::size_t term = problem.settings().hidden.empty() ? problem.features().size() : 0; term < values.size();
       ++term)
    words += (words.empty() ? "\n" : ", ") + nameOfTerm(problem, term) + " = " + shown(values[term], 6);
  return words;
}

std::string wordsFor(const Scatter& scatter, const Scene& scene, std::size_t index) {
  const Scatter::Dot& dot = scatter.dots[index];
  const Dataset& source = dot.test && scene.run ? scene.run->problem().source(Part::test) : *scatter.data;
  std::string words = tr((dot.test ? Phrase("Test row {0}, class {1}") : Phrase("Row {0}, class {1}"))(
      grouped(dot.row + 1), nameIn(*scatter.data, source.label(dot.row))));
  if (!source.sentences.empty()) words += "\n" + elided(source.sentences[dot.row], 600);
  if (!ofAllFeatures(scene.projection)) {
    words += "\n" + nameOfAxis(scatter, 0) + " = " + shown(dot.at.x, 10);
    if (!scatter.flat()) words += "\n" + nameOfAxis(scatter, 1) + " = " + shown(dot.at.y, 10);
  } else if (scene.run && !scene.trained) {
    words += "\nx = " + tuple(valuesIn(Space::features, scene.run->problem(), index));
  }
  if (scene.run) words += termWords(scene.run->problem(), index);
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
  if (shown.scene->run && shown.scene->run->problem().given(Part::training).imageSide > 0) {
    const Problem& problem = shown.scene->run->problem();
    const Rect box = Rect{at.x, at.y, 0, 0}.inset(-24);
    drawRowImage(ui::screen(), box, problem, rowAt(problem, index).part, rowAt(problem, index).position);
    return box.inset(-2);
  }
  const float radius = dotRadius(shown, index) + 2;
  drawMark(ui::screen(), at, radius, dot.label, dot.test ? Finish::hollow : Finish::solid);
  ui::screen().ring(at, (radius * 1.35F) + 4, {ui::colors().ink, 1.5F});
  return Rect{at.x, at.y, 0, 0}.inset(-radius - 9);
}

/// Dims a plot, but for the points that land on one spot of the other.
void drawLit(const Scatter& scatter, const Shown& shown, std::span<const std::size_t> indices) {
  Surface& screen = ui::screen();
  screen.fill(shown.frame.area, ui::colors().paper.faded(0.68F));
  screen.clip(shown.frame.area);
  for (const std::size_t drawn : sampleRows(indices.size(), strideFor(indices.size(), crowd))) {
    const std::size_t index = indices[drawn];
    const Scatter::Dot& dot = scatter.dots[index];
    drawMark(screen, shown.pointOf(index), dotRadius(shown, index) + 1, dot.label,
             dot.test ? Finish::hollow : Finish::solid);
  }
  screen.unclip();
}

}  // namespace

void Pointing::use(Page& page, std::span<const ui::Element> plots, BoundaryCache& cache, bool chooses) {
  chooses_ = chooses;
  if (!chooses || !plots.front().focused()) chosen_.reset();
  for (std::size_t plot = 0; plot < plots.size(); ++plot) {
    for (const ui::Event& event : plots[plot].events()) {
      if (event.type == ui::EventType::key && chooses) takeKey(page, event.text);
      takePointer(page, event, plot, cache[plot]);
    }
  }
}

void Pointing::takePointer(Page& page, const ui::Event& event, std::size_t plot, PlotCache& cache) {
  using enum ui::EventType;
  if (event.type == down) press_ = event.at;
  if (event.type == down || event.type == move) pointers_[plot] = event.at;
  if (event.type == down) chosen_.reset();
  if (event.type == leave) pointers_[plot].reset();
  // A finger that taps moves a little.
  if (event.type == leave || (event.type == move && press_ && (event.at - *press_).length() > 5)) press_.reset();
  if (event.type != up || !std::exchange(press_, std::nullopt) || !chooses_) return;
  if (const auto index = dotAt(page.app(), cache, event.at)) takeClick(page, *index);
}

void Pointing::takeClick(Page& page, std::size_t index) {
  if (mayChoose(page.app(), index)) {
    choose(page, index);
    // Its tip would cover the update.
    pointers_ = {};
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

std::string Pointing::tipOf(const App& app, const Scene& scene, std::size_t index, std::size_t piled) const {
  std::string words = wordsFor(app.scatter(), scene, index);
  if (piled > 1) words = tr("{0} points lie here. One of them:", grouped(piled)) + "\n" + words;
  if (chooses_ && mayChoose(app, index))
    words += "\n" + (chosen_ ? tr("Enter trains on it.") : tr("Click to train on it."));
  return words;
}

void Pointing::draw(Page& page, std::span<const ui::Element> plots, BoundaryCache& cache, bool withTip) {
  const App& app = page.app();
  const Shown* shown = shownNow(app, cache.front());
  if (shown == nullptr) return;
  std::optional<std::size_t> index = chosen_ < shown->spots().size() ? chosen_ : std::nullopt;
  std::size_t pointed = 0;
  for (std::size_t plot = 0; withTip && !index && plot < plots.size(); ++plot) {
    if (pointers_[plot] && plots[plot].hovered()) index = dotAt(app, cache[plot], *pointers_[plot]);
    if (index) pointed = plot;
  }
  std::optional<std::size_t>& shared = page.feature<PointedRow>().position;
  if ((std::exchange(shares_, index.has_value()) || index) && std::exchange(shared, index) != index) ui::animate();

  const std::vector<std::size_t> pile =
      index ? dotsOn(*cache[pointed].motion.shown().scene, *index) : std::vector<std::size_t>{};
  Rect tipBeside = Rect(shown->frame.area).cutTop(0);
  for (std::size_t plot = 0; shared && *shared < shown->spots().size() && plot < plots.size(); ++plot) {
    const Shown* own = shownNow(app, cache[plot]);
    if (own != nullptr && plot < pointed && pile.size() > 1) drawLit(app.scatter(), *own, pile);
    if (own == nullptr || !own->frame.area.inset(-8).contains(own->pointOf(*shared))) continue;
    const Rect box = drawEnlarged(app.scatter(), *own, *shared);
    if (plot == pointed) tipBeside = box;
  }
  const std::string words = index ? tipOf(app, *shown->scene, *index, pile.size()) : "";
  if (index) ui::tooltip(tipBeside, words);
  if (!chooses_) return;
  const std::string keyHint = tr("N and P go through the wrong points, and Enter trains on one.");
  plots.front().set("aria-description", keyHint);
  if (plots.front().focusVisible() && !index && app.session() != nullptr && !app.session()->now().finished())
    ui::tooltip(Rect(shown->frame.area).cutBottom(0), keyHint);
  ui::declare("chosen", {}, {.tag = "p", .text = chosen_ ? words : ""}).set("aria-live", "polite");
}

}  // namespace perceptron::web
