# `make bench-occluder` times the occluder's search tree, and fails if it gains less than 20 times.
build/native/occluder_find: build/native/obj/tests/bench/occluder_find.o \
    build/native/obj/src/effects/occluder.o
	$(call say,LINK)
	$(Q)$(CC) $(LDFLAGS) $^ -lm -o $@

.PHONY: bench-occluder
bench-occluder: build/native/occluder_find
	$(Q)$<
