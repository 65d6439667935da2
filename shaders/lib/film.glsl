// Linear light to what the display is sent: a film curve that includes the gamma.
mediump vec3 film(mediump vec3 x) {
    return x * (6.2 * x + 0.5) / (x * (6.2 * x + 1.7) + 0.06);
}

// Its inverse, from the quadratic formula. White stands for light of about 50.
vec3 unfilm(vec3 shown) {
    shown = min(shown, 254.0 / 255.0);
    vec3 a = 6.2 * (1.0 - shown), b = 0.5 - 1.7 * shown;
    return (sqrt(b * b + 0.24 * a * shown) - b) / (2.0 * a);
}
