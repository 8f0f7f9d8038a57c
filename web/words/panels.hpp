#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::web::phrases {

constexpr Phrase dataHeading{"Data", "数据"};
constexpr Phrase datasetName{"Dataset", "数据集"};
constexpr Phrase drawnPoints{"Your points", "你的点"};
constexpr Phrase dataSize{"{0} {0:row|rows}, {1} {1:feature|features}, {2} {2:class|classes}",
                          "{0} 行，{1} 个特征，{2} 个类别"};
constexpr Phrase otherPoints{"Other points", "换一批点"};
constexpr Phrase acrossAxis{"x axis", "横轴"};
constexpr Phrase upAxis{"y axis", "纵轴"};
constexpr Phrase axisHint{"Which feature the plot shows. It does not change the training.",
                          "图中显示哪个特征。它不影响训练。"};
constexpr Phrase allOf{"All {0}", "全部 {0} 个"};
constexpr Phrase someOf{"{0} of {1}", "{0}/{1}"};
constexpr Phrase chooseButton{"{0}: {1}", "{0}：{1}"};
constexpr Phrase selectAll{"All", "全选"};
constexpr Phrase selectNone{"None", "全不选"};
constexpr Phrase applyChoice{"Apply", "应用"};
constexpr Phrase learnerHeading{"Learner", "学习器"};
constexpr Phrase moreLearners{"More learners", "更多学习器"};
constexpr Phrase moreSettings{"More", "更多"};
constexpr Phrase noValue{"none", "无"};
constexpr Phrase automatic{"auto", "自动"};
constexpr Phrase zeroWeights{"zeros, or type w₁, w₂, b", "全零，或输入 w₁, w₂, b"};

}  // namespace perceptron::web::phrases
