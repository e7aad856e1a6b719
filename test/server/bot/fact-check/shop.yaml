# What the corpora draw their evidence from. It is Friday 18 September 2026, 11:00 in Chicago.
now: "2026-09-18T16:00:00Z"
timeZone: America/Chicago

orders:
  - id: A-1042
    status: shipped
    email: mei@example.com
    placedAt: "2026-09-15T02:30:00Z"
    updatedAt: "2026-09-16T15:00:00Z"
    currency: USD
    total: "299.00"
    items: [{ sku: HP-1, name: Travel headphones, quantity: 1, price: "299.00" }]
    shippingAddress: { line1: 1200 Sample St, city: Austin, region: TX, postalCode: "78701" }
    shipments: [{ carrier: UPS, trackingNumber: 1Z999AA10123456784 }]
  - id: A-1057
    status: processing
    placedAt: "2026-09-17T16:00:00Z"
    currency: USD
    total: "49.00"
    items: [{ sku: BT-750, name: Steel bottle 750ml, quantity: 2, price: "24.50" }]
  - id: A-1019
    status: delivered
    placedAt: "2026-08-19T12:00:00Z"
    updatedAt: "2026-08-24T18:00:00Z"
    currency: USD
    total: "1299.00"
    items:
      - { name: X200 camera, quantity: 1, price: "1210.00" }
      - { name: Ridge daypack, quantity: 1, price: "89.00" }
    shipments: [{ carrier: FedEx, trackingNumber: "771234567890" }]
    refunds: [{ amount: "89.00", at: "2026-09-01T15:00:00Z" }]
  - id: A-1008
    status: refunded
    placedAt: "2026-08-06T12:00:00Z"
    currency: USD
    total: "42.00"
    items: [{ name: Camp lantern, quantity: 1, price: "42.00" }]
    refunds: [{ amount: "42.00", at: "2026-08-14T12:00:00Z" }]
  - { id: A-0987, status: cancelled, placedAt: "2026-07-10T12:00:00Z", currency: USD, total: "89.00" }
  - id: "#20318"
    status: on_hold
    placedAt: "2026-09-10T12:00:00Z"
    currency: TWD
    total: "1580"
    items: [{ name: 保溫瓶, quantity: 2, price: "790" }]

documents:
  returns: |
    # Returns (https://fernway.example/help/returns)
    You can return unused items within 30 days of delivery. Opened electronics carry a 15% restocking fee.
    A return label costs $6.50. Refunds reach your card in 5-7 business days.
    Orders that have shipped can't be cancelled. Write to help@fernway.example or call +1 512 555 0142.
  shipping: |
    # Shipping (https://fernway.example/help/shipping)
    Standard delivery takes 3 to 5 business days and is free over $75. We ship with UPS and FedEx.
    Our team answers Monday to Friday, 9am to 5pm.
