#pragma once

// A sweep's values are spelled as a list, "1,10,50", or as a range with or without its step, "0.2:5:0.2".

#include <string>
#include <string_view>
#include <vector>

#include "perceptron/studies/plan.hpp"
#include "web/app/moment.hpp"

namespace perceptron::web {

/// The knobs and numeric settings that have an effect on a setup, knobs first.
[[nodiscard]] std::vector<Setting> sweepable(const Setup& setup);

/// Values that suit an option, for a start.
[[nodiscard]] std::string usualValues(const Setting& option);

/// For a field, where a comma may be part of a number: "500, 2,500" becomes "500,2500". Refuses a comma that is in
/// doubt, and leaves alone what is no list or range.
[[nodiscard]] std::string plainValues(const std::string& typed, bool whole);

/// From such as "0.2 to 5 by 0.2", where every comma parts two values. Refuses anything else, and too many values.
[[nodiscard]] std::string valuesFromTyping(std::string_view typed);
/// The other way.
[[nodiscard]] Text valuesInWords(const std::string& values);

/// Ascending, without repeats. A range without a step gets a round one, for up to 25 values.
[[nodiscard]] std::vector<double> expanded(const std::string& values, bool whole);

[[nodiscard]] bool isRange(std::string_view text);
/// The numbers among words, spaces and marks. One that is not a finite number is NaN.
[[nodiscard]] std::vector<double> typedNumbers(std::string typed);

}  // namespace perceptron::web
