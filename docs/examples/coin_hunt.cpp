// A small game on the presets. Steer with the mouse, click to fire at the portal, and hold R to turn time
// back.
//
//     ./coin_hunt FOLDER_OF_THE_PRESETS
//
// With a second argument, OUT.bmp, it plays by itself, checks a rollback, saves the picture and ends.
#include <driftless/driftless.hpp>

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <deque>

namespace runtime = driftless::runtime;

namespace {

constexpr int width = 960;
constexpr int height = 600;
constexpr float pixelsPerMeter = 100;
constexpr double frameSeconds = 1.0 / 60;

/// In meters from the window's top left.
struct Point {
    double x = 0;
    double y = 0;
};

struct Input {
    Point mouse{2, 2};
    bool fires = false;
};

constexpr Point counter{0.4, 0.4};
constexpr double terrain[] = {0, 4.9, 1.5, 5.2, 3, 5.8, 6, 5.8, 7.5, 5, 8.5, 5.3, 9.6, 4.7};
constexpr uint32_t terrainPoints = std::size(terrain) / 2;

Point portalAt(int frame) {
    return {7.6 + 0.8 * std::sin(frame * 0.017), 2.2 + std::sin(frame * 0.029)};
}

std::vector<DriftlessOutline> collidersAt(int frame) {
    const double top = 5 + 0.4 * std::sin(frame * 0.03);
    return {{DRIFTLESS_COLLIDER_BOX, 3.6, top, 5.4, top + 0.2, 0, nullptr, 0},
            {DRIFTLESS_COLLIDER_POLYLINE, 0, 0, 0, 0, 0, terrain, terrainPoints}};
}

runtime::Options gameOptions() {
    runtime::Options options;
    options.yDown = true;
    options.eventCapacity = 256;
    return options;
}

runtime::Options levelOptions() {
    runtime::Options options = gameOptions();
    options.colliderCapacity = 2;
    options.colliderPointCapacity = terrainPoints;
    return options;
}

class Game {
public:
    enum Kind { Rain, Sparks, Portal, Exhaust, Missile, Coins };

    struct Play {
        Kind kind;
        DriftlessPlayId id;
        std::vector<unsigned char> saved; ///< only in what `save` returns
    };

    struct State {
        int frame = 0;
        Point ship{2, 2};
        int score = 0;
        std::vector<Play> plays;
    };

    explicit Game(const std::string& presets) {
        for (const char* name :
             {"rain", "sparks", "portal", "rocket_exhaust", "homing_missile", "coins_to_counter"}) {
            effects_.push_back(runtime::Effect::fromFile(presets + "/" + name + ".json"));
            scene.reserve(effects_.back(), 1);
        }
        level_.move(collidersAt(0));
        scene.shareColliders(level_);
        scene.filterEvents(1U << DRIFTLESS_EVENT_ARRIVAL);
        scene.setView({0, 0, width / pixelsPerMeter, height / pixelsPerMeter, false});
        fire(Rain, {4.4, 6.4}, 2).setNumber(effects_[Rain].findParameter("intensity"), 0.4);
        fire(Sparks, {4.5, 5.8}, 1);
        fire(Portal, portalAt(0), 0.4).setVariant("red");
        fire(Exhaust, state.ship, 0.4);
    }

    void step(const Input& input) {
        const Point way{input.mouse.x - state.ship.x, input.mouse.y - state.ship.y};
        state.ship = {state.ship.x + 0.06 * way.x, state.ship.y + 0.06 * way.y};
        level_.move(collidersAt(++state.frame), frameSeconds);
        if (input.fires)
            fire(Missile, state.ship, 0.7);
        const Point portal = portalAt(state.frame);
        for (const Play& play : state.plays) {
            runtime::InstanceView instance = scene.instance(play.id).value();
            if (play.kind == Portal)
                instance.move(portal.x, portal.y, frameSeconds);
            if (play.kind == Missile)
                instance.setPoint(effects_[Missile].findParameter("target"), portal.x, portal.y);
            if (play.kind == Exhaust) {
                const double tilt = std::clamp(25 * way.x, -60.0, 60.0);
                instance.setTransform({state.ship.x, state.ship.y, tilt, 0.4, false, false}, frameSeconds);
                instance.setNumber(effects_[Exhaust].findParameter("intensity"), std::max(0.5, 1 - way.y));
            }
        }
        scene.advance(frameSeconds);
        takeArrivals();
        const auto hasEnded = [&](const Play& play) { return !scene.instance(play.id); };
        state.plays.erase(std::remove_if(state.plays.begin(), state.plays.end(), hasEnded),
                          state.plays.end());
    }

