// Arrays as NumPy, Python and MATLAB print or take them.
#include <algorithm>
#include <ranges>
#include <utility>

#include "perceptron/reading/cell.hpp"
#include "perceptron/reading/names.hpp"
#include "perceptron/reading/typed.hpp"
#include "perceptron/text/error.hpp"

namespace perceptron::reading {

namespace {

bool startsAsName(std::string_view word) {
  return word[0] >= 'A' && word[0] <= 'z' && word[0] != '[' && word[0] != ']';
}
bool isCall(std::string_view token) { return token.size() > 1 && token.back() == '('; }

/// "np.array(" and "np.float64(" leave their first argument as it is, and "np.zeros(" does not.
bool keepsItsArgument(std::string_view call) {
  call.remove_prefix(call.rfind('.') + 1);
  return isAmong(folded(call.substr(0, call.find_first_of("(_123468"))),
                 "|array|asarray|matrix|mat|tensor|float|int|uint|str|bool|");
}

/// A line end, a sign, a string in its quotes or a word. A call keeps its "(", a name its "=", and a closing bracket
/// the mark that transposes it.
std::string_view takeToken(std::string_view& text) {
  // Web pages indent code with no-break spaces.
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\u00A0")));
  if (text.starts_with('#') || text.starts_with('%') || text.starts_with("```"))
    text.remove_prefix(std::min(text.size(), text.find('\n')));
  std::size_t size = std::min(text.size(), text.find_first_of(" \t\r\u00A0\n[](){},;="));
  if (text.starts_with('"') || text.starts_with('\'')) {
    for (size = 1; size < text.size() && text[size] != text[0];) size += text[size] == '\\' ? 2 : 1;
    if (size < text.size()) ++size;
  } else if (size == 0) {
    size = 1;
    for (const std::string_view end : {"]'", "].'", ").T"}) size = text.starts_with(end) ? end.size() : size;
  } else if (const std::size_t next = text.find_first_not_of(' ', size); next < text.size() && startsAsName(text)) {
    if (text[next] == '=' || text[size] == '(') size = next + 1;
  }
  const std::string_view token = text.substr(0, size);
  text.remove_prefix(token.size());
  return token;
}

/// None if the rows differ in length.
TypedRows transposed(const TypedRows& rows) {
  TypedRows columns(rows.empty() ? 0 : rows.front().size());
  for (const auto& row : rows) {
    if (row.size() != columns.size()) return {};
    for (std::size_t i = 0; i < row.size(); ++i) columns[i].push_back(row[i]);
  }
  return columns;
}

/// The rows of one array: the lists in its outermost list, or else its lines. A vector is one row.
class PrintedArray {
 public:
  /// Reads from `token` to the array's end. It is `bare` where MATLAB printed it, and then ends at the next name.
  bool read(std::string_view token, std::string_view& text, bool bare) {
    while (!token.empty() && add(token, text)) {
      if (open_.empty()) return finish(/*turned=*/token.size() > 1);
      const std::string_view before = text;
      token = takeToken(text);
      if (!bare || (!token.empty() && token.back() != '=' && token != ">>")) continue;
      token = "]";
      text = before;
    }
    return false;
  }

  /// It is not if values stand beside its lists, as in "([3, 3], 1)".
  [[nodiscard]] bool isTable() const { return !(hasLists_ && hasValues_); }
  /// Such as [[1], [2]], which is kept as one row.
  [[nodiscard]] bool isColumn() const { return hasLists_ && stood_; }
  [[nodiscard]] std::vector<std::string> values() const { return std::ranges::to<std::vector>(std::views::join(rows)); }

  TypedRows rows = {{}};

 private:
  /// Such as dtype=float32, up to the bracket that ends the call.
  static void skipArguments(std::string_view& text) {
    for (int depth = 0; !text.empty() && (text.front() != ')' || depth-- > 0); text.remove_prefix(1))
      depth += text.front() == '(' ? 1 : 0;
  }

