// An integer hash gives the same bits on every GPU, which a sine does not.
// The multipliers are those of Chris Wellons's public-domain "lowbias32".
uint hash(uint bits) {
  bits = (bits ^ (bits >> 16)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
  return bits ^ (bits >> 16);
}

// The two halves of a word, each as a fraction in (0, 1). Converting from a signed integer is faster.
vec2 halves(uint bits) {
  return (vec2(ivec2(bits & 0xffffu, bits >> 16)) + 0.5) / 65536.0;
}
