/* The Driftless runtime: plays effect files in a game, and says what to draw.
 *
 * Units are meters and seconds. y points up, unless the options say `yDown`. Text and paths are UTF-8.
 *
 * Threads. Threads share no hidden state. Playing never changes an effect, so any number of threads may use
 * it. An instance is for one thread at a time. No thread is started unless you ask for it with
 * driftless_jobs_create_threads.
 *
 * Determinism. The same effect, seed and inputs give the same bits on every machine. A thread's own
 * rounding and flushing of tiny numbers do not matter, and are as they were after each call.
 *
 * Errors. A call that refuses its arguments changes nothing. Pointers may be null only where that is said.
 *
 * Compatibility. Within version 1 no function, constant or struct changes, except that
 * DriftlessInstanceOptions may grow at its end, and that there may be new kinds of events. */
#ifndef DRIFTLESS_DRIFTLESS_H
#define DRIFTLESS_DRIFTLESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(DRIFTLESS_EXPORTS)
#define DRIFTLESS_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define DRIFTLESS_API __attribute__((visibility("default")))
#else
#define DRIFTLESS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Status ---- */

typedef int32_t DriftlessStatus;
enum {
    DRIFTLESS_OK = 0,
    DRIFTLESS_ERROR_NULL = 1,        /* a pointer is null */
    DRIFTLESS_ERROR_ARGUMENT = 2,    /* a number is not finite or out of range, or a name is unknown */
    DRIFTLESS_ERROR_EFFECT = 3,      /* the file cannot be read, or is not a valid effect */
    DRIFTLESS_ERROR_NOT_ENABLED = 4, /* the instance's options left no room for this */
    DRIFTLESS_ERROR_OVERFLOW = 5,    /* the result would not be finite */
    DRIFTLESS_ERROR_MEMORY = 6,
    DRIFTLESS_ERROR_SYSTEM = 7, /* such as a thread that could not be started */
    DRIFTLESS_ERROR_ROOM = 8,   /* a buffer is too small */
    DRIFTLESS_ERROR_STATE = 9   /* saved bytes are damaged, or not of this effect */
};

/* A sentence in English, never null. */
DRIFTLESS_API const char* driftless_status_text(DriftlessStatus status);
/* Why the last call on this thread that did not return DRIFTLESS_OK was refused, with the name of the
 * argument. In English, never null, and valid until this thread's next refusal. */
DRIFTLESS_API const char* driftless_last_refusal(void);

/* Such as "1.0.0". */
DRIFTLESS_API const char* driftless_version(void);

/* ---- Effects ---- */

typedef struct DriftlessEffect DriftlessEffect;

/* On failure *effect is null, and `error` gets a line for each problem, with its place and cause, cut to
 * `errorSize` bytes with the terminator. `error` may be null. */
DRIFTLESS_API DriftlessStatus driftless_effect_load_file(const char* path, DriftlessEffect** effect,
                                                         char* error, size_t errorSize);
/* `folder` is put before the relative paths of textures, and may be null. The bytes are not kept. */
DRIFTLESS_API DriftlessStatus driftless_effect_load_memory(const void* bytes, size_t size, const char* folder,
                                                           DriftlessEffect** effect, char* error,
                                                           size_t errorSize);
/* Its instances play on. Null is allowed. */
DRIFTLESS_API void driftless_effect_destroy(DriftlessEffect* effect);

/* Pointers in this struct and the next are valid until the effect is destroyed. */
typedef struct DriftlessEffectInfo {
    const char* name;
    const char* warnings; /* a line for each; often empty */
    int64_t seed;         /* the file's */
    double duration;      /* of a cycle */
    double pixelsPerMeter;
    uint32_t emitterCount;
    uint32_t textureCount;
    bool loops;
} DriftlessEffectInfo;

/* Either an image file for you to load, or the pixels of a built-in sprite or of what stands in for a
 * material. */
typedef struct DriftlessTexture {
    const char* path;      /* from the effect's folder, normalized, with /; null for a built-in sprite */
    const uint8_t* pixels; /* R, G, B, A with straight alpha, in rows from the top; null for a file */
    uint32_t width;
    uint32_t height;
} DriftlessTexture;

DRIFTLESS_API DriftlessStatus driftless_effect_info(const DriftlessEffect* effect, DriftlessEffectInfo* info);
DRIFTLESS_API DriftlessStatus driftless_effect_texture(const DriftlessEffect* effect, uint32_t index,
                                                       DriftlessTexture* texture);
