// ImGui's renderer saves and restores WebGL's state around each frame, for the sake of other renderers. There are none,
// and some of its questions make the page wait until the GPU has drawn the last frame. The build sends them here.
#include <GLES3/gl3.h>

#include <algorithm>

extern "C" void glGetIntegervWithoutWaiting(GLenum name, GLint* values) {
  switch (name) {
    case GL_SCISSOR_BOX:
    case GL_VIEWPORT:
      std::fill_n(values, 4, 0);
      break;
    case GL_BLEND_SRC_RGB:
    case GL_BLEND_DST_RGB:
    case GL_BLEND_SRC_ALPHA:
    case GL_BLEND_DST_ALPHA:
      *values = GL_ONE;
      break;
    case GL_BLEND_EQUATION_RGB:
    case GL_BLEND_EQUATION_ALPHA:
      *values = GL_FUNC_ADD;
      break;
    default:
      glGetIntegerv(name, values);
  }
}
