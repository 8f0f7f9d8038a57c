#include <ranges>

#include "web/features/analysis/proof_trail.hpp"
#include "web/features/analysis/views/analysis.hpp"
#include "web/figures/downloads.hpp"
#include "web/plot/chart.hpp"
#include "web/shared/remembered.hpp"
#include "web/shared/spotlight.hpp"
#include "web/ui/overlays.hpp"
#include "web/ui/table.hpp"

namespace perceptron::web::views {

namespace {

/// The updates k, and after so many w·w*, its least value, ‖w‖² and its greatest value.
using ProofRow = std::array<double, 5>;
constexpr std::array proofNames{"k", "w·w*", "kηγ", "‖w‖²", "kη²R²"};

struct Proof {
  std::vector<ProofRow> rows;
  ProofRow now;
  bool sampled = false;
};

Proof proofOf(Page& page, std::size_t model) {
  const Session& session = *page.app().session();
  const Analysis& found = *session.analysis(model);
  ProofTrail& trail = remembered(page, std::pair(session.serial(), &found),
                                 [&] { return ProofTrail(session.timeline(), model, found.widest.value_or(Plane{})); });
  if (!trail.extend(session.timeline(), Deadline::after(3))) ui::animate();
  const auto rowOf = [&, rate = session.problem().rate()](const ProofTrail::Sample& sample) {
    const auto k = static_cast<double>(sample.updates);
    return ProofRow{k, sample.point.alignment, k * rate * found.margin.value_or(0), sample.point.squaredNorm,
                    k * rate * rate * found.radius * found.radius};
  };
  return {std::vector(std::from_range, trail.samples() | std::views::transform(rowOf)),
          rowOf(trail.sampleOf(session.now())), trail.spacing() > 1};
}

/// The quantity at `column` of a row, with its bound, which follows it there.
void drawProofChart(Surface& surface, Rect area, const Proof& proof, std::size_t column, bool named) {
  using enum ChartSeries::Form;
  const Palette& colors = surface.palette();
  const std::string name = proofNames[column];
  ChartSeries value{proof.sampled ? tr("{0}, sampled", name) : name, trace, {colors.accent, 1.8F}};
  for (const ProofRow& row : proof.rows) value.points.push_back({row[0], row[column]});
  value.now = proof.now[column];
  const ProofRow& last = std::max(proof.rows.back(), proof.now);
  const double end = last[0];
  const double limit = last[column + 1];
  if (!std::isnormal(limit * 2)) return;
  // Shaded is where the proof says that it cannot go.
  const bool least = column == 1;
  const std::vector<ChartPoint> bound{{0, 0, 0, least ? 0 : HUGE_VAL},
                                      {end, limit, least ? 0 : limit, least ? limit : HUGE_VAL}};
  Chart chart{
      .x = {.name = named ? tr("updates k") : "", .whole = true},
      .y = {},
      .series = {{"", band, {colors.ink.faded(0.33F)}, bound},
                 value,
                 {tr(least ? Phrase("at least kηγ") : Phrase("at most kη²R²")), line, {colors.ink, 1.3F, 5}, bound}},
      .across = {{0, end}},
      .now = proof.now[0],
      .small = true};
  ChartFigure(std::move(chart), area).draw(surface);
}

void drawProof(Surface& surface, Rect area, const Proof& proof) {
  const bool beside = area.width > 2 * area.height;
  drawProofChart(surface, beside ? area.cutShare(2, 24) : area.cutTop((area.height / 2) - 12, 4), proof, 1, beside);
  drawProofChart(surface, area, proof, 3, true);
}

void proofTable(const Proof& proof, ui::Flow& flow) {
  ui::Table table{tr("Why it must stop"), {{tr("Updates")}}, proof.rows.size()};
  for (const char* name : std::span(proofNames).subspan(1)) table.columns.push_back({name});
  table.cell = [&](std::size_t row, std::size_t column) {
    return column == 0 ? grouped(static_cast<std::uint64_t>(proof.rows[row][0])) : shown(proof.rows[row][column]);
  };
  ui::table("table", flow, table);
}

void proofButtons(Page& page, ui::Flow& flow, const Proof& proof) {
  const ui::Button asTable{
      .name = tr("Numbers"), .expanded = ui::isOpen("proofTable"), .spoken = tr("Numbers of the proof")};
  const auto save = [&](const char* name, FigureFormat format) {
    return ui::item::button(name, {.name = name, .spoken = tr("Save the proof's plot as {0}", name)}, [&, format] {
      downloadFigure(page, "proof", format,
                     {{880, 360}, [&](Surface& surface, Rect box) { drawProof(surface, box, proof); }},
                     tr("Why it must stop"));
    });
  };
  flow.row({ui::item::button("proofTable", asTable, [] { ui::open("proofTable"); }), save("SVG", FigureFormat::svg),
            save("PNG", FigureFormat::png)});
  ui::dialog("proofTable", {tr("Why it must stop"), 620}, std::bind_front(proofTable, proof));
}

}  // namespace

void proofSection(Page& page, ui::Flow& flow, std::size_t model) {
  const Session& session = *page.app().session();
  const Proof proof = proofOf(page, model);
  flow.divider();
  flow.heading(tr("Why it must stop"));
  const float stacked = ui::compact() ? 250 : 310;
  const Rect area = flow.take(flow.width() > 560 ? 220 : stacked);
  page.feature<Spotlight>().mark(Landmark::proof, area);
  const auto [k, alignment, least, square, most] = proof.now;
  ui::picture("proof", area,
              tr(session.playback().moving()
                     ? msg("Why it must stop")
                     : msg("After {0} {0:update|updates}, w·w* is {1} (at least {2}), and ‖w‖² is {3} (at most {4}).",
                           grouped(static_cast<std::uint64_t>(k)), shown(alignment, 4), shown(least, 4),
                           shown(square, 4), shown(most, 4))));
  if (ui::painting() && ui::onScreen(area)) drawProof(ui::screen(), area, proof);
  flow.note(tr(
      "Each update adds at least ηγ to w·w*, and at most η²R² to ‖w‖². As w·w* ≤ ‖w‖, there can be at most (R/γ)²."));
  proofButtons(page, flow, proof);
}

}  // namespace perceptron::web::views
