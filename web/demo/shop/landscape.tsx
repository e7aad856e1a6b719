const PINES = [
  [40, 352, 0.9],
  [72, 360, 0.65],
  [470, 350, 0.8],
  [610, 338, 1],
  [650, 344, 1.45],
  [790, 336, 1.2],
  [835, 340, 1.8],
  [880, 338, 1.3],
];

export function Landscape() {
  return (
    <svg viewBox="0 0 900 380" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <circle cx="470" cy="192" r="36" fill="#f0a860" />
      <path d="M0 290l120-34 90 18 130-52 70 24 120-96 60 46 110-116 110 110 90-44v234H0z" fill="#b5c4b1" />
      <path d="M700 80l46 46-28-8-16 20-18-18-32 11zM530 150l30 23-20-2-12 12-10-10-19 2z" fill="#fbf6ea" />
      <path d="M0 306l150-22 130 20 160-50 130 34 150-66 180 62v96H0z" fill="#7d9f89" />
      <path d="M0 330c140-30 260 6 400-12s300-44 500-14v76H0z" fill="#47755f" />
      <path d="M0 346c200-6 300 18 480 0s300-20 420-12v46H0z" fill="#1f4d3d" />
      {PINES.map(([x, y, scale]) => (
        <path
          key={x}
          d="M0-62l12 22H6l12 19H9L22 0H2v8h-4V0h-20l13-21h-9l12-19h-6z"
          transform={`translate(${x} ${y}) scale(${scale})`}
          fill="#173b2f"
        />
      ))}
      <path d="M340 358l30-42h34l30 42z" fill="#c8623a" />
      <path d="M340 358l30-42 30 42z" fill="#eb9455" />
      <path d="M360 358l10-26 10 26z" fill="#5b2c1b" />
    </svg>
  );
}
