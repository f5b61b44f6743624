#version 330 core
// A line, dot or arrow of a fixed width in pixels: one quad around its two ends on the screen.

uniform mat4 view_projection;
uniform vec2 viewport;
uniform float pixel_scale;

in vec3 start;
in vec3 end;
in vec4 paint;
in vec2 style;  // width, and the length of an arrow's head or 0

noperspective out vec2 spot;  // pixels along and across, from the start
flat out vec4 colour;
flat out vec3 shape;          // length, half width, head

void main() {
    vec4 a = view_projection * vec4(start, 1.0), b = view_projection * vec4(end, 1.0);
    float before_a = a.z + a.w, before_b = b.z + b.w;  // negative behind the near plane
    vec4 crossing = mix(a, b, before_a / (before_a - before_b));
    if (before_a < 0.0) a = crossing;
    if (before_b < 0.0) b = crossing;

    vec2 span = (b.xy / b.w - a.xy / a.w) * viewport * 0.5;
    float size = length(span), head = min(style.y * pixel_scale, 0.7 * size);
    vec2 along = size > 1e-4 ? span / size : vec2(1.0, 0.0);
    shape = vec3(size, 0.5 * style.x * pixel_scale, head);
    colour = paint;

    bool at_end = gl_VertexID >= 2;
    vec2 offset = vec2(at_end ? 1.0 : -1.0, (gl_VertexID & 1) == 0 ? 1.0 : -1.0) * (max(shape.y, 0.45 * head) + 1.0);
    spot = offset + vec2(at_end ? size : 0.0, 0.0);
    vec4 tip = at_end ? b : a;
    vec2 shift = (along * offset.x + vec2(-along.y, along.x) * offset.y) * 2.0 / viewport;
    bool hidden = max(before_a, before_b) < 0.0;
    gl_Position = hidden ? vec4(2.0, 2.0, 2.0, 1.0) : vec4(tip.xy / tip.w + shift, max(tip.z / tip.w - 2e-5, -1.0), 1.0);
}
