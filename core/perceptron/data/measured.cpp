#include "perceptron/data/measured.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "perceptron/text/numbers.hpp"

namespace perceptron {

namespace {

using namespace std::string_view_literals;

struct Source {
  std::string_view csv;
  std::size_t imageSide = 0;
};

constexpr std::array<std::string_view, 4> names{"iris", "digits", "wine", "breast-cancer"};
constexpr std::array<Source, names.size()> sources{{
    {.csv =
#include "embedded/iris.csv.inc"
    },
    {.csv =
#include "embedded/digits.csv.inc"
         , .imageSide = 8},
    {.csv =
#include "embedded/wine.csv.inc"
    },
    {.csv =
#include "embedded/breast-cancer.csv.inc"
    },
}};

std::string_view takeUntil(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

// These files are plain, with the label last. Splitting them here keeps the reader out of the
// code that the page needs for its first picture.
DatasetPtr parse(Source source) {
  Dataset dataset;
  dataset.imageSide = source.imageSide;
  std::string_view header = takeUntil(source.csv, '\n');
  while (header.contains(',')) dataset.features.emplace_back(takeUntil(header, ','));
  dataset.labelName = header;

  std::vector<double> row(dataset.features.size());
  MatrixBuilder values(row.size(), static_cast<std::size_t>(std::ranges::count(source.csv, '\n')));
  LabelsBuilder labels;
  while (!source.csv.empty()) {
    std::string_view line = takeUntil(source.csv, '\n');
    for (double& value : row) value = parseNumber(takeUntil(line, ',')).value_or(gap);
    values.addRow(row);
    labels.add(line);
  }
  dataset.values = std::move(values).finish();
  dataset.labels = std::move(labels).finish();
  return share(std::move(dataset));
}

}  // namespace

std::span<const std::string_view> measuredDatasetNames() { return names; }

DatasetPtr measuredDataset(std::string_view name) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i] == name) return parse(sources[i]);
  }
  return nullptr;
}

}  // namespace perceptron
