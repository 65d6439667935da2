// Fake interiors, for a GLSL ES 3.00 fragment shader with highp floats and ints. Textures need
// mipmaps and have their top row first. Call these outside any branch that differs between pixels:
//
// 가짜 실내입니다. float와 int가 highp인 GLSL ES 3.00 프래그먼트 셰이더에서 씁니다. 텍스처에는 밉맵이
// 있어야 하고, 첫 행이 그림의 맨 위입니다. 픽셀마다 갈리는 분기 밖에서 이렇게 부르세요.
//
//     tusi_style_load(u_interior);
//     tusi_wall_of_box(position, normal, size, rooms, ray, sun, seed);
//     vec4 masonry = tusi_wall_masonry(facade);
//     vec3 emission = tusi_wall_reflection(sky, facing);
//     emission += tusi_wall_room(cube_map, facade, furniture);
//
// The style, the wall and the room are plain variables, because a struct's members have only 16 bits
// on Adreno 6xx. The end of this file has the same functions with structs. On phones, define
// TUSI_NO_STRUCTS first to leave those out.
//
// 스타일과 벽과 방은 구조체가 아닌 일반 변수에 담습니다. Adreno 6xx에서는 구조체 멤버가 16비트로
// 계산되기 때문입니다. 파일 끝에는 구조체를 받는 같은 함수들이 있으며, 휴대폰에서는 TUSI_NO_STRUCTS를
// 먼저 정의해 빼세요.
//
// A vertex shader may call tusi_wall_of_box() and tusi_wall_of_uv() too, and interpolate the
// tusi_wall_ variables, if it defines TUSI_INTERIOR_VERTEX first.
//
// TUSI_INTERIOR_VERTEX를 먼저 정의하면 정점 셰이더에서도 tusi_wall_of_box()와 tusi_wall_of_uv()를
// 부르고 tusi_wall_ 변수들을 보간해 쓸 수 있습니다.

// Define all three first to keep the facade and the furniture in texture arrays.
//
// 외벽과 가구를 텍스처 배열에 담으려면 이 셋을 먼저 정의하세요.
#ifndef TUSI_INTERIOR_SAMPLER
#define TUSI_INTERIOR_SAMPLER sampler2D
#define TUSI_INTERIOR_FACADE(uv) (uv)
#define TUSI_INTERIOR_FURNITURE(uv) (uv)
#endif

// One pixel of a wall. `cell` is its place in rooms and floors. `ray` points away from the eye and
// `sun` toward the sun, both in tangent space, in rooms. interior.h describes the rest.
//
// 벽의 픽셀 하나입니다. `cell`은 방과 층 단위의 위치입니다. `ray`는 시선 방향, `sun`은 해를 향한
// 방향이며 둘 다 방 단위의 탄젠트 공간에 있습니다. 나머지는 interior.h를 보세요.
vec2 tusi_wall_cell;
vec3 tusi_wall_ray, tusi_wall_sun;
int tusi_wall_across, tusi_wall_deep, tusi_wall_side, tusi_wall_seed;
float tusi_wall_aspect;

// A lone wall whose uv runs from 0 to 1, right and up. The columns of `axes` are its whole width
// and height as vectors, and its unit normal, in the same space as `ray` and `sun`.
//
// uv가 오른쪽과 위로 0부터 1까지 가는 독립된 벽입니다. `axes`의 열은 벽 전체의 너비 벡터, 높이
// 벡터, 단위 법선이며 `ray`, `sun`과 같은 공간에 있어야 합니다.
void tusi_wall_of_uv(vec2 uv, vec2 rooms, mat3 axes, vec3 ray, vec3 sun, int seed) {
    vec3 right = axes[0] / rooms.x;
    mat3 to_tangent = inverse(mat3(right, axes[1] / rooms.y, axes[2] * length(right)));
    tusi_wall_cell = uv * rooms;
    tusi_wall_ray = to_tangent * ray;
    tusi_wall_sun = to_tangent * sun;
    tusi_wall_across = int(rooms.x);
    tusi_wall_deep = tusi_wall_side = 0;
    tusi_wall_seed = seed;
    tusi_wall_aspect = 1.0;
}

// A side of a cube from -0.5 to 0.5, scaled to `size` and holding whole numbers of `rooms` along
// each axis. `position`, `normal`, `ray` and `sun` are in the cube's own space.
//
// -0.5부터 0.5까지인 정육면체의 옆면입니다. `size`는 늘인 뒤의 크기, `rooms`는 축마다 들어가는 방의
// 수(정수)입니다. `position`, `normal`, `ray`, `sun`은 정육면체의 로컬 공간에 있어야 합니다.
void tusi_wall_of_box(vec3 position, vec3 normal, vec3 size, vec3 rooms, vec3 ray, vec3 sun,
                      int seed) {
    bool sideways = abs(normal.x) > 0.5;
    float facing = normal.x + normal.z < 0.0 ? -1.0 : 1.0;
    vec2 n = sideways ? vec2(facing, 0) : vec2(0, facing);
    if (sideways) {
        rooms = rooms.zyx;
        size = size.zyx;
    }
    mat3 to_tangent = mat3(n.y, 0, n.x, 0, 1, 0, -n.x, 0, n.y);
    tusi_wall_cell = ((to_tangent * position).xy + 0.5) * rooms.xy;
    tusi_wall_ray = to_tangent * ray * rooms;
    tusi_wall_sun = to_tangent * sun * rooms;
    tusi_wall_across = int(rooms.x);
    tusi_wall_deep = int(rooms.z);
    tusi_wall_side = int(sideways) + int(1.0 - facing);
    tusi_wall_seed = seed;
    tusi_wall_aspect = size.x * rooms.z / (size.z * rooms.x);
}

