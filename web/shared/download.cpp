#include "web/shared/download.hpp"

namespace perceptron::web {

struct Download {
  std::string name;
  std::string type;
  Bytes bytes;
  TO_SHELL(Download, name, type);
};

void downloadText(Page& page, const std::string& fileName, const char* mimeType, std::string_view text) {
  page.mail().post(Download{fileName, mimeType, {text.begin(), text.end()}});
}

}  // namespace perceptron::web