/* Triangles and sprites keep half a texel inside a flipbook's cell, so the runtime reads an image's size from
 * its file. If the file is not at its path, as in an archive, tell the size before any thread plays the
 * effect. */
DRIFTLESS_API DriftlessStatus driftless_effect_set_texture_size(DriftlessEffect* effect, uint32_t index,
                                                                uint32_t width, uint32_t height);
DRIFTLESS_API DriftlessStatus driftless_effect_emitter_name(const DriftlessEffect* effect, uint32_t emitter,
                                                            const char** name);
DRIFTLESS_API DriftlessStatus driftless_effect_find_emitter(const DriftlessEffect* effect, const char* name,
                                                            uint32_t* emitter);

enum {
    DRIFTLESS_PARAMETER_NUMBER = 0,
    DRIFTLESS_PARAMETER_COLOR = 1,
    DRIFTLESS_PARAMETER_POINT = 2,
    DRIFTLESS_PARAMETER_SWITCH = 3
};

/* A value that the effect's author has left for the game to set. */
typedef struct DriftlessParameter {
    const char* name; /* valid until the effect is destroyed */
    int32_t type;
    double defaultValue[4]; /* a number; r, g, b, a; x, y in the file's coordinates; or 0 or 1 */
    double min;             /* of a number */
    double max;
} DriftlessParameter;

DRIFTLESS_API DriftlessStatus driftless_effect_parameter_count(const DriftlessEffect* effect,
                                                               uint32_t* count);
DRIFTLESS_API DriftlessStatus driftless_effect_parameter(const DriftlessEffect* effect, uint32_t index,
                                                         DriftlessParameter* parameter);
DRIFTLESS_API DriftlessStatus driftless_effect_find_parameter(const DriftlessEffect* effect, const char* name,
                                                              uint32_t* parameter);

/* A variant is a named version of the effect, with other colors and other defaults for its parameters. */
DRIFTLESS_API DriftlessStatus driftless_effect_variant_count(const DriftlessEffect* effect, uint32_t* count);
DRIFTLESS_API DriftlessStatus driftless_effect_variant_name(const DriftlessEffect* effect, uint32_t variant,
                                                            const char** name);
/* As driftless_effect_parameter, with the default that it has in that variant. */
DRIFTLESS_API DriftlessStatus driftless_effect_variant_parameter(const DriftlessEffect* effect,
                                                                 uint32_t variant, uint32_t index,
                                                                 DriftlessParameter* parameter);

/* ---- Jobs: optional, and of use only to large effects. They change no result. ---- */

typedef struct DriftlessJobs DriftlessJobs;
typedef void (*DriftlessJob)(void* context, size_t index);
/* Must call job(context, i) once for each i below `count`, in any order and on any threads, and return when
 * all have returned. */
typedef void (*DriftlessRunJobs)(void* user, size_t count, DriftlessJob job, void* context);

/* `threads` counts the calling one, and is at most 1024; 0 takes one for each core. */
DRIFTLESS_API DriftlessStatus driftless_jobs_create_threads(uint32_t threads, DriftlessJobs** jobs);
/* Uses your own job system, which has that many threads. */
DRIFTLESS_API DriftlessStatus driftless_jobs_create_hosted(DriftlessRunJobs run, void* user, uint32_t threads,
                                                           DriftlessJobs** jobs);
/* The threads end with the last instance that uses them. Null is allowed. */
DRIFTLESS_API void driftless_jobs_destroy(DriftlessJobs* jobs);

/* ---- Instances ---- */

typedef struct DriftlessInstance DriftlessInstance;

/* Set `size` to the size of this struct, by which a later release knows the members that your game has.
 * Zero is the default of every other member. */
typedef struct DriftlessInstanceOptions {
    size_t size;
    DriftlessJobs* jobs;       /* null plays on the calling thread */
    uint32_t eventCapacity;    /* how many events one advance may report, up to 16,777,216 */
    uint32_t colliderCapacity; /* how many colliders you may set, up to 1024 */
    bool acceptsWind;
    double headroom;                /* multiplies every pool's capacity, for a raised rate; from 1 to 1000 */
    uint32_t colliderPointCapacity; /* the points of all your polygons and polylines, up to 65,536 */
    bool yDown; /* every y that you give or get points down, and angles are clockwise on the screen */
    uint8_t reserved[3];
} DriftlessInstanceOptions;

