#include "web/features/weights/views/weights.hpp"

#include "web/features/weights/views/parts.hpp"
#include "web/figures/bars.hpp"
#include "web/figures/images.hpp"
#include "web/figures/names.hpp"
#include "web/shared/notation.hpp"
#include "web/shared/remembered.hpp"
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
};

void weightPictures(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const std::size_t models = session.problem().modelCount();
  const std::string summary = tr("The weights of {0} {0:model|models} as pictures.", models);
  ui::Scroll scroll("pictures", area.inset(-8, 0), summary, {8, 6});
  const Tiles tiles = Tiles::fitting({area.x, scroll.flow().y(), area.width, area.height - 12}, models, 56, 260, 28);
  ui::picture("images", scroll.flow().take(tiles.height(models), 0), summary);
  drawWeightImages(ui::screen(), tiles, session, area);
}

/// A column that has bars is centred, and has `numberWidth` for the number.
std::vector<ui::Column> weightColumns(const Subject& subject, std::span<const std::size_t> order, float width,
                                      float numberWidth, bool ownUnits) {
  const Problem& problem = subject.problem();
  float names = 100;
  for (const std::size_t term : order.first(std::min(order.size(), 100UZ)))
    names = std::min(std::max(names, textWidth(nameOfTerm(problem, term)) + (width < 480 ? 12 : 22)), width / 2);
  const std::string own = tr("In the data's own units");
  const std::size_t models = subject.models().size();
  const float share =
      (width - names - (ownUnits ? textWidth(own, {.bold = true}) + 24 : 0)) / static_cast<float>(models);
  const float leastWithBar = numberWidth + 50;
  // A few classes' numbers matter more than their bars. Those of many have to be scrolled to anyway.
  const bool bars = models == 1 || models > 4 || share >= leastWithBar;
  std::vector columns{ui::wordsColumn(tr("Feature"), names, width / 2)};
  for (const std::size_t model : subject.models()) {
    const std::string name = nameOfModel(problem, model);
    const bool inFull = models == 1 && textWidth(name, {.bold = true}) + 22 < share;
    columns.push_back({inFull ? name : nameOfPositiveClass(problem, model), bars ? std::max(share, leastWithBar) : 0,
                       bars ? Align::centre : Align::right});
  }
  if (ownUnits) columns.push_back({own});
  return columns;
}

void weightTable(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  const std::size_t terms = problem.terms().size();
  const Subject subject(session);
  const std::vector<std::size_t> models = subject.models();
  const Notation notation = notationOf(page.app());
  std::vector<Plane> planes;
  std::vector<double> largest(models.size());
  std::vector<double> sizes(terms);
  for (std::size_t i = 0; i < models.size(); ++i) {
    const Plane& plane = planes.emplace_back(subject.plane(models[i]));
    for (std::size_t term = 0; term < terms; ++term) {
      largest[i] = std::max(largest[i], std::abs(plane.weights[term]));
      sizes[term] = std::max(sizes[term], std::abs(plane.weights[term]));
    }
  }
  const bool bySize = sortedBySize(page.app());
  const auto& order =
      remembered(page, std::pair(subject.key(), bySize), [&] { return listedWeights(sizes, terms, bySize); });
  // These are the weights to take away, so one model has them beside the learner's.
  if (session.model() && subject.units() && area.width > 560)
    planes.push_back(session.now().plane(models[0], Weights::answer));
  const int digits = session.model() && area.width > 400 ? 6 : 4;
  const float numberWidth = digits == 6 ? 96 : 76;
  ui::Table table{tr("Weights and bias"),
                  weightColumns(subject, order, area.width, numberWidth, planes.size() > models.size()), terms + 1};

  // Above a long list, where it cannot be missed.
  const std::size_t biasRow = bySize || notation.bias == Notation::Bias::weight ? 0 : terms;
  const auto termOf = [&](std::size_t row) { return order[row > biasRow ? row - 1 : row]; };
  table.cell = [&](std::size_t row, std::size_t column) {
    if (column == 0) return row == biasRow ? nameOfBias(notation) : nameOfTerm(problem, termOf(row));
    const Plane& plane = planes[column - 1];
    return shown(row == biasRow ? notation.biasWritten(plane.bias) : plane.weights[termOf(row)], digits);
  };
  table.control = [&](std::size_t row, std::size_t column, Rect cell) {
    if (table.columns[column].align != Align::centre) return false;
    ui::text(cell.cutLeft(numberWidth), table.cell(row, column), {.align = Align::right}, "span");
    if (row == biasRow) return true;
    const double weight = planes[column - 1].weights[termOf(row)];
    drawBar(ui::screen(), cell.inset(6, 4), weight, -largest[column - 1], largest[column - 1],
            ui::colors().ofClass(weight < 0 ? 0 : 1));
    return true;
  };
  ui::topRow(area, {sortBox(page, bySize).onlyIf(terms > 2)}, 2);
  ui::table("table", area, table);
}

std::vector<WeightsForm> formsOf(const Session& session) {
  constexpr std::size_t mostGramRows = 200;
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

bool sortedBySize(const App& app) {
  return weightsBySize.in(app.display()).value_or(app.session()->problem().terms().size() > mostWeightBars);
}

std::vector<std::size_t> listedWeights(std::span<const double> weights, std::size_t most, bool bySize) {
  std::vector<std::size_t> listed = strongestTerms(weights, {}, most);
  if (!bySize) std::ranges::sort(listed);
  return listed;
}

ui::Item sortBox(Page& page, bool bySize) {
  return item::checkbox("sort", tr("Largest first"), bySize, "", [&page, bySize] {
    page.show([bySize](Display& display) { weightsBySize.set(display, !bySize); });
  });
}

std::string nameOfBias(const Notation& notation) {
  return notation.bias == Notation::Bias::threshold ? tr("threshold θ") : tr("bias {0}", notation.biasSymbol());
}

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
  if (const std::optional<Text> units = Subject(session).units()) key = joined(*units, key);
  if (answer) key = joined(msg("These are the weights of the {0}.", *answer), key);
  ui::Item choice = item::segments("form", choices, [&](std::size_t picked) {
                      state.chosen = forms[picked].draw;
                    }).onlyIf(forms.size() > 1);
  if (area.width - choice.width <= 220) ui::topRow(area, {std::exchange(choice, {}).stretched()}, 4);
  ui::topRow(area, {item::words(tr(key), {ui::colors().muted}).stretched(), choice}, choice.draw ? 10 : 6, {12, 0});
  form.draw(page, area);
}

}  // namespace perceptron::web::views