#ifndef TUSI_INTERIOR_VERTEX
// The fields of tusi_interior, which interior.h describes.
//
// tusi_interior의 필드들입니다. 설명은 interior.h에 있습니다.
float tusi_style_depth, tusi_style_variation, tusi_style_lit, tusi_style_tint;
float tusi_style_mirrored, tusi_style_turned, tusi_style_blinds, tusi_style_curtains;
float tusi_style_furnished, tusi_style_reflection, tusi_style_facade, tusi_style_windows;
float tusi_style_tiles, tusi_style_first_type, tusi_style_type_count, tusi_style_ground_type;
vec4 tusi_style_window;
vec3 tusi_style_lamp, tusi_style_daylight, tusi_style_sunlight;
float tusi_style_recess;

// From the array that tusi_interior_uniforms() fills.
//
// tusi_interior_uniforms()가 채운 배열을 풉니다.
void tusi_style_load(vec4 v[8]) {
    tusi_style_depth = v[0].x, tusi_style_variation = v[0].y;
    tusi_style_lit = v[0].z, tusi_style_tint = v[0].w;
    tusi_style_mirrored = v[1].x, tusi_style_turned = v[1].y;
    tusi_style_blinds = v[1].z, tusi_style_curtains = v[1].w;
    tusi_style_furnished = v[2].x, tusi_style_reflection = v[2].y;
    tusi_style_facade = v[2].z, tusi_style_windows = v[2].w;
    tusi_style_tiles = v[3].x, tusi_style_first_type = v[3].y;
    tusi_style_type_count = v[3].z, tusi_style_ground_type = v[3].w;
    tusi_style_window = v[4];
    tusi_style_lamp = v[5].rgb, tusi_style_recess = v[5].w;
    tusi_style_daylight = v[6].rgb, tusi_style_sunlight = v[7].rgb;
}

// The room behind the pixel. Its points run from -1 to 1 on each axis, with the window at z = 1.
// `scale` leads there from tangent space. `lamp` scales the style's lamp, and is 0 if off. `outer` has a bit for each of the
// left, right and back walls that is a facade. `card` is the furniture's plane: its normal's x and z, and
// its offset. `dressing` holds the dice for blinds, curtains and furniture.
//
// 픽셀 뒤의 방입니다. 방 안의 좌표는 각 축이 -1부터 1까지이고, 창은 z = 1에 있습니다. `scale`은
// 탄젠트 공간에서 방 좌표로 가는 배율이고, `lamp`는 전등 밝기의 배율로 꺼져 있으면 0입니다. `outer`는 왼쪽, 오른쪽,
// 안쪽 벽 가운데 외벽인 것의 비트입니다. `card`는 가구 평면의 법선 x, z와 거리이고, `dressing`은 블라인드와 커튼과
// 가구를 정하는 난수입니다.
vec3 tusi_room_scale, tusi_room_card;
vec4 tusi_room_dressing;
float tusi_room_type, tusi_room_storey, tusi_room_mirror, tusi_room_lamp;
int tusi_room_outer, tusi_room_turns;
uint tusi_room_key;
bool tusi_room_shop;

uint tusi_interior_stir(uint bits) {
    bits = (bits ^ (bits >> 16)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13)) * 0xc2b2ae35u;
    return bits ^ (bits >> 16);
}

vec4 tusi_interior_roll(uint bits) {
    return vec4(uvec4(tusi_interior_stir(bits)) >> uvec4(0, 8, 16, 24) & 255u) / 256.0;
}

// The last of those four dice alone.
//
// 그 네 난수 가운데 마지막 것만 구합니다.
float tusi_interior_last_die(uint bits) {
    return float(tusi_interior_stir(bits) >> 24) / 256.0;
}

vec2 tusi_interior_turn(vec2 xz, int quarters) {
    xz = (quarters & 1) == 0 ? xz : vec2(xz.y, -xz.x);
    return (quarters & 2) == 0 ? xz : -xz;
}

// A room is worked out in steps, each as late as it can be: its shape, then what is in it, and its
// tint last. Fewer values are then held at once, and the shader fits in a phone's registers.
//
// 방은 모양, 안에 든 것, 색조 순으로 나누어 되도록 늦게 구합니다. 그러면 한꺼번에 들고 있는 값이 줄어서
// 셰이더가 휴대폰의 레지스터에 들어갑니다.