/* Allocates all that playing needs. `options` may be null. Nothing plays until the first advance or readout,
 * so inputs given before then hold from the very start. */
DRIFTLESS_API DriftlessStatus driftless_instance_create(const DriftlessEffect* effect, int64_t seed,
                                                        const DriftlessInstanceOptions* options,
                                                        DriftlessInstance** instance);
/* Null is allowed. */
DRIFTLESS_API void driftless_instance_destroy(DriftlessInstance* instance);

/* Plays a frame of any length from 0 on, without allocating. The clock ends at 100 days. */
DRIFTLESS_API DriftlessStatus driftless_instance_advance(DriftlessInstance* instance, double seconds);
/* Drops all inputs, and gives the state that playing from the start to `time` would. */
DRIFTLESS_API DriftlessStatus driftless_instance_seek(DriftlessInstance* instance, double time);
/* The same, but keeps the transform, the parameters and all other inputs, as if they had always been so. */
DRIFTLESS_API DriftlessStatus driftless_instance_seek_keeping_inputs(DriftlessInstance* instance,
                                                                     double time);

/* Makes it as good as newly created, without allocating. */
DRIFTLESS_API DriftlessStatus driftless_instance_restart(DriftlessInstance* instance, int64_t seed);

/* Writes the live state with its inputs, and sets *size. With a `capacity` of 0 it only sets *size, and
 * `bytes` may be null; with any other that is too small it returns DRIFTLESS_ERROR_ROOM. The bytes are valid
 * on every machine, for the same release, effect file and options. Neither this nor the next allocates. */
DRIFTLESS_API DriftlessStatus driftless_instance_save(const DriftlessInstance* instance, void* bytes,
                                                      size_t capacity, size_t* size);

/* The origin, the event filter and a shared collider set are no part of the state, and stay as they are. */
DRIFTLESS_API DriftlessStatus driftless_instance_restore(DriftlessInstance* instance, const void* bytes,
                                                         size_t size);

/* ---- Inputs. Each takes effect at the instance's present time. Lengths and speeds are at most 1e9. ---- */

/* Flips come first, then the scale, the rotation and the position. */
typedef struct DriftlessTransform {
    double x;
    double y;
    double degrees; /* counterclockwise */
    double scale;   /* from 1e-6 to 1e6 */
    bool flipX;
    bool flipY;
} DriftlessTransform;

enum {
    DRIFTLESS_COLLIDER_PLANE = 0,   /* through (x0, y0), solid behind its normal (x1, y1) */
    DRIFTLESS_COLLIDER_SEGMENT = 1, /* from (x0, y0) to (x1, y1) */
    DRIFTLESS_COLLIDER_CIRCLE = 2,  /* about (x0, y0), with `radius` */
    DRIFTLESS_COLLIDER_BOX = 3,     /* from its least (x0, y0) to its greatest (x1, y1) */
    DRIFTLESS_COLLIDER_POLYGON = 4, /* solid within the `points` of a DriftlessOutline, in either order */
    DRIFTLESS_COLLIDER_POLYLINE = 5 /* a segment from each of those points to the next */
};

typedef struct DriftlessCollider {
    int32_t type;
    double x0;
    double y0;
    double x1;
    double y1;
    double radius;
} DriftlessCollider;

/* A collider that may also be a polygon or a polyline. */
typedef struct DriftlessOutline {
    int32_t type;
    double x0;
    double y0;
    double x1;
    double y1;
    double radius;
    const double* points; /* x and y of each; they are not kept */
    uint32_t pointCount;
} DriftlessOutline;

/* Glides there in a straight line over the next `seconds`, emitting on the way: pass the length of the coming
 * frame. 0 jumps, and so does the first call before any time has been played. */
DRIFTLESS_API DriftlessStatus driftless_instance_set_transform(DriftlessInstance* instance,
                                                               const DriftlessTransform* transform,
                                                               double seconds);
/* The same, keeping the rotation, scale and flips. */
DRIFTLESS_API DriftlessStatus driftless_instance_move(DriftlessInstance* instance, double x, double y,
                                                      double seconds);
/* While off, rates, distance and the file's bursts make nothing. Live particles go on. */
DRIFTLESS_API DriftlessStatus driftless_instance_set_emitting(DriftlessInstance* instance, bool emitting);
/* While off, that emitter makes nothing, not even as a child or for a burst of yours. */
DRIFTLESS_API DriftlessStatus driftless_instance_set_emitter_on(DriftlessInstance* instance, uint32_t emitter,
                                                                bool on);

