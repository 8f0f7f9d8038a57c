#pragma once

#include "perceptron/text/error.hpp"

namespace perceptron::words {

// Refusals of a whole file, before any table is found in it.
inline constexpr Refusal fileTooLarge{"limit",
                                      {"The file is larger than {0} MB, which is the limit. Use a sample of it.",
                                       "文件超过了 {0} MB 的上限。请只使用其中一部分。"}};
inline constexpr Refusal workbookTooLarge{
    "limit",
    {"Unpacked, the workbook is larger than {0} MB, which is the limit. Save the sheet as CSV, or use a sample of it.",
     "工作簿解压后超过了 {0} MB 的上限。请将工作表另存为 CSV，或只使用其中一部分。"}};
inline constexpr Refusal workbookTooManyCells{
    "limit",
    {"The sheets of this workbook span more than {0} cells, which is the limit. Save the one that you need as CSV.",
     "工作簿中各工作表的单元格总数超过了 {0} 的上限。请将所需的工作表另存为 CSV。"}};
inline constexpr Refusal emptyFile{"empty",
                                   {"The file or sheet is empty. Choose one that has rows of data.",
                                    "文件或工作表是空的。请选择含有数据行的文件或工作表。"}};
inline constexpr Refusal notBytes{
    "option",
    {"There are no bytes to read. Give the file's content as a Uint8Array or an ArrayBuffer.",
     "没有可读取的字节。请以 Uint8Array 或 ArrayBuffer 提供文件内容。"}};

inline constexpr Refusal notUtf8{
    "encoding",
    {"The file is not UTF-8 text. Choose the encoding that it was saved in, such as GBK, Big5, UTF-16 or Windows-1252, or save it again as UTF-8.",
     "文件不是 UTF-8 文本。请选择保存时所用的编码（如 GBK、Big5、UTF-16 或 Windows-1252），或将其另存为 UTF-8。"}};
inline constexpr Refusal notInEncoding{
    "encoding",
    {"The file is not text in the encoding \"{0}\". Choose another encoding, or save it again as UTF-8.",
     "文件不是“{0}”编码的文本。请选择其他编码，或将其另存为 UTF-8。"}};
inline constexpr Refusal unknownEncoding{
    "encoding",
    {"There is no encoding named \"{0}\". Choose one such as utf-8, gbk, big5, utf-16le or windows-1252.",
     "没有名为“{0}”的编码。请选择 utf-8、gbk、big5、utf-16le 或 windows-1252 等。"}};
inline constexpr Refusal notText{
    "encoding",
    {"The file is full of bytes that text does not have. If it is a table, choose its encoding, such as UTF-16, or save it again as UTF-8.",
     "文件中有大量不属于文本的字节。如果它是表格，请选择其编码（如 UTF-16），或将其另存为 UTF-8。"}};

inline constexpr Refusal isPicture{
    "format",
    {"This is a picture, not a table of data. Open a CSV, text, LIBSVM, ARFF or .xlsx file.",
     "这是图片，不是数据表。请打开 CSV、文本、LIBSVM、ARFF 或 .xlsx 文件。"}};
inline constexpr Refusal isDocument{
    "format",
    {"This is a document or a web page, not a table of data. Copy the table's cells and paste them, or download the raw data file.",
     "这是文档或网页，不是数据表。请复制表格的单元格并粘贴，或下载原始数据文件。"}};
inline constexpr Refusal isJson{
    "format",
    {"This is JSON or a list from a program, not a table. Save the data as CSV, one row a line.",
     "这是 JSON 或程序中的列表，不是表格。请将数据另存为 CSV，每行一个样本。"}};
inline constexpr Refusal isArchive{"format",
                                   {"This is a compressed archive. Unpack it, and open the data file inside.",
                                    "这是压缩包。请先解压，再打开其中的数据文件。"}};
inline constexpr Refusal isBinary{
    "format",
    {"This is a binary data file, not text. Save the data as CSV from the program that made it.",
     "这是二进制数据文件，不是文本。请用生成它的程序将数据另存为 CSV。"}};
inline constexpr Refusal isOldWorkbook{
    "format",
    {"This is an old Office file, or a workbook with a password. Save it as .xlsx without a password, or as CSV.",
     "这是旧版 Office 文件或带密码的工作簿。请另存为不带密码的 .xlsx 或 CSV。"}};
inline constexpr Refusal notAWorkbook{
    "format",
    {"This is a zip archive or a document, but no .xlsx workbook. Unpack it, or save the table as .xlsx or CSV.",
     "这是 zip 压缩包或文档，但不是 .xlsx 工作簿。请先解压，或将表格另存为 .xlsx 或 CSV。"}};
inline constexpr Refusal damagedWorkbook{"damaged",
                                         {"The workbook is damaged or cut short. Save it again as .xlsx or CSV.",
                                          "工作簿已损坏或不完整。请重新另存为 .xlsx 或 CSV。"}};
inline constexpr Refusal noSuchSheet{
    "sheet",
    {"The workbook has no sheet \"{0}\". Choose one of {1}, by name or by its index from 0.",
     "工作簿中没有工作表“{0}”。请按名称或索引（从 0 起）从 {1} 中选择。"}};

inline constexpr Refusal notOptions{
    "option",
    {"The options of reading cannot be used. Give a plain object of texts, numbers and lists.",
     "读取选项无法使用。请提供只含文本、数字和列表的普通对象。"}};
inline constexpr Refusal unknownOption{
    "option", {"Reading has no option \"{0}\". The options are {1}.", "读取时没有“{0}”这个选项。可用的选项有 {1}。"}};
inline constexpr Refusal badOption{
    "option", {"The option \"{0}\" has a value that it cannot take. Give {1}.", "选项“{0}”的值无效。请提供{1}。"}};
inline constexpr Phrase expectedOneOf{"one of {0}", "{0}之一"};
inline constexpr Phrase expectedSwitch{"true or false", " true 或 false"};
inline constexpr Phrase expectedColumn{"a column's name, or its index from 0", "列名或列的索引（从 0 起）"};
inline constexpr Phrase expectedRoles{"a list with one role a column, or an object of roles by name",
                                      "每列一个角色的列表，或按列名给出角色的对象"};
inline constexpr Phrase expectedPlan{"the training set", "训练集"};

}  // namespace perceptron::words
