#include "render/passes/cloak_pass.h"

#include <string.h>

#include "effects/cloak_gl.h"
#include "render/draw_context.h"
#include "render/gpu/program.h"
#include "shaders.h"

/// After the units of material.extra, which the renderer binds.
enum { UNIT_BEHIND = 3, UNIT_BEHIND_DEPTH, UNIT_NOISE };

typedef struct cloak_gpu {
    tusi_cloak_backdrop backdrop;
    float glass[16]; ///< Of the body that was copied for last.
} cloak_gpu;

static void release(void *memory) {
    tusi_cloak_release(&((cloak_gpu *)memory)->backdrop);
}

static cloak_gpu *objects_of(draw_context *context) {
    return context_slot(context, release, sizeof(cloak_gpu));
}

static tusi_cloak_view view_of(const draw_context *context) {
    const pixel_rect area = context->viewport;
    tusi_cloak_view view = {.viewport = {area.x, area.y, area.width, area.height}};
    memcpy(view.view, context->eye->view, sizeof view.view);
    memcpy(view.projection, context->eye->projection, sizeof view.projection);
    return view;
}

static void copy_behind(draw_context *context, const draw_item *item) {
    const cloak_data *body = item->data;
    if (item->mesh != body->first_part) return;
    cloak_gpu *own = objects_of(context);
    const target *hdr = &context->hdr;
    if (!tusi_cloak_prepare(&own->backdrop,
                            &(tusi_cloak_target){hdr->framebuffer, hdr->width, hdr->height,
                                                 hdr->color_format, hdr->depth_format})) {
        gpu_fail(&context->device, "This GPU cannot copy the picture behind the cloak.");
        return;
    }
    const tusi_cloak_view view = view_of(context);
    const tusi_cloak_rect region = tusi_cloak_region(&body->settings, &view, &item->bounds);
    tusi_cloak_copy(&own->backdrop, region);
    const pixel_rect copied = {region.x, region.y, region.width, region.height};
    context_expose(context, BUFFER_BACKGROUND, (buffer_part){own->backdrop.color, copied});
    tusi_cloak_glass_uniform(&body->settings, &view, region, body->time, own->glass);
}

static void bind(draw_context *context, program *shading, const draw_item *item) {
    const cloak_data *body = item->data;
    cloak_gpu *own = objects_of(context);
    float edge[16];
    tusi_cloak_edge_uniform(&body->settings, &body->standing, body->progress, body->time, edge);
    glUniformMatrix4fv(program_uniform(shading, "u_edge"), 1, GL_FALSE, edge);
    glUniform2f(program_uniform(shading, "u_part"), (float)body->standing_joint,
                item->material->shader->domain == TUSI_DOMAIN_TRANSPARENT ? 0 : 1);
    gpu_bind_texture(UNIT_NOISE, GL_TEXTURE_2D, tusi_cloak_noise(&own->backdrop));
    if (context->pass) return;
    glUniformMatrix4fv(program_uniform(shading, "u_glass"), 1, GL_FALSE, own->glass);
    gpu_bind_texture(UNIT_BEHIND, GL_TEXTURE_2D, own->backdrop.color);
    gpu_bind_texture(UNIT_BEHIND_DEPTH, GL_TEXTURE_2D, own->backdrop.depth);
}

const shader shader_cloak_edge = {.name = "cloak edge",
                                  .source = glsl_cloak_edge,
                                  .twin = &shader_cloak_glass,
                                  .domain = TUSI_DOMAIN_TRANSPARENT,
                                  .solid = true,
                                  .before_draw = copy_behind,

                                  .bind = bind};

const shader shader_cloak_glass = {.name = "cloak glass",
                                   .source = glsl_cloak_glass,
                                   .twin = &shader_cloak_edge,
                                   .domain = TUSI_DOMAIN_TRANSPARENT,
                                   .solid = true,
                                   .before_draw = copy_behind,

                                   .bind = bind};
