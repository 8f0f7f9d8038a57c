#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::web::phrases {

constexpr Phrase productName{"Perceptron Playground", "感知机游乐场"};
constexpr Phrase examplesMenu{"Examples", "示例"};
constexpr Phrase moreMenu{"Menu", "菜单"};
constexpr Phrase systemTheme{"Light or dark, like the system", "跟随系统外观"};
constexpr Phrase lightTheme{"Light", "浅色"};
constexpr Phrase darkTheme{"Dark", "深色"};
constexpr Phrase englishName{"English", "English"};
constexpr Phrase chineseName{"简体中文", "简体中文"};
constexpr Phrase present{"Presentation mode", "演示模式"};
constexpr Phrase leavePresentation{"Leave presentation", "退出演示"};
constexpr Phrase undo{"Undo", "撤销"};
constexpr Phrase redo{"Redo", "重做"};
constexpr Phrase dismissNotice{"Dismiss", "关闭提示"};
constexpr Phrase settingsRegion{"Data and learner", "数据与学习器"};
constexpr Phrase inspectorRegion{"Step and curves", "当前一步与曲线"};
constexpr Phrase detailsSheet{"Details", "详情"};
constexpr Phrase viewsName{"View", "视图"};
constexpr Phrase boundaryView{"Boundary", "分界线"};
constexpr Phrase weightsView{"Weights", "权值"};
constexpr Phrase mistakesView{"Mistakes", "误分类"};
constexpr Phrase updatesView{"Table", "更新表"};
constexpr Phrase compareView{"Compare", "对比"};
constexpr Phrase noRunToInspect{"Each step and the curves show here once there is a run.",
                                "有了可训练的数据后，这里会显示每一步和曲线。"};
constexpr Phrase modelName{"Model", "模型"};
constexpr Phrase modelHint{"Each class has a model of its own. Watch one, or all together.",
                           "每个类别各有一个模型。可以只看一个，也可以一起看。"};
constexpr Phrase allModels{"All classes", "全部类别"};

constexpr Phrase shortcutsTitle{"Keyboard shortcuts", "键盘快捷键"};
constexpr Phrase spaceKey{"Space", "空格"};
constexpr Phrase playOrPause{"Play or pause", "播放或暂停"};
constexpr Phrase stepKeys{"One step back or on", "后退或前进一步"};
constexpr Phrase updateKeys{"Previous or next update", "上一次或下一次更新"};
constexpr Phrase endKeys{"Reset, finish", "重置、完成"};
constexpr Phrase speedKeys{"Slower, faster", "减速、加速"};
constexpr Phrase historyKeys{"Undo, redo", "撤销、重做"};
constexpr Phrase helpKey{"This list", "本列表"};
constexpr Phrase plotKeysHeading{"With the focus on the plot", "焦点在图上时"};
constexpr Phrase arrowKeys{"Arrows", "方向键"};
constexpr Phrase panKeys{"Move the view", "平移视图"};
constexpr Phrase zoomKeys{"Zoom in, zoom out, fit", "放大、缩小、适应"};

}  // namespace perceptron::web::phrases
