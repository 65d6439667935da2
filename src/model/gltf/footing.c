// Finds which way a clip walks, and how far. Either the clip carries the whole figure along, or it
// walks on the spot, and then its planted foot slides backward as fast as the ground should pass.
// It watches vertices rather than joints, so it needs no names, and suits morph targets and wheels.
#include <stdlib.h>

#include "model/gltf/reader.h"

// Lengths are in metres, once fitted.
#define LEAST_TRAVEL 0.4F // A clip that ends nearer its start walks on the spot.
#define WIDEST_SEAM 0.2F  // The mean gap between the ends of a clip that loops.
#define FOOT_SHARE 0.2F   // Of the figure's height. The feet are within it.
#define CONTACT 0.03F     // A foot this near the ground is on it.
#define CLOSE_CONTACT 0.004F
#define STEEPEST_SLIDE 0.4F  // A vertex that rises or falls more steeply is not planted.
#define LEAST_PLANTED 0.15F  // The share of a walk in which some foot is planted.
#define LEAST_AGREEMENT 0.5F // Among planted vertices, of which way they slide. Wings cancel out.
#define LEAST_STRIDE 0.2F    // A foot that slides less in a loop is standing.
#define SHORTEST_STRIDE 0.6F // Shorter legs slide a little, rather than blur.
#define SNAP_DEGREES 20.0F   // A facing this near an axis is that axis.
#define STEPS_A_SECOND 30.0F
#define MOST_WORK 50000000U // For all clips together. Those that are left walk by the clock.
enum { BODY_PROBES = 64, FOOT_PROBES = 384, MOST_PROBES = BODY_PROBES + FOOT_PROBES };
enum { LEAST_STEPS = 32, MOST_STEPS = 128, MOST_SEARCHED = 65536 };

/// The vertices that are watched: some from all over the body, and then some from its feet.
typedef struct gltf_probes {
    struct {
        const packed_part *part;
        int index;
    } vertices[MOST_PROBES];
    int count, body_count;
    vec3 places[MOST_STEPS + 1][MOST_PROBES]; ///< In each pose of a clip.
} gltf_probes;

/// Adds one in every `spacing` of the posed vertices below `height`, unless `spacing` is 0. Returns
/// how many lie below it.
static int add_probes(gltf_reader *reader, float height, int spacing) {
    gltf_probes *probes = reader->probes;
    int found = 0;
    for (const packed_part *part = reader->parts; part < reader->parts + reader->part_count;
         part++) {
        for (int i = 0; i < part->vertex_count;
             i += 1 + reader->block->vertices.count / MOST_SEARCHED) {
            vec3 place;
            packed_place(reader->block, part, i, reader->pose, place);
            if (!(place[1] < height)) continue;
            if (spacing && found % spacing == 0 && probes->count < MOST_PROBES) {
                probes->vertices[probes->count].part = part;
                probes->vertices[probes->count++].index = i;
            }
            found++;
        }
    }
    return found;
}

static void pose(gltf_reader *reader, int clip, float seconds) {
    packed_pose(reader->block, &(packed_mix){.clips = {clip, PACKED_NONE}, .seconds = {seconds}},
                reader->bones, reader->pose);
}

static bool choose_probes(gltf_reader *reader) {
    reader->probes = GLTF_NEW(reader, gltf_probes, 1);
    if (!reader->probes) return false;
    pose(reader, reader->standing_clip, 0.0F);
    add_probes(reader, FLT_MAX, 1 + add_probes(reader, FLT_MAX, 0) / BODY_PROBES);
    reader->probes->body_count = reader->probes->count;
    const float ankles = FOOT_SHARE * reader->block->bounds.max[1];
    add_probes(reader, ankles, 1 + add_probes(reader, ankles, 0) / FOOT_PROBES);
    return true;
}

static void locate_probes(gltf_reader *reader, int clip, float seconds, vec3 *places) {
    const gltf_probes *probes = reader->probes;
    pose(reader, clip, seconds);
    for (int i = 0; i < probes->count; i++)
        packed_place(reader->block, probes->vertices[i].part, probes->vertices[i].index,
                     reader->pose, places[i]);
}

/// How far along the ground the body is at the clip's end. Returns whether it ends in the pose that
/// it began in, as a walk does and a fall does not.
static bool find_travel(gltf_reader *reader, int clip, float duration, vec3 travel) {
    gltf_probes *probes = reader->probes;
    locate_probes(reader, clip, 0.0F, probes->places[0]);
    locate_probes(reader, clip, duration, probes->places[1]);
    glm_vec3_zero(travel);
    for (int i = 0; i < probes->body_count; i++) {
        for (int axis = 0; axis < 3; axis += 2)
            travel[axis] += (probes->places[1][i][axis] - probes->places[0][i][axis]) /
                            (float)probes->body_count;
    }
    float gap = 0.0F;
    for (int i = 0; i < probes->body_count; i++) {
        glm_vec3_add(probes->places[0][i], travel, probes->places[0][i]);
        gap += glm_vec3_distance(probes->places[0][i], probes->places[1][i]);
    }
    return gap < WIDEST_SEAM * (float)probes->body_count;
}

static int ascending(const void *one, const void *other) {
    return (*(const float *)one > *(const float *)other) -
           (*(const float *)one < *(const float *)other);
}

/// The value that `share` of the others lie below. It sorts them.
static float quantile(float *values, int count, float share) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[(int)((float)count * share)];
}

/// A clip on the spot, as a number of steps from one pose to the next.
typedef struct treadmill {
    vec3 (*places)[MOST_PROBES];
    int steps, probe_count;
    float contact[MOST_STEPS]; ///< In each step, the height below which a probe is on the ground.
} treadmill;

