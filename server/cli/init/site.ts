import { type Interview, tell } from './interview.ts';
import { addressOf, existingPath, isNone, originsOf, unquoted } from './typed.ts';

function originsIn(answer: string): string[] {
  if (isNone(answer)) return [];
  if (/^file:/i.test(unquoted(answer)) || /\.html?$/i.test(existingPath(answer) ?? ''))
    throw new Error(
      'A page that is opened as a file cannot use the chat. Serve it, and give its address, such as localhost:8080.',
    );

  const addresses = answer.split(/[\s,]+/).filter(Boolean);
  return [...new Set(addresses.map(addressOf).flatMap(originsOf))];
}

/** Asks which sites will show the widget, and gives their origins. */
export async function askSites(interview: Interview, usual = 'later'): Promise<string[]> {
  interview.introduce(
    'site',
    'Which sites will show the chat? Include a test page with its port, as in: shop.example, localhost:8080',
  );
  const origins = await interview.ask({ flag: 'site', text: 'Sites', usual }, originsIn);
  if (origins.length > 0) tell(`The chat may be shown on ${origins.join(', ')}.`);
  return origins;
}
