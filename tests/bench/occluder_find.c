// Times tusi_occluder_find() among 10,000 boxes, with and without the tree: `make bench-occluder`.
#include <stdio.h>
#include <time.h>

#include "base/random.h"
#include "effects/occluder.h"

enum { BOXES = 10000, WANTED_SPEEDUP = 20 };

static float somewhere(uint32_t seed) {
    return random_between(seed, -150, 150);
}

// Microseconds of processor time for one search, from a different place each time.
static double time_search(const tusi_occluder_boxes *level, uint32_t rounds) {
    static bool blocking[BOXES];
    const tusi_occluder settings = tusi_occluder_defaults();
    tusi_occluder_subject knight = tusi_occluder_subject_defaults();
    clock_t start = clock();
    for (uint32_t i = 0; i < rounds; i++) {
        knight.position[0] = somewhere(~(2 * i));
        knight.position[2] = somewhere(~(2 * i + 1));
        const float eye[3] = {knight.position[0] + 8, 9, knight.position[2] + 8};
        tusi_occluder_find(&settings, eye, &knight, 1, level, blocking);
    }
    return (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC / rounds;
}

int main(void) {
    static tusi_box boxes[BOXES];
    static tusi_occluder_node tree[2 * BOXES];
    for (uint32_t i = 0; i < BOXES; i++) {
        float x = somewhere(2 * i);
        float z = somewhere(2 * i + 1);
        boxes[i] = (tusi_box){{x, 0, z}, {x + (i % 2 ? 3 : 0.6F), 3, z + (i % 2 ? 0.6F : 3)}};
    }
    clock_t start = clock();
    tusi_occluder_build_tree(boxes, BOXES, tree);
    double build = (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC;
    double each = time_search(&(tusi_occluder_boxes){boxes, BOXES}, 2000);
    double searched = time_search(&(tusi_occluder_boxes){boxes, BOXES, tree}, 100000);
    printf("Each box: %.1f us. The tree: %.2f us, %.0f times faster, built in %.1f ms.\n", each,
           searched, each / searched, build);
    return each / searched < WANTED_SPEEDUP;
}
