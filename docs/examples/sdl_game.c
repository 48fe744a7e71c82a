/* One effect follows the mouse, and a click sets off another. Needs SDL 2.0.18 or later, and SDL_image.
 *
 *     ./sdl_game comet.json explosion.json
 *
 * With a third argument, OUT.bmp, it plays by itself for a second, saves the picture and ends. */
#include <driftless/driftless.h>

#include <SDL.h>
#include <SDL_image.h>

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 960, HEIGHT = 600, PIXELS_PER_METER = 100, EXPLOSIONS = 16, DEMO_FRAMES = 60 };

typedef struct Asset {
    DriftlessEffect* effect;
    SDL_Texture** textures;
    uint32_t textureCount;
} Asset;

typedef struct Game {
    SDL_Renderer* renderer;
    Asset comet;
    Asset explosion;
    DriftlessInstance* follower;
    DriftlessInstance* explosions[EXPLOSIONS]; /* a ring: the oldest is used again */
    int clicks;
    double mouseX; /* m */
    double mouseY;
    SDL_Vertex* vertices;
    uint32_t vertexCapacity;
} Game;

static void require(bool holds, const char* otherwise) {
    if (!holds) {
        fprintf(stderr, "%s\n", otherwise);
        exit(1);
    }
}

static void check(DriftlessStatus status) {
    require(status == DRIFTLESS_OK, driftless_last_refusal());
}

static SDL_Texture* loadTexture(SDL_Renderer* renderer, const DriftlessTexture* source) {
    /* The runtime has no image codecs: it hands out a file's path, or a built-in sprite's pixels. */
    if (source->path != NULL) {
        SDL_Texture* image = IMG_LoadTexture(renderer, source->path);
        require(image != NULL, SDL_GetError());
        return image;
    }
    SDL_Texture* texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                             (int)source->width, (int)source->height);
    require(texture != NULL && SDL_UpdateTexture(texture, NULL, source->pixels, (int)source->width * 4) == 0,
            SDL_GetError());
    return texture;
}

static Asset loadAsset(SDL_Renderer* renderer, const char* path) {
    Asset asset;
    char error[1024];
    require(driftless_effect_load_file(path, &asset.effect, error, sizeof error) == DRIFTLESS_OK, error);
    DriftlessEffectInfo info;
    check(driftless_effect_info(asset.effect, &info));
    asset.textureCount = info.textureCount;
    asset.textures = calloc(info.textureCount + 1, sizeof(SDL_Texture*));
    require(asset.textures != NULL, "Out of memory.");
    for (uint32_t index = 0; index < info.textureCount; ++index) {
        DriftlessTexture source;
        check(driftless_effect_texture(asset.effect, index, &source));
        asset.textures[index] = loadTexture(renderer, &source);
    }
    return asset;
}

static void destroyAsset(const Asset* asset) {
    for (uint32_t index = 0; index < asset->textureCount; ++index)
        SDL_DestroyTexture(asset->textures[index]);
    free(asset->textures);
    driftless_effect_destroy(asset->effect);
}

/* SDL has no screen or multiply blend for straight alpha. Adding is close to the first. */
static SDL_BlendMode blendModeOf(int32_t blend) {
    return blend == DRIFTLESS_BLEND_ADDITIVE || blend == DRIFTLESS_BLEND_SCREEN ? SDL_BLENDMODE_ADD
                                                                                : SDL_BLENDMODE_BLEND;
}

