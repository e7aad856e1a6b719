# Sample flow: each weekday morning, follows up orders that are over ten days old and not delivered,
# for signed-in customers who have written in the last fortnight.
trigger:
  schedule: "0 9 * * MON-FRI"
  activeWithin: 14d

steps:
  - tool: list_orders
    save: list
  - for: order
    in: 'list.orders | where: "status", "shipped"'
    max: 5
    do:
      - set: { age: "{{ order.placedAt | days_ago }}" }
      - if: age > 10
        do:
          - once: "chased {{ order.id }}"
            do:
              - run: chase-order
                with: { orderId: "{{ order.id }}" }
