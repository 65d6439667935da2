#include "world.h"

#define WALK_SPEED 2.2F
#define HERO_RADIUS 0.4F

static const Color STONE = {176, 164, 150, 255}, PLASTER = {226, 204, 164, 255};
static const Color WOOD = {124, 78, 44, 255}, TILE = {186, 76, 54, 255};
static const Vector3 DOOR_HINGE = {-6.6F, 0, 1};
static const Vector2 ROUND[] = {{0, 0},   {-2.7F, 0.4F}, {-2.8F, 3.2F}, {-6, 3},
                                {-6, -1}, {-6, 3},       {-2, 5},       {5, 5},
                                {9, 3},   {9, -0.6F},    {3, 0}};

static Matrix placed(Vector3 center, Vector3 size, Matrix turn) {
    return MatrixMultiply(MatrixMultiply(MatrixScale(size.x, size.y, size.z), turn),
                          MatrixTranslate(center.x, center.y, center.z));
}

static Piece *add(World *world, Vector3 center, Vector3 size, Matrix turn, Color color) {
    Piece *piece = &world->pieces[world->piece_count++];
    const float shade = (float)(world->piece_count * 7 % 5 - 2) * 0.025F; // So that joins show.
    *piece =
        (Piece){.transform = placed(center, size, turn), .color = ColorBrightness(color, shade)};
    return piece;
}

/// Lengths of one metre, from (`x`, `z`).
static void add_wall(World *world, float x, float z, float degrees, int lengths, float height,
                     Color color) {
    const Matrix turn = MatrixRotateY(degrees * DEG2RAD);
    for (int i = 0; i < lengths; i++) {
        const Vector3 along = Vector3Transform((Vector3){(float)i + 0.5F, height / 2, 0}, turn);
        Piece *piece = add(world, Vector3Add(along, (Vector3){x, 0, z}), (Vector3){1, height, 0.4F},
                           turn, color);
        piece->solid = piece->bricks = true;
    }
}

static void add_cottage(World *world) {
    add_wall(world, -8.6F, -3, 0, 5, 2.4F, PLASTER);
    add_wall(world, -8.39F, 1.19F, 90, 4, 2.39F, PLASTER);
    add_wall(world, -3.61F, 1.19F, 90, 4, 2.39F, PLASTER);
    add_wall(world, -8.6F, 1, 0, 2, 2.4F, PLASTER);
    add_wall(world, -5.4F, 1, 0, 2, 2.4F, PLASTER);
    world->door = world->piece_count;
    add(world, DOOR_HINGE, Vector3Zero(), MatrixIdentity(), WOOD);
    for (int i = 0; i < 6 * 6; i++) {
        const int row = i / 6;
        const float across = ((float)row - 2.5F) * 0.85F, slope = across > 0 ? 0.5F : -0.5F;
        const Vector3 center = {-8.5F + (float)(i % 6), 3.75F - fabsf(across) * 0.62F, across - 1};
        add(world, center, (Vector3){0.98F, 0.12F, 1.1F}, MatrixRotateX(slope), TILE)->group =
            COTTAGE_ROOF;
    }
}

static void add_tree(World *world, float x, float z, int group) {
    add(world, (Vector3){x, 1.1F, z}, (Vector3){0.35F, 2.2F, 0.35F}, MatrixIdentity(), WOOD)
        ->solid = true;
    for (int i = 0; i < 3; i++) {
        const float width = 2.1F - 0.55F * (float)i;
        add(world, (Vector3){x, 2.5F + 0.7F * (float)i, z}, (Vector3){width, 0.8F, width},
            MatrixRotateY(0.5F * (float)i + x), (Color){70, 140, 76, 255})
            ->group = group;
    }
}

