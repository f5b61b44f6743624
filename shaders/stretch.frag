#version 330 core
// Copies the bodies' picture to the window. With SMOOTH it also blurs each edge along its own length, which hides its
// steps for far less than multisampling costs a software renderer. The idea is that of Lottes's FXAA.
uniform sampler2D picture;
in vec2 spot;
out vec4 pixel;

void main() {
#ifdef SMOOTH
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    // Each of these is the mean of the four texels round one corner of the pixel.
    vec4 corners = vec4(
        texture(picture, spot + vec2(-0.5, -0.5) * texel).g, texture(picture, spot + vec2(0.5, -0.5) * texel).g,
        texture(picture, spot + vec2(-0.5, 0.5) * texel).g, texture(picture, spot + vec2(0.5, 0.5) * texel).g
    );
    vec2 rise = vec2(dot(corners, vec4(-1, 1, -1, 1)), dot(corners, vec4(-1, -1, 1, 1)));
    vec2 along = clamp(vec2(-rise.y, rise.x) / (min(abs(rise.x), abs(rise.y)) + 0.03), -4.0, 4.0) * texel;
    pixel = 0.5 * (texture(picture, spot + 0.35 * along) + texture(picture, spot - 0.35 * along));
#else
    pixel = texture(picture, spot);
#endif
}
