// Fake interiors, for a GLSL ES 3.00 fragment shader with highp floats and ints. Describe the pixel
// with tusi_interior_box() or tusi_interior_wall(), then call tusi_interior_draw(), outside any
// branch that differs between pixels. Textures need mipmaps and have their top row first.
//
// 가짜 실내입니다. float와 int가 highp인 GLSL ES 3.00 프래그먼트 셰이더에서 씁니다.
// tusi_interior_box()나 tusi_interior_wall()로 픽셀을 기술한 뒤, 픽셀마다 갈리는 분기 밖에서
// tusi_interior_draw()를 부르세요. 텍스처에는 밉맵이 있어야 하고, 첫 행이 그림의 맨 위입니다.

// A vertex shader may call tusi_interior_box() and tusi_interior_wall() too, and interpolate the
// result, if it defines TUSI_INTERIOR_VERTEX first.
// TUSI_INTERIOR_VERTEX를 먼저 정의하면 정점 셰이더에서도 tusi_interior_box()와 tusi_interior_wall()을
// 부르고 그 결과를 보간해 쓸 수 있습니다.

// Define all three first to keep the facade and the furniture in texture arrays.
// 외벽과 가구를 텍스처 배열에 담으려면 이 셋을 먼저 정의하세요.
#ifndef TUSI_INTERIOR_SAMPLER
#define TUSI_INTERIOR_SAMPLER sampler2D
#define TUSI_INTERIOR_FACADE(uv) (uv)
#define TUSI_INTERIOR_FURNITURE(uv) (uv)
#endif

// interior.h describes the fields. 각 필드의 설명은 interior.h에 있습니다.
struct tusi_interior {
    float depth, variation, lit, tint;
    float mirrored, turned, blinds, curtains;
    float furnished, reflection, facade, windows;
    float tiles, first_type, type_count, ground_type;
    vec4 window;
    vec3 lamp, daylight, sunlight;
    float recess;
};

// One pixel of a wall. `cell` is its place in rooms and floors. `ray` points away from the eye and
// `sun` toward the sun, both in tangent space, in rooms. interior.h describes the rest.
// 벽의 픽셀 하나입니다. `cell`은 방과 층 단위의 위치입니다. `ray`는 시선 방향, `sun`은 해를 향한
// 방향이며 둘 다 방 단위의 탄젠트 공간에 있습니다. 나머지는 interior.h를 보세요.
struct tusi_facade {
    vec2 cell;
    vec3 ray, sun;
    int across, deep, side, seed;
    float aspect;
};

// Points in a room run from -1 to 1 on each axis, with the window at z = 1.
// 방 안의 좌표는 각 축이 -1부터 1까지이고, 창은 z = 1에 있습니다.
struct tusi_room {
    vec3 scale;    // From tangent space to the room's. 탄젠트 공간에서 방 좌표로 가는 배율.
    vec3 tint;
    vec3 lamp;     // Zero if the light is off. 불이 꺼져 있으면 0.
    vec3 outer;    // 1 if the left, right, back wall is a facade. 왼쪽, 오른쪽, 안쪽 벽이 외벽이면 1.
    vec3 card;     // The furniture's plane: normal's x, z, offset. 가구 평면의 법선 x, z와 거리.
    vec4 dressing; // Dice for furniture, blinds and curtains. 가구, 블라인드, 커튼을 정하는 난수.
    float type, storey, mirror;
    int turns;
    bool shop;
};

tusi_interior tusi_interior_defaults() {
    return tusi_interior(1.0, 0.25, 0.6, 0.5, 0.5, 0.0, 0.25, 0.35, 0.0, 0.06, 1.0, 1.0, 1.0, 0.0,
                         1.0, -1.0, vec4(0.15, 0.2, 0.85, 0.85), vec3(1.5, 1.15, 0.75),
                         vec3(0.05, 0.06, 0.1), vec3(0), 0.0);
}

// From the array that tusi_interior_uniforms() fills. tusi_interior_uniforms()가 채운 배열을 풉니다.
tusi_interior tusi_interior_unpack(vec4 v[8]) {
    return tusi_interior(v[0].x, v[0].y, v[0].z, v[0].w, v[1].x, v[1].y, v[1].z, v[1].w, v[2].x,
                         v[2].y, v[2].z, v[2].w, v[3].x, v[3].y, v[3].z, v[3].w, v[4], v[5].rgb,
                         v[6].rgb, v[7].rgb, v[5].w);
}

