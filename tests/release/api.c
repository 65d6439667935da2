// The C API of 0.1.0. This compiles and links only while every function keeps its type, and every
// field and constant its name. Fields that only the library uses are left out.
#include <stddef.h>
#include <tusi/blue_noise.h>
#include <tusi/box.h>
#include <tusi/cloak.h>
#include <tusi/cloak_gl.h>
#include <tusi/cloak_particles.h>
#include <tusi/cloak_random.h>
#include <tusi/interior.h>
#include <tusi/occluder.h>
#include <tusi/outline.h>
#include <tusi/outline_gl.h>
#include <tusi/queue.h>

// NOLINTBEGIN(readability-redundant-declaration): a changed type conflicts with these.
void tusi_blue_noise(uint8_t ranks[TUSI_BLUE_NOISE_SIZE * TUSI_BLUE_NOISE_SIZE]);
tusi_cloak tusi_cloak_defaults(void);
float tusi_cloak_sweep(const tusi_cloak *settings, float progress, bool on, float seconds);
float tusi_cloak_cut(float progress);
float tusi_cloak_level(const tusi_cloak *settings, const tusi_box *bounds, const float point[3]);
void tusi_cloak_bake_noise(uint8_t *texels);
tusi_cloak_rect tusi_cloak_region(const tusi_cloak *settings, const tusi_cloak_view *view,
                                  const tusi_box *box);
void tusi_cloak_glass_uniform(const tusi_cloak *settings, const tusi_cloak_view *view,
                              tusi_cloak_rect region, double time, float glass[16]);
void tusi_cloak_edge_uniform(const tusi_cloak *settings, const tusi_box *bounds, float progress,
                             double time, float edge[16]);
bool tusi_cloak_prepare(tusi_cloak_backdrop *backdrop, const tusi_cloak_target *target);
GLuint tusi_cloak_noise(tusi_cloak_backdrop *backdrop);
void tusi_cloak_copy(const tusi_cloak_backdrop *backdrop, tusi_cloak_rect region);
void tusi_cloak_release(tusi_cloak_backdrop *backdrop);
void tusi_cloak_update(const tusi_cloak *settings, tusi_cloak_state *state, bool on, float seconds);
void tusi_cloak_footfall(const tusi_cloak *settings, tusi_cloak_state *state, const float foot[3]);
int tusi_cloak_spark_source(const tusi_cloak_state *state, int slot, const float *levels,
                            int count);
tusi_cloak_particle tusi_cloak_spark(const tusi_cloak *settings, const tusi_cloak_state *state,
                                     int slot, const float source[3], const float normal[3]);
int tusi_cloak_puffs(const tusi_cloak *settings, const tusi_cloak_state *state,
                     tusi_cloak_particle puffs[TUSI_CLOAK_MAX_PUFFS]);
tusi_interior tusi_interior_defaults(void);
tusi_facade tusi_facade_defaults(void);
void tusi_interior_uniforms(const tusi_interior *settings, float values[TUSI_INTERIOR_UNIFORMS][4]);
tusi_room tusi_interior_room(const tusi_interior *settings, const tusi_facade *wall, int column,
                             int storey);
tusi_occluder tusi_occluder_defaults(void);
tusi_occluder_subject tusi_occluder_subject_defaults(void);
float tusi_occluder_hit(const tusi_box *box, float padding, const float from[3], const float to[3]);
void tusi_occluder_build_tree(const tusi_box *boxes, int count, tusi_occluder_node *tree);
int tusi_occluder_find(const tusi_occluder *settings, const float eye[3],
                       const tusi_occluder_subject *subjects, int subject_count,
                       const tusi_occluder_boxes *boxes, bool *blocking);
void tusi_occluder_fade(const tusi_occluder *settings, const bool *blocking, float *fades,
                        int count, float seconds);
tusi_occluder_hole tusi_occluder_project(const tusi_occluder_subject *subject, const float view[16],
                                         const float projection[16]);
void tusi_occluder_uniforms(const tusi_occluder *settings, float aspect, float shape[4],
                            float cut[4]);
float tusi_occluder_cut(const tusi_occluder *settings, float aspect, const tusi_occluder_hole *hole,
                        const float point[3]);
tusi_outline tusi_outline_defaults(void);
tusi_outline_object tusi_outline_object_defaults(void);
bool tusi_outline_prepare(const tusi_outline *settings, const tusi_outline_view *view,
                          const tusi_outline_object *objects, int count, tusi_outline_plan *plan);
bool tusi_outline_gl_begin(tusi_outline_gl *gl, const tusi_outline_plan *plan,
                           tusi_outline_target target);
bool tusi_outline_gl_draw(tusi_outline_gl *gl, const tusi_outline_plan *plan, GLuint framebuffer,
                          const tusi_outline_depth *scene);
