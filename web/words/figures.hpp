#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::web::phrases {

constexpr Phrase noPrediction{"none", "无"};
constexpr Phrase otherClass{"other", "其他"};
constexpr Phrase against{"{0} against {1}", "{0} 对 {1}"};
constexpr Phrase againstRest{"{0} against the rest", "{0} 对其余"};
constexpr Phrase pocketAnswer{"pocket", "口袋"};
constexpr Phrase meanAnswer{"mean", "平均"};
constexpr Phrase boundaryLine{"boundary", "分界线"};
constexpr Phrase currentLine{"current", "当前"};
constexpr Phrase testPoint{"test", "测试"};
constexpr Phrase mistakePoint{"mistake", "误分类点"};
constexpr Phrase visitedPoint{"visited", "当前访问"};
constexpr Phrase sizeIsAlpha{"size: α", "大小：α"};
constexpr Phrase noLine{"w = 0, so there is no line", "w = 0，没有分界线"};
constexpr Phrase onlyAView{"A view of 2 of {0} features, the others at their means",
                           "仅显示 {0} 个特征中的 2 个，其余取均值"};
constexpr Phrase briefView{"A view of 2 of {0} features", "仅显示 {0} 个特征中的 2 个"};
constexpr Phrase briefestView{"2 of {0}", "2/{0}"};
constexpr Phrase plotSummary{"Plot of {0} {0:point|points} in {1} {1:class|classes}, with {2} across and {3} up.",
                             "散点图：{0} 个点，{1} 个类别，横轴为 {2}，纵轴为 {3}。"};
constexpr Phrase plotMistakes{"The current weights get {0} wrong.", "当前权值有 {0} 个误分类点。"};
constexpr Phrase trainingCurve{"training", "训练"};
constexpr Phrase lossCurve{"L(w, b) = −Σ y (w·x + b)", "L(w, b) = −Σ y (w·x + b)"};
constexpr Phrase stepAxis{"step", "步数"};
constexpr Phrase trueAndPredicted{"true {0}, predicted {1}", "真实 {0}，预测 {1}"};
constexpr Phrase trueAxis{"true", "真实"};
constexpr Phrase predictedAxis{"predicted", "预测"};

}  // namespace perceptron::web::phrases
