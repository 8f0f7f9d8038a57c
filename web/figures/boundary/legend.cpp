#include "web/figures/boundary/legend.hpp"

#include "web/figures/boundary/findings_overlay.hpp"
#include "web/figures/boundary/strokes.hpp"
#include "web/figures/names.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

constexpr std::size_t mostClassesInLegend = 12;

LegendEntry ringEntry(std::string name, float radius, Stroke stroke) {
  return {std::move(name), [radius, stroke](Surface& surface, Point at) { surface.ring(at, radius, stroke); }};
}

void drawVerdictSample(Surface& surface, Point at) {
  const Palette& own = surface.palette();
  for (const std::size_t label : {0, 1})
    surface.disc(at + Point{label == 0 ? -4.F : 4.F, 0}, 6.5F, own.paper.towards(own.ofClass(label), 0.35F));
}

std::vector<LegendEntry> classEntries(const Scatter& scatter, bool brief) {
  std::vector<LegendEntry> entries;
  for (std::size_t label = 0; label < std::min(scatter.classes.size(), mostClassesInLegend); ++label) {
    std::string name = nameIn(*scatter.data, scatter.classes[label]);
    const std::string sign = signedLabel(static_cast<int>(label));
    if (scatter.classes.size() == 2 && scatter.classes == std::vector<std::string>{"-1", "1"}) {
      name = sign;
    } else if (scatter.classes.size() == 2 && !brief) {
      name += " (" + sign + ")";
    }
    entries.push_back({elided(name, 236), [label](Surface& surface, Point at) { drawMark(surface, at, 5.5F, label); }});
  }
  return entries;
}

}  // namespace

std::vector<LegendEntry> legendOf(const Palette& colors, const Scatter& scatter, const Session* session,
                                  const Drawn& drawn, bool brief) {
  std::vector<LegendEntry> entries = drawn.classes ? classEntries(scatter, brief) : std::vector<LegendEntry>{};
  if (session == nullptr) return entries;
  const Problem& problem = session->problem();
  const std::optional<Phrase>& answer = problem.rule().answer;
  if (!problem.rows(Part::test).empty()) entries.push_back(ringEntry(tr("test"), 4.5F, {colors.muted, 2}));
  if (drawn.verdicts) entries.push_back({tr("predicted class"), drawVerdictSample});
  if (session->now().form(Weights::answer).hasAlpha) {
    entries.push_back({tr("size: α"), [](Surface& surface, Point at) {
                         surface.disc(at - Point{7, 0}, 2.5F, surface.palette().muted);
                         surface.disc(at + Point{4, 0}, 6, surface.palette().muted);
                       }});
  }
  if (drawn.logged) entries.push_back(lineEntry(tr("your line"), loggedStroke(colors)));
  if (drawn.logged && drawn.answer) entries.push_back(lineEntry(tr("the rule's line"), answerStroke(colors, true)));
  if (drawn.target) entries.push_back(lineEntry(tr("true line"), {targetStroke(colors).color, 1.8F, 7}));
  if (answer && drawn.answer) entries.push_back(lineEntry(tr(*answer), answerStroke(colors, true)));
  if (drawn.mistakes) {
    entries.push_back(
        ringEntry(answer && !brief ? tr("{0}'s mistake", *answer) : tr("mistake"), 7.5F, {colors.danger, 1.5F}));
  }
  if (answer && drawn.rival)
    entries.push_back(lineEntry(brief ? tr("current") : tr("current weights"), rivalStroke(colors)));
  if (drawn.margins) entries.push_back(lineEntry(tr("score ±{0}", shown(problem.margin())), marginStroke(colors)));
  if (drawn.summed)
    entries.push_back({tr("summed"), [](Surface& surface, Point at) { drawSummedHalo(surface, at, 2); }});
  if (drawn.visited && !brief) entries.push_back(ringEntry(tr("visited"), 7.5F, {colors.accent, 2.5F}));
  if (drawn.ghost) entries.push_back(lineEntry(tr("old line"), ghostStroke(colors)));
  if (drawn.ownLine) entries.push_back(lineEntry(tr("new line"), ownStroke(colors)));
  if (drawn.was && !brief) entries.push_back(ringEntry(tr("where it was"), 4.5F, {colors.accent, 1.6F}));
  if (drawn.found != nullptr)
    entries.append_range(findingsLegend(*drawn.found, problem, colors, drawn.foundLine, drawn.band));
  return entries;
}

}  // namespace perceptron::web