// The room's shape. It is keyed by its place on the building's plan, so that two walls agree about
// the room in their corner.
//
// 방의 모양을 정합니다. 건물 평면도 위의 자리를 키로 쓰므로, 모퉁이 방은 두 벽에서 똑같습니다.
void tusi_room_plan() {
    ivec2 index = ivec2(min(tusi_wall_cell.x, float(tusi_wall_across - 1)), tusi_wall_cell.y);
    vec2 place = vec2(2 * index.x + 1 - tusi_wall_across, tusi_wall_deep - 1);
    place = tusi_interior_turn(place, tusi_wall_side);
    uint key = tusi_interior_stir(uint(tusi_wall_seed) + 0x9e3779b9u);
    key = tusi_interior_stir(key + uint(int(place.x)));
    tusi_room_key = tusi_interior_stir(key + uint(int(place.y)) * 0x10001u) + uint(index.y) * 8u;

    tusi_room_storey = float(index.y);
    tusi_room_shop = index.y == 0 && tusi_style_ground_type >= 0.0;
    tusi_room_outer = (index.x == 0 ? 1 : 0) + (index.x == tusi_wall_across - 1 ? 2 : 0) + (tusi_wall_deep == 1 ? 4 : 0);
    if (tusi_wall_deep == 0) tusi_room_outer = 0;

    vec4 plan = tusi_interior_roll(tusi_room_key);
    float depth = tusi_style_depth * tusi_wall_aspect;
    depth *= 1.0 + tusi_style_variation * (2.0 * plan.x - 1.0);
    tusi_room_mirror = plan.y < tusi_style_mirrored ? -1.0 : 1.0;
    tusi_room_lamp = float(plan.z < tusi_style_lit * (tusi_room_shop ? 2.0 : 1.0));
    tusi_room_type = tusi_room_shop ? tusi_style_ground_type
                                    : tusi_style_first_type + floor(plan.w * tusi_style_type_count);

    // A corner room's depth is the other wall's room width, and its furniture faces the corner.
    //
    // 모퉁이 방의 깊이는 다른 벽의 방 너비와 같고, 가구는 모퉁이를 향합니다.
    tusi_room_scale = vec3(2, 2, tusi_room_outer != 0 ? 2.0 : 2.0 / depth);
    tusi_room_card = vec3(tusi_interior_turn(sign(place + 0.5), -tusi_wall_side) * 0.7071, 0);
}

// What is in the room, after tusi_room_plan().
//
// tusi_room_plan() 다음에 불러, 방 안에 든 것을 정합니다.
void tusi_room_furnish() {
    vec4 extra = tusi_interior_roll(tusi_room_key + 2u);
    tusi_room_turns = extra.x < tusi_style_turned ? int(extra.y * 4.0) : 0;
    if (tusi_room_outer != 0) tusi_room_turns += tusi_wall_side;
    else tusi_room_card = vec3(0, 1, 0.5 - 0.6 * extra.z);
    tusi_room_dressing = tusi_interior_roll(tusi_room_key + 3u);
    tusi_room_lamp *= 1.0 + tusi_style_tint * (2.0 * tusi_interior_last_die(tusi_room_key + 1u) - 1.0);
}

vec3 tusi_room_tint() {
    vec3 hue = tusi_interior_roll(tusi_room_key + 1u).xyz;
    float red = hue.x * hue.x;
    return 1.0 - 0.8 * tusi_style_tint * vec3(red, 0.4 * (red + hue.z) + 0.2 * hue.y, hue.z);
}

// Where a ray from inside leaves the room: the outward normal there, and the distance in w.
//
// 방 안에서 쏜 광선이 벽에 닿는 곳입니다. xyz는 그 벽의 바깥쪽 법선이고 w는 거리입니다.
vec4 tusi_interior_trace(vec3 start, vec3 ray) {
    vec3 toward = step(0.0, ray) * 2.0 - 1.0;
    vec3 t = (1.0 - start * toward + 1e-6) / max(abs(ray), 1e-20);
    vec3 axis = t.z <= min(t.x, t.y) ? vec3(0, 0, 1) : t.x < t.y ? vec3(1, 0, 0) : vec3(0, 1, 0);
    return vec4(toward * axis, min(min(t.x, t.y), t.z));
}

// Blinds or curtains at `uv`, in windows and floors: their shade, and in y their coverage.
//
// 창과 층 단위의 `uv`에 있는 블라인드나 커튼입니다. x는 밝기, y는 덮인 정도입니다.
vec2 tusi_room_cover(vec2 uv, vec2 pixel) {
    vec2 size = max(tusi_style_window.zw - tusi_style_window.xy, 1e-3);
    vec2 p = (vec2(fract(uv.x), uv.y) - tusi_style_window.xy) / size;
    pixel = pixel / size + 1e-4;
    bool blind = tusi_room_dressing.x < tusi_style_blinds;
    bool bare = tusi_room_dressing.x >= tusi_style_blinds + tusi_style_curtains || tusi_room_shop;
    float drawn = tusi_room_dressing.y;
    float along = blind ? p.y : abs(2.0 * p.x - 1.0);
    float blur = blind ? pixel.y : 2.0 * pixel.x;
    float edge = blind ? 0.85 - 0.6 * drawn : 0.9 - drawn * (0.2 + 0.4 * p.y * p.y) - 0.15 * p.y;
    float ripple = sin((along - edge) * (blind ? 110.0 : 42.0)) * max(1.0 - 28.0 * blur, 0.0);
    return vec2(0.8 + 0.2 * ripple, bare ? 0.0 : clamp((along - edge) / blur + 0.5, 0.0, 1.0));
}

