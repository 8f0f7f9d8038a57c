#include "perceptron/reading/names.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <set>
#include <string>
#include <vector>

#include "perceptron/data/limits.hpp"
#include "perceptron/reading/strings.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

constexpr std::string_view labelWords =
    "|label|labels|class|classes|target|klasse|classe|clase|класс|标签|標籤|类别|類別|类标|类标记|标记|ラベル|";
constexpr std::string_view outcomeWords =
    "|species|variety|cultivar|outcome|diagnosis|survived|survival|churn|exited|attrition|purchased|admitted|admit|"
    "approved|passed|classification|output|response|decision|truth|分类|种类|品种|结果|诊断|目标|输出|";
constexpr std::string_view kindWords =
    "|category|type|kind|group|cluster|result|status|quality|grade|digit|letter|default|fraud|spam|disease|play|"
    "pass|类型|类|等级|质量|状态|";
constexpr std::string_view trainingWords = "|train|training|trn|tr|";
constexpr std::string_view testWords = "|test|testing|tst|te|";
constexpr std::string_view validationWords = "|validation|valid|val|dev|holdout|";
constexpr std::string_view setSuffixes = "|set|data|dataset|file|x|y|label|labels|images|";
constexpr std::string_view identifierWords = "|id|uid|uuid|guid|rowid|userid|rownames|编号|序号|学号|編號|序號|";
constexpr std::string_view counterWords = "|#|index|idx|row|obs|sample|case|record|key|serial|sn|样本|索引|行号|";

bool isLowerCase(char c) { return c >= 'a' && c <= 'z'; }
bool isUpperCase(char c) { return c >= 'A' && c <= 'Z'; }

/// "PassengerId", "passenger_id" and "Passenger ID" all give "passenger" and "id".
std::vector<std::string> wordsOfName(std::string_view name) {
  std::string spaced;
  for (const char c : narrowed(name)) {
    if (isUpperCase(c) && !spaced.empty() && isLowerCase(spaced.back())) spaced += ' ';
    spaced += c;
  }
  std::vector<std::string> parts;
  for (const std::string_view word : wordsBetween(spaced, " \t_-.:/()[]?")) parts.push_back(folded(word));
  return parts;
}

/// Chinese has no spaces between its words.
bool endsWithAny(std::string_view name, std::initializer_list<std::string_view> endings) {
  return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

std::string lettersOf(std::string_view name) {
  std::string letters = narrowed(name);
  std::ranges::replace_if(letters, [](char c) { return !isLowerCase(c) && !isUpperCase(c); }, ' ');
  return letters;
}

/// Without its folders and its ending. Of a struct's field, "data/X", it is the field, and of "a/b.c/" it is "b.c".
std::string_view stemOf(std::string_view name) {
  const bool folder = name.ends_with('/');
  name.remove_suffix(folder ? 1 : 0);
  name.remove_prefix(name.find_last_of('/') + 1);
  const std::size_t dot = folder ? 0 : name.rfind('.');
  return dot > 0 && dot < name.size() - 1 && !isDigit(name[dot + 1]) ? name.substr(0, dot) : name;
}

/// The word of `stems` that a name has, by itself or as in "Xval" and "testset". Empty if it has none.
std::string setWordIn(std::string_view name, std::string_view stems) {
  for (std::string word : wordsOfName(lettersOf(name))) {
    if (word.starts_with('x') || word.starts_with('y')) word.erase(0, 1);
    for (std::size_t size = word.size(); size > 1; --size) {
      if (isAmong(word.substr(0, size), stems) && (size == word.size() || isAmong(word.substr(size), setSuffixes)))
        return word.substr(0, size);
    }
  }
  return {};
}

std::string withoutSetWords(std::string_view name) {
  std::string rest(name);
  for (const std::string_view stems : {trainingWords, testWords, validationWords}) {
    const std::string word = setWordIn(rest, stems);
    const std::string lower = folded(rest + " ");
    const std::size_t at = lower.ends_with(word + " ") ? lower.rfind(word) : lower.find(word);
    if (lower.size() == rest.size() + 1 && at < rest.size()) rest.erase(at, word.size());
  }
  rest.erase(0, rest.find_first_not_of("_ "));
  // A minus before a digit is a sign.
  if (rest.size() > 1 && rest.front() == '-' && !isDigit(rest[1])) rest.erase(0, 1);
  return rest.substr(0, rest.find_last_not_of("_- ") + 1);
}

}  // namespace

SetHint setHint(std::string_view name) {
  const auto says = [&](std::string_view stems, std::string_view simplified, std::string_view traditional) {
    return name.contains(simplified) || name.contains(traditional) || !setWordIn(name, stems).empty();
  };
  // LIBSVM's test sets end in ".t", the UCI's in ".tes" or ".tst", and MNIST's start with "t10k".
  const bool test = says(testWords, "测试", "測試") || name.contains("t10k") || endsWithAny(name, {".t", ".tes"});
  const bool training = says(trainingWords, "训练", "訓練") || name.ends_with(".tra");
  if (test != training) return test ? SetHint::test : SetHint::training;
  return !test && says(validationWords, "验证", "驗證") ? SetHint::validation : SetHint::none;
}