static void draw(Game* game, const Asset* asset, DriftlessInstance* instance) {
    DriftlessTriangles mesh;
    check(driftless_instance_triangles(instance, &mesh));
    if (mesh.vertexCount > game->vertexCapacity) {
        free(game->vertices);
        game->vertexCapacity = 2 * mesh.vertexCount;
        game->vertices = malloc(game->vertexCapacity * sizeof(SDL_Vertex));
        require(game->vertices != NULL, "Out of memory.");
    }
    /* With a GPU interface, upload mesh.vertices as they are, and do this in the vertex shader. */
    for (uint32_t index = 0; index < mesh.vertexCount; ++index) {
        const DriftlessVertex from = mesh.vertices[index];
        const SDL_Vertex to = {{from.x * PIXELS_PER_METER, HEIGHT - from.y * PIXELS_PER_METER},
                               {from.color.r, from.color.g, from.color.b, from.color.a},
                               {from.u, from.v}};
        game->vertices[index] = to;
    }
    for (uint32_t index = 0; index < mesh.batchCount; ++index) {
        const DriftlessTriangleBatch batch = mesh.batches[index];
        SDL_Texture* texture = asset->textures[batch.material.texture];
        SDL_SetTextureBlendMode(texture, blendModeOf(batch.material.blend));
        SDL_SetTextureScaleMode(texture, batch.material.nearest ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
        const int result =
            SDL_RenderGeometry(game->renderer, texture, game->vertices, (int)mesh.vertexCount,
                               (const int*)mesh.indices + batch.firstIndex, (int)batch.indexCount);
        require(result == 0, SDL_GetError());
    }
}

static void explode(Game* game) {
    DriftlessInstance** instance = &game->explosions[game->clicks % EXPLOSIONS];
    const int64_t seed = ++game->clicks;
    const DriftlessInstanceOptions options = {.size = sizeof options, .colliderCapacity = 1};
    if (*instance == NULL)
        check(driftless_instance_create(game->explosion.effect, seed, &options, instance));
    else
        check(driftless_instance_restart(*instance, seed));
    const DriftlessCollider ground = {.type = DRIFTLESS_COLLIDER_PLANE, .y1 = 1};
    check(driftless_instance_set_colliders(*instance, &ground, 1));
    check(driftless_instance_move(*instance, game->mouseX, game->mouseY, 0));
}

/* Returns false when the player quits. */
static bool handleEvents(Game* game) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return false;
        if (event.type == SDL_MOUSEMOTION) {
            game->mouseX = (double)event.motion.x / PIXELS_PER_METER;
            game->mouseY = (double)(HEIGHT - event.motion.y) / PIXELS_PER_METER;
        }
        if (event.type == SDL_MOUSEBUTTONDOWN)
            explode(game);
    }
    return true;
}

static void playFrame(Game* game, double seconds) {
    SDL_SetRenderDrawColor(game->renderer, 12, 14, 22, 255);
    SDL_RenderClear(game->renderer);
    /* Gliding over the frame's length leaves an even trail, however fast the mouse moves. */
    check(driftless_instance_move(game->follower, game->mouseX, game->mouseY, seconds));
    check(driftless_instance_advance(game->follower, seconds));
    draw(game, &game->comet, game->follower);
    for (int index = 0; index < EXPLOSIONS && game->explosions[index] != NULL; ++index) {
        check(driftless_instance_advance(game->explosions[index], seconds));
        draw(game, &game->explosion, game->explosions[index]);
    }
}

static void playLive(Game* game) {
    Uint64 before = SDL_GetPerformanceCounter();
    while (handleEvents(game)) {
        const Uint64 now = SDL_GetPerformanceCounter();
        playFrame(game, SDL_min((double)(now - before) / (double)SDL_GetPerformanceFrequency(), 0.1));
        SDL_RenderPresent(game->renderer);
        before = now;
    }
}

static void playDemo(Game* game, const char* picture) {
    for (int frame = 0; frame < DEMO_FRAMES; ++frame) {
        SDL_Event event = {.type = SDL_MOUSEMOTION};
        event.motion.x = 100 + 13 * frame;
        event.motion.y = 420 - frame * frame / 12;
        SDL_PushEvent(&event);
        event.type = SDL_MOUSEBUTTONDOWN;
        if (frame == 10 || frame == 42)
            SDL_PushEvent(&event);
        handleEvents(game);
        playFrame(game, 1.0 / 60);
    }
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 24, SDL_PIXELFORMAT_RGB24);
    require(surface != NULL &&
                SDL_RenderReadPixels(game->renderer, NULL, SDL_PIXELFORMAT_RGB24, surface->pixels,
                                     surface->pitch) == 0 &&
                SDL_SaveBMP(surface, picture) == 0,
            SDL_GetError());
    SDL_FreeSurface(surface);
}

int main(int argc, char** argv) {
    require(argc == 3 || argc == 4, "usage: sdl_game FOLLOWER.json EXPLOSION.json [OUT.bmp]");
    require(SDL_Init(SDL_INIT_VIDEO) == 0, SDL_GetError());
    SDL_Window* window = SDL_CreateWindow("Move the mouse, and click", SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT, 0);
    require(window != NULL, SDL_GetError());
    Game game = {
        .renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC), .mouseX = 1, .mouseY = 1.8};
    require(game.renderer != NULL, SDL_GetError());
    game.comet = loadAsset(game.renderer, argv[1]);
    game.explosion = loadAsset(game.renderer, argv[2]);
    check(driftless_instance_create(game.comet.effect, 1, NULL, &game.follower));
    check(driftless_instance_move(game.follower, game.mouseX, game.mouseY, 0));

    if (argc == 4)
        playDemo(&game, argv[3]);
    else
        playLive(&game);

    for (int index = 0; index < EXPLOSIONS; ++index)
        driftless_instance_destroy(game.explosions[index]);
    driftless_instance_destroy(game.follower);
    destroyAsset(&game.explosion);
    destroyAsset(&game.comet);
    free(game.vertices);
    SDL_DestroyRenderer(game.renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
