#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::words::analysis {

inline constexpr Phrase undecided{"Whether a plane separates these rows could not be proved in the time allowed.",
                                  "在限定时间内未能证明这些样本是否线性可分。"};
inline constexpr Phrase notSeparable{"Novikoff's bound needs rows that a plane separates.",
                                     "Novikoff 定理要求样本线性可分。"};
inline constexpr Phrase otherLearner{"Novikoff's bound is for the perceptron's update, and this learner uses another.",
                                     "Novikoff 定理针对感知机的更新规则，而此算法使用别的规则。"};
inline constexpr Phrase notFromZero{"Novikoff's bound needs a run that starts from zero weights.",
                                    "Novikoff 定理要求权值从零开始。"};
inline constexpr Phrase boundTooLarge{"The margin is so thin that the bound is too large to write down.",
                                      "间隔太小，上界大到无法表示。"};

inline constexpr Phrase notTwoFeatures{"The best line is found only for two features, without products.",
                                       "只有两个特征且不含乘积项时才能求出最优直线。"};
inline constexpr Phrase tiesCount{"Without a bias, the best line is found only where a score of 0 is a mistake.",
                                  "没有偏置时，只有得分为 0 算作误分类才能求出最优直线。"};
inline constexpr Phrase tooManyPoints{"The best line is found for up to {0} distinct points.",
                                      "最多能为 {0} 个不同的点求出最优直线。"};
inline constexpr Phrase outOfTime{"The best line was not found in the time allowed.", "在限定时间内未能求出最优直线。"};

inline constexpr Refusal noSuchModel{"setting",
                                     {"There is no model {0}: this run has {1}, counted from 0.",
                                      "没有第 {0} 个模型：本次训练共有 {1} 个模型，从 0 开始编号。"}};
inline constexpr Refusal needsTwoClasses{
    "classes",
    {"An analysis is of two classes, and this data has {0}. Pick two with the setting \"classes\", or call analyseModels for each class against the rest.",
     "分析针对两个类别，而此数据有 {0} 个。请用“classes”设置选出两个，或调用 analyseModels 逐类分析。"}};
inline constexpr Refusal badSeconds{
    "setting",
    {"\"seconds\" must be a number from 0 to {0}. Give the time that the analysis may take.",
     "“seconds”必须是 0 到 {0} 之间的数。请给出分析可用的时间。"}};

}  // namespace perceptron::words::analysis
