#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::web::phrases {

constexpr Phrase close{"Close", "关闭"};
constexpr Phrase pageRange{"{0}–{1} of {2}", "第 {0}–{1} 项，共 {2} 项"};
constexpr Phrase pageOfOne{"{0} of {1}", "第 {0} 个，共 {1} 个"};
constexpr Phrase previousPage{"Previous page", "上一页"};
constexpr Phrase nextPage{"Next page", "下一页"};

}  // namespace perceptron::web::phrases
