#include "web/features/analysis/proof_trail.hpp"
#include "web/features/analysis/views/analysis.hpp"
#include "web/figures/downloads.hpp"
#include "web/plot/chart.hpp"
#include "web/shared/spotlight.hpp"
#include "web/ui/overlays.hpp"
#include "web/ui/table.hpp"

namespace perceptron::web::views {

namespace {

/// w·w*, its least value, ‖w‖² and its greatest value.
using ProofRow = std::array<double, 4>;
constexpr std::array proofNames{"w·w*", "kηγ", "‖w‖²", "kη²R²"};

struct ProofState : Feature {
  explicit ProofState(Page& page) : app(page.app()) {}

  bool work() override {
    if (app.session() == nullptr || app.session()->serial() != run) trail.reset();
    return trail && app.display().analysis && !trail->extend(app.session()->timeline(), Deadline::after(3));
  }

  const App& app;
  std::uint64_t run = 0;
  const Analysis* found = nullptr;
  std::unique_ptr<ProofTrail> trail;
  ProofTrail::Sample now;
  double rate = 1;

  [[nodiscard]] ProofRow rowOf(const ProofTrail::Sample& sample) const {
    const double steps = static_cast<double>(sample.updates) * rate;
    return {sample.point.alignment, steps * found->margin.value_or(0), sample.point.squaredNorm,
            steps * rate * found->radius * found->radius};
  }
};

/// The quantity at `column` of a row, with its bound, which follows it there.
void drawProofChart(Surface& surface, Rect area, const ProofState& state, std::size_t column, bool named) {
  using enum ChartSeries::Form;
  const Palette& colors = surface.palette();
  const std::string name = proofNames[column];
  ChartSeries value{state.trail->spacing() > 1 ? tr("{0}, sampled", name) : name, trace, {colors.accent, 1.8F}};
  for (const auto& sample : state.trail->samples())
    value.points.push_back({static_cast<double>(sample.updates), state.rowOf(sample)[column]});
  value.now = state.rowOf(state.now)[column];
  const std::uint64_t updates = std::max({state.trail->samples().back().updates, state.now.updates, std::uint64_t{1}});
  const auto end = static_cast<double>(updates);
  const double limit = state.rowOf({updates})[column + 1];
  if (!std::isnormal(limit * 2)) return;
  // Shaded is where the proof says that it cannot go.
  const bool least = column == 0;
  const std::vector<ChartPoint> bound{{0, 0, 0, least ? 0 : HUGE_VAL},
                                      {end, limit, least ? 0 : limit, least ? limit : HUGE_VAL}};
  Chart chart{
      .x = {.name = named ? tr("updates k") : "", .whole = true},
      .y = {},
      .series = {{"", band, {colors.ink.faded(0.33F)}, bound},
                 value,
                 {tr(least ? Phrase("at least kηγ") : Phrase("at most kη²R²")), line, {colors.ink, 1.3F, 5}, bound}},
      .across = {{0, end}},
      .now = static_cast<double>(state.now.updates),
      .small = true};
  ChartFigure(std::move(chart), area).draw(surface);
}

void drawProof(Surface& surface, Rect area, const ProofState& state) {
  const bool beside = area.width > 2 * area.height;
  drawProofChart(surface, beside ? area.cutShare(2, 24) : area.cutTop((area.height / 2) - 12, 4), state, 0, beside);
  drawProofChart(surface, area, state, 2, true);
}

void proofTable(const ProofState& state, ui::Flow& flow) {
  const auto samples = state.trail->samples();
  ui::Table table{tr("Why it must stop"), {{tr("Updates")}}, samples.size()};
  for (const char* name : proofNames) table.columns.push_back({name});
  table.cell = [&](std::size_t row, std::size_t column) {
    return column == 0 ? grouped(samples[row].updates) : shown(state.rowOf(samples[row])[column - 1]);
  };
  ui::table("table", flow, table);
}

void proofButtons(Page& page, ui::Flow& flow, const ProofState& state) {
  const ui::Button asTable{
      .name = tr("Numbers"), .expanded = ui::isOpen("proofTable"), .spoken = tr("Numbers of the proof")};
  const auto save = [&](const char* name, FigureFormat format) {
    return ui::item::button(name, {.name = name, .spoken = tr("Save the proof's plot as {0}", name)}, [&, format] {
      downloadFigure(
          page, "proof", format, {880, 360}, [&](Surface& surface, Rect box) { drawProof(surface, box, state); },
          tr("Why it must stop"));
    });
  };
  flow.row({ui::item::button("proofTable", asTable, [] { ui::open("proofTable"); }), save("SVG", FigureFormat::svg),
            save("PNG", FigureFormat::png)});
  ui::dialog("proofTable", {tr("Why it must stop"), 620}, [&state](ui::Flow& inside) { proofTable(state, inside); });
}

}  // namespace

void proofSection(Page& page, ui::Flow& flow, std::size_t model) {
  const Session& session = *page.app().session();
  const Analysis* found = session.analysis(model);
  ProofState& state = page.feature<ProofState>();
  if (!state.trail || state.run != session.serial() || state.found != found) {
    state.run = session.serial();
    state.found = found;
    state.rate = session.problem().rate();
    state.trail = std::make_unique<ProofTrail>(session.timeline(), model, found->widest.value_or(Plane{}));
    ui::animate();
  }
  state.now = state.trail->sampleOf(session.now());

  flow.divider();
  flow.heading(tr("Why it must stop"));
  const float stacked = ui::compact() ? 250 : 310;
  const Rect area = flow.take(flow.width() > 560 ? 220 : stacked);
  page.feature<Spotlight>().mark(Landmark::proof, area);
  const ProofRow now = state.rowOf(state.now);
  ui::picture("proof", area,
              tr(session.playback().moving()
                     ? msg("Why it must stop")
                     : msg("After {0} {0:update|updates}, w·w* is {1} (at least {2}), and ‖w‖² is {3} (at most {4}).",
                           grouped(state.now.updates), shown(now[0], 4), shown(now[1], 4), shown(now[2], 4),
                           shown(now[3], 4))));
  if (ui::painting() && ui::onScreen(area)) drawProof(ui::screen(), area, state);
  flow.note(tr(
      "Each update adds at least ηγ to w·w*, and at most η²R² to ‖w‖². As w·w* ≤ ‖w‖, there can be at most (R/γ)²."));
  proofButtons(page, flow, state);
}

}  // namespace perceptron::web::views