// Whether the wall with this outward normal is a second facade.
//
// 바깥쪽 법선이 이것인 벽이 또 하나의 외벽인지 알려 줍니다.
bool tusi_room_is_outer(vec3 normal) {
    return (tusi_room_outer & (normal.x < 0.0 ? 1 : normal.x > 0.0 ? 2 : normal.z < 0.0 ? 4 : 0)) != 0;
}

// How much light passes the wall with outward `normal` at `point`.
//
// 바깥쪽 법선이 `normal`인 벽의 `point`에서 빛이 통과하는 비율입니다.
float tusi_room_opening(TUSI_INTERIOR_SAMPLER facade, vec3 point, vec3 normal, float blur) {
    float outer = float(normal.z > 0.0 || tusi_room_is_outer(normal));
    vec2 uv = vec2(point.x * normal.z - point.z * normal.x, point.y) * 0.5 + 0.5;
    uv.x *= tusi_style_windows;
    float lod = log2(blur * float(textureSize(facade, 0).y) + 1e-6);
    float solid = textureLod(facade, TUSI_INTERIOR_FACADE(vec2(uv.x, -uv.y - tusi_room_storey)), lod).a;
    return outer * (1.0 - solid) * (1.0 - tusi_room_cover(uv, vec2(blur)).y);
}

// The light on a surface at `point`. Its alpha below 1 makes it glow while the lamp is on.
//
// `point`에 있는 표면을 비춥니다. 알파가 1보다 작은 곳은 불이 켜져 있을 때 스스로 빛납니다.
vec3 tusi_room_light(vec3 point, float alpha) {
    vec3 to_lamp = point - vec3(0, 0.45, 0);
    float lamp = tusi_room_lamp * (1.6 / (1.0 + dot(to_lamp, to_lamp)) + 3.0 * (1.0 - alpha));
    return tusi_style_lamp * lamp + tusi_style_daylight * (0.85 - 0.25 * point.y);
}

// What the cube map has at `point`, blurred over `spread` of the wall. Its +Z face is the back wall,
// and each type of room keeps inside its own tile of a face.
//
// `point`에서 큐브 맵을 읽되, 벽의 `spread`만큼 흐립니다. +Z 면이 안쪽 벽이고, 방 종류마다 면 위의
// 자기 칸 안에서만 읽습니다.
vec4 tusi_room_paint(samplerCube rooms, vec3 point, vec3 normal, float spread) {
    float texels = float(textureSize(rooms, 0).x) / tusi_style_tiles;
    spread = clamp(spread, 1.0 / texels, 1.0);
    vec3 flip = vec3(tusi_room_mirror, 1, -1);
    point.xz = tusi_interior_turn(point.xz, tusi_room_turns);
    normal.xz = tusi_interior_turn(normal.xz, tusi_room_turns);
    vec3 face = normal * flip;
    vec3 right = vec3(face.z + abs(face.y), 0, -face.x);
    vec3 down = vec3(0, abs(face.y) - 1.0, face.y);
    vec2 uv = vec2(dot(point * flip, right), dot(point * flip, down));
    float row = floor((tusi_room_type + 0.5) / tusi_style_tiles);
    float margin = max(1.0 - 2.0 * spread, 0.0);
    vec2 tile = vec2(tusi_room_type - row * tusi_style_tiles, row);
    uv = (clamp(uv, -margin, margin) + 2.0 * tile + 1.0) / tusi_style_tiles - 1.0;
    return textureLod(rooms, face + right * uv.x + down * uv.y, log2(spread * texels));
}

// The wall, floor or ceiling at `point`, where a pixel is `blur` wide. rgb is yet to be tinted, and
// a is how much of the outdoors shows there. tusi_room_color() puts the two together.
//
// `point`에 있는 벽, 바닥, 천장입니다. `blur`는 그 자리에서 픽셀의 너비입니다. rgb는 색조를 입히기
// 전의 색이고 a는 바깥이 보이는 비율이며, tusi_room_color()가 둘을 합칩니다.
vec4 tusi_room_surface(samplerCube rooms, TUSI_INTERIOR_SAMPLER facade, vec3 point, vec3 normal,
                       float blur, vec3 sun) {
    bool outer = tusi_room_is_outer(normal);
    vec4 paint = tusi_room_paint(rooms, point, normal, outer ? 1.0 : blur);
    float window = outer ? tusi_room_opening(facade, point, normal, blur) : 0.0;
    float sunlit = 0.0;
    if (tusi_style_sunlight != vec3(0) && (sun.z > 0.0 || tusi_room_outer != 0)) {
        sunlit = sqrt(max(-dot(normal, normalize(sun)), 0.0));
        sun *= tusi_room_scale;
        vec4 exit = tusi_interior_trace(point, sun);
        sunlit *= tusi_room_opening(facade, point + sun * exit.w, exit.xyz, blur + 0.012);
    }
    vec3 light = tusi_room_light(point, paint.a) + tusi_style_sunlight * sunlit;
    return vec4(paint.rgb * light * (1.0 - window), window);
}

vec3 tusi_room_color(vec4 surface, vec3 tint) {
    return surface.rgb * tint + tusi_style_daylight * (2.0 * surface.a);
}

