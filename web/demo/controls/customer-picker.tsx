import { useLayoutEffect, useState } from 'preact/hooks';
import type { DemoShop } from '../../../server/protocol/demo.ts';
import { prefill } from './prefill.ts';
import { routes } from './routes.ts';

const GUEST = { id: 'guest', name: 'Guest' };
const PARAMETER = 'as';
const HINTED_ORDERS = 4;

/** Signs in as a sample customer, as a shop's page would. The choice is kept in the URL, to survive a reload. */
export function CustomerPicker({ customers }: Pick<DemoShop, 'customers'>) {
  const [chosenId, setChosenId] = useState(
    () => new URLSearchParams(location.search).get(PARAMETER) ?? customers[0]?.id,
  );
  const customer = customers.find(({ id }) => id === chosenId);
  const hinted = customer ?? customers[0];

  useLayoutEffect(() => {
    const identity = customer && (async () => (await routes.signIn(customer.id)).identity);
    window.Holdline?.('update', { identity });
  }, [customer]);

  function choose(id: string): void {
    history.replaceState(null, '', `?${new URLSearchParams({ [PARAMETER]: id })}`);
    setChosenId(id);
  }

  return (
    <>
      <fieldset class="customers" aria-label="Who you are">
        {[...customers, GUEST].map(({ id, name }) => (
          <label key={id}>
            <input
              type="radio"
              name="who"
              checked={id === (customer ?? GUEST).id}
              onChange={() => choose(id)}
            />
            {name}
          </label>
        ))}
      </fieldset>

      {hinted && (
        <>
          <p class="hint">
            {customer ? 'Signed in as ' : 'A guest needs an order and its email, '}
            <b>{hinted.email}</b>. Pick an order:
          </p>
          <p class="order-hints">
            {hinted.orderIds.slice(0, HINTED_ORDERS).map((id) => (
              <button
                key={id}
                type="button"
                onClick={() =>
                  prefill(`Where is order ${id}?${customer ? '' : ` My email is ${hinted.email}`}`)
                }
              >
                {id}
              </button>
            ))}
          </p>
        </>
      )}
    </>
  );
}
