import { ChangeHints } from './change-hints.tsx';
import { ChatLook } from './chat-look.tsx';
import { CustomerPicker } from './customer-picker.tsx';
import { LastTurn } from './last-turn.tsx';
import { routes } from './routes.ts';
import { Sources } from './sources.tsx';
import { Switches } from './switches.tsx';
import { useDemo } from './use-demo.ts';

export function Controls() {
  const { shop, state, reachable, show } = useDemo();

  return (
    <aside class="controls" aria-label="Holdline demo controls">
      <hgroup>
        <p class="product">Holdline</p>
        <h2>Cut the database. The chat still answers.</h2>
      </hgroup>

      {!reachable && (
        <p class="unreachable" role="alert">
          Holdline is not answering. Is <code>npm start</code> still running?
        </p>
      )}

      {shop && state && (
        <>
          <section>
            <h3>Ask about an order</h3>
            <CustomerPicker customers={shop.customers} />
          </section>
          <section>
            <h3>Cut something off</h3>
            <Switches cut={state.cut} onChange={(name, cut) => show(routes.setCut(name, cut))} />
            <Sources status={state.status} />
          </section>
          <section>
            <h3>Ask again, and see what answered</h3>
            <LastTurn turn={state.lastTurn} onRelease={() => show(routes.release())} />
          </section>
          <section>
            <h3>Change an order, even in an outage</h3>
            <ChangeHints />
          </section>
          <section>
            <h3>Be the person who takes over</h3>
            <p class="hint">
              Press <b>Talk to a person</b> in the chat.{' '}
              <a href="/console" target="_blank" rel="noopener">
                Open the staff console
              </a>{' '}
              with the sign-in that is printed in your terminal.
            </p>
          </section>
          <ChatLook />
        </>
      )}
    </aside>
  );
}
