// From light to what the canvas holds. Each material does this for itself, so that a frame needs no
// float target and no second pass.
#include "lib/film.glsl"
#include "lib/frame.glsl"

const mediump float BRIGHTEST = 64.0; // The curve's squares of this still fit in half precision.

// The share of light that the vignette leaves at this pixel.
mediump float vignette() {
    mediump vec2 place = gl_FragCoord.xy * frame_to_screen.xy + frame_to_screen.zw;
    return 1.0 - frame_vignette * dot(place, place);
}

mediump vec3 display(mediump vec3 light) {
    return film(min(light * frame_exposure, BRIGHTEST));
}

// The light that a pixel of the canvas stands for.
vec3 light_of(vec3 shown) {
    return unfilm(shown) / frame_exposure;
}

// Light should blend before the film curve, but the canvas blends after it. So this returns the
// premultiplied colour that is exact over a background of middling brightness, and near it over
// others. `light` is added, and `cover` is the share of the background that is hidden.
mediump vec4 display_blended(mediump vec3 light, mediump float cover) {
    const mediump float BACKGROUND = 0.07;
    const mediump float BACKGROUND_SHOWN = 0.3123; // film(BACKGROUND)
    mediump float left = BACKGROUND * (1.0 - cover);
    mediump float left_shown = film(vec3(left)).r;
    mediump vec3 added = film(min(light * frame_exposure + left, BRIGHTEST)) - left_shown;
    // The same light adds less to a brighter pixel. Trading some of the real background for the
    // assumed one has that effect.
    mediump float traded = min(dot(added, vec3(0.45)), 1.0) * left_shown;
    return vec4(added + traded, 1.0 - (left_shown - traded) / BACKGROUND_SHOWN);
}
