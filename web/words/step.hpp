#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::web::phrases {

constexpr Phrase thisStep{"This step", "当前一步"};
constexpr Phrase stepNumber{"step {0}", "第 {0} 步"};
constexpr Phrase beforeFirstStep{
    "Each step visits one row. If the sign of its score is wrong, the weights move towards getting it right.",
    "每一步访问一个样本。如果得分的符号不对，权值就朝着纠正它的方向移动。"};
constexpr Phrase modelHasFinished{"This model has finished. The others go on.", "该模型已经结束，其他模型仍在继续。"};
constexpr Phrase visitedRow{"Row {0}: x = {1}, y = {2}", "第 {0} 行：x = {1}，y = {2}"};
constexpr Phrase visitedImage{"Row {0}, class {1}: y = {2}", "第 {0} 行，类别 {1}：y = {2}"};
constexpr Phrase standardUnits{"In standardised units.", "以上为标准化后的数值。"};
constexpr Phrase ownUnits{"In the data's own units:", "按数据原始单位："};
constexpr Phrase wrongSide{"Wrong sign: a mistake", "符号错误：误分类点"};
constexpr Phrase tieIsMistake{"A score of 0: a mistake", "得分为 0：误分类点"};
constexpr Phrase rightSide{"Right sign: no update", "符号正确：不更新"};
constexpr Phrase rightButUpdated{"Right sign, and it still updates", "符号正确，但仍会更新"};
constexpr Phrase withinMargin{"Right, but inside the margin", "符号正确，但在间隔之内"};
constexpr Phrase onlyShrinks{"Right sign: w only shrinks", "符号正确：w 只作收缩"};
constexpr Phrase gradientMean{"The mean is over each seen row's latest g. g₀ is g with 1 in place of x.",
                              "mean 是对已访问各行最近一次的 g 取平均；g₀ 是把 x 换成 1 时的 g。"};
constexpr Phrase namedPlane{"{0}: {1}", "{0}：{1}"};
constexpr Phrase pocketHeading{"Pocket", "口袋"};
constexpr Phrase pocketHolds{"{0} {0:mistake|mistakes}, step {1}", "{0} 个误分类点，第 {1} 步"};
constexpr Phrase pocketTook{"{0} {0:mistake|mistakes}: a new best", "{0} 个误分类点：新的最佳"};
constexpr Phrase errorsHeading{"Errors", "错误"};
constexpr Phrase lossHeading{"Loss", "损失"};
constexpr Phrase curvesName{"Curves", "曲线"};
constexpr Phrase curvesSummary{"{0} along the run. At step {1}: {2}.", "训练过程中的{0}曲线。第 {1} 步：{2}。"};
constexpr Phrase asTable{"Table", "表格"};
constexpr Phrase curvesAsTable{"Table of the curves", "曲线的表格"};
constexpr Phrase curvesTable{"Errors and loss", "错误与损失"};
constexpr Phrase stepColumn{"Step", "步数"};
constexpr Phrase updatesColumn{"Updates", "更新次数"};
constexpr Phrase lossColumn{"loss", "损失"};

}  // namespace perceptron::web::phrases
