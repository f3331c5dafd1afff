// Tells whether this browser can run the app.

/** True from Safari 16.4, Chrome 111 and Firefox 113. */
export function isBrowserSupported() {
  // Before 16.4, Safari starts the module and then traps on a click. That bug cannot be tested for,
  // so this looks for an API that the same release added.
  const runsTheModule = "CompressionStream" in window;
  // The newest CSS feature that the styles cannot do without.
  return runsTheModule && CSS.supports("color", "color-mix(in srgb, red, blue)");
}