    State save() {
        State copy = state;
        for (Play& play : copy.plays)
            scene.instance(play.id).value().save(play.saved);
        return copy;
    }

    /// What has ended since is fired again, and what was fired since is stopped.
    void restore(const State& past) {
        for (const Play& play : state.plays)
            scene.stop(play.id);
        state = {past.frame, past.ship, past.score, {}};
        // Repeating the level's last move gives the lift its speed again, as well as its place.
        level_.move(collidersAt(state.frame - 1));
        level_.move(collidersAt(state.frame), frameSeconds);
        for (const Play& play : past.plays)
            fire(play.kind, {}, 1).restore(play.saved);
    }

    uint64_t hash() {
        uint64_t all = state.score;
        for (const Play& play : state.plays)
            all = all * 31 + scene.instance(play.id).value().hash();
        return all;
    }

    runtime::Scene scene{gameOptions()};
    State state;

private:
    runtime::InstanceView fire(Kind kind, Point place, double scale) {
        const DriftlessPlayId id =
            scene.fire(effects_[kind], state.frame, {place.x, place.y, 0, scale, false, false});
        state.plays.push_back({kind, id, {}});
        return scene.instance(id).value();
    }

    void takeArrivals() {
        const DriftlessSceneEvents arrivals = scene.events();
        for (size_t index = 0; index < arrivals.count; ++index) {
            const DriftlessSceneEvent arrival = arrivals.events[index];
            const Kind kind = std::find_if(state.plays.begin(), state.plays.end(), [&](const Play& play) {
                                  return play.id == arrival.id;
                              })->kind;
            if (kind == Missile) {
                fire(Coins, {arrival.event.x, arrival.event.y}, 0.7)
                    .setPoint(effects_[Coins].findParameter("target"), counter.x, counter.y);
            } else if (static_cast<uint32_t>(arrival.event.emitter) == effects_[Coins].findEmitter("coins")) {
                ++state.score;
            }
        }
    }

    std::vector<runtime::Effect> effects_; ///< by kind
    runtime::ColliderSet level_{levelOptions()};
};

void require(bool holds, const char* otherwise = nullptr) {
    if (!holds)
        throw std::runtime_error(otherwise != nullptr ? otherwise : SDL_GetError());
}

class Painter {
public:
    /// The presets have built-in sprites only. sdl_game.c also loads image files.
    Painter(SDL_Renderer* renderer, const runtime::Scene& scene) : renderer_(renderer) {
        for (uint32_t index = 0; index < scene.info().textureCount; ++index) {
            const DriftlessTexture source = scene.texture(index);
            textures_.push_back(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                                  int(source.width), int(source.height)));
            require(SDL_UpdateTexture(textures_.back(), nullptr, source.pixels, 4 * int(source.width)) == 0);
            SDL_SetTextureScaleMode(textures_.back(), SDL_ScaleModeLinear);
        }
    }

    void draw(Game& game) {
        SDL_SetRenderDrawColor(renderer_, 12, 14, 22, 255);
        SDL_RenderClear(renderer_);
        drawEffects(game.scene.triangles());
        for (const double* at = terrain; at + 2 < std::end(terrain); at += 2)
            fill({{{at[0], at[1]}, {at[2], at[3]}, {at[2], 6}, {at[0], 6}}}, {38, 48, 60, 255});
        const DriftlessOutline lift = collidersAt(game.state.frame)[0];
        fillBox({lift.x0, lift.y0}, {lift.x1, lift.y1}, {110, 120, 135, 255});
        const auto [x, y] = game.state.ship;
        fill({{{x, y - 0.4}, {x + 0.2, y + 0.08}, {x, y}, {x - 0.2, y + 0.08}}}, {215, 225, 240, 255});
        fillBox({counter.x, counter.y - 0.06}, {counter.x + 0.05 + 0.02 * game.state.score, counter.y + 0.06},
                {255, 205, 70, 255});
    }

private:
    static SDL_FPoint pixelOf(double x, double y) {
        return {float(x) * pixelsPerMeter, float(y) * pixelsPerMeter};
    }

