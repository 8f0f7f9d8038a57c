#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::words::images {

inline constexpr Refusal notPictures{
    "data",
    {"The rows of this data are not pictures, so nothing can be drawn for it. Choose the digits.",
     "此数据的各行不是图像，因此无法手绘。请选择手写数字数据集。"}};

}  // namespace perceptron::words::images
