#include "perceptron/rules/list.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace perceptron {

namespace rules {
#define RULE(name) extern const Rule name;
#include "perceptron/rules/list.inc"
#undef RULE
}  // namespace rules

std::span<const Rule* const> allRules() {
  static constexpr std::array all{
#define RULE(name) &rules::name,
#include "perceptron/rules/list.inc"
#undef RULE
  };
  return all;
}

const Rule& ruleOf(const Settings& settings) {
  const auto all = allRules();
  const auto found = std::ranges::find(all, settings.algorithm, &Rule::name);
  if (found == all.end()) throw std::invalid_argument("The settings name no rule: " + settings.algorithm);
  return **found;
}

const Rule& usualRival(const Rule& rule) { return &rule == &rules::pocket ? rules::classic : rules::pocket; }

Kernel kernelOf(const Settings& settings) {
  const Rule& rule = ruleOf(settings);
  return rule.kernel != nullptr ? rule.kernel(settings) : Kernel{};
}

bool isCurved(const Settings& settings) { return kernelOf(settings).curved(); }

Order orderOf(const Settings& settings) { return ruleOf(settings).order.value_or(settings.order); }

}  // namespace perceptron
