// Selection outline: a coloured edge around chosen objects. This half plans a frame's work and
// needs no GL; outline_gl.h carries the plan out with outline.glsl.
// Right-handed, Y up, column-major matrices, GL clip depth, linear colour.
//
// 선택 외곽선은 고른 물체 둘레에 색 테두리를 그립니다. 이 파일은 한 프레임의 작업을 계획하는
// 부분이라 GL이 필요 없고, 실제로는 outline_gl.h가 outline.glsl로 그립니다.
// 오른손 좌표계, Y축 위쪽, 열 우선 행렬, GL 클립 깊이, 선형 색을 따릅니다.
#ifndef TUSI_OUTLINE_H
#define TUSI_OUTLINE_H

#include <stdbool.h>
#include <stdint.h>

#include "box.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Width and glow together stop at this many pixels.
///
/// 두께와 번짐을 합친 최대 픽셀 수입니다.
#define TUSI_OUTLINE_MAX_REACH 511
#define TUSI_OUTLINE_IDS 256

typedef enum tusi_outline_method {
    /// One pixel just inside the selection, from the custom depth alone.
    /// 커스텀 깊이만으로 선택 영역의 바로 안쪽에 1픽셀 선을 그립니다.
    TUSI_OUTLINE_CLASSIC,
    /// A round band outside each object, from a jump flood.
    /// 점프 플러드로 물체마다 바깥에 둥근 띠를 그립니다.
    TUSI_OUTLINE_WIDE,
} tusi_outline_method;

/// What becomes of the outline where something stands in front of the object.
///
/// 다른 물체에 가려진 부분의 외곽선을 어떻게 할지 정합니다.
typedef enum tusi_outline_hidden {
    TUSI_OUTLINE_SHOW,
    TUSI_OUTLINE_DIM,
    TUSI_OUTLINE_OMIT,
} tusi_outline_hidden;

/// All but the first fill the viewport with one step of the classic edge, in grey.
///
/// 첫 값을 빼면 모두 고전 방식의 중간 단계를 뷰포트 가득 흑백으로 보여 줍니다.
typedef enum tusi_outline_step {
    TUSI_OUTLINE_RESULT,
    TUSI_OUTLINE_SCENE_DEPTH,
    TUSI_OUTLINE_CUSTOM_DEPTH,
    TUSI_OUTLINE_OUTSIDE_OR_EDGE,
    TUSI_OUTLINE_COVERED,
    TUSI_OUTLINE_EDGE,
} tusi_outline_step;

typedef struct tusi_outline {
    tusi_outline_method method;
    tusi_outline_hidden hidden;
    tusi_outline_step step;
    /// CSS pixels; wide only.
    /// CSS 픽셀 단위의 두께로, 넓은 방식에만 씁니다.
    float width;
    /// CSS pixels of halo beyond the width.
    /// 두께 바깥으로 번지는 CSS 픽셀 수.
    float glow;
    /// Where the halo begins.
    /// 번짐이 시작되는 곳의 불투명도.
    float glow_opacity;
    /// Of a dimmed part.
    /// 흐리게 그리는 부분의 불투명도.
    float dim_opacity;
    /// Metres behind the scene that still count as seen.
    /// 보인다고 치는 깊이 차.
    float tolerance;
    /// The metres that the depth steps show as white and as black.
    /// 깊이 단계에서 흰색과 검은색으로 나타낼 거리(미터)입니다.
    float depth_range[2];
    /// The target holds sRGB numbers, as a canvas does. Clear it for a linear or GL_SRGB8 target.
    /// 캔버스처럼 sRGB 값을 담는 대상에 그립니다. 선형이거나 GL_SRGB8인 대상이면 끄세요.
    bool encode_srgb;
} tusi_outline;

/// One selected object.
///
/// 선택된 물체 하나입니다.
typedef struct tusi_outline_object {
    /// 1 to 255: what it writes to the mask.
    /// 마스크에 쓰는 번호로, 1부터 255까지.
    uint8_t id;
    float color[3];
    float opacity;
    /// World space, around all that is drawn.
    /// 그려지는 전부를 담는 월드 경계.
    tusi_box bounds;
} tusi_outline_object;

/// One frame's work. Read it, but let tusi_outline_make_plan() write it.
///
/// 한 프레임의 작업입니다. 읽는 것은 자유지만 쓰는 것은 tusi_outline_make_plan()에 맡기세요.
typedef struct tusi_outline_plan {
    tusi_outline settings;
    int viewport[4];
    /// All that is touched, like a viewport.
    /// 건드리는 영역 전체(뷰포트 형식).
    int rectangle[4];
    /// Draws after the mask.
    /// 마스크 다음에 그리는 횟수.
    int pass_count;
    int object_count;
    bool needs_scene_depth;
    /// Width and glow in pixels, the glow's opacity, and a hidden part's.
    /// 픽셀 단위의 두께와 번짐, 번짐의 불투명도, 가려진 부분의 불투명도입니다.
    float band[4];
    /// The `lens` of tusi_outline_metres().
    /// tusi_outline_metres()의 `lens`입니다.
    float depth[4];
    /// By id: colour and opacity, then how many objects are nearer.
    /// 번호별로 첫 줄에는 색과 불투명도, 둘째 줄에는 더 가까운 물체의 수가 있습니다.
    uint8_t palette[2][TUSI_OUTLINE_IDS][4];
} tusi_outline_plan;

tusi_outline tusi_outline_defaults(void);

/// Number 1, in opaque gold (#ffcf4a).
///
/// 번호는 1이고 색은 불투명한 금색(#ffcf4a)입니다.
tusi_outline_object tusi_outline_object_defaults(void);

/// Plans the outline of `objects`. False if there is nothing to draw. Where two outlines meet, the
/// object whose centre is nearer lies on top.
///
/// `objects`의 외곽선 작업을 계획합니다. 그릴 것이 없으면 false입니다. 외곽선끼리 만나면 중심이 더
/// 가까운 물체의 것이 위에 놓입니다.
bool tusi_outline_make_plan(const tusi_outline *settings, const tusi_view *view,
                            const tusi_outline_object *objects, int count, tusi_outline_plan *plan);

/// A tusi_view that points to its matrices.
///
/// 행렬을 포인터로 가리키는 tusi_view입니다.
typedef struct tusi_outline_view {
    const float *view, *projection;
    int viewport[4];
    float pixel_ratio;
} tusi_outline_view;

/// tusi_outline_make_plan() for such a view.
///
/// 그런 뷰를 받는 tusi_outline_make_plan()입니다.
bool tusi_outline_prepare(const tusi_outline *settings, const tusi_outline_view *view,
                          const tusi_outline_object *objects, int count, tusi_outline_plan *plan);

#ifdef __cplusplus
}
#endif

#endif
