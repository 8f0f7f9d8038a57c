#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::web::phrases {

constexpr Phrase startEditing{"Edit", "编辑"};
constexpr Phrase stopEditing{"Done", "结束"};
constexpr Phrase editingTools{"Editing tools", "编辑工具"};
constexpr Phrase toolCalled{"Tool: {0}", "工具：{0}"};
constexpr Phrase editingMenu{"More for editing", "更多编辑选项"};
constexpr Phrase editedCopy{"{0} (edited)", "{0}（已编辑）"};
constexpr Phrase tooLargeToDraw{"This data is too large to edit on the plot. Change its values in the table.",
                                "数据太大，无法在图上编辑。请在数据表中修改。"};

constexpr Phrase addTool{"Add", "添加"};
constexpr Phrase addToolHint{"Click to add a point. Drag one to move it.", "点击添加一个点，拖动可移动它。"};
constexpr Phrase moveTool{"Move", "移动"};
constexpr Phrase moveToolHint{"Drag a point.", "拖动一个点。"};
constexpr Phrase sprayTool{"Spray", "喷洒"};
constexpr Phrase sprayToolHint{"Click or drag to spray a cloud.", "点击或拖动，喷出一团点。"};
constexpr Phrase eraseTool{"Erase", "擦除"};
constexpr Phrase eraseToolHint{"Click a point, or rub over several.", "点击一个点，或擦过多个点。"};
constexpr Phrase flipTool{"Flip a label", "翻转标签"};
constexpr Phrase flipToolHint{"Click a point to change its class.", "点击一个点，改变它的类别。"};
constexpr Phrase lineTool{"Initial line", "初始直线"};
constexpr Phrase lineToolHint{"Drag the line or draw one. Click to swap sides.",
                              "拖动直线或另画一条。点击可交换两侧。"};
constexpr Phrase panTool{"Pan", "平移"};
constexpr Phrase panToolHint{"Drag to move the view.", "拖动以平移视图。"};
constexpr Phrase lineNeedsModel{"First choose one class's model, above the plot.",
                                "请先在图的上方选择一个类别的模型。"};
constexpr Phrase lineNeedsPlane{"A line needs two classes, two features, and no kernel or products.",
                                "画直线需要两个类别、两个特征，且不使用核或乘积特征。"};

constexpr Phrase classCalled{"Class {0}", "类别 {0}"};
constexpr Phrase newClass{"New class", "新建类别"};
constexpr Phrase newClassName{"Name", "名称"};
constexpr Phrase retrainFromZero{"After an edit, retrain from zero", "编辑后从零重新训练"};
constexpr Phrase retrainFromInitial{"After an edit, retrain from the initial weights", "编辑后从初始权值重新训练"};
constexpr Phrase goOnTraining{"After an edit, go on from the present weights", "编辑后从当前权值继续训练"};
constexpr Phrase zeroInitial{"Set the initial weights to zero", "将初始权值设为零"};
constexpr Phrase startBlank{"Draw on a blank plane", "在空白平面上画点"};
constexpr Phrase cursorOnDot{"{0}: row {1}, class {2}", "{0}：第 {1} 行，类别 {2}"};
constexpr Phrase cursorHolding{"{0}. Enter lets go.", "{0}。按 Enter 放下。"};

constexpr Phrase editingKeysHeading{"On the plot, while editing", "编辑时，焦点在图上"};
constexpr Phrase cursorKeys{"Move the cursor (finely with Shift)", "移动光标（按住 Shift 微调）"};
constexpr Phrase dotKeys{"Next or previous point", "下一个或上一个点"};
constexpr Phrase useToolKey{"Use the tool; take hold or let go", "使用工具；抓取或放下"};
constexpr Phrase eraseKey{"Erase the point", "擦除该点"};
constexpr Phrase classKey{"Next class", "下一个类别"};

constexpr Phrase dataTable{"Data table", "数据表"};
constexpr Phrase dataRowColumn{"Row", "行"};
constexpr Phrase dataPartColumn{"Used for", "用途"};
constexpr Phrase dataPredictedColumn{"Predicted", "预测"};
constexpr Phrase trainingPart{"Training", "训练"};
constexpr Phrase testPart{"Test", "测试"};
constexpr Phrase cellOfRow{"{0}, row {1}", "{0}，第 {1} 行"};
constexpr Phrase missingCell{"missing", "缺失"};
constexpr Phrase addRow{"Add a row", "添加一行"};
constexpr Phrase removeColumn{"Remove", "删除"};
constexpr Phrase removeRow{"Remove row {0}", "删除第 {0} 行"};
constexpr Phrase cellRefused{"{0}: {1}", "{0}：{1}"};
constexpr Refusal typedNoClass{"value", {"A row needs a class. Type its name.", "每一行都需要类别。请输入类别名称。"}};
constexpr Refusal typedNoNumber{
    "value", {"\"{0}\" is not a number. Type one such as -1234.5.", "“{0}”不是数。请输入像 -1234.5 这样的数。"}};

constexpr Phrase startAsking{"Ask", "询问"};
constexpr Phrase askedPoint{"Point to ask about", "要询问的点"};
constexpr Phrase askPrompt{"Type a point, or point at the plot.", "输入一个点，或指向图上的位置。"};
constexpr Phrase answerOfOne{"{0}, score {1}", "{0}，得分 {1}"};
constexpr Phrase answerOfSeveral{"{0}. Top scores: {1}", "{0}。最高得分：{1}"};
constexpr Phrase answerNoClass{"No class", "无法判定类别"};
constexpr Phrase answerOverflows{"The score is too large to compute. Ask about a nearer point.",
                                 "得分过大，无法计算。请换一个较近的点。"};
constexpr Refusal typedOtherCount{"value", {"Type {0} {0:number|numbers}: {1}.", "请输入 {0} 个数：{1}。"}};

}  // namespace perceptron::web::phrases
