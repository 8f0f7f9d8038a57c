#include "web/app/address_values.hpp"

#include <algorithm>
#include <ranges>

#include "perceptron/reading/cell.hpp"
#include "perceptron/reading/strings.hpp"
#include "perceptron/reading/typed.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::web {

namespace {

constexpr Refusal notNumbers{"address", Phrase(R"("{0}" takes numbers with commas between them, not "{1}".)")};
constexpr Refusal unevenPoints{
    "address",
    Phrase("Point {0} has too few or too many numbers. Give each point its features and then its class: 3,3,1;1,1,-1")};

constexpr std::size_t mostSpelledCells = 120;

/// An address reads "+" as a space, so a typed "1e+3" or "+1" arrives with one.
std::optional<double> numberInAddress(std::string_view typed) {
  std::string text(typed);
  reading::replaceAll(text, "e ", "e+");
  reading::replaceAll(text, "E ", "e+");
  return reading::typedNumber(text);
}

Json scalarValue(const Setting& setting, const std::string& text) {
  if (setting.optional && (text.empty() || text == "none")) return nullptr;
  if (setting.kind == SettingKind::flag && (text == "true" || text == "false")) return text == "true";
  const std::optional<double> number = setting.kind == SettingKind::choice ? std::nullopt : numberInAddress(text);
  return number ? Json(*number) : Json(text);
}

/// Each step and its row, one pair after another: "3,17,4,2".
Json visitsValue(const Setting& setting, const std::string& text) {
  Json pairs = Json::array();
  if (text.empty()) return pairs;
  for (const double number : parseNumbers(setting.name, text)) {
    if (pairs.empty() || pairs.back().size() == 2) pairs.push_back(Json::array());
    pairs.back().push_back(number);
  }
  return pairs;
}

/// Each text is the weights and then the bias.
Json neuronsValue(const Setting& setting, const std::vector<std::string>& texts) {
  Json neurons;
  if (texts.size() == 1 && texts.front() == "none") return neurons;
  for (const std::string& text : texts) {
    std::vector<double> numbers = parseNumbers(setting.name, text);
    if (numbers.size() < 2)
      throw Error("address", msg("The weights cannot be \"{0}\". Give each weight and then the bias, as in 1, 1, -3.",
                                 shortened(text)));
    const double bias = numbers.back();
    numbers.pop_back();
    neurons.push_back({{"weights", numbers}, {"bias", bias}});
  }
  return neurons;
}

Json planesValue(const Setting& setting, const std::vector<std::string>& texts) {
  if (texts.size() == 1 && std::ranges::contains(setting.choices, texts.front(), &Choice::name)) return texts.front();
  const Json each = neuronsValue(setting, texts);
  if (each.size() == 1) return each.front();
  Json planes;
  for (const Json& plane : each) {
    for (const char* part : {"weights", "bias"}) planes[part].push_back(plane.at(part));
  }
  return planes;
}

}  // namespace

std::vector<double> parseNumbers(std::string_view key, std::string_view text) {
  std::vector<double> numbers;
  for (const auto piece : std::views::split(text, ',')) {
    const std::optional<double> number = numberInAddress(std::string_view(piece));
    if (!number) throw notNumbers(key, shortened(text));
    numbers.push_back(*number);
  }
  if (numbers.empty()) throw notNumbers(key, "");
  return numbers;
}

std::string spellNumbers(std::span<const double> numbers) {
  std::string text;
  for (const double number : numbers) text += (text.empty() ? "" : ",") + spell(number);
  return text;
}

Json parseSettingValue(const Setting& setting, const std::vector<std::string>& texts) {
  if (setting.kind == SettingKind::names) return texts;
  if (setting.kind == SettingKind::planes) return planesValue(setting, texts);
  if (setting.kind == SettingKind::neurons) return neuronsValue(setting, texts);
  if (texts.size() > 1) throw Error("address", msg("\"{0}\" is given more than once. Keep one.", setting.name));
  if (setting.kind == SettingKind::visits) return visitsValue(setting, texts.front());
  return scalarValue(setting, texts.front());
}

std::vector<std::string> spellSettingValue(const Setting& setting, const Settings& settings) {
  if (setting.kind == SettingKind::visits) {
    std::vector<double> numbers;
    for (const auto [step, row] : settings.visits)
      numbers.insert(numbers.end(), {static_cast<double>(step), static_cast<double>(row)});
    return numbers.empty() ? std::vector<std::string>() : std::vector{spellNumbers(numbers)};
  }
  if (setting.kind == SettingKind::neurons || (setting.kind == SettingKind::planes && !settings.initial.empty())) {
    std::vector<std::string> texts;
    for (const Plane& plane : setting.kind == SettingKind::neurons ? settings.hidden : settings.initial)
      texts.push_back(spellNumbers(plane.weights) + "," + spell(plane.bias));
    return texts;
  }
  const Json value = setting.get(settings);
  if (value.is_array()) return value.get<std::vector<std::string>>();
  if (value.is_null()) return {};
  if (value.is_number()) return {spell(value.get<double>())};
  return {value.is_string() ? value.get<std::string>() : dumpJson(value)};
}

DatasetPtr parsePoints(std::string_view text) {
  std::vector<std::vector<double>> rows;
  std::vector<std::string> labels;
  std::vector<std::string> declared;
  for (const auto piece : std::views::split(text, ';')) {
    const std::string_view row(piece);
    if (row.empty()) continue;
    const bool onlyClass = row.rfind(',') == 0;
    std::vector<double> numbers = parseNumbers("points", row.substr(onlyClass ? 1 : 0));
    // From the text, since a long whole number has more digits than a double.
    (onlyClass ? declared : labels)
        .push_back(reading::numberName(numbers.back(), reading::trimmed(row.substr(row.rfind(',') + 1))));
    if (onlyClass) continue;
    numbers.pop_back();
    if (numbers.empty() || (!rows.empty() && numbers.size() != rows.front().size()))
      throw unevenPoints(rows.size() + 1);
    rows.push_back(std::move(numbers));
  }
  if (rows.empty()) throw unevenPoints(1);
  return makeDataset(rows, labels, {}, declared);
}

std::optional<std::string> spellPoints(const Dataset& data) {
  if (data.rows() == 0 || data.rows() * (data.features.size() + 1) > mostSpelledCells) return std::nullopt;
  const auto isNumber = [](const std::string& name) { return parseFinite(name).has_value(); };
  if (data.values.hasGaps() || !std::ranges::all_of(data.labels.classes, isNumber)) return std::nullopt;
  std::string text;
  for (std::size_t row = 0; row < data.rows(); ++row)
    text += (row == 0 ? "" : ";") + spellNumbers(data.values.row(row)) + "," + data.label(row);
  for (const std::string& name : data.labels.classesWithoutRows()) text += ";," + name;
  return *parsePoints(text) == data ? std::optional(text) : std::nullopt;
}

}  // namespace perceptron::web
