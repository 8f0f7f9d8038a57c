#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::web::phrases {

constexpr Phrase whyButton{"Why is row {0} wrong?", "第 {0} 行为什么分错？"};
constexpr Phrase whyTitle{"Row {0}: {1}", "第 {0} 行：{1}"};
constexpr Phrase pickForWhy{"Pick a row to see why.", "点击一行可查看原因。"};
constexpr Phrase scoresName{"Scores", "得分"};
constexpr Phrase scoreOfClass{"{0}: {1}", "{0}：{1}"};
constexpr Phrase theImage{"The image", "图像"};
constexpr Phrase partsFor{"Score of {0}", "{0} 的得分"};
constexpr Phrase partsBetween{"Difference", "两者之差"};
constexpr Phrase partsSummary{
    "Each pixel's part in the scores. The strongest pushes towards the mistake come from {0}.",
    "各像素对得分的贡献。把它推向错误一方最多的是 {0}。"};
constexpr Phrase partsKey{"In a score, orange ink raises it and blue ink lowers it.",
                          "橙色笔迹使得分升高，蓝色笔迹使得分降低。"};
constexpr Phrase differenceKey{"In the difference, orange pushed towards {0}, and blue towards {1}.",
                               "在“两者之差”中，橙色推向 {0}，蓝色推向 {1}。"};
constexpr Phrase strongestFeatures{"What pushed it most", "影响最大的特征"};
constexpr Phrase featuresKey{"Against an average row, orange pushed it away from {0}, and blue towards it.",
                             "与平均样本相比，橙色使它远离 {0}，蓝色使它靠近该类别。"};
constexpr Phrase leadOfPixels{
    "The true class trails by {0}. The ink accounts for {1} of that, and a blank image for {2}.",
    "真实类别落后 {0}：其中 {1} 来自笔迹，{2} 来自空白图像。"};
constexpr Phrase leadOfFeatures{
    "The true class trails by {0}. The features account for {1} of that, and an average row for {2}.",
    "真实类别落后 {0}：其中 {1} 来自各特征，{2} 来自平均样本。"};
constexpr Phrase curvedParts{
    "This boundary is curved, so each part is the change in the score when that one value is left out. They need not add up.",
    "此分界是弯曲的，所以每项贡献是单独去掉该值时得分的变化，各项之和不一定等于得分。"};
constexpr Phrase firstYesWins{"The first class with a yes wins here, whatever the later scores are.",
                              "这里取第一个判为正的类别，不论后面的得分多高。"};
constexpr Phrase tiedScores{"It is a tie, and the rule for ties decided.", "这是平局，由平局规则决定结果。"};
constexpr Phrase untrainedClass{"Its true class was not trained on, so it cannot be predicted.",
                                "它的真实类别没有参与训练，因此不可能被预测出来。"};

constexpr Phrase drawDigit{"Draw a digit", "手写数字"};
constexpr Phrase drawPicture{"Draw your own", "自己画一个"};
constexpr Phrase sketchPad{"Drawing pad. Arrows move the pen, Space puts it down or lifts it, and Delete clears.",
                           "画板。方向键移动笔，空格键落笔或抬笔，Delete 键清除。"};
constexpr Phrase sketchHint{"Draw with a mouse or a finger, or with the arrows and Space.",
                            "用鼠标或手指书写，也可以用方向键和空格键。"};
constexpr Phrase sketchPrompt{"Draw here", "在这里写"};
constexpr Phrase sketchUntrained{"The model is untrained.", "模型尚未训练。"};
constexpr Phrase sketchPartlyTrained{"The model is only partly trained.", "模型只训练了一部分。"};
constexpr Phrase sketchTraining{"Training…", "训练中…"};
constexpr Phrase modelSees{"Model sees", "模型所见"};
constexpr Phrase modelSeesSummary{"What the model sees: {0} by {0} pixels.", "模型看到的图像：{0}×{0} 像素。"};
constexpr Phrase sketchRow{"Row {0}, class {1}", "第 {0} 行，类别 {1}"};
constexpr Phrase sketchReads{"Reads as", "识别为"};
constexpr Phrase sketchVerdict{"Reads as {0}", "识别为 {0}"};
constexpr Phrase clearSketch{"Clear", "清除"};
constexpr Phrase undoStroke{"Undo", "撤销"};
constexpr Phrase takeARow{"Try a sample", "试一个样本"};

}  // namespace perceptron::web::phrases
