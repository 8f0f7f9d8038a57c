#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "perceptron/data/dataset.hpp"
#include "perceptron/text/json.hpp"

namespace perceptron::module {

/// What JavaScript holds for a dataset, until it calls `delete()`.
struct DatasetHandle {
  DatasetPtr data;
};

/// A typed array of JavaScript's own, which outlives the numbers and any growth of the memory.
template <class Number>
emscripten::val typedCopy(const std::vector<Number>& numbers) {
  return emscripten::val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<emscripten::val>("slice");
}

/// Embind's own decoder would drop a file's byte order mark.
inline emscripten::val decodedText(const std::string& text) {
  using emscripten::val;
  const emscripten::memory_view bytes(text.size(), reinterpret_cast<const std::uint8_t*>(text.data()));
  val options = val::object();
  options.set("ignoreBOM", true);
  return val::global("TextDecoder").new_(std::string("utf-8"), options).call<val>("decode", val(bytes));
}

/// Runs `Work`, and gives `{ value }`, `{ json }` or `{ error }` for `unwrap` in the shell.
/// No exception crosses into JavaScript, where it would leak the frames that it passed.
template <auto Work, class Value, class... Arguments>
emscripten::val reply(Arguments... arguments) {
  auto answer = emscripten::val::object();
  try {
    if constexpr (std::is_void_v<Value>) {
      Work(arguments...);
    } else if constexpr (std::is_same_v<Value, Json>) {
      answer.set("json", dumpJson(Work(arguments...)));
    } else if constexpr (std::is_same_v<Value, std::string>) {
      answer.set("value", decodedText(Work(arguments...)));
    } else {
      answer.set("value", Work(arguments...));
    }
  } catch (...) {
    answer.set("error", dumpJson(toJson(caughtError())));
  }
  return answer;
}

/// What is bound in a function's place. It takes the same arguments.
template <auto Work>
inline constexpr auto replying =
    []<class Value, class... Arguments>(Value (*)(Arguments...)) { return &reply<Work, Value, Arguments...>; }(Work);

}  // namespace perceptron::module
