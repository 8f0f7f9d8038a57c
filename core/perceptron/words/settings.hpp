#pragma once

#include "perceptron/text/text.hpp"

/// The label and the hint of each setting, and of each of its choices.
namespace perceptron::words::settings {

struct Entry {
  Phrase label;
  Phrase hint;
};

inline constexpr Entry algorithm{{"Learner", "学习算法"},
                                 {"The rule that changes the weights.", "更新权值所用的规则。"}};
inline constexpr Entry classic{
    {"Classic", "经典感知机"},
    {"Adds each misclassified point to the weights, until none is left.", "用误分类点更新权值，直到没有误分类点。"}};
inline constexpr Entry pocket{{"Pocket", "口袋算法"},
                              {"Takes the classic steps, and keeps the weights that made the fewest mistakes.",
                               "步骤与经典感知机相同，但保留误分类点最少的权值。"}};
inline constexpr Entry threshold{{"Threshold only", "只学阈值"},
                                 {"Keeps the starting weights and moves only the bias, with a pocket.",
                                  "保持初始权值不变，只移动偏置，并使用口袋。"}};
inline constexpr Entry averaged{
    {"Averaged", "平均感知机"},
    {"Answers with the mean of the classic weights after every step.", "以经典感知机每一步之后权值的平均值作为结果。"}};
inline constexpr Entry dual{{"Kernel (dual form)", "核感知机（对偶形式）"},
                            {"Counts the mistakes on each point, so that a kernel can bend the boundary.",
                             "记录每个点被误分类的次数，从而可用核函数得到弯曲的边界。"}};
inline constexpr Entry sgd{{"SGD", "SGD"},
                           {"Stochastic gradient descent on the hinge loss, with steps that shrink.",
                            "对合页损失做随机梯度下降，步长逐渐减小。"}};
inline constexpr Entry asgd{
    {"ASGD", "ASGD"},
    {"Answers with the mean of SGD's weights after every step.", "以 SGD 每一步之后权值的平均值作为结果。"}};
inline constexpr Entry pa1{{"Passive-Aggressive I", "被动攻击 I"},
                           {"Moves just far enough to give the point a margin of 1, but by no more than C.",
                            "恰好移动到使该点的函数间隔为 1，但步长不超过 C。"}};
inline constexpr Entry pa2{{"Passive-Aggressive II", "被动攻击 II"},
                           {"Moves towards a margin of 1 for the point, and more gently for a small C.",
                            "朝该点函数间隔为 1 的方向移动，C 越小越缓和。"}};
inline constexpr Entry sag{
    {"SAG", "SAG"}, {"Logistic regression by the stochastic average gradient.", "用随机平均梯度法求解逻辑斯谛回归。"}};

inline constexpr Entry order{{"Order", "访问顺序"}, {"Which row each step visits.", "每一步访问哪一行。"}};
inline constexpr Entry shuffle{
    {"Shuffle every epoch", "每轮打乱"},
    {"Visits every row once an epoch, in a new random order.", "每轮按新的随机顺序把每行访问一次。"}};
inline constexpr Entry shuffleOnce{{"Shuffle once", "只打乱一次"},
                                   {"Picks one random order and keeps it.", "选定一个随机顺序后保持不变。"}};
inline constexpr Entry cyclic{{"In turn", "依次循环"},
                              {"Visits the rows in their own order, again and again.", "按原有顺序反复访问各行。"}};
inline constexpr Entry restart{{"Restart after an update", "更新后从头开始"},
                               {"Goes back to the first row after each update.", "每次更新后回到第一行。"}};
inline constexpr Entry randomMistake{{"A random mistake", "随机选误分类点"},
                                     {"Picks one of the misclassified rows at random.", "从误分类点中随机选取一个。"}};
inline constexpr Entry random{{"A random row", "随机选一行"},
                              {"Picks any row at random, with replacement.", "有放回地随机选取任意一行。"}};

inline constexpr Entry tie{{"A score of 0", "得分为 0 时"},
                           {"What a point exactly on the boundary counts as.", "恰好落在分离超平面上的点如何判定。"}};
inline constexpr Entry tieMistake{
    {"Is a mistake", "算作误分类"},
    {"It is wrong for both classes, and gets no prediction.", "对两类都算错，且不给出预测。"}};
inline constexpr Entry tiePositive{{"Is +1", "判为 +1"}, {"It is given the positive class.", "判为正类。"}};
inline constexpr Entry tieNegative{{"Is −1", "判为 −1"}, {"It is given the negative class.", "判为负类。"}};

inline constexpr Entry rate{{"Learning rate η", "学习率 η"},
                            {"How far an update moves the weights.", "每次更新时权值移动的幅度。"}};
inline constexpr Entry epochs{{"Epochs", "轮数"},
                              {"A run ends after this many steps for each training row, at the latest.",
                               "步数达到训练行数的这么多倍时，训练一定结束。"}};
inline constexpr Entry maxUpdates{
    {"Most updates", "更新次数上限"},
    {"Each model also stops after this many updates.", "每个模型更新这么多次后也会停止。"}};
inline constexpr Entry tolerance{
    {"Tolerance", "容差"}, {"Also stops once training improves by less than this.", "训练的改进小于此值时也会停止。"}};
inline constexpr Entry seed{
    {"Seed", "随机种子"},
    {"The same seed gives the same random order, here and in NumPy.", "相同的种子给出相同的随机顺序，与 NumPy 一致。"}};
inline constexpr Entry classes{{"Classes", "类别"}, {"The classes to train on.", "参与训练的类别。"}};
inline constexpr Entry features{{"Features", "特征"}, {"The features to train on.", "参与训练的特征。"}};
inline constexpr Entry testShare{{"Test share", "测试集比例"},
                                 {"The share of the rows that is held out for testing.", "留作测试的行所占的比例。"}};
inline constexpr Entry splitSeed{{"Split seed", "划分种子"},
                                 {"Picks the test rows, as scikit-learn's train_test_split does.",
                                  "决定哪些行用于测试，与 scikit-learn 的 train_test_split 一致。"}};

inline constexpr Entry multiclass{
    {"Many classes", "多类判定"},
    {"How the models of three or more classes agree on one.", "有三类或更多时，如何由各模型得出一个类别。"}};
inline constexpr Entry argmax{{"Highest score", "得分最高"},
                              {"The class with the highest score wins, and the earlier one on a draw.",
                               "得分最高的类别胜出，得分相同时取靠前者。"}};
inline constexpr Entry first{{"First to say yes", "第一个判正的"},
                             {"The first class whose model says yes wins, and none if no model does.",
                              "取第一个判为正的模型的类别；都不判正则没有预测。"}};

inline constexpr Entry fitBias{{"Learn the bias", "学习偏置"},
                               {"Without it, the bias stays where it starts.", "关闭后，偏置保持初始值不变。"}};
inline constexpr Entry initial{
    {"Starting weights", "初始权值"},
    {"The weights and bias to start from, in the data's own units.", "开始训练时的权值和偏置，使用数据本身的单位。"}};
inline constexpr Entry scale{{"Scaling", "特征缩放"},
                             {"Puts the features on one scale before training.", "训练前把各特征缩放到同一尺度。"}};
inline constexpr Entry scaleNone{{"None", "不缩放"}, {"Trains on the values as they are.", "直接使用原始数值训练。"}};
inline constexpr Entry scaleStandard{{"Standardise", "标准化"},
                                     {"Gives each feature a mean of 0 and a deviation of 1 on the training rows.",
                                      "使每个特征在训练集上的均值为 0、标准差为 1。"}};
inline constexpr Entry polynomial{
    {"Polynomial features", "多项式特征"},
    {"Trains on all products of two features up to this degree, so that the boundary can bend.",
     "使用两个特征不超过此次数的所有乘积来训练，使边界可以弯曲。"}};
inline constexpr Entry c{{"C", "C"},
                         {"A larger C fits the training rows more closely.", "C 越大，对训练数据拟合得越紧。"}};
inline constexpr Entry alpha{{"Regularisation α", "正则化系数 α"},
                             {"A larger α pulls the weights towards zero more strongly.", "α 越大，权值越被拉向零。"}};

inline constexpr Entry kernel{{"Kernel", "核函数"}, {"How alike two points count as.", "衡量两个点相似程度的函数。"}};
inline constexpr Entry linear{{"Linear", "线性核"},
                              {"x·z, which gives the classic perceptron's line.", "x·z，得到与经典感知机相同的直线。"}};
inline constexpr Entry poly{{"Polynomial", "多项式核"},
                            {"(γ x·z + 1) to the power of the degree.", "(γ x·z + 1) 的若干次幂。"}};
inline constexpr Entry rbf{{"Gaussian (RBF)", "高斯核（RBF）"},
                           {"exp(−γ‖x − z‖²), which fades with distance.", "exp(−γ‖x − z‖²)，随距离增大而衰减。"}};
inline constexpr Entry degree{{"Degree", "次数"}, {"The power of the polynomial kernel.", "多项式核的次数。"}};
inline constexpr Entry gamma{
    {"γ", "γ"},
    {"The kernel's scale, which is 1 / (features × variance of the training values) if left out.",
     "核函数的尺度；不填时为 1 /（特征数 × 训练数据的方差）。"}};

}  // namespace perceptron::words::settings