GLuint tusi_outline_gl_custom_depth(const tusi_outline_gl *gl);
void tusi_outline_gl_release(tusi_outline_gl *gl);
tusi_queue_item tusi_queue_item_defaults(void);
void tusi_queue_begin(tusi_queue *queue, tusi_queue_entry *entries, int capacity);
int tusi_queue_add_camera(tusi_queue *queue, const float view[16], const float projection[16],
                          uint32_t layers);
bool tusi_queue_submit(tusi_queue *queue, const tusi_queue_item *item);
void tusi_queue_sort(tusi_queue *queue);
tusi_depth_state tusi_depth_state_for(tusi_domain domain, tusi_depth_state wanted);
bool tusi_layer_mask(const char *list, const char *const *names, int name_count, uint32_t *mask);
void tusi_frustum_from(tusi_frustum *frustum, const float view_projection[16]);
bool tusi_frustum_sees(const tusi_frustum *frustum, const float center[3], const float extent[3]);
// NOLINTEND(readability-redundant-declaration)

typedef void (*function)(void);
const function functions[] = {
    (function)tusi_blue_noise,
    (function)tusi_cloak_defaults,
    (function)tusi_cloak_sweep,
    (function)tusi_cloak_cut,
    (function)tusi_cloak_level,
    (function)tusi_cloak_bake_noise,
    (function)tusi_cloak_region,
    (function)tusi_cloak_glass_uniform,
    (function)tusi_cloak_edge_uniform,
    (function)tusi_cloak_prepare,
    (function)tusi_cloak_noise,
    (function)tusi_cloak_copy,
    (function)tusi_cloak_release,
    (function)tusi_cloak_update,
    (function)tusi_cloak_footfall,
    (function)tusi_cloak_spark_source,
    (function)tusi_cloak_spark,
    (function)tusi_cloak_puffs,
    (function)tusi_interior_defaults,
    (function)tusi_facade_defaults,
    (function)tusi_interior_uniforms,
    (function)tusi_interior_room,
    (function)tusi_occluder_defaults,
    (function)tusi_occluder_subject_defaults,
    (function)tusi_occluder_hit,
    (function)tusi_occluder_build_tree,
    (function)tusi_occluder_find,
    (function)tusi_occluder_fade,
    (function)tusi_occluder_project,
    (function)tusi_occluder_uniforms,
    (function)tusi_occluder_cut,
    (function)tusi_outline_defaults,
    (function)tusi_outline_object_defaults,
    (function)tusi_outline_prepare,
    (function)tusi_outline_gl_begin,
    (function)tusi_outline_gl_draw,
    (function)tusi_outline_gl_custom_depth,
    (function)tusi_outline_gl_release,
    (function)tusi_queue_item_defaults,
    (function)tusi_queue_begin,
    (function)tusi_queue_add_camera,
    (function)tusi_queue_submit,
    (function)tusi_queue_sort,
    (function)tusi_depth_state_for,
    (function)tusi_layer_mask,
    (function)tusi_frustum_from,
    (function)tusi_frustum_sees,
    (function)tusi_cloak_random,
};

