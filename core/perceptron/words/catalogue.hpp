#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::words::catalogue {

inline constexpr Phrase iris{"Iris", "鸢尾花"};
inline constexpr Phrase irisAbout{
    "150 flowers of three species, measured by Edgar Anderson and published by R. A. Fisher in 1936.",
    "三种鸢尾花共 150 朵，由 Edgar Anderson 测量，R. A. Fisher 于 1936 年发表。"};
inline constexpr Phrase digits{"Digits", "手写数字"};
inline constexpr Phrase digitsAbout{"1,797 handwritten digits of 8×8 pixels, collected by E. Alpaydin and C. Kaynak.",
                                    "1,797 个 8×8 像素的手写数字，由 E. Alpaydin 和 C. Kaynak 收集。"};
inline constexpr Phrase wine{"Wine", "葡萄酒"};
inline constexpr Phrase wineAbout{"178 wines from three cultivars, analysed by M. Forina and others.",
                                  "三个品种的 178 份葡萄酒，由 M. Forina 等人分析。"};
inline constexpr Phrase cancer{"Breast cancer", "乳腺癌"};
inline constexpr Phrase cancerAbout{
    "569 tumours, benign or malignant, described by W. H. Wolberg, W. N. Street and O. L. Mangasarian.",
    "569 例良性或恶性肿瘤，由 W. H. Wolberg、W. N. Street 和 O. L. Mangasarian 整理。"};
inline constexpr Phrase blobs{"Two blobs", "两团点"};
inline constexpr Phrase blobsAbout{"Two clouds of points, which a line separates until they spread into each other.",
                                   "两团点，只要不相互重叠，就能用一条直线分开。"};
inline constexpr Phrase line{"Noisy line", "带噪声的直线"};
inline constexpr Phrase lineAbout{"Points labelled by a hidden random line, with some of the labels flipped.",
                                  "由一条隐藏的随机直线标注的点，其中部分标签被翻转。"};
inline constexpr Phrase semicircles{"Semicircles", "双半圆"};
inline constexpr Phrase semicirclesAbout{"The double semicircle of Learning From Data, with radius 10 and thickness 5.",
                                         "《Learning From Data》中的双半圆，半径为 10，厚度为 5。"};
inline constexpr Phrase exclusiveOr{"XOR", "异或"};
inline constexpr Phrase exclusiveOrAbout{"Opposite corners share a class, so no line separates them.",
                                         "对角的点属于同一类，因此没有直线能把它们分开。"};
inline constexpr Phrase rings{"Rings", "同心圆环"};
inline constexpr Phrase ringsAbout{"One class surrounds the other, so only a curve separates them.",
                                   "一类包围着另一类，因此只有曲线能把它们分开。"};

inline constexpr Phrase size{"Points", "样本点数"};
inline constexpr Phrase sizeHint{"How many points to draw.", "生成多少个样本点。"};
inline constexpr Phrase noise{"Noise", "噪声"};
inline constexpr Phrase scatterHint{"How far the points scatter.", "样本点分散的程度。"};
inline constexpr Phrase flipHint{"The share of labels that are flipped.", "被翻转的标签所占的比例。"};
inline constexpr Phrase separation{"Separation", "间距"};
inline constexpr Phrase centresHint{"The distance between the two centres.", "两个中心之间的距离。"};
inline constexpr Phrase gapHint{"The gap between the halves; below 0 they interlock.",
                                "两个半圆之间的间隙，小于 0 时相互交错。"};
inline constexpr Phrase seed{"Data seed", "数据种子"};
inline constexpr Phrase seedHint{"The same seed always gives the same points.", "相同的种子总是生成相同的样本点。"};

inline constexpr Refusal fixedSet{"setting",
                                  {R"(The dataset "{0}" is measured, so it has no "{1}". Leave that out.)",
                                   "数据集“{0}”是实测数据，没有“{1}”这一项。请去掉它。"}};
inline constexpr Refusal unknownKnob{
    "setting",
    {R"(The dataset "{0}" has no "{1}". Choose from {2}.)", "数据集“{0}”没有“{1}”这一项。请从 {2} 中选择。"}};
inline constexpr Refusal knobRange{
    "setting",
    {"\"{0}\" cannot be {1}. Give a number from {2} to {3}.", "“{0}”不能是 {1}。请给出 {2} 到 {3} 之间的数。"}};
inline constexpr Refusal wholeKnobRange{
    "setting",
    {"\"{0}\" cannot be {1}. Give a whole number from {2} to {3}.", "“{0}”不能是 {1}。请给出 {2} 到 {3} 之间的整数。"}};

}  // namespace perceptron::words::catalogue
