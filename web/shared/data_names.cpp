#include "web/shared/data_names.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "perceptron/text/numbers.hpp"

namespace perceptron::web {

namespace {

// Each set's features, its label's column, and then those of its classes that are words.
constexpr std::array irisNames{Phrase("data", "sepal length"), Phrase("data", "sepal width"),
                               Phrase("data", "petal length"), Phrase("data", "petal width"),
                               Phrase("data", "species"),      Phrase("data", "setosa"),
                               Phrase("data", "versicolor"),   Phrase("data", "virginica")};
constexpr std::array wineNames{Phrase("data", "alcohol"),
                               Phrase("data", "malic_acid"),
                               Phrase("data", "ash"),
                               Phrase("data", "alcalinity_of_ash"),
                               Phrase("data", "magnesium"),
                               Phrase("data", "total_phenols"),
                               Phrase("data", "flavanoids"),
                               Phrase("data", "nonflavanoid_phenols"),
                               Phrase("data", "proanthocyanins"),
                               Phrase("data", "color_intensity"),
                               Phrase("data", "hue"),
                               Phrase("data", "od280/od315_of_diluted_wines"),
                               Phrase("data", "proline"),
                               Phrase("data", "cultivar")};
constexpr std::array breastCancerNames{Phrase("data", "mean radius"),      Phrase("data", "mean texture"),
                                       Phrase("data", "mean perimeter"),   Phrase("data", "mean area"),
                                       Phrase("data", "mean smoothness"),  Phrase("data", "mean compactness"),
                                       Phrase("data", "mean concavity"),   Phrase("data", "mean concave points"),
                                       Phrase("data", "mean symmetry"),    Phrase("data", "mean fractal dimension"),
                                       Phrase("data", "radius error"),     Phrase("data", "texture error"),
                                       Phrase("data", "perimeter error"),  Phrase("data", "area error"),
                                       Phrase("data", "smoothness error"), Phrase("data", "compactness error"),
                                       Phrase("data", "concavity error"),  Phrase("data", "concave points error"),
                                       Phrase("data", "symmetry error"),   Phrase("data", "fractal dimension error"),
                                       Phrase("data", "worst radius"),     Phrase("data", "worst texture"),
                                       Phrase("data", "worst perimeter"),  Phrase("data", "worst area"),
                                       Phrase("data", "worst smoothness"), Phrase("data", "worst compactness"),
                                       Phrase("data", "worst concavity"),  Phrase("data", "worst concave points"),
                                       Phrase("data", "worst symmetry"),   Phrase("data", "worst fractal dimension"),
                                       Phrase("data", "diagnosis"),        Phrase("data", "benign"),
                                       Phrase("data", "malignant")};
constexpr std::array<std::span<const Phrase>, 3> measuredNames{irisNames, wineNames, breastCancerNames};

bool hasColumns(const Dataset& data, std::span<const Phrase> names) {
  const std::size_t count = data.features.size();
  return count < names.size() && data.labelName == names[count].english() &&
         std::ranges::equal(
             data.features, names.first(count),
             [](const std::string& feature, const Phrase& name) { return feature == name.english(); });
}

/// A file's column of this name would have had it from a header.
bool areReviews(const Dataset& data) {
  return data.labelName == "sentiment" && data.source && !data.source->columns.empty() &&
         data.source->columns.front().feature == "sentence" && data.source->columns.front().name.empty();
}

}  // namespace

Text dataName(const Dataset& data, const std::string& name) {
  // Not "positive" and "negative": "true positive, predicted negative" would read as a term of art.
  if (name == "0" && areReviews(data)) return Phrase("data", "complaint")();
  if (name == "1" && areReviews(data)) return Phrase("data", "praise")();
  if (data.source) return {name};
  for (const std::span<const Phrase> names : measuredNames) {
    if (!hasColumns(data, names)) continue;
    const auto found = std::ranges::find_if(names, [&](const Phrase& known) { return name == known.english(); });
    if (found != names.end()) return (*found)();
  }
  if (data.imageSide == 8 && data.labelName == "digit") {
    if (name == data.labelName) return Phrase("data", "digit")();
    if (name.starts_with("pixel_")) return Phrase("data", "pixel_{0}")(name.substr(6));
  }
  if (data.features == std::vector<std::string>{"intensity", "symmetry"}) {
    if (name == data.features[0]) return Phrase("data", "intensity")();
    if (name == data.features[1]) return Phrase("data", "symmetry")();
  }
  if (name == "class" && name == data.labelName) return Phrase("data", "class")();
  return {name};
}

Text withDataNames(Text message, const Dataset& data) {
  if (message.kind == Text::Kind::verbatim) return parseNumber(message.words) ? message : dataName(data, message.words);
  for (Text& argument : message.arguments) argument = withDataNames(argument, data);
  return message;
}

}  // namespace perceptron::web
