#include "tests/shader/software_canvas.h"

#include "core/render/compositing.h"

#include <QtGlobal>

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <span>

namespace driftless {
namespace {

void expectGl(bool holds, const char* otherwise) {
    if (!holds)
        throw std::runtime_error(otherwise);
}

void makeContext() {
    qputenv("LIBGL_ALWAYS_SOFTWARE", "1");
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    expectGl(eglInitialize(display, nullptr, nullptr) == EGL_TRUE, "EGL does not start. Is Mesa installed?");
    const std::array<EGLint, 3> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    EGLContext context = eglCreateContext(display, nullptr, nullptr, version.data());
    expectGl(context != nullptr && eglMakeCurrent(display, nullptr, nullptr, context) == EGL_TRUE,
             "There is no OpenGL ES 3 context.");
}

void clearTo(Rgba8 background) {
    const auto channel = [&](int shift) { return static_cast<float>(background >> shift & 255) / 255; };
    glClearColor(channel(0), channel(8), channel(16), channel(24));
    glClear(GL_COLOR_BUFFER_BIT);
}

GLuint makePlainProgram() {
    const GLuint program = glCreateProgram();
    for (const auto& [stage, text] : {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, R"(#version 300 es
            uniform vec4 view;
            layout(location = 0) in vec2 position;
            layout(location = 1) in vec2 uv;
            layout(location = 2) in vec4 color;
            out vec2 place;
            out vec4 tint;
            void main() {
                place = uv;
                tint = color;
                gl_Position = vec4((position - view.xy) / (view.zw - view.xy) * 2.0 - 1.0, 0.0, 1.0);
            })"},
                                      {GL_FRAGMENT_SHADER, R"(#version 300 es
            precision highp float;
            uniform highp sampler2D picture;
            in vec2 place;
            in vec4 tint;
            out vec4 result;
            void main() {
                result = texture(picture, place) * vec4(tint.rgb * tint.a, tint.a);
            })"}}) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    return program;
}

void usePlainMaterial(const Image& straightAlpha, const DriftlessMaterial& material) {
    const Image texture = premultiplied(straightAlpha);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture.width, texture.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texture.pixels.data());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, material.nearest ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, material.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    constexpr std::array<GLenum, 4> behind{GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA,
                                           GL_ONE_MINUS_SRC_COLOR};
    glBlendFunc(material.blend == DRIFTLESS_BLEND_MULTIPLY ? GL_DST_COLOR : GL_ONE,
                behind.at(material.blend));
}

Image readCanvas() {
    constexpr int side = SoftwareCanvas::side;
    Image image(side, side);
    for (int y = 0; y < side; ++y)
        glReadPixels(0, side - 1 - y, side, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, y));
    expectGl(glGetError() == GL_NO_ERROR, "OpenGL reports an error.");
    return image;
}

} // namespace

SoftwareCanvas::SoftwareCanvas() {
    makeContext();
    GLuint pixels = 0;
    glGenRenderbuffers(1, &pixels);
    glBindRenderbuffer(GL_RENDERBUFFER, pixels);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, side, side);
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
    glViewport(0, 0, side, side);
    expectGl(gles_create(&renderer_), "The reference shader does not compile.");
    plainProgram_ = makePlainProgram();
}

SoftwareCanvas& SoftwareCanvas::shared() {
    static SoftwareCanvas canvas;
    return canvas;
}

Image SoftwareCanvas::drawMesh(const runtime::Atlas& atlas, const DriftlessMesh& mesh, const Bounds& view,
                               Rgba8 background) {
    clearTo(background);
    // It may be another atlas than the last.
    std::ranges::fill(renderer_.pageVersions, 0);
    const DriftlessBounds shown{view.min.x, view.min.y, view.max.x, view.max.y, false};
    expectGl(gles_draw(&renderer_, atlas.get(), &mesh, &shown), "The mesh could not be drawn.");
    return readCanvas();
}

Image SoftwareCanvas::drawTriangles(const std::vector<Image>& textures, const DriftlessTriangles& triangles,
                                    const Bounds& view, Rgba8 background) const {
    clearTo(background);
    glUseProgram(plainProgram_);
    glUniform4f(glGetUniformLocation(plainProgram_, "view"), static_cast<float>(view.min.x),
                static_cast<float>(view.min.y), static_cast<float>(view.max.x),
                static_cast<float>(view.max.y));
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, 0);
    glEnable(GL_BLEND);
    for (const DriftlessTriangleBatch& batch : std::span(triangles.batches, triangles.batchCount)) {
        for (GLuint attribute = 0; attribute < 3; ++attribute)
            glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(DriftlessVertex), &triangles.vertices->x);
        glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(DriftlessVertex), &triangles.vertices->u);
        glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(DriftlessVertex),
                              &triangles.vertices->color);
        usePlainMaterial(textures.at(batch.material.texture), batch.material);
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.indexCount), GL_UNSIGNED_INT,
                       triangles.indices + batch.firstIndex);
    }
    return readCanvas();
}

} // namespace driftless