// A lone wall whose uv runs from 0 to 1, right and up. The columns of `axes` are its whole width
// and height as vectors, and its unit normal, in the same space as `ray` and `sun`.
// uv가 오른쪽과 위로 0부터 1까지 가는 독립된 벽입니다. `axes`의 열은 벽 전체의 너비 벡터, 높이
// 벡터, 단위 법선이며 `ray`, `sun`과 같은 공간에 있어야 합니다.
tusi_facade tusi_interior_wall(vec2 uv, vec2 rooms, mat3 axes, vec3 ray, vec3 sun, int seed) {
    vec3 right = axes[0] / rooms.x;
    mat3 to_tangent = inverse(mat3(right, axes[1] / rooms.y, axes[2] * length(right)));
    return tusi_facade(uv * rooms, to_tangent * ray, to_tangent * sun, int(rooms.x), 0, 0, seed, 1.0);
}

// A side of a cube from -0.5 to 0.5, scaled to `size` and holding whole numbers of `rooms` along
// each axis. `position`, `normal`, `ray` and `sun` are in the cube's own space.
// -0.5부터 0.5까지인 정육면체의 옆면입니다. `size`는 늘인 뒤의 크기, `rooms`는 축마다 들어가는 방의
// 수(정수)입니다. `position`, `normal`, `ray`, `sun`은 정육면체의 로컬 공간에 있어야 합니다.
tusi_facade tusi_interior_box(vec3 position, vec3 normal, vec3 size, vec3 rooms, vec3 ray, vec3 sun,
                              int seed) {
    bool sideways = abs(normal.x) > 0.5;
    float facing = normal.x + normal.z < 0.0 ? -1.0 : 1.0;
    vec2 n = sideways ? vec2(facing, 0) : vec2(0, facing);
    if (sideways) {
        rooms = rooms.zyx;
        size = size.zyx;
    }
    mat3 to_tangent = mat3(n.y, 0, n.x, 0, 1, 0, -n.x, 0, n.y);
    vec2 cell = ((to_tangent * position).xy + 0.5) * rooms.xy;
    return tusi_facade(cell, to_tangent * ray * rooms, to_tangent * sun * rooms, int(rooms.x),
                       int(rooms.z), int(sideways) + int(1.0 - facing), seed,
                       size.x * rooms.z / (size.z * rooms.x));
}

#ifndef TUSI_INTERIOR_VERTEX
uint tusi_interior_stir(uint bits) {
    bits = (bits ^ (bits >> 16)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13)) * 0xc2b2ae35u;
    return bits ^ (bits >> 16);
}

vec4 tusi_interior_roll(uint bits) {
    return vec4(uvec4(tusi_interior_stir(bits)) >> uvec4(0, 8, 16, 24) & 255u) / 256.0;
}

vec2 tusi_interior_turn(vec2 xz, int quarters) {
    xz = (quarters & 1) == 0 ? xz : vec2(xz.y, -xz.x);
    return (quarters & 2) == 0 ? xz : -xz;
}

