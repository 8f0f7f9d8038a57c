#include "perceptron/inputs/new_rows.hpp"
#include "web/features/mistakes/sketch.hpp"
#include "web/features/mistakes/views/parts.hpp"
#include "web/figures/bars.hpp"
#include "web/figures/images.hpp"
#include "web/figures/names.hpp"
#include "web/shared/remembered.hpp"
#include "web/shared/spotlight.hpp"

namespace perceptron::web::views {

namespace {

struct SketchState : Feature {
  Sketch sketch;
  /// The position of a row that is shown in place of a drawing.
  std::optional<std::size_t> taken;
  /// Whether a pointer holds the pen. One that keys put down does not follow a passing mouse.
  bool dragging = false;
  /// Whether keys moved the pen last. It shows then, however the pad got the focus.
  bool keyed = false;
};

bool untrained(const Session& session) {
  return session.now().step() == 0 && !hasInitial(session.problem().settings());
}

/// What the model sees of the drawing.
const std::vector<double>& sketchPixels(Page& page) {
  const Session& session = *page.app().session();
  SketchState& state = page.feature<SketchState>();
  const Handwriting& style = remembered(page, session.serial(), [&] {
    // A sample is a row of the earlier run.
    state.taken.reset();
    return handwritingOf(session.problem().given(Part::training));
  });
  const std::vector<perceptron::Stroke> strokes = state.sketch.asWritten();
  return remembered(page, std::pair(session.serial(), strokes), [&] { return pictureOf(strokes, style); });
}

std::vector<double> sketchScores(const SketchState& state, const Run& run, std::span<const double> pixels) {
  if (state.taken) return run.scores(judgedPart(run.problem()), Weights::answer, *state.taken, 1);
  if (state.sketch.strokes().empty()) return std::vector<double>(run.problem().modelCount());
  return run.scores(NewRows(run.problem(), pixels.size()).point(pixels), Weights::answer);
}

void followPen(SketchState& state, const ui::Element& twin, Rect area) {
  using enum ui::EventType;
  for (const ui::Event& event : twin.events()) {
    const PenPoint at{(event.at.x - area.x) / area.width, (event.at.y - area.y) / area.height};
    state.dragging |= event.type == down;
    if (event.type == down) state.sketch.putDown(at);
    if ((event.type == move || event.type == up) && state.dragging) state.sketch.moveTo(at);
    if ((event.type == up || event.type == leave) && std::exchange(state.dragging, false)) state.sketch.lift();
    if (event.type == key) state.sketch.press(event.text);
    if (event.type != key && event.type != down) continue;
    state.keyed = event.type == key;
    state.taken.reset();
  }
}

void drawPad(const SketchState& state, const Problem& problem, const ui::Element& twin, Rect area) {
  Surface& screen = ui::screen();
  const Palette& colors = ui::colors();
  screen.box(area, colors.page, ui::cornerRadius);
  screen.outline(area, {colors.edge}, ui::cornerRadius);
  if (state.sketch.strokes().empty()) {
    const std::uint32_t row = problem.rows(judgedPart(problem))[state.taken.value_or(0)];
    const std::string& label = problem.source(judgedPart(problem)).label(row);
    screen.label(area, tr(state.taken ? msg("Row {0}, class {1}", grouped(row + 1), label) : msg("Draw here")),
                 {colors.muted, Align::centre});
  }
  const auto place = [&](PenPoint at) {
    return area.corner() + (Point{static_cast<float>(at.x), static_cast<float>(at.y)} * area.width);
  };
  const float radius = area.width / 30;
  screen.clip(area.inset(1));
  for (const auto& stroke : state.sketch.strokes()) {
    for (std::size_t i = 0; i < stroke.size(); ++i) {
      screen.disc(place(stroke[i]), radius, colors.ink);
      if (i > 0) screen.line(place(stroke[i - 1]), place(stroke[i]), {colors.ink, 2 * radius});
    }
  }
  if (twin.focusVisible() || (twin.focused() && state.keyed))
    screen.ring(place(state.sketch.pen()), radius + 4, {colors.accent, state.sketch.down() ? 4.F : 1.5F});
  screen.unclip();
}

void readingColumn(const SketchState& state, const Problem& problem, Rect area, std::span<const double> pixels,
                   std::optional<int> predicted) {
  const TextStyle caption{ui::colors().muted, Align::centre};
  ui::screen().label(area.cutTop(22, 2), tr("Model sees"), caption);
  const float side = std::min(area.width - 2, area.height - 66);
  const Rect seen = area.cutTop(side, 6).centred(side, side);
  ui::picture("seen", seen, tr("What the model sees: {0} by {0} pixels.", problem.given(Part::training).imageSide));
  if (state.taken) {
    drawRowImage(ui::screen(), seen, problem, judgedPart(problem), *state.taken);
  } else {
    drawImage(ui::screen(), seen, pixels);
  }
  const std::string name = predicted ? nameOfClass(problem, *predicted) : "";
  const ui::Element verdict =
      ui::declare("verdict", area, {.tag = "p", .text = predicted ? tr("Reads as {0}", name) : ""});
  verdict.set("aria-live", "polite");
  if (!predicted) return;
  area = area.withHeight(60);
  ui::screen().label(area.cutTop(22), tr("Reads as"), caption);
  ui::screen().label(area, name, {ui::colors().accent, Align::centre, true, name.size() < 4 ? 34.F : 16.F});
}

/// As high whatever it says, so that the pad does not move under the pen.
void trainingRow(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const bool idle = !session.playback().moving() && !session.now().finished();
  Text words = session.playback().moving() ? msg("Training…")
                                           : msg("Draw with a mouse or a finger, or with the arrows and Space.");
  if (idle) words = untrained(session) ? msg("The model is untrained.") : msg("The model is only partly trained.");
  ui::row(area,
          {item::words(tr(words), {session.now().finished() ? ui::colors().muted : ui::colors().warning}).stretched(),
           item::button("finish", {tr("Finish"), ui::Icon::finish, ui::Emphasis::primary}, [&] {
             page.send(command::Transport::finish);
           }).onlyIf(idle)});
}

void sketchBody(Page& page, ui::Flow& flow) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  SketchState& state = page.feature<SketchState>();
  const bool wide = flow.width() >= 540;
  const bool low = ui::environment().page.height < 480;
  if (!low || !session.now().finished()) trainingRow(page, flow.take(44));
  const float side = std::min(wide && low ? 186.F : 250.F, flow.width() - 112);
  Rect row = flow.take(side, wide ? 0 : 12);
  const Rect padArea = row.cutLeft(side, 12).cutTop(side);
  const ui::Element twin =
      ui::pad("pad", padArea,
              tr("Drawing pad. Arrows move the pen, Space puts it down or lifts it, and Delete clears."), Sketch::keys);
  ui::focusLastDeclared();
  followPen(state, twin, padArea);
  const std::vector<double>& pixels = sketchPixels(page);
  const std::vector<double> scores = sketchScores(state, session.now(), pixels);
  drawPad(state, problem, twin, padArea);

