#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::web::phrases {

constexpr Phrase transportName{"Transport", "播放控制"};
constexpr Phrase play{"Play", "播放"};
constexpr Phrase pause{"Pause", "暂停"};
constexpr Phrase step{"Step", "单步"};
constexpr Phrase back{"Back", "后退"};
constexpr Phrase nextUpdate{"Next update", "下一次更新"};
constexpr Phrase finish{"Finish", "完成"};
constexpr Phrase reset{"Reset", "重置"};
constexpr Phrase timeName{"Time", "时间"};
constexpr Phrase stepOf{"step {0} of {1}", "第 {0} 步，共 {1} 步"};
constexpr Phrase stepOfMore{"step {0} of {1} or more", "第 {0} 步，至少 {1} 步"};
constexpr Phrase speedName{"Speed", "速度"};
constexpr Phrase speedHint{"How many updates Play makes in a second.", "播放时每秒进行多少次更新。"};
constexpr Phrase updatesASecond{"{0} {0:update|updates}/s", "每秒更新 {0} 次"};
constexpr Phrase visitsASecond{"{0} {0:visit|visits}/s", "每秒访问 {0} 次"};
constexpr Phrase flatOut{"Flat out", "全速"};
constexpr Phrase everyVisit{"Every visit", "显示每次访问"};
constexpr Phrase everyVisitHint{"Play also shows the rows that are right, and not only the updates.",
                                "播放时也显示分类正确的样本，而不只是更新。"};

}  // namespace perceptron::web::phrases
