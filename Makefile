# The entry points. Each mk/*.mk file holds the rules of one job; docs/building.md is the manual.
ifeq ($(OS),Windows_NT)
$(error On Windows, Tusi builds inside WSL. Run `wsl --install`, and clone it there)
endif
.DEFAULT_GOAL := dist
.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL),0)
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += -j$(JOBS)
endif

# These define what the others use, so they come first.
BASE_RULES := mk/common.mk mk/system.mk mk/native.mk mk/web.mk
include $(wildcard $(BASE_RULES)) $(filter-out $(BASE_RULES),$(sort $(wildcard mk/*.mk)))

.PHONY: clean
clean:
	rm -rf build dist

-include $(shell find build -name '*.d' -path '*/obj/*' 2>/dev/null)
