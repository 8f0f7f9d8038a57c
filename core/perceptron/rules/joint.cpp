#include "perceptron/rules/joint.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "perceptron/models/flat_model.hpp"

namespace perceptron::rules {

Joint::Joint(Workspace& workspace, std::size_t index) : Learner(workspace, index) {
  for (std::size_t model = 0; model < workspace.inputs().modelCount(); ++model) weights.emplace_back(workspace, model);
  setWorkPerVisit(weights.size() * workspace.workPerScore());
}

void Joint::update(const Row& row) {
  const auto [truth, predicted] = moved(row);
  if (settings().tolerance) addLoss(rawScore(predicted, row.position) - rawScore(truth, row.position));
  const double rate = workspace().arithmetic().gain;
  weights[truth].add(rate, row);
  weights[predicted].add(-rate, row);
}

std::array<std::size_t, 2> Joint::moved(const Row& row) const {
  std::size_t predicted = 0;
  predict({&row.position, 1}, {&predicted, 1});
  return {target().classes[row.position], predicted};
}

std::size_t Joint::pass(RowIds ids) {
  constexpr std::size_t batch = 8;
  for (std::size_t first = 0; first < ids.size(); first += batch) {
    if (const Mask wrong = mistakes(ids.subspan(first, std::min(batch, ids.size() - first))); wrong != 0)
      return first + std::countr_zero(wrong);
  }
  return ids.size();
}

Mask Joint::mistakes(RowIds ids) const {
  std::array<std::size_t, maskBits> predicted{};
  predict(ids, predicted);
  Mask wrong = 0;
  for (std::size_t i = 0; i < ids.size(); ++i) wrong |= Mask{predicted[i] != target().classes[ids[i]]} << i;
  return wrong;
}

void Joint::predict(RowIds ids, std::span<std::size_t> classes) const {
  std::array<double, maskBits> highest{};
  std::array<double, maskBits> scores{};
  for (std::size_t model = 0; model < weights.size(); ++model) {
    weights[model].scores(ids, std::span(scores).first(ids.size()));
    for (std::size_t i = 0; i < ids.size(); ++i) {
      if (model > 0 && scores[i] <= highest[i]) continue;
      highest[i] = scores[i];
      classes[i] = model;
    }
  }
}

double Joint::rawScore(std::size_t index, std::uint32_t position) const { return weights[index].score({&position, 1}); }

ModelPtr Joint::model(Weights /*which*/, std::size_t index) const {
  return std::make_unique<FlatModel>(workspace(), weights[index]);
}

void Joint::measure(std::size_t /*index*/, Visit& visit) const {
  const auto [truth, predicted] = moved(rowAt(visit.position));
  for (std::size_t model = 0; model < weights.size(); ++model)
    visit.scores.push_back(workspace().arithmetic().score(rawScore(model, visit.position)));
  visit.predicted = predicted;
  visit.mistake = predicted != truth;
}

void Joint::explain(StepCard& card) const {
  const Visit& visit = card.visit;
  const std::vector<std::string>& classes = workspace().inputs().classes();
  const std::string& truth = classes[target().classes[visit.position]];
  card.verdict = visit.mistake ? msg("{0} wins, but it is {1}: a mistake", classes[visit.predicted], truth)
                               : msg("{0} wins, and is right: no update", truth);
  if (!visit.mistake) return;
  if (visit.updated) card.addRow(card.w, {"η", workspace().inputs().rate()});
  card.note = Phrase("The true class has y = +1 and the predicted class y = −1. The others do not move.");
}

std::optional<std::size_t> Joint::mistakesUpTo(std::size_t limit, WorkTimer& timer) {
  const RowIds all = workspace().ids(Part::training);
  while (tried_ < all.size() && found_ < limit) {
    if (timer.overdue()) return std::nullopt;
    const RowIds some =
        all.subspan(tried_, WorkTimer::fitting(std::min(maskBits, all.size() - tried_), workPerVisit()));
    // From zeros, the first class wins every row.
    const bool zeros = steps() == 0 && workspace().arithmetic().start.empty();
    found_ += zeros ? std::ranges::count_if(some, [&](std::uint32_t id) { return target().classes[id] != 0; })
                    : std::popcount(mistakes(some));
    tried_ += some.size();
    timer.spend(some.size() * workPerVisit());
  }
  tried_ = 0;
  return std::exchange(found_, 0);
}

}  // namespace perceptron::rules
