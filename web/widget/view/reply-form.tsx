import { MAX_FIELD_LENGTH, textOf } from '../../../server/protocol/forms.ts';
import type { AddressForm, Form, ItemsForm } from '../../../server/protocol/message.ts';
import { useChat } from './context.ts';

interface FieldsProps<Kind extends Form> {
  form: Kind;
  onEdit(form: Kind): void;
}

/** The browser's names for the parts of an address, by which it can fill them in. */
const AUTOCOMPLETE = {
  name: 'name',
  line1: 'address-line1',
  line2: 'address-line2',
  city: 'address-level2',
  region: 'address-level1',
  postalCode: 'postal-code',
  country: 'country-name',
} as const;

/** The form that a reply asks with. It sends an ordinary message, which so waits out a lost connection like any other. */
export function ReplyForm({ id, sent }: { id: string; sent: Form }) {
  const { state, conversation, words } = useChat();
  const form = state.edited?.id === id ? state.edited.form : sent;
  const onEdit = (edited: Form) => conversation.edit(id, edited);

  function submit(event: Event): void {
    event.preventDefault();
    conversation.send(textOf(form));
  }

  return (
    <form class="prompt reply-form" aria-label={words.forms[form.kind]} onSubmit={submit}>
      {form.kind === 'address' ? (
        <AddressFields form={form} onEdit={onEdit} isAbroad={countryIn(form) !== countryIn(sent)} />
      ) : (
        <ItemFields form={form} onEdit={onEdit} />
      )}
      <button
        type="submit"
        class="primary"
        disabled={form.kind === 'items' && !form.items.some(({ quantity }) => quantity)}
      >
        {words.submitForm}
      </button>
    </form>
  );
}

const countryIn = (form: Form) =>
  form.kind === 'address' && form.fields.find(({ name }) => name === 'country')?.value;

/** An address's fields. The list of regions is for the country that the form came with. */
function AddressFields({ form, onEdit, isAbroad }: FieldsProps<AddressForm> & { isAbroad: boolean }) {
  const { words } = useChat();

  return form.fields.map((field, at) => {
    const { name, label, value, options } = field;
    const required = field.isRequired && !(isAbroad && name === 'region');
    const control = {
      name,
      value,
      required,
      autocomplete: AUTOCOMPLETE[name],
      onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
        onEdit({ ...form, fields: form.fields.with(at, { ...field, value: currentTarget.value }) }),
    };

    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: either branch is its control
      <label key={name} class={name}>
        <span>
          {label} {!required && name !== 'country' && <small>{words.optional}</small>}
        </span>
        {options && !isAbroad ? (
          <select {...control}>
            <option />
            {options.map((option) => (
              <option value={option.value}>{option.label}</option>
            ))}
          </select>
        ) : (
          <input {...control} dir="auto" maxLength={MAX_FIELD_LENGTH} />
        )}
      </label>
    );
  });
}

function ItemFields({ form, onEdit }: FieldsProps<ItemsForm>) {
  const { words } = useChat();

  return form.items.map((item, at) => {
    const { label, quantity, most } = item;
    const pick = (picked: number) =>
      onEdit({ ...form, items: form.items.with(at, { ...item, quantity: picked }) });
    // Goods that are sold by measure go back whole.
    const isCounted = most > 1 && most % 1 === 0;

    return (
      <div key={label} class="pick">
        <label dir="auto">
          <input
            type="checkbox"
            checked={quantity > 0}
            onChange={() => pick(quantity ? 0 : isCounted ? 1 : most)}
          />
          {label}
        </label>
        {isCounted && quantity > 0 && (
          <>
            <input
              type="number"
              required
              min={1}
              max={most}
              aria-label={words.quantity(label, most)}
              defaultValue={quantity}
              onInput={({ currentTarget }) =>
                currentTarget.validity.valid && pick(currentTarget.valueAsNumber)
              }
            />
            <span aria-hidden>/ {most}</span>
          </>
        )}
      </div>
    );
  });
}
