#include "scenes/occluder_rig.h"

occluder_rig *occluder_rig_create(arena *memory, const dungeon *kit) {
    const int count = kit->static_scene->wall_count;
    occluder_rig *rig = ARENA_NEW(memory, occluder_rig, 1);
    rig->pieces = ARENA_NEW(memory, tusi_occluder_piece, count);
    for (int wall = 0; wall < count; wall++) rig->pieces[wall] = dungeon_piece(kit, wall);
    const size_t floats = tusi_occluder_level_bytes(count) / sizeof(float);
    rig->level = tusi_occluder_level_make(rig->pieces, count, ARENA_NEW(memory, float, floats));
    rig->drawn_fades = ARENA_NEW(memory, float, count);
    return rig;
}

size_t occluder_rig_state_size(const occluder_rig *rig) {
    return (size_t)rig->level.count * sizeof(float);
}

int occluder_rig_update(occluder_rig *rig, const tusi_occluder *settings, const camera *eye,
                        const tusi_occluder_subject *subjects, int subject_count, float *fades,
                        float seconds) {
    // The state may have been replaced since the last update, so the level takes up from it.
    tusi_occluder_level *level = &rig->level;
    level->fades = fades;
    level->fading_count = 0;
    for (int wall = 0; wall < level->count; wall++)
        if (fades[wall] > 0) level->fading[level->fading_count++] = wall;
    const tusi_view view = tusi_view_make(eye->view[0], eye->projection[0], 1, 1);
    return tusi_occluder_update(settings, &view, subjects, subject_count, level, seconds);
}

const float *occluder_rig_drawn_fades(occluder_rig *rig, const float *fades) {
    for (int wall = 0; wall < rig->level.count; wall++) {
        const bool whole = rig->pieces[wall].group && fades[wall] > 0;
        rig->drawn_fades[wall] = whole ? OCCLUDER_WHOLE + fades[wall] : fades[wall];
    }
    return rig->drawn_fades;
}

void occluder_rig_show(occluder_rig *rig, render_frame *frame, occluder_view view) {
    rig->shown = view;
    occluder_pass_add(frame, &rig->shown);
}