/* From 0.001 to 1: the share of its particles that the effect makes, by rate, in bursts and as children. A
 * burst keeps at least one. */
DRIFTLESS_API DriftlessStatus driftless_instance_set_quality(DriftlessInstance* instance, double quality);

/* Each sets a parameter of its own type. A number is held within its range, a color's channels are from 0 to
 * 1, and a point lies in the world. */
DRIFTLESS_API DriftlessStatus driftless_instance_set_number(DriftlessInstance* instance, uint32_t parameter,
                                                            double value);
DRIFTLESS_API DriftlessStatus driftless_instance_set_color(DriftlessInstance* instance, uint32_t parameter,
                                                           double red, double green, double blue,
                                                           double alpha);
DRIFTLESS_API DriftlessStatus driftless_instance_set_point(DriftlessInstance* instance, uint32_t parameter,
                                                           double x, double y);
DRIFTLESS_API DriftlessStatus driftless_instance_set_switch(DriftlessInstance* instance, uint32_t parameter,
                                                            bool on);

/* Recolors all particles at once, and sets every parameter to the variant's value or else to its default. A
 * null `name` is the plain effect. */
DRIFTLESS_API DriftlessStatus driftless_instance_set_variant(DriftlessInstance* instance, const char* name);

/* From 0 to 1000. The pools do not grow with it: see `headroom`. */
DRIFTLESS_API DriftlessStatus driftless_instance_set_rate_multiplier(DriftlessInstance* instance,
                                                                     double multiplier);
/* Asks for up to 10 million particles now. */
DRIFTLESS_API DriftlessStatus driftless_instance_burst(DriftlessInstance* instance, uint32_t emitter,
                                                       uint32_t count);
/* Multiplies every color. Each channel is from 0 to 1000, and a product stops at full. */
DRIFTLESS_API DriftlessStatus driftless_instance_set_tint(DriftlessInstance* instance, double red,
                                                          double green, double blue, double alpha);
/* Adds to every emitter's wind, which acts through drag. Needs `acceptsWind` in the options. */
DRIFTLESS_API DriftlessStatus driftless_instance_set_wind(DriftlessInstance* instance, double x, double y);
/* Replaces those that you set before; the effect's own stay. In world coordinates. Needs `colliderCapacity`
 * in the options. `colliders` may be null if `count` is 0.
 *
 * A collider that has moved a little since the last call glides to its new place, at the pace of your calls,
 * and pushes particles on the way. The order of the list may change. */
DRIFTLESS_API DriftlessStatus driftless_instance_set_colliders(DriftlessInstance* instance,
                                                               const DriftlessCollider* colliders,
                                                               size_t count);

/* The same, but each collider glides over the next `seconds`, from where the one at its place in the list
 * was. Pass the length of the coming frame. 0 jumps, and so does a collider whose type or number of points
 * has changed. */
DRIFTLESS_API DriftlessStatus driftless_instance_move_colliders(DriftlessInstance* instance,
                                                                const DriftlessOutline* colliders,
                                                                size_t count, double seconds);

/* Colliders that any number of instances and scenes share, such as a level's. Do not move it while another
 * thread uses one of them. */
typedef struct DriftlessColliderSet DriftlessColliderSet;

/* Reads `colliderCapacity`, which may here be up to 65,536, `colliderPointCapacity` and `yDown`. */
DRIFTLESS_API DriftlessStatus driftless_collider_set_create(const DriftlessInstanceOptions* options,
                                                            DriftlessColliderSet** set);

/* Those that share it keep its colliders. Null is allowed. */
DRIFTLESS_API void driftless_collider_set_destroy(DriftlessColliderSet* set);

/* As driftless_instance_move_colliders. It has no clock, so it takes the glide before this one to be over. */
DRIFTLESS_API DriftlessStatus driftless_collider_set_move(DriftlessColliderSet* set,
                                                          const DriftlessOutline* colliders, size_t count,
                                                          double seconds);

/* In addition to the instance's own. It needs no option. A null `set` ends the sharing. */
DRIFTLESS_API DriftlessStatus driftless_instance_share_colliders(DriftlessInstance* instance,
                                                                 const DriftlessColliderSet* set);

/* ---- Drawing without a shader, which gives a likeness of materials. The arrays belong to the instance, and
 * are valid until it next plays or gets an input. Only the first call of each function allocates. ---- */

