#include "perceptron/text/json.hpp"

#include "perceptron/data/limits.hpp"
#include "perceptron/words/common.hpp"

namespace perceptron {

namespace {

// The parser needs no stack, but copying and comparing values do. Its own depth callback is
// quadratic in the length of a list of objects.
void checkDepth(std::string_view text) {
  std::size_t depth = 0;
  bool inString = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') {
      inString = !inString;
    } else if (inString) {
      at += c == '\\' ? 1 : 0;
    } else if (c == '[' || c == '{') {
      if (++depth > limits::jsonDepth) throw words::jsonTooDeep(limits::jsonDepth);
    } else if ((c == ']' || c == '}') && depth > 0) {
      --depth;
    }
  }
}

}  // namespace

Json parseJson(std::string_view text) {
  checkDepth(text);
  Json value = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (value.is_discarded()) throw words::notJson();
  return value;
}

std::string dumpJson(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json toJson(const Text& text) { return {{"english", text.english}, {"chinese", text.chinese}}; }

Text textFromJson(const Json& value) {
  return {.english = value.at("english").get<std::string>(), .chinese = value.at("chinese").get<std::string>()};
}

Json toJson(const Error& error) {
  Json value = toJson(error.text());
  value["code"] = error.code();
  return value;
}

Error errorFromJson(const Json& value) { return {value.at("code").get<std::string>(), textFromJson(value)}; }

}  // namespace perceptron
