# Sample settings for carrier tracking. The two hosts stand for your carrier and a tracking service:
# put in their addresses, and their keys in .env. docs/tools.md explains each line.
tools:
  track_parcel:
    description: Where the parcel of a shipped order is now, and when the carrier expects to deliver it.
    # Using {order.…} gives the tool an orderId, and Holdline checks that the order is the customer's.
    url: https://api.carrier.example/track/{order.shipments.0.trackingNumber}
    headers:
      Authorization: Bearer ${CARRIER_KEY}
    pick: shipment
    backup: track_parcel_elsewhere

  track_parcel_elsewhere:
    description: The same, from a tracking service.
    url: https://api.tracker.example/v1/parcels?number={order.shipments.0.trackingNumber}
    headers:
      X-Api-Key: ${TRACKER_KEY}
    pick: parcels.0