enum {
    DRIFTLESS_BLEND_NORMAL = 0,
    DRIFTLESS_BLEND_ADDITIVE = 1,
    DRIFTLESS_BLEND_MULTIPLY = 2,
    DRIFTLESS_BLEND_SCREEN = 3
};

typedef struct DriftlessMaterial {
    uint32_t texture; /* an index for driftless_effect_texture */
    int32_t blend;
    bool nearest; /* filter; otherwise linear */
    bool repeats; /* tiles meet along u, and a sampler that repeats hides their seams */
} DriftlessMaterial;

/* sRGB, with straight alpha. */
typedef struct DriftlessColor {
    uint8_t r;
    uint8_t g;
    uint8_t b;
    uint8_t a;
} DriftlessColor;

/* 20 bytes: the position at 0, the texture coordinates at 8 and the color at 16. */
typedef struct DriftlessVertex {
    float x;
    float y;
    float u; /* from the texture's top left (0, 0) to its bottom right (1, 1) */
    float v;
    DriftlessColor color;
} DriftlessVertex;

/* One draw call. */
typedef struct DriftlessTriangleBatch {
    DriftlessMaterial material;
    uint32_t firstIndex;
    uint32_t indexCount;
} DriftlessTriangleBatch;

/* Everything to draw, from back to front. Triangles have either winding, so turn culling off. */
typedef struct DriftlessTriangles {
    const DriftlessVertex* vertices;
    const uint32_t* indices; /* three for each triangle */
    const DriftlessTriangleBatch* batches;
    uint32_t vertexCount;
    uint32_t indexCount;
    uint32_t batchCount;
} DriftlessTriangles;

/* 40 bytes, without padding. */
typedef struct DriftlessSprite {
    float x; /* of the pivot */
    float y;
    float width;   /* negative if mirrored */
    float height;  /* negative if mirrored */
    float radians; /* counterclockwise about the pivot */
    float left;    /* the part of the texture, from 0 to 1 */
    float top;
    float right;
    float bottom;
    DriftlessColor color;
} DriftlessSprite;

typedef struct DriftlessSpriteBatch {
    DriftlessMaterial material;
    int32_t emitter; /* -1 for the gravity system's bodies */
    float pivotX;    /* from a sprite's bottom left (0, 0) to its top right (1, 1) */
    float pivotY;
    uint32_t firstSprite;
    uint32_t spriteCount;
} DriftlessSpriteBatch;

/* From back to front. Trails, ribbons and arcs are no sprites: only the triangles have them. A particle with
 * a material may have several sprites, or none while it does not show. */
typedef struct DriftlessSprites {
    const DriftlessSprite* sprites;
    const DriftlessSpriteBatch* batches;
    uint32_t spriteCount;
    uint32_t batchCount;
} DriftlessSprites;

typedef struct DriftlessBounds {
    double minX;
    double minY;
    double maxX;
    double maxY;
    bool empty; /* nothing shows, and the corners are 0 */
} DriftlessBounds;

/* Vertices and sprites are given from this point of the world, such as the camera. Far from their origin,
 * floats are too coarse to draw with. */
DRIFTLESS_API DriftlessStatus driftless_instance_set_origin(DriftlessInstance* instance, double x, double y);

DRIFTLESS_API DriftlessStatus driftless_instance_triangles(DriftlessInstance* instance,
                                                           DriftlessTriangles* triangles);
DRIFTLESS_API DriftlessStatus driftless_instance_sprites(DriftlessInstance* instance,
                                                         DriftlessSprites* sprites);
/* Holds all that shows now, in the world. */
DRIFTLESS_API DriftlessStatus driftless_instance_bounds(DriftlessInstance* instance, DriftlessBounds* bounds);

/* ---- Readouts ---- */

typedef struct DriftlessSummary {
    double time;
    int64_t particles; /* alive, in all emitters */
    int64_t bodies;    /* of the gravity system */
    int64_t merges;
    int64_t splits;
    bool finished; /* nothing is alive or running out, and nothing will be born without an input */
} DriftlessSummary;

/* requested = born + skipped + waiting. */
typedef struct DriftlessCounters {
    int64_t requested;
    int64_t born;
    int64_t skipped; /* because the pool was full */
    int64_t waiting;
    int64_t alive;
    int64_t peak;
    int64_t reused; /* births into a slot that was used before */
} DriftlessCounters;

