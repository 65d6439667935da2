// The occluder scene: a knight walks a ruined hall, and the walls before him open.
#include "scenes/occluder/hall.h"

#define PARAMS "scenes/occluder/params.def"
#include "scenes/param_table.h"

#define AT_ONCE 100.0F // Seconds: long enough for any fade to finish.

static int mode_of(const scene_settings *settings) {
    return settings->split && settings->mode == 0 ? 2 : (int)settings->mode;
}

static tusi_occluder occluder_of(const scene_settings *settings) {
    tusi_occluder occluder = tusi_occluder_defaults();
    occluder.mode = mode_of(settings);
    occluder.silhouette = settings->silhouette;
    occluder.radius = settings->radius;
    occluder.fade_time = settings->fade_time;
    occluder.dither = (tusi_dither)settings->dither;
    return occluder;
}

static void *create(arena *memory, const stand_ins *loaded) {
    return hall_create(memory, loaded, level_create(memory, loaded));
}

static size_t extra_state_size(const void *world) {
    return occluder_rig_state_size(((const hall *)world)->rig);
}

static void settle(scene *self) {
    const scene_settings *settings = self->settings;
    const tusi_occluder occluder = occluder_of(settings);
    hall_muster(self->world, self->state, (int)settings->knights);
    hall_fade(self, &occluder, AT_ONCE);
}

static void tick(scene *self) {
    const scene_settings *settings = self->settings;
    const tusi_occluder occluder = occluder_of(settings);
    hall_muster(self->world, self->state, (int)settings->knights);
    hall_walk(self, self->walking);
    hall_fade(self, &occluder, SCENE_TICK);
}

static camera camera_of(const scene *self, const scene_view *view) {
    if (((const scene_settings *)self->settings)->rays) return hall_side_camera(self, view->aspect);
    return camera_orbiting(self->orbit, ((hall_state *)self->state)->focus, HALL_FOV, view->aspect);
}

// The holes are placed for the real camera, so the view from the side has none.
static occluder_view holes_of(const scene *self, const scene_view *view) {
    const scene_settings *settings = self->settings;
    const hall_state *state = self->state;
    const camera eye = camera_of(self, view);
    tusi_occluder occluder = occluder_of(settings);
    if (!view->effect) occluder.mode = 0;
    tusi_occluder_subject subjects[HALL_MAX_KNIGHTS];
    hall_subjects(state, subjects);
    const int count = view->effect && !settings->rays ? state->walker_count : 0;
    return occluder_view_of(&occluder, &eye, subjects, count, state->fades);
}

static bool input(scene *self, const scene_view *view, input_event event) {
    if (event.kind != INPUT_TAP) return false;
    const occluder_view seen = holes_of(self, view);
    vec2 place;
    if (!walk_tap(((hall *)self->world)->level->kit->static_scene, &seen, event.x, event.y, place))
        return false;
    hall_send(self, place);
    return true;
}

static void draw_marker(const scene *self, render_frame *frame) {
    const hall_state *state = self->state;
    if (!state->steered || state->path.next >= state->path.count) return;
    const float *goal = state->path.points[state->path.count - 1];
    const float size = 0.35F + 0.3F * expf(-6 * (float)(self->time - state->tap_time));
    frame_add_sprite(frame, (sprite){.position = {goal[0], 0.03F, goal[1]},
                                     .size = {size, size},
                                     .color = {1.6F, 1.0F, 0.3F},
                                     .shape = SPRITE_RING,
                                     .flat = true});
}

static void draw(scene *self, const scene_view *view, render_frame *frame) {
    const scene_settings *settings = self->settings;
    const hall *world = self->world;
    const hall_state *state = self->state;
    if (state->walker_count != (int)settings->knights) settle(self);

    frame_add_camera(frame, camera_of(self, view));
    const camera *eye = frame->cameras;
    occluder_rig_show(world->rig, frame, holes_of(self, view));
    dungeon_draw(world->level->kit, frame, &world->rig->shown);
    // The fog keeps its distance from the knight, however far off the camera is.
    const float farther = glm_vec3_distance((float *)eye->eye, (float *)state->focus) - 12;
    frame->atmosphere.fog_start += farther;
    frame->atmosphere.fog_end += farther;

    for (int i = 0; i < state->walker_count; i++) {
        draw_item look = figure_look(&state->walkers[i].gait);
        look.silhouette = true;
        figure_draw(frame, world->hero, &state->walkers[i].gait, look, 1);
    }
    frame->subject = figure_bounds(world->hero, &state->walkers[0].gait);
    draw_marker(self, frame);
    if (settings->rays && view->effect) hall_draw_rays(self, frame);
}

static void facts(const scene *self, json *out) {
    const hall_state *state = self->state;
    const scene_settings *settings = self->settings;
    json_number(out, "mode", settings->effect || settings->split ? mode_of(settings) : 0);
    json_number(out, "occluders", state->occluders);
    json_bool(out, "steered", state->steered);
    json_bool(out, "played", state->played);
}

static void details(const scene *self, const render_frame *frame, json *out) {
    const hall_state *state = self->state;
    const occluder_rig *rig = ((const hall *)self->world)->rig;
    (void)frame;
    json_numbers(out, "position", state->walkers[0].gait.position, 3);
    json_numbers(out, "hole", &rig->shown.holes[0].x, rig->shown.hole_count ? 2 : 0);
    json_open(out, "fading", '[');
    for (int i = 0; i < rig->walls.count; i++) {
        if (state->fades[i] <= 0) continue;
        json_open(out, NULL, '{');
        json_number(out, "wall", i);
        json_number(out, "fade", state->fades[i]);
        json_close(out, '}');
    }
    json_close(out, ']');
}

const scene_type scene_occluder = {
    .name = "occluder",
    SCENE_PARAMS,
    .state_size = sizeof(hall_state),
    .orbit = {25, 36, 12},
    .orbit_min = {-180, 12, 4},
    .orbit_max = {180, 80, 22},
    .create = create,
    .extra_state_size = extra_state_size,
    .start = settle,
    .tick = tick,
    .settle = settle,
    .input = input,
    .draw = draw,
    .facts = facts,
    .details = details,
};
