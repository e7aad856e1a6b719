import { basename } from 'node:path';
import { closestLanguage } from '../../language/packs/closest-language.ts';
import { packsOf } from '../../language/packs/packs.ts';
import { timeZoneOf } from '../../settings/schema.ts';
import { type Interview, NearMiss } from './interview.ts';
import type { Sandbox } from './sandbox.ts';
import { unquoted } from './typed.ts';

/** A language's names in English and in itself, such as "german" and "deutsch". */
const namesOf = (tag: string) =>
  ['en', tag].flatMap((locale) =>
    [tag, new Intl.Locale(tag).language].map((code) =>
      new Intl.DisplayNames(locale, { type: 'language' }).of(code)?.toLowerCase(),
    ),
  );

const MOST_SUGGESTED = 3;

const spokenNameOf = (timeZone: string) =>
  new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longGeneric' }).formatToParts().at(-1)?.value ??
  '';

/** The zones that a spoken name such as "Eastern" or "Central European Time" may mean. */
function zonesCalled(answer: string): string[] {
  const name = answer.toLowerCase().replace(/( standard| daylight)?( time)?$/, '');
  const american = timeZoneOf(`US/${name}`);
  if (american) return [new Intl.DateTimeFormat('en', { timeZone: american }).resolvedOptions().timeZone];
  return Intl.supportedValuesOf('timeZone')
    .filter((zone) => spokenNameOf(zone).toLowerCase().startsWith(`${name} `))
    .slice(0, MOST_SUGGESTED);
}

/** A zone by its name or its city's, such as "new york". */
function zoneOf(answer: string): string {
  const name = unquoted(answer).replaceAll(' ', '_');
  const ofCity = Intl.supportedValuesOf('timeZone').find((zone) =>
    zone.toLowerCase().endsWith(`/${name.toLowerCase()}`),
  );
  const zone = ofCity ?? timeZoneOf(name);
  if (zone) return zone;

  const meant = zonesCalled(unquoted(answer));
  const [likeliest] = meant;
  throw likeliest
    ? new NearMiss(`${answer} is not a time zone's full name. Did you mean ${meant.join(' or ')}?`, likeliest)
    : new Error(`${answer} is not a time zone, such as Europe/Berlin or America/New_York.`);
}

/** Asks for the `shop` section of the settings. */
export async function askShop(interview: Interview, sandbox: Sandbox) {
  const { all: packs } = packsOf(sandbox.settingsOf({}).shop());
  const tags = packs.map(({ tag }) => tag).join(', ');
  const machine = Intl.DateTimeFormat().resolvedOptions();

  const languageOf = (answer: string) => {
    const pack =
      packs.find(({ tag }) => namesOf(tag).includes(answer.toLowerCase())) ?? closestLanguage(answer, packs);
    if (!pack) throw new Error(`Holdline does not speak ${answer}. Choose one of ${tags}.`);
    return pack.tag;
  };

  return {
    name: await interview.ask(
      { flag: 'name', text: "Your shop's name", usual: basename(process.cwd()) || 'Shop' },
      (answer) => answer,
    ),
    language: await interview.ask(
      {
        flag: 'language',
        text: `Its main language (${tags})`,
        usual: closestLanguage(machine.locale, packs)?.tag ?? 'en',
      },
      languageOf,
    ),
    timeZone: await interview.ask(
      { flag: 'time-zone', text: 'Its time zone', usual: timeZoneOf(machine.timeZone) ?? 'UTC' },
      zoneOf,
    ),
  };
}
