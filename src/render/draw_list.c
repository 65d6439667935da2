#include "render/draw_list.h"

#include <string.h>

#include "render/sprites.h"
#include "shaders.h"

const shader shader_opaque = {"standard", glsl_standard, TUSI_DOMAIN_OPAQUE};
const shader shader_mask = {"standard", glsl_standard, TUSI_DOMAIN_MASK};
const shader shader_transparent = {"standard", glsl_standard, TUSI_DOMAIN_TRANSPARENT};

float item_fade(const frame *picture, const draw_item *item) {
    if (!picture->hole_count || !picture->occluder.mode) return 0;
    return item->wall >= 0 && picture->fades ? picture->fades[item->wall] : item->fade;
}

static bool blends(const draw_item *item) {
    return item_shader(item)->domain == TUSI_DOMAIN_TRANSPARENT || item_shader(item)->blends;
}

unsigned item_variant(const renderer *self, const draw_item *item, unsigned pass, bool fading) {
    const material *surface = item->material;
    const bool cutout = surface->shader->domain == TUSI_DOMAIN_MASK && surface->cutoff > 0;
    unsigned variant = pass;
    if (item->mesh->skinned) variant |= VARIANT_SKINNED;
    if (cutout) variant |= VARIANT_CUTOUT;
    if (surface->texture && (cutout || !pass)) variant |= VARIANT_TEXTURED;
    if (fading && (!pass || pass == VARIANT_PASS_ID)) variant |= VARIANT_FADE;
    if (pass) return variant;
    if (self->eye != self->picture->cameras) variant |= VARIANT_STUDIO;
    if (blends(item)) variant |= VARIANT_BLENDS;
    if (surface->unlit) return variant | VARIANT_UNLIT;
    if (self->picture->still->light_count == 1) variant |= VARIANT_ONE_LAMP;
    if (surface->two_sided) variant |= VARIANT_TWO_SIDED;
    if (surface->matte) variant |= VARIANT_MATTE;
    if (self->plain_shading) return variant;
    return surface->texture && surface->texture->relief > 0 ? variant | VARIANT_RELIEF : variant;
}

void draw_list_begin(renderer *self, unsigned pass) {
    memset(self->list, 0, offsetof(draw_list, stamp));
    self->list->pass = pass;
}

static bool can_join(const draw *one, const draw *other) {
    if (one->variant != other->variant || one->depth_state != other->depth_state) return false;
    const draw_item *a = one->item, *b = other->item;
    if (!a || !b) return a == b;
    return a->mesh == b->mesh && a->material == b->material && a->shader == b->shader &&
           a->data == b->data &&
           (one->variant & VARIANT_PASS_SHADOW || !item_shader(a)->before_draw);
}

// Where order matters, an item can join only the last draw. Returns -1 if the list is full.
static int join(renderer *self, draw next) {
    draw_list *list = self->list;
    const bool ordered =
        next.domain == TUSI_DOMAIN_TRANSPARENT ||
        (!list->pass && (self->picture->unsorted || next.depth_state != TUSI_DEPTH_LESS));
    for (int i = list->draw_count - 1; i >= 0; i--) {
        draw *earlier = &list->draws[i];
        if (earlier->stage != next.stage || earlier->domain != next.domain) break;
        if (can_join(earlier, &next)) {
            earlier->count++;
            return i;
        }
        if (ordered) break;
    }
    if (list->draw_count == DRAW_LIST_MAX_DRAWS) return -1;
    next.count = 1;
    list->draws[list->draw_count] = next;
    return list->draw_count++;
}

static draw from_entry(const renderer *self, const tusi_queue_entry *entry, tusi_depth_state own) {
    const bool forced = self->eye == self->picture->cameras && self->picture->depth_state &&
                        entry->stage != TUSI_STAGE_WORLD;
    if (entry->stage == TUSI_STAGE_OVERLAY && !own) own = TUSI_DEPTH_OFF;
    return (draw){.stage = entry->stage,
                  .domain = entry->domain,
                  .depth_state = tusi_depth_state_for(entry->domain,
                                                      forced ? self->picture->depth_state : own)};
}

void draw_list_add(renderer *self, const draw_item *item, const tusi_queue_entry *entry) {
    draw_list *list = self->list;
    unsigned pass = list->pass;
    draw next = {.depth_state = TUSI_DEPTH_LESS};
    if (entry && entry->stage == TUSI_STAGE_SILHOUETTE) {
        pass = VARIANT_PASS_SILHOUETTE;
        next = from_entry(self, entry, TUSI_DEPTH_GREATER_NO_WRITE);
    } else if (entry) {
        next = from_entry(self, entry,
                          item_shader(item)->solid ? TUSI_DEPTH_LESS : item->material->depth_state);
    }
    next.item = item;
    next.variant = item_variant(self, item, pass, item_fade(self->picture, item) > 0);
    const int index = list->member_count < DRAW_LIST_MAX_ITEMS ? join(self, next) : -1;
    if (index < 0) {
        gpu_fail(&self->device, "The scene has too much to draw.");
        return;
    }
    list->members[list->member_count].item = item;
    list->members[list->member_count++].draw = index;
}

void draw_list_add_sprite(renderer *self, const sprite *quad, const tusi_queue_entry *entry) {
    draw next = from_entry(self, entry, TUSI_DEPTH_AUTO);
    next.first = sprites_add(self, quad);
    if (join(self, next) < 0) gpu_fail(&self->device, "The scene has too much to draw.");
}