// The room behind a pixel. It is keyed by its place on the building's plan, so that two walls agree
// about the room in their corner.
// 픽셀 뒤의 방을 고릅니다. 건물 평면도 위의 자리를 키로 쓰므로, 모퉁이 방은 두 벽에서 똑같습니다.
tusi_room tusi_interior_room(tusi_interior s, tusi_facade wall) {
    ivec2 index = ivec2(min(wall.cell.x, float(wall.across - 1)), wall.cell.y);
    vec2 place = tusi_interior_turn(vec2(2 * index.x + 1 - wall.across, wall.deep - 1), wall.side);
    uint key = tusi_interior_stir(uint(wall.seed) + 0x9e3779b9u);
    key = tusi_interior_stir(key + uint(int(place.x)));
    key = tusi_interior_stir(key + uint(int(place.y)) * 0x10001u) + uint(index.y) * 8u;
    vec4 plan = tusi_interior_roll(key);
    vec4 hue = tusi_interior_roll(key + 1u);
    vec4 extra = tusi_interior_roll(key + 2u);

    tusi_room room;
    room.dressing = tusi_interior_roll(key + 3u);
    room.outer = vec3(index.x == 0, index.x == wall.across - 1, wall.deep == 1);
    room.outer *= float(wall.deep > 0);
    room.storey = float(index.y);
    room.mirror = plan.y < s.mirrored ? -1.0 : 1.0;
    room.shop = index.y == 0 && s.ground_type >= 0.0;
    room.type = room.shop ? s.ground_type : s.first_type + floor(plan.w * s.type_count);
    room.turns = extra.x < s.turned ? int(extra.y * 4.0) : 0;
    room.card = vec3(0, 1, 0.5 - 0.6 * extra.z);
    float depth = s.depth * wall.aspect * (1.0 + s.variation * (2.0 * plan.x - 1.0));
    if (room.outer != vec3(0)) {
        // Its depth is the other wall's room width, and its furniture faces the corner.
        // 깊이는 다른 벽의 방 너비와 같고, 가구는 모퉁이를 향합니다.
        depth = 1.0;
        room.turns += wall.side;
        room.card = vec3(tusi_interior_turn(sign(place + 0.5), -wall.side) * 0.7071, 0);
    }
    room.scale = vec3(2, 2, 2.0 / depth);
    float red = hue.x * hue.x;
    room.tint = 1.0 - 0.8 * s.tint * vec3(red, 0.4 * (red + hue.z) + 0.2 * hue.y, hue.z);
    bool lit = plan.z < s.lit * (room.shop ? 2.0 : 1.0);
    room.lamp = lit ? s.lamp * (1.0 + s.tint * (2.0 * hue.w - 1.0)) : vec3(0);
    return room;
}

// Where a ray from inside leaves the room: the outward normal there, and the distance in w.
// 방 안에서 쏜 광선이 벽에 닿는 곳입니다. xyz는 그 벽의 바깥쪽 법선이고 w는 거리입니다.
vec4 tusi_interior_trace(vec3 start, vec3 ray) {
    vec3 toward = step(0.0, ray) * 2.0 - 1.0;
    vec3 t = (1.0 - start * toward + 1e-6) / max(abs(ray), 1e-20);
    vec3 axis = t.z <= min(t.x, t.y) ? vec3(0, 0, 1) : t.x < t.y ? vec3(1, 0, 0) : vec3(0, 1, 0);
    return vec4(toward * axis, min(min(t.x, t.y), t.z));
}

// Blinds or curtains at `uv`, in windows and floors: their shade, and in y their coverage.
// 창과 층 단위의 `uv`에 있는 블라인드나 커튼입니다. x는 밝기, y는 덮인 정도입니다.
vec2 tusi_interior_cover(tusi_interior s, tusi_room room, vec2 uv, vec2 pixel) {
    vec2 size = max(s.window.zw - s.window.xy, 1e-3);
    vec2 p = (vec2(fract(uv.x), uv.y) - s.window.xy) / size;
    pixel = pixel / size + 1e-4;
    bool blind = room.dressing.x < s.blinds;
    bool bare = room.dressing.x >= s.blinds + s.curtains || room.shop;
    float drawn = room.dressing.y;
    float along = blind ? p.y : abs(2.0 * p.x - 1.0);
    float blur = blind ? pixel.y : 2.0 * pixel.x;
    float edge = blind ? 0.85 - 0.6 * drawn : 0.9 - drawn * (0.2 + 0.4 * p.y * p.y) - 0.15 * p.y;
    float ripple = sin((along - edge) * (blind ? 110.0 : 42.0)) * max(1.0 - 28.0 * blur, 0.0);
    return vec2(0.8 + 0.2 * ripple, bare ? 0.0 : clamp((along - edge) / blur + 0.5, 0.0, 1.0));
}

// How much light passes the wall with outward `normal` at `point`.
// 바깥쪽 법선이 `normal`인 벽의 `point`에서 빛이 통과하는 비율입니다.
float tusi_interior_opening(tusi_interior s, tusi_room room, TUSI_INTERIOR_SAMPLER facade,
                            vec3 point, vec3 normal, float blur) {
    float outer = dot(vec4(room.outer, 1), max(normal.xxzz * vec4(-1, 1, -1, 1), 0.0));
    vec2 uv = vec2(point.x * normal.z - point.z * normal.x, point.y) * 0.5 + 0.5;
    uv.x *= s.windows;
    float lod = log2(blur * float(textureSize(facade, 0).y) + 1e-6);
    float solid = textureLod(facade, TUSI_INTERIOR_FACADE(vec2(uv.x, -uv.y - room.storey)), lod).a;
    return outer * (1.0 - solid) * (1.0 - tusi_interior_cover(s, room, uv, vec2(blur)).y);
}

