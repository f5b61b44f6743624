#version 330 core

noperspective in vec2 spot;
flat in vec4 colour;
flat in vec3 shape;

out vec4 pixel;

void main() {
    float neck = shape.x - shape.z;
    float outside = length(spot - vec2(clamp(spot.x, 0.0, neck), 0.0)) - shape.y;
    if (shape.z > 0.0)
        outside = min(outside, max(neck - spot.x, abs(spot.y) - 0.45 * (shape.x - spot.x)));
    pixel = vec4(colour.rgb, colour.a * clamp(0.5 - outside, 0.0, 1.0));
}
