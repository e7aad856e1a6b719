router:
  examples:
    order_status: [Where is my order?, where is, track my parcel]
    order_history: [My recent orders, Show me my orders from last month]
    refund_status: [Refund status, where is my refund]
    human_agent: [Talk to a person, I want a human]
    greeting_or_thanks: [hello, hi, thanks, thank you]
    cancel_order: [cancel my order]
    change_address: [change my address]
    return_or_refund: [I want to return this, I want a refund]
    policy_question: [what is your return policy]
    out_of_scope: [what is the weather, tell me a joke]
