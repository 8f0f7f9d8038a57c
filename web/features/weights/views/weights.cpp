#include "web/features/weights/views/weights.hpp"

#include <ranges>

#include "web/features/weights/views/dual_form.hpp"
#include "web/features/weights/views/own_inputs.hpp"
#include "web/figures/images.hpp"
#include "web/figures/names.hpp"
#include "web/figures/weight_bars.hpp"
#include "web/shared/notation.hpp"
#include "web/shared/strongest.hpp"
#include "web/shared/subject.hpp"
#include "web/ui/overlays.hpp"
#include "web/ui/table.hpp"

namespace perceptron::web::views {

namespace {

/// One way to show a model.
struct WeightsForm {
  Phrase name;
  Phrase key;
  void (*draw)(Page&, Rect);
};

struct WeightsState : Feature {
  decltype(WeightsForm::draw) chosen = nullptr;
  /// The table's terms from the top, and what they were ordered for: wide data takes too long for each frame.
  std::vector<std::size_t> order;
  std::array<std::uint64_t, 4> ordered = {};
};

/// `sizes` has each term's largest weight among the models on show.
std::span<const std::size_t> orderOfTerms(Page& page, std::span<const double> sizes) {
  const Session& session = *page.app().session();
  WeightsState& state = page.feature<WeightsState>();
  const bool bySize = sortedBySize(page.app());
  const std::array<std::uint64_t, 4> wanted{session.serial(), session.now().step(), session.model().value_or(SIZE_MAX),
                                            bySize};
  if (std::exchange(state.ordered, wanted) == wanted) return state.order;
  if (bySize) return state.order = strongestTerms(sizes, {}, sizes.size());
  return state.order = std::ranges::to<std::vector>(std::views::iota(std::size_t{0}, sizes.size()));
}

void weightPictures(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const std::size_t models = session.problem().modelCount();
  const std::string summary = tr("The weights of {0} {0:model|models} as pictures.", models);
  ui::Scroll scroll("pictures", area.inset(-8, 0), summary, {8, 6});
  const Tiles tiles = Tiles::fitting({area.x, scroll.flow().y(), area.width, area.height - 12}, models, 56, 260, 28);
  ui::picture("images", scroll.flow().take(tiles.height(models), 0), summary);
  drawWeightImages(ui::screen(), tiles, session, area);
}

void drawBar(Rect cell, double weight, double largest) {
  const double share = weight == 0 ? 0 : weight / largest;
  const Rect track = cell.inset(4, 9);
  const float length = std::max(1.F, static_cast<float>(std::abs(share)) * track.width / 2);
  if (share != 0) {
    ui::screen().box({track.centre().x - (share < 0 ? length : 0), track.y, length, track.height},
                     ui::colors().ofClass(share < 0 ? 0 : 1), 2);
  }
  ui::screen().fill(cell.centred(1, cell.height - 8), ui::colors().edge);
}

/// Raises each term's size to its weight's, and gives the size of the largest weight.
double raiseSizes(std::span<double> sizes, std::span<const double> weights) {
  double largest = 0;
  for (std::size_t term = 0; term < sizes.size(); ++term) {
    largest = std::max(largest, std::abs(weights[term]));
    sizes[term] = std::max(sizes[term], std::abs(weights[term]));
  }
  return largest;
}

/// The table of weights without its cells, and how those are to be drawn.
struct WeightColumns {
  ui::Table table;
  int digits;
  float numberWidth;
  bool bars;
};

WeightColumns weightColumns(const App& app, std::span<const Plane> planes, std::span<const std::size_t> order,
                            float width) {
  const Session& session = *app.session();
  const Problem& problem = session.problem();
  const Subject subject(session);
  const std::vector<std::size_t> models = subject.models();
  const Notation notation = notationOf(app);
  const int digits = session.model() && width > 400 ? 6 : 4;
  float nameWidth = 80;
  float numberWidth = 48;
  for (const std::size_t term : order.first(std::min<std::size_t>(problem.terms().size(), 100))) {
    nameWidth = std::max(nameWidth, textWidth(nameOfTerm(problem, term)) + (width < 480 ? 12 : 22));
    for (const Plane& plane : planes)
      numberWidth = std::max(numberWidth, textWidth(shown(plane.weights[term], digits)) + 8);
  }
  nameWidth = std::min(std::max(nameWidth, textWidth(nameOfBias(notation)) + 22), width * 0.5F);
  // These are the weights to take away, so one model has them beside the learner's.
  const std::string ownUnits = tr("In the data's own units");
  const float ownWidth =
      session.model() && subject.units() && width > 560 ? textWidth(ownUnits, {.bold = true}) + 32 : 0;
  ui::Table table{
      tr("Weights and bias"), {ui::wordsColumn(tr("Feature"), nameWidth, nameWidth)}, problem.terms().size() + 1};
  for (std::size_t i = 0; i < models.size(); ++i) {
    numberWidth = std::max(numberWidth, textWidth(shown(notation.biasWritten(planes[i].bias), digits)) + 8);
    const std::string name = nameOfModel(problem, models[i]);
    const bool inFull = session.model() && textWidth(name, {.bold = true}) + 20 < width - nameWidth - ownWidth;
    table.columns.push_back({inFull ? name : nameOfPositiveClass(problem, models[i]), 0, Align::centre});
  }
  // In steps, so that the bars keep their place as the numbers change.
  const float stepped = 24 * std::ceil(numberWidth / 24);
  // A few classes' numbers matter more than their bars. Those of many have to be scrolled to anyway.
  const bool bars =
      session.model() || models.size() > 4 || nameWidth + ((stepped + 50) * static_cast<float>(models.size())) <= width;
  if (bars) numberWidth = stepped;
  for (ui::Column& column : std::span(table.columns).subspan(1))
    column.width = session.model() ? width - nameWidth - ownWidth : numberWidth + (bars ? 50 : 0);
  if (ownWidth > 0) table.columns.push_back({ownUnits, ownWidth});
  return {std::move(table), digits, numberWidth, bars};
}

void weightTable(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  const std::vector<std::string>& terms = problem.terms();
  const Subject subject(session);
  const std::vector<std::size_t> models = subject.models();
  std::vector<Plane> planes;
  std::vector<double> largest;
  largest.reserve(models.size());
  std::vector<double> sizes(terms.size());
  for (const std::size_t model : models)
    largest.push_back(raiseSizes(sizes, planes.emplace_back(subject.plane(model)).weights));
  const std::span<const std::size_t> order = orderOfTerms(page, sizes);
  const Notation notation = notationOf(page.app());

  auto [table, digits, numberWidth, bars] = weightColumns(page.app(), planes, order, area.width);
  const bool withOwnUnits = table.columns.size() > models.size() + 1;
  if (withOwnUnits) planes.push_back(session.now().plane(models[0], Weights::answer));
  // Above a long list, where it cannot be missed.
  const std::size_t biasRow = sortedBySize(page.app()) || notation.bias == Notation::Bias::weight ? 0 : terms.size();
  const auto termOf = [&](std::size_t row) { return order[row > biasRow ? row - 1 : row]; };
  const auto valueOf = [&](std::size_t row, const Plane& plane) {
    return row == biasRow ? notation.biasWritten(plane.bias) : plane.weights[termOf(row)];
  };
  table.cell = [&](std::size_t row, std::size_t column) -> std::string {
    if (column > 0) return column > models.size() ? shown(valueOf(row, planes.back())) : "";
    return row == biasRow ? nameOfBias(notation) : nameOfTerm(problem, termOf(row));
  };
  table.control = [&](std::size_t row, std::size_t column, Rect cell) {
    if (column == 0 || column > models.size()) return false;
    const double value = valueOf(row, planes[column - 1]);
    ui::text(bars ? cell.cutLeft(numberWidth, 2) : cell.centred(numberWidth - 6, cell.height), shown(value, digits),
             {.align = Align::right}, "span");
    if (bars && row != biasRow) drawBar(cell, value, largest[column - 1]);
    return true;
  };
  const bool bySize = sortedBySize(page.app());
  const auto sort = [&] { page.show([bySize](Display& display) { weightsBySize.set(display, !bySize); }); };
  ui::topRow(area, {item::checkbox("sort", tr("Largest first"), bySize, "", sort).onlyIf(terms.size() > 2)}, 2);
  ui::table("table", area, table);
}

std::vector<WeightsForm> formsOf(const Session& session) {
  std::vector<WeightsForm> forms;
  const Form& answer = session.now().form(Weights::answer);
  if (answer.hasAlpha)
    forms.push_back({Phrase("α"), Phrase("A row's α is η times the updates that it has caused."), alphaTable});
  if (answer.hasAlpha && session.problem().rows(Part::training).size() <= mostGramRows)
    forms.push_back({Phrase("Gram matrix"), Phrase("K(xᵢ, xⱼ) for each two training rows. The visited row is marked."),
                     gramMatrix});
  if (answer.ownInputs && !answer.hasAlpha) forms.push_back({Phrase("Weights"), answer.ownInputs->key, ownInputTable});
  if (!answer.flat) return forms;
  if (weightImageSide(session.now()) > 0)
    forms.push_back({Phrase("Pictures"),
                     Phrase("Ink on orange pixels counts for the class, and on blue ones against it."),
                     weightPictures});
  forms.push_back({answer.hasAlpha ? Phrase("w") : Phrase("Numbers"),
                   Phrase("Orange counts for the class, and blue against it."), weightTable});
  return forms;
}

}  // namespace

void showWeights(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const std::vector<WeightsForm> forms = formsOf(session);
  WeightsState& state = page.feature<WeightsState>();
  ui::Choices choices{tr("Show"), {}, 0};
  for (const WeightsForm& form : forms) {
    if (form.draw == state.chosen) choices.chosen = choices.options.size();
    choices.options.push_back(tr(form.name));
  }
  const WeightsForm& form = forms[choices.chosen];
  const std::optional<Phrase>& answer = session.problem().rule().answer;
  Text key = form.key();
  if (const std::optional<Text> units = Subject(session).units()) key = msg("{0} {1}", *units, key);
  if (answer) key = msg("{0} {1}", msg("These are the weights of the {0}.", *answer), key);
  ui::Item choice = item::segments("form", choices, [&](std::size_t picked) {
                      state.chosen = forms[picked].draw;
                    }).onlyIf(forms.size() > 1);
  const bool beside = area.width - choice.width > 220;
  const ui::Item words = item::words(tr(key), {ui::colors().muted}).stretched();
  if (beside) {
    ui::topRow(area, {words, choice}, 10, {12, 0});
  } else {
    ui::topRow(area, {std::move(choice).stretched()}, 4);
    ui::topRow(area, {words}, 6);
  }
  form.draw(page, area);
}

}  // namespace perceptron::web::views
