import type { ComponentChildren } from 'preact';

/** A URL in text, less closing punctuation. ASCII only, because Chinese follows a URL with no space. */
const WEB_ADDRESS = /(https?:\/\/[\w\-.~:/?#@!$&()*+,;=%]*[\w/=#])/i;

/** A link out of the console. Anything but an `http` or `https` address is left as plain text. */
export function WebLink({ url = '', children }: { url?: string; children: ComponentChildren }) {
  if (!/^https?:\/\//i.test(url)) return <>{children}</>;

  return (
    <a href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** What somebody wrote, as they wrote it, with its web addresses made into links. */
export function WrittenText({ text }: { text: string }) {
  return (
    <p class="written" dir="auto">
      {text
        .split(WEB_ADDRESS)
        .map((part, index) => (index % 2 ? <WebLink url={part}>{part}</WebLink> : part))}
    </p>
  );
}
