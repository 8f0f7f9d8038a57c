#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/data/vocabulary.hpp"
#include "perceptron/training/run.hpp"

namespace perceptron::web {

[[nodiscard]] bool hasSentences(const Problem& problem);

struct WeightedWord {
  std::string word;
  double weight = 0;
};

/// The class that a word speaks for, and how strongly: from 0 to 1, which is the strongest word's.
struct Leaning {
  int label = noClass;
  float strength = 0;
};

/// How the answer scores a sentence that is not among the rows.
struct ScoredSentence {
  int predicted = noClass;
  /// Of the only model, or of the one with the highest score.
  std::size_t model = 0;
  double score = 0;
  /// Each word that is a feature, once. Empty if the boundary is curved.
  std::vector<WeightedWord> terms;
  /// The score less those: the bias, and any other features at their mean.
  double rest = 0;
  /// The words that are no feature.
  std::vector<std::string> unknown;
};

/// The answer's weight for each word, at one step of a run on sentences. The run's problem must outlive it.
class WordWeights {
 public:
  explicit WordWeights(const Run& run);

  /// False for a curved boundary, where no word has a weight of its own.
  [[nodiscard]] bool exist() const { return !weights_.empty(); }
  /// Whether the words are all the features.
  [[nodiscard]] bool alone() const { return words_ == features_; }
  [[nodiscard]] double largest() const { return largest_; }
  [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }

  /// Nothing for a word that is no feature. With several models, a word speaks for the one that weighs it highest.
  [[nodiscard]] std::optional<Leaning> leaningOf(std::string_view word) const;
  /// The words that speak most for a class, the strongest first.
  [[nodiscard]] std::vector<WeightedWord> strongest(std::size_t label, std::size_t most) const;
  /// `run` is the one that this was made from.
  [[nodiscard]] ScoredSentence score(const Run& run, std::string_view sentence) const;

 private:
  [[nodiscard]] std::optional<std::size_t> featureOf(std::string_view word) const;

  Vocabulary vocabulary_;
  /// By word. Nothing for one that the settings leave out.
  std::vector<std::optional<std::size_t>> featureOf_;
  std::size_t words_ = 0;
  std::size_t features_;
  /// By model and feature.
  std::vector<std::vector<double>> weights_;
  double largest_ = 0;
};

}  // namespace perceptron::web
