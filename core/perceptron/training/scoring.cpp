#include "perceptron/training/scoring.hpp"

#include <algorithm>
#include <utility>

#include "perceptron/training/loop.hpp"

namespace perceptron {

int side(double score, Tie tie) {
  if (score != 0) return score > 0 ? 1 : -1;
  if (tie == Tie::mistake) return 0;
  return tie == Tie::positive ? 1 : -1;
}

int predict(std::span<const double> scores, const Settings& settings) {
  if (scores.size() == 1) {
    const int sign = side(scores[0], settings.tie);
    return sign == 0 ? noClass : (sign + 1) / 2;
  }
  if (settings.multiclass == Multiclass::argmax)
    return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
  const auto yes = std::ranges::find_if(scores, [&](double score) { return side(score, settings.tie) == 1; });
  return yes == scores.end() ? noClass : static_cast<int>(yes - scores.begin());
}

RawScores rawScores(const Run& run, Part part, Weights which, std::size_t first, std::size_t count,
                    std::optional<std::size_t> model) {
  const Places places = run.loop().workspace().places(part).subspan(first, count);
  const std::size_t models = model ? 1 : run.problem().modelCount();
  RawScores scores{.values = std::vector<double>(count * models), .models = models};
  // A few rows for all models in turn, while the rows are in the processor's cache.
  std::vector<double> column(std::min<std::size_t>(count, run.loop().workspace().longestStride()));
  for (std::size_t done = 0; done < count; done += column.size()) {
    column.resize(std::min(column.size(), count - done));
    for (std::size_t i = 0; i < models; ++i) {
      const View view{.which = which, .model = model.value_or(i)};
      run.loop().lane(view.model).learner->scores(view, places.subspan(done, column.size()), column);
      for (std::size_t row = 0; row < column.size(); ++row) scores.values[((done + row) * models) + i] = column[row];
    }
  }
  return scores;
}

std::vector<std::uint32_t> wrongPositions(const Run& run, Part part) {
  constexpr std::size_t batch = 1024;
  const auto labels = run.problem().labels(part);
  std::vector<std::uint32_t> wrong;
  for (std::size_t first = 0; first < labels.size(); first += batch) {
    const std::size_t count = std::min(batch, labels.size() - first);
    const RawScores scores = rawScores(run, part, Weights::answer, first, count);
    for (std::size_t i = 0; i < count; ++i) {
      if (std::cmp_not_equal(predict(scores.row(i), run.problem().settings()), labels[first + i]))
        wrong.push_back(first + i);
    }
  }
  return wrong;
}

}  // namespace perceptron