// The furniture layer at `point` on its plane, untinted and with straight alpha. Its texture has a column for
// each room type, and two rows to choose from.
//
// 가구 평면의 `point`에 있는 가구의 색과 알파입니다. 텍스처의 열은 방 종류이고, 두 행 중 하나를 씁니다.
vec4 tusi_room_furniture(TUSI_INTERIOR_SAMPLER furniture, vec3 point, float blur) {
    vec2 p = vec2((point.x * tusi_room_card.y - point.z * tusi_room_card.x) * tusi_room_mirror, point.y);
    vec2 tile = vec2(tusi_room_type, tusi_room_dressing.z < 0.5);
    vec2 uv = (clamp(p, -0.98, 0.98) * vec2(0.5, -0.5) + 0.5 + tile) /
              vec2(tusi_style_tiles * tusi_style_tiles, 2);
    float lod = log2(min(blur, 0.25) * 0.5 * float(textureSize(furniture, 0).y) + 1e-6);
    vec4 paint = textureLod(furniture, TUSI_INTERIOR_FURNITURE(uv), lod);
    bool there = abs(p.x) < 1.0 && tusi_room_dressing.w < tusi_style_furnished;
    return vec4(paint.rgb * tusi_room_light(point, 1.0) * 0.7, there ? paint.a : 0.0);
}

// Where the eye's ray meets the room. `blur` and `card_blur` are a pixel's width there, on the wall
// and facing the eye. `clear` falls to 0 within half a pixel of a corner.
//
// 시선이 방에 닿는 곳입니다. `blur`와 `card_blur`는 그 자리에서 픽셀의 너비로, 각각 벽 위에서와 시선에
// 수직으로 잰 값입니다. `clear`는 모서리에서 반 픽셀 안쪽에서 0으로 줄어듭니다.
vec3 tusi_hit_ray, tusi_hit_point, tusi_hit_normal;
float tusi_hit_distance, tusi_hit_blur, tusi_hit_card_blur, tusi_hit_clear;

// Follows a ray from `start` on the window wall. `start_x`, `ray_x` and so on are the changes from
// one pixel to the next.
//
// 창이 난 벽의 `start`에서 광선을 따라갑니다. `start_x`, `ray_x` 등은 이웃 픽셀과의 차이입니다.
void tusi_room_aim(vec3 start, vec3 ray, vec2 start_x, vec2 start_y, vec3 ray_x, vec3 ray_y) {
    vec4 hit = tusi_interior_trace(start, ray);
    tusi_hit_ray = ray, tusi_hit_normal = hit.xyz, tusi_hit_distance = hit.w;
    tusi_hit_point = start + ray * hit.w;
    vec3 step_x = vec3(start_x, 0) + ray_x * hit.w;
    vec3 step_y = vec3(start_y, 0) + ray_y * hit.w;
    tusi_hit_card_blur = 0.35 * (length(step_x) + length(step_y));
    vec3 slide = ray / max(dot(ray, hit.xyz), 1e-20);
    vec3 size = abs(step_x - slide * dot(step_x, hit.xyz));
    size += abs(step_y - slide * dot(step_y, hit.xyz));
    tusi_hit_blur = 0.3 * length(size);
    vec3 gap = (1.0 - abs(tusi_hit_point) + 1e3 * abs(hit.xyz)) / (size + 1e-6);
    tusi_hit_clear = clamp(2.0 * min(min(gap.x, gap.y), gap.z), 0.0, 1.0);
}

// What the ray sees, in the form of tusi_room_surface(), but for the corners.
//
// 광선에 보이는 것을 tusi_room_surface()와 같은 형태로 돌려줍니다. 모서리는 아직 다듬지 않았습니다.
vec4 tusi_room_look(samplerCube rooms, TUSI_INTERIOR_SAMPLER facade, TUSI_INTERIOR_SAMPLER furniture,
                    vec3 sun, out float corner) {
    vec4 piece = vec4(0);
    if (tusi_style_furnished != 0.0) {
        float closing = dot(tusi_hit_ray.xz, tusi_room_card.xy);
        float past = dot(tusi_hit_point.xz, tusi_room_card.xy) - tusi_room_card.z;
        float back = past / (abs(closing) < 1e-9 ? 1e-9 : closing);
        bool behind = back < 0.0 || back > tusi_hit_distance;
        piece = tusi_room_furniture(furniture, tusi_hit_point - tusi_hit_ray * back,
                                    tusi_hit_card_blur + (behind ? 0.06 : 0.0));
        // Below the floor, the layer's lowest row serves as the furniture's shadow.
        //
        // 바닥 아래로 내려간 부분에서는 가구 레이어의 맨 아랫줄을 그림자로 씁니다.
        float shadow = max(0.7 - 2.0 * abs(past), 0.0) * max(-tusi_hit_normal.y, 0.0);
        piece = behind ? vec4(0, 0, 0, piece.a * shadow) : vec4(piece.rgb, 1) * piece.a;
    }
    vec4 surface = tusi_room_surface(rooms, facade, tusi_hit_point, tusi_hit_normal, tusi_hit_blur, sun);
    corner = (1.0 - tusi_hit_clear) * (1.0 - piece.a);
    return vec4(piece.rgb, 0) + surface * (tusi_hit_clear * (1.0 - piece.a));
}

