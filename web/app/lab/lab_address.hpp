#pragma once

#include <string>
#include <string_view>

#include "web/app/address.hpp"

namespace perceptron::web {

/// docs/studies.md lists them.
[[nodiscard]] bool isLabKey(std::string_view key);

/// Sets one of the plan's values from its text in an address or a field. `learner` adds one. Refuses a bad value.
void assignLabKey(LabPlan& plan, const std::string& key, const std::string& text);

/// Takes the lab's keys, and leaves the others. `study` also chooses the Compare view.
void readLabKeys(const Address& address, Look& look);

/// Adds what differs from the defaults. Returns whether that implies the Compare view.
bool addLabKeys(Address& address, const LabPlan& plan);

}  // namespace perceptron::web
