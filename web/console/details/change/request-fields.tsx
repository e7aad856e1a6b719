import type { Order } from '../../../../server/protocol/chat.ts';
import type { ChangeOptions, StaffRequest } from '../../../../server/protocol/staff-changes.ts';
import { money } from '../../format/numbers.ts';
import { Field } from '../../ui/fields.tsx';

const MAX_LENGTH = 200;

const PARTS: Record<keyof NonNullable<StaffRequest['address']>, string> = {
  name: 'Recipient',
  line1: 'Street',
  line2: 'Apartment or unit',
  city: 'City',
  region: 'Region',
  postalCode: 'Postal code',
};

type Kind = StaffRequest['kind'];

const isReplacing = (kind: Kind) => kind === 'swap_items' || kind === 'exchange_items';

/** The request that the fields of `RequestFields` hold. */
export function requestIn(
  field: (name: string) => string,
  kind: Kind,
  { items }: ChangeOptions,
): StaffRequest {
  const text = (name: string) => field(name).trim() || undefined;
  if (kind === 'change_address')
    return { kind, address: Object.fromEntries(Object.keys(PARTS).map((part) => [part, text(part)])) };

  const wanted = items
    .map(({ item }, at) => ({
      item,
      quantity: Number(field(`quantity-${at}`)),
      newSku: text(`variant-${at}`),
    }))
    .filter(({ quantity, newSku }) => quantity > 0 && (newSku || !isReplacing(kind)));
  return { kind, reason: text('reason'), items: wanted };
}

interface FieldsProps {
  kind: Kind;
  order: Order;
  options: ChangeOptions;
}

export function RequestFields({ kind, order, options }: FieldsProps) {
  if (kind === 'change_address') return <AddressFields kind={kind} order={order} options={options} />;

  const reasons = kind === 'cancel_order' ? options.cancelReasons : [];
  return (
    <>
      {kind !== 'cancel_order' && <ItemFields kind={kind} order={order} options={options} />}
      <Field label={reasons.length > 0 ? 'Reason' : 'Reason (optional)'} hint="The customer reads this.">
        {reasons.length > 0 ? (
          <select name="reason">
            {reasons.map((reason) => (
              <option key={reason}>{reason}</option>
            ))}
          </select>
        ) : (
          <input name="reason" maxLength={MAX_LENGTH} autocomplete="off" />
        )}
      </Field>
    </>
  );
}

function AddressFields({ order: { shippingAddress = {} }, options }: FieldsProps) {
  const old: Record<string, string | undefined> = shippingAddress;

  return (
    <div class="address-fields">
      {Object.entries(PARTS).map(([part, label]) => (
        <Field key={part} label={label}>
          <input
            name={part}
            defaultValue={old[part]}
            required={options.neededParts.includes(part)}
            maxLength={MAX_LENGTH}
            autocomplete="off"
          />
        </Field>
      ))}
    </div>
  );
}

function ItemFields({ kind, order, options }: FieldsProps) {
  return (
    <ul class="item-fields">
      {options.items.map(({ item, label, left, variants }, at) => (
        <li key={item}>
          <span dir="auto">{label}</span>
          <input
            type="number"
            name={`quantity-${at}`}
            aria-label={`How many of ${label}`}
            min={0}
            max={left}
            defaultValue={String(isReplacing(kind) ? left : 0)}
          />
          <small>of {left}</small>
          {isReplacing(kind) && (
            <select name={`variant-${at}`} aria-label={`Replace ${label} with`}>
              <option value="">{variants.length > 0 ? 'Keep it' : 'No other variant is on record'}</option>
              {variants.map(({ sku, label: name, price, isInStock }) => (
                <option key={sku} value={sku} disabled={!isInStock}>
                  {[name, price && money(price, order.currency), !isInStock && 'not in stock']
                    .filter(Boolean)
                    .join(' · ')}
                </option>
              ))}
            </select>
          )}
        </li>
      ))}
    </ul>
  );
}