enum {
    DRIFTLESS_EVENT_HIT = 0,
    DRIFTLESS_EVENT_DEATH = 1,
    DRIFTLESS_EVENT_MERGE = 2,
    DRIFTLESS_EVENT_SPLIT = 3,
    DRIFTLESS_EVENT_ARRIVAL = 4 /* at a target, or within a kill radius; a death comes with it */
};

typedef struct DriftlessEvent {
    int32_t kind;
    int32_t emitter; /* -1 for a body that the file lists */
    int64_t id;      /* of the particle or the body */
    double time;     /* on the instance's clock, and exact: it lies inside the frame */
    double x;
    double y;
    double velocityX; /* after a hit */
    double velocityY;
    double normalX; /* of the surface that was hit */
    double normalY;
    bool isBody;
} DriftlessEvent;

/* What happened in the last advance, in order of time. Valid until the instance next plays. */
typedef struct DriftlessEvents {
    const DriftlessEvent* events;
    size_t count;
    int64_t dropped; /* how many more did not fit */
} DriftlessEvents;

enum { DRIFTLESS_OWNER_EFFECT = 0, DRIFTLESS_OWNER_INSTANCE = 1, DRIFTLESS_OWNER_SET = 2 };

/* More about an event. */
typedef struct DriftlessImpact {
    double speed;     /* toward the surface, as that sees it */
    int32_t collider; /* its place in its owner's list; -1 unless the event is a hit */
    int32_t owner;
} DriftlessImpact;

typedef struct DriftlessParticle {
    int64_t id; /* its emitter's request number */
    double age;
    double lifetime;
    double x;
    double y;
    double velocityX;
    double velocityY;
} DriftlessParticle;

typedef struct DriftlessBody {
    int64_t id;
    double x;
    double y;
    double velocityX;
    double velocityY;
    double mass; /* kg */
    double radius;
} DriftlessBody;

DRIFTLESS_API DriftlessStatus driftless_instance_summary(DriftlessInstance* instance,
                                                         DriftlessSummary* summary);
DRIFTLESS_API DriftlessStatus driftless_instance_counters(DriftlessInstance* instance, uint32_t emitter,
                                                          DriftlessCounters* counters);
/* Needs `eventCapacity` in the options. */
DRIFTLESS_API DriftlessStatus driftless_instance_events(DriftlessInstance* instance, DriftlessEvents* events);

/* One for each of those events, and valid for as long. */
DRIFTLESS_API DriftlessStatus driftless_instance_impacts(DriftlessInstance* instance,
                                                         const DriftlessImpact** impacts);

enum { DRIFTLESS_ALL_EMITTERS = -2 };

/* Only events of these kinds take room from then on. `kinds` has the bit 1 << kind for each. `emitter` is as
 * in an event, or DRIFTLESS_ALL_EMITTERS. */
DRIFTLESS_API DriftlessStatus driftless_instance_filter_events(DriftlessInstance* instance, int32_t emitter,
                                                               uint32_t kinds);

/* The exact state, sorted by id, as `driftless simulate` prints it. These two write at most `capacity` items,
 * set *count to how many there are, and allocate. The array may be null if `capacity` is 0. */
DRIFTLESS_API DriftlessStatus driftless_instance_particles(DriftlessInstance* instance, uint32_t emitter,
                                                           DriftlessParticle* particles, size_t capacity,
                                                           size_t* count);
DRIFTLESS_API DriftlessStatus driftless_instance_bodies(DriftlessInstance* instance, DriftlessBody* bodies,
                                                        size_t capacity, size_t* count);
/* A hash of that state and of the counters, to check a replay with. */
DRIFTLESS_API DriftlessStatus driftless_instance_hash(DriftlessInstance* instance, uint64_t* hash);

/* ---- Scenes: fire an effect at a place, and forget it. A scene is for one thread at a time. ---- */

typedef struct DriftlessScene DriftlessScene;

/* Stands for one firing. It is never 0, and never used twice. */
typedef uint64_t DriftlessPlayId;

/* The options are those of each instance, and may be null. With `jobs`, instances play side by side. */
DRIFTLESS_API DriftlessStatus driftless_scene_create(const DriftlessInstanceOptions* options,
                                                     DriftlessScene** scene);

/* Null is allowed. */
DRIFTLESS_API void driftless_scene_destroy(DriftlessScene* scene);

/* Makes instances beforehand, so that firing allocates nothing while no more than `count` of this effect
 * play. */
DRIFTLESS_API DriftlessStatus driftless_scene_reserve(DriftlessScene* scene, const DriftlessEffect* effect,
                                                      uint32_t count);