static float height_in(const treadmill *clip, int step, int probe) {
    return (clip->places[step][probe][1] + clip->places[step + 1][probe][1]) / 2;
}

/// A probe is on the ground if it is near the floor, and within `margin` of its step's lowest.
static void find_contact(treadmill *clip, float margin) {
    float lowest[MOST_STEPS];
    for (int step = 0; step < clip->steps; step++) {
        lowest[step] = FLT_MAX;
        for (int i = 0; i < clip->probe_count; i++)
            lowest[step] = fminf(lowest[step], height_in(clip, step, i));
        clip->contact[step] = lowest[step] + margin;
    }
    // Not the very lowest: a heel may dip under the floor, and a run spends half its time in the
    // air.
    const float ground = quantile(lowest, clip->steps, 0.25F);
    for (int step = 0; step < clip->steps; step++)
        clip->contact[step] = fminf(clip->contact[step], ground + CONTACT);
}

/// Whether a probe is planted during a step. `slide` is its move, as metres a loop, or zero if it
/// is still.
static bool is_planted(const treadmill *clip, int step, int probe, vec3 slide) {
    if (!(height_in(clip, step, probe) < clip->contact[step])) return false;
    glm_vec3_sub(clip->places[step + 1][probe], clip->places[step][probe], slide);
    glm_vec3_scale(slide, (float)clip->steps, slide);
    if (glm_vec3_norm(slide) < LEAST_STRIDE) glm_vec3_zero(slide);
    const float rise = fabsf(slide[1]);
    slide[1] = 0.0F;
    return rise <= STEEPEST_SLIDE * glm_vec3_norm(slide);
}

/// The way that the walker heads. Each step has one vote, which its planted probes share. So a
/// swinging foot that scrapes the floor is outvoted, being quick, and a foot that stands abstains.
static bool find_heading(const treadmill *clip, vec3 heading) {
    float votes = 0.0F;
    glm_vec3_zero(heading);
    for (int step = 0; step < clip->steps; step++) {
        vec3 sum = {0};
        int voters = 0;
        for (int i = 0; i < clip->probe_count; i++) {
            vec3 slide;
            if (!is_planted(clip, step, i, slide)) continue;
            if (gltf_normalize(slide)) glm_vec3_sub(sum, slide, sum);
            voters++;
        }
        if (!voters) continue;
        glm_vec3_muladds(sum, 1.0F / (float)voters, heading);
        votes++;
    }
    return votes > LEAST_PLANTED * (float)clip->steps &&
           glm_vec3_norm(heading) > LEAST_AGREEMENT * votes && gltf_normalize(heading);
}

/// The median speed of the feet that push toward `heading`, in metres a loop.
static float find_pace(const treadmill *clip, vec3 heading) {
    float paces[MOST_STEPS] = {0};
    int count = 0;
    for (int step = 0; step < clip->steps; step++) {
        float sum = 0.0F;
        int pushing = 0;
        for (int i = 0; i < clip->probe_count; i++) {
            vec3 slide;
            if (!is_planted(clip, step, i, slide) || !(glm_vec3_dot(slide, heading) < 0.0F))
                continue;
            sum -= glm_vec3_dot(slide, heading);
            pushing++;
        }
        if (pushing) paces[count++] = sum / (float)pushing;
    }
    return quantile(paces, count, 0.5F);
}

/// The ground that the clip would cover in one loop. False if no foot is planted.
static bool find_stride(treadmill *clip, vec3 stride) {
    find_contact(clip, CONTACT);
    if (!find_heading(clip, stride)) {
        // Stiff legs pass each other at nearly one height, so then only the lower counts. That is
        // weak evidence, and may only choose between forward and back.
        find_contact(clip, CLOSE_CONTACT);
        if (!find_heading(clip, stride) || fabsf(stride[2]) < cosf(glm_rad(SNAP_DEGREES)))
            return false;
    }
    glm_vec3_scale(stride, find_pace(clip, stride), stride);
    return isfinite(glm_vec3_norm(stride));
}

/// The degrees that bring a direction round to +Z, from 0 up to 360.
static float turn_for(const vec3 direction) {
    const float exact = -glm_deg(atan2f(direction[0], direction[2]));
    const float square = 90.0F * roundf(exact / 90.0F);
    return fmodf(360.0F + (fabsf(exact - square) < SNAP_DEGREES ? square : roundf(exact)), 360.0F);
}

float gltf_study_clip(gltf_reader *reader, int clip) {
    if (reader->refusal || (!reader->probes && !choose_probes(reader))) return NAN;
    const packed *block = reader->block;
    packed_clip *studied = &PACKED(block, packed_clip, clips)[clip];
    const int steps = (int)glm_clamp(studied->duration * STEPS_A_SECOND, LEAST_STEPS, MOST_STEPS);
    if (reader->study_work > MOST_WORK) return NAN;
    reader->study_work +=
        (uint64_t)steps * (uint64_t)(block->nodes.count + block->joints.count +
                                     studied->channel_count + reader->probes->count);

    vec3 stride;
    const bool loops = find_travel(reader, clip, studied->duration, stride);
    const bool travels = glm_vec3_norm(stride) > LEAST_TRAVEL && isfinite(glm_vec3_norm(stride));
    if (travels) glm_vec3_copy(stride, studied->travel);
    if (!loops) return NAN;
    if (!travels) {
        for (int step = 0; step <= steps; step++)
            locate_probes(reader, clip, studied->duration * ((float)step / (float)steps),
                          reader->probes->places[step]);
        if (!find_stride(&(treadmill){reader->probes->places, steps, reader->probes->count},
                         stride))
            return NAN;
    }
    studied->stride = fmaxf(glm_vec3_norm(stride), SHORTEST_STRIDE);
    return turn_for(stride);
}
