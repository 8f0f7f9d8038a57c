#include "perceptron/data/dataset.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <unordered_set>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron {

namespace {

/// A whole number in plain digits, without a plus sign, zeros in front or zeros after a point.
std::optional<std::string> plainWhole(std::string_view number) {
  const std::size_t point = std::min(number.find('.'), number.size());
  if (number.find_first_of("eE") != std::string_view::npos ||
      number.find_first_not_of(".0", point) != std::string_view::npos)
    return std::nullopt;
  const std::size_t first = number.find_first_not_of("+-0");
  return (number.starts_with('-') ? "-" : "") + std::string(number.substr(first, point - first));
}

/// Long whole numbers can round to one double, and are then told apart by their digits.
bool isSmallerNumber(const std::string& a, const std::string& b) {
  const double first = parseFinite(a).value_or(0);
  const double second = parseFinite(b).value_or(0);
  if (first != second) return first < second;
  const auto digits = [](const std::string& name) { return std::pair(name.size(), std::string_view(name)); };
  return first < 0 ? digits(b) < digits(a) : digits(a) < digits(b);
}

}  // namespace

std::string className(std::string_view label) {
  const auto number = parseFinite(label);
  if (!number) return std::string(label);
  // From here on, a double no longer tells one whole number from the next.
  const auto whole = std::abs(*number) >= 0x1p53 ? plainWhole(label) : std::nullopt;
  return whole ? *whole : spell(*number);
}

std::string featureName(std::size_t index) { return "x" + std::to_string(index + 1); }

std::vector<std::string> Labels::classesWithoutRows() const {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < classes.size(); ++index) {
    if (!std::ranges::contains(ofRow, index)) names.push_back(classes[index]);
  }
  return names;
}

void LabelsBuilder::add(std::string_view label) {
  auto entry = indexOf_.find(label);
  if (entry == indexOf_.end()) {
    entry = indexOf_.try_emplace(className(label), static_cast<std::uint8_t>(indexOf_.size())).first;
    if (indexOf_.size() > limits::classes)
      throw Error("limit",
                  msg("The labels name more than {0} classes, which is the limit. Use a label that has fewer values.",
                      limits::classes));
  }
  ofRow_.push_back(entry->second);
}

void LabelsBuilder::declare(std::span<const std::string> classes) {
  for (const std::string& name : classes) {
    add(name);
    ofRow_.pop_back();
  }
}

Labels LabelsBuilder::finish() && {
  Labels labels{.classes = {}, .ofRow = std::move(ofRow_)};
  // The map's order is by UTF-8 byte, which is by code point.
  for (const auto& entry : indexOf_) labels.classes.push_back(entry.first);
  if (std::ranges::all_of(labels.classes, [](const std::string& name) { return parseFinite(name).has_value(); })) {
    std::ranges::sort(labels.classes, isSmallerNumber);
  }
  std::vector<std::uint8_t> place(labels.classes.size());
  for (std::size_t i = 0; i < place.size(); ++i) place[indexOf_.at(labels.classes[i])] = static_cast<std::uint8_t>(i);
  for (std::uint8_t& index : labels.ofRow) index = place[index];
  return labels;
}

DatasetPtr share(Dataset dataset) {
  const std::size_t columns = dataset.values.columns();
  if (dataset.features.empty()) {
    for (std::size_t i = 0; i < columns; ++i) dataset.features.push_back(featureName(i));
  }
  if (dataset.labels.ofRow.size() != dataset.rows() || dataset.features.size() != columns) {
    throw Error(
        "data",
        msg("The data has {0} {0:row|rows} of {1} {1:value|values}, but {2} {2:label|labels} and {3} feature {3:name|names}. Give one label a row and one name a feature.",
            dataset.rows(), columns, dataset.labels.ofRow.size(), dataset.features.size()));
  }
  std::unordered_set<std::string_view> seen(columns);
  for (const std::string& name : dataset.features) {
    if (!seen.insert(name).second)
      throw Error("data", msg("Two features are named \"{0}\". Give each its own name.", shortened(name)));
  }
  return std::make_shared<const Dataset>(std::move(dataset));
}

DatasetPtr makeDataset(const std::vector<std::vector<double>>& rows, const std::vector<std::string>& labels,
                       std::vector<std::string> features, std::span<const std::string> declared) {
  const std::size_t columns = rows.empty() ? features.size() : rows.front().size();
  MatrixBuilder values(columns, rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].size() != columns)
      throw Error("data",
                  msg("Row {0} has {1} {1:value|values}, but the first row has {2}. Give every row the same length.",
                      i + 1, rows[i].size(), columns));
    values.addRow(rows[i]);
  }
  LabelsBuilder classes;
  for (const std::string& label : labels) classes.add(label);
  classes.declare(declared);

  Dataset dataset;
  dataset.values = std::move(values).finish();
  dataset.labels = std::move(classes).finish();
  dataset.features = std::move(features);
  return share(std::move(dataset));
}

}  // namespace perceptron