LabelHint labelHint(std::string_view name) {
  const std::vector<std::string> parts = wordsOfName(name);
  if (parts.empty()) return LabelHint::none;
  const auto has = [&](std::string_view list) {
    return std::ranges::any_of(parts, [&](const std::string& word) { return isAmong(word, list); });
  };
  if (parts.size() == 1 && has("|label|labels|target|标签|標籤|")) return LabelHint::certain;
  if (parts.size() == 1 && has(labelWords)) return LabelHint::strong;
  // Within a longer name, as in "private label wine", the word means something else.
  const bool labelAtEdge = isAmong(parts.front(), "|label|target|") || isAmong(parts.back(), "|label|target|");
  if ((parts.size() == 1 && has(outcomeWords)) || labelAtEdge || endsWithAny(name, {"标签"})) {
    return LabelHint::likely;
  }
  const bool asks =
      (parts.front() == "is" && parts.size() > 1) || name.starts_with("是否") || endsWithAny(name, {"?", "？"});
  const bool possible = asks || isAmong(parts.front(), labelWords) || isAmong(parts.back(), labelWords) ||
                        has(outcomeWords) || parts.front() == "default" || (parts.size() == 1 && has(kindWords)) ||
                        endsWithAny(name, {"类别", "分类", "结果"});
  return possible ? LabelHint::possible : LabelHint::none;
}

IdentifierHint identifierHint(std::string_view name) {
  const std::vector<std::string> parts = wordsOfName(name);
  if (parts.empty()) return IdentifierHint::none;
  if (isAmong(parts.back(), identifierWords) || parts.front() == "id" || name.starts_with("Unnamed: 0") ||
      endsWithAny(name, {"编号", "序号"})) {
    return IdentifierHint::certain;
  }
  const bool possible = (parts.size() == 1 && isAmong(parts.front(), counterWords)) || parts.front() == "unnamed" ||
                        isAmong(parts.back(), "|no|nr|num|number|code|");
  return possible ? IdentifierHint::possible : IdentifierHint::none;
}

std::optional<std::size_t> indexNamed(const std::string& name) {
  const auto number = name.starts_with('x') ? parseFinite(name.substr(1)) : std::nullopt;
  if (!number || *number < 0 || *number > limits::features) return std::nullopt;
  const auto index = static_cast<std::size_t>(*number);
  return name.substr(1) == std::to_string(index) ? std::optional(index) : std::nullopt;
}

bool isSummaryWord(std::string_view cell) {
  const std::vector<std::string> parts = wordsOfName(cell);
  if (parts.size() == 2 && parts.front() == "grand") return parts.back() == "total";
  return parts.size() == 1 &&
         isAmong(parts.front(), "|total|totals|sum|mean|average|avg|summe|gesamt|合计|总计|总和|平均|平均值|均值|");
}

LabelHint partLabelHint(std::string_view name) {
  const std::string stem = withoutSetWords(stemOf(name));
  // Such as scikit-learn's "target_names", which lists each class once.
  if (folded(stem).ends_with("names")) return LabelHint::none;
  if (isAmong(folded(stem), "|t|d|l|")) return LabelHint::possible;
  const auto says = [](const std::string& word) {
    return isAmong(word, "|y|label|labels|target|targets|classes|gnd|");
  };
  const bool named = std::ranges::any_of(wordsOfName(lettersOf(stem)), says) || stem.contains("标签");
  return named || labelHint(stem) >= LabelHint::likely ? LabelHint::likely : LabelHint::none;
}

bool namesMatch(std::string_view features, std::string_view labels) {
  const auto rest = [](std::string_view name) {
    std::string text = folded(std::string(name.substr(0, name.find_last_of('/') + 1)).append(stemOf(name)));
    for (const char* word : {"feature", "input", "image", "data", "label", "target", "s", "x", "y", "_", "-"})
      replaceAll(text, word, "");
    return text;
  };
  return rest(features) == rest(labels);
}

std::vector<std::string> classesNamedBy(const std::vector<std::string>& names) {
  // What tells them apart is the stem, the ending or the folder.
  std::array<std::vector<std::string>, 3> ways;
  for (const std::string_view name : names) {
    ways[0].push_back(withoutSetWords(stemOf(name)));
    ways[1].emplace_back(name.substr(name.find_last_of("./") + 1));
    ways[2].push_back(withoutSetWords(stemOf(name.substr(0, name.find_last_of('/', name.size() - 2)))));
  }
  for (const std::vector<std::string>& classes : ways) {
    if (std::set(classes.begin(), classes.end()).size() == names.size() && !std::ranges::contains(classes, ""))
      return classes;
  }
  return names;
}

}  // namespace perceptron::reading