  bool add(std::string_view token, std::string_view& text) {
    const bool afterValue = std::exchange(afterValue_, false);
    if (isCall(token) || isAmong(token, "|[|(|{|")) {
      open_ += isCall(token) ? 'f' : '[';
      hasLists_ = (!isCall(token) && ++depth_ > 1) || hasLists_;
      return !isCall(token) || keepsItsArgument(token);
    }
    if (std::string_view("])}").contains(token.front())) {
      if (open_.back() == '[' && --depth_ == 1) rows.emplace_back();
      open_.pop_back();
      return token.size() == 1 || open_.empty();
    }
    if (token == "," && open_.back() == 'f') {
      skipArguments(text);
    } else if (token == "...") {
      // At a line's end, MATLAB goes on with the row.
      if (hasLists_ || takeToken(text) != "\n") throw shortenedArray();
    } else if (token == ";" || token == "\n") {
      if (open_ == "[") rows.emplace_back();
    } else if (token != ",") {
      spaces_ = spaces_ || afterValue;
      return addValue(token);
    }
    commas_ = commas_ || (token == "," && afterValue);
    return true;
  }

  bool addValue(std::string_view word) {
    std::vector<std::string>& row = rows.back();
    // MATLAB prints a common factor above the rows, as "1.0e+03 *".
    if (word == "*" && row.size() == 1 && row.front().starts_with("1.0e")) {
      exponent_ = std::exchange(row, {}).front().substr(3);
      return true;
    }
    if (word.starts_with("np.")) word.remove_prefix(3);
    if (word.empty() || word.back() == '=' || word.starts_with("Column") || isTail(word)) return false;
    row.push_back(std::string(word) + (isDigit(word.back()) ? exponent_ : ""));
    afterValue_ = true;
    hasValues_ = hasValues_ || depth_ <= 1;
    return !isText(word) || startsAsName(word) || word[0] == '"' || word[0] == '\'' || typedNumber(word);
  }

  bool finish(bool turned) {
    std::erase(rows, std::vector<std::string>());
    if (turned) rows = transposed(rows);
    stood_ = std::ranges::all_of(rows, [](const auto& row) { return row.size() == 1; });
    if (stood_) rows = transposed(rows);
    // In "[0,5 1,5]", the commas may be decimal marks.
    return !rows.empty() && !(commas_ && spaces_);
  }