// The light on a surface at `point`. Its alpha below 1 makes it glow while the lamp is on.
// `point`에 있는 표면을 비춥니다. 알파가 1보다 작은 곳은 불이 켜져 있을 때 스스로 빛납니다.
vec3 tusi_interior_light(tusi_interior s, tusi_room room, vec3 point, float alpha) {
    vec3 to_lamp = point - vec3(0, 0.45, 0);
    return room.lamp * (1.6 / (1.0 + dot(to_lamp, to_lamp)) + 3.0 * (1.0 - alpha)) +
           s.daylight * (0.85 - 0.25 * point.y);
}

// The colour of the wall, floor or ceiling at `point`. `pixel` is a pixel's size there, by axis.
// `point`에 있는 벽, 바닥, 천장의 색입니다. `pixel`은 그 자리에서 픽셀 하나의 축별 크기입니다.
vec3 tusi_interior_surface(tusi_interior s, tusi_room room, samplerCube rooms,
                           TUSI_INTERIOR_SAMPLER facade, vec3 point, vec3 normal, vec3 pixel,
                           vec3 sun) {
    float blur = 0.3 * length(pixel);
    float texels = float(textureSize(rooms, 0).x) / s.tiles;
    bool outer = dot(room.outer, vec3(normal.x < 0.0, normal.x > 0.0, normal.z < 0.0)) > 0.0;
    float spread = clamp(outer ? 1.0 : blur, 1.0 / texels, 1.0);

    // The cube map's +Z face is the back wall. Each type keeps inside its own tile of a face.
    // 큐브 맵의 +Z 면이 안쪽 벽입니다. 방 종류마다 면 위의 자기 칸 안에서만 읽습니다.
    vec3 flip = vec3(room.mirror, 1, -1);
    vec3 p = point;
    vec3 face = normal;
    p.xz = tusi_interior_turn(p.xz, room.turns);
    face.xz = tusi_interior_turn(face.xz, room.turns);
    face *= flip;
    vec3 right = vec3(face.z + abs(face.y), 0, -face.x);
    vec3 down = vec3(0, abs(face.y) - 1.0, face.y);
    vec2 uv = vec2(dot(p * flip, right), dot(p * flip, down));
    float row = floor((room.type + 0.5) / s.tiles);
    float margin = max(1.0 - 2.0 * spread, 0.0);
    vec2 tile = vec2(room.type - row * s.tiles, row);
    uv = (clamp(uv, -margin, margin) + 2.0 * tile + 1.0) / s.tiles - 1.0;
    vec4 paint = textureLod(rooms, face + right * uv.x + down * uv.y, log2(spread * texels));

    vec3 light = tusi_interior_light(s, room, point, paint.a);
    if (s.sunlight != vec3(0) && (sun.z > 0.0 || room.outer != vec3(0))) {
        vec4 exit = tusi_interior_trace(point, sun * room.scale);
        light += s.sunlight * sqrt(max(-dot(normal, normalize(sun)), 0.0)) *
                 tusi_interior_opening(s, room, facade, point + sun * room.scale * exit.w, exit.xyz,
                                       blur + 0.012);
    }
    vec3 color = paint.rgb * room.tint * light;
    if (!outer) return color;
    float window = tusi_interior_opening(s, room, facade, point, normal, blur);
    return mix(color, s.daylight * 2.0, window);
}

