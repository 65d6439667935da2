#include "model/shapes.h"

#include <stdlib.h>
#include <string.h>

#define BALL_MAX_RINGS 16

shapes shapes_begin(arena *memory) {
    return (shapes){.transform = GLM_MAT4_IDENTITY_INIT,
                    .brush = {.color = 0xffffff, .roughness = 200},
                    .uv_scale = 1,
                    .memory = memory};
}

/// Like the arena, this is for what is built in code, and traps when memory runs out.
static void *make_room(void *array, int *room, int needed, size_t size) {
    if (needed <= *room) return array;
    *room = needed * 2 + 256;
    void *grown = realloc(array, (size_t)*room * size);
    if (!grown) abort();
    return grown;
}

static void *move_to_arena(arena *memory, void *array, size_t size) {
    void *kept = arena_alloc(memory, size);
    if (array) memcpy(kept, array, size);
    free(array);
    return kept;
}

mesh *shapes_finish(shapes *s, const char *name) {
    mesh *made = ARENA_NEW(s->memory, mesh, 1);
    *made = s->built;
    made->name = name;
    for (int i = 0; i < made->vertex_count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            float at = made->vertices[i].position[axis];
            if (i == 0 || at < made->bounds.min[axis]) made->bounds.min[axis] = at;
            if (i == 0 || at > made->bounds.max[axis]) made->bounds.max[axis] = at;
        }
    }
    made->vertices =
        move_to_arena(s->memory, made->vertices, sizeof(vertex) * (size_t)made->vertex_count);
    made->indices =
        move_to_arena(s->memory, made->indices, sizeof(uint32_t) * (size_t)made->index_count);
    s->built = (mesh){0};
    s->vertex_room = s->index_room = 0;
    glm_mat4_identity(s->transform);
    return made;
}

void shapes_place(shapes *s, const vec3 at, const vec3 degrees) {
    glm_mat4_identity(s->transform);
    if (degrees) {
        vec3 radians;
        glm_vec3_scale((float *)degrees, GLM_PIf / 180, radians);
        glm_euler_yxz(radians, s->transform);
    }
    glm_vec3_copy((float *)at, s->transform[3]);
}

static bool is_mirrored(shapes *s) {
    vec3 across;
    glm_vec3_cross(s->transform[0], s->transform[1], across);
    return glm_vec3_dot(across, s->transform[2]) < 0;
}

static void pack_direction(vec3 direction, int8_t packed[3]) {
    float length = glm_vec3_norm(direction);
    for (int i = 0; i < 3; i++) {
        packed[i] = (int8_t)(length > 0 ? floorf(direction[i] / length * 127 + 0.5F) : 0);
    }
}

int shapes_vertex(shapes *s, const vec3 position, const vec3 normal, const vec2 uv) {
    mesh *built = &s->built;
    built->vertices =
        make_room(built->vertices, &s->vertex_room, built->vertex_count + 1, sizeof(vertex));
    vertex *made = &built->vertices[built->vertex_count];
    const brush *paint = &s->brush;
    *made = (vertex){.shade = (int8_t)paint->shade,
                     .color = {(uint8_t)(paint->color >> 16), (uint8_t)(paint->color >> 8),
                               (uint8_t)paint->color, (uint8_t)(255 - paint->clear)},
                     .roughness = paint->roughness,
                     .metal = paint->metal,
                     .glow = paint->glow,
                     .layer = paint->layer,
                     .joints = {paint->joint},
                     .weights = {255}};

    vec3 out;
    glm_vec3_normalize_to((float *)normal, out);
    vec3 along = {out[2], 0, -out[0]};
    if (glm_vec3_norm2(along) < 1e-6F) glm_vec3_copy((vec3){1, 0, 0}, along);
    glm_vec3_normalize(along);
    vec3 up;
    glm_vec3_cross(out, along, up);
    made->uv[0] = uv ? uv[0] : glm_vec3_dot((float *)position, along) * s->uv_scale;
    made->uv[1] = uv ? uv[1] : glm_vec3_dot((float *)position, up) * s->uv_scale;

    // A normal does not survive an uneven scale, but the two directions along the surface do.
    int8_t handedness = is_mirrored(s) ? -1 : 1;
    glm_mat4_mulv3(s->transform, (float *)position, 1, made->position);
    glm_mat4_mulv3(s->transform, along, 0, along);
    glm_mat4_mulv3(s->transform, up, 0, up);
    glm_vec3_cross(along, up, out);
    glm_vec3_scale(out, handedness, out);
    pack_direction(out, made->normal);
    pack_direction(along, made->tangent);
    made->tangent[3] = (int8_t)(handedness * 127);
    return built->vertex_count++;
}

/// Adds twice the area of the triangle, as a vector along its normal.
static void add_area(const float *a, const float *b, const float *c, vec3 sum) {
    vec3 first;
    vec3 second;
    glm_vec3_sub((float *)b, (float *)a, first);
    glm_vec3_sub((float *)c, (float *)a, second);
    glm_vec3_cross(first, second, first);
    glm_vec3_add(sum, first, sum);
}

