// Occluder fade: a dithered hole in whatever hides a subject, and a silhouette where it stays
// hidden. This file places the hole and searches plain boxes, without GL. occluder_level.h searches
// a whole level, occluder.glsl cuts the hole, and occluder_gl.h sets up the silhouette.
// World space, metres and seconds; right-handed, Y up, column-major matrices, GL clip depth.
//
// 가림막 페이드는 대상을 가리는 물체에 디더 구멍을 내고, 그래도 가려진 부분에는 실루엣을 비춥니다.
// 이 파일은 GL 없이 구멍의 자리를 정하고 단순한 상자를 탐색합니다. 레벨 전체의 탐색은
// occluder_level.h가, 구멍 내기는 occluder.glsl이, 실루엣의 GL 설정은 occluder_gl.h가 맡습니다.
// 월드 좌표와 미터, 초를 쓰며 오른손 좌표계, Y축 위쪽, 열 우선 행렬, GL 클립 깊이를 따릅니다.
#ifndef TUSI_OCCLUDER_H
#define TUSI_OCCLUDER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "box.h"

#ifdef __cplusplus
extern "C" {
#endif

#define TUSI_OCCLUDER_MAX_RAYS 4
#define TUSI_OCCLUDER_MAX_HOLES 16

typedef enum tusi_dither {
    TUSI_DITHER_BAYER4,
    TUSI_DITHER_BAYER8,
    /// Needs blue_noise.h.
    /// blue_noise.h가 필요합니다.
    TUSI_DITHER_BLUE_NOISE,
} tusi_dither;

typedef struct tusi_occluder {
    /// 0 off, 1 partly, 2 fully.
    /// 0은 끔, 1은 반투명, 2는 완전히 뚫기.
    int mode;
    /// Strength, 0 to 1.
    /// 실루엣의 세기, 0부터 1까지.
    float silhouette;
    /// Of the viewport's shorter side.
    /// 뷰포트의 짧은 변에 대한 비율.
    float radius;
    /// The fade's time constant.
    /// 페이드의 시정수.
    float fade_time;
    /// Added to each side of a box.
    /// 상자의 각 면을 넓히는 길이.
    float padding;
    /// Share of the radius that is fully open.
    /// 완전히 뚫리는 반지름 비율.
    float core;
    /// Scales vertical distance.
    /// 세로 거리에 곱하는 값.
    float squash;
    /// How much nearer a fragment must be.
    /// 대상보다 이만큼 앞서야 뚫립니다.
    float clearance;
    /// What mode 1 removes.
    /// 모드 1이 없애는 비율.
    float partial;
    /// Linear.
    /// 선형 색입니다.
    float silhouette_color[3];
    tusi_dither dither;
    /// The hole carries on into every piece that it overlaps. Only tusi_occluder_update() reads it.
    /// 구멍이 겹치는 모든 조각으로 이어집니다. tusi_occluder_update()만 이 값을 읽습니다.
    bool spread;
    /// What rises no higher than this above a subject's feet is floor to tusi_occluder_update().
    /// tusi_occluder_update()는 대상의 발보다 이 높이 이하로 솟은 것을 바닥으로 봅니다.
    float step_height;
    /// A faint light along the hole's edge, 0 to 1, so that the dither is not taken for dirt.
    /// 구멍 가장자리의 희미한 빛으로, 0부터 1까지입니다. 디더가 얼룩처럼 보이지 않게 합니다.
    float rim;
} tusi_occluder;

/// Somebody who must stay in sight.
///
/// 계속 보여야 하는 대상입니다.
typedef struct tusi_occluder_subject {
    /// Of the feet.
    /// 발의 위치.
    float position[3];
    float ray_heights[TUSI_OCCLUDER_MAX_RAYS];
    int ray_count;
    /// Where the hole is centred.
    /// 구멍 중심의 높이.
    float hole_height;
    /// Scales the hole, to open it gently.
    /// 구멍을 서서히 열 때 곱하는 값.
    float weight;
} tusi_occluder_subject;

/// A subject as the shader needs it: one vec4.
///
/// 셰이더에 vec4 하나로 넘기는 대상 정보입니다.
typedef struct tusi_occluder_hole {
    /// Clip units, -1 to 1.
    /// 클립 좌표, -1부터 1까지.
    float x, y;
    /// View depth.
    /// 뷰 깊이.
    float depth;
    float weight;
} tusi_occluder_hole;

/// One frame's uniforms for occluder.glsl.
///
/// 한 프레임 동안 occluder.glsl에 넘길 유니폼입니다.
typedef struct tusi_occluder_plan {
    float shape[4], cut[4];
    tusi_occluder_hole holes[TUSI_OCCLUDER_MAX_HOLES];
    int hole_count;
    /// The light to add; black in mode 0.
    /// 더할 빛으로, 모드 0에서는 검은색.
    float silhouette[3];
} tusi_occluder_plan;

/// A node of the optional search tree. Internal.
///
/// 선택 사항인 탐색 트리의 노드로, 내부용입니다.
typedef struct tusi_occluder_node {
    tusi_box bounds;
    int32_t box, skip;
} tusi_occluder_node;

/// The boxes that can fade. All of it belongs to the caller.
///
/// 페이드할 수 있는 상자들입니다. 메모리는 모두 호출하는 쪽이 소유합니다.
typedef struct tusi_occluder_boxes {
    const tusi_box *boxes;
    int count;
    /// From tusi_occluder_build_tree(), or NULL to test every box.
    /// tusi_occluder_build_tree()로 만든 트리이며, NULL이면 모든 상자를 검사합니다.
    const tusi_occluder_node *tree;
} tusi_occluder_boxes;

tusi_occluder tusi_occluder_defaults(void);

/// A figure 1.8 m tall, at the origin.
///
/// 원점에 선 키 1.8 m의 인물입니다.
tusi_occluder_subject tusi_occluder_subject_defaults(void);

/// Plans a hole for each of the first TUSI_OCCLUDER_MAX_HOLES subjects.
///
/// 앞에서부터 TUSI_OCCLUDER_MAX_HOLES개까지의 대상마다 구멍을 하나씩 계획합니다.
void tusi_occluder_make_plan(const tusi_occluder *settings, const tusi_view *view,
                             const tusi_occluder_subject *subjects, int subject_count,
                             tusi_occluder_plan *plan);

/// Where the segment enters the box grown by `padding`, from 0 at `from` to 1 at `to`; negative if
/// it misses.
///
/// `padding`만큼 넓힌 상자에 선분이 들어가는 위치(0부터 1)이며, 빗나가면 음수입니다.
float tusi_occluder_hit(const tusi_box *box, float padding, const float from[3], const float to[3]);

/// Builds a tree over boxes that stand still, into room for 2 × `count` nodes.
///
/// 움직이지 않는 상자들의 트리를 만듭니다. `tree`에는 노드 2 × `count`개의 자리가 있어야 합니다.
void tusi_occluder_build_tree(const tusi_box *boxes, int count, tusi_occluder_node *tree);

/// Sets `blocking[i]` to whether box i hides a subject from `eye`. Returns how many do.
///
/// i번 상자가 `eye`에서 본 대상을 가리는지 `blocking[i]`에 적고, 가리는 상자의 수를 돌려줍니다.
int tusi_occluder_find(const tusi_occluder *settings, const float eye[3],
                       const tusi_occluder_subject *subjects, int subject_count,
                       const tusi_occluder_boxes *boxes, bool *blocking);

/// Moves each fade toward 1 where `blocking`, else toward 0, alike at any frame rate. A fade
/// reaches exactly 0, after which its box can be drawn without `discard`.
///
/// `blocking`인 상자의 페이드는 1로, 나머지는 0으로 옮깁니다. 프레임률과 무관하며, 정확히 0에 이른
/// 상자는 `discard` 없이 그려도 됩니다.
void tusi_occluder_fade(const tusi_occluder *settings, const bool *blocking, float *fades,
                        int count, float seconds);

/// Places a subject's hole in the picture. Behind the camera it has no weight.
///
/// 대상의 구멍을 화면에 놓습니다. 대상이 카메라 뒤에 있으면 weight가 0입니다.
tusi_occluder_hole tusi_occluder_project(const tusi_occluder_subject *subject, const float view[16],
                                         const float projection[16]);

/// The two vec4 values that occluder.glsl takes, for a viewport of this width over height.
///
/// occluder.glsl에 넘길 vec4 두 개를 구합니다. `aspect`는 뷰포트의 너비를 높이로 나눈 값입니다.
void tusi_occluder_uniforms(const tusi_occluder *settings, float aspect, float shape[4],
                            float cut[4]);

/// What the shader removes, 0 to 1, of a fully faded box at `point` (clip x, clip y, view depth).
///
/// 완전히 페이드된 상자의 `point`(클립 x, 클립 y, 뷰 깊이)에서 셰이더가 없애는 비율입니다.
float tusi_occluder_cut(const tusi_occluder *settings, float aspect, const tusi_occluder_hole *hole,
                        const float point[3]);

// The rest is internal.
//
// 나머지는 내부용입니다.

/// Makes a tree of the `count` leaves that wait at `tree + count`.
void tusi_occluder_sort_tree(tusi_occluder_node *tree, int count);

/// The share of the way to its target that a fade still has to go after `seconds`.
float tusi_occluder_decay(const tusi_occluder *settings, float seconds);

/// A fade moved toward 1 or 0, until the share `kept` of the way is left.
float tusi_occluder_ease(float fade, bool open, float kept);

#ifdef __cplusplus
}
#endif

#endif
