#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/reading/profile.hpp"

namespace perceptron::reading {

/// A column's values, in the order of classes. Of the spellings of one word, such as "Yes" and "yes.",
/// only the commonest is a value, unless the file has `declared` them. Empty if there are more than the limit of
/// classes.
[[nodiscard]] std::vector<std::string> valuesOf(const Profile& profile, bool declared = false);

/// Finds a cell among known values, by its exact text or else by another spelling.
class Spellings {
 public:
  explicit Spellings(std::span<const std::string> values);
  [[nodiscard]] std::optional<std::size_t> find(std::string_view text) const;
  /// A word that is spelled as a value is that value, even if a word such as "None" could mean a gap.
  [[nodiscard]] std::optional<std::size_t> findWord(std::string_view text) const;

 private:
  std::map<std::string, std::size_t, std::less<>> exact_;
  std::map<std::string, std::size_t, std::less<>> loose_;
};

}  // namespace perceptron::reading
