import { render } from 'preact';
import { Controls } from './controls/controls.tsx';
import { Shop } from './shop/shop.tsx';

render(
  <>
    <Controls />
    <Shop />
  </>,
  document.body,
);
