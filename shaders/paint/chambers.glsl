// A castle's chamber for effects/interior.glsl: its cube map, or with u_values.z its two layers of
// furniture. A wall is 92 by 100 units. The game looks down into it, so most of it stands low.
#include "lib/canvas.glsl"

#ifdef FRAGMENT
const int CEILING = 2, FLOOR = 3;
const vec3 OAK = vec3(0.13, 0.06, 0.025), IRON = vec3(0.02), STEEL = vec3(0.17, 0.22, 0.32);
const vec3 RED = vec3(0.24, 0.014, 0.022), BLUE = vec3(0.025, 0.07, 0.36), GOLD = vec3(0.85, 0.55, 0.1);
const vec3 STONE = vec3(0.36, 0.38, 0.43), LINEN = vec3(0.85, 0.8, 0.68);

float glow; // How much this texel shines by itself.

void flame(int x, int y, int width, int height) {
    float away = outline(x, y, width, height, width / 2);
    away += 0.4 * abs(pen.x - float(x)) * max(pen.y - float(y), 0.0) / float(height) * 3.0;
    canvas.rgb *= 1.0 + vec3(1.6, 0.8, 0.2) * exp(-0.14 * max(away, 0.0));
    canvas = mix(canvas, vec4(1.0, clamp(0.12 - 0.15 * away, 0.12, 0.7), 0.03, 1), inside(away));
    glow = max(glow, inside(away));
}

void diamond(int y, float reach, vec3 color) {
    canvas.rgb = mix(canvas.rgb, color, inside(abs(pen.x) + 0.7 * abs(pen.y - float(y)) - reach));
}

void masonry(vec2 size) {
    vec4 block = bond(size, 99);
    canvas.rgb = STONE * (0.5 + 0.5 * block.x) * (0.7 + 0.6 * fbm(pen * 0.15, 99));
    canvas.rgb *= mix(0.15, 1.0, smoothstep(0.3, 1.3, block.w));
}

void banner(vec3 color) {
    block(0, 22, 26, 58, 0, GOLD);
    block(0, 25, 21, 55, 0, color);
    block(0, 79, 34, 3, 1, IRON);
    diamond(48, 8.0, GOLD);
    diamond(48, 3.5, color);
}

void candlestick(int y, int height) {
    block(0, y, 8, 2, 1, GOLD);
    block(0, y, 2, height, 0, GOLD);
    block(0, y + height, 3, 8, 0, LINEN);
    flame(0, y + height + 8, 4, 8);
}

void barrel() {
    pen.x *= 1.0 + 0.0009 * (pen.y - 16.0) * (pen.y - 16.0);
    block(0, 0, 26, 32, 1, OAK * (fract(pen.x / 5.0) < 0.2 ? 0.8 : 2.6 - 0.1 * abs(pen.x)));
    block(0, 6, 26, 3, 0, IRON);
    block(0, 23, 26, 3, 0, IRON);
}

void chest() {
    block(0, 0, 34, 24, 5, OAK * 2.2);
    block(0, 14, 34, 2, 0, IRON);
    block(0, 11, 5, 7, 1, GOLD);
    pen.x = abs(pen.x);
    block(11, 0, 3, 24, 0, GOLD * 0.7);
}

void armour() {
    block(13, 0, 2, 64, 0, OAK);
    block(13, 62, 4, 12, 2, STEEL);
    block(0, 50, 10, 13, 4, STEEL);
    block(0, 56, 8, 2, 0, IRON);
    pen.x = abs(pen.x);
    block(4, 0, 6, 28, 2, STEEL * 0.7);
    block(9, 28, 5, 20, 2, STEEL * 0.7);
    block(0, 24, 14, 26, 3, BLUE);
    block(8, 44, 9, 7, 3, STEEL);
    diamond(38, 4.0, GOLD);
}

void fireplace() {
    block(0, 0, 52, 44, 0, STONE * 0.9);
    block(0, 44, 60, 5, 0, OAK * 2.0);
    block(0, 58, 20, 24, 8, BLUE);
    diamond(70, 6.0, GOLD);
    block(0, -14, 36, 50, 14, IRON);
    block(0, 0, 26, 5, 2, OAK);
    flame(0, 3, 14, 28);
    pen.x = abs(pen.x);
    flame(8, 3, 8, 17);
}

void table() {
    block(0, 22, 46, 4, 1, OAK * 2.5);
    block(0, 17, 20, 9, 0, RED);
    block(14, 26, 6, 9, 2, STEEL);
    block(-14, 26, 11, 5, 2, GOLD * 0.6);
    candlestick(26, 6);
    pen.x = abs(pen.x);
    block(17, 0, 4, 22, 0, OAK * 1.5);
}

vec4 paint(vec2 uv, int face) {
    bool furniture = u_values.z > 0.0;
    vec2 middle = vec2(uv.x * 92.0 - 46.0, 100.0 - fract(furniture ? uv.y * 2.0 : uv.y) * 100.0);
    pen = middle;
    pen_width = 92.0 * fwidth(uv.x);
    glow = 0.0;
    canvas = vec4(OAK, !furniture);

    if (furniture) {
        pen = middle + vec2(16, 0);
        if (uv.y < 0.5) table();
        else chest();
        pen = middle - vec2(27, 0);
        if (uv.y < 0.5) barrel();
        else armour();
        return vec4(canvas.rgb * (1.0 + 3.0 * glow), canvas.a);
    }
    if (face == CEILING) {
        canvas.rgb *= fract(pen.x / 23.0) < 0.3 ? 0.6 : 1.6;
    } else if (face == FLOOR) {
        masonry(vec2(23, 16.7));
        canvas.rgb *= 0.8;
        block(0, 24, 40, 52, 1, GOLD * 0.7);
        block(0, 27, 34, 46, 0, RED);
        diamond(50, 11.0, GOLD * 0.7);
        diamond(50, 7.0, BLUE);
    } else {
        masonry(vec2(18.4, 10));
        if (face == 4 || face == 1) fireplace();
        else banner(face == 0 ? RED : BLUE);
        pen = vec2(abs(middle.x) - 36.0, middle.y);
        candlestick(0, 30);
    }
    // Less light reaches the corners.
    vec2 edge = smoothstep(-0.15, 0.2, 0.5 - abs(uv - 0.5));
    return vec4(canvas.rgb * edge.x * edge.y, 1.0 - 0.8 * glow);
}
#endif
