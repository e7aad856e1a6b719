/** The HTML of the page on which a change is confirmed. It has no script, and loads nothing. */
import type { Voice } from '../../../language/packs/voice.ts';

const STYLE = `
:root { color-scheme: light dark; font: 1.0625rem/1.5 system-ui, sans-serif; }
body { margin: 0; background: Canvas; color: CanvasText; }
main { max-width: 32rem; margin: 10vh auto; padding: 0 1.25rem; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; line-height: 1.25; }
ul { padding: 1rem 1.25rem; border: 1px solid GrayText; border-radius: 0.5rem; list-style: none; }
form { display: flex; flex-wrap: wrap; gap: 0.75rem; margin-top: 1.5rem; }
button { min-height: 2.75rem; padding: 0 1.25rem; border: 1px solid CanvasText; border-radius: 0.5rem;
  background: Canvas; color: CanvasText; font: inherit; cursor: pointer; }
button[value="confirm"] { background: CanvasText; color: Canvas; font-weight: 600; }`;

const escaped = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export interface Page {
  voice: Voice;
  shopName: string | undefined;
  title: string;
  facts?: string[];
  text?: string;
  /** Set while the change can be confirmed. */
  token?: string;
}

const formOf = (token: string, voice: Voice) => `
<form method="post" action="confirm">
<input type="hidden" name="t" value="${escaped(token)}">
<button name="answer" value="confirm">${escaped(voice.say('pageConfirm'))}</button>
<button name="answer" value="decline">${escaped(voice.say('pageDecline'))}</button>
</form>`;

export const htmlOf = ({ voice, shopName, title, facts = [], text, token }: Page) => `<!doctype html>
<html lang="${escaped(voice.language.tag)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escaped([title, shopName].filter(Boolean).join(' · '))}</title>
<style>${STYLE}</style>
</head>
<body>
<main dir="auto">
${shopName ? `<p>${escaped(shopName)}</p>` : ''}
<h1>${escaped(title)}</h1>
${facts.length > 0 ? `<ul>${facts.map((fact) => `<li>${escaped(fact)}</li>`).join('')}</ul>` : ''}
${text ? `<p>${escaped(text)}</p>` : ''}
${token ? formOf(token, voice) : ''}
</main>
</body>
</html>`;
