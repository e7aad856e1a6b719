import { extent, share, sum, whole } from '../format/numbers.ts';

interface Bar {
  name: string;
  about?: string;
  value: number;
  /** One of the `--chart-…` colours. */
  colour?: number;
}

/** Parts of a whole, each with its count and share in words. */
export function Bars({ bars }: { bars: Bar[] }) {
  const total = sum(bars.map(({ value }) => value));

  return (
    <ul class="bars">
      {bars.map(({ name, about, value, colour = 1 }) => (
        <li key={name} style={{ '--colour': `var(--chart-${colour})` }}>
          <span>
            {name} {about && <small>{about}</small>}
          </span>{' '}
          <b>{whole(value)}</b> <small class="share">{share(value, total)}</small>
          <div class="meter" aria-hidden="true">
            <span style={{ width: extent(value, total) }} />
          </div>
        </li>
      ))}
    </ul>
  );
}