  std::optional<int> predicted;
  if ((state.taken || !state.sketch.strokes().empty()) && !untrained(session))
    predicted = predict(scores, problem.settings());
  if (predicted && !state.taken && !state.sketch.down())
    page.feature<Spotlight>().deeds["drawn"] = nameOfClass(problem, *predicted);
  readingColumn(state, problem, row.cutLeft(wide ? 110 : row.width, 20).cutTop(side), pixels, predicted);
  const std::vector<Bar> bars = scoreBars(problem, scores, {noClass, predicted.value_or(noClass)});
  ui::Flow beside(row);
  barList(wide ? beside : flow, tr("Scores"), bars, wide ? 1 : 2, side);
}

ui::Items sketchButtons(Page& page) {
  SketchState& state = page.feature<SketchState>();
  const std::size_t samples = page.app().session()->problem().rows(judgedPart(page.app().session()->problem())).size();
  const auto show = [&state](std::optional<std::size_t> sample) {
    state.sketch.clear();
    state.taken = sample;
  };
  const bool blank = state.sketch.strokes().empty();
  return {
      item::button("clear", {.name = tr("Clear"), .disabled = blank && !state.taken}, [show] { show(std::nullopt); }),
      item::button("undo", {.name = tr("Undo"), .disabled = blank}, [&state] { state.sketch.undo(); }),
      item::button("sample", {tr("Try a sample")},
                   [=, &state] { show(state.taken ? (*state.taken + 1) % samples : 0); })};
}

}  // namespace

ui::Item sketchButton(Page& page) {
  const Dataset& data = *page.app().setup().data;
  if (data.imageSide == 0) return {};
  const std::string& last = data.labels.classes.back();
  const std::string name = tr(last.size() == 1 && last[0] <= '9' ? Phrase("Draw a digit") : Phrase("Draw your own"));
  ui::dialog("sketch", {.title = name, .width = 680, .footer = [&page] { return sketchButtons(page); }},
             [&page](ui::Flow& flow) { sketchBody(page, flow); });
  return item::button("sketch", {.name = name, .expanded = ui::isOpen("sketch")}, [] { ui::open("sketch"); });
}

}  // namespace perceptron::web::views
