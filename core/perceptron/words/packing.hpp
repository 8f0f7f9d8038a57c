#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::words {

inline constexpr Refusal notPacked{"damaged",
                                   {"This is not data that the playground saved. Get a fresh copy of the link or file.",
                                    "这不是本程序保存的数据。请重新获取链接或文件。"}};
inline constexpr Refusal packedVersionUnknown{
    "version",
    {"This data was saved in format {0}, which this playground does not know. Open it in the newest playground.",
     "此数据以第 {0} 版格式保存，本程序无法识别。请用最新版本打开。"}};
inline constexpr Refusal packedCutShort{
    "damaged",
    {"The saved data is cut short after {0} bytes. Copy the whole link or file again.",
     "保存的数据在 {0} 字节处被截断。请重新复制完整的链接或文件。"}};
inline constexpr Refusal packedDamaged{
    "damaged",
    {"The saved data is damaged near byte {0}. Get a fresh copy of the link or file.",
     "保存的数据在第 {0} 字节附近已损坏。请重新获取链接或文件。"}};

}  // namespace perceptron::words
