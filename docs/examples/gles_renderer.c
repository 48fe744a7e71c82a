#include "gles_renderer.h"

#include <stdio.h>

static void attach(GLuint program, GLenum stage, int32_t part) {
    const char* text = "";
    driftless_shader(part, &text);
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    char log[2048] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    fputs(log, stderr);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static void describe(GLuint attribute, GLint count, GLenum type, size_t offset) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, count, type, type == GL_UNSIGNED_BYTE, sizeof(DriftlessMeshVertex),
                          (const void*)offset); /* NOLINT(performance-no-int-to-ptr) */
}

bool gles_create(GlesRenderer* renderer) {
    *renderer = (GlesRenderer){.program = glCreateProgram()};
    attach(renderer->program, GL_VERTEX_SHADER, DRIFTLESS_SHADER_VERTEX);
    attach(renderer->program, GL_FRAGMENT_SHADER, DRIFTLESS_SHADER_FRAGMENT);
    glLinkProgram(renderer->program);
    GLint linked = 0;
    glGetProgramiv(renderer->program, GL_LINK_STATUS, &linked);
    if (!linked) {
        fputs("The shader does not link.\n", stderr);
        return false;
    }
    glUseProgram(renderer->program);
    glUniform1i(glGetUniformLocation(renderer->program, "atlas"), 0);
    glUniform1i(glGetUniformLocation(renderer->program, "table"), 1);

    glGenVertexArrays(1, &renderer->vertexArray);
    glGenBuffers(1, &renderer->vertices);
    glGenBuffers(1, &renderer->indices);
    glGenTextures(1, &renderer->table);
    glGenTextures(GLES_MOST_PAGES, renderer->pages);
    glBindVertexArray(renderer->vertexArray);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, renderer->indices);
    describe(0, 2, GL_FLOAT, offsetof(DriftlessMeshVertex, x));
    describe(1, 2, GL_FLOAT, offsetof(DriftlessMeshVertex, u));
    describe(2, 4, GL_UNSIGNED_BYTE, offsetof(DriftlessMeshVertex, color));
    describe(3, 3, GL_FLOAT, offsetof(DriftlessMeshVertex, data));
    return true;
}

void gles_destroy(GlesRenderer* renderer) {
    glDeleteTextures(GLES_MOST_PAGES, renderer->pages);
    glDeleteTextures(1, &renderer->table);
    glDeleteBuffers(1, &renderer->indices);
    glDeleteBuffers(1, &renderer->vertices);
    glDeleteVertexArrays(1, &renderer->vertexArray);
    glDeleteProgram(renderer->program);
}

static void setFilter(GLint filter) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

static void upload(GlesRenderer* renderer, const DriftlessMesh* mesh) {
    glBindVertexArray(renderer->vertexArray);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertexCount * sizeof *mesh->vertices), mesh->vertices,
                 GL_STREAM_DRAW);
    if (mesh->indexCount > renderer->indexCount) {
        renderer->indexCount = mesh->indexCount;
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->indexCount * sizeof *mesh->indices),
                     mesh->indices, GL_STATIC_DRAW);
    }
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, renderer->table);
    if (mesh->tableRows > renderer->tableRows) {
        renderer->tableRows = mesh->tableRows;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, DRIFTLESS_TABLE_WIDTH, (GLsizei)mesh->tableRows, 0,
                     GL_RGBA, GL_FLOAT, NULL);
        setFilter(GL_NEAREST);
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, DRIFTLESS_TABLE_WIDTH, (GLsizei)mesh->tableRows, GL_RGBA,
                    GL_FLOAT, mesh->table);
}

static bool bindPage(GlesRenderer* renderer, const DriftlessAtlas* atlas, uint32_t index) {
    DriftlessAtlasPage page;
    if (index >= GLES_MOST_PAGES || driftless_atlas_page(atlas, index, &page) != DRIFTLESS_OK)
        return false;
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, renderer->pages[index]);
    if (renderer->pageVersions[index] != page.version) {
        renderer->pageVersions[index] = page.version;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, (GLsizei)page.width, (GLsizei)page.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, page.pixels);
        setFilter(GL_LINEAR);
    }
    return true;
}

bool gles_draw(GlesRenderer* renderer, const DriftlessAtlas* atlas, const DriftlessMesh* mesh,
               const DriftlessBounds* view) {
    GLfloat transform[16] = {[15] = 1};
    transform[0] = (GLfloat)(2 / (view->maxX - view->minX));
    transform[5] = (GLfloat)(2 / (view->maxY - view->minY));
    transform[12] = (GLfloat)((view->minX + view->maxX) / (view->minX - view->maxX));
    transform[13] = (GLfloat)((view->minY + view->maxY) / (view->minY - view->maxY));
    glUseProgram(renderer->program);
    glUniformMatrix4fv(glGetUniformLocation(renderer->program, "transform"), 1, GL_FALSE, transform);
    upload(renderer, mesh);
    glEnable(GL_BLEND);
    for (uint32_t index = 0; index < mesh->batchCount; ++index) {
        const DriftlessMeshBatch batch = mesh->batches[index];
        if (!bindPage(renderer, atlas, batch.page)) {
            fprintf(stderr, "There is no texture for page %u of the atlas.\n", (unsigned)batch.page);
            return false;
        }
        glBlendFunc(batch.blend == DRIFTLESS_BLEND_MULTIPLY ? GL_DST_COLOR : GL_ONE,
                    batch.blend == DRIFTLESS_BLEND_SCREEN ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA);
        glDrawElements(
            GL_TRIANGLES, (GLsizei)batch.indexCount, GL_UNSIGNED_INT,
            (const void*)(batch.firstIndex * sizeof(uint32_t))); /* NOLINT(performance-no-int-to-ptr) */
    }
    const GLenum error = glGetError();
    if (error != GL_NO_ERROR)
        fprintf(stderr, "OpenGL reports the error 0x%x.\n", error);
    return error == GL_NO_ERROR;
}
