#version 330 core
// Sun, sky and lamps; a grid on fixed bodies, rims on boxes, and markings that show a round body's turning.

uniform sampler2DShadow shadows;
uniform vec3 sun;
uniform vec3 eye;
uniform vec3 sky;
uniform float haze_distance;
uniform float grid;  // metres between its lines
#ifdef LAMPS
uniform vec3 lamp_places[LAMPS];
uniform vec3 lamp_colours[LAMPS];
#endif

in vec3 place;
in vec3 local;
in vec3 local_normal;
in vec3 facing;
in vec3 in_sun;
flat in vec4 colour;
flat in vec4 extent;
flat in float is_fixed;

out vec4 pixel;

const float CYLINDER = 2.0, BOX = 4.0;

float sunlit() {
    float lit = 0.0;
    for (int i = 0; i < 9; ++i)
        lit += texture(shadows, in_sun + vec3(i % 3 - 1, i / 3 - 1, 0) / 2048.0) / 9.0;
    vec2 out_by = abs(in_sun.xy - 0.5);
    return max(lit, smoothstep(0.45, 0.5, max(out_by.x, out_by.y)));
}

// 1 on a marking, 0 elsewhere, eased over a pixel.
float marking() {
    vec3 width = fwidth(local) + 1e-9;
    vec3 along_surface = step(abs(local_normal), vec3(0.7));
    vec3 rims = clamp(1.8 - (extent.xyz - abs(local)) / width, 0.0, 1.0) * along_surface;
    float rim = extent.w == BOX ? 0.8 * max(rims.x, max(rims.y, rims.z)) : 0.0;
    if (is_fixed > 0.5) {
        vec3 lines = clamp(1.2 - grid * abs(fract(local / grid + 0.5) - 0.5) / width, 0.0, 1.0) * along_surface * clamp(1.0 - 5.0 * width / grid, 0.0, 1.0);
        return max(0.45 * max(lines.x, max(lines.y, lines.z)), rim);
    }
    if (extent.w <= CYLINDER) {
        vec3 sides = clamp(local / width, -1.0, 1.0);
        return 0.5 + 0.5 * sides.x * sides.y * sides.z;
    }
    return rim;
}

void main() {
    vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
    vec3 paint = colour.rgb * colour.rgb * (1.0 - 0.62 * marking());
    float direct = max(dot(normal, sun), 0.0) * sunlit();
    vec3 light = vec3(0.40, 0.42, 0.47) + 0.13 * normal.y + 0.05 * normal.z + vec3(0.62, 0.59, 0.52) * direct;
#ifdef LAMPS
    for (int i = 0; i < LAMPS; ++i) {
        vec3 toward = lamp_places[i] - place;
        light += lamp_colours[i] * max(dot(normal, normalize(toward)), 0.0) / (1.0 + 0.25 * dot(toward, toward));
    }
#endif
    vec3 shade = paint * light;
    shade += (1.0 - is_fixed) * 0.25 * direct * pow(max(dot(normal, normalize(sun + normalize(eye - place))), 0.0), 40.0);
    float haze = smoothstep(0.25, 1.0, length(place) / haze_distance);
    pixel = vec4(mix(sqrt(shade), sky, haze), colour.a);
}
