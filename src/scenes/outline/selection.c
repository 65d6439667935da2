#include "scenes/outline/selection.h"

void selection_hover(selection *self, int id) {
    if (id == self->hovered) return;
    self->hovered = self->picked = id;
    self->dropped = 0;
    self->picks++;
}

void selection_toggle(selection *self, int id) {
    if (id == 0 && self->kept == 0) return;
    self->kept = id ? self->kept ^ 1U << id : 0;
    self->dropped = id ? id : self->hovered;
    self->picked = id;
    self->picks++;
}

uint32_t selection_shown(const selection *self) {
    return self->kept | (self->hovered == self->dropped ? 0 : 1U << self->hovered & ~1U);
}
