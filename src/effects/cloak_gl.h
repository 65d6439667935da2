// The cloak's textures: its noise, and a copy of the picture behind a body. Needs GLES 3 or WebGL2.
// Define TUSI_GL_HEADER to use another header, such as a loader's.
//
// 은신 효과가 쓰는 텍스처인 노이즈와, 몸 뒤 화면의 복사본입니다. GLES 3이나 WebGL2가 필요합니다.
// 로더 같은 다른 GL 헤더를 쓰려면 TUSI_GL_HEADER를 정의하세요.
#ifndef TUSI_CLOAK_GL_H
#define TUSI_CLOAK_GL_H

#ifndef TUSI_GL_HEADER
#include <GLES3/gl3.h>
#else
#include TUSI_GL_HEADER
#endif

#include "cloak.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The framebuffer that the scene is drawn into. It may be multisampled.
///
/// 장면을 그리는 프레임버퍼입니다. 멀티샘플이어도 됩니다.
typedef struct tusi_cloak_target {
    GLuint framebuffer;
    int width, height;
    /// Sized formats, such as GL_RGBA16F and GL_DEPTH24_STENCIL8.
    /// GL_RGBA16F, GL_DEPTH24_STENCIL8처럼 크기가 정해진 형식입니다.
    GLenum color_format, depth_format;
} tusi_cloak_target;

/// Starts zeroed, and is zeroed again after a lost context. One serves any number of bodies.
///
/// 처음과 컨텍스트를 잃은 뒤에는 0으로 채우세요. 하나를 여러 몸이 함께 씁니다.
typedef struct tusi_cloak_backdrop {
    /// The samplers of cloak.glsl.
    /// cloak.glsl이 읽는 텍스처.
    GLuint color, depth, noise;
    GLuint framebuffer;
    tusi_cloak_target target;
} tusi_cloak_backdrop;

/// Makes the textures fit `target`, and does nothing if they already do. False if GL cannot draw to
/// those formats. Otherwise changes the active unit's 2D texture, and leaves `target` bound as the
/// framebuffer. It expects the default unpack state.
///
/// 텍스처를 `target`에 맞추며, 이미 맞으면 아무것도 하지 않습니다. GL이 그 형식에 그릴 수 없으면
/// false입니다. 새로 만들 때는 활성 유닛의 2D 텍스처가 바뀌고 프레임버퍼는 `target`으로 남습니다.
/// 언팩 상태는 기본값이어야 합니다.
bool tusi_cloak_prepare(tusi_cloak_backdrop *backdrop, const tusi_cloak_target *target);

/// The noise texture alone, for a shadow pass that comes before tusi_cloak_prepare(). The first
/// call makes it, which changes the active unit's 2D texture.
///
/// tusi_cloak_prepare()보다 먼저 도는 그림자 패스를 위해 노이즈 텍스처만 돌려줍니다. 처음 부를 때
/// 텍스처를 만들며, 이때 활성 유닛의 2D 텍스처가 바뀝니다.
GLuint tusi_cloak_noise(tusi_cloak_backdrop *backdrop);

/// Copies colour and depth of `region`, just before its body is drawn. The scissor test applies.
/// Leaves the target bound as the read and draw framebuffer, and changes nothing else.
///
/// 몸을 그리기 직전에 `region`의 색과 깊이를 복사합니다. 시저 테스트의 영향을 받습니다. 읽기와
/// 그리기 프레임버퍼를 대상으로 남겨 두며, 다른 상태는 바꾸지 않습니다.
void tusi_cloak_copy(const tusi_cloak_backdrop *backdrop, tusi_cloak_rect region);

/// Deletes the GL objects and zeroes the struct.
///
/// GL 객체를 지우고 구조체를 0으로 채웁니다.
void tusi_cloak_release(tusi_cloak_backdrop *backdrop);

#ifdef __cplusplus
}
#endif

#endif
