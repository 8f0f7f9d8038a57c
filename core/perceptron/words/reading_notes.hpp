#pragma once

#include "perceptron/text/text.hpp"

namespace perceptron::words {

inline constexpr Phrase columnAt{"column {0}", "第 {0} 列"};

inline constexpr Phrase readSheet{"Read the sheet \"{0}\", one of {1} in the workbook.",
                                  "读取了工作表“{0}”（工作簿共有 {1} 个工作表）。"};
inline constexpr Phrase readAsLibsvm{
    "Read as LIBSVM, with the indices {0} to {1}. An index that a row leaves out is 0.",
    "按 LIBSVM 格式读取，索引从 {0} 到 {1}。行中省略的索引取 0。"};
inline constexpr Phrase readAsArff{
    "Read as ARFF. In a sparse row, an attribute that is left out is 0, or its first listed value.",
    "按 ARFF 格式读取。稀疏行中省略的属性取 0 或其列出的第一个值。"};
inline constexpr Phrase readAsImages{"Each row is shown as a picture of {0} × {0} pixels.",
                                     "每一行显示为 {0} × {0} 像素的图像。"};
inline constexpr Phrase headerFound{"Line {0} names the columns.", "第 {0} 行是列名。"};
inline constexpr Phrase noHeader{"No line names the columns, so the features are x1, x2 and so on.",
                                 "没有列名行，特征依次命名为 x1、x2 等。"};
inline constexpr Phrase renamedColumns{"Columns with an empty or repeated name are now {0}.",
                                       "列名为空或重复的列已命名为 {0}。"};

inline constexpr Phrase skippedDelimiterLine{"Line 1 names the delimiter, and is not data.",
                                             "第 1 行指定了分隔符，不是数据。"};
inline constexpr Phrase skippedTitles{"Skipped {0} {0:line|lines} above the table, from line {1}.",
                                      "跳过了表格上方的 {0} 行（从第 {1} 行起）。"};
inline constexpr Phrase skippedUnits{"Skipped {0} {0:line|lines} of text under the header, from line {1}.",
                                     "跳过了列名下方的 {0} 行文字（从第 {1} 行起）。"};
inline constexpr Phrase skippedComments{"Skipped {0} comment or ruled {0:line|lines}, from line {1}.",
                                        "跳过了 {0} 行注释或分隔线（从第 {1} 行起）。"};
inline constexpr Phrase skippedRemarks{"Skipped a comment at the end of {0} {0:row|rows}, from line {1}.",
                                       "跳过了 {0} 行行尾的注释（从第 {1} 行起）。"};
inline constexpr Phrase skippedBlanks{"Skipped {0} blank {0:line|lines}, from line {1}.",
                                      "跳过了 {0} 个空行（从第 {1} 行起）。"};
inline constexpr Phrase skippedRepeatedHeaders{"Skipped {0} {0:repeat|repeats} of the header, from line {1}.",
                                               "跳过了 {0} 个重复的列名行（从第 {1} 行起）。"};
inline constexpr Phrase skippedFooter{"Skipped the lines under the table, from line {0}: \"{1}\".",
                                      "跳过了表格下方的内容（从第 {0} 行起）：“{1}”。"};
inline constexpr Phrase skippedUnlabelled{"Left out {0} {0:row|rows} with no label, from line {1}.",
                                          "略去了 {0} 个没有标签的行（从第 {1} 行起）。"};
inline constexpr Phrase realignedRows{"Read extra tabs or spaces as one separator in {0} {0:row|rows}, from line {1}.",
                                      "有 {0} 行中多余的制表符或空格被视为一个分隔符（从第 {1} 行起）。"};
inline constexpr Phrase ignoredWeights{"Ignored the weight of {0} {0:row|rows}, from line {1}. Every row counts once.",
                                       "忽略了 {0} 行的样本权重（从第 {1} 行起）。每行只计一次。"};

inline constexpr Phrase labelIs{"The label is {0}: {1}.", "标签是{0}：{1}。"};
inline constexpr Phrase leftOut{"Left out {0}: {1}.", "略去了{0}：{1}。"};
inline constexpr Phrase madeIndicators{"Each value of {0} became an indicator feature, which is 1 or 0.",
                                       "{0}的每个取值都变成了一个指示特征（1 或 0）。"};
inline constexpr Phrase oneClassOnly{"Every row has the same class. Training needs at least two.",
                                     "所有行都属于同一类别。训练至少需要两个类别。"};

inline constexpr Phrase readDecimalCommas{"Read commas in numbers as decimal marks: 1,5 is 1.5.",
                                          "数字中的逗号被视为小数点：1,5 即 1.5。"};
inline constexpr Phrase readThousands{"Read the separators between groups of digits as marking thousands.",
                                      "数字分组之间的符号被视为千位分隔符。"};
inline constexpr Phrase readPercents{"Read percentages as fractions: 25% is 0.25.", "百分数被读作小数：25% 即 0.25。"};
inline constexpr Phrase readCurrency{"Read amounts of money without their currency signs.",
                                     "读取金额时去掉了货币符号。"};
inline constexpr Phrase readAccountingMinus{"Read numbers in brackets, or with a minus sign after them, as negative.",
                                            "括号中的数和负号在后的数被读作负数。"};
inline constexpr Phrase readBooleans{"Read true as 1 and false as 0.", "true 被读作 1，false 被读作 0。"};
inline constexpr Phrase respelled{
    R"(Read {0} {0:cell|cells} as another spelling of the same word. On line {1}, "{2}" is "{3}".)",
    "有 {0} 个单元格被视为同一个词的不同写法。第 {1} 行的“{2}”即“{3}”。"};
inline constexpr Phrase unreadableAsMissing{
    "Read {0} {0:cell|cells} that held no finite number as missing, from line {1}.",
    "有 {0} 个不是有限数的单元格被视为缺失值（从第 {1} 行起）。"};
inline constexpr Phrase valuesNotInTraining{
    "{0} {0:cell has|cells have} a value that the training set lacks, from line {1}. All its indicators are 0 there.",
    "有 {0} 个单元格的取值在训练集中没有出现（从第 {1} 行起），其指示特征全部取 0。"};
inline constexpr Phrase classesNotInTraining{
    "{0} {0:row has|rows have} a class that the training set lacks, from line {1}. No prediction can be right there.",
    "有 {0} 行的类别在训练集中没有出现（从第 {1} 行起），这些行不可能被正确预测。"};
inline constexpr Phrase missingValues{
    "{0} {0:cell is|cells are} missing in {2}, from line {1}. The rows are kept; in training, a gap takes the training rows' mean.",
    "{2}中有 {0} 个缺失值（从第 {1} 行起）。这些行仍然保留；训练时，缺失值取训练行的均值。"};

}  // namespace perceptron::words
