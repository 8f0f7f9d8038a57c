#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "web/app/message.hpp"

namespace perceptron::web::lessons {

/// The shell opens it, since that saves the user's work first.
struct ChooseLesson {
  std::string name;
  TO_SHELL(ChooseLesson, name);
};

struct PickLesson {
  TO_SHELL(PickLesson);
};

/// Unless it is refused, `LessonTurned` follows at once.
struct OpenLesson {
  /// None for the user's file, which is then in the bytes.
  std::optional<std::string> name;
  std::size_t index = 0;
  Bytes bytes = {};
  using Reply = bool;
  FROM_SHELL(OpenLesson, name, index);
};

struct LessonTurned {
  std::string name;
  std::size_t index = 0;
  TO_SHELL(LessonTurned, name, index);
};

struct LeaveLesson {
  FROM_SHELL(LeaveLesson);
};

struct LessonEnded {
  TO_SHELL(LessonEnded);
};

}  // namespace perceptron::web::lessons
