id: Beleg
email: Kunde
status: Stand
placedAt: Bestellt
total: Summe
currency: { value: EUR }
items: { name: Artikel, quantity: Menge, price: Einzelpreis }
statuses:
  processing: [offen, gepackt]
  shipped: versandt
