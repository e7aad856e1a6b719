import { prefill } from './prefill.ts';

/** Sample requests. None names an order, so they suit whoever is signed in. */
const REQUESTS = {
  Cancel: 'Please cancel my order',
  'New address': 'Change my address to 22 Oak St, Dallas, TX 75201',
  Return: 'I want to return an item',
  Exchange: 'I want to exchange an item',
};

export function ChangeHints() {
  return (
    <>
      <p class="order-hints">
        {Object.entries(REQUESTS).map(([name, text]) => (
          <button key={name} type="button" onClick={() => prefill(text)}>
            {name}
          </button>
        ))}
      </p>
      <p class="hint">Confirm one with the database cut off, then switch it back on and watch the chat.</p>
    </>
  );
}
