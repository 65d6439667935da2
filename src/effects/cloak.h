// Refraction cloak: a body turns to rippling glass behind an electric edge. This file moves the
// edge and computes what cloak.glsl needs, without GL. cloak_gl.h copies the picture behind the
// body, and cloak_particles.h adds sparks and dust. World space, metres and seconds; right-handed,
// Y up, column-major matrices, GL clip depth.
//
// 굴절 은신은 전기 경계선이 지나간 자리의 몸을 일렁이는 유리로 바꿉니다. 이 파일은 GL 없이 경계선을
// 옮기고 cloak.glsl에 넘길 값을 구합니다. 몸 뒤의 화면은 cloak_gl.h가 복사하고, 불꽃과 먼지는
// cloak_particles.h가 더합니다.
// 월드 좌표와 미터, 초를 쓰며 오른손 좌표계, Y축 위쪽, 열 우선 행렬, GL 클립 깊이를 따릅니다.
#ifndef TUSI_CLOAK_H
#define TUSI_CLOAK_H

#include <stdbool.h>
#include <stdint.h>

#include "box.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Heights on a body are given as if it were this tall, whatever its bounds.
///
/// 몸 위의 높이는 실제 크기와 상관없이 키가 이 값이라고 보고 나타냅니다.
#define TUSI_CLOAK_HEIGHT 1.8F
#define TUSI_CLOAK_NOISE_SIZE 64

typedef struct tusi_cloak {
    /// Scales `bend` and `wobble`, 0 to 2.5.
    /// `bend`와 `wobble`에 곱하는 값, 0부터 2.5까지.
    float strength;
    /// Colour fringes.
    /// 색 번짐.
    bool chroma;
    /// Footfalls raise dust.
    /// 발을 디딜 때 먼지가 입니다.
    bool dust;
    /// The shift under a sideways normal, as a share of the height of a 42° picture taken from 4.3
    /// m.
    /// 법선이 옆을 향할 때 배경이 밀리는 양. 4.3 m 거리, 42° 화면의 높이에 대한 비율입니다.
    float bend;
    /// The ripple's range, in the same unit.
    /// 같은 단위로 잰 일렁임의 폭.
    float wobble;
    /// Red shifts this much more and blue this much less.
    /// 빨강은 이만큼 더, 파랑은 덜 밀립니다.
    float fringe;
    /// What passes of the background.
    /// 배경이 통과하는 비율.
    float transmission;
    /// Strength of the Fresnel rim.
    /// 프레넬 테두리의 세기.
    float rim;
    /// Linear.
    /// 선형 색입니다.
    float rim_color[3];
    /// Linear.
    /// 선형 색입니다.
    float edge_color[3];
    /// How far noise moves the edge.
    /// 노이즈가 경계선을 위아래로 흔드는 폭.
    float roughness;
    /// The edge's brightness swings this far about 0.7. Use 0 for reduced motion.
    /// 경계선의 밝기가 0.7을 중심으로 흔들리는 폭입니다. 동작 줄이기 설정에서는 0으로 두세요.
    float flicker;
    /// From feet to head.
    /// 발끝에서 머리까지 걸리는 시간.
    float sweep_time;
    /// Sparks a second.
    /// 초당 불꽃 수.
    float spark_rate;
} tusi_cloak;

/// Pixels of the framebuffer, from its bottom left.
///
/// 프레임버퍼의 왼쪽 아래에서 잰 픽셀 영역입니다.
typedef struct tusi_cloak_rect {
    int x, y, width, height;
} tusi_cloak_rect;

/// One body, in one frame.
///
/// 한 프레임에서의 몸 하나입니다.
typedef struct tusi_cloak_body {
    /// In its own space, standing.
    /// 선 자세의 로컬 경계.
    tusi_box local_bounds;
    /// In the world, around all that is drawn.
    /// 그려지는 전부를 담는 월드 경계.
    tusi_box bounds;
    /// From tusi_cloak_sweep().
    /// tusi_cloak_sweep()으로 구한 진행도.
    float progress;
} tusi_cloak_body;

/// One body's work in one frame.
///
/// 한 프레임에 몸 하나를 그리는 데 필요한 값입니다.
typedef struct tusi_cloak_plan {
    int viewport[4];
    /// The pixels that the body can read.
    /// 몸이 읽을 수 있는 픽셀 영역.
    tusi_cloak_rect region;
    /// The two mat4 uniforms of cloak.glsl.
    /// cloak.glsl의 mat4 유니폼 둘.
    float glass[16], edge[16];
} tusi_cloak_plan;

