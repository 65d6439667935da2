// What tools/shader_files.py writes: each shader's text, by the name that includes it.
declare const files: Record<string, string>;
export default files;
