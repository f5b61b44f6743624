#version 330 core
// The light quality's stand-in for body.frag. With no graphics card a frame's time goes on pixels, so the sun and
// the sky are worked out for each vertex, and a pixel only chooses between lit and shaded.
uniform sampler2DShadow shadows;
uniform vec3 eye;  // from the camera's target, where the haze is measured from
uniform vec3 sky;
uniform float haze_distance;
uniform float grid;  // metres between its lines
#ifdef LAMPS
uniform vec3 lamp_places[LAMPS];
uniform vec3 lamp_colours[LAMPS];
in vec3 place;
in vec3 facing;
#endif

in vec3 local;
in vec3 in_sun;
in vec2 brightness;  // in shadow, and in the sun
flat in vec3 along_surface;
flat in vec4 colour;
flat in vec4 extent;
flat in float is_fixed;

out vec4 pixel;

const float CYLINDER = 2.0, BOX = 4.0;

float marking() {
    vec3 width = fwidth(local) + 1e-9;
    vec3 rims = clamp(1.8 - (extent.xyz - abs(local)) / width, 0.0, 1.0) * along_surface;
    float rim = extent.w == BOX ? 0.8 * max(rims.x, max(rims.y, rims.z)) : 0.0;
    if (is_fixed > 0.5) {
        vec3 lines = clamp(1.2 - grid * abs(fract(local / grid + 0.5) - 0.5) / width, 0.0, 1.0) * along_surface;
        return max(0.45 * max(lines.x, max(lines.y, lines.z)) * max(1.0 - 4.0 * max(width.x, width.z) / grid, 0.0), rim);
    }
    return extent.w <= CYLINDER ? step(0.0, local.x * local.y * local.z) : rim;
}

void main() {
    vec2 out_by = abs(in_sun.xy - 0.5);
    float lit = max(texture(shadows, in_sun), step(0.49, max(out_by.x, out_by.y)));
    vec3 light = vec3(mix(brightness.x, brightness.y, lit));
#ifdef LAMPS
    for (int i = 0; i < LAMPS; ++i) {
        vec3 toward = lamp_places[i] - place;
        float squared = dot(toward, toward);
        light += 0.5 * lamp_colours[i] * max(dot(facing, toward), 0.0) * inversesqrt(squared) / (1.0 + 0.25 * squared);
    }
#endif
    float haze = clamp(1.33 * (1.0 / gl_FragCoord.w - length(eye)) / haze_distance - 0.33, 0.0, 1.0);
    pixel = vec4(mix(colour.rgb * light * (1.0 - 0.38 * marking()), sky, haze), colour.a);
}
