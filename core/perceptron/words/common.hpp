#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::words {

inline constexpr Phrase quoted{"\"{0}\"", "“{0}”"};
inline constexpr Phrase listNext{"{0}, {1}", "{0}、{1}"};
inline constexpr Phrase listRest{"{0} and {1} more", "{0}及另外 {1} 项"};

inline constexpr Refusal outOfMemory{
    "memory", {"There is not enough memory for this. Use fewer rows or features.", "内存不足。请减少行数或特征数。"}};
inline constexpr Refusal internalError{
    "internal",
    {"Something went wrong inside the playground ({0}). Please report it.", "程序内部出错（{0}）。请向我们报告。"}};
inline constexpr Refusal notJson{"json",
                                 {"This is not complete JSON: it may be cut short or damaged. Get a fresh copy.",
                                  "这不是完整的 JSON，可能被截断或已损坏。请重新获取一份。"}};
inline constexpr Refusal jsonTooDeep{
    "limit",
    {"This JSON nests more than {0} levels deep, which no playground data does. Get a fresh copy.",
     "此 JSON 的嵌套超过 {0} 层，不是本程序的数据。请重新获取一份。"}};

}  // namespace perceptron::words
