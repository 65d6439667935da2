// Draws a planned outline with GLES 3 or WebGL2, and no extension. After the finished picture:
// 계획한 외곽선을 확장 없이 GLES 3나 WebGL2로 그립니다. 화면을 다 그린 뒤에 이렇게 부르세요.
//
//     if (tusi_outline_prepare(&settings, &view, objects, count, &plan) &&
//         tusi_outline_gl_begin(&gl, &plan, TUSI_OUTLINE_SELECTION)) {
//         draw_selected_objects();  // red = id / 255
//         tusi_outline_gl_draw(&gl, &plan, 0, NULL);
//     }
#ifndef TUSI_OUTLINE_GL_H
#define TUSI_OUTLINE_GL_H

#ifndef TUSI_GL_HEADER
#include <GLES3/gl3.h>
#else
#include TUSI_GL_HEADER
#endif

#include "outline.h"

/// Start it zeroed but for `source`, and again so after a lost context. It makes its GL objects as
/// it needs them, as large as the largest rectangle so far.
/// `source`만 채우고 나머지는 0으로 시작하며, 컨텍스트를 잃은 뒤에도 그렇게 되돌립니다. GL 객체는
/// 필요할 때 만들고, 크기는 지금까지 쓴 가장 큰 사각형에 맞춥니다.
typedef struct tusi_outline_gl {
    const char *source; ///< The text of outline.glsl. outline.glsl의 내용입니다.
    char error[256]; ///< Why a call returned false. 호출이 false를 돌려준 까닭입니다.

    // The rest is internal. 나머지는 내부용입니다.
    struct tusi_outline_program {
        GLuint name;
        GLint uniforms[5];
    } programs[4];
    GLuint textures[6], framebuffers[4], vertex_array;
    int width, height;
    uint8_t palette[2][TUSI_OUTLINE_IDS][4];
} tusi_outline_gl;

typedef enum tusi_outline_target {
    /// The custom depth, and the mask of ids. 커스텀 깊이와 번호 마스크입니다.
    TUSI_OUTLINE_SELECTION,
    /// The depth of what may hide the selection, for a caller who has no scene depth texture. Its
    /// colour is ignored. 장면 깊이 텍스처가 없을 때 가리는 물체를 그리는 곳으로, 색은 버립니다.
    TUSI_OUTLINE_OCCLUDERS,
} tusi_outline_target;

/// The scene's depth, unfiltered (GL_NEAREST) and valid within the plan's rectangle.
/// 장면의 깊이입니다. 필터는 GL_NEAREST여야 하고, 계획한 사각형 안의 값만 읽습니다.
typedef struct tusi_outline_depth {
    GLuint texture;
    int x, y; ///< The pixel that its first texel stands for. 첫 텍셀에 해당하는 픽셀의 위치.
} tusi_outline_depth;

/// Binds and clears a target. Then draw into it with the view's own matrices.
/// Changes the framebuffer, viewport, scissor box and texture unit 0; turns on the scissor test,
/// the depth test (GL_LESS) and all colour and depth writes; turns off blending and the stencil.
/// 대상을 바인딩하고 지웁니다. 그다음 원래의 뷰 행렬과 투영 행렬 그대로 그리세요.
/// 프레임버퍼, 뷰포트, 시저 영역, 0번 텍스처 유닛을 바꿉니다. 시저 검사, 깊이 검사(GL_LESS), 색과
/// 깊이 쓰기를 켜고 블렌딩과 스텐실 검사를 끕니다.
bool tusi_outline_gl_begin(tusi_outline_gl *gl, const tusi_outline_plan *plan,
                           tusi_outline_target target);

/// Blends the outline over `framebuffer`. If the plan needs the scene's depth and `scene` is NULL,
/// it reads TUSI_OUTLINE_OCCLUDERS. Leaves `framebuffer` bound with the plan's viewport. Changes
/// the program, scissor box and blend function; unbinds the vertex array and the 2D textures of
/// units 0 to 4, and makes unit 0 active; turns off blending, culling, depth test and scissor test.
/// `framebuffer` 위에 외곽선을 섞어 그립니다. 장면 깊이가 필요한데 `scene`이 NULL이면
/// TUSI_OUTLINE_OCCLUDERS를 읽습니다. 끝나면 `framebuffer`와 계획의 뷰포트가 설정되어 있습니다.
/// 프로그램, 시저 영역, 블렌드 함수를 바꾸고, 정점 배열과 0~4번 유닛의 2D 텍스처를 풀며, 0번
/// 유닛을 활성화합니다. 블렌딩, 컬링, 깊이 검사, 시저 검사는 꺼집니다.
bool tusi_outline_gl_draw(tusi_outline_gl *gl, const tusi_outline_plan *plan, GLuint framebuffer,
                          const tusi_outline_depth *scene);

/// The selection's depth texture, whose texel (0, 0) is the corner of the plan's rectangle.
/// 선택한 물체의 깊이 텍스처입니다. 텍셀 (0, 0)이 계획된 사각형의 모서리에 해당합니다.
GLuint tusi_outline_gl_custom_depth(const tusi_outline_gl *gl);

/// Deletes the GL objects. The struct can be used again. GL 객체를 지웁니다. 다시 써도 됩니다.
void tusi_outline_gl_release(tusi_outline_gl *gl);

#endif