// The furniture layer at `point` on its plane, with straight alpha. Its texture has a column for
// each room type, and two rows to choose from.
// 가구 평면의 `point`에 있는 가구의 색과 알파입니다. 텍스처의 열은 방 종류이고, 두 행 중 하나를 씁니다.
vec4 tusi_interior_furniture(tusi_interior s, tusi_room room, TUSI_INTERIOR_SAMPLER furniture,
                             vec3 point, float blur) {
    vec2 p = vec2((point.x * room.card.y - point.z * room.card.x) * room.mirror, point.y);
    vec2 tile = vec2(room.type, room.dressing.z < 0.5);
    vec2 uv = (clamp(p, -0.98, 0.98) * vec2(0.5, -0.5) + 0.5 + tile) / vec2(s.tiles * s.tiles, 2);
    float lod = log2(min(blur, 0.25) * 0.5 * float(textureSize(furniture, 0).y) + 1e-6);
    vec4 paint = textureLod(furniture, TUSI_INTERIOR_FURNITURE(uv), lod);
    vec3 light = tusi_interior_light(s, room, point, 1.0) * 0.7;
    bool there = abs(p.x) < 1.0 && room.dressing.w < s.furnished;
    return vec4(paint.rgb * room.tint * light, there ? paint.a : 0.0);
}

// The room as seen along a ray from `start` on its window wall. `start_x`, `ray_x` and so on are
// the changes from one pixel to the next.
// 창이 난 벽의 `start`에서 광선을 따라 본 방의 색입니다. `start_x`, `ray_x` 등은 이웃 픽셀과의 차이입니다.
vec3 tusi_interior_look(tusi_interior s, tusi_room room, samplerCube rooms,
                        TUSI_INTERIOR_SAMPLER facade, TUSI_INTERIOR_SAMPLER furniture, vec3 sun,
                        vec3 average, vec3 start, vec3 ray, vec2 start_x, vec2 start_y, vec3 ray_x,
                        vec3 ray_y) {
    vec4 hit = tusi_interior_trace(start, ray);
    vec3 point = start + ray * hit.w;
    vec3 step_x = vec3(start_x, 0) + ray_x * hit.w;
    vec3 step_y = vec3(start_y, 0) + ray_y * hit.w;
    vec3 slide = ray / max(dot(ray, hit.xyz), 1e-20);
    vec3 size = abs(step_x - slide * dot(step_x, hit.xyz));
    size += abs(step_y - slide * dot(step_y, hit.xyz));
    vec3 color = tusi_interior_surface(s, room, rooms, facade, point, hit.xyz, size, sun);

    // Within half a pixel of a corner, both surfaces lean to one colour, which smooths the edge.
    // 모서리에서 반 픽셀 안쪽은 양쪽 면을 같은 색으로 모아 계단 현상을 없앱니다.
    vec3 gap = (1.0 - abs(point) + 1e3 * abs(hit.xyz)) / (size + 1e-6);
    color = mix(average * room.tint * (0.4 * room.lamp + s.daylight), color,
                clamp(2.0 * min(min(gap.x, gap.y), gap.z), 0.0, 1.0));
    if (s.furnished == 0.0) return color;

    float closing = dot(ray.xz, room.card.xy);
    float t = (room.card.z - dot(start.xz, room.card.xy)) / (abs(closing) < 1e-9 ? 1e-9 : closing);
    bool behind = t > hit.w || t < 0.0;
    float blur = 0.35 * (length(step_x) + length(step_y)) + (behind ? 0.06 : 0.0);
    vec4 piece = tusi_interior_furniture(s, room, furniture, start + ray * t, blur);
    // Below the floor, the layer's lowest row serves as the furniture's shadow.
    // 바닥 아래로 내려간 부분에서는 가구 레이어의 맨 아랫줄을 그림자로 씁니다.
    float shadow = max(0.7 - 2.0 * abs(dot(point.xz, room.card.xy) - room.card.z), 0.0);
    return behind ? color * (1.0 - piece.a * shadow * max(-hit.y, 0.0))
                  : mix(color, piece.rgb, piece.a);
}

// How much of the pixel at `uv` lies in the window's opening. `uv`의 픽셀이 창 안에 든 비율입니다.
float tusi_interior_within(tusi_interior s, vec2 uv, vec2 pixel) {
    vec2 share = clamp(min(uv - s.window.xy, s.window.zw - uv) / pixel + 0.5, 0.0, 1.0);
    return share.x * share.y;
}

