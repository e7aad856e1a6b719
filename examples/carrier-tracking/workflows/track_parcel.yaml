# Sample flow: the same tool with no model. `status` and `location` stand for the fields of your carrier's reply.
title: Track a parcel
trigger:
  intent: track_parcel
  examples:
    - ask the carrier where my parcel is
    - which depot is the parcel at
    - what is the latest carrier scan

steps:
  - run: find_order
    save: found
  - if: found.order == nil
    do:
      - end: true
  - tool: track_parcel
    with: { orderId: "{{ found.order.id }}" }
    save: parcel
    onError:
      - say: "{{ found.order | describe }} The carrier isn't answering, so I can't say more right now."
      - end: true
  - if: parcel.outcome == "found"
    do:
      - say: "The carrier says of order {{ found.order.id }}: {{ parcel.data.status }}, {{ parcel.data.location }}."
    else:
      - say: "{{ found.order | describe }} The carrier has nothing on it yet."