tusi_cloak tusi_cloak_defaults(void);

/// A visible figure, 1.8 m tall, at the origin.
///
/// 원점에 선 키 1.8 m의 인물로, 보이는 상태입니다.
tusi_cloak_body tusi_cloak_body_defaults(void);

/// Plans a body at `time`, in seconds on any clock. False if it is out of sight; `edge` is then
/// still good for its shadow.
///
/// 시각 `time`(초)의 몸을 계획합니다. 화면 밖이면 false이지만, 그때도 `edge`는 그림자에 쓸 수
/// 있습니다.
bool tusi_cloak_make_plan(const tusi_cloak *settings, const tusi_view *view,
                          const tusi_cloak_body *body, double time, tusi_cloak_plan *plan);

/// Moves `progress` (0 visible, 1 cloaked) toward `on`, and returns it. It may turn back midway.
///
/// `progress`(0은 보임, 1은 은신)를 `on` 쪽으로 옮긴 값입니다. 도중에 방향을 바꿔도 됩니다.
float tusi_cloak_sweep(const tusi_cloak *settings, float progress, bool on, float seconds);

/// The edge's height at that progress, eased from -0.3 to 2. Below it the body is glass.
///
/// 그 진행도에서 경계선의 높이로, -0.3에서 2까지 부드럽게 변합니다. 그 아래는 유리입니다.
float tusi_cloak_cut(float progress);

/// The cut at which the edge crosses `point`. Both `point` and `bounds` are in the body's own
/// space.
///
/// 경계선이 `point`를 지날 때의 높이입니다. `point`와 `bounds`는 몸의 로컬 좌표입니다.
float tusi_cloak_level(const tusi_cloak *settings, const tusi_box *bounds, const float point[3]);

/// Bakes the tiling noise: TUSI_CLOAK_NOISE_SIZE squared texels, two bytes each.
///
/// 반복되는 노이즈를 굽습니다. 한 변이 TUSI_CLOAK_NOISE_SIZE 텍셀이고, 텍셀마다 2바이트입니다.
void tusi_cloak_bake_noise(uint8_t *texels);

// The parts of a plan, one at a time.
//
// 계획의 각 부분을 따로 구하는 함수들입니다.

/// A tusi_view whose viewport is a struct.
///
/// 뷰포트를 구조체로 담은 tusi_view입니다.
typedef struct tusi_cloak_view {
    float view[16], projection[16];
    tusi_cloak_rect viewport;
} tusi_cloak_view;

/// The pixels that a body within the world `box` can read: its own, and as far as it can bend,
/// within the viewport. Empty if the body is out of sight.
///
/// 월드 상자 `box` 안의 몸이 읽을 수 있는 픽셀 영역입니다. 몸의 자리에 굴절이 닿는 거리를 더하되
/// 뷰포트를 넘지 않으며, 몸이 화면 밖이면 비어 있습니다.
tusi_cloak_rect tusi_cloak_region(const tusi_cloak *settings, const tusi_cloak_view *view,
                                  const tusi_box *box);

/// The `glass` mat4 of cloak.glsl, for a body that reads `region`.
///
/// `region`을 읽는 몸에 쓸 cloak.glsl의 mat4 `glass`를 구합니다.
void tusi_cloak_glass_uniform(const tusi_cloak *settings, const tusi_cloak_view *view,
                              tusi_cloak_rect region, double time, float glass[16]);

/// For a backdrop of your own that holds only the body's rectangle. Its first texel stands for the
/// pixel (`x`, `y`), and the `region` that `glass` was made with counts from there.
///
/// 몸이 놓인 사각형만 담은 배경을 직접 만들어 쓸 때 부릅니다. 배경의 첫 텍셀은 픽셀 (`x`, `y`)에
/// 해당하며, `glass`를 만들 때 넘긴 `region`도 그곳을 기준으로 셉니다.
void tusi_cloak_glass_origin(float glass[16], int x, int y);

/// The `edge` mat4 of cloak.glsl, for a body with these `bounds` in its own space.
///
/// 로컬 경계가 `bounds`인 몸에 쓸 cloak.glsl의 mat4 `edge`를 구합니다.
void tusi_cloak_edge_uniform(const tusi_cloak *settings, const tusi_box *bounds, float progress,
                             double time, float edge[16]);

#ifdef __cplusplus
}
#endif

#endif
