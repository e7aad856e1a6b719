/** Keeps text readable whatever colour a shop picks. Contrast is as WCAG 2 defines it. */

export const DEFAULT_COLOR = '#1f4d3d';
const AA_CONTRAST = 4.5;
/** The accent's least contrast. It is above AA because the accent is also written on tints of the surface. */
const ACCENT_CONTRAST = 6;

export function usableColor(color: string | undefined, fallback = DEFAULT_COLOR): string {
  if (color && /^#([\da-f]{3}){1,2}$/i.test(color)) return color;
  if (color) console.error('Holdline: "color" must be #rrggbb.');
  return fallback;
}

function channelsOf(color: string): number[] {
  const pairs = color.length < 7 ? color.replace(/\w/g, '$&$&') : color;
  return [1, 3, 5].map((at) => Number.parseInt(pairs.slice(at, at + 2), 16));
}

function luminanceOf(color: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(color)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(one: string, other: string): number {
  const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The text colour for a background: white if that reaches AA, and otherwise black, which then always does. */
export const textOn = (color: string) => (contrast(color, '#fff') >= AA_CONTRAST ? '#fff' : '#000');

/** `color`, darkened or lightened only as far as text on `surface` needs. */
export function accentOn(surface: string, color: string): string {
  if (contrast(color, surface) >= ACCENT_CONTRAST) return color;

  // Scaling keeps the hue vivid. The constant lifts channels that are at zero.
  const shift = (channel: number) => (textOn(surface) === '#fff' ? channel * 1.08 + 3 : channel * 0.94);
  const pairs = channelsOf(color).map((channel) =>
    Math.min(Math.floor(shift(channel)), 255)
      .toString(16)
      .padStart(2, '0'),
  );
  return accentOn(surface, `#${pairs.join('')}`);
}
