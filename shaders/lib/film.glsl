// Linear light to what the display is sent: a film curve that includes the gamma.
vec3 film(vec3 x) {
    return x * (6.2 * x + 0.5) / (x * (6.2 * x + 1.7) + 0.06);
}
