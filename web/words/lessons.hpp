#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::web::phrases {

constexpr Phrase lessonsMenu{"Lessons", "课程"};
constexpr Phrase openLessonFile{"Open a lesson file…", "打开课程文件…"};
constexpr Phrase lessonRegion{"Lesson", "课程"};
constexpr Phrase lessonText{"Lesson card", "课程卡片"};
constexpr Phrase cardOfCards{"{0}/{1} · {2}", "{0}/{1} · {2}"};
constexpr Phrase previousCard{"Previous card", "上一张"};
constexpr Phrase nextCard{"Next card", "下一张"};
constexpr Phrase endLesson{"End the lesson", "结束课程"};
constexpr Phrase leaveLesson{"Leave the lesson", "退出课程"};
constexpr Phrase leaveLessonHint{"Goes back to your own work.", "回到你自己的工作。"};
constexpr Phrase foldLesson{"Show or hide the card", "展开或收起卡片"};
constexpr Phrase showSolution{"Show me", "演示给我看"};
constexpr Refusal badLessonSetup{
    "lesson", {"Card {0} of this lesson cannot be set up. {1}", "无法设置此课程的第 {0} 张卡片。{1}"}};

}  // namespace perceptron::web::phrases
