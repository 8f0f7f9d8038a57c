#pragma once

#include "web/app/key.hpp"

namespace perceptron::web {

inline constexpr std::array sharingKeys{
    Key{"title", [](const Given& given, Moment& moment) { moment.display.title = given.words(200); },
        [](const Moment& moment) { return unlessEmpty(moment.display.title); }, Reveals::nothing},
    Key{"caption", [](const Given& given, Moment& moment) { moment.display.caption = given.words(); },
        [](const Moment& moment) { return unlessEmpty(moment.display.caption); }, Reveals::nothing},
    Key{"titleOutdated",
        [](const Given& given, Moment& moment) { moment.display.titleOutdated = given.isSecond("false", "true"); },
        [](const Moment& moment) { return onlyIf(moment.display.titleOutdated, "true"); }, Reveals::nothing}};

}  // namespace perceptron::web
