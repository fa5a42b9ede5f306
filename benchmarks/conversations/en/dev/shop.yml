# Model-written. The format is described in benchmarks/conversations/README.md.
- kind: plain
  turns: ["cancel an order", "48213", "yes"]
  done:
    - {task: cancel_order, slots: {order: 48213}}
- kind: plain
  turns: ["need to make a return", "it's too small", "Friday", "10am", "yes"]
  done:
    - {task: book_return, slots: {reason: it's too small, date: '2027-03-12', time: '10:00'}}
- kind: plain
  turns: ["I have an order I need to cancel", "order number is 7750", "correct"]
  done:
    - {task: cancel_order, slots: {order: 7750}}
- kind: plain
  turns: ["buy rugs", "a dozen", "go ahead"]
  done:
    - {task: place_order, slots: {product: rug, quantity: 12}}
- kind: plain
  turns: ["is it available", "lamp", "great thanks"]
  done:
    - {task: check_stock, slots: {product: lamp}}
- kind: multi_slot
  turns: ["I want to place an order", "two blenders", "confirm"]
  done:
    - {task: place_order, slots: {product: blender, quantity: 2}}
- kind: multi_slot
  turns: ["book a return pickup for tomorrow at 3pm", "wrong color", "yes"]
  done:
    - {task: book_return, slots: {reason: wrong color, date: '2027-03-11', time: '15:00'}}
- kind: multi_slot
  turns: ["buy a voucher", "make it out to Sofia Reyes, $150", "perfect"]
  done:
    - {task: send_gift_card, slots: {recipient: Sofia Reyes, amount: 150}}
- kind: multi_slot
  turns: ["return pickup on March 20", "duplicate gift", "11:30 am", "all good"]
  done:
    - {task: book_return, slots: {reason: duplicate gift, date: '2027-03-20', time: '11:30'}}
- kind: correction
  turns: ["order 3 kettles", "make it 2", "yes"]
  done:
    - {task: place_order, slots: {product: kettle, quantity: 2}}
- kind: correction
  turns: ["order 2 lamps", "no I want 4 rugs", "correct"]
  done:
    - {task: place_order, slots: {product: rug, quantity: 4}}
- kind: correction
  turns: ["order one toaster", "sorry, kettle not toaster", "yes"]
  done:
    - {task: place_order, slots: {product: kettle, quantity: 1}}
- kind: free_text
  turns: ["I want to return an item", "delivery took three weeks and I bought one elsewhere", "Friday", "1pm", "yes"]
  done:
    - {task: book_return, slots: {reason: delivery took three weeks and I bought one elsewhere, date: '2027-03-12', time: '13:00'}}
  not_answered: [delivery_info]
- kind: free_text
  turns: ["need a return collected", "it was a gift and I don't like it", "Saturday", "11am", "yep"]
  done:
    - {task: book_return, slots: {reason: it was a gift and I don't like it, date: '2027-03-13', time: '11:00'}}
- kind: free_text
  turns: ["i want to return my blender", "won't stop beeping", "Tuesday", "8am", "sure"]
  done:
    - {task: book_return, slots: {reason: won't stop beeping, date: '2027-03-16', time: '08:00'}}
- kind: side_question
  turns: ["order 1 blender", "does it have a warranty?", "yes", "yes"]
  done:
    - {task: place_order, slots: {product: blender, quantity: 1}}
  answered: [warranty]
- kind: side_question
  turns: ["cancel order 3058", "how long do refunds take", "yes continue", "yes"]
  done:
    - {task: cancel_order, slots: {order: 3058}}
  answered: [return_policy]
- kind: two_requests
  turns: ["order 2 kettles and 3 lamps", "yes", "yes", "yes"]
  done:
    - {task: place_order, slots: {product: kettle, quantity: 2}}
    - {task: place_order, slots: {product: lamp, quantity: 3}}
- kind: two_requests
  turns: ["store hours? and do you take apple pay"]
  answered: [store_hours, payment_methods]
- kind: all_of_them
  turns: ["check stock", "everything you sell"]
  done:
    - {task: check_stock, slots: {product: kettle}}
    - {task: check_stock, slots: {product: toaster}}
    - {task: check_stock, slots: {product: lamp}}
    - {task: check_stock, slots: {product: blender}}
    - {task: check_stock, slots: {product: rug}}
- kind: all_of_them
  turns: ["cancel my orders", "both 4102 and 4103", "yes", "yes", "yes"]
  done:
    - {task: cancel_order, slots: {order: 4102}}
    - {task: cancel_order, slots: {order: 4103}}
- kind: wait
  turns: ["make a return", "wait a moment please", "the cord is frayed", "tomorrow", "3pm", "yes"]
  done:
    - {task: book_return, slots: {reason: the cord is frayed, date: '2027-03-11', time: '15:00'}}
- kind: wait
  turns: ["gift card for Wes", "hmm thinking", "25", "yes"]
  done:
    - {task: send_gift_card, slots: {recipient: Wes, amount: 25}}
- kind: cannot_provide
  turns: ["send a gift card", "I forget her name lol", "Yolanda", "$20", "yes"]
  done:
    - {task: send_gift_card, slots: {recipient: Yolanda, amount: 20}}
- kind: cannot_provide
  turns: ["gift card for Pat", "no clue what's appropriate", "50", "yes"]
  done:
    - {task: send_gift_card, slots: {recipient: Pat, amount: 50}}
- kind: leaving
  turns: ["cancel my order", "on reflection let it ship"]
- kind: leaving
  turns: ["place an order", "blender", "can we drop this"]
- kind: negation
  turns: ["do NOT cancel my order"]
- kind: negation
  turns: ["no agent needed, what cards do you accept"]
  answered: [payment_methods]
- kind: mention
  turns: ["a rep told me refunds take five days, is that the policy?"]
  answered: [return_policy]
- kind: mention
  turns: ["bought 2 blenders from you last month, how long are they guaranteed"]
  answered: [warranty]
- kind: reason
  turns: ["cancel 2468 because I used the wrong credit card", "yes"]
  done:
    - {task: cancel_order, slots: {order: 2468}}
  not_answered: [payment_methods]
- kind: reason
  turns: ["cancel order 905, I'd prefer to see it in the store when it's open", "yes"]
  done:
    - {task: cancel_order, slots: {order: 905}}
  not_answered: [store_hours]
- kind: follow_up
  turns: ["do you take paypal", "what about google pay"]
  answered: [payment_methods, payment_methods]
- kind: follow_up
  turns: ["any rugs left", "lamps?"]
  done:
    - {task: check_stock, slots: {product: rug}}
    - {task: check_stock, slots: {product: lamp}}
- kind: hand_off
  turns: ["connect me to a person", "while I'm waiting, is the lamp in stock"]
  done:
    - {task: check_stock, slots: {product: lamp}}
  hand_off: true
- kind: hand_off
  turns: ["need to talk to somebody", "also cancel order 3377", "yes"]
  done:
    - {task: cancel_order, slots: {order: 3377}}
  hand_off: true
- kind: consent
  turns: ["$45 gift card for Uma", "love it, send it"]
  done:
    - {task: send_gift_card, slots: {recipient: Uma, amount: 45}}
- kind: consent
  turns: ["send Ike a $15 gift card", "you got it"]
  done:
    - {task: send_gift_card, slots: {recipient: Ike, amount: 15}}
- kind: refusal
  turns: ["order 3 blenders", "sure, if they're on sale", "no then"]
