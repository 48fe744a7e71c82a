/* A game as release 1.0 would have it. It is compiled with that release's header, which lies beside it and
 * never changes, and runs with today's library. It calls every function of that header. */
#include "driftless.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(holds) expect(holds, #holds)
#define CALL(call) expect((call) == DRIFTLESS_OK, #call)

static void expect(bool holds, const char* what) {
    if (!holds) {
        fprintf(stderr, "failed: %s\n", what);
        exit(1);
    }
}

static bool near(double actual, double expected) {
    return fabs(actual - expected) < 1e-5;
}

static void runInTurn(void* user, size_t count, DriftlessJob job, void* context) {
    (void)user;
    for (size_t index = 0; index < count; ++index)
        job(context, index);
}

static DriftlessEffect* loadDrops(void) {
    const char* text = "{\"format\": \"driftless-effect\", \"version\": 1, \"name\": \"Drops\","
                       " \"emitters\": [{\"name\": \"drops\", \"lifetime\": 9, \"look\": {\"size\": 0.5},"
                       "  \"motion\": {\"speed\": 2, \"direction\": -90},"
                       "  \"collision\": {\"response\": \"bounce\", \"restitution\": 0.5}}]}";
    DriftlessEffect* effect = NULL;
    char error[256];
    EXPECT(driftless_effect_load_file("missing.json", &effect, error, sizeof error) ==
           DRIFTLESS_ERROR_EFFECT);
    CALL(driftless_effect_load_memory(text, strlen(text), NULL, &effect, error, sizeof error));
    DriftlessEffectInfo info;
    CALL(driftless_effect_info(effect, &info));
    EXPECT(strcmp(info.name, "Drops") == 0 && info.emitterCount == 1 && info.textureCount == 1 && info.loops);
    DriftlessTexture texture;
    CALL(driftless_effect_texture(effect, 0, &texture));
    EXPECT(texture.path == NULL && texture.pixels != NULL && texture.width > 0);
    const char* name = NULL;
    uint32_t emitter = 9;
    CALL(driftless_effect_emitter_name(effect, 0, &name));
    CALL(driftless_effect_find_emitter(effect, name, &emitter));
    EXPECT(emitter == 0);
    return effect;
}

/* Three drops fall from (5, 1), hit the floor after half a second, and rise at half their speed. */
static void play(DriftlessInstance* instance) {
    const DriftlessTransform transform = {0, 0, 0, 1, false, false};
    const DriftlessCollider floor = {DRIFTLESS_COLLIDER_PLANE, 0, 0, 0, 1, 0};
    CALL(driftless_instance_set_transform(instance, &transform, 0));
    CALL(driftless_instance_move(instance, 5, 1, 0));
    CALL(driftless_instance_set_colliders(instance, &floor, 1));
    CALL(driftless_instance_set_wind(instance, 3, 0));
    CALL(driftless_instance_set_emitting(instance, true));
    CALL(driftless_instance_set_rate_multiplier(instance, 2));
    CALL(driftless_instance_set_tint(instance, 1, 0, 1, 1));
    CALL(driftless_instance_burst(instance, 0, 3));
    CALL(driftless_instance_advance(instance, 0.75));
}

static void checkReadouts(DriftlessInstance* instance) {
    DriftlessEvents events;
    CALL(driftless_instance_events(instance, &events));
    EXPECT(events.count == 3 && events.dropped == 0);
    const DriftlessEvent hit = events.events[2];
    EXPECT(hit.kind == DRIFTLESS_EVENT_HIT && hit.id == 2 && near(hit.time, 0.5) && near(hit.normalY, 1));
    DriftlessSummary summary;
    CALL(driftless_instance_summary(instance, &summary));
    EXPECT(near(summary.time, 0.75) && summary.particles == 3 && !summary.finished);
    DriftlessCounters counters;
    CALL(driftless_instance_counters(instance, 0, &counters));
    EXPECT(counters.born == 3 && counters.peak == 3);
    DriftlessParticle particles[3];
    size_t count = 0;
    CALL(driftless_instance_particles(instance, 0, particles, 3, &count));
    EXPECT(count == 3 && near(particles[2].x, 5) && near(particles[2].y, 0.25));
    CALL(driftless_instance_bodies(instance, NULL, 0, &count));
    EXPECT(count == 0);

    DriftlessTriangles mesh;
    CALL(driftless_instance_triangles(instance, &mesh));
    EXPECT(mesh.vertexCount == 12 && mesh.batchCount == 1 && mesh.batches[0].indexCount == 18);
    EXPECT(mesh.vertices[11].color.r == 255 && mesh.vertices[11].color.g == 0);
    DriftlessSprites sprites;
    CALL(driftless_instance_sprites(instance, &sprites));
    EXPECT(sprites.spriteCount == 3 && near(sprites.sprites[2].y, 0.25) &&
           near(sprites.sprites[2].width, 0.5));
    DriftlessBounds bounds;
    CALL(driftless_instance_bounds(instance, &bounds));
    EXPECT(!bounds.empty && bounds.minX < 5 && bounds.maxX > 5);
}

int main(void) {
    EXPECT(strncmp(driftless_version(), "1.", 2) == 0 && strlen(driftless_status_text(DRIFTLESS_OK)) > 0);
    DriftlessEffect* effect = loadDrops();
    DriftlessJobs* jobs = NULL;
    CALL(driftless_jobs_create_threads(1, &jobs));
    driftless_jobs_destroy(jobs);
    CALL(driftless_jobs_create_hosted(runInTurn, NULL, 2, &jobs));

    /* Whatever follows the options of 1.0 may not be read as the members that came later. */
    DriftlessInstanceOptions options[2];
    memset(options, 0xff, sizeof options);
    options[0].size = sizeof options[0];
    options[0].jobs = jobs;
    options[0].eventCapacity = 8;
    options[0].colliderCapacity = 1;
    options[0].acceptsWind = true;
    DriftlessInstance* instance = NULL;
    CALL(driftless_instance_create(effect, 1, options, &instance));

    uint64_t hashes[2];
    play(instance);
    checkReadouts(instance);
    CALL(driftless_instance_hash(instance, &hashes[0]));
    CALL(driftless_instance_seek(instance, 2));
    CALL(driftless_instance_restart(instance, 1));
    play(instance);
    CALL(driftless_instance_hash(instance, &hashes[1]));
    EXPECT(hashes[0] == hashes[1]);

    double position = 0;
    double velocity = 10;
    CALL(driftless_motion_step(&position, &velocity, 0, 2, 1));
    EXPECT(near(position, 4.323324));

    driftless_instance_destroy(instance);
    driftless_jobs_destroy(jobs);
    driftless_effect_destroy(effect);
    return 0;
}