static void upload(renderer *self) {
    draw_list *list = self->list;
    list->uploaded = true;
    // Each draw's `first` starts past its end, and comes down as its instances are filled in.
    for (int i = 0, end = 0; i < list->draw_count; i++) {
        if (!list->draws[i].item) continue;
        end += list->draws[i].count;
        list->draws[i].first = end;
    }
    for (int i = list->member_count - 1; i >= 0; i--) {
        const draw_item *item = list->members[i].item;
        instance *out = &list->instances[--list->draws[list->members[i].draw].first];
        for (int row = 0; row < 3; row++)
            for (int column = 0; column < 4; column++)
                out->rows[row][column] = item->transform[column][row];
        memcpy(out->tint, item->tint, sizeof out->tint);
        out->fade = item_fade(self->picture, item);
        out->first_joint = (float)item->first_joint;
        out->id = item->id;
    }
    sprites_upload(self);
    if (!list->member_count) return;
    glBindBuffer(GL_ARRAY_BUFFER, self->device.instances);
    glBufferData(GL_ARRAY_BUFFER, list->member_count * (GLsizeiptr)sizeof(instance),
                 list->instances, GL_DYNAMIC_DRAW);
}

static void bind_material(renderer *self, program *shading, const draw_item *item) {
    const material *surface = item->material;
    if (shading->variant & VARIANT_TEXTURED && self->device.bound != surface->texture) {
        self->device.bound = surface->texture;
        texture_bind(surface->texture, UNIT_COLOR);
        if (surface->texture->relief > 0) texture_bind(surface->texture, UNIT_RELIEF);
    }
    for (int unit = 0; unit < COUNT_OF(surface->extra); unit++)
        if (surface->extra[unit]) texture_bind(surface->extra[unit], unit);
    const float values[3] = {surface->world_uv, surface->cutoff, surface->rim};
    bool same = true;
    for (int i = 0; i < 3; i++) same &= shading->material[i] == values[i];
    if (same) return;
    memcpy(shading->material, values, sizeof values);
    glUniform3fv(program_uniform(shading, "u_material"), 1, values);
}

static void draw_mesh(renderer *self, const draw *batch, mesh *shape, const mat4 view_projection) {
    const draw_item *item = batch->item;
    const shader *hooks = item_shader(item);
    self->pass = batch->variant & (VARIANT_PASS_SHADOW | VARIANT_PASS_ID | VARIANT_PASS_SILHOUETTE);
    if (hooks->before_draw && !self->pass) {
        hooks->before_draw(self, item);
        glBindFramebuffer(GL_FRAMEBUFFER, self->hdr.framebuffer);
    }
    program *shading = program_use(&self->device, hooks->source, batch->variant);
    if (!shading) return;
    if (self->list->pass && shading->view_stamp != self->list->stamp)
        glUniformMatrix4fv(program_uniform(shading, "u_view_projection"), 1, GL_FALSE,
                           (const float *)view_projection);
    shading->view_stamp = self->list->stamp;
    // A lone figure is drawn again and again, into each face of its shadows.
    if (self->list->bound != batch) {
        self->list->bound = batch;
        bind_material(self, shading, item);
        if (hooks->bind) hooks->bind(self, shading, item);
        mesh_bind(&self->device, shape, batch->first);
    }
    // The stencil lets each pixel of a silhouette be added once, however many limbs cover it.
    const bool once = self->pass == VARIANT_PASS_SILHOUETTE;
    if (once) glEnable(GL_STENCIL_TEST);
    // Where two changed parts overlap, the second draw fails the depth test.
    const damage *changed = batch->stage == TUSI_STAGE_WORLD ? self->list->changed : NULL;
    for (int i = 0; i < (changed ? changed->count : 1); i++) {
        if (changed) draw_state_scissor(&self->state, &changed->rects[i]);
        glDrawElementsInstanced(GL_TRIANGLES, shape->index_count, GL_UNSIGNED_INT, NULL,
                                batch->count);
    }
    if (once) glDisable(GL_STENCIL_TEST);
}

void draw_list_draw(renderer *self, const mat4 view_projection) {
    draw_list *list = self->list;
    const bool shadow = list->pass == VARIANT_PASS_SHADOW;
    if (!list->uploaded) upload(self);
    list->stamp++;
    for (const draw *batch = list->draws; batch < list->draws + list->draw_count; batch++) {
        const draw_item *item = batch->item;
        mesh *shape = item ? item->mesh : NULL;
        // A coarse mesh will not do for the silhouette, which must match the figure to the pixel.
        if (shadow && shape && shape->shadow) shape = shape->shadow;
        const draw_record record = {
            .pass = shadow       ? "shadow"
                    : list->pass ? "id"
                                 : "color",
            .camera = shadow ? NULL : self->eye->name,
            .mesh = shape ? shape->name : "sprites",
            .shader = item ? item_shader(item)->name : "sprite",
            .stage = batch->stage,
            .domain = batch->domain,
            .depth_state = batch->depth_state,
            .instances = batch->count,
            .triangles = batch->count * (shape ? shape->index_count / 3 : 2),
        };
        if (!list->baking && !renderer_count(self, &record)) continue;
        const bool culling = item && !item->material->two_sided && !list->baking;
        const bool blending = !item || batch->variant & VARIANT_PASS_SILHOUETTE ||
                              (!list->pass && blends(item) && !item_shader(item)->solid);
        if (list->pass == VARIANT_PASS_ID) {
            gpu_switch(GL_CULL_FACE, culling);
        } else {
            draw_state_set(&self->state, batch->depth_state, blending, culling);
        }
        // What comes after the world lies within the changed parts anyway.
        if (list->changed && (!shape || batch->stage != TUSI_STAGE_WORLD))
            draw_state_scissor(&self->state, &self->viewport);
        if (shape) {
            draw_mesh(self, batch, shape, view_projection);
        } else {
            sprites_draw(self, batch->first, batch->count);
        }
    }
}
