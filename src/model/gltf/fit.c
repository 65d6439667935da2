// Scales a model to stand in for the knight, and puts it on the floor.
#include "model/gltf/reader.h"

// All in metres, once fitted.
#define WIDEST 2.1F // No pose is wider, longer or taller, so a bird or a horse stays in view.
#define FARTHEST_REACH 1.15F // From the pivot.
#define DEEPEST_DIP 0.2F  // A walk that reaches further under the floor is a flight, and is raised.
#define THINNEST 0.05F    // Anything thinner is a sheet.
#define SHEET_HEIGHT 0.6F // Where a sheet that lies flat is held, clear of the floor.
enum { WALK_POSES = 8, VERTICES_A_WALK_POSE = 4096 };

/// The box around every `step`th vertex in a pose, in the file's space.
static tusi_box measure(gltf_reader *reader, int clip, float seconds, int step) {
    const packed *block = reader->block;
    packed_pose(block, &(packed_mix){.clips = {clip, PACKED_NONE}, .seconds = {seconds}},
                reader->bones, reader->pose);
    tusi_box box = BOX_EMPTY;
    for (const packed_part *part = reader->parts; part < reader->parts + reader->part_count;
         part++) {
        for (int i = 0; i < part->vertex_count; i += step) {
            vec3 place;
            packed_place(block, part, i, reader->pose, place);
            if (!glm_vec3_isvalid(place)) return BOX_EMPTY;
            box_include_point(&box, place);
        }
    }
    return box;
}

/// The room that a figure needs. A walk may carry it along, so its width is that of any one pose.
typedef struct room {
    float width, bottom, top;
} room;

static void include_pose(room *needed, const tusi_box *pose) {
    if (box_is_empty(pose)) return;
    needed->width =
        fmaxf(needed->width, fmaxf(pose->max[0] - pose->min[0], pose->max[2] - pose->min[2]));
    needed->bottom = fminf(needed->bottom, pose->min[1]);
    needed->top = fmaxf(needed->top, pose->max[1]);
}

static room room_for(gltf_reader *reader, const tusi_box *standing, int walk) {
    const packed *block = reader->block;
    room needed = {0, FLT_MAX, -FLT_MAX};
    include_pose(&needed, standing);
    for (int i = 0; i < WALK_POSES && walk != PACKED_NONE; i++) {
        const float seconds =
            PACKED(block, packed_clip, clips)[walk].duration * ((float)i / WALK_POSES);
        const tusi_box pose =
            measure(reader, walk, seconds, 1 + block->vertices.count / VERTICES_A_WALK_POSE);
        include_pose(&needed, &pose);
    }
    return needed;
}

packed *gltf_finish(gltf_reader *reader, int standing, int walk) {
    if (!reader->done || reader->refusal) return NULL;
    packed *block = reader->block;
    reader->bones = GLTF_NEW(reader, packed_bone, (uint64_t)block->nodes.count);
    reader->pose = GLTF_NEW(reader, mat4, (uint64_t)packed_pose_size(block));
    if (reader->refusal) return NULL;
    reader->standing_clip = standing;
    block->scale = 1.0F;
    glm_vec3_zero(block->shift);
    tusi_box box = measure(reader, standing, 0.0F, 1);
    if (box_is_empty(&box)) {
        gltf_damaged(reader, "a position is not finite");
        return NULL;
    }
    const room needed = room_for(reader, &box, walk);
    vec3 size;
    glm_vec3_sub(box.max, box.min, size);
    const float units =
        fmaxf(size[1] / FIGURE_HEIGHT, fmaxf(needed.width, needed.top - needed.bottom) / WIDEST);
    if (!(units > 1e-12F && units < 1e12F)) {
        gltf_refuse(reader, "empty", NULL);
        return NULL;
    }

    block->scale = 1.0F / units;
    const float ground =
        box.min[1] - needed.bottom > DEEPEST_DIP * units ? needed.bottom : box.min[1];
    for (int axis = 0; axis < 3; axis++) {
        // The file's own origin is the better pivot, unless it lies well away from the middle.
        const float middle = box.min[axis] + 0.5F * size[axis];
        const bool lopsided = fabsf(middle) > size[axis] / 4 ||
                              fabsf(middle) + size[axis] / 2 > FARTHEST_REACH * units;
        const float pivot = axis == 1 ? ground : lopsided ? middle : 0.0F;
        const float lift =
            axis == 1 && needed.top - needed.bottom < THINNEST * units ? SHEET_HEIGHT : 0.0F;
        block->shift[axis] = lift - pivot / units;
        block->bounds.min[axis] = axis == 1 ? 0.0F : (box.min[axis] - pivot) / units;
        block->bounds.max[axis] = lift + (box.max[axis] - pivot) / units;
    }
    // From behind, a sheet would not be there at all.
    for (int i = 0; i < block->parts.count && glm_vec3_min(size) < THINNEST * units; i++)
        PACKED(block, packed_part, parts)[i].surface.two_sided = true;
    return block;
}
