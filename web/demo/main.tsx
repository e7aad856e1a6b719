import { render } from 'preact';
import { Controls } from './controls/controls.tsx';
import { Shop } from './shop/shop.tsx';

window.Holdline?.('boot', {
  title: { en: 'Fernway support', 'zh-Hans': 'Fernway 客服', 'zh-Hant': 'Fernway 客服' },
  suggestions: {
    en: ['Where is order A-1042?', 'My recent orders', 'How long do I have to return an item?'],
  },
});

render(
  <>
    <Controls />
    <Shop />
  </>,
  document.body,
);
