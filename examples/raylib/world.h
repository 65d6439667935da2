// A small game that knows nothing of Tusi: a village built from a kit, a hero, a ghost and gems.
#ifndef WORLD_H
#define WORLD_H

#include <raylib.h>
#include <raymath.h>

enum { MAX_PIECES = 512, GEMS = 4 };
enum { NO_GROUP, COTTAGE_ROOF, FIRST_TREE };

/// A cube from -0.5 to 0.5, placed by `transform`.
typedef struct Piece {
    Matrix transform;
    Color color;
    bool solid, bricks;
    int group;
} Piece;

typedef struct Figure {
    Vector3 position;
    float heading, stride;
} Figure;

typedef struct World {
    Piece pieces[MAX_PIECES];
    int piece_count, door;
    Vector3 tower, tower_size;
    Figure hero, ghost;
    bool steered;
    int waypoint;
    Vector3 gems[GEMS];
    int nearest_gem, score;
    float time;
    Mesh cube, ball;
} World;

void world_create(World *world);

/// `steer` is along x and z. Until the player steers, the hero walks a round by himself.
void world_update(World *world, Vector2 steer, float seconds);

/// One cube or ball, with raylib's `colDiffuse` set to `color`.
void draw_mesh(Mesh mesh, Material material, Matrix transform, Color color);

/// A figure 1.8 m tall, in one colour or, for BLANK, in his own.
void draw_figure(const World *world, const Figure *figure, Material material, Color color);

void draw_gem(const World *world, int gem, Material material, Color color);

/// What the tower's windows show: a room as a cube map, and one window's worth of wall.
TextureCubemap paint_room(void);
Texture2D paint_facade(void);

#endif
