#include "render/camera.h"

#define NEAR_PLANE 0.25F
#define FAR_PLANE 400.0F

const char *const layer_names[LAYER_COUNT] = {"world", "cutouts", "glass", "effects", "ui"};

void orbit_eye(orbit from, const vec3 target, vec3 eye) {
    float azimuth = glm_rad(from.azimuth);
    float elevation = glm_rad(from.elevation);
    float level = from.distance * cosf(elevation);
    eye[0] = target[0] + level * sinf(azimuth);
    eye[1] = target[1] + from.distance * sinf(elevation);
    eye[2] = target[2] + level * cosf(azimuth);
}

camera camera_orbiting(orbit from, const vec3 target, float fov, float aspect) {
    camera eye = {
        .view = GLM_MAT4_IDENTITY_INIT, .name = "main", .layers = ~TUSI_LAYER_BIT(LAYER_UI)};
    orbit_eye(from, target, eye.eye);
    // Right, up and back come from the angles, so that looking straight down is no special case.
    const orbit axes[3] = {{from.azimuth + 90, 0, 1},
                           {from.azimuth, from.elevation + 90, 1},
                           {from.azimuth, from.elevation, 1}};
    for (int row = 0; row < 3; row++) {
        vec3 axis;
        orbit_eye(axes[row], GLM_VEC3_ZERO, axis);
        for (int column = 0; column < 3; column++) eye.view[column][row] = axis[column];
        eye.view[3][row] = -glm_vec3_dot(axis, eye.eye);
    }
    float half = glm_rad(fov) / 2;
    // Half of the near plane's height. Sine over cosine spares the download a tangent.
    const float top = NEAR_PLANE * sinf(half) / cosf(half) / glm_min(aspect, 1);
    mat4 projection;
    glm_frustum(-top * aspect, top * aspect, -top, top, NEAR_PLANE, FAR_PLANE, projection);
    camera_set_projection(&eye, projection);
    return eye;
}

camera camera_for_ui(float width, float height) {
    camera eye = {.view = GLM_MAT4_IDENTITY_INIT,
                  .eye = {width / 2, height / 2, height * 8},
                  .name = "ui",
                  .layers = TUSI_LAYER_BIT(LAYER_UI)};
    mat4 projection;
    glm_ortho(0, width, 0, height, -height, height, projection);
    camera_set_projection(&eye, projection);
    return eye;
}

void camera_set_projection(camera *eye, mat4 projection) {
    glm_mat4_copy(projection, eye->projection);
    glm_mat4_mul(projection, eye->view, eye->view_projection);
}

void camera_ray(const camera *eye, float x, float y, vec3 origin, vec3 direction) {
    mat4 inverse;
    glm_mat4_inv((vec4 *)eye->view_projection, inverse);
    // The second point stops short of the far plane, where depth has the least precision.
    vec4 points[2] = {{x * 2 - 1, 1 - y * 2, -1, 1}, {x * 2 - 1, 1 - y * 2, 0.9F, 1}};
    for (int i = 0; i < 2; i++) {
        glm_mat4_mulv(inverse, points[i], points[i]);
        glm_vec3_divs(points[i], points[i][3], points[i]);
    }
    glm_vec3_copy(points[0], origin);
    glm_vec3_sub(points[1], points[0], direction);
    glm_vec3_normalize(direction);
}

bool clip_rectangle(const mat4 view_projection, const tusi_box *box, vec4 rectangle) {
    return tusi_clip_rectangle((const float *)view_projection, box, rectangle) > 0;
}
