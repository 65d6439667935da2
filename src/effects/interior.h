// Fake interiors: a room behind every window of a flat facade. interior.glsl draws them; this half
// packs its uniforms and tells the game what the shader will put in a room. It needs no GL.
// A facade's tangent space has x to the right in rooms, y up in floors, and z out of the wall.
//
// 가짜 실내는 평평한 외벽의 창마다 그 너머에 방을 보여 줍니다. 그리는 일은 interior.glsl이 하고,
// 이 파일은 유니폼을 채우고 셰이더가 그릴 방의 내용을 게임에 알려 줍니다. GL은 필요 없습니다.
// 외벽의 탄젠트 공간에서 x는 오른쪽(방 단위), y는 위쪽(층 단위), z는 벽 바깥쪽입니다.
#ifndef TUSI_INTERIOR_H
#define TUSI_INTERIOR_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The length of the shader's vec4 array.
///
/// 셰이더에 넘기는 vec4 배열의 길이입니다.
#define TUSI_INTERIOR_UNIFORMS 8

/// A share is from 0 to 1, and colours are linear.
///
/// 비율은 0부터 1까지이고, 색은 선형입니다.
typedef struct tusi_interior {
    /// In room widths.
    /// 방 너비를 1로 한 깊이.
    float depth;
    /// Depths differ by up to this share.
    /// 방마다 깊이가 달라지는 최대 비율.
    float variation;
    /// Share of rooms with the light on.
    /// 불이 켜진 방의 비율.
    float lit;
    /// How much colours differ, 0 to 1.
    /// 방마다 색조가 다른 정도.
    float tint;
    /// Share of rooms mirrored.
    /// 좌우를 뒤집은 방의 비율.
    float mirrored;
    /// Share with any wall at the back.
    /// 안쪽 벽을 무작위로 고르는 방의 비율.
    float turned;
    /// Shares of rooms.
    /// 블라인드와 커튼을 단 방의 비율.
    float blinds, curtains;
    /// Share with a furniture layer.
    /// 가구 레이어가 있는 방의 비율.
    float furnished;
    /// Of the glass, seen head on.
    /// 정면에서 본 유리의 반사율.
    float reflection;
    /// Opacity of the facade texture.
    /// 외벽 텍스처의 불투명도.
    float facade;

    /// Each face of the cube map holds `tiles` × `tiles` room types. 1 is an ordinary cube map.
    /// 큐브 맵의 각 면에 방을 `tiles` × `tiles`종 담습니다. 1이면 보통의 큐브 맵입니다.
    int tiles;
    /// The types to choose from.
    /// 고를 방 종류의 범위.
    int first_type, type_count;
    /// A type for shops on floor 0, or -1. They have bare, flush glass, and are lit twice as often.
    /// 맨 아래층 가게의 방 종류이며, 없으면 -1입니다. 가게는 유리를 가리지 않고, 두 배 자주 불이
    /// 켜집니다.
    int ground_type;
    /// Facade repeats across one room.
    /// 방 하나에 외벽 텍스처를 반복하는 횟수.
    int windows;
    /// Left, bottom, right and top of the glass in one repeat, for blinds and curtains.
    /// 텍스처 한 칸에서 유리의 왼쪽, 아래, 오른쪽, 위 경계입니다. 블라인드와 커튼에 씁니다.
    float window[4];
    /// How deep that glass lies, in room widths.
    /// 유리가 들어간 깊이(방 너비 단위).
    float recess;

    /// In a lit room.
    /// 불이 켜진 방의 조명.
    float lamp[3];
    /// From the sky, into every room.
    /// 모든 방에 드는 하늘빛.
    float daylight[3];
    /// Where the sun falls through a window.
    /// 창으로 드는 직사광.
    float sunlight[3];
} tusi_interior;

/// One wall of a building.
///
/// 건물의 외벽 하나입니다.
typedef struct tusi_facade {
    /// Rooms on each floor.
    /// 한 층에 있는 방의 수.
    int across;
    /// Rooms along the neighbouring walls, or 0 for a wall that shares no corner rooms.
    /// 이웃한 외벽의 방 수입니다. 모퉁이 방을 공유하지 않는 벽이면 0입니다.
    int deep;
    /// 0 faces +Z, 1 +X, 2 -Z, 3 -X.
    /// 0은 +Z, 1은 +X, 2는 -Z, 3은 -X를 향합니다.
    int side;
    /// The same on all four walls.
    /// 한 건물의 네 벽에 같은 값을 씁니다.
    int seed;
    /// A room's width over the unit of z, which is a room's width on the neighbouring walls.
    /// 방 너비를 z의 단위(이웃한 외벽의 방 너비)로 나눈 값입니다.
    float aspect;
} tusi_facade;

/// What the shader chooses for one room.
///
/// 셰이더가 방 하나에 대해 고르는 값입니다.
typedef struct tusi_room {
    /// In the unit of z.
    /// z 단위의 깊이.
    float depth;
    /// How far back that layer stands, as a share of the depth.
    /// 가구 레이어의 깊이 비율.
    float furniture;
    /// From 0.2 to 1.
    /// 0.2부터 1까지.
    float tint[3];
    int type;
    bool lit, mirrored;
    /// Also seen through another wall.
    /// 다른 외벽에서도 보이는 방.
    bool shared;
} tusi_room;

tusi_interior tusi_interior_defaults(void);

/// A lone wall, one room wide.
///
/// 방 하나 너비의 독립된 벽입니다.
tusi_facade tusi_facade_defaults(void);

/// Fills the array that tusi_interior_unpack() takes. Values are brought into their ranges.
///
/// tusi_interior_unpack()에 넘길 배열을 채웁니다. 범위를 벗어난 값은 범위 안으로 맞춥니다.
void tusi_interior_uniforms(const tusi_interior *settings, float values[TUSI_INTERIOR_UNIFORMS][4]);

/// The room in that column, from the left, and on that storey, from 0.
///
/// 왼쪽에서 `column`번째, 아래에서 `storey`번째 방입니다. 둘 다 0부터 셉니다.
tusi_room tusi_interior_room(const tusi_interior *settings, const tusi_facade *wall, int column,
                             int storey);

#ifdef __cplusplus
}
#endif

#endif
