#include "web/features/mistakes/word_weights.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "perceptron/learning/step_card.hpp"
#include "perceptron/text/words.hpp"

namespace perceptron::web {

bool hasSentences(const Problem& problem) {
  return !problem.source(Part::training).sentences.empty() && !problem.source(Part::test).sentences.empty();
}

WordWeights::WordWeights(const Run& run)
    : vocabulary_(run.problem().source(Part::training)),
      featureOf_(vocabulary_.words().size()),
      features_(run.problem().features().size()) {
  const Problem& problem = run.problem();
  const std::vector<std::string>& names = problem.source(Part::training).features;
  const auto wordNames = std::span(names).subspan(vocabulary_.firstColumn());
  for (std::size_t feature = 0; feature < features_; ++feature) {
    const std::string& name = problem.features()[feature];
    // The names of the words share their start, so they are in order too.
    const auto word = problem.usesWholeRows(Part::training)
                          ? feature - vocabulary_.firstColumn()
                          : static_cast<std::size_t>(std::ranges::lower_bound(wordNames, name) - wordNames.begin());
    if (word >= wordNames.size() || wordNames[word] != name) continue;
    featureOf_[word] = feature;
    ++words_;
  }
  if (!run.form(Weights::answer).flat || problem.makesTerms()) return;
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    const std::vector<double>& weights = weights_.emplace_back(run.plane(model, Weights::answer).weights);
    for (const std::optional<std::size_t>& feature : featureOf_) {
      if (feature) largest_ = std::max(largest_, std::abs(weights[*feature]));
    }
  }
}

std::optional<std::size_t> WordWeights::featureOf(std::string_view word) const {
  const std::optional<std::size_t> index = vocabulary_.find(word);
  return index ? featureOf_[*index] : std::nullopt;
}

std::optional<Leaning> WordWeights::leaningOf(std::string_view word) const {
  const std::optional<std::size_t> feature = featureOf(word);
  if (!feature) return std::nullopt;
  if (!exist()) return Leaning{};
  const auto highest = std::ranges::max_element(weights_, {}, [&](const auto& weights) { return weights[*feature]; });
  const double weight = (*highest)[*feature];
  if (weight == 0 || (weight < 0 && weights_.size() > 1)) return Leaning{};
  const auto label = weights_.size() > 1 ? static_cast<int>(highest - weights_.begin()) : static_cast<int>(weight > 0);
  return Leaning{label, static_cast<float>(std::abs(weight) / largest_)};
}

std::vector<WeightedWord> WordWeights::strongest(std::size_t label, std::size_t most) const {
  std::vector<WeightedWord> best;
  if (!exist()) return best;
  const bool single = weights_.size() == 1;
  const double sign = single && label == 0 ? -1 : 1;
  for (std::size_t word = 0; word < featureOf_.size(); ++word) {
    const double weight = featureOf_[word] ? weights_[single ? 0 : label][*featureOf_[word]] : 0;
    const auto weaker = [&](const WeightedWord& other) { return sign * other.weight < sign * weight; };
    if (sign * weight <= 0 || (best.size() == most && (most == 0 || !weaker(best.back())))) continue;
    best.insert(std::ranges::find_if(best, weaker), {vocabulary_.words()[word], weight});
    if (best.size() > most) best.pop_back();
  }
  return best;
}

ScoredSentence WordWeights::score(const Run& run, std::string_view sentence) const {
  const Problem& problem = run.problem();
  std::vector<double> point(features_);
  if (!alone()) point.assign(problem.means().begin(), problem.means().end());
  for (const std::optional<std::size_t>& feature : featureOf_) {
    if (feature) point[*feature] = 0;
  }

  ScoredSentence scored;
  std::set<std::string> seen;
  for (const Word& word : vocabulary_.split(sentence)) {
    if (!seen.insert(word.spelling).second) continue;
    const std::optional<std::size_t> feature = featureOf(word.spelling);
    if (feature) point[*feature] = 1;
    if (feature && exist()) scored.terms.push_back({word.spelling});
    if (!feature) scored.unknown.push_back(word.spelling);
  }
  const std::vector<double> scores = run.scores(point, Weights::answer);
  scored.predicted = predict(scores, problem.settings());
  const bool named = scores.size() > 1 && scored.predicted != noClass;
  scored.model = named ? scored.predicted : std::ranges::max_element(scores) - scores.begin();
  scored.rest = scored.score = scores[scored.model];
  for (WeightedWord& term : scored.terms) scored.rest -= term.weight = weights_[scored.model][*featureOf(term.word)];
  scored.rest = withoutTrace(scored.rest, largest_);
  return scored;
}

}  // namespace perceptron::web
