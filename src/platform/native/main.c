// The native program: a window to play in, or a headless run for screenshots and sanitizers.
#include <GLES3/gl3.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "app/app.h"
#include "platform/events.h"
#include "platform/native/options.h"
#include "platform/window.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#define FRAME_SECONDS (1.0 / 60)
#define LONGEST_FRAME_SECONDS 0.1
#define MAX_BUSY_FRAMES 100

static bool fail(const char *what, const char *detail) {
    fprintf(stderr, "tusi: %s: %s\n", what, detail);
    return false;
}

// Returns app_draw()'s bits. Any GL error counts as a failure.
static int draw(app *view) {
    const int result = app_draw(view);
    if (result & APP_FAILED) fail("cannot draw", app_error(view));
    const GLenum error = glGetError();
    if (error == GL_NO_ERROR) return result;
    fprintf(stderr, "tusi: GL error 0x%04x. With Mesa, MESA_DEBUG=1 names the call.\n", error);
    return APP_FAILED;
}

static bool draw_until_settled(app *view) {
    int result = APP_BUSY;
    for (int i = 0; i < MAX_BUSY_FRAMES && (result & (APP_BUSY | APP_FAILED)) == APP_BUSY; i++) {
        result = draw(view);
        glFinish();
    }
    return !(result & APP_FAILED);
}

static bool configure(app *view, const options *given) {
    app_resize(view, given->width, given->height, given->pixel_ratio, given->quality);
    for (int i = 0; i < given->setting_count; i++) {
        if (!app_set_text(view, given->settings[i].id, given->settings[i].text))
            return fail(given->settings[i].id, app_error(view));
    }
    app_set_camera(view, given->camera[0], given->camera[1], given->camera[2]);
    if (!app_seek(view, given->seek)) return fail("cannot seek", app_error(view));
    if (!given->tapped) return true;
    if (!draw_until_settled(view)) return false;
    input_event click = {.kind = INPUT_POINTER_DOWN, .x = given->tap[0], .y = given->tap[1]};
    app_input(view, click);
    click.kind = INPUT_POINTER_UP;
    app_input(view, click);
    return true;
}

// Some drivers read one sample of a multisampled window, so resolve it first. The context frees
// these.
static void resolve_picture(int width, int height) {
    GLuint framebuffer = 0, buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGB8, width, height);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, buffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glDisable(GL_SCISSOR_TEST);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

static bool save_picture(const char *path, int width, int height) {
    unsigned char *pixels = malloc((size_t)width * height * 4);
    FILE *file = pixels ? fopen(path, "wb") : NULL;
    bool saved = file != NULL;
    if (file) {
        resolve_picture(width, height);
        glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        fprintf(file, "P6\n%d %d\n255\n", width, height);
        for (int y = height - 1; y >= 0; y--)
            for (int x = 0; x < width; x++)
                fwrite(pixels + ((size_t)y * width + x) * 4, 1, 3, file);
        saved = !ferror(file);
        saved = fclose(file) == 0 && saved;
    }
    if (!saved) perror(path);
    free(pixels);
    return saved;
}

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// The CPU time covers every thread, so with a software rasterizer it includes the GPU's work.
static bool bench(app *view, int frames) {
    const double start = seconds_now();
    const clock_t cpu_start = clock();
    int most_draw_calls = 0;
    for (int i = 0; i < frames; i++) {
        app_step(view, FRAME_SECONDS);
        if (draw(view) & APP_FAILED) return false;
        glFinish();
        most_draw_calls = SDL_max(most_draw_calls, app_last_stats(view)->draw_calls);
    }
    printf("{\"frames\":%d,\"ms\":%.3f,\"cpuMs\":%.3f,\"mostDrawCalls\":%d}\n", frames,
           (seconds_now() - start) * 1000 / frames,
           (double)(clock() - cpu_start) * 1000 / CLOCKS_PER_SEC / frames, most_draw_calls);
    return true;
}

static bool run_headless(app *view, const options *given) {
    if (!draw_until_settled(view)) return false;
    if (given->bench_frames && !bench(view, given->bench_frames)) return false;
    if (given->print_state) {
        const render_stats *stats = app_last_stats(view);
        printf("%s\n{\"drawCalls\":%d,\"triangles\":%d}\n", app_state(view), stats->draw_calls,
               stats->triangles);
    }
    return !given->shot || save_picture(given->shot, given->width, given->height);
}

static bool run_window(app *view, SDL_Window *shown, const options *given) {
    SDL_GL_SetSwapInterval(1);
    for (double last = seconds_now();;) {
        SDL_Event event;
        input_event input;
        while (SDL_PollEvent(&event)) {
            if (event.type == SDL_QUIT) return true;
            const bool repeat = event.type == SDL_KEYDOWN && event.key.repeat;
            if (!repeat && events_translate(&event, shown, &input)) app_input(view, input);
        }
        int width = 0, height = 0;
        SDL_GL_GetDrawableSize(shown, &width, &height);
        app_resize(view, width, height, given->pixel_ratio, given->quality);
        const double now = seconds_now();
        app_step(view, SDL_min(now - last, LONGEST_FRAME_SECONDS));
        last = now;
        if (draw(view) & APP_FAILED) return false;
        SDL_GL_SwapWindow(shown);
    }
}

int main(int argc, char **argv) {
    options given;
    if (!options_parse(&given, argc, argv)) return 2;
    const bool headless = given.shot || given.print_state || given.bench_frames;
    if (headless) {
        SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
        SDL_setenv("EGL_PLATFORM", "surfaceless", 0);
    }
    window shown = window_open("Tusi", given.width, given.height, SDL_WINDOW_RESIZABLE);
    app *view = shown.sdl ? app_create(given.scene) : NULL;
    bool done = false;
    if (!shown.sdl) {
        fail("cannot open a GLES 3 window", SDL_GetError());
    } else if (!view) {
        fail("no such scene", given.scene);
    } else {
        done = configure(view, &given) &&
               (headless ? run_headless(view, &given) : run_window(view, shown.sdl, &given));
        app_destroy(view);
    }
#ifdef __SANITIZE_ADDRESS__
    __lsan_do_leak_check(); // Now, because unloading the GL driver strands memory of its own.
#endif
    window_close(&shown);
    SDL_Quit();
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
