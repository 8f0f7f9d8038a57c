#include "perceptron/reading/spellings.hpp"

#include <algorithm>
#include <utility>

#include "perceptron/data/dataset.hpp"
#include "perceptron/data/limits.hpp"

namespace perceptron::reading {

namespace {

/// Words that differ only in case, width or a final full stop are one, from three letters on.
/// Case tells letters and short codes apart: "a" from "A", the genotype "Aa" from "aa".
bool hasOtherSpellings(std::string_view word) { return word.size() >= 3 || word == "no"; }

}  // namespace

std::vector<std::string> valuesOf(const Profile& profile, bool declared) {
  std::vector<std::string> values = profile.numbers();
  const Kind kind = profile.kind();

  std::map<std::string, std::pair<std::size_t, std::string_view>> commonest;
  for (const auto& [text, count] : profile.words()) {
    auto& best = commonest[folded(text)];
    if (count > best.first) best = {count, text};
  }
  for (const auto& [text, count] : profile.words()) {
    if (kind != Kind::text && readCell(text).kind == CellKind::placeholder) continue;
    const std::string word = folded(text);
    if (declared || !hasOtherSpellings(word) || commonest[word].second == text) values.push_back(text);
  }
  if (values.size() > limits::classes) return {};
  LabelsBuilder ordered;
  for (const std::string& value : values) ordered.add(value);
  return std::move(ordered).finish().classes;
}

Spellings::Spellings(std::span<const std::string> values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    exact_.emplace(values[i], i);
    if (std::string word = folded(values[i]); hasOtherSpellings(word)) loose_.emplace(std::move(word), i);
  }
}

std::optional<std::size_t> Spellings::findWord(std::string_view text) const {
  // What a number stands for depends on the decimal mark.
  if (text.empty() || static_cast<unsigned char>(text.front()) < 'A') return std::nullopt;
  const auto found = exact_.find(text);
  return found == exact_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> Spellings::find(std::string_view text) const {
  if (const auto found = exact_.find(text); found != exact_.end()) return found->second;
  const auto found = loose_.find(folded(text));
  return found == loose_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace perceptron::reading
