import { useEffect, useRef, useState } from 'preact/hooks';
import type { ServedSettings } from '../../../server/protocol/widget.ts';
import type { Holdline } from '../../widget/api.ts';
import { Callout } from '../ui/marks.tsx';

const PAGE = '<!doctype html><html lang="en"><title>Preview</title><body></body></html>';

/**
 * The real widget, open, with these settings over the saved ones. Its frame is inert, so the chat cannot take the
 * keyboard from the form, and nobody starts a real conversation in it.
 */
export function WidgetPreview({ settings }: { settings: ServedSettings }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [widget, setWidget] = useState<{ call: Holdline } | 'failed'>();

  function load(): void {
    const page = frame.current?.contentWindow;
    if (!page) return;
    // A shop on the console's own origin may have a customer's conversation stored here.
    Object.defineProperty(page, 'localStorage', { value: undefined });

    const script = page.document.createElement('script');
    script.src = `${location.origin}/widget.js`;
    script.onload = () => {
      // An inert frame still lets its page move the focus, and the widget's host resets what it inherits.
      page.document
        .querySelector('holdline-chat')
        ?.shadowRoot?.querySelector('div')
        ?.setAttribute('inert', '');
      setWidget(page.Holdline ? { call: page.Holdline } : 'failed');
    };
    script.onerror = () => setWidget('failed');
    page.document.body.append(script);
  }

  useEffect(() => {
    if (typeof widget !== 'object') return;
    widget.call('update', settings);
    widget.call('show');
  }, [widget, JSON.stringify(settings)]);

  return (
    <div class="widget-preview">
      {widget === 'failed' && (
        <Callout>The widget could not be loaded. Reload the page to try again.</Callout>
      )}
      <iframe ref={frame} title="Preview of the widget" srcdoc={PAGE} inert onLoad={load} />
    </div>
  );
}
