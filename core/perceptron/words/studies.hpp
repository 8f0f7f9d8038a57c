#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::words {

inline constexpr Phrase studyRounds{"Rounds", "重复次数"};
inline constexpr Phrase studyRoundsHint{"How many random splits each share is averaged over.",
                                        "每个比例在多少次随机划分上取平均。"};
inline constexpr Phrase studyRuns{"Runs", "运行次数"};
inline constexpr Phrase studyRunsHint{"How many seeds to try, one after another.", "依次尝试多少个种子。"};
inline constexpr Phrase studyShares{"Test shares", "测试集比例"};
inline constexpr Phrase studySharesHint{"The shares of the rows to hold out, one point of each curve a share.",
                                        "留作测试的行所占的各个比例，每个比例对应曲线上的一个点。"};

inline constexpr Refusal studyListLength{"setting",
                                         {"A comparison needs \"{0}\" as a list of 1 to {1} entries. Give such a list.",
                                          "对比实验的“{0}”应是含 1 到 {1} 项的列表。请提供这样的列表。"}};
inline constexpr Refusal studyKindUnknown{"setting",
                                          {R"(A study is either "compare" or "repeat". Give one of them.)",
                                           "实验只能是“compare”或“repeat”。请提供其中之一。"}};
inline constexpr Phrase inLearner{"Learner {0}: {1}", "第 {0} 个算法：{1}"};
inline constexpr Refusal noSuchJob{
    "value",
    {"The study has {0} {0:job|jobs}, counted from 0, and none is number {1}. Give a lower number.",
     "此实验有 {0} 个任务（从 0 起编号），没有第 {1} 号。请给出更小的编号。"}};

}  // namespace perceptron::words