void shapes_triangle(shapes *s, int a, int b, int c) {
    mesh *built = &s->built;
    vec3 area = {0};
    add_area(built->vertices[a].position, built->vertices[b].position, built->vertices[c].position,
             area);
    if (glm_vec3_norm2(area) < 1e-18F) return;
    built->indices =
        make_room(built->indices, &s->index_room, built->index_count + 3, sizeof(uint32_t));
    bool mirrored = is_mirrored(s);
    built->indices[built->index_count++] = (uint32_t)a;
    built->indices[built->index_count++] = (uint32_t)(mirrored ? c : b);
    built->indices[built->index_count++] = (uint32_t)(mirrored ? b : c);
}

/// Joins the last `count` vertices.
static void add_fan(shapes *s, int count) {
    int first = s->built.vertex_count - count;
    for (int i = 2; i < count; i++) shapes_triangle(s, first, first + i - 1, first + i);
}

void shapes_face(shapes *s, const vec3 *corners, int count) {
    vec3 normal = {0};
    for (int i = 2; i < count; i++) add_area(corners[0], corners[i - 1], corners[i], normal);
    float length = glm_vec3_norm(normal);
    if (length < 1e-9F) return;
    glm_vec3_divs(normal, length, normal);
    for (int i = 0; i < count; i++) shapes_vertex(s, corners[i], normal, NULL);
    add_fan(s, count);
}

