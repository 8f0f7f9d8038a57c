#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "web/app/examples.hpp"

/// How the shell gets an exercise's files from the user.
namespace perceptron::web::exercises {

struct NeededFiles {
  Text title;
  std::vector<CourseFile> files;
  FIELDS(title, files);
};

/// Null unless the address names an exercise that needs any.
struct FilesNeededBy {
  Address pairs;
  using Reply = std::optional<NeededFiles>;
  FROM_SHELL(FilesNeededBy, pairs);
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
