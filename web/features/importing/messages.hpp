#pragma once

#include <string>
#include <vector>

#include "perceptron/reading/reader.hpp"
#include "web/app/message.hpp"

/// What passes between the importer and shell/importing, in the order of an import.
namespace perceptron::web::importing {

struct PickFiles {
  bool test = false;
  TO_SHELL(PickFiles, test);
};

struct PasteCells {
  TO_SHELL(PasteCells);
};

struct FilesDragged {
  bool overPage = false;
  FROM_SHELL(FilesDragged, overPage);
};

struct OfferedFile {
  /// The shell keeps the file under this number.
  int id = 0;
  std::string name;
  FIELDS(id, name);
};

/// Files of data that were picked, dropped or pasted together.
struct FilesOffered {
  std::vector<OfferedFile> files;
  bool test = false;
  FROM_SHELL(FilesOffered, files, test);
};

/// It is answered by `DataFileRead` or `DataFileFailed`.
struct ReadDataFile {
  /// The files that make one dataset.
  std::vector<int> ids;
  /// As `core.read` takes them.
  Json options;
  /// For a test set, its training set's packed outline.
  Bytes bytes;
  TO_SHELL(ReadDataFile, ids, options);
};

struct DataFileProgress {
  double share = 0;
  FROM_SHELL(DataFileProgress, share);
};

struct DataFileRead {
  reading::Preview preview;
  FROM_SHELL(DataFileRead, preview);
};

/// For a problem that came before the core could read the files.
struct DataFileFailed {
  std::string code;
  Text text;
  FROM_SHELL(DataFileFailed, code, text);
};

/// Asks for the dataset of the last reading. It is answered by `DataFilePacked` or `DataFileFailed`.
struct PackDataFile {
  TO_SHELL(PackDataFile);
};

struct DataFilePacked {
  Bytes bytes;
  FROM_SHELL(DataFilePacked);
};

/// The file whose data is now open also holds the weights of the user's own program.
struct CheckDataFile {
  int id = 0;
  TO_SHELL(CheckDataFile, id);
};

/// Ends the worker, so that no more answers come.
struct CloseDataFile {
  TO_SHELL(CloseDataFile);
};

}  // namespace perceptron::web::importing
