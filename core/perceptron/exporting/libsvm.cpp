#include "perceptron/exporting/libsvm.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "perceptron/reading/names.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron {

namespace {

/// " 3:" for each feature.
std::vector<std::string> pairStarts(const Dataset& data) {
  std::optional<std::size_t> last;
  const bool numbered = std::ranges::all_of(data.features, [&](const std::string& name) {
    const std::optional<std::size_t> before = std::exchange(last, reading::indexNamed(name));
    return last > before;
  });
  std::vector<std::string> starts;
  starts.reserve(data.features.size());
  for (const std::string& name : data.features)
    starts.push_back(" " + (numbered ? name.substr(1) : std::to_string(starts.size() + 1)) + ":");
  return starts;
}

}  // namespace

std::string libsvmFile(const Dataset& data) {
  const std::vector<std::string> starts = pairStarts(data);
  std::vector<std::string> labels = data.labels.classes;
  for (std::string& label : labels) {
    std::ranges::replace_if(
        label, [](char c) { return static_cast<unsigned char>(c) <= ' ' || c == ',' || c == ':' || c == '#'; }, '_');
  }
  std::string file;
  SparseRow entries;
  for (std::size_t row = 0; row < data.rows(); ++row) {
    data.values.copyRow(row, entries);
    // The first row names both ends, so that the file is read back just as wide.
    for (const std::size_t column : {std::size_t{0}, starts.size() - 1}) {
      if (row == 0 && !std::ranges::contains(entries.columns, column)) entries.add(column, 0);
    }
    entries.sort();
    file += labels[data.labels.ofRow[row]];
    for (std::size_t i = 0; i < entries.size(); ++i)
      file.append(starts[entries.columns[i]]).append(std::isnan(entries.values[i]) ? "?" : spell(entries.values[i]));
    file += '\n';
  }
  return file;
}

}  // namespace perceptron