// At a corner, both surfaces lean to this one colour, which smooths the edge.
//
// 모서리에서는 양쪽 면을 이 한 가지 색으로 모아 계단 현상을 없앱니다.
vec4 tusi_room_corner(vec3 average) {
    return vec4(average * (tusi_style_lamp * (0.4 * tusi_room_lamp) + tusi_style_daylight), 0);
}

// How much of the pixel at `uv` lies in the window's opening.
//
// `uv`의 픽셀이 창 안에 든 비율입니다.
float tusi_wall_within(vec2 uv, vec2 pixel) {
    vec2 share = clamp(min(uv - tusi_style_window.xy, tusi_style_window.zw - uv) / pixel + 0.5, 0.0, 1.0);
    return share.x * share.y;
}

// What tusi_wall_masonry() leaves for the rest: the place in the window at the glass's depth, the
// share of the pixel that is glass, and how much of the lamp's light the window's reveal sends back.
//
// tusi_wall_masonry()가 뒤의 함수들에 넘기는 값입니다. 유리가 놓인 깊이에서 본 창 안의 위치, 픽셀에서
// 유리가 차지하는 비율, 창 옆면이 전등 빛을 되비추는 정도입니다.
vec2 tusi_wall_uv;
mediump float tusi_wall_glass;
mediump vec3 tusi_wall_reveal;

// The facade's colour and coverage, for you to light.
//
// 외벽의 색과 덮인 정도입니다. 조명은 직접 계산하세요.
mediump vec4 tusi_wall_masonry(TUSI_INTERIOR_SAMPLER facade) {
    // Gradients are taken before tiling, so that no border picks the wrong mip level.
    //
    // 타일로 나누기 전에 미분해야 방 경계에서 엉뚱한 밉 레벨이 나오지 않습니다.
    vec2 dx = dFdx(tusi_wall_cell), dy = dFdy(tusi_wall_cell);
    vec2 repeat = vec2(tusi_style_windows, 1), flip = vec2(tusi_style_windows, -1);
    vec2 pixel = (abs(dx) + abs(dy) + 1e-6) * repeat;
    vec2 uv = fract(fract(tusi_wall_cell) * repeat);

    // In its opening, the facade is read `recess` deeper. What slides out of it is the reveal.
    //
    // 창 안쪽에서는 외벽 텍스처를 `recess`만큼 깊은 곳에서 읽습니다. 밀려난 부분이 창의 옆면이 됩니다.
    bool flush = tusi_style_recess == 0.0 || (tusi_wall_cell.y < 1.0 && tusi_style_ground_type >= 0.0);
    float sunk = clamp(1.5 - 12.0 * max(pixel.x, pixel.y), 0.0, float(!flush)) * tusi_wall_within(uv, pixel);
    vec2 slope = tusi_wall_ray.xy / min(tusi_wall_ray.z, -1e-6);
    vec2 deeper = uv - slope * repeat * tusi_style_recess * tusi_wall_aspect;
    mediump float reveal = sunk * (1.0 - tusi_wall_within(deeper, pixel)) * tusi_style_facade;
    vec2 shift = (clamp(deeper, tusi_style_window.xy - 0.02, tusi_style_window.zw + 0.02) - uv) * sunk;
    mediump vec4 masonry = textureGrad(facade, TUSI_INTERIOR_FACADE((tusi_wall_cell + shift / repeat) * flip),
                                       dx * flip, dy * flip);
    masonry = vec4(masonry.rgb * (1.0 - 0.55 * reveal), max(masonry.a * tusi_style_facade, reveal));
    tusi_wall_uv = uv + shift;
    tusi_wall_glass = 1.0 - masonry.a;
    tusi_wall_reveal = masonry.rgb * (reveal * 0.6);
    return masonry;
}

// The light that the glass mirrors of the `sky`, to add as emission. `facing` is N·V. What is
// mirrored does not also come through, so call this before tusi_wall_room().
//
// 유리가 `sky`를 비춘 빛으로, 발광으로 더하세요. `facing`은 N·V입니다. 반사된 만큼 안이 덜 보이므로
// tusi_wall_room()보다 먼저 부릅니다.
mediump vec3 tusi_wall_reflection(mediump vec3 sky, mediump float facing) {
    mediump float grazing = 1.0 - clamp(facing, 0.0, 1.0), head_on = tusi_style_reflection;
    grazing *= grazing;
    mediump float mirror = tusi_wall_glass * (head_on + min(10.0 * head_on, 1.0 - head_on) * grazing * grazing);
    tusi_wall_glass -= mirror;
    return sky * mirror;
}

