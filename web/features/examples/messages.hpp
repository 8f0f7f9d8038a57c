#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "web/app/message.hpp"

/// The exercises are data, which shell/exercises holds and opens. The app only lists them and asks for their files.
namespace perceptron::web::exercises {

struct ExerciseListing {
  std::string name;
  /// Where it stands in its course, such as "Problem 3.2".
  Text place;
  Text title;
  bool needsFile = false;
  FIELDS(name, place, title, needsFile);
};

struct CourseListing {
  Text title;
  std::vector<ExerciseListing> exercises;
  FIELDS(title, exercises);
};

struct ListCourses {
  std::vector<CourseListing> courses;
  FROM_SHELL(ListCourses, courses);
};

struct OpenExercise {
  std::string name;
  TO_SHELL(OpenExercise, name);
};

struct FileRequest {
  Text title;
  /// Which file is wanted.
  Text words;
  std::optional<Text> problem;
  /// Whether the file with the problem could be trained on all the same.
  bool usable = false;
  bool reading = false;
  FIELDS(title, words, problem, usable, reading);
};

/// With no request, it closes the dialog.
struct AskForFile {
  std::optional<FileRequest> request;
  FROM_SHELL(AskForFile, request);
};

enum class FileAnswer : std::uint8_t { pick, useAnyway, cancel };

struct AnswerFileRequest {
  FileAnswer answer = FileAnswer::cancel;
  TO_SHELL(AnswerFileRequest, answer);
};

}  // namespace perceptron::web::exercises
