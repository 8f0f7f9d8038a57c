#pragma once

#include "web/app/address.hpp"
#include "web/app/page.hpp"

// How moments pass to and from the shell, which makes links, files and the autosave of them.
namespace perceptron::web::sharing {

struct MomentOnScreen {
  Address pairs;
  /// A number for each attachment, which stays while the dataset does. 0 if there is none.
  unsigned data = 0;
  unsigned test = 0;
  unsigned unlabelled = 0;
  /// See `Identity`.
  std::uint32_t identity = 0;
  bool edited = false;
  bool playing = false;
  FIELDS(pairs, data, test, unlabelled, identity, edited, playing);
};

struct DescribeMoment {
  using Reply = MomentOnScreen;
  FROM_SHELL(DescribeMoment);
};

/// The only keys that may stand in the address bar beside imported training data, or else beside a second file.
struct AllowedKeys {
  std::vector<std::string> besideData;
  std::vector<std::string> besideTest;
  FIELDS(besideData, besideTest);
};

struct AddressBarKeys {
  using Reply = AllowedKeys;
  FROM_SHELL(AddressBarKeys);
};

enum class Attachment : std::uint8_t { data, test, unlabelled };

struct PackData {
  Attachment which = Attachment::data;
  using Reply = Bytes;
  FROM_SHELL(PackData, which);
};

/// The bytes are the packed attachments, one after the other, and `sizes` has their lengths.
/// A refusal changes nothing.
struct OpenMoment {
  Address pairs;
  std::vector<std::size_t> sizes;
  Bytes bytes;
  bool play = false;
  using Reply = MomentOnScreen;
  FROM_SHELL(OpenMoment, pairs, sizes, play);
};

/// The dots of a summary lie on a grid of whole numbers from 0 to this.
inline constexpr float summaryGrid = 100;

/// What Earlier work shows of a record, which stores it. Each dot is its x, its y and its class.
struct WorkSummary {
  std::size_t rows = 0;
  std::size_t classes = 0;
  std::vector<std::vector<int>> dots;
  FIELDS(rows, classes, dots);
};

/// Takes a moment as `OpenMoment` does, or with no pairs the one on screen. Null if it cannot be read.
struct Summarise {
  std::optional<Address> pairs;
  std::vector<std::size_t> sizes;
  Bytes bytes;
  using Reply = std::optional<WorkSummary>;
  FROM_SHELL(Summarise, pairs, sizes);
};

void listenForMoments(Page& page);

}  // namespace perceptron::web::sharing
