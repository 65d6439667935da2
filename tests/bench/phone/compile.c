// Links a GLSL ES program on whichever driver EGL loads, so that its compiler reports on it.
// Usage: compile_shaders VERTEX FRAGMENT. The report goes to stderr.
#include <EGL/egl.h>
#include <GLES3/gl32.h>
#include <stdio.h>

#define LONGEST_SOURCE (1 << 20)

static void report(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                   const GLchar *message, const void *user) {
    (void)source, (void)type, (void)id, (void)severity, (void)user;
    fprintf(stderr, "%.*s\n", length, message);
}

static void attach(GLuint program, GLenum kind, const char *path) {
    static char text[LONGEST_SOURCE];
    FILE *file = fopen(path, "r");
    const GLint length = file ? (GLint)fread(text, 1, sizeof text, file) : 0;
    if (file) fclose(file);
    const GLuint stage = glCreateShader(kind);
    glShaderSource(stage, 1, &(const char *){text}, &length);
    glCompileShader(stage);
    glAttachShader(program, stage);
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    const EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_OPENGL_DEBUG, 1, EGL_NONE};
    if (!eglInitialize(display, NULL, NULL) ||
        !eglMakeCurrent(display, NULL, NULL, eglCreateContext(display, NULL, NULL, wanted))) {
        fprintf(stderr, "There is no GLES 3 context: EGL error 0x%x\n", eglGetError());
        return 1;
    }
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(report, NULL);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, NULL, GL_TRUE);
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, argv[1]);
    attach(program, GL_FRAGMENT_SHADER, argv[2]);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    return !linked;
}
