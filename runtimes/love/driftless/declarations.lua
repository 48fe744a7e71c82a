-- The part of driftless.h that this module calls. A test holds each declaration against the header.
return [[
typedef int32_t DriftlessStatus;
const char* driftless_last_refusal(void);
typedef struct DriftlessEffect DriftlessEffect;
DriftlessStatus driftless_effect_load_memory(const void* bytes, size_t size, const char* folder, DriftlessEffect**
    effect, char* error, size_t errorSize);
void driftless_effect_destroy(DriftlessEffect* effect);
typedef struct DriftlessEffectInfo { const char* name; const char* warnings; int64_t seed; double duration; double
    pixelsPerMeter; uint32_t emitterCount; uint32_t textureCount; bool loops; } DriftlessEffectInfo;
typedef struct DriftlessTexture { const char* path; const uint8_t* pixels; uint32_t width; uint32_t height; }
    DriftlessTexture;
DriftlessStatus driftless_effect_info(const DriftlessEffect* effect, DriftlessEffectInfo* info);
DriftlessStatus driftless_effect_texture(const DriftlessEffect* effect, uint32_t index, DriftlessTexture* texture);
DriftlessStatus driftless_effect_emitter_name(const DriftlessEffect* effect, uint32_t emitter, const char** name);
DriftlessStatus driftless_effect_find_emitter(const DriftlessEffect* effect, const char* name, uint32_t* emitter);
enum { DRIFTLESS_PARAMETER_NUMBER = 0, DRIFTLESS_PARAMETER_COLOR = 1, DRIFTLESS_PARAMETER_POINT = 2,
    DRIFTLESS_PARAMETER_SWITCH = 3 };
typedef struct DriftlessParameter { const char* name; int32_t type; double defaultValue[4]; double min; double max; }
    DriftlessParameter;
DriftlessStatus driftless_effect_parameter_count(const DriftlessEffect* effect, uint32_t* count);
DriftlessStatus driftless_effect_parameter(const DriftlessEffect* effect, uint32_t index, DriftlessParameter*
    parameter);
DriftlessStatus driftless_effect_variant_count(const DriftlessEffect* effect, uint32_t* count);
DriftlessStatus driftless_effect_variant_name(const DriftlessEffect* effect, uint32_t variant, const char** name);
typedef struct DriftlessJobs DriftlessJobs;
typedef struct DriftlessInstance DriftlessInstance;
typedef struct DriftlessInstanceOptions { size_t size; DriftlessJobs* jobs; uint32_t eventCapacity; uint32_t
    colliderCapacity; bool acceptsWind; double headroom; uint32_t colliderPointCapacity; bool yDown; uint8_t
    reserved[3]; } DriftlessInstanceOptions;
DriftlessStatus driftless_instance_create(const DriftlessEffect* effect, int64_t seed, const DriftlessInstanceOptions*
    options, DriftlessInstance** instance);
void driftless_instance_destroy(DriftlessInstance* instance);
DriftlessStatus driftless_instance_advance(DriftlessInstance* instance, double seconds);
DriftlessStatus driftless_instance_seek_keeping_inputs(DriftlessInstance* instance, double time);
typedef struct DriftlessTransform { double x; double y; double degrees; double scale; bool flipX; bool flipY; }
    DriftlessTransform;
enum { DRIFTLESS_COLLIDER_PLANE = 0, DRIFTLESS_COLLIDER_SEGMENT = 1, DRIFTLESS_COLLIDER_CIRCLE = 2,
    DRIFTLESS_COLLIDER_BOX = 3, DRIFTLESS_COLLIDER_POLYGON = 4, DRIFTLESS_COLLIDER_POLYLINE = 5 };
typedef struct DriftlessOutline { int32_t type; double x0; double y0; double x1; double y1; double radius; const
    double* points; uint32_t pointCount; } DriftlessOutline;
DriftlessStatus driftless_instance_set_transform(DriftlessInstance* instance, const DriftlessTransform* transform,
    double seconds);
DriftlessStatus driftless_instance_set_emitting(DriftlessInstance* instance, bool emitting);
DriftlessStatus driftless_instance_set_emitter_on(DriftlessInstance* instance, uint32_t emitter, bool on);
DriftlessStatus driftless_instance_set_quality(DriftlessInstance* instance, double quality);
DriftlessStatus driftless_instance_set_number(DriftlessInstance* instance, uint32_t parameter, double value);
DriftlessStatus driftless_instance_set_color(DriftlessInstance* instance, uint32_t parameter, double red, double
    green, double blue, double alpha);
DriftlessStatus driftless_instance_set_point(DriftlessInstance* instance, uint32_t parameter, double x, double y);
DriftlessStatus driftless_instance_set_switch(DriftlessInstance* instance, uint32_t parameter, bool on);
DriftlessStatus driftless_instance_set_variant(DriftlessInstance* instance, const char* name);
DriftlessStatus driftless_instance_set_rate_multiplier(DriftlessInstance* instance, double multiplier);
DriftlessStatus driftless_instance_burst(DriftlessInstance* instance, uint32_t emitter, uint32_t count);
DriftlessStatus driftless_instance_set_wind(DriftlessInstance* instance, double x, double y);
DriftlessStatus driftless_instance_move_colliders(DriftlessInstance* instance, const DriftlessOutline* colliders,
    size_t count, double seconds);
enum { DRIFTLESS_BLEND_NORMAL = 0, DRIFTLESS_BLEND_ADDITIVE = 1, DRIFTLESS_BLEND_MULTIPLY = 2, DRIFTLESS_BLEND_SCREEN
    = 3 };
typedef struct DriftlessColor { uint8_t r; uint8_t g; uint8_t b; uint8_t a; } DriftlessColor;
typedef struct DriftlessBounds { double minX; double minY; double maxX; double maxY; bool empty; } DriftlessBounds;
DriftlessStatus driftless_instance_bounds(DriftlessInstance* instance, DriftlessBounds* bounds);
typedef struct DriftlessSummary { double time; int64_t particles; int64_t bodies; int64_t merges; int64_t splits; bool
    finished; } DriftlessSummary;
enum { DRIFTLESS_EVENT_HIT = 0, DRIFTLESS_EVENT_DEATH = 1, DRIFTLESS_EVENT_MERGE = 2, DRIFTLESS_EVENT_SPLIT = 3,
    DRIFTLESS_EVENT_ARRIVAL = 4 };
typedef struct DriftlessEvent { int32_t kind; int32_t emitter; int64_t id; double time; double x; double y; double
    velocityX; double velocityY; double normalX; double normalY; bool isBody; } DriftlessEvent;
typedef struct DriftlessEvents { const DriftlessEvent* events; size_t count; int64_t dropped; } DriftlessEvents;
enum { DRIFTLESS_OWNER_EFFECT = 0, DRIFTLESS_OWNER_INSTANCE = 1, DRIFTLESS_OWNER_SET = 2 };
typedef struct DriftlessImpact { double speed; int32_t collider; int32_t owner; } DriftlessImpact;
DriftlessStatus driftless_instance_summary(DriftlessInstance* instance, DriftlessSummary* summary);
DriftlessStatus driftless_instance_events(DriftlessInstance* instance, DriftlessEvents* events);
DriftlessStatus driftless_instance_impacts(DriftlessInstance* instance, const DriftlessImpact** impacts);
enum { DRIFTLESS_ALL_EMITTERS = -2 };
DriftlessStatus driftless_instance_filter_events(DriftlessInstance* instance, int32_t emitter, uint32_t kinds);
DriftlessStatus driftless_instance_hash(DriftlessInstance* instance, uint64_t* hash);
typedef struct DriftlessAtlas DriftlessAtlas;
DriftlessStatus driftless_atlas_create(uint32_t largestSide, DriftlessAtlas** atlas);
void driftless_atlas_destroy(DriftlessAtlas* atlas);
DriftlessStatus driftless_atlas_add(DriftlessAtlas* atlas, const DriftlessEffect* effect, const DriftlessTexture*
    images, size_t count);
typedef struct DriftlessAtlasPage { const uint8_t* pixels; uint32_t width; uint32_t height; uint32_t version; }
    DriftlessAtlasPage;
DriftlessStatus driftless_atlas_page_count(const DriftlessAtlas* atlas, uint32_t* count);
DriftlessStatus driftless_atlas_page(const DriftlessAtlas* atlas, uint32_t index, DriftlessAtlasPage* page);
typedef struct DriftlessMeshVertex { float x; float y; float u; float v; DriftlessColor color; float data[3]; }
    DriftlessMeshVertex;
typedef struct DriftlessMeshBatch { uint32_t page; int32_t blend; uint32_t firstIndex; uint32_t indexCount; }
    DriftlessMeshBatch;
enum { DRIFTLESS_TABLE_WIDTH = 1024 };
typedef struct DriftlessMesh { const DriftlessMeshVertex* vertices; const uint32_t* indices; const DriftlessMeshBatch*
    batches; const float* table; uint32_t vertexCount; uint32_t indexCount; uint32_t batchCount; uint32_t tableRows; }
    DriftlessMesh;
DriftlessStatus driftless_instance_mesh(DriftlessInstance* instance, const DriftlessAtlas* atlas, double pixelSize,
    DriftlessMesh* mesh);
enum { DRIFTLESS_SHADER_VERTEX = 0, DRIFTLESS_SHADER_FRAGMENT = 1, DRIFTLESS_SHADER_VERTEX_FUNCTIONS = 2,
    DRIFTLESS_SHADER_FRAGMENT_FUNCTIONS = 3 };
DriftlessStatus driftless_shader(int32_t part, const char** text);
]]
