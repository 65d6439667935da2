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
    hall_walk(self, settings->walk);
    hall_fade(self, &occluder, SCENE_TICK);
}

static camera camera_of(const scene *self, const scene_view *view) {
    if (((const scene_settings *)self->settings)->rays) return hall_side_camera(self, view->aspect);
    return camera_orbiting(self->orbit, ((hall_state *)self->state)->focus, HALL_FOV, view->aspect);
}

// The holes are placed for the real camera, so the view from the side has none.
static int place_holes(const scene *self, const scene_view *view, const camera *eye,
                       tusi_occluder_hole *holes) {
    const hall_state *state = self->state;
    if (!view->effect || ((const scene_settings *)self->settings)->rays) return 0;
    tusi_occluder_subject subjects[HALL_MAX_KNIGHTS];
    hall_subjects(state, subjects);
    for (int i = 0; i < state->walker_count; i++)
        holes[i] = tusi_occluder_project(&subjects[i], (const float *)eye->view,
                                         (const float *)eye->projection);
    return state->walker_count;
}

static bool input(scene *self, const scene_view *view, input_event event) {
    if (event.kind != INPUT_TAP) return false;
    const camera eye = camera_of(self, view);
    const tusi_occluder occluder = occluder_of(self->settings);
    tusi_occluder_hole holes[HALL_MAX_KNIGHTS];
    const sight seen = {&eye, &occluder, holes, place_holes(self, view, &eye, holes),
                        ((hall_state *)self->state)->fades};
    vec2 place;
    if (!walk_tap(((hall *)self->world)->level->kit->still, &seen, event.x, event.y, place))
        return false;
    hall_send(self, place);
    return true;
}

static void draw_marker(const scene *self, frame *picture) {
    const hall_state *state = self->state;
    if (!state->steered || state->path.next >= state->path.count) return;
    const float *goal = state->path.points[state->path.count - 1];
    const float size = 0.35F + 0.3F * expf(-6 * (float)(self->time - state->tap_time));
    frame_add_sprite(picture, (sprite){.position = {goal[0], 0.03F, goal[1]},
                                       .size = {size, size},
                                       .color = {1.6F, 1.0F, 0.3F},
                                       .shape = SPRITE_RING,
                                       .flat = true});
}

static void draw(scene *self, const scene_view *view, frame *picture) {
    const scene_settings *settings = self->settings;
    const hall *world = self->world;
    const hall_state *state = self->state;
    if (state->walker_count != (int)settings->knights) settle(self);

    frame_add_camera(picture, camera_of(self, view));
    const camera *eye = picture->cameras;
    picture->occluder = occluder_of(settings);
    if (!view->effect) picture->occluder.mode = 0;
    picture->hole_count = place_holes(self, view, eye, picture->holes);
    picture->fades = state->fades;
    dungeon_draw(world->level->kit, picture);
    // The fog keeps its distance from the knight, however far off the camera is.
    const float farther = glm_vec3_distance((float *)eye->eye, (float *)state->focus) - 12;
    picture->air.fog_start += farther;
    picture->air.fog_end += farther;

    for (int i = 0; i < state->walker_count; i++) {
        draw_item look = figure_look(&state->walkers[i].gait);
        look.silhouette = true;
        figure_draw(picture, world->hero, &state->walkers[i].gait, look, 1);
    }
    picture->subject = figure_bounds(world->hero, &state->walkers[0].gait);
    draw_marker(self, picture);
    if (settings->rays && view->effect) hall_draw_rays(self, picture);
}

static void facts(const scene *self, json *out) {
    const hall_state *state = self->state;
    json_number(out, "mode", mode_of(self->settings));
    json_number(out, "occluders", state->occluders);
    json_bool(out, "steered", state->steered);
}

static void details(const scene *self, const frame *picture, json *out) {
    const hall_state *state = self->state;
    const tusi_occluder_boxes *walls = &((const hall *)self->world)->walls;
    json_numbers(out, "position", state->walkers[0].gait.position, 3);
    json_numbers(out, "hole", &picture->holes[0].x, picture->hole_count ? 2 : 0);
    json_open(out, "fading", '[');
    for (int i = 0; i < walls->count; i++) {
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
    .start = settle,
    .tick = tick,
    .settle = settle,
    .input = input,
    .draw = draw,
    .facts = facts,
    .details = details,
};
