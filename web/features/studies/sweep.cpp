#include "web/features/studies/sweep.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "perceptron/reading/strings.hpp"
#include "perceptron/reading/typed.hpp"
#include "perceptron/text/numbers.hpp"
#include "web/app/variant.hpp"

namespace perceptron::web {

namespace {

constexpr std::array<std::string_view, 8> rangeMarks{":", "to", "..", "~", "：", "～", "到", "至"};
constexpr std::array<std::string_view, 10> listMarks{", ", ";", "%", "by", "，", "、", "；", "％", "步长", "　"};

std::string joinedNumbers(std::span<const double> numbers, const char* between) {
  std::string text;
  for (const double number : numbers) text += (text.empty() ? "" : between) + spell(number);
  return text;
}

/// With a space for each word and mark between the numbers, but for a comma that has none after it.
std::string spaced(std::string typed) {
  for (const std::string_view mark : rangeMarks) reading::replaceAll(typed, mark, " ");
  for (const std::string_view mark : listMarks) reading::replaceAll(typed, mark, " ");
  return typed;
}

/// By way of its decimals, so that 3 × 0.2 is the 0.6 that a script would give.
double asTyped(double value, double step) { return std::abs(value) < step * 1e-9 ? 0 : *parseNumber(spell(value, 12)); }

}  // namespace

bool isRange(std::string_view text) {
  return std::ranges::any_of(rangeMarks, [text](std::string_view mark) { return text.contains(mark); });
}

std::string plainValues(const std::string& typed, bool whole) {
  const bool range = isRange(typed);
  const auto numbers = reading::typedList(spaced(typed), {.whole = whole, .commasMayPart = !range});
  return numbers ? joinedNumbers(*numbers, range ? ":" : ",") : typed;
}

std::vector<double> typedNumbers(std::string typed) {
  typed = spaced(std::move(typed));
  std::vector<double> numbers;
  for (const std::string_view word : reading::wordsBetween(typed, " ,"))
    numbers.push_back(reading::typedNumber(word).value_or(gap));
  return numbers;
}

std::vector<Setting> sweepable(const Setup& setup) {
  std::vector<Setting> options;
  if (setup.data->generated) {
    for (const Knob& knob : builtIn(setup.data->generated->name).knobs)
      options.push_back(sweptOption(knob.name, *setup.data));
  }
  for (const Setting& entry : settingTable()) {
    const bool numeric = entry.kind == SettingKind::number || entry.kind == SettingKind::whole;
    if (numeric && suitsData(entry, setup, setup.settings) && applies(entry, setup.settings)) options.push_back(entry);
  }
  return options;
}

std::string usualValues(const Setting& option) {
  if (option.highestExcluded) return "0.1:0.9:0.1";
  if (option.highest <= 10) return joinedNumbers(std::array{std::max(option.lowest, 0.0), option.highest}, ":");
  if (option.kind == SettingKind::number) return "0.001,0.01,0.1,1,10";
  return option.lowest > 1 ? "10:100:10" : "1,2,5,10,20,50";
}

std::string valuesFromTyping(std::string_view typed) {
  const std::vector<double> numbers = typedNumbers(std::string(typed));
  const bool range = isRange(typed);
  const bool fits = !range || ((numbers.size() == 2 || (numbers.size() == 3 && numbers[2] > 0)) &&
                               std::isnormal(numbers[1] - numbers[0]) && numbers[0] < numbers[1]);
  if (numbers.empty() || !fits || std::ranges::any_of(numbers, [](double number) { return std::isnan(number); }))
    throw Error(
        "setting",
        msg("\"{0}\" gives no values to sweep. Give a rising range, such as 0.2 to 5 or 0 to 1 by 0.1, or a list, such as 1, 10, 50.",
            shortened(typed)));
  const double count =
      range && numbers.size() == 3 ? ((numbers[1] - numbers[0]) / numbers[2]) + 1 : static_cast<double>(numbers.size());
  if (count > StudyPlan::mostValues + 1e-6)
    throw Error("limit", msg("A sweep takes up to {0} values. Give fewer, or a larger step.", StudyPlan::mostValues));
  return joinedNumbers(numbers, range ? ":" : ",");
}

Text valuesInWords(const std::string& values) {
  const std::vector<double> numbers = typedNumbers(values);
  if (!isRange(values)) return Text{joinedNumbers(numbers, ", ")};
  if (numbers.size() == 2) return msg("{0} to {1}", spell(numbers[0]), spell(numbers[1]));
  return msg("{0} to {1} by {2}", spell(numbers[0]), spell(numbers[1]), spell(numbers[2]));
}

std::vector<double> expanded(const std::string& values, bool whole) {
  std::vector<double> numbers = typedNumbers(values);
  if (isRange(values)) {
    const double from = numbers[0];
    const double to = numbers[1];
    const bool stepped = numbers.size() == 3;
    const double step = stepped ? numbers[2] : std::max(roundStep((to - from) / 24), whole ? 1.0 : 0.0);
    // Without a step of the user's, both ends are there, and round numbers between them.
    const double first = stepped ? from : std::ceil(from / step) * step;
    numbers.resize(stepped ? 0 : 2);
    for (std::size_t i = 0; i < StudyPlan::mostValues; ++i) {
      const double value = asTyped(first + (static_cast<double>(i) * step), step);
      if (value <= to) numbers.push_back(value);
    }
  }
  std::ranges::sort(numbers);
  numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
  return numbers;
}

}  // namespace perceptron::web