    void fill(const std::array<Point, 4>& corners, SDL_Color color) {
        vertices_.clear();
        for (const int corner : {0, 1, 2, 0, 2, 3})
            vertices_.push_back({pixelOf(corners[corner].x, corners[corner].y), color, {}});
        require(SDL_RenderGeometry(renderer_, nullptr, vertices_.data(), 6, nullptr, 0) == 0);
    }
    void fillBox(Point from, Point to, SDL_Color color) {
        fill({{from, {to.x, from.y}, to, {from.x, to.y}}}, color);
    }

    void drawEffects(const DriftlessTriangles& mesh) {
        vertices_.clear();
        for (uint32_t index = 0; index < mesh.vertexCount; ++index) {
            const auto [x, y, u, v, color] = mesh.vertices[index];
            vertices_.push_back({pixelOf(x, y), {color.r, color.g, color.b, color.a}, {u, v}});
        }
        for (uint32_t index = 0; index < mesh.batchCount; ++index) {
            const auto [material, first, count] = mesh.batches[index];
            const bool adds =
                material.blend == DRIFTLESS_BLEND_ADDITIVE || material.blend == DRIFTLESS_BLEND_SCREEN;
            SDL_SetTextureBlendMode(textures_[material.texture],
                                    adds ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
            require(SDL_RenderGeometry(renderer_, textures_[material.texture], vertices_.data(),
                                       int(vertices_.size()),
                                       reinterpret_cast<const int*>(mesh.indices + first), int(count)) == 0);
        }
    }

    SDL_Renderer* renderer_;
    std::vector<SDL_Texture*> textures_;
    std::vector<SDL_Vertex> vertices_;
};

void playLive(Game& game, Painter& painter, SDL_Renderer* renderer) {
    std::deque<Game::State> history;
    Input input;
    for (double clock = SDL_GetTicks() / 1000.0;;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
                return;
            if (event.type == SDL_MOUSEMOTION)
                input.mouse = {event.motion.x / pixelsPerMeter, event.motion.y / pixelsPerMeter};
            input.fires |= event.type == SDL_MOUSEBUTTONDOWN;
        }
        const double now = SDL_GetTicks() / 1000.0;
        for (clock = std::max(clock, now - 0.25); clock < now; clock += frameSeconds) {
            if (SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_R] == 0) {
                history.push_back(game.save());
                if (history.size() > 300)
                    history.pop_front();
                game.step(input);
            } else if (!history.empty()) {
                game.restore(history.back());
                history.pop_back();
            }
            input.fires = false;
        }
        painter.draw(game);
        SDL_RenderPresent(renderer);
    }
}

void playDemo(Game& game, Painter& painter, SDL_Renderer* renderer, const char* picture) {
    const auto playTo = [&](int end) {
        while (game.state.frame < end)
            game.step({{1 + 0.01 * game.state.frame, 3}, game.state.frame % 55 == 0});
    };
    playTo(100);
    const Game::State past = game.save();
    playTo(225);
    const uint64_t expected = game.hash();
    game.restore(past);
    playTo(225);
    require(game.hash() == expected, "The rollback gave another state.");
    std::printf("%d coins, and the same again after a rollback\n", game.state.score);

    painter.draw(game);
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_RGB24);
    require(surface != nullptr &&
            SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGB24, surface->pixels, surface->pitch) ==
                0 &&
            SDL_SaveBMP(surface, picture) == 0);
    SDL_FreeSurface(surface);
}

} // namespace

int main(int argc, char** argv) try {
    require(argc == 2 || argc == 3, "usage: coin_hunt FOLDER_OF_THE_PRESETS [OUT.bmp]");
    Game game(argv[1]);
    require(SDL_Init(SDL_INIT_VIDEO) == 0);
    SDL_Window* window = SDL_CreateWindow("Click to fire, and hold R to rewind", SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, width, height, 0);
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    require(renderer != nullptr);
    Painter painter(renderer, game.scene);
    if (argc == 3)
        playDemo(game, painter, renderer, argv[2]);
    else
        playLive(game, painter, renderer);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
