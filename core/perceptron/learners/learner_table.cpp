#include "perceptron/learners/learner_table.hpp"

#include <array>

namespace perceptron {

namespace {

// In the order of `Algorithm`.
constexpr std::array<LearnerKind, 10> learnerKinds{{
    {.make = makeClassic, .mistakeDriven = true, .converges = true},
    {.make = makePocket, .mistakeDriven = true, .converges = true, .pockets = true, .answersApart = true},
    {.make = makeThreshold, .mistakeDriven = true, .converges = true, .pockets = true, .answersApart = true},
    {.make = makeAveraged, .mistakeDriven = true, .answersApart = true},
    {.make = makeKernel, .mistakeDriven = true, .converges = true},
    {.make = makeSgd},
    {.make = makeSgd, .answersApart = true},
    {.make = makePassiveAggressive},
    {.make = makePassiveAggressive},
    {.make = makeSag, .joint = true},
}};

}  // namespace

const LearnerKind& learnerKind(const Settings& settings) {
  return learnerKinds.at(static_cast<std::size_t>(settings.algorithm));
}

bool bends(const Settings& settings) {
  return settings.algorithm == Algorithm::kernel && settings.kernel != Kernel::linear;
}

Order orderOf(const Settings& settings) {
  return settings.algorithm == Algorithm::sag ? Order::random : settings.order;
}

}  // namespace perceptron
