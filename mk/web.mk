# The wasm modules and dist/. `make DEV=1` skips the slow optimizers and keeps function names.
EMSCRIPTEN := $(TOOLS)/emcc-4.0.9
EMCC := $(EMSCRIPTEN)/emcc
EMAR := $(EMSCRIPTEN)/emar
SDL_PORT := $(TOOLS)/sdl-port-2.32.4
$(SDL_PORT)/.done: | $(EMSCRIPTEN)/.done

WEB := build/$(if $(DEV),dev,release)
WEB_OPT := $(if $(DEV),-O1,-Oz -flto -DNDEBUG)
WEB_CFLAGS := $(COMMON_CFLAGS) $(WEB_OPT) -fno-math-errno -isystem $(SDL_PORT)/include
# What any module links with, and what those with SDL and WebGL add.
WEB_LDFLAGS := $(WEB_OPT) $(if $(DEV),--profiling-funcs,--closure=1) -Wno-version-check --no-entry \
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 \
  -sDEFAULT_TO_CXX=0 -sMALLOC=emmalloc -sSTACK_SIZE=256KB -sTEXTDECODER=2 -sEXPORTED_FUNCTIONS=_malloc,_free \
  -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString,HEAPU8,HEAP32,HEAPF32
VIEW_LDFLAGS := -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sINITIAL_HEAP=4MB \
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 \
  -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0 -sGL_TRACK_ERRORS=0 -sGL_ENABLE_GET_PROC_ADDRESS=0 \
  -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0 -sGL_EXTENSIONS_IN_PREFIXED_FORMAT=0 \
  -sHTML5_SUPPORT_DEFERRING_USER_SENSITIVE_REQUESTS=0 --js-library src/platform/web/library.js
SDL_LIBRARY := $(SDL_PORT)/libSDL2$(if $(DEV),,-lto).a

VIEW_SOURCES := $(SDL_SOURCES) $(filter-out %_all.c,$(wildcard src/platform/web/*.c))
ALL_ONLY_SOURCES := $(wildcard src/platform/*_all.c src/platform/web/*_all.c)
# Only the files that ask about TUSI_FIRST_ONLY are compiled a second time.
FIRST_ONLY_SOURCES := $(shell grep -l TUSI_FIRST_ONLY $(CORE_SOURCES) /dev/null)

$(WEB)/obj/%.o: %.c mk/common.mk mk/web.mk | $(HEADERS_READY) $(SDL_PORT)/.done
	$(call say,EMCC)
	@mkdir -p $(@D)
	$(Q)$(EMCC) $(WEB_CFLAGS) -MMD -MP -c $< -o $@

$(WEB)/obj/%.first.o: %.c mk/common.mk mk/web.mk | $(HEADERS_READY) $(SDL_PORT)/.done
	$(call say,EMCC)
	@mkdir -p $(@D)
	$(Q)$(EMCC) $(WEB_CFLAGS) -DTUSI_FIRST_ONLY -MMD -MP -c $< -o $@

# Stand-ins for SDL's functions take parameters that they have no use for.
SDL_WRAPPERS := $(patsubst %.c,$(WEB)/obj/%.o,$(wildcard src/platform/web/sdl_*.c))
$(SDL_WRAPPERS): WEB_CFLAGS += -Wno-unused-parameter

# Every __wrap_NAME function in them becomes --wrap=NAME.
$(WEB)/wraps.txt: $(wildcard src/platform/web/sdl_*.c) | $(SDL_PORT)/.done
	@mkdir -p $(@D)
	$(Q)$(EMCC) $(WEB_CFLAGS) -E $^ | grep -o '__wrap_[A-Za-z0-9_]*' | sort -u \
	  | sed 's/__wrap_/-Wl,--wrap=/' > $@

$(WEB)/sources.list: FORCE
	$(call remember,$(CORE_SOURCES) $(FIRST_ONLY_SOURCES))

WEB_CORE := $(patsubst %.c,$(WEB)/obj/%.o,$(CORE_SOURCES) $(GEN)/shaders.min.c)
$(WEB)/all.a: $(WEB_CORE)
$(WEB)/first.a: $(FIRST_ONLY_SOURCES:%.c=$(WEB)/obj/%.first.o) \
  $(filter-out $(FIRST_ONLY_SOURCES:%.c=$(WEB)/obj/%.o),$(WEB_CORE))
$(WEB)/first.a $(WEB)/all.a: $(WEB)/sources.list
	$(Q)rm -f $@ && $(EMAR) qcs $@ $(filter %.o,$^)

$(WEB)/all.js: $(ALL_ONLY_SOURCES:%.c=$(WEB)/obj/%.o)
$(WEB)/first.js $(WEB)/all.js: $(WEB)/%.js: $(VIEW_SOURCES:%.c=$(WEB)/obj/%.o) $(WEB)/%.a \
    $(WEB)/wraps.txt src/platform/web/library.js
	$(call say,LINK)
	$(Q)$(EMCC) $(WEB_LDFLAGS) $(VIEW_LDFLAGS) @$(WEB)/wraps.txt $(filter %.o,$^) $(WEB)/$*.a \
	  $(SDL_LIBRARY) -o $@

PARAM_FILES := $(wildcard src/scenes/*/params.def)
$(GEN)/params.list: FORCE
	$(call remember,$(PARAM_FILES))
$(GEN)/params.js: $(GEN)/params.list $(PARAM_FILES) tools/params.py | need-python
	$(Q)$(PYTHON) -m tools.params $@

# To add a module to dist/, give a rule for $(WEB)/NAME.js and make it a prerequisite of `modules`.
.PHONY: modules dist
modules: $(WEB)/first.js $(WEB)/all.js
dist: modules $(GEN)/params.js $(NODE_MODULES)
	$(call say,BUNDLE)
	$(Q)node tools/bundle.js $(WEB)

# `make run PORT=8001 LAN=1`
.PHONY: run
run: dist
	$(Q)$(PYTHON) serve.py $(if $(PORT),--port $(PORT)) $(if $(LAN),--lan)
