#include "web/figures/weight_bars.hpp"

#include "perceptron/learning/step_card.hpp"
#include "web/figures/names.hpp"
#include "web/shared/notation.hpp"
#include "web/shared/strongest.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

constexpr std::size_t mostBars = 64;
constexpr float barRow = 24;
constexpr float chartGap = 28;
constexpr float valueWidth = 90;

}  // namespace

bool sortedBySize(const App& app) {
  const Problem& problem = app.session()->problem();
  return weightsBySize.in(app.display()).value_or(problem.terms().size() > mostBars);
}

std::string briefly(const Problem& problem, std::span<const double> weights) {
  if (weights.size() <= StepCard::mostTermsWritten) return tuple(weights);
  std::string words;
  for (const std::size_t term : strongestTerms(weights, {}, 3)) {
    if (weights[term] != 0) words += tr("{0}: {1}", nameOfTerm(problem, term), shown(weights[term], 4)) + ", ";
  }
  return words.empty() ? "0" : "(" + words + "…)";
}

std::string nameOfBias(const Notation& notation) {
  return notation.bias == Notation::Bias::threshold ? tr("threshold θ") : tr("bias {0}", notation.biasSymbol());
}

WeightBars::WeightBars(const App& app)
    : subject_(*app.session()),
      notation_(notationOf(app)),
      bySize_(sortedBySize(app)),
      models_(subject_.models()),
      columns_(std::min<std::size_t>(models_.size(), 3)),
      bars_(std::min(subject_.problem().terms().size(), mostBars)),
      nameWidth_(textWidth(nameOfBias(notation_)) + 2) {
  for (const std::size_t model : models_) {
    for (const std::size_t term : termsShown(subject_.plane(model)))
      nameWidth_ = std::clamp(textWidth(nameOfTerm(subject_.problem(), term)) + 2, nameWidth_, 240.F);
  }
}

std::vector<std::size_t> WeightBars::termsShown(const Plane& plane) const {
  std::vector<std::size_t> terms = strongestTerms(plane.weights, {}, bars_);
  if (!bySize_) std::ranges::sort(terms);
  return terms;
}

/// The model's name, the bars, the bias, and notes on the units and on weights that are left out.
float WeightBars::chartHeight() const {
  return barRow *
         static_cast<float>(bars_ + (bars_ < subject_.problem().terms().size() ? 3 : 2) + (subject_.units() ? 1 : 0));
}

Point WeightBars::size() const {
  const float width = nameWidth_ + valueWidth + (columns_ == 1 ? 400 : 150);
  const std::size_t rows = (models_.size() + columns_ - 1) / columns_;
  return {((width + chartGap) * static_cast<float>(columns_)) - chartGap,
          ((chartHeight() + chartGap) * static_cast<float>(rows)) - chartGap};
}

void WeightBars::draw(Surface& surface, Rect area) const {
  Rect row;
  for (std::size_t i = 0; i < models_.size(); ++i) {
    if (i % columns_ == 0) row = area.cutTop(chartHeight(), chartGap);
    drawModel(surface, row.cutShare(columns_ - (i % columns_), chartGap), models_[i]);
  }
}

void WeightBars::drawModel(Surface& surface, Rect area, std::size_t model) const {
  const Palette& colors = surface.palette();
  const std::vector<std::string>& terms = subject_.problem().terms();
  const Plane plane = subject_.plane(model);
  double largest = 0;
  for (const double weight : plane.weights) largest = std::max(largest, std::abs(weight));

  const auto row = [&](const std::string& name, double value) {
    Rect line = area.cutTop(barRow);
    surface.label(line.cutLeft(nameWidth_), name);
    surface.label(line.cutLeft(valueWidth, 10), shown(value, 4), {.align = Align::right});
    return line;
  };
  surface.label(area.cutTop(barRow), nameOfModel(subject_.problem(), model), {.bold = true});
  for (const std::size_t i : termsShown(plane)) {
    const double weight = plane.weights[i];
    const Rect track = row(nameOfTerm(subject_.problem(), i), weight);
    const float length = weight == 0 ? 0 : static_cast<float>(std::abs(weight) / largest) * track.width / 2;
    surface.box({track.centre().x - (weight < 0 ? length : 0), track.y + 5, length, barRow - 10},
                colors.ofClass(weight < 0 ? 0 : 1), 2);
    surface.fill(track.centred(1, barRow), colors.edge);
  }
  row(nameOfBias(notation_), notation_.biasWritten(plane.bias));
  if (const auto units = subject_.units()) surface.label(area.cutTop(barRow), tr(*units), {colors.muted});
  if (bars_ < terms.size())
    surface.label(area, tr("The {0} largest of {1} weights.", bars_, grouped(terms.size())), {colors.muted});
}

}  // namespace perceptron::web
