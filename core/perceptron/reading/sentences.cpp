#include "perceptron/reading/sentences.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/reading/records.hpp"
#include "perceptron/text/words.hpp"

namespace perceptron::reading {

bool holdsSentences(std::string_view text) {
  double lead = 0;
  int rows = 0;
  for (Place place; place.offset < text.size() && place.line <= 200;) {
    const std::string_view line = trimmed(takeLine(text, place));
    if (line.empty()) continue;
    lead += wordiness(line) - 1;
    // In a sentence, a space follows a comma.
    const auto parts = [](char mark, char next) {
      return mark == '\t' || (next != ' ' && std::string_view(",;|").contains(mark));
    };
    rows += std::ranges::adjacent_find(line, parts) != line.end() ? 1 : -4;
  }
  return lead > 0 && rows < 0;
}

std::optional<std::size_t> sentenceBesideLabel(std::string_view text) {
  if (!holdsSentences(text)) return std::nullopt;
  for (const std::size_t sentence : {1, 0}) {
    std::set<std::string_view> labels;
    std::size_t lines = 0;
    std::size_t length = 0;
    std::size_t changesOfLength = 0;
    // A file may be sorted by its labels, so its first lines do not show them.
    for (Place place; place.offset < text.size() && labels.size() <= limits::classes;) {
      const std::string_view line = trimmed(takeLine(text, place));
      if (line.empty()) continue;
      // The first may be a header.
      if (++lines > 1) labels.insert(cutOffLabel(line, sentence)[1 - sentence]);
      const std::size_t marks = countMarks(line, Delimiter::spaces);
      changesOfLength += std::exchange(length, marks) != marks ? 1 : 0;
    }
    const bool few = labels.size() > 1 && labels.size() * labels.size() <= lines;
    // Lines of one length are a table of words.
    if (few && 3 * changesOfLength > lines && (sentence == 1 || isNumber(*labels.begin()))) return sentence;
  }
  return std::nullopt;
}

Table sentenceTable(std::string_view text) {
  Table table{.size = text.size(), .names = {""}, .declared = {Declared::nothing}, .roles = {{0, Role::words}}};
  table.scan = [text](const RowVisitor& visit) {
    for (Place place, next; place.offset < text.size(); place = next) {
      const std::string_view sentence = trimmed(takeLine(text, next));
      if (!sentence.empty()) visit({place, std::span(&sentence, 1)});
    }
    return std::vector<Text>();
  };
  return table;
}

}  // namespace perceptron::reading