// The room's light that comes through the glass, to add as emission.
//
// 유리를 지나 나오는 방의 빛으로, 발광으로 더하세요.
vec3 tusi_wall_room(samplerCube rooms, TUSI_INTERIOR_SAMPLER facade, TUSI_INTERIOR_SAMPLER furniture) {
    vec2 dx = dFdx(tusi_wall_cell), dy = dFdy(tusi_wall_cell);
    vec3 ray_x = dFdx(tusi_wall_ray), ray_y = dFdy(tusi_wall_ray);
    if (tusi_wall_glass < 0.002 && tusi_wall_reveal.r == 0.0) return vec3(0);
    vec3 ray = vec3(tusi_wall_ray.xy, min(tusi_wall_ray.z, -1e-6));
    vec2 inside = fract(tusi_wall_cell), pixel = abs(dx) + abs(dy) + 1e-6;

    // Neighbours meet in the average of all rooms, and a room smaller than a pixel becomes it.
    //
    // 이웃한 방은 경계에서 전체 평균색으로 만나고, 픽셀보다 작은 방은 평균색이 됩니다.
    vec2 border = min(inside, 1.0 - inside) / pixel;
    float sharpness = mix(2.0, 0.6, smoothstep(0.05, 0.25, max(pixel.x, pixel.y)));
    float distinct = min(sharpness * min(border.x, border.y), 1.0);

    tusi_room_plan();
    tusi_room_aim(vec3(inside * 2.0 - 1.0, 1), ray * tusi_room_scale, 2.0 * dx, 2.0 * dy,
                  ray_x * tusi_room_scale, ray_y * tusi_room_scale);
    tusi_room_furnish();
    vec2 cover = tusi_room_cover(tusi_wall_uv, pixel * vec2(tusi_style_windows, 1));
    vec3 cloth = vec3(0.12, 0.08, 0.05) + tusi_room_dressing.zwy * vec3(0.5, 0.25, 0.2);
    mediump vec3 shaded_cloth = (tusi_room_dressing.x < tusi_style_blinds ? vec3(0.5) : cloth) * cover.x;
    float corner;
    vec4 seen = tusi_room_look(rooms, facade, furniture, tusi_wall_sun, corner);

    vec3 average = textureLod(rooms, vec3(0, 0, 1), 16.0).rgb, tint = tusi_room_tint();
    vec3 color = tusi_room_color(seen + tusi_room_corner(average) * corner, tint);
    vec3 glow = tusi_style_lamp * tusi_room_lamp * tint;
    vec3 backlight = 0.7 * glow + tusi_style_daylight + tusi_style_sunlight * (tusi_wall_sun.z > 0.0 ? 0.2 : 0.0);
    color = mix(color, shaded_cloth * backlight, cover.y * 0.94);

    vec3 distant = average * (1.0 - 0.35 * tusi_style_tint) *
                   (0.55 * tusi_style_lit * tusi_style_lamp + tusi_style_daylight);
    return mix(distant, color, distinct) * tusi_wall_glass + glow * tusi_wall_reveal;
}
#endif

#ifndef TUSI_NO_STRUCTS
// The same with structs. Each function sets the variables above, and calls its twin there.
//
// 구조체를 쓰는 형태입니다. 함수마다 위의 변수들을 채운 뒤, 위에 있는 같은 역할의 함수를 부릅니다.
struct tusi_interior {
    float depth, variation, lit, tint;
    float mirrored, turned, blinds, curtains;
    float furnished, reflection, facade, windows;
    float tiles, first_type, type_count, ground_type;
    vec4 window;
    vec3 lamp, daylight, sunlight;
    float recess;
};

struct tusi_facade {
    vec2 cell;
    vec3 ray, sun;
    int across, deep, side, seed;
    float aspect;
};

struct tusi_room {
    vec3 scale, tint, lamp, outer, card;
    vec4 dressing;
    float type, storey, mirror;
    int turns;
    bool shop;
};

tusi_interior tusi_interior_defaults() {
    return tusi_interior(1.0, 0.25, 0.6, 0.5, 0.5, 0.0, 0.25, 0.35, 0.0, 0.06, 1.0, 1.0, 1.0, 0.0,
                         1.0, -1.0, vec4(0.15, 0.2, 0.85, 0.85), vec3(1.5, 1.15, 0.75),
                         vec3(0.05, 0.06, 0.1), vec3(0), 0.0);
}

tusi_interior tusi_interior_unpack(vec4 v[8]) {
    return tusi_interior(v[0].x, v[0].y, v[0].z, v[0].w, v[1].x, v[1].y, v[1].z, v[1].w, v[2].x,
                         v[2].y, v[2].z, v[2].w, v[3].x, v[3].y, v[3].z, v[3].w, v[4], v[5].rgb,
                         v[6].rgb, v[7].rgb, v[5].w);
}

tusi_facade tusi_wall_get() {
    return tusi_facade(tusi_wall_cell, tusi_wall_ray, tusi_wall_sun, tusi_wall_across,
                       tusi_wall_deep, tusi_wall_side, tusi_wall_seed, tusi_wall_aspect);
}

tusi_facade tusi_interior_wall(vec2 uv, vec2 rooms, mat3 axes, vec3 ray, vec3 sun, int seed) {
    tusi_wall_of_uv(uv, rooms, axes, ray, sun, seed);
    return tusi_wall_get();
}

tusi_facade tusi_interior_box(vec3 position, vec3 normal, vec3 size, vec3 rooms, vec3 ray, vec3 sun,
                              int seed) {
    tusi_wall_of_box(position, normal, size, rooms, ray, sun, seed);
    return tusi_wall_get();
}

