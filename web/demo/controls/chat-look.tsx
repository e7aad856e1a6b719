const LOCALES = { en: 'English', 'zh-CN': '简体中文', 'zh-TW': '繁體中文' };
const THEMES = { auto: 'Automatic', light: 'Light', dark: 'Dark' };

/** Two of the widget's settings, changed as any page would change them. */
export function ChatLook() {
  return (
    <div class="chat-look">
      <Setting name="locale" label="Language" choices={LOCALES} />
      <Setting name="theme" label="Theme" choices={THEMES} />
    </div>
  );
}

function Setting({
  name,
  label,
  choices,
}: {
  name: 'locale' | 'theme';
  label: string;
  choices: Record<string, string>;
}) {
  return (
    <label>
      {label}{' '}
      <select onChange={({ currentTarget }) => window.Holdline?.('update', { [name]: currentTarget.value })}>
        {Object.entries(choices).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
