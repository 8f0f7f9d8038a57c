#pragma once

// A scatter plot can have more than 65,535 vertices.
#define ImDrawIdx unsigned int
#define IMGUI_USE_WCHAR32
#define IMGUI_IMPL_OPENGL_ES3

// What the page never uses, and would have to download.
#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEFAULT_FONT
#define IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_FILE_FUNCTIONS
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS
