#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::web::phrases {

constexpr Phrase zoomIn{"Zoom in", "放大"};
constexpr Phrase zoomOut{"Zoom out", "缩小"};
constexpr Phrase fitPoints{"Fit the points", "显示全部点"};
constexpr Phrase dotTitle{"Row {0}, class {1}", "第 {0} 行，类别 {1}"};
constexpr Phrase testDotTitle{"Test row {0}, class {1}", "测试样本第 {0} 行，类别 {1}"};
constexpr Phrase dotPrediction{"Predicted: {0}", "预测：{0}"};

constexpr Phrase misclassified{"Misclassified", "误分类样本"};
constexpr Phrase wrongRows{"Wrong rows", "分错的样本"};
constexpr Phrase wrongTestRows{"{0} of {1} test rows {0:is|are} wrong ({2})", "{1} 个测试样本中有 {0} 个分错（{2}）"};
constexpr Phrase wrongTrainingRows{"{0} of {1} training rows {0:is|are} wrong ({2})",
                                   "{1} 个训练样本中有 {0} 个分错（{2}）"};
constexpr Phrase noTestRows{"No rows are held out for testing.", "没有留出测试样本。"};
constexpr Phrase printedGalleryKey{"True class → prediction", "真实类别 → 预测类别"};
constexpr Phrase galleryKey{"True class → prediction. Pick one to see why.", "真实类别 → 预测类别。点击可查看原因。"};
constexpr Phrase noneWrong{"Every row is right.", "所有样本都分类正确。"};
constexpr Phrase noneInCell{"None at this step.", "这一步没有此类错误。"};
constexpr Phrase showAllMisses{"Show all", "显示全部"};
constexpr Phrase onlyCell{"Only {0}", "仅显示：{0}"};
constexpr Phrase missInRow{"{0} (row {1})", "{0}（第 {1} 行）"};
constexpr Phrase confusionMatrix{"Confusion matrix", "混淆矩阵"};
constexpr Phrase confusionCell{"{0} of class {1} taken for {2}", "{0} 个类别 {1} 的样本被判为 {2}"};
constexpr Phrase confusionHint{"Pick a red cell to see its rows.", "点击红色格子可查看对应样本。"};
constexpr Phrase listOrMatrix{"Show", "显示"};
constexpr Phrase asList{"Rows", "样本"};
constexpr Phrase asMatrix{"Matrix", "矩阵"};

constexpr Phrase weightImagesSummary{"The weights of {0} {0:model|models} as pictures.", "{0} 个模型的权值图像。"};
constexpr Phrase weightImagesKey{"Ink on orange pixels counts for the class, and on blue ones against it.",
                                 "笔迹落在橙色像素上支持该类别，落在蓝色像素上则反对。"};
constexpr Phrase weightsName{"Weights and bias", "权值与偏置"};
constexpr Phrase weightsKey{"Weights in the data's own units. Orange counts for the class, and blue against it.",
                            "权值按数据原始单位给出。橙色支持该类别，蓝色反对。"};
constexpr Phrase asPictures{"Pictures", "图像"};
constexpr Phrase asNumbers{"Numbers", "数值"};
constexpr Phrase featureColumn{"Feature", "特征"};
constexpr Phrase biasRow{"bias b", "偏置 b"};

constexpr Phrase updatesName{"Updates so far", "迄今为止的更新"};
constexpr Phrase updatesOf{"Updates of {0}", "{0} 的更新"};
constexpr Phrase updateColumn{"Update", "更新"};
constexpr Phrase rowColumn{"Row", "行"};
constexpr Phrase scoreColumn{"Score", "得分"};
constexpr Phrase goToUpdate{"Go to update {0}", "跳到第 {0} 次更新"};

}  // namespace perceptron::web::phrases
