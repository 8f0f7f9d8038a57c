#include "perceptron/text/error.hpp"

#include <new>
#include <stdexcept>

#include "perceptron/words/common.hpp"

namespace perceptron {

Error caughtError() {
  try {
    throw;
  } catch (const Error& error) {
    return error;
  } catch (const std::bad_alloc&) {
    return words::outOfMemory();
  } catch (const std::length_error&) {
    return words::outOfMemory();
  } catch (const std::exception& error) {
    return words::internalError(error.what());
  }
}

}  // namespace perceptron
