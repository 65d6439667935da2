#include "platform/events.h"

// By position, so that WASD also works with an AZERTY or a Korean layout.
static input_key key_at(SDL_Scancode position) {
    switch (position) {
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_A:
        return KEY_LEFT;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_D:
        return KEY_RIGHT;
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W:
        return KEY_UP;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S:
        return KEY_DOWN;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE:
        return KEY_CONFIRM;
    case SDL_SCANCODE_BACKSPACE:
    case SDL_SCANCODE_DELETE:
        return KEY_CANCEL;
    case SDL_SCANCODE_EQUALS:
    case SDL_SCANCODE_KP_PLUS:
        return KEY_NEARER;
    case SDL_SCANCODE_MINUS:
    case SDL_SCANCODE_KP_MINUS:
        return KEY_FARTHER;
    default:
        return KEY_COUNT;
    }
}

static void place(input_event *to, input_kind kind, SDL_Window *window, int x, int y) {
    int width = 1, height = 1;
    SDL_GetWindowSize(window, &width, &height);
    to->kind = kind;
    to->x = ((float)x + 0.5F) / (float)width;
    to->y = ((float)y + 0.5F) / (float)height;
}

bool events_translate(const SDL_Event *from, SDL_Window *window, input_event *to) {
    const SDL_Keymod held = SDL_GetModState();
    *to = (input_event){.shift = (held & KMOD_SHIFT) != 0};
    switch (from->type) {
    case SDL_KEYDOWN:
        to->kind = INPUT_KEY_DOWN;
        to->key = key_at(from->key.keysym.scancode);
        return to->key != KEY_COUNT && !(held & (KMOD_CTRL | KMOD_ALT | KMOD_GUI));
    case SDL_KEYUP:
        to->kind = INPUT_KEY_UP;
        to->key = key_at(from->key.keysym.scancode);
        return to->key != KEY_COUNT;
    case SDL_MOUSEMOTION:
        place(to, INPUT_POINTER_MOVE, window, from->motion.x, from->motion.y);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        place(to, from->button.state == SDL_PRESSED ? INPUT_POINTER_DOWN : INPUT_POINTER_UP, window,
              from->button.x, from->button.y);
        return from->button.button == SDL_BUTTON_LEFT;
    case SDL_MOUSEWHEEL:
        to->kind = INPUT_ZOOM;
        to->y = from->wheel.preciseY;
        return true;
    case SDL_WINDOWEVENT:
        to->kind =
            from->window.event == SDL_WINDOWEVENT_LEAVE ? INPUT_POINTER_LEAVE : INPUT_RELEASE;
        return from->window.event == SDL_WINDOWEVENT_LEAVE ||
               from->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    default:
        return false;
    }
}
