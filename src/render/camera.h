// Cameras, and the layers that they see.
#ifndef TUSI_RENDER_CAMERA_H
#define TUSI_RENDER_CAMERA_H

#include <cglm/cglm.h>

#include "effects/box.h"
#include "effects/queue.h"

typedef enum layer {
    LAYER_WORLD,
    LAYER_CUTOUTS,
    LAYER_GLASS,
    LAYER_EFFECTS,
    LAYER_UI,
    LAYER_COUNT
} layer;

/// "world", "cutouts", "glass", "effects" and "ui", for tusi_layer_mask().
extern const char *const layer_names[LAYER_COUNT];

/// Where a camera stands, seen from what it looks at.
typedef struct orbit {
    float azimuth;   ///< Degrees. At 0 the camera is toward +Z, at 90 toward +X.
    float elevation; ///< Degrees above the horizon.
    float distance;  ///< Metres.
} orbit;

typedef struct camera {
    mat4 view, projection, view_projection;
    vec3 eye;
    const char *name;
    uint32_t layers;
} camera;

void orbit_eye(orbit from, const vec3 target, vec3 eye);

/// The main camera, which sees every layer but the UI. `fov` is in degrees across the shorter side,
/// and `aspect` is width over height. It sees from 0.25 to 400 metres.
camera camera_orbiting(orbit from, const vec3 target, float fov, float aspect);

/// The UI camera: orthographic, looking down -Z, with z from -`height` to `height`. The origin is
/// the picture's bottom left corner.
camera camera_for_ui(float width, float height);

/// Replaces the projection.
void camera_set_projection(camera *eye, mat4 projection);

/// The ray through a point given as a share of the picture from its top left corner.
void camera_ray(const camera *eye, float x, float y, vec3 origin, vec3 direction);

/// The rectangle that holds a world box, in clip units (left, bottom, right, top) and cut to the
/// picture. False if the box is out of sight.
bool clip_rectangle(const mat4 view_projection, const tusi_box *box, vec4 rectangle);

#endif
