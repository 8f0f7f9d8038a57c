#include "web/features/blackboard/typed_points.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "perceptron/reading/strings.hpp"
#include "perceptron/reading/typed.hpp"
#include "perceptron/text/error.hpp"

namespace perceptron::web::blackboard {

namespace {

using reading::TypedGroup;
using Words = std::vector<std::string>;

/// The later class is +1, and "+" sorts before "-", so words that name a sign become numbers.
std::string classNamed(const std::string& word) {
  const std::string name = reading::folded(word);
  if (reading::isAmong(name, "|+|pos|positive|正|正例|正类|正实例|正实例点|")) return "1";
  if (reading::isAmong(name, "|-|neg|negative|负|负例|负类|负实例|负实例点|")) return "-1";
  return word;
}

class PointList {
 public:
  void read(const reading::TypedLine& line) {
    line_ = line.number;
    const std::vector<TypedGroup>& groups = line.groups;
    if (groups.empty()) return;
    if (!groups.front().bracketed &&
        reading::isAmong(reading::folded(groups.front().words.front()), "|classes|类别|")) {
      for (const TypedGroup& group : std::span(groups).subspan(1)) {
        for (const std::string& word : group.words) declared_.push_back(classNamed(word));
      }
    } else if (std::ranges::none_of(groups, &TypedGroup::bracketed)) {
      Words words;
      for (const TypedGroup& group : groups) words.push_back(group.words.front());
      addEndingOnClass(words);
    } else if (std::ranges::all_of(groups, &TypedGroup::bracketed)) {
      for (const TypedGroup& group : groups) addEndingOnClass(group.words);
    } else {
      // Classes before their points are read from the other end.
      addBesideClasses(groups, /*classFirst=*/!groups.front().bracketed && groups.back().bracketed);
    }
  }

  [[nodiscard]] DatasetPtr dataset() const {
    if (rows_.empty()) throw Error("value", msg("Type each point and then its class, one point to a line."));
    const DatasetPtr data = makeDataset(rows_, labels_, {}, declared_);
    const Words& classes = data->labels.classes;
    const bool oneSign = classes == Words{"1"} || classes == Words{"-1"};
    return oneSign ? makeDataset(rows_, labels_, {}, Words{"-1", "1"}) : data;
  }

 private:
  void addBesideClasses(const std::vector<TypedGroup>& groups, bool classFirst) {
    const auto isClass = [](const TypedGroup& group) { return !group.bracketed; };
    for (auto group = groups.begin(); group != groups.end(); ++group) {
      if (isClass(*group)) {
        // Of two words in a row, one would be lost.
        if (group != groups.begin() && isClass(*(group - 1))) throw unclear();
        if (group == groups.begin() && !classFirst) throw unclear();
        continue;
      }
      const auto label = classFirst ? std::find_if(std::make_reverse_iterator(group), groups.rend(), isClass).base() - 1
                                    : std::find_if(group, groups.end(), isClass);
      if (label == groups.end()) throw unclear();
      add(group->words, label->words.front());
    }
  }

  void addEndingOnClass(Words words) {
    if (words.size() < 2) throw unclear();
    const std::string label = words.back();
    words.pop_back();
    add(words, label);
  }

  void add(const Words& words, const std::string& label) {
    if (words.empty()) throw unclear();
    std::vector<double> row;
    for (const std::string& word : words) {
      const std::optional<double> number = reading::typedNumber(word);
      if (!number) throw Error("value", msg("Line {0} has \"{1}\" in place of a number.", line_, shortened(word)));
      row.push_back(*number);
    }
    if (!rows_.empty() && row.size() != rows_.front().size())
      throw Error("value", msg("Line {0} has a point of {1} {1:number|numbers} and a class, but the first has {2}.",
                               line_, row.size(), rows_.front().size()));
    rows_.push_back(std::move(row));
    labels_.push_back(classNamed(label));
  }

  [[nodiscard]] Error unclear() const {
    return {"value", msg("Line {0} needs each point and then its class, as in (3, 3) +1.", line_)};
  }

  std::size_t line_ = 0;
  std::vector<std::vector<double>> rows_;
  Words labels_;
  Words declared_;
};

}  // namespace

DatasetPtr typedPoints(std::string_view text) {
  // It is read again at every key.
  constexpr std::size_t mostBytes = 20'000;
  if (text.size() > mostBytes)
    throw Error("limit", msg("That is too much for a typed example. Bring it in with \"Paste cells\" instead."));
  PointList points;
  for (const reading::TypedLine& line : reading::typedLines(text)) points.read(line);
  return points.dataset();
}

}  // namespace perceptron::web::blackboard
