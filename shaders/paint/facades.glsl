// One bay of each facade_style in src/art/facade.h, 72 by 100 units, starting with style
// u_values.x. Alpha is 0 where there is glass.
#include "lib/canvas.glsl"

#ifdef FRAGMENT
const int BRICK = 0, STUCCO = 1, CONCRETE = 2, GLASS = 3, SHOP = 4;

// An opening with a frame. Its glass keeps the frame's colour, which is what mipmaps blend with.
void window(int y, int width, int height, int radius, vec3 frame) {
    float away = outline(0, y, width, height, radius);
    shadow(away, 1.5, 0.4);
    canvas = mix(canvas, vec4(frame, 1.0 - inside(away + 1.6)), inside(away));
}

vec4 paint(vec2 uv, int layer) {
    int style = layer + int(u_values.x);
    pen = vec2(uv.x * 72.0 - 36.0, 100.0 - uv.y * 100.0);
    pen_width = 100.0 * fwidth(uv.y);
    vec3 stone = hex(0xd8ccb8), iron = hex(0x20242a);
    float stains = 0.8 + 0.4 * fbm(uv * 4.0, 4);
    if (style == BRICK) {
        vec4 brick = bond(vec2(9, 100.0 / 28.0), 8);
        vec3 clay = mix(hex(0x8c4030), hex(0xb8684a), brick.x) * (0.75 + 0.25 * brick.y);
        canvas = vec4(mix(clay, hex(0x9a8878), inside(brick.w - 0.25)) * stains, 1);
        block(0, 84, 62, 7, 0, stone);
        block(0, 14, 62, 4, 0, stone);
        window(18, 54, 66, 0, iron);
        block(0, 68, 54, 1, 0, iron);
    } else if (style == STUCCO) {
        canvas = vec4(stone * stains * (0.75 + 0.25 * min(bond(vec2(36, 12.5), 2).w * 1.5, 1.0)), 1);
        block(0, 0, 80, 6, 0, stone * 1.15);
        block(0, 6, 56, 83, 3, stone * 1.2);
        block(0, 89, 62, 3, 0, stone * 1.25);
        block(0, 84, 7, 9, 1, stone * 1.3);
        window(7, 48, 77, 2, stone);
        block(0, 67, 48, 1, 0, stone);
        block(0, 27, 56, 1, 0, iron);
        if (abs(pen.x) < 27.0) pen.x = mod(pen.x, 6.0) - 3.0;
        block(0, 6, 1, 21, 0, iron);
    } else if (style == CONCRETE) {
        canvas = vec4(stone * stains, 1);
        block(0, 2, 70, 15, 0, hex(0x4a8088) * (0.9 + 0.1 * sin(pen.x * 1.4)));
        window(20, 68, 70, 0, iron * 3.0);
    } else if (style == GLASS) {
        canvas = vec4(hex(0x9aa8b8), 1);
        block(0, 1, 68, 12, 0, hex(0x2c4460));
        window(13, 71, 87, 0, hex(0x586878));
    } else if (style == SHOP) {
        canvas = vec4(stone * stains * 0.6, 1);
        block(0, 0, 68, 80, 0, iron * 2.0);
        block(0, 80, 80, 14, 0, iron * 2.0);
        block(0, 94, 80, 6, 0, stone);
        window(9, 66, 69, 0, iron);
    } else {
        vec4 ashlar = bond(vec2(24, 12.5), 3);
        canvas = vec4(hex(0x8a8a8e) * stains * (0.65 + 0.35 * ashlar.x), 1);
        canvas.rgb *= min(0.3 + ashlar.w * 0.6, 1.0);
        block(0, 17, 54, 5, 0, stone * 0.5);
        if (pen.y > 22.0) {
            block(0, -8, 52, 98, 26, stone * stains * 0.45);
            window(0, 40, 84, 20, iron);
            block(0, 22, 1, 62, 0, iron);
            block(0, 62, 40, 1, 0, iron);
        }
    }
    return canvas;
}
#endif
