/* Plays an effect for three seconds, and prints what there is to draw.
 *
 *     cc minimal.c $(pkg-config --cflags --libs driftless) -o minimal
 *     ./minimal comet.json
 */
#include <driftless/driftless.h>

#include <stdio.h>
#include <stdlib.h>

static void check(DriftlessStatus status) {
    if (status != DRIFTLESS_OK) {
        fprintf(stderr, "%s\n", driftless_last_refusal());
        exit(1);
    }
}

int main(int argc, char** argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: minimal EFFECT.json\n");
        return 2;
    }

    DriftlessEffect* effect;
    char error[1024];
    if (driftless_effect_load_file(argv[1], &effect, error, sizeof error) != DRIFTLESS_OK) {
        fprintf(stderr, "%s\n", error);
        return 1;
    }
    DriftlessEffectInfo info;
    check(driftless_effect_info(effect, &info));
    DriftlessInstance* instance;
    check(driftless_instance_create(effect, info.seed, NULL, &instance));

    for (int frame = 1; frame <= 180; ++frame) {
        check(driftless_instance_advance(instance, 1.0 / 60));
        DriftlessTriangles triangles; /* A game hands these to its GPU. */
        check(driftless_instance_triangles(instance, &triangles));
        if (frame % 30 == 0) {
            DriftlessSummary now;
            check(driftless_instance_summary(instance, &now));
            printf("%.1f s: %lld particles, %lld bodies, %u triangles in %u batches\n", now.time,
                   (long long)now.particles, (long long)now.bodies, (unsigned)triangles.indexCount / 3,
                   (unsigned)triangles.batchCount);
        }
    }

    driftless_instance_destroy(instance);
    driftless_effect_destroy(effect);
    return 0;
}
