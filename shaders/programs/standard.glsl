// The standard lit surface. All three queues draw with it, and each compiles it with other macros:
// CUTOUT for the mask queue, where main() discards a pixel whose alpha is too low, and BLENDS for
// the transparent queue, where alpha is opacity. The opaque queue has neither.
//
// 조명을 받는 기본 표면입니다. 세 큐가 모두 이 셰이더로 그리며, 컴파일할 때 정의하는 매크로만
// 다릅니다. 마스크 큐는 CUTOUT을 정의해 알파가 낮은 픽셀을 main()에서 버리고, 반투명 큐는 BLENDS를
// 정의해 알파를 불투명도로 씁니다. 불투명 큐에는 둘 다 없습니다.
// variants: TEXTURED RELIEF FADE | SKINNED MATTE | TEXTURED CUTOUT TWO_SIDED | UNLIT | STUDIO
// variants: BLENDS ONE_LAMP | BAKED
// variants: PASS_SHADOW SKINNED | PASS_ID FADE CUTOUT TEXTURED | PASS_SILHOUETTE SKINNED
#include "lib/mesh.glsl"

#if defined(FRAGMENT) && defined(PASS_COLOR)
// The pixel's colour, multiplied by its alpha. An edit may also use `v_world`, the pixel's place in
// metres, and `frame_time` and `frame_exposure`.
//
// 알파를 미리 곱한 픽셀의 색입니다. 고칠 때는 픽셀의 위치(미터)인 `v_world`와 `frame_time`,
// `frame_exposure`도 쓸 수 있습니다.
mediump vec4 shade() {
#ifdef UNLIT
    return mesh_display(mesh_unlit(), base_color().a);
#else
    mesh_surface();
    return mesh_display(light_surface(), base_color().a);
#endif
}
#endif
