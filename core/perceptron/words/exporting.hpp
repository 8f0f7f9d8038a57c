#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::words::exporting {

inline constexpr Refusal tooManyUpdates{
    "limit",
    {"The table has {0} updates, and the limit for so many columns is {1}. Go back to an earlier step, or export one model at a time.",
     "表中有 {0} 次更新，而这么多列时的上限是 {1} 次。请回到较早的一步，或每次只导出一个模型。"}};
inline constexpr Refusal scriptTooLarge{
    "limit",
    {"The script would hold {0} values, and the limit is {1}. Export the model as JSON, or use fewer rows or features.",
     "脚本将包含 {0} 个数值，上限是 {1} 个。请将模型导出为 JSON，或减少行数或特征数。"}};
inline constexpr Refusal unknownKind{"setting",
                                     {"A run has no export \"{0}\". Choose predictions, updates, model or script.",
                                      "没有名为“{0}”的导出。请选择 predictions、updates、model 或 script。"}};

}  // namespace perceptron::words::exporting