void world_create(World *world) {
    *world =
        (World){.tower = {2, 3.75F, -6.5F},
                .tower_size = {7.5F, 7.5F, 5},
                .gems = {{-2.6F, 0.7F, 3.2F}, {-7.4F, 0.7F, -1.6F}, {7, 0.7F, 6}, {8, 0.7F, -2}},
                .cube = GenMeshCube(1, 1, 1),
                .ball = GenMeshSphere(0.5F, 16, 24)};
    for (int x = -14; x <= 14; x += 2)
        for (int z = -12; z <= 10; z += 2)
            add(world, (Vector3){(float)x, -0.1F, (float)z}, (Vector3){2, 0.2F, 2},
                MatrixIdentity(),
                (x + z) % 4 ? (Color){112, 134, 100, 255} : (Color){140, 156, 118, 255});
    add_wall(world, -2, 1.6F, 0, 5, 3, STONE);
    add_wall(world, 2.9F, 1.7F, -35, 3, 2.99F, STONE);
    add_cottage(world);
    add_tree(world, 7.6F, 1.4F, FIRST_TREE);
    add_tree(world, -10.5F, 4, FIRST_TREE + 1);
    add_tree(world, -4, -6, FIRST_TREE + 2);
    world_update(world, Vector2Zero(), 0);
}

static bool is_blocked(const World *world, Vector3 place) {
    const Vector3 knee = {place.x, 0.5F, place.z};
    for (int i = 0; i < world->piece_count; i++) {
        if (!world->pieces[i].solid) continue;
        const Matrix transform = world->pieces[i].transform;
        const Vector3 half = {0.5F, 0.5F, 0.5F};
        const Vector3 own = Vector3Clamp(Vector3Transform(knee, MatrixInvert(transform)),
                                         Vector3Negate(half), half);
        if (Vector3Distance(Vector3Transform(own, transform), knee) < HERO_RADIUS) return true;
    }
    const Vector3 off = Vector3Subtract(place, world->tower), size = world->tower_size;
    return (fabsf(off.x) < size.x / 2 + HERO_RADIUS && fabsf(off.z) < size.z / 2 + HERO_RADIUS) ||
           fabsf(place.x) > 14 || fabsf(place.z) > 10;
}

static void walk(Figure *figure, Vector2 step) {
    if (Vector2Length(step) == 0) return;
    figure->position = Vector3Add(figure->position, (Vector3){step.x, 0, step.y});
    figure->heading = atan2f(step.x, step.y);
    figure->stride += 4 * Vector2Length(step);
}

static void move_hero(World *world, Vector2 steer, float seconds) {
    const Vector3 at = world->hero.position;
    world->steered |= Vector2Length(steer) > 0;
    if (!world->steered) {
        steer = Vector2Subtract(ROUND[world->waypoint], (Vector2){at.x, at.z});
        if (Vector2Length(steer) < 0.2F && world->time > 3)
            world->waypoint = (world->waypoint + 1) % (int)(sizeof ROUND / sizeof ROUND[0]);
        if (Vector2Length(steer) < 0.2F) return;
    }
    Vector2 step = Vector2Scale(Vector2Normalize(steer), WALK_SPEED * seconds);
    if (is_blocked(world, (Vector3){at.x + step.x, 0, at.z})) step.x = 0;
    if (is_blocked(world, (Vector3){at.x + step.x, 0, at.z + step.y})) step.y = 0;
    walk(&world->hero, step);
}

void world_update(World *world, Vector2 steer, float seconds) {
    world->time += seconds;
    move_hero(world, steer, seconds);
    const Vector3 hero = world->hero.position;

    const float angle = world->time * 0.4F;
    world->ghost = (Figure){{0.8F + 2.2F * sinf(angle), 0, 4 + 0.6F * cosf(angle)},
                            atan2f(2.2F * cosf(angle), -0.6F * sinf(angle)),
                            world->time * 4};

    // The door swings open as he comes near.
    const Matrix swing = MatrixRotateY(Clamp(3.4F - Vector3Distance(hero, DOOR_HINGE), 0, 1.6F));
    const Vector3 middle =
        Vector3Add(DOOR_HINGE, Vector3Transform((Vector3){0.6F, 1.1F, 0}, swing));
    world->pieces[world->door].transform = placed(middle, (Vector3){1.2F, 2.2F, 0.1F}, swing);

    for (int i = 0; i < GEMS; i++) {
        if (Vector3Distance(hero, world->gems[i]) < 1) {
            world->score++;
            do {
                world->gems[i].x = (float)GetRandomValue(-10, 10);
                world->gems[i].z = (float)GetRandomValue(-3, 8);
            } while (is_blocked(world, world->gems[i]));
        }
        if (Vector3Distance(hero, world->gems[i]) <
            Vector3Distance(hero, world->gems[world->nearest_gem]))
            world->nearest_gem = i;
    }
}

