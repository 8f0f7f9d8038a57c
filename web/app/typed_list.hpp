#pragma once

// In a list that a person types, a comma may part two numbers, or mark the thousands or the decimals of one.

#include <optional>
#include <string_view>
#include <vector>

namespace perceptron::web {

struct ListRules {
  /// Then "2,500" cannot be 2.5.
  bool whole = false;
  /// False for the ends and the step of a range.
  bool commasMayPart = true;
};

/// The numbers of a list whose order means nothing, from words with spaces between them. Such lists are typed rising
/// or falling, which tells "500 2,500" from "1,10,100". Refuses what is still in doubt. Nothing if it is no such list.
[[nodiscard]] std::optional<std::vector<double>> numbersInList(std::string_view words, ListRules rules);

/// For weights, where every comma parts two numbers: refuses a "2,500" that stands apart among other numbers.
void refuseThousands(std::string_view typed);

}  // namespace perceptron::web