/* Plays the effect until it has finished. The scene keeps what it needs of `effect`. `id` may be null. */
DRIFTLESS_API DriftlessStatus driftless_scene_fire(DriftlessScene* scene, const DriftlessEffect* effect,
                                                   int64_t seed, const DriftlessTransform* transform,
                                                   DriftlessPlayId* id);

/* For inputs and readouts, until the scene's next advance or stop. *instance is null once it has ended. Do
 * not destroy it. To let a looping effect run out, turn its emitting off. */
DRIFTLESS_API DriftlessStatus driftless_scene_instance(DriftlessScene* scene, DriftlessPlayId id,
                                                       DriftlessInstance** instance);

/* Ends it at once, if it still plays. */
DRIFTLESS_API DriftlessStatus driftless_scene_stop(DriftlessScene* scene, DriftlessPlayId id);

DRIFTLESS_API DriftlessStatus driftless_scene_advance(DriftlessScene* scene, double seconds);

/* These four are as for an instance, for all that play now or later. */
DRIFTLESS_API DriftlessStatus driftless_scene_share_colliders(DriftlessScene* scene,
                                                              const DriftlessColliderSet* set);
DRIFTLESS_API DriftlessStatus driftless_scene_set_quality(DriftlessScene* scene, double quality);
DRIFTLESS_API DriftlessStatus driftless_scene_filter_events(DriftlessScene* scene, uint32_t kinds);
DRIFTLESS_API DriftlessStatus driftless_scene_set_origin(DriftlessScene* scene, double x, double y);

/* An instance that shows nothing within this part of the world plays on, but gives no triangles. Null shows
 * all. */
DRIFTLESS_API DriftlessStatus driftless_scene_set_view(DriftlessScene* scene, const DriftlessBounds* view);

/* Of all instances, the first fired at the back. Valid until the next such call. It allocates only when more
 * play than ever before. A material's texture is an index for driftless_scene_texture. */
DRIFTLESS_API DriftlessStatus driftless_scene_triangles(DriftlessScene* scene, DriftlessTriangles* triangles);

/* The list grows when an effect is first reserved or fired, and holds each picture once. */
DRIFTLESS_API DriftlessStatus driftless_scene_texture(const DriftlessScene* scene, uint32_t index,
                                                      DriftlessTexture* texture);

typedef struct DriftlessSceneEvent {
    DriftlessPlayId id;
    DriftlessEvent event;
    DriftlessImpact impact;
} DriftlessSceneEvent;

/* Of the last advance, instance by instance. There are at most `eventCapacity` in all. */
typedef struct DriftlessSceneEvents {
    const DriftlessSceneEvent* events;
    size_t count;
    int64_t dropped;
} DriftlessSceneEvents;

typedef struct DriftlessSceneInfo {
    uint32_t playing;
    uint32_t idle;  /* instances that wait to be used again */
    uint32_t drawn; /* in the last triangles or mesh */
    uint32_t textureCount;
} DriftlessSceneInfo;

DRIFTLESS_API DriftlessStatus driftless_scene_events(const DriftlessScene* scene,
                                                     DriftlessSceneEvents* events);
DRIFTLESS_API DriftlessStatus driftless_scene_info(const DriftlessScene* scene, DriftlessSceneInfo* info);

/* ---- Drawing with the reference shader: every material, in one or two draw calls ----
 *
 * The shader reads two textures: a page of an atlas, which changes only when an effect is added, and a
 * mesh's table, which changes with each frame. */

/* The pictures of any number of effects. Any number of threads may draw with it while none adds to it. */
typedef struct DriftlessAtlas DriftlessAtlas;

/* A page grows up to `largestSide` pixels each way, from 256 to 16,384; 0 takes 4096. Then another page is
 * begun. A picture that is too large for a page is scaled down. */
DRIFTLESS_API DriftlessStatus driftless_atlas_create(uint32_t largestSide, DriftlessAtlas** atlas);
/* Null is allowed. */
DRIFTLESS_API void driftless_atlas_destroy(DriftlessAtlas* atlas);

/* Packs what the effect draws with, but for pictures that the atlas has already. `images` are the image files
 * that you have decoded, in any order: each has the `path` that driftless_effect_texture gave, and your
 * pixels, which are not kept. A file that is not among them is drawn as a placeholder, until you add the
 * effect again. `images` may be null if `count` is 0. Nothing leaves an atlas before it is destroyed. */
