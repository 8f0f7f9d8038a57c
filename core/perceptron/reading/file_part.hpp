#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "perceptron/text/error.hpp"

namespace perceptron::reading {

/// A file, a member of an archive, a variable or a sheet. The shell unpacks these, and decodes their text.
struct FilePart {
  std::string name = {};
  /// UTF-8 text, or an array's numbers row by row.
  std::string_view content = {};
  /// 0 for text. An array has bytes (1), floats (4) or doubles (8).
  std::size_t numberSize = 0;
  /// Of an array.
  std::size_t columns = 0;
  /// Whether the text is cells that the shell has parted by tabs.
  bool tabbed = false;
  /// Whether each line is one string, to be taken as it is.
  bool literal = false;
  /// Whether it came in a file with others, and so may be something other than data.
  bool packed = false;
  bool sheet = false;
  bool hidden = false;
  /// Why it cannot be used, if the shell knows.
  std::optional<Error> problem = std::nullopt;

  [[nodiscard]] bool isArray() const { return numberSize != 0; }
  [[nodiscard]] std::size_t rows() const { return columns == 0 ? 0 : content.size() / numberSize / columns; }
};

}  // namespace perceptron::reading
