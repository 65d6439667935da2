#include "render/passes/picker.h"

#include <string.h>

#include "render/renderer.h"

/// A row with one pixel for each question.
typedef struct pick_target {
    GLuint framebuffer, buffer;
    GLsync fence;
} pick_target;

typedef uint8_t pick_row[PICKER_ROOM][4];

#ifdef __EMSCRIPTEN__
// WebGL has this in place of mapping.
void glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void *data);
#endif

static void read_buffer(pick_row row) {
#ifdef __EMSCRIPTEN__
    glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, sizeof(pick_row), row);
#else
    const void *mapped =
        glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, sizeof(pick_row), GL_MAP_READ_BIT);
    if (mapped) memcpy(row, mapped, sizeof(pick_row));
    glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
#endif
}

bool picker_ask(picker *self, float x, float y, int tag) {
    if (self->count > self->answered + self->sent && self->picks[self->count - 1].tag == 0)
        self->count--;
    if (self->count == PICKER_ROOM) return false;
    self->picks[self->count++] = (pick){x, y, tag};
    return true;
}

bool picker_take(picker *self, pick *answer) {
    if (self->answered == 0) return false;
    *answer = self->picks[0];
    self->answered--;
    memmove(self->picks, self->picks + 1, sizeof(pick) * (size_t)--self->count);
    return true;
}

static void release(void *memory) {
    glDeleteSync(((pick_target *)memory)->fence);
}

static void make_target(gpu *device, pick_target *row) {
    row->buffer = gpu_new(device, GPU_BUFFER);
    row->framebuffer = gpu_new(device, GPU_FRAMEBUFFER);
    glBindFramebuffer(GL_FRAMEBUFFER, row->framebuffer);
    for (int depth = 0; depth < 2; depth++) {
        GLuint name = gpu_new(device, GPU_RENDERBUFFER);
        glBindRenderbuffer(GL_RENDERBUFFER, name);
        glRenderbufferStorage(GL_RENDERBUFFER, depth ? GL_DEPTH_COMPONENT24 : GL_RGBA8, PICKER_ROOM,
                              1);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER,
                                  depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                                  GL_RENDERBUFFER, name);
    }
}

static bool stops_a_pick(const draw_item *item, const void *data) {
    (void)data;
    return item->id || draw_item_is_solid(item);
}

static void draw_pixel(renderer *drawing, const pick *asked, int column) {
    if (!(asked->x >= 0 && asked->x < 1 && asked->y >= 0 && asked->y < 1)) return;
    pixel_rect whole = drawing->context.viewport;
    int x = (int)(asked->x * (float)whole.width);
    int y = whole.height - 1 - (int)(asked->y * (float)whole.height);
    // The picture slides until that pixel lies on the column, so it is rasterized as it was seen.
    glViewport(column - x, -y, whole.width, whole.height);
    glScissor(column, 0, 1, 1);
    const pixel_rect pixel = {whole.x + x, whole.y + y, 1, 1};
    if (!draw_list_draw_ids(&drawing->list, pixel, stops_a_pick, NULL))
        drawing->context.failed[EFFECT_PICKING] = true;
}

static void send(renderer *drawing, picker *self, pick_target *row) {
    if (!row->framebuffer) make_target(&drawing->context.device, row);
    glBindFramebuffer(GL_FRAMEBUFFER, row->framebuffer);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, PICKER_ROOM, 1);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
    glClearBufferfv(GL_DEPTH, 0, (const GLfloat[1]){1});
    for (int i = 0; i < self->sent; i++) draw_pixel(drawing, &self->picks[self->answered + i], i);

    glBindBuffer(GL_PIXEL_PACK_BUFFER, row->buffer);
    // Chromium warns of a read-back buffer that is written again, unless its storage is new.
    glBufferData(GL_PIXEL_PACK_BUFFER, sizeof(pick_row), NULL, GL_STREAM_READ);
    glReadPixels(0, 0, PICKER_ROOM, 1, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    row->fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
    context_reset_state(&drawing->context);
}

static void run(renderer *drawing, void *data) {
    picker *self = data;
    pick_target *row = context_slot(&drawing->context, release, sizeof *row);
    if (row->fence) {
        GLint status = GL_UNSIGNALED;
        glGetSynciv(row->fence, GL_SYNC_STATUS, 1, NULL, &status);
        if (status != GL_SIGNALED) return;
        release(row);
        row->fence = NULL;
        pick_row ids = {{0}};
        glBindBuffer(GL_PIXEL_PACK_BUFFER, row->buffer);
        read_buffer(ids);
        for (int i = 0; i < self->sent; i++) self->picks[self->answered++].id = ids[i][0];
    }
    // What a lost context swallowed is sent again.
    self->sent = self->count - self->answered;
    if (self->sent) send(drawing, self, row);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

void picker_submit(picker *self, render_frame *frame) {
    frame->uses_ids = true;
    if (self->count == 0) return;
    frame->busy = true;
    frame_add_pass(frame, (frame_pass){.before = run, .data = self});
}
