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
        block(0, 7, 1, 60, 0, stone);
    } else if (style == CONCRETE) {
        canvas = vec4(stone * stains, 1);
        block(0, 2, 70, 15, 0, hex(0x4a8088) * (0.9 + 0.1 * sin(pen.x * 1.4)));
        window(20, 68, 70, 0, iron * 3.0);
    } else if (style == GLASS) {
        canvas = vec4(hex(0x9aa8b8), 1);
        block(0, 1, 68, 12, 0, hex(0x2c4460));
        window(13, 71, 87, 0, hex(0x586878));
    } else if (style == SHOP) {
        vec3 woodwork = hex(0x24483e);
        canvas = vec4(woodwork * stains, 1);
        block(0, 0, 80, 3, 0, stone * 0.5);
        block(0, 6, 58, 10, 0, woodwork * 1.7);
        block(0, 18, 80, 3, 0, woodwork * 2.2);
        block(0, 84, 80, 10, 0, woodwork * 1.4);
        block(0, 94, 80, 6, 0, stone);
        window(21, 66, 61, 0, woodwork);
    } else {
        vec4 ashlar = bond(vec2(24, 12.5), 3);
        canvas = vec4(hex(0x8a8a8e) * stains * (0.65 + 0.35 * ashlar.x), 1);
        canvas.rgb *= min(0.3 + ashlar.w * 0.6, 1.0);
        block(0, 11, 64, 5, 0, stone * 0.5);
        if (pen.y > 16.0) {
            // The jambs' stones are level, and the arch's fan out from its centre.
            float run = pen.y < 61.0 ? pen.y - 61.0 : 27.0 * atan(pen.y - 61.0, abs(pen.x));
            float joint = smoothstep(0.0, 0.1, abs(fract(run / 9.42) - 0.5));
            block(0, -16, 62, 108, 31, stone * stains * (0.15 + 0.3 * joint));
            window(-10, 50, 96, 25, iron);
            block(0, 16, 1, 70, 0, iron);
            block(0, 61, 50, 1, 0, iron);
        }
    }
    return canvas;
}
#endif
