# The same C on desktop GLES 3: `make native`, with SANITIZE=1 for ASan and UBSan, and `make unit`.
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all \
  -fno-omit-frame-pointer
SDL_CFLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags sdl2 2>/dev/null))
GL_LIBS = $(shell pkg-config --libs sdl2 glesv2 2>/dev/null) -lm
NATIVE_SOURCES := $(SDL_SOURCES) $(wildcard src/platform/native/*.c)

.PHONY: need-native need-cmocka
need-native: | need-system
	$(Q)$(PYTHON) -m tools.setup --need $(NEEDS.native)
need-cmocka: | need-system
	$(Q)$(PYTHON) -m tools.setup --need cmocka

# $(1) is the build folder and $(2) its flags. core.a is everything but the platform.
define native_build
$(1)/obj/%.o: %.c mk/common.mk mk/native.mk | $$(HEADERS_READY) need-native
	$$(call say,CC)
	@mkdir -p $$(@D)
	$$(Q)$$(CC) $$(COMMON_CFLAGS) $$(SDL_CFLAGS) $(2) $$(CFLAGS) -MMD -MP -c $$< -o $$@

$(1)/sources.list: FORCE
	$$(call remember,$$(CORE_SOURCES))

$(1)/core.a: $$(patsubst %.c,$(1)/obj/%.o,$$(CORE_SOURCES) $$(GEN)/shaders.c) $(1)/sources.list
	$$(Q)rm -f $$@ && $$(AR) qcs $$@ $$(filter %.o,$$^)

$(1)/tusi: $$(patsubst %.c,$(1)/obj/%.o,$$(NATIVE_SOURCES)) $(1)/core.a
	$$(call say,LINK)
	$$(Q)$$(CC) $(2) $$(LDFLAGS) $$^ $$(GL_LIBS) -o $$@
endef
$(eval $(call native_build,build/native,-O2 -g))
$(eval $(call native_build,build/sanitize,-O1 -g $(SANITIZERS)))

.PHONY: native
native: $(if $(SANITIZE),build/sanitize,build/native)/tusi

# `make unit T=queue` runs only tests/unit/test_queue.c. Other C files there are shared helpers.
UNIT_NAMES := $(if $(T),$(T:test_%=%),$(patsubst tests/unit/test_%.c,%,$(wildcard tests/unit/test_*.c)))
UNIT_PROGRAMS := $(UNIT_NAMES:%=build/sanitize/test_%)
UNIT_HELPERS := $(filter-out tests/unit/test_%,$(wildcard tests/unit/*.c))

$(UNIT_PROGRAMS): build/sanitize/%: build/sanitize/obj/tests/unit/%.o \
    $(UNIT_HELPERS:%.c=build/sanitize/obj/%.o) build/sanitize/core.a
	$(call say,LINK)
	$(Q)$(CC) $(SANITIZERS) $(LDFLAGS) $^ $(shell pkg-config --libs cmocka) $(GL_LIBS) -o $@
build/sanitize/test_app: build/sanitize/obj/src/platform/window.o
# Apple's linker has no --wrap, so there the test that counts allocations is skipped.
ifneq ($(shell uname),Darwin)
build/sanitize/test_app: LDFLAGS += -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
endif
$(UNIT_NAMES:%=build/sanitize/obj/tests/unit/test_%.o): | need-cmocka

.PHONY: unit
unit: $(UNIT_PROGRAMS)
	@status=0; for program in $^; do $$program || status=1; done; exit $$status
