#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::words {

inline constexpr Refusal tooManyRows{"limit",
                                     {"The data has more than {0} rows, which is the limit. Use a sample of it.",
                                      "数据超过了 {0} 行的上限。请只使用其中一部分。"}};
inline constexpr Refusal tooManyFeatures{"limit",
                                         {"The data has {0} features, and the limit is {1}. Leave some out.",
                                          "数据有 {0} 个特征，上限是 {1} 个。请去掉一些特征。"}};
inline constexpr Refusal tooManyCells{
    "limit",
    {"{0} rows of {1} features are past the limit of {2} cells. Use fewer rows or features.",
     "{0} 行 × {1} 个特征超过了 {2} 个单元格的上限。请减少行数或特征数。"}};
inline constexpr Refusal tooManyClasses{
    "limit",
    {"The labels name more than {0} classes, which is the limit. Use a label that has fewer values.",
     "标签的类别数超过了 {0} 的上限。请改用取值更少的标签。"}};
inline constexpr Refusal infiniteValue{
    "value",
    {"Row {0}, feature {1} is infinite. Give a finite number, or mark it as missing.",
     "第 {0} 行第 {1} 个特征是无穷大。请给出有限的数，或标为缺失值。"}};
inline constexpr Refusal repeatedFeature{
    "data", {"Two features are named \"{0}\". Give each its own name.", "有两个特征都叫“{0}”。请分别命名。"}};
inline constexpr Refusal unevenRow{
    "data",
    {"Row {0} has {1} {1:value|values}, but the first row has {2}. Give every row the same length.",
     "第 {0} 行有 {1} 个值，而第一行有 {2} 个。请让每行的长度相同。"}};
inline constexpr Refusal unevenData{
    "data",
    {"The data has {0} {0:row|rows} of {1} {1:value|values}, but {2} {2:label|labels} and {3} feature {3:name|names}. Give one label a row and one name a feature.",
     "数据有 {0} 行、每行 {1} 个值，却有 {2} 个标签和 {3} 个特征名。请为每行提供一个标签，为每个特征提供一个名称。"}};
inline constexpr Refusal unknownDataset{
    "dataset",
    {"There is no built-in dataset named \"{0}\". Choose one of {1}.", "没有名为“{0}”的内置数据集。请从 {1} 中选择。"}};

}  // namespace perceptron::words
