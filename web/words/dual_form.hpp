#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::web::phrases {

constexpr Phrase asAlpha{"α", "α"};
constexpr Phrase asGram{"Gram matrix", "Gram 矩阵"};
constexpr Phrase asPrimal{"w", "w"};
constexpr Phrase alphaKey{"A row's α is η times the updates that it has caused.",
                          "每个样本的 α 等于它引起的更新次数乘以 η。"};
constexpr Phrase gramKey{"K(xᵢ, xⱼ) for each two training rows. The visited row is marked.",
                         "每两个训练样本的 K(xᵢ, xⱼ)。当前访问的样本已标出。"};
constexpr Phrase alphaName{"α of the training rows", "训练样本的 α"};
constexpr Phrase supportCount{"{0} of {1} {1:row|rows} {0:has|have} an α above 0.",
                              "{1} 个样本中有 {0} 个的 α 大于 0。"};
constexpr Phrase alphaClassColumn{"Class", "类别"};

}  // namespace perceptron::web::phrases