// Returns the light that comes through the glass, to add as emission. `masonry` is the facade's
// colour and coverage, for you to light. `sky` is what the glass reflects, and `facing` is N·V.
// 유리를 지나 나오는 빛을 돌려주므로 발광으로 더하세요. `masonry`는 외벽의 색과 덮인 정도이며,
// 조명은 직접 계산합니다. `sky`는 유리에 비치는 색이고 `facing`은 N·V입니다.
vec3 tusi_interior_draw(tusi_interior s, tusi_facade wall, samplerCube rooms,
                        TUSI_INTERIOR_SAMPLER facade, TUSI_INTERIOR_SAMPLER furniture, vec3 sky,
                        float facing, out vec4 masonry) {
    // Gradients are taken before tiling, so that no border picks the wrong mip level.
    // 타일로 나누기 전에 미분해야 방 경계에서 엉뚱한 밉 레벨이 나오지 않습니다.
    vec2 dx = dFdx(wall.cell), dy = dFdy(wall.cell);
    vec3 ray_x = dFdx(wall.ray), ray_y = dFdy(wall.ray);
    vec3 ray = vec3(wall.ray.xy, min(wall.ray.z, -1e-6));
    vec2 pixel = abs(dx) + abs(dy) + 1e-6;
    vec2 repeat = vec2(s.windows, 1), flip = vec2(s.windows, -1);
    vec2 inside = fract(wall.cell);
    vec2 uv = fract(inside * repeat);

    // In its opening, the facade is read `recess` deeper. What slides out of it is the reveal.
    // 창 안쪽에서는 외벽 텍스처를 `recess`만큼 깊은 곳에서 읽습니다. 밀려난 부분이 창의 옆면이 됩니다.
    bool flush = s.recess == 0.0 || (wall.cell.y < 1.0 && s.ground_type >= 0.0);
    float sunk = clamp(1.5 - 12.0 * max(pixel.x * s.windows, pixel.y), 0.0, float(!flush));
    sunk *= tusi_interior_within(s, uv, pixel * repeat);
    vec2 deeper = uv - ray.xy / ray.z * repeat * s.recess * wall.aspect;
    float reveal = sunk * (1.0 - tusi_interior_within(s, deeper, pixel * repeat)) * s.facade;
    vec2 shift = (clamp(deeper, s.window.xy - 0.02, s.window.zw + 0.02) - uv) * sunk / repeat;
    masonry = textureGrad(facade, TUSI_INTERIOR_FACADE((wall.cell + shift) * flip), dx * flip,
                          dy * flip);
    masonry = vec4(masonry.rgb * (1.0 - 0.55 * reveal), max(masonry.a * s.facade, reveal));
    if (masonry.a > 0.998 && reveal == 0.0) return vec3(0);

    tusi_room room = tusi_interior_room(s, wall);
    vec3 average = textureLod(rooms, vec3(0, 0, 1), 16.0).rgb;
    vec3 color = tusi_interior_look(s, room, rooms, facade, furniture, wall.sun, average,
                                    vec3(inside * 2.0 - 1.0, 1), ray * room.scale, 2.0 * dx,
                                    2.0 * dy, ray_x * room.scale, ray_y * room.scale);

    vec2 cover = tusi_interior_cover(s, room, uv + shift * repeat, pixel * repeat);
    vec3 cloth = vec3(0.12, 0.08, 0.05) + room.dressing.zwy * vec3(0.5, 0.25, 0.2);
    if (room.dressing.x < s.blinds) cloth = vec3(0.5);
    vec3 glow = room.lamp * room.tint;
    vec3 backlight = 0.7 * glow + s.daylight + 0.2 * s.sunlight * float(wall.sun.z > 0.0);
    color = mix(color, cloth * cover.x * backlight, cover.y * 0.94);

    // Neighbours meet in the average of all rooms, and a room smaller than a pixel becomes it.
    // 이웃한 방은 경계에서 전체 평균색으로 만나고, 픽셀보다 작은 방은 평균색이 됩니다.
    vec2 border = min(inside, 1.0 - inside) / pixel;
    vec3 distant = average * (1.0 - 0.35 * s.tint) * (0.55 * s.lit * s.lamp + s.daylight);
    float sharpness = mix(2.0, 0.6, smoothstep(0.05, 0.25, max(pixel.x, pixel.y)));
    color = mix(distant, color, min(sharpness * min(border.x, border.y), 1.0));

    float grazing = 1.0 - clamp(facing, 0.0, 1.0);
    grazing *= grazing;
    float mirror = s.reflection + min(10.0 * s.reflection, 1.0 - s.reflection) * grazing * grazing;
    return mix(color, sky, mirror) * (1.0 - masonry.a) + masonry.rgb * glow * reveal * 0.6;
}
#endif
