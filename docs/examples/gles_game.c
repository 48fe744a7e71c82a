/* A click fires an effect. A scene of them is drawn with OpenGL ES and the reference shader, and the title
 * counts the draw calls. Needs SDL2 and SDL_image.
 *
 *     ./gles_game explosion.json
 *
 * With a second argument, OUT.bmp, it plays by itself for a moment, saves the picture and ends. */
#include "gles_renderer.h"

#include <SDL.h>
#include <SDL_image.h>

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 960, HEIGHT = 600, PIXELS_PER_METER = 100, MOST_IMAGES = 64 };

static void require(bool holds, const char* otherwise) {
    if (!holds) {
        fprintf(stderr, "%s\n", otherwise);
        exit(1);
    }
}

static void check(DriftlessStatus status) {
    require(status == DRIFTLESS_OK, driftless_last_refusal());
}

/* The runtime has no image codecs, so the game decodes the effect's image files for it. */
static void addToAtlas(DriftlessAtlas* atlas, const DriftlessEffect* effect) {
    DriftlessTexture images[MOST_IMAGES];
    SDL_Surface* surfaces[MOST_IMAGES];
    size_t count = 0;
    DriftlessEffectInfo info;
    check(driftless_effect_info(effect, &info));
    for (uint32_t index = 0; index < info.textureCount; ++index) {
        DriftlessTexture texture;
        check(driftless_effect_texture(effect, index, &texture));
        if (texture.path == NULL)
            continue;
        require(count < MOST_IMAGES, "The effect has too many image files.");
        SDL_Surface* loaded = IMG_Load(texture.path);
        require(loaded != NULL, SDL_GetError());
        SDL_Surface* rgba = surfaces[count] = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0);
        require(rgba != NULL, SDL_GetError());
        SDL_FreeSurface(loaded);
        images[count++] =
            (DriftlessTexture){texture.path, rgba->pixels, (uint32_t)rgba->w, (uint32_t)rgba->h};
    }
    check(driftless_atlas_add(atlas, effect, images, count));
    while (count > 0)
        SDL_FreeSurface(surfaces[--count]);
}

static void fire(DriftlessScene* scene, const DriftlessEffect* effect, int x, int y) {
    const DriftlessTransform place = {
        .x = (double)x / PIXELS_PER_METER, .y = (double)(HEIGHT - y) / PIXELS_PER_METER, .scale = 1};
    check(driftless_scene_fire(scene, effect, x * HEIGHT + y, &place, NULL));
}

/* Returns the number of draw calls. */
static unsigned draw(GlesRenderer* renderer, DriftlessScene* scene, const DriftlessAtlas* atlas) {
    const DriftlessBounds view = {0, 0, (double)WIDTH / PIXELS_PER_METER, (double)HEIGHT / PIXELS_PER_METER,
                                  false};
    DriftlessMesh mesh;
    check(driftless_scene_mesh(scene, atlas, 1.0 / PIXELS_PER_METER, &mesh));
    glClearColor(0.05F, 0.06F, 0.09F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    require(gles_draw(renderer, atlas, &mesh, &view), "The frame could not be drawn.");
    return mesh.batchCount;
}

static void savePicture(const char* path) {
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGBA32);
    require(surface != NULL, SDL_GetError());
    for (int row = 0; row < HEIGHT; ++row)
        glReadPixels(0, HEIGHT - 1 - row, WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     (char*)surface->pixels + (size_t)row * (size_t)surface->pitch);
    require(SDL_SaveBMP(surface, path) == 0, SDL_GetError());
    SDL_FreeSurface(surface);
}

static void playLive(SDL_Window* window, GlesRenderer* renderer, DriftlessScene* scene,
                     const DriftlessAtlas* atlas, const DriftlessEffect* effect) {
    for (Uint64 before = SDL_GetTicks64();;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT)
                return;
            if (event.type == SDL_MOUSEBUTTONDOWN)
                fire(scene, effect, event.button.x, event.button.y);
        }
        const Uint64 now = SDL_GetTicks64();
        check(driftless_scene_advance(scene, SDL_min((double)(now - before) / 1000, 0.1)));
        char title[64];
        SDL_snprintf(title, sizeof title, "Click. Draw calls: %u", draw(renderer, scene, atlas));
        SDL_SetWindowTitle(window, title);
        SDL_GL_SwapWindow(window);
        before = now;
    }
}

int main(int argc, char** argv) {
    require(argc == 2 || argc == 3, "usage: gles_game EFFECT.json [OUT.bmp]");
    DriftlessEffect* effect;
    char error[1024];
    require(driftless_effect_load_file(argv[1], &effect, error, sizeof error) == DRIFTLESS_OK, error);

    require(SDL_Init(SDL_INIT_VIDEO) == 0, SDL_GetError());
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_Window* window = SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT,
                                          SDL_WINDOW_OPENGL);
    require(window != NULL && SDL_GL_CreateContext(window) != NULL, SDL_GetError());
    SDL_GL_SetSwapInterval(1);
    GlesRenderer renderer;
    require(gles_create(&renderer), "The renderer could not be made.");

    DriftlessAtlas* atlas;
    DriftlessScene* scene;
    check(driftless_atlas_create(0, &atlas));
    addToAtlas(atlas, effect);
    check(driftless_scene_create(NULL, &scene));
    if (argc == 3) {
        for (int x = WIDTH / 4; x < WIDTH; x += WIDTH / 4) {
            fire(scene, effect, x, HEIGHT / 2);
            check(driftless_scene_advance(scene, 0.15));
        }
        printf("Draw calls: %u\n", draw(&renderer, scene, atlas));
        savePicture(argv[2]);
    } else {
        playLive(window, &renderer, scene, atlas, effect);
    }

    driftless_scene_destroy(scene);
    driftless_atlas_destroy(atlas);
    driftless_effect_destroy(effect);
    gles_destroy(&renderer);
    SDL_Quit();
    return 0;
}
