#pragma once

#include <cstddef>
#include <memory>

#include "perceptron/training/settings.hpp"

namespace perceptron {

class Learner;
class Workspace;

using MakeLearner = std::unique_ptr<Learner>(Workspace& workspace, std::size_t model);

/// What the loop and the page need to know of a rule.
struct LearnerKind {
  MakeLearner* make = nullptr;
  /// It updates on mistakes and nothing else, so it can be trained in whole numbers.
  bool mistakeDriven = false;
  /// It finishes the moment that no training row is a mistake.
  bool converges = false;
  /// It reviews its weights after each update.
  bool pockets = false;
  /// Its answer is not its current weights, but a pocket or a mean.
  bool answersApart = false;
  /// One learner trains all the models together.
  bool joint = false;
};

[[nodiscard]] const LearnerKind& learnerKind(const Settings& settings);

/// Whether the learner is a kernel that is not linear.
[[nodiscard]] bool bends(const Settings& settings);

/// The order that the learner follows: `sag` has its own.
[[nodiscard]] Order orderOf(const Settings& settings);

// Each is defined in its rule's file.
MakeLearner makeClassic, makePocket, makeThreshold, makeAveraged, makeDual, makeKernel, makeSgd, makePassiveAggressive,
    makeSag;

}  // namespace perceptron
