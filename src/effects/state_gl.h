// Saves and restores all the GL state that Tusi's calls change, for an engine that expects to find
// what it left, as raylib and sokol do. Define TUSI_GL_HEADER to use another GL header.
//
// Tusi의 호출이 바꾸는 GL 상태를 모두 저장하고 되돌립니다. raylib이나 sokol처럼 자기가 설정한
// 상태가 그대로 있다고 가정하는 엔진에서 쓰세요. 다른 GL 헤더를 쓰려면 TUSI_GL_HEADER를 정의합니다.
//
//     const tusi_gl_state saved = tusi_gl_state_save();
//     ...
//     tusi_gl_state_restore(&saved);
#ifndef TUSI_STATE_GL_H
#define TUSI_STATE_GL_H

#ifndef TUSI_GL_HEADER
#include <GLES3/gl3.h>
#else
#include TUSI_GL_HEADER
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// The 2D textures and samplers of this many units are saved.
///
/// 이 개수만큼의 유닛에서 2D 텍스처와 샘플러를 저장합니다.
#define TUSI_GL_STATE_UNITS 16

/// Its fields are internal.
///
/// 필드는 내부용입니다.
typedef struct tusi_gl_state {
    GLint desktop;
    GLint draw_framebuffer, read_framebuffer, viewport[4], scissor[4];
    GLint program, vertex_array;
    GLint active_texture, textures[TUSI_GL_STATE_UNITS], samplers[TUSI_GL_STATE_UNITS];
    GLint unpack_buffer, unpack[5];
    GLint blend[6], depth_function, stencil[2][7], polygon_mode[2];
    GLboolean color_mask[4], depth_mask, switches[19];
} tusi_gl_state;

/// Asks GL some 80 questions, and changes nothing.
///
/// GL에 80가지쯤 물어보며, 아무것도 바꾸지 않습니다.
tusi_gl_state tusi_gl_state_save(void);

void tusi_gl_state_restore(const tusi_gl_state *state);

#ifdef __cplusplus
}
#endif

#endif