void draw_mesh(Mesh mesh, Material material, Matrix transform, Color color) {
    material.maps[MATERIAL_MAP_DIFFUSE].color = color;
    DrawMesh(mesh, material, transform);
}

void draw_figure(const World *world, const Figure *figure, Material material, Color color) {
    const Color tunic = {232, 172, 40, 255}, skin = {240, 196, 160, 255}, boots = {70, 56, 60, 255};
    const float swing = 0.2F * sinf(figure->stride);
    const struct {
        Vector3 center, size;
        Color color;
    } parts[] = {
        {{0, 1.0F, 0}, {0.66F, 0.9F, 0.5F}, tunic},
        {{0, 1.57F, 0.02F}, {0.42F, 0.44F, 0.42F}, skin},
        {{0, 1.66F, -0.03F}, {0.48F, 0.3F, 0.48F}, LIGHTGRAY},
        {{0.16F, 0.36F, swing}, {0.25F, 0.72F, 0.28F}, boots},
        {{-0.16F, 0.36F, -swing}, {0.25F, 0.72F, 0.28F}, boots},
        {{-0.39F, 1.02F, swing}, {0.2F, 0.62F, 0.22F}, tunic},
        {{0.46F, 0.98F, -swing}, {0.16F, 0.72F, 0.62F}, MAROON},
    };
    const Matrix body = placed(figure->position, Vector3One(), MatrixRotateY(figure->heading));
    for (unsigned i = 0; i < sizeof parts / sizeof parts[0]; i++)
        draw_mesh(world->ball, material,
                  MatrixMultiply(placed(parts[i].center, parts[i].size, MatrixIdentity()), body),
                  color.a ? color : parts[i].color);
}

void draw_gem(const World *world, int gem, Material material, Color color) {
    const Matrix turn =
        MatrixMultiply(MatrixRotateXYZ((Vector3){0.62F, 0, PI / 4}), MatrixRotateY(world->time));
    draw_mesh(world->cube, material, placed(world->gems[gem], (Vector3){0.4F, 0.4F, 0.4F}, turn),
              color);
}

TextureCubemap paint_room(void) {
    // The faces lie one under another: +X, -X, ceiling, floor, back wall, front wall.
    enum { SIDE = 64, CEILING = 2 * SIDE, FLOOR = 3 * SIDE, BACK = 4 * SIDE };
    Image faces = GenImageColor(SIDE, 6 * SIDE, (Color){190, 160, 120, 255});
    ImageDrawRectangle(&faces, 0, CEILING, SIDE, SIDE, (Color){220, 214, 200, 255});
    for (int plank = 0; plank < SIDE; plank += 8)
        ImageDrawRectangle(&faces, plank, FLOOR, 8, SIDE,
                           ColorBrightness(WOOD, plank % 16 ? 0.1F : 0));
    ImageDrawRectangle(&faces, 20, FLOOR + 14, 26, 30, MAROON);
    ImageDrawRectangle(&faces, 8, BACK + 22, 16, 42, DARKBROWN);
    for (int wall = 0; wall <= BACK; wall += wall == SIDE ? BACK - SIDE : SIDE) {
        ImageDrawRectangle(&faces, 32, wall + 22, 22, 18, GOLD);
        ImageDrawRectangle(&faces, 34, wall + 24, 18, 14, DARKBLUE);
        ImageDrawRectangle(&faces, 0, wall + 60, SIDE, 4, DARKBROWN);
    }
    const TextureCubemap room = LoadTextureCubemap(faces, CUBEMAP_LAYOUT_LINE_VERTICAL);
    UnloadImage(faces);
    return room;
}

Texture2D paint_facade(void) {
    Image image = GenImageColor(64, 64, (Color){96, 88, 104, 255});
    ImageDrawRectangle(&image, 7, 7, 50, 47, (Color){40, 26, 20, 255});
    ImageDrawRectangle(&image, 10, 10, 21, 41, BLANK); // Alpha 0 is glass.
    ImageDrawRectangle(&image, 33, 10, 21, 41, BLANK);
    Texture2D facade = LoadTextureFromImage(image);
    UnloadImage(image);
    GenTextureMipmaps(&facade);
    SetTextureFilter(facade, TEXTURE_FILTER_TRILINEAR);
    return facade;
}
