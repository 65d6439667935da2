#include "scenes/occluder_rig.h"

occluder_rig *occluder_rig_create(arena *memory, const scenery *static_scene) {
    const int count = static_scene->wall_count;
    tusi_occluder_node *tree = ARENA_NEW(memory, tusi_occluder_node, 2 * count);
    tusi_occluder_build_tree(static_scene->walls, count, tree);
    occluder_rig *rig = ARENA_NEW(memory, occluder_rig, 1);
    rig->walls = (tusi_occluder_boxes){static_scene->walls, count, tree};
    rig->blocking = ARENA_NEW(memory, bool, count);
    return rig;
}

size_t occluder_rig_state_size(const occluder_rig *rig) {
    return (size_t)rig->walls.count * sizeof(float);
}

int occluder_rig_update(occluder_rig *rig, const tusi_occluder *settings, const vec3 eye,
                        const tusi_occluder_subject *subjects, int subject_count, float *fades,
                        float seconds) {
    const int in_the_way =
        tusi_occluder_find(settings, eye, subjects, subject_count, &rig->walls, rig->blocking);
    tusi_occluder_fade(settings, rig->blocking, fades, rig->walls.count, seconds);
    return in_the_way;
}

void occluder_rig_show(occluder_rig *rig, render_frame *frame, occluder_view view) {
    rig->shown = view;
    occluder_pass_add(frame, &rig->shown);
}
