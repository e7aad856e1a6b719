export const PRODUCTS = [
  {
    name: 'Ridge daypack',
    detail: 'Waxed canvas, 22 litres',
    price: '$89',
    backdrop: '#eadfcb',
    drawing: (
      <>
        <path d="M70 28c0-14 20-14 20 0" fill="none" stroke="#5b3a24" stroke-width="4" />
        <rect x="43" y="68" width="74" height="36" rx="7" fill="#9c4a2a" />
        <rect x="51" y="26" width="58" height="85" rx="15" fill="#c8623a" />
        <path d="M51 42q0-16 16-16h26q16 0 16 16v12q0 10-10 10H61q-10 0-10-10z" fill="#9c4a2a" />
        <rect x="62" y="80" width="36" height="23" rx="5" fill="#dd7d50" />
        <path d="M67 46v26M93 46v26M67 87h26" stroke="#f3dfb8" stroke-width="3" stroke-linecap="round" />
      </>
    ),
  },
  {
    name: 'Two-person tent',
    detail: 'Three seasons, 1.6 kg',
    price: '$349',
    backdrop: '#dbe5dc',
    drawing: (
      <>
        <path d="M62 42L12 111M106 42l44 69" stroke="#7d8f83" />
        <path d="M62 42h44l36 69H96z" fill="#2f6450" />
        <path d="M22 111l40-69 38 69z" fill="#4f8b70" />
        <path d="M62 60q-3 32-17 51h34q-14-19-17-51z" fill="#f3cf8a" />
      </>
    ),
  },
  {
    name: 'Steel bottle',
    detail: 'Hot for twelve hours',
    price: '$24.50',
    backdrop: '#dde4ea',
    drawing: (
      <>
        <circle cx="80" cy="20" r="7" fill="none" stroke="#27384a" stroke-width="3" />
        <path d="M71 34h18v6q11 4 11 16v48q0 7-7 7H67q-7 0-7-7V56q0-12 11-16z" fill="#44688a" />
        <rect x="69" y="23" width="22" height="13" rx="3" fill="#27384a" />
        <path d="M60 68h40v24H60z" fill="#f6f1e6" />
        <path d="M68 86l8-12 5 7 4-4 7 9z" fill="#44688a" />
      </>
    ),
  },
  {
    name: 'Camp lantern',
    detail: 'Forty hours a charge',
    price: '$42',
    backdrop: '#f0e0d2',
    drawing: (
      <>
        <path d="M62 46c-4-38 40-38 36 0" fill="none" stroke="#3a3a35" stroke-width="3" />
        <rect x="62" y="50" width="36" height="48" rx="10" fill="#fbd684" />
        <path d="M80 62q14 18 0 26-14-8 0-26z" fill="#e9853f" />
        <path d="M57 53l10-16h26l10 16zM60 95h40l4 16H56z" fill="#1f4d3d" />
      </>
    ),
  },
];
