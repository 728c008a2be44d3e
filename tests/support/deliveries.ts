/** What a delivery says of a sensor that has no known place, no profile and no impossible values. */
export const NO_TRAITS = {
  place: { depth: null, latitude: null, longitude: null },
  possible: { min: -Infinity, max: Infinity },
  depthLimits: { min: -Infinity, max: Infinity },
  profiling: false,
};
