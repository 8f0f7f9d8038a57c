#include "perceptron/data/measured.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "perceptron/data/vocabulary.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron {

namespace {

std::string_view takeUntil(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

// These files are plain, with the label last. They are split here, since the reader depends on this folder.
DatasetPtr parseMeasured(std::string_view csv, std::size_t imageSide) {
  Dataset dataset;
  dataset.imageSide = imageSide;
  std::string_view header = takeUntil(csv, '\n');
  while (header.contains(',')) dataset.features.emplace_back(takeUntil(header, ','));
  dataset.labelName = header;

  std::vector<double> row(dataset.features.size());
  MatrixBuilder values(row.size(), static_cast<std::size_t>(std::ranges::count(csv, '\n')));
  LabelsBuilder labels;
  while (!csv.empty()) {
    std::string_view line = takeUntil(csv, '\n');
    for (double& value : row) value = parseNumber(takeUntil(line, ',')).value_or(gap);
    values.addRow(row);
    labels.add(line);
  }
  dataset.values = std::move(values).finish();
  dataset.labels = std::move(labels).finish();
  return share(std::move(dataset));
}

/// Each line is a sentence, a tab and its class.
DatasetPtr parseSentences(std::string_view lines) {
  std::vector<std::string> sentences;
  LabelsBuilder labels;
  while (!lines.empty()) {
    sentences.emplace_back(takeUntil(lines, '\t'));
    labels.add(takeUntil(lines, '\n'));
  }
  Dataset dataset{.labels = std::move(labels).finish(), .labelName = "sentiment"};
  // As the reader would have it, so that a test file is read with the same words.
  dataset.source = {.columns = {{.role = reading::Role::words, .feature = "sentence"}, {.role = reading::Role::label}}};
  addWordFeatures(dataset, std::move(sentences), dataset.source->columns.front(), "");
  return share(std::move(dataset));
}

}  // namespace

std::string measuredText(std::string_view name) {
  using namespace std::string_view_literals;
  // clang-format off
  static constexpr std::array files{
      std::pair{"iris"sv,
#include "embedded/iris.csv.inc"
      }, std::pair{"digits"sv,
#include "embedded/digits.csv.inc"
      }, std::pair{"wine"sv,
#include "embedded/wine.csv.inc"
      }, std::pair{"breast-cancer"sv,
#include "embedded/breast-cancer.csv.inc"
      }, std::pair{"reviews"sv,
#include "embedded/reviews.tsv.inc"
      }};
  // clang-format on
  for (const auto& [known, text] : files) {
    if (known == name) return std::string(text);
  }
  return {};
}

DatasetPtr measuredDataset(std::string_view name) {
  const std::string text = measuredText(name);
  if (text.empty()) return nullptr;
  return name == "reviews" ? parseSentences(text) : parseMeasured(text, name == "digits" ? 8 : 0);
}

}  // namespace perceptron
