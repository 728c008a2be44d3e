const HEADER = `#version 300 es
precision highp float;
precision highp int;
`;

/** The map never turns or tilts, so one box says where it looks. */
const VIEW = `
uniform vec4 view;
vec4 toClip(vec2 place) {
  vec2 within = (place - view.xy) / view.zw;
  return vec4(within.x * 2.0 - 1.0, 1.0 - within.y * 2.0, 0.0, 1.0);
}
`;

/** Two frames, blended so that one melts into the next. */
const FIELD = `
uniform sampler2D earlier;
uniform sampler2D later;
uniform vec4 earlierBox;
uniform vec4 laterBox;
uniform float blend;
uniform float top;
uniform float exponent;

// The value, the flow east and north, and how much of the place has them.
vec4 fieldAt(vec2 place) {
  vec4 cell = textureLod(later, (place - laterBox.xy) / laterBox.zw, 0.0);
  if (blend < 1.0) cell = mix(textureLod(earlier, (place - earlierBox.xy) / earlierBox.zw, 0.0), cell, blend);
  return vec4(cell.xyz / max(cell.w, 0.001), cell.w);
}
float alongScale(float value) {
  return pow(clamp(value / top, 0.0001, 1.0), exponent);
}
`;

const MESH_VERTEX = `${HEADER}${VIEW}
layout(location = 0) in vec2 corner;
out vec2 place;
void main() {
  place = corner;
  gl_Position = toClip(corner);
}`;

export interface ShaderPair {
  vertex: string;
  fragment: string;
}

export const COLOR_SHADERS: ShaderPair = {
  vertex: MESH_VERTEX,
  fragment: `${HEADER}${FIELD}
uniform sampler2D ramp;
uniform float contoursPerUnit;
in vec2 place;
out vec4 color;
void main() {
  vec4 field = fieldAt(place);
  float stops = float(textureSize(ramp, 0).x);
  vec3 tint = textureLod(ramp, vec2((alongScale(field.x) * (stops - 1.0) + 0.5) / stops, 0.5), 0.0).rgb;

  // A faint line at each contour, left out where the field is flat or the lines would crowd.
  float level = field.x * contoursPerUnit;
  float slope = fwidth(level);
  float line = 1.0 - min(abs(fract(level + 0.5) - 0.5) / max(slope, 0.00001), 1.0);
  tint = mix(tint, vec3(1.0), 0.2 * line * step(0.0005, slope) * (1.0 - smoothstep(0.12, 0.4, slope)));

  color = vec4(tint, 1.0) * smoothstep(0.05, 0.95, field.w);
}`,
};

export const MASK_SHADERS: ShaderPair = {
  vertex: MESH_VERTEX,
  fragment: `${HEADER}
out vec4 color;
void main() {
  color = vec4(1.0);
}`,
};

const SEGMENTS = 4;
/** Two for each joint of the tail, and one more at each end to break the strip between particles. */
export const VERTICES_PER_PARTICLE = 2 * (SEGMENTS + 1) + 2;

/**
 * A particle keeps no state. Its number and the clock give its birthplace, and each joint of its tail follows
 * the flow from there. So tails stay on the map while it moves, and look the same at any frame rate.
 */
export const PARTICLE_SHADERS: ShaderPair = {
  vertex: `${HEADER}${VIEW}${FIELD}
uniform vec2 nursery;
uniform float lives;
uniform float pixel;
uniform float travel;
out vec4 tint;
out float side;
out vec2 onScreen;

const float STEPS = 7.0;
const float TAIL = 0.42;
const float HALF_WIDTH = 1.15;

vec2 scatter(uint particle, uint life) {
  uint bits = particle * 0x9e3779b1u + life * 0x85ebca77u;
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
  bits = (bits ^ (bits >> 12)) * 0x297a2d39u;
  bits ^= bits >> 15;
  return vec2(bits & 0xffffu, bits >> 16) / 65536.0;
}

void main() {
  uint particle = uint(gl_VertexID / ${VERTICES_PER_PARTICLE});
  int corner = clamp(gl_VertexID % ${VERTICES_PER_PARTICLE} - 1, 0, ${2 * SEGMENTS + 1});
  float towardHead = float(corner / 2) / ${SEGMENTS}.0;
  side = float(corner % 2) * 2.0 - 1.0;

  float clock = lives + scatter(particle, 0u).x;
  float age = fract(clock);
  // Birthplaces repeat across the world in tiles a little larger than the view.
  vec2 origin = view.xy + (view.zw - nursery) / 2.0;
  vec2 place = origin + mod(scatter(particle, uint(clock) + 1u) * nursery - origin, nursery);

  vec4 field = fieldAt(place);
  float strength = smoothstep(0.5, 1.0, field.w);
  vec2 heading = vec2(1.0, 0.0);
  float left = (age + TAIL * towardHead) / (1.0 + TAIL) * STEPS + 0.001;
  for (; left > 0.0 && strength > 0.0; left -= 1.0) {
    float speed = length(field.yz);
    if (speed < 0.0001) break;
    heading = vec2(field.y, -field.z) / speed;
    place += heading * pow(min(speed / top, 1.5), 0.55) * travel * pixel / STEPS * min(left, 1.0);
    field = fieldAt(place);
  }

  gl_Position = toClip(place + vec2(-heading.y, heading.x) * side * HALF_WIDTH * pixel);
  onScreen = gl_Position.xy * 0.5 + 0.5;
  // White on the scale's deep colors, and ink on its palest.
  vec3 shade = mix(vec3(1.0), vec3(0.04, 0.16, 0.3), smoothstep(0.74, 0.84, alongScale(field.x)));
  tint = vec4(shade, 1.0) * strength * towardHead * min(1.0, 1.6 * sin(3.14159 * age)) * 0.9;
}`,
  fragment: `${HEADER}
uniform sampler2D water;
in vec4 tint;
in float side;
in vec2 onScreen;
out vec4 color;
void main() {
  color = tint * (1.0 - side * side) * textureLod(water, onScreen, 0.0).r;
}`,
};