  /// A "[" for each list that is open, and an "f" for each call.
  std::string open_;
  std::size_t depth_ = 0;
  std::string exponent_;
  bool hasLists_ = false;
  bool hasValues_ = false;
  bool stood_ = false;
  bool afterValue_ = false;
  bool commas_ = false;
  bool spaces_ = false;
};

/// Moves past what is pasted along with arrays, such as an import or a prompt. False for any other token.
bool skipAround(std::string_view token, std::string_view& text) {
  if (isAmong(token, "|In|Out|") && text.find(':') < text.find('\n')) text.remove_prefix(text.find(':') + 1);
  const bool isCommand = isAmong(token, "|import|from|In|>>>|>>|");
  if (const std::string_view line = text.substr(0, isCommand ? text.find('\n') : 0); !line.contains('['))
    text.remove_prefix(line.size());
  return isCommand || isAmong(token, "|Out|\n|,|;|(|)|");
}

/// Takes what print("Labels:", y) writes before an array. Empty if there is none.
std::string_view takeCaption(std::string_view& text) {
  const std::size_t colon = text.substr(0, 80).find_first_of(":[({=,;\t#%");
  if (colon == std::string_view::npos || text[colon] != ':') return {};
  const std::string_view caption = trimmed(text.substr(0, colon));
  const std::string_view rest = trimmed(text.substr(colon + 1, 40));
  if (caption.contains('\n') || !(rest.starts_with('[') || rest.starts_with("array(") || rest.starts_with("tensor(")))
    return {};
  text.remove_prefix(colon + 1);
  return caption;
}

/// One array; or a matrix and its labels; or vectors, which are rows, or columns if the last is named as labels are.
/// Biases, and what follows one column, are a last column too.
TypedArray together(std::vector<PrintedArray> arrays, std::string_view nameBefore, std::string_view lastName) {
  if (arrays.size() == 1) return {arrays.front().isTable() ? std::move(arrays.front().rows) : TypedRows()};
  // A long vector is printed over several lines, of which the last is shorter.
  const auto isMatrix = [](const PrintedArray& array) {
    return array.isTable() && array.rows.size() > 1 && array.rows.front().size() <= array.rows.back().size();
  };
  if (std::ranges::none_of(arrays, isMatrix)) {
    const auto rows = std::ranges::to<TypedRows>(arrays | std::views::transform(&PrintedArray::values));
    const bool biases = isAmong(folded(nameBefore), "|w|weights|") && isAmong(folded(lastName), "|b|bias|biases|");
    const bool besideColumn = rows.size() == 2 && (biases || arrays[0].isColumn()) && rows[0].size() == rows[1].size();
    const bool endsInLabels = besideColumn || partLabelHint(lastName) != LabelHint::none;
    return {endsInLabels ? transposed(rows) : rows, endsInLabels};
  }
  if (!isMatrix(arrays.front())) std::ranges::reverse(arrays);
  TypedRows& rows = arrays.front().rows;
  const std::vector<std::string> labels = arrays.back().values();
  if (rows.size() != labels.size()) rows = transposed(rows);
  if (arrays.size() > 2 || rows.size() != labels.size()) return {};
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i].push_back(labels[i]);
  return {std::move(rows), true};
}

/// Whether an array's numbers follow its name on the next line, without brackets, as MATLAB prints them.
bool startsBare(std::string_view text, std::string_view start) {
  return text.find('\n') < text.find_first_not_of(" \r\n") && isNumber(start.substr(0, start.find_first_of(" \r\n")));
}

bool opensArray(std::string_view token, bool nests) {
  return isCall(token) || token == "[" || token == "{" || (token == "(" && nests);
}

/// A table may start with a bracket too, as in "[mm]", "(3, 3) +1" or "length(cm)".
bool showsProgram(std::string_view token, bool nests, bool assigned) {
  return isCall(token) ? keepsItsArgument(token) && nests : token == "[" && (nests || assigned);
}

}  // namespace

std::optional<TypedArray> typedArray(std::string_view text) {
  std::vector<PrintedArray> arrays;
  std::string_view name;
  std::string_view nameBefore;
  bool isProgram = false;
  bool captioned = false;
  const auto takeNext = [&] {
    const std::string_view caption = takeCaption(text);
    if (!caption.empty()) nameBefore = std::exchange(name, caption);
    captioned = captioned || !caption.empty();
    return takeToken(text);
  };
  for (std::string_view token = takeNext(); !token.empty(); token = takeNext()) {
    const std::string_view after = trimmed(text.substr(0, 200));
    const bool names = token.size() > 1 && token.back() == '=';
    if (names) nameBefore = std::exchange(name, token.substr(0, token.find_first_of(" =")));
    const bool bare = names && startsBare(text, after);
    const bool nests = after.starts_with('[') || after.starts_with('(');
    const bool opens = bare || opensArray(token, nests);
    isProgram = isProgram || showsProgram(token, nests, !name.empty() && !captioned);
    if (opens ? !arrays.emplace_back().read(bare ? "[" : token, text, bare) : !names && !skipAround(token, text))
      return isProgram || bare ? std::optional(TypedArray()) : std::nullopt;
  }
  if (arrays.empty()) return std::nullopt;
  // Captions may also be classes, as in "yes: [3, 3]".
  if (captioned && (arrays.size() > 1 ? partLabelHint(name) == LabelHint::none : !isProgram)) return std::nullopt;
  return together(std::move(arrays), nameBefore, name);
}

}  // namespace perceptron::reading
