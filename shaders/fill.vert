#version 330 core
// Flat, translucent triangles: faces, planes and cones.

uniform mat4 view_projection;

in vec3 corner;
in vec4 paint;

out vec4 colour;

void main() {
    colour = paint;
    gl_Position = view_projection * vec4(corner, 1.0);
}