const size_t fields[] = {
    offsetof(tusi_box, min),
    offsetof(tusi_box, max),
    offsetof(tusi_cloak, strength),
    offsetof(tusi_cloak, chroma),
    offsetof(tusi_cloak, dust),
    offsetof(tusi_cloak, bend),
    offsetof(tusi_cloak, wobble),
    offsetof(tusi_cloak, fringe),
    offsetof(tusi_cloak, transmission),
    offsetof(tusi_cloak, rim),
    offsetof(tusi_cloak, rim_color),
    offsetof(tusi_cloak, edge_color),
    offsetof(tusi_cloak, roughness),
    offsetof(tusi_cloak, flicker),
    offsetof(tusi_cloak, sweep_time),
    offsetof(tusi_cloak, spark_rate),
    offsetof(tusi_cloak_rect, x),
    offsetof(tusi_cloak_rect, y),
    offsetof(tusi_cloak_rect, width),
    offsetof(tusi_cloak_rect, height),
    offsetof(tusi_cloak_view, view),
    offsetof(tusi_cloak_view, projection),
    offsetof(tusi_cloak_view, viewport),
    offsetof(tusi_cloak_target, framebuffer),
    offsetof(tusi_cloak_target, width),
    offsetof(tusi_cloak_target, height),
    offsetof(tusi_cloak_target, color_format),
    offsetof(tusi_cloak_target, depth_format),
    offsetof(tusi_cloak_backdrop, color),
    offsetof(tusi_cloak_backdrop, depth),
    offsetof(tusi_cloak_backdrop, noise),
    offsetof(tusi_cloak_state, progress),
    offsetof(tusi_cloak_state, spark_count),
    offsetof(tusi_cloak_state, step_count),
    offsetof(tusi_cloak_state, clock),
    offsetof(tusi_cloak_particle, position),
    offsetof(tusi_cloak_particle, velocity),
    offsetof(tusi_cloak_particle, radius),
    offsetof(tusi_cloak_particle, color),
    offsetof(tusi_cloak_particle, opacity),
    offsetof(tusi_cloak_particle, age),
    offsetof(tusi_cloak_particle, life),
    offsetof(tusi_interior, depth),
    offsetof(tusi_interior, variation),
    offsetof(tusi_interior, lit),
    offsetof(tusi_interior, tint),
    offsetof(tusi_interior, mirrored),
    offsetof(tusi_interior, turned),
    offsetof(tusi_interior, blinds),
    offsetof(tusi_interior, curtains),
    offsetof(tusi_interior, furnished),
    offsetof(tusi_interior, reflection),
    offsetof(tusi_interior, facade),
    offsetof(tusi_interior, tiles),
    offsetof(tusi_interior, first_type),
    offsetof(tusi_interior, type_count),
    offsetof(tusi_interior, ground_type),
    offsetof(tusi_interior, windows),
    offsetof(tusi_interior, window),
    offsetof(tusi_interior, recess),
    offsetof(tusi_interior, lamp),
    offsetof(tusi_interior, daylight),
    offsetof(tusi_interior, sunlight),
    offsetof(tusi_facade, across),
    offsetof(tusi_facade, deep),
    offsetof(tusi_facade, side),
    offsetof(tusi_facade, seed),
    offsetof(tusi_facade, aspect),
    offsetof(tusi_room, depth),
    offsetof(tusi_room, furniture),
    offsetof(tusi_room, tint),
    offsetof(tusi_room, type),
    offsetof(tusi_room, lit),
    offsetof(tusi_room, mirrored),
    offsetof(tusi_room, shared),
    offsetof(tusi_occluder, mode),
    offsetof(tusi_occluder, silhouette),
    offsetof(tusi_occluder, radius),
    offsetof(tusi_occluder, fade_time),
    offsetof(tusi_occluder, padding),
    offsetof(tusi_occluder, core),
    offsetof(tusi_occluder, squash),
    offsetof(tusi_occluder, clearance),
    offsetof(tusi_occluder, partial),
    offsetof(tusi_occluder, silhouette_color),
    offsetof(tusi_occluder, dither),
    offsetof(tusi_occluder_subject, position),
    offsetof(tusi_occluder_subject, ray_heights),
    offsetof(tusi_occluder_subject, ray_count),
    offsetof(tusi_occluder_subject, hole_height),
    offsetof(tusi_occluder_subject, weight),
    offsetof(tusi_occluder_hole, x),
    offsetof(tusi_occluder_hole, y),
    offsetof(tusi_occluder_hole, depth),
    offsetof(tusi_occluder_hole, weight),
    sizeof(tusi_occluder_node),
    offsetof(tusi_occluder_boxes, boxes),
    offsetof(tusi_occluder_boxes, count),
    offsetof(tusi_occluder_boxes, tree),
    offsetof(tusi_outline, method),
    offsetof(tusi_outline, hidden),
    offsetof(tusi_outline, step),
    offsetof(tusi_outline, width),
    offsetof(tusi_outline, glow),
    offsetof(tusi_outline, glow_opacity),
    offsetof(tusi_outline, dim_opacity),
    offsetof(tusi_outline, tolerance),
    offsetof(tusi_outline, depth_range),
    offsetof(tusi_outline, encode_srgb),
    offsetof(tusi_outline_object, id),
    offsetof(tusi_outline_object, color),
    offsetof(tusi_outline_object, opacity),
    offsetof(tusi_outline_object, bounds),
    offsetof(tusi_outline_view, view),
    offsetof(tusi_outline_view, projection),
    offsetof(tusi_outline_view, viewport),
    offsetof(tusi_outline_view, pixel_ratio),
    offsetof(tusi_outline_plan, settings),
    offsetof(tusi_outline_plan, viewport),
    offsetof(tusi_outline_plan, rectangle),
    offsetof(tusi_outline_plan, pass_count),
    offsetof(tusi_outline_plan, needs_scene_depth),
    offsetof(tusi_outline_gl, source),
    offsetof(tusi_outline_gl, error),
    offsetof(tusi_outline_depth, texture),
    offsetof(tusi_outline_depth, x),
    offsetof(tusi_outline_depth, y),
    offsetof(tusi_queue_item, id),
    offsetof(tusi_queue_item, layer),
    offsetof(tusi_queue_item, stage),
    offsetof(tusi_queue_item, domain),
    offsetof(tusi_queue_item, center),
    offsetof(tusi_queue_item, extent),
    offsetof(tusi_queue_item, depth_bias),
    offsetof(tusi_queue_entry, key),
    offsetof(tusi_queue_entry, id),
    offsetof(tusi_queue_entry, camera),
    offsetof(tusi_queue_entry, stage),
    offsetof(tusi_queue_entry, domain),
    offsetof(tusi_frustum, planes),
    offsetof(tusi_queue, entries),
    offsetof(tusi_queue, capacity),
    offsetof(tusi_queue, count),
    offsetof(tusi_queue, dropped),
    offsetof(tusi_queue, camera_count),
};

