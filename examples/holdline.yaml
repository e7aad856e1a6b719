# Sample settings. Copy this file to the folder that Holdline runs in; every part is optional.
shop:
  name: Fernway Supply
  timeZone: America/Chicago
  instructions: Offer a person to anyone who asks about a trade order. Our address is help@shop.example.
  # tone: Warm and brief.
# For the tone, or for languages with no pack: a second model call rewords each reply.
# replies: worded

# The sites that may show the widget.
allowedOrigins:
  - https://shop.example

# Outside these hours, a customer who needs a person is told when you open, and is asked for an email address.
desk:
  hours:
    mon-fri: 09:00-17:00

# Refunds above this wait for staff. Each change is announced to that address, if SMTP_URL is set.
changes:
  approvalAbove: 200
  notify: orders@shop.example

# Used when SMTP_URL is set.
email:
  from: Fernway Support <help@shop.example>

# While the primary is down in one of these windows, replies say when it returns.
maintenance:
  - from: 2027-01-10T02:00:00-06:00
    until: 2027-01-10T04:00:00-06:00
