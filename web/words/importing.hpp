#pragma once

#include "perceptron/text/error.hpp"

/// The import sheet's own words are in shell/importing/words.ts, which is loaded with the first file.
namespace perceptron::web::phrases {

constexpr Phrase openFile{"Open", "打开"};
constexpr Phrase ownData{"Your data", "你的数据"};
constexpr Phrase openDataFile{"Open a file", "打开文件"};
constexpr Phrase openDataFileHint{"CSV, text, Excel, LIBSVM or ARFF. It stays on this device.",
                                  "CSV、文本、Excel、LIBSVM 或 ARFF。文件不会离开本设备。"};
constexpr Phrase pasteCells{"Paste cells", "粘贴单元格"};
constexpr Phrase pasteCellsHint{"Copy them in a spreadsheet first.", "请先在电子表格中复制。"};
constexpr Phrase startBlankHint{"Click to place your own points.", "点击放置你自己的点。"};
constexpr Phrase openTestFile{"Add a test file", "添加测试文件"};
constexpr Phrase openTestFileHint{"A second file to test on, in place of a share.",
                                  "用另一个文件测试，不再留出测试集。"};
constexpr Phrase testFileIs{"Tested on {0} ({1} {1:row|rows})", "测试集：{0}（{1} 行）"};
constexpr Phrase removeTestFile{"Remove the test file", "移除测试文件"};
constexpr Phrase dropHere{"Drop a file to open it", "松开即可打开文件"};
constexpr Phrase readingNotes{"How it was read", "读取说明"};
constexpr Phrase gapsTakeMean{"Missing values take the training rows' mean.", "缺失值取训练行的均值。"};
constexpr Phrase standardiseNow{"Standardise the features", "将特征标准化"};
constexpr Phrase scalesDifferHint{"They differ hugely in scale, so the largest would drown the rest.",
                                  "各特征的尺度相差悬殊，最大的会淹没其余的。"};

}  // namespace perceptron::web::phrases