/// The corners of a square, counter-clockwise from the bottom left.
static const vec2 square[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

void shapes_quad(shapes *s, float width, float height) {
    for (int i = 0; i < 4; i++) {
        shapes_vertex(s, (vec3){(square[i][0] - 0.5F) * width, (square[i][1] - 0.5F) * height, 0},
                      (vec3){0, 0, 1}, square[i]);
    }
    add_fan(s, 4);
}

/// Adds a face of a convex solid around the origin, whichever way round its corners are.
static void add_outward_face(shapes *s, vec3 *corners, int count) {
    vec3 normal = {0};
    add_area(corners[0], corners[1], corners[2], normal);
    if (glm_vec3_dot(normal, corners[0]) < 0) {
        glm_vec3_copy(corners[0], normal);
        glm_vec3_copy(corners[2], corners[0]);
        glm_vec3_copy(normal, corners[2]);
    }
    shapes_face(s, (const vec3 *)corners, count);
}

void shapes_box(shapes *s, const vec3 size, float chamfer) {
    // Each corner, numbered by the bits of its signs, has a point on each of its three faces.
    vec3 points[8][3];
    for (int corner = 0; corner < 8; corner++) {
        for (int i = 0; i < 9; i++) {
            int axis = i % 3;
            float reach = size[axis] / 2 - (axis == i / 3 ? 0 : chamfer);
            points[corner][i / 3][axis] = corner >> axis & 1 ? reach : -reach;
        }
        add_outward_face(s, memcpy((vec3[3]){{0}}, points[corner], sizeof points[corner]), 3);
    }
    for (int axis = 0; axis < 3; axis++) {
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        // Cases 0 to 3 are the edges along the axis, and 4 and 5 are the faces across it.
        for (int which = 0; which < 6; which++) {
            vec3 corners[4];
            for (int i = 0; i < 4; i++) {
                int u = (int)square[i][0];
                int v = (int)square[i][1];
                int corner = which < 4 ? u << axis | (which & 1) << next | (which >> 1) << last
                                       : (which & 1) << axis | u << next | v << last;
                int edge_face = v ? next : last;
                glm_vec3_copy(points[corner][which < 4 ? edge_face : axis], corners[i]);
            }
            add_outward_face(s, corners, 4);
        }
    }
}

/// Adds the outward unit normal of a profile's segment, if it has that one.
static void add_profile_normal(const vec2 *profile, int count, int segment, vec2 sum) {
    if (segment < 0 || segment + 1 >= count) return;
    vec2 normal = {profile[segment + 1][1] - profile[segment][1],
                   profile[segment][0] - profile[segment + 1][0]};
    glm_vec2_normalize(normal);
    glm_vec2_add(sum, normal, sum);
}

static void add_lathe_band(shapes *s, const vec2 *profile, int count, int segment, int sides,
                           float arc, lathe_style style) {
    float widest = glm_max(profile[segment][0], profile[segment + 1][0]);
    for (int side = 0; side <= sides; side++) {
        float angle = glm_rad(arc) * ((float)side / (float)sides - 0.5F);
        float x = sinf(angle);
        float z = cosf(angle);
        int top = 0;
        for (int end = 0; end < 2; end++) {
            const float *point = profile[segment + end];
            vec2 normal = {0};
            add_profile_normal(profile, count, segment, normal);
            if (style == LATHE_SMOOTH) {
                add_profile_normal(profile, count, segment + end * 2 - 1, normal);
                if (point[0] == 0) normal[0] = 0;
            }
            vec2 uv = {angle * widest * s->uv_scale, point[1] * s->uv_scale};
            bool level = profile[segment][1] == profile[segment + 1][1];
            top = shapes_vertex(s, (vec3){x * point[0], point[1], z * point[0]},
                                (vec3){x * normal[0], normal[1], z * normal[0]}, level ? NULL : uv);
        }
        if (side == 0) continue;
        shapes_triangle(s, top - 3, top - 1, top);
        shapes_triangle(s, top - 3, top, top - 2);
    }
}

void shapes_lathe(shapes *s, const vec2 *profile, int count, int sides, float arc,
                  lathe_style style) {
    for (int segment = 0; segment + 1 < count; segment++) {
        const float *from = profile[segment];
        if (from[0] == profile[segment + 1][0] && from[1] == profile[segment + 1][1]) continue;
        if (style != LATHE_FACETED) {
            add_lathe_band(s, profile, count, segment, sides, arc, style);
            continue;
        }
        for (int side = 0; side < sides; side++) {
            vec3 corners[4];
            for (int i = 0; i < 4; i++) {
                const float *point = profile[segment + i / 2];
                float angle = glm_rad(arc) * (((float)side + square[i][0]) / (float)sides - 0.5F);
                glm_vec3_copy((vec3){sinf(angle) * point[0], point[1], cosf(angle) * point[0]},
                              corners[i]);
            }
            shapes_face(s, (const vec3 *)corners, 4);
        }
    }
}

void shapes_extrude(shapes *s, const vec2 *outline, int count, float depth) {
    for (int facing = -1; facing <= 1; facing += 2) {
        for (int i = 0; i < count; i++) {
            const float *point = outline[(count + i * facing) % count];
            shapes_vertex(s, (vec3){point[0], point[1], depth / 2 * (float)facing},
                          (vec3){0, 0, (float)facing}, NULL);
        }
        add_fan(s, count);
    }
    for (int edge = 0; edge < count; edge++) {
        vec3 corners[4];
        for (int i = 0; i < 4; i++) {
            const float *point = outline[(edge + (int)square[i][0]) % count];
            glm_vec3_copy((vec3){point[0], point[1], depth * (square[i][1] - 0.5F)}, corners[i]);
        }
        shapes_face(s, (const vec3 *)corners, 4);
    }
}

/// A round piece that fills the cube from -0.5 to 0.5.
static void add_round_piece(shapes *s, int kind, int sides) {
    vec2 profile[BALL_MAX_RINGS + 3] = {{0, -0.5F}, {0.5F, -0.5F}, {0.5F, 0.5F}, {0, 0.5F}};
    int count = 4;
    lathe_style style = LATHE_BANDED;
    if (kind == PIECE_CONE) profile[2][0] = 0;
    if (kind >= PIECE_BALL) {
        bool dome = kind == PIECE_DOME;
        int rings = glm_imin((sides + 3) / (dome ? 4 : 2), BALL_MAX_RINGS);
        count = dome ? 2 : 0;
        for (int ring = 0; ring <= rings; ring++, count++) {
            float angle = GLM_PIf * ((float)ring / (float)rings - (dome ? 0 : 0.5F));
            if (dome) angle /= 2;
            profile[count][0] = ring == rings || (!dome && ring == 0) ? 0 : cosf(angle) / 2;
            profile[count][1] = dome ? sinf(angle) - 0.5F : sinf(angle) / 2;
        }
        style = LATHE_SMOOTH;
    }
    if (kind == PIECE_PRISM || (kind >= PIECE_CONE && sides <= 6)) style = LATHE_FACETED;
    shapes_lathe(s, (const vec2 *)profile, count, sides, 360, style);
}

void shapes_pieces(shapes *s, const piece *pieces, int count, const brush *palette) {
    shapes outer = *s;
    for (const piece *row = pieces; row < pieces + count; row++) {
        int kind = row->kind & ~PIECE_MIRRORED;
        vec3 at;
        vec3 size;
        vec3 degrees;
        for (int i = 0; i < 3; i++) {
            at[i] = (float)row->at[i] / 1000;
            size[i] = (float)row->size[i] / 1000;
            degrees[i] = row->degrees[i];
        }
        s->brush = palette[row->brush];
        s->brush.joint += outer.brush.joint;
        for (int copy = 0; copy < (row->kind & PIECE_MIRRORED ? 2 : 1); copy++) {
            shapes_place(s, at, degrees);
            for (int column = 0; copy && column < 4; column++) s->transform[column][0] *= -1;
            glm_mat4_mul(outer.transform, s->transform, s->transform);
            if (kind == PIECE_BOX) {
                shapes_box(s, size, (float)row->detail / 1000);
            } else {
                glm_scale(s->transform, size);
                add_round_piece(s, kind, row->detail);
            }
        }
    }
    s->brush = outer.brush;
    glm_mat4_copy(outer.transform, s->transform);
}