const double constants[] = {
    TUSI_BLUE_NOISE_SIZE,   TUSI_CLOAK_HEIGHT,      TUSI_CLOAK_NOISE_SIZE,
    TUSI_CLOAK_MAX_SPARKS,  TUSI_CLOAK_MAX_PUFFS,   TUSI_CLOAK_PUFFS_PER_STEP,
    TUSI_INTERIOR_UNIFORMS, TUSI_OCCLUDER_MAX_RAYS, TUSI_OCCLUDER_MAX_HOLES,
    TUSI_OUTLINE_MAX_REACH, TUSI_OUTLINE_IDS,       TUSI_QUEUE_MAX_CAMERAS,
    TUSI_QUEUE_MAX_ID,      TUSI_LAYER_BIT(3),
};

// Programs store these, and pass them as numbers.
_Static_assert(TUSI_DITHER_BAYER4 == (tusi_dither)0, "renumbered");
_Static_assert(TUSI_DITHER_BAYER8 == (tusi_dither)1, "renumbered");
_Static_assert(TUSI_DITHER_BLUE_NOISE == (tusi_dither)2, "renumbered");
_Static_assert(TUSI_OUTLINE_CLASSIC == (tusi_outline_method)0, "renumbered");
_Static_assert(TUSI_OUTLINE_WIDE == (tusi_outline_method)1, "renumbered");
_Static_assert(TUSI_OUTLINE_SHOW == (tusi_outline_hidden)0, "renumbered");
_Static_assert(TUSI_OUTLINE_DIM == (tusi_outline_hidden)1, "renumbered");
_Static_assert(TUSI_OUTLINE_OMIT == (tusi_outline_hidden)2, "renumbered");
_Static_assert(TUSI_OUTLINE_RESULT == (tusi_outline_step)0, "renumbered");
_Static_assert(TUSI_OUTLINE_SCENE_DEPTH == (tusi_outline_step)1, "renumbered");
_Static_assert(TUSI_OUTLINE_CUSTOM_DEPTH == (tusi_outline_step)2, "renumbered");
_Static_assert(TUSI_OUTLINE_OUTSIDE_OR_EDGE == (tusi_outline_step)3, "renumbered");
_Static_assert(TUSI_OUTLINE_COVERED == (tusi_outline_step)4, "renumbered");
_Static_assert(TUSI_OUTLINE_EDGE == (tusi_outline_step)5, "renumbered");
_Static_assert(TUSI_OUTLINE_SELECTION == (tusi_outline_target)0, "renumbered");
_Static_assert(TUSI_OUTLINE_OCCLUDERS == (tusi_outline_target)1, "renumbered");
_Static_assert(TUSI_DOMAIN_OPAQUE == (tusi_domain)0, "renumbered");
_Static_assert(TUSI_DOMAIN_MASK == (tusi_domain)1, "renumbered");
_Static_assert(TUSI_DOMAIN_TRANSPARENT == (tusi_domain)2, "renumbered");
_Static_assert(TUSI_STAGE_WORLD == (tusi_stage)0, "renumbered");
_Static_assert(TUSI_STAGE_SILHOUETTE == (tusi_stage)1, "renumbered");
_Static_assert(TUSI_STAGE_FIGURE == (tusi_stage)2, "renumbered");
_Static_assert(TUSI_STAGE_BLENDED == (tusi_stage)3, "renumbered");
_Static_assert(TUSI_STAGE_OVERLAY == (tusi_stage)4, "renumbered");
_Static_assert(TUSI_DEPTH_AUTO == (tusi_depth_state)0, "renumbered");
_Static_assert(TUSI_DEPTH_LESS == (tusi_depth_state)1, "renumbered");
_Static_assert(TUSI_DEPTH_GREATER == (tusi_depth_state)2, "renumbered");
_Static_assert(TUSI_DEPTH_LESS_NO_WRITE == (tusi_depth_state)3, "renumbered");
_Static_assert(TUSI_DEPTH_OFF == (tusi_depth_state)4, "renumbered");
_Static_assert(TUSI_DEPTH_GREATER_NO_WRITE == (tusi_depth_state)5, "renumbered");

int main(void) {
    return 0;
}
