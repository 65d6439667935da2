// A triangle that covers the viewport, for gpu_fill().
#ifdef VERTEX
out vec2 v_screen;

void main() {
    v_screen = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(v_screen * 2.0 - 1.0, 0.0, 1.0);
}
#else
in vec2 v_screen; // 0 to 1, from the bottom left.
out vec4 o_color;
#endif
