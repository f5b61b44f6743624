#version 330 core
// Places one vertex of one body. Every body's pose and looks are rows of two textures, so one draw serves any number.

uniform mat4 view_projection;
uniform mat4 sun_projection;
uniform sampler2D poses;  // earlier position and quaternion in two texels; the later ones; tint
uniform sampler2D looks;  // scale and form; colour and fixedness; origin and stretch
uniform float blend;      // from the earlier pose to the later
uniform bool see_through; // whether this pass draws the translucent bodies or the solid ones
uniform float shadow_texel;
uniform vec3 sun;
const float HULL = 5.0;

in vec3 corner;
in vec3 normal;
in float body;

out vec3 place;
out vec3 local;
out vec3 local_normal;
out vec3 facing;
out vec3 in_sun;
flat out vec4 colour;
flat out vec4 extent;
flat out float is_fixed;
#ifdef LIGHT
uniform vec3 eye;
out vec2 brightness;
flat out vec3 along_surface;
#endif

vec4 fetch(sampler2D table, int index) {
    return texelFetch(table, ivec2(index & 1023, index >> 10), 0);
}

vec3 rotate(vec4 q, vec3 v) {  // q is w, x, y, z
    return v + 2.0 * cross(q.yzw, cross(q.yzw, v) + q.x * v);
}

void main() {
    int row = int(body);
    vec4 tint = fetch(poses, 5 * row + 4), paint = fetch(looks, 3 * row + 1), origin = fetch(looks, 3 * row + 2);
    vec4 from = fetch(poses, 5 * row), to = fetch(poses, 5 * row + 2);
    vec4 earlier = vec4(from.w, fetch(poses, 5 * row + 1).xyz), later = vec4(to.w, fetch(poses, 5 * row + 3).xyz);
    vec4 turn = normalize(mix(earlier, dot(earlier, later) < 0.0 ? -later : later, blend));
    extent = fetch(looks, 3 * row);

    local = corner * extent.xyz + vec3(0.0, sign(corner.y) * origin.w, 0.0);
    local_normal = normalize(normal / extent.xyz);
    facing = rotate(turn, local_normal);
    place = mix(from.xyz, to.xyz, blend) + rotate(turn, local + origin.xyz);
    vec3 sunward = extent.w > HULL && dot(facing, sun) < 0.0 ? -facing : facing;
    in_sun = (sun_projection * vec4(place + sunward * shadow_texel, 1.0)).xyz * 0.5 + 0.5;
    colour = vec4(tint.r < 0.0 ? paint.rgb : tint.rgb, tint.a);
    is_fixed = paint.a;
#ifdef LIGHT
    vec3 seen = extent.w >= HULL && dot(facing, eye - place) < 0.0 ? -facing : facing;  // a mesh has two sides
    float ambient = 0.43 + 0.13 * seen.y + 0.05 * seen.z;
    brightness = sqrt(vec2(ambient, ambient + 0.58 * max(dot(seen, sun), 0.0)));
    along_surface = step(abs(local_normal), vec3(0.7));
#endif
    bool drawn = tint.a > 0.0 && (tint.a < 1.0) == see_through;
#ifdef SHADOW
    drawn = drawn && !(is_fixed > 0.5 && min(extent.x, extent.z) > 25.0);  // a wide floor would only fill the map
#endif
    gl_Position = drawn ? view_projection * vec4(place, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
