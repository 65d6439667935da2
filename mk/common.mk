# Sources, flags, pinned downloads and generated files that every build shares.
PYTHON ?= python3
# Several checkouts can share their downloads through TUSI_TOOLS.
TOOLS := $(or $(TUSI_TOOLS),.tools)
GEN := build/gen

# `make V=1` prints whole commands.
Q := $(if $(V),,@)
say = $(if $(V),,@echo "  $(1) $@")

# Replaces the target only if the text differs, so that a changed list or flag causes a rebuild.
remember = @mkdir -p $(@D) && echo '$(1)' | cmp -s - $@ || echo '$(1)' > $@
.PHONY: FORCE
FORCE:

CORE_SOURCES := $(sort $(shell find src -name '*.c' -not -path 'src/platform/*'))
SDL_SOURCES := src/platform/window.c src/platform/events.c
SHADER_FILES := $(sort $(shell find shaders -name '*.glsl' 2>/dev/null))

CGLM := $(TOOLS)/cglm-0.9.6
CGLTF := $(TOOLS)/cgltf-1.14
HEADERS_READY := $(CGLM)/.done $(CGLTF)/.done $(GEN)/shaders.h $(GEN)/scene_list.h

WARNINGS := -Wall -Wextra -Wshadow -Wvla -Wstrict-prototypes -Wno-missing-field-initializers -Werror
INCLUDES := -Isrc -I$(GEN) -isystem $(CGLM)/include -isystem $(CGLTF)
# Without fused multiply-add, a simulation gives the same numbers on every machine.
COMMON_CFLAGS := -std=c11 -ffp-contract=off $(WARNINGS) $(INCLUDES)

.PRECIOUS: $(TOOLS)/%/.done
$(TOOLS)/%/.done: | need-system
	$(Q)$(PYTHON) -m tools.setup $*

NODE_MODULES := node_modules/.package-lock.json
$(NODE_MODULES): package-lock.json | need-node
	$(Q)$(PYTHON) -m tools.setup node_modules

$(GEN)/shaders.list: FORCE
	$(call remember,$(SHADER_FILES))

$(GEN)/shaders.h: $(GEN)/shaders.list tools/embed_shaders.py | need-system
	$(Q)$(PYTHON) -m tools.embed_shaders $@

$(GEN)/shaders.c $(GEN)/shaders.min.c: $(GEN)/shaders.list $(SHADER_FILES) tools/embed_shaders.py \
    $(wildcard tools/glsl*.py src/render/light/*.h src/render/passes/*.h) | need-system
	$(call say,GLSL)
	$(Q)$(PYTHON) -m tools.embed_shaders $@

SCENE_LISTINGS := $(wildcard web/scenes/*/listing.json)
$(GEN)/scene_list.h $(GEN)/params.js: $(GEN)/params.list $(SCENE_LISTINGS) tools/params.py
$(GEN)/scene_list.h: | need-system
	$(Q)$(PYTHON) -m tools.params $@