#ifndef TUSI_INTERIOR_VERTEX
void tusi_style_set(tusi_interior s) {
    tusi_style_depth = s.depth, tusi_style_variation = s.variation;
    tusi_style_lit = s.lit, tusi_style_tint = s.tint;
    tusi_style_mirrored = s.mirrored, tusi_style_turned = s.turned;
    tusi_style_blinds = s.blinds, tusi_style_curtains = s.curtains;
    tusi_style_furnished = s.furnished, tusi_style_reflection = s.reflection;
    tusi_style_facade = s.facade, tusi_style_windows = s.windows;
    tusi_style_tiles = s.tiles, tusi_style_first_type = s.first_type;
    tusi_style_type_count = s.type_count, tusi_style_ground_type = s.ground_type;
    tusi_style_window = s.window;
    tusi_style_lamp = s.lamp, tusi_style_recess = s.recess;
    tusi_style_daylight = s.daylight, tusi_style_sunlight = s.sunlight;
}

void tusi_wall_set(tusi_interior s, tusi_facade wall) {
    tusi_style_set(s);
    tusi_wall_cell = wall.cell, tusi_wall_ray = wall.ray, tusi_wall_sun = wall.sun;
    tusi_wall_across = wall.across, tusi_wall_deep = wall.deep, tusi_wall_side = wall.side;
    tusi_wall_seed = wall.seed, tusi_wall_aspect = wall.aspect;
}

void tusi_room_set(tusi_interior s, tusi_room room) {
    tusi_style_set(s);
    tusi_room_scale = room.scale, tusi_style_lamp = room.lamp, tusi_room_lamp = 1.0;
    tusi_room_outer = int(dot(room.outer, vec3(1, 2, 4)));
    tusi_room_card = room.card, tusi_room_dressing = room.dressing;
    tusi_room_type = room.type, tusi_room_storey = room.storey, tusi_room_mirror = room.mirror;
    tusi_room_turns = room.turns, tusi_room_shop = room.shop;
}

tusi_room tusi_interior_room(tusi_interior s, tusi_facade wall) {
    tusi_wall_set(s, wall);
    tusi_room_plan();
    tusi_room_furnish();
    return tusi_room(tusi_room_scale, tusi_room_tint(), s.lamp * tusi_room_lamp,
                     vec3(ivec3(tusi_room_outer) >> ivec3(0, 1, 2) & 1), tusi_room_card, tusi_room_dressing, tusi_room_type, tusi_room_storey,
                     tusi_room_mirror, tusi_room_turns, tusi_room_shop);
}

vec2 tusi_interior_cover(tusi_interior s, tusi_room room, vec2 uv, vec2 pixel) {
    tusi_room_set(s, room);
    return tusi_room_cover(uv, pixel);
}

float tusi_interior_opening(tusi_interior s, tusi_room room, TUSI_INTERIOR_SAMPLER facade,
                            vec3 point, vec3 normal, float blur) {
    tusi_room_set(s, room);
    return tusi_room_opening(facade, point, normal, blur);
}

vec3 tusi_interior_light(tusi_interior s, tusi_room room, vec3 point, float alpha) {
    tusi_room_set(s, room);
    return tusi_room_light(point, alpha);
}

vec3 tusi_interior_surface(tusi_interior s, tusi_room room, samplerCube rooms,
                           TUSI_INTERIOR_SAMPLER facade, vec3 point, vec3 normal, vec3 pixel,
                           vec3 sun) {
    tusi_room_set(s, room);
    return tusi_room_color(tusi_room_surface(rooms, facade, point, normal, 0.3 * length(pixel), sun), room.tint);
}

vec4 tusi_interior_furniture(tusi_interior s, tusi_room room, TUSI_INTERIOR_SAMPLER furniture,
                             vec3 point, float blur) {
    tusi_room_set(s, room);
    return tusi_room_furniture(furniture, point, blur) * vec4(room.tint, 1);
}

vec3 tusi_interior_look(tusi_interior s, tusi_room room, samplerCube rooms,
                        TUSI_INTERIOR_SAMPLER facade, TUSI_INTERIOR_SAMPLER furniture, vec3 sun,
                        vec3 average, vec3 start, vec3 ray, vec2 start_x, vec2 start_y, vec3 ray_x,
                        vec3 ray_y) {
    tusi_room_set(s, room);
    tusi_room_aim(start, ray, start_x, start_y, ray_x, ray_y);
    float corner;
    vec4 seen = tusi_room_look(rooms, facade, furniture, sun, corner);
    return tusi_room_color(seen + tusi_room_corner(average) * corner, room.tint);
}

float tusi_interior_within(tusi_interior s, vec2 uv, vec2 pixel) {
    tusi_style_set(s);
    return tusi_wall_within(uv, pixel);
}

vec3 tusi_interior_draw(tusi_interior s, tusi_facade wall, samplerCube rooms,
                        TUSI_INTERIOR_SAMPLER facade, TUSI_INTERIOR_SAMPLER furniture, vec3 sky,
                        float facing, out vec4 masonry) {
    tusi_wall_set(s, wall);
    masonry = tusi_wall_masonry(facade);
    vec3 mirrored = tusi_wall_reflection(sky, facing);
    return mirrored + tusi_wall_room(rooms, facade, furniture);
}
#endif
#endif
