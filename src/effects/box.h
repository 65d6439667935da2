// What every effect shares: a box, a view, and the little arithmetic that they need. It is one
// header, so that an effect is few files to copy.
//
// 모든 효과가 함께 쓰는 상자와 뷰, 그리고 약간의 계산 함수입니다. 효과 하나를 옮길 때 복사할 파일이
// 적도록 헤더 하나에 모았습니다.
#ifndef TUSI_BOX_H
#define TUSI_BOX_H

#include <float.h>
#include <stdbool.h>
#include <string.h>

/// An axis-aligned box: two opposite corners, in metres.
///
/// 축에 나란한 상자입니다. 마주 보는 두 꼭짓점으로 나타내며, 단위는 미터입니다.
typedef struct tusi_box {
    float min[3], max[3];
} tusi_box;

/// A camera, and the part of the framebuffer that it draws. Every effect takes this.
///
/// 카메라와, 그 카메라가 그리는 프레임버퍼 영역입니다. 모든 효과가 이 구조체를 받습니다.
typedef struct tusi_view {
    /// Column-major, with GL clip depth. Perspective or orthographic.
    /// 열 우선 행렬이고 GL 클립 깊이를 씁니다. 원근 투영과 직교 투영 모두 됩니다.
    float view[16], projection[16];
    /// As for glViewport.
    /// glViewport의 인자와 같습니다.
    int viewport[4];
    /// Pixels to a CSS pixel, which is the unit of an outline's width.
    /// 외곽선 두께의 단위인 CSS 픽셀 하나에 해당하는 픽셀 수입니다.
    float pixel_ratio;
} tusi_view;

/// A view that fills a framebuffer of this size, at a pixel ratio of 1. It copies both matrices.
///
/// 이 크기의 프레임버퍼를 가득 채우는 뷰이며, 픽셀 비율은 1입니다. 두 행렬은 복사합니다.
static inline tusi_view tusi_view_make(const float *view, const float *projection, int width,
                                       int height) {
    tusi_view made = {{0}, {0}, {0, 0, width, height}, 1};
    memcpy(made.view, view, sizeof made.view);
    memcpy(made.projection, projection, sizeof made.projection);
    return made;
}

// The rest is internal.
//
// 나머지는 내부용입니다.

#define TUSI_PI 3.14159265358979323846

/// NaN becomes `low`.
static inline float tusi_clamp(float value, float low, float high) {
    return value > low ? (value < high ? value : high) : low;
}

static inline float tusi_lerp(float from, float to, float share) {
    return from + share * (to - from);
}

static inline float tusi_smoothstep(float low, float high, float value) {
    const float share = tusi_clamp((value - low) / (high - low), 0, 1);
    return share * share * (3 - 2 * share);
}

static inline float tusi_dot(const float a[3], const float b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/// A point times a matrix, with its w.
static inline void tusi_transform(const float matrix[16], const float point[3], float result[4]) {
    for (int row = 0; row < 4; row++)
        result[row] = matrix[row] * point[0] + matrix[4 + row] * point[1] +
                      matrix[8 + row] * point[2] + matrix[12 + row];
}

static inline void tusi_view_projection(const tusi_view *view, float product[16]) {
    for (int i = 0; i < 16; i++) {
        const int row = i % 4, column = i / 4;
        product[i] = 0;
        for (int k = 0; k < 4; k++)
            product[i] += view->projection[4 * k + row] * view->view[4 * column + k];
    }
}

/// A box's rectangle on screen: left, bottom, right and top, in clip units from -1 to 1. Returns
/// the clip w of its nearest point, or 0 if it is out of sight.
static inline float tusi_clip_rectangle(const float view_projection[16], const tusi_box *box,
                                        float rectangle[4]) {
    // Bits 0, 1 and 2 of a corner's number pick the far end of x, y and z.
    float corners[8][4], nearest = FLT_MAX;
    bool before_far_plane = false;
    for (int i = 0; i < 8; i++) {
        float corner[3];
        for (int axis = 0; axis < 3; axis++)
            corner[axis] = i >> axis & 1 ? box->max[axis] : box->min[axis];
        tusi_transform(view_projection, corner, corners[i]);
        before_far_plane |= corners[i][2] <= corners[i][3];
    }
    rectangle[0] = rectangle[1] = 1;
    rectangle[2] = rectangle[3] = -1;
    // Each edge is followed both ways, and ends at the near plane if it gets there.
    for (int edge = 0; edge < 8 * 3; edge++) {
        const int corner = edge / 3, along = 1 << edge % 3;
        const float *from = corners[corner], *to = corners[corner ^ along];
        const float from_ahead = from[2] + from[3], to_ahead = to[2] + to[3];
        if (from_ahead < 0) continue;
        const float clipped = to_ahead < 0 ? to_ahead / (to_ahead - from_ahead) : 0;
        const float w = tusi_lerp(to[3], from[3], clipped);
        if (w < nearest) nearest = w;
        for (int axis = 0; axis < 2; axis++) {
            const float at = tusi_clamp(tusi_lerp(to[axis], from[axis], clipped) / w, -1, 1);
            if (at < rectangle[axis]) rectangle[axis] = at;
            if (at > rectangle[axis + 2]) rectangle[axis + 2] = at;
        }
    }
    const bool seen =
        before_far_plane && rectangle[0] < rectangle[2] && rectangle[1] < rectangle[3];
    return seen ? tusi_clamp(nearest, FLT_MIN, FLT_MAX) : 0;
}

#endif