DRIFTLESS_API DriftlessStatus driftless_atlas_add(DriftlessAtlas* atlas, const DriftlessEffect* effect,
                                                  const DriftlessTexture* images, size_t count);

/* Upload it as it is, with linear filtering and without mipmaps: it holds reductions of its own. */
typedef struct DriftlessAtlasPage {
    const uint8_t* pixels; /* premultiplied R, G, B, A, in rows from v = 0; valid until the next add */
    uint32_t width;
    uint32_t height;
    uint32_t version; /* from 1; it rises whenever the pixels or the size change */
} DriftlessAtlasPage;

DRIFTLESS_API DriftlessStatus driftless_atlas_page_count(const DriftlessAtlas* atlas, uint32_t* count);
DRIFTLESS_API DriftlessStatus driftless_atlas_page(const DriftlessAtlas* atlas, uint32_t index,
                                                   DriftlessAtlasPage* page);

/* 32 bytes: the position at 0, `u` and `v` at 8, the color at 16 and `data` at 20. Only the shader can read
 * `u`, `v` and `data`, and it needs them as full floats. */
typedef struct DriftlessMeshVertex {
    float x;
    float y;
    float u;
    float v;
    DriftlessColor color;
    float data[3];
} DriftlessMeshVertex;

/* One draw call. The shader's colors are premultiplied, and added light has an alpha of 0, so `blend` is
 * never DRIFTLESS_BLEND_ADDITIVE. */
typedef struct DriftlessMeshBatch {
    uint32_t page;
    int32_t blend;
    uint32_t firstIndex;
    uint32_t indexCount;
} DriftlessMeshBatch;

enum { DRIFTLESS_TABLE_WIDTH = 1024 };

/* Everything to draw, from back to front, as quads of either winding. Quad q has the indices 4q + (0, 1, 2,
 * 2, 1, 3) in every mesh, so upload them only when there are more than ever before. */
typedef struct DriftlessMesh {
    const DriftlessMeshVertex* vertices;
    const uint32_t* indices;
    const DriftlessMeshBatch* batches;
    /* Rows of DRIFTLESS_TABLE_WIDTH texels of 4 floats, for the first rows of an unfiltered RGBA32F texture.
     */
    const float* table;
    uint32_t vertexCount;
    uint32_t indexCount;
    uint32_t batchCount;
    uint32_t tableRows;
} DriftlessMesh;

/* `pixelSize` is the side of one of your screen's pixels in meters. With it, edges are smooth and what is
 * thinner than a pixel fades in place of flickering, as in the editor. 0 leaves edges to your renderer.
 *
 * The effect must have been added to the atlas. The arrays are valid until the next such call, and only the
 * first one allocates. */
DRIFTLESS_API DriftlessStatus driftless_instance_mesh(DriftlessInstance* instance,
                                                      const DriftlessAtlas* atlas, double pixelSize,
                                                      DriftlessMesh* mesh);
/* The same for all that a scene shows. It allocates only when more play than ever before. */
DRIFTLESS_API DriftlessStatus driftless_scene_mesh(DriftlessScene* scene, const DriftlessAtlas* atlas,
                                                   double pixelSize, DriftlessMesh* mesh);

enum {
    /* Whole shaders in GLSL ES 3.00. The attributes 0 to 3 are a vertex's four parts, with the color
     * normalized. The uniforms are `transform`, a mat4 from meters to clip space, `atlas` and `table`. */
    DRIFTLESS_SHADER_VERTEX = 0,
    DRIFTLESS_SHADER_FRAGMENT = 1,
    /* The bodies of those two, for an engine with a dialect of its own. Each begins with how to call it. */
    DRIFTLESS_SHADER_VERTEX_FUNCTIONS = 2,
    DRIFTLESS_SHADER_FRAGMENT_FUNCTIONS = 3
};

/* The text is always valid. A mesh needs the shader of its own release. */
DRIFTLESS_API DriftlessStatus driftless_shader(int32_t part, const char** text);

/* ---- The motion contract, for your own objects ---- */

/* Advances one component of dv/dt = acceleration - drag v exactly, so that the result does not depend on how
 * time is cut into steps. Refuses a value that is not finite, a negative drag or time, and an overflow. */
DRIFTLESS_API DriftlessStatus driftless_motion_step(double* position, double* velocity, double acceleration,
                                                    double drag, double seconds);

#ifdef __cplusplus
}
#endif

#endif
