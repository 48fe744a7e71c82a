/* Draws Driftless's meshes with OpenGL ES 3.0 and the reference shader. */
#ifndef GLES_RENDERER_H
#define GLES_RENDERER_H

#include <driftless/driftless.h>

#include <GLES3/gl3.h>

enum { GLES_MOST_PAGES = 16 };

typedef struct GlesRenderer {
    GLuint program;
    GLuint vertexArray;
    GLuint vertices;
    GLuint indices;
    uint32_t indexCount;
    GLuint table;
    uint32_t tableRows;
    GLuint pages[GLES_MOST_PAGES];
    uint32_t pageVersions[GLES_MOST_PAGES];
} GlesRenderer;

/* Needs a current context, and serves one atlas. If it returns false, it has printed why. */
bool gles_create(GlesRenderer* renderer);
void gles_destroy(GlesRenderer* renderer);

/* `view` is the part of the world that fills the viewport. If it returns false, it has printed why. */
bool gles_draw(GlesRenderer* renderer, const DriftlessAtlas* atlas, const DriftlessMesh* mesh,
               const DriftlessBounds* view);

#endif
