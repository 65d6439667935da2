// Makes a packed block walk: its parts become meshes and materials, and its clips follow a gait.
#include <string.h>

#include "model/packed.h"

#define WALKING_SPEED 0.4F  // Metres a second at which the walk has wholly replaced the idle clip.
#define STRIDE_SECONDS 1.2F // A much longer walk is taken to hold several strides.
#define LEAST_TRAVEL 0.4F   // Metres. A clip that ends nearer its start walks on the spot.
#define FARTHEST 20.0F      // Metres from the feet. No bounds reach further.
#define BOUNDS_MARGIN 0.1F  // Metres, for the poses between those that are measured.
#define RIM 0.35F
enum { IDLE, WALK, BOUNDS_SAMPLES = 32 };

typedef struct rig {
    const packed *block;
    packed_bone *bones;
    mat4 *joints; ///< Scratch space for measuring.
    const tusi_box *joint_bounds;
    int clips[2];
    float durations[2];
    vec3 travel[2]; ///< How far each clip carries the figure in one loop. Posing takes it out.
} rig;

/// `phases` count loops of the idle and the walk.
static void pose_at(const rig *self, const float phases[2], float share, mat4 *joints) {
    packed_mix mix = {.share = share};
    for (int side = 0; side < 2; side++) {
        mix.clips[side] = self->clips[side];
        mix.seconds[side] = phases[side] * self->durations[side];
        const float weight = side == WALK ? share : 1.0F - share;
        glm_vec3_muladds((float *)self->travel[side], -phases[side] * weight, mix.offset);
    }
    packed_pose(self->block, &mix, self->bones, joints);
}

static void pose(const model *figure, const gait *walker, float time, mat4 *joints) {
    const rig *self = figure->rig;
    const float travel = glm_vec3_norm((float *)self->travel[WALK]);
    const float strides = fmaxf(1.0F, floorf(self->durations[WALK] / STRIDE_SECONDS + 0.4F));
    float phases[2] = {self->durations[IDLE] > 1e-3F ? time / self->durations[IDLE] : 0.0F,
                       travel > 0.0F ? walker->distance / travel : walker->cycle / strides};
    for (int side = 0; side < 2; side++) phases[side] -= floorf(phases[side]);
    const float share = glm_smoothstep(0.0F, WALKING_SPEED, walker->speed);
    pose_at(self, phases, self->clips[WALK] == PACKED_NONE ? 0.0F : share, joints);
}

/// Grows `room` around one pose, and gives the middle of its joints' boxes.
static void measure(const rig *self, float phase, float share, tusi_box *room, vec3 middle) {
    pose_at(self, (float[]){phase, phase}, share, self->joints);
    const int count = self->block->joints.count;
    glm_vec3_zero(middle);
    for (int i = 0; i < count; i++) {
        if (box_is_empty(&self->joint_bounds[i])) continue;
        const tusi_box limb = box_transform(&self->joint_bounds[i], self->joints[i]);
        for (int axis = 0; axis < 3; axis++) {
            // fmaxf() also turns the NaN of an overflowed box into a number.
            const float low = fminf(fmaxf(limb.min[axis], -FARTHEST), FARTHEST);
            const float high = fminf(fmaxf(limb.max[axis], -FARTHEST), FARTHEST);
            room->min[axis] = fminf(room->min[axis], low - BOUNDS_MARGIN);
            room->max[axis] = fmaxf(room->max[axis], high + BOUNDS_MARGIN);
            middle[axis] += (low + high) / (float)(2 * count);
        }
    }
}

void packed_model_set_clips(model *figure, int walk, int idle) {
    rig *self = figure->rig;
    const packed_clip *clips = PACKED(self->block, packed_clip, clips);
    self->clips[IDLE] = idle == PACKED_NONE ? walk : idle;
    self->clips[WALK] = walk;
    self->durations[IDLE] = idle == PACKED_NONE ? 0.0F : clips[idle].duration;
    self->durations[WALK] = walk == PACKED_NONE ? 0.0F : clips[walk].duration;
    memset(self->travel, 0, sizeof self->travel);
    tusi_box room = figure->bounds;
    vec3 start;
    for (int side = 0; side < 2; side++) {
        tusi_box unused = room;
        vec3 travel;
        measure(self, 0.0F, (float)side, &unused, start);
        measure(self, 1.0F, (float)side, &unused, travel);
        glm_vec3_sub(travel, start, travel);
        travel[1] = 0.0F;
        if (glm_vec3_norm(travel) > LEAST_TRAVEL) glm_vec3_copy(travel, self->travel[side]);
    }
    for (int halves = 0; halves <= 2; halves++) {
        for (int i = 0; i <= BOUNDS_SAMPLES; i++)
            measure(self, (float)i / BOUNDS_SAMPLES, 0.5F * (float)halves, &room, start);
    }
    for (int i = 0; i < figure->part_count; i++) figure->parts[i].mesh->bounds = room;
}

/// Parts that sample one image in one way share a texture.
static texture *texture_for(arena *memory, const model *figure, const packed_surface *surface,
                            const image *picture) {
    const texture wanted = {.width = picture->width,
                            .height = picture->height,
                            .layers = 1,
                            .blocky = surface->blocky,
                            .wrap = {surface->wrap[0], surface->wrap[1]},
                            .images = {picture}};
    for (int i = 0; i < figure->part_count; i++) {
        texture *known = figure->parts[i].material->texture;
        if (known && known->images[0] == picture && known->blocky == wanted.blocky &&
            known->wrap[0] == wanted.wrap[0] && known->wrap[1] == wanted.wrap[1])
            return known;
    }
    texture *made = ARENA_NEW(memory, texture, 1);
    *made = wanted;
    return made;
}

model *packed_model_create(arena *memory, packed *block, const image *const *images) {
    static const shader *const shaders[] = {&shader_opaque, &shader_mask, &shader_transparent};
    rig *self = ARENA_NEW(memory, rig, 1);
    self->block = block;
    self->bones = ARENA_NEW(memory, packed_bone, block->nodes.count);
    self->joints = ARENA_NEW(memory, mat4, block->joints.count);
    model *figure = ARENA_NEW(memory, model, 1);
    *figure = (model){.parts = ARENA_NEW(memory, model_part, block->parts.count),
                      .joint_count = block->joints.count,
                      .bounds = block->bounds,
                      .pose = pose,
                      .rig = self};
    for (; figure->part_count < block->parts.count; figure->part_count++) {
        const packed_part *part = &PACKED(block, packed_part, parts)[figure->part_count];
        const packed_surface *surface = &part->surface;
        mesh *shape = ARENA_NEW(memory, mesh, 1);
        *shape = (mesh){.name = "hero",
                        .vertices = PACKED(block, vertex, vertices) + part->first_vertex,
                        .indices = PACKED(block, uint32_t, indices) + part->first_index,
                        .vertex_count = part->vertex_count,
                        .index_count = part->index_count,
                        .skinned = true};
        material *look = ARENA_NEW(memory, material, 1);
        *look = (material){.shader = shaders[surface->domain],
                           .cutoff = surface->cutoff,
                           .rim = RIM,
                           .unlit = surface->unlit,
                           .two_sided = surface->two_sided};
        if (surface->image != PACKED_NONE)
            look->texture = texture_for(memory, figure, surface, images[surface->image]);
        figure->parts[figure->part_count] = (model_part){shape, look, {1, 1, 1, 1}};
    }
    figure_measure_joints(memory, figure);
    self->joint_bounds = figure->parts->mesh->joint_bounds;
    packed_model_set_clips(figure, PACKED_NONE, PACKED_NONE);
    return figure;
}
