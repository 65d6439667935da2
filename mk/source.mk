# The readable shaders that the Source panel shows and compiles. They change when the embedded ones do.
$(GEN)/shader-files.js: $(GEN)/shaders.min.c tools/shader_files.py
	$(Q)$(PYTHON) -m tools.shader_files $@
dist: $(GEN)/shader-files.js

build/sanitize/test_shader_editor: build/sanitize/obj/src/platform/window.o
