# Model-written. The format is described in benchmarks/conversations/README.md.
- kind: plain
  turns: ["I'd like to order something", "a toaster", "2", "yes"]
  done:
    - {task: place_order, slots: {product: toaster, quantity: 2}}
- kind: plain
  turns: ["can I send a gift card", "Priya", "$50", "yes please"]
  done:
    - {task: send_gift_card, slots: {recipient: Priya, amount: 50}}
- kind: plain
  turns: ["check if something is in stock", "the blender"]
  done:
    - {task: check_stock, slots: {product: blender}}
- kind: plain
  turns: ["hey", "i wanna buy a lamp", "just one", "yep"]
  done:
    - {task: place_order, slots: {product: lamp, quantity: 1}}
  answered: [greet]
- kind: plain
  turns: ["do you guys take venmo or paypal", "thx"]
  answered: [payment_methods, thanks]
- kind: plain
  turns: ["gift voucher pls", "it's for my coworker Andre", "thirty bucks", "ok"]
  done:
    - {task: send_gift_card, slots: {recipient: Andre, amount: 30}}
- kind: plain
  turns: ["place order", "ketle", "three of them", "sure"]
  done:
    - {task: place_order, slots: {product: kettle, quantity: 3}}
- kind: plain
  turns: ["Hello, I would like to purchase a gift certificate.", "Mrs Eleanor Whitby", "One hundred dollars", "Yes, that is correct."]
  done:
    - {task: send_gift_card, slots: {recipient: Mrs Eleanor Whitby, amount: 100}}
- kind: plain
  turns: ["whats the warranty like"]
  answered: [warranty]
- kind: plain
  turns: ["stop my order please", "#2094", "yeah"]
  done:
    - {task: cancel_order, slots: {order: 2094}}
- kind: plain
  turns: ["send a gift card", "Tomasz"]
  open: send_gift_card
- kind: plain
  turns: ["how fast is shipping"]
  answered: [delivery_info]
- kind: multi_slot
  turns: ["order 4 lamps", "yes"]
  done:
    - {task: place_order, slots: {product: lamp, quantity: 4}}
- kind: multi_slot
  turns: ["send Keisha a $75 gift card", "looks good"]
  done:
    - {task: send_gift_card, slots: {recipient: Keisha, amount: 75}}
- kind: multi_slot
  turns: ["gift card please", "20 dollars for Hiro", "yes"]
  done:
    - {task: send_gift_card, slots: {recipient: Hiro, amount: 20}}
- kind: multi_slot
  turns: ["cancel order 66120", "yes"]
  done:
    - {task: cancel_order, slots: {order: 66120}}
- kind: multi_slot
  turns: ["i need to send something back", "it wobbles", "Monday at 9am works", "yep"]
  done:
    - {task: book_return, slots: {reason: it wobbles, date: '2027-03-15', time: '09:00'}}
- kind: multi_slot
  turns: ["got any toasters in stock?"]
  done:
    - {task: check_stock, slots: {product: toaster}}
- kind: multi_slot
  turns: ["I'll have five kettles please", "that's right"]
  done:
    - {task: place_order, slots: {product: kettle, quantity: 5}}
- kind: multi_slot
  turns: ["new order", "rugs, 3", "y"]
  done:
    - {task: place_order, slots: {product: rug, quantity: 3}}
- kind: multi_slot
  turns: ["can u do a 40 dollar gift card for deshawn", "ya"]
  done:
    - {task: send_gift_card, slots: {recipient: deshawn, amount: 40}}
- kind: multi_slot
  turns: ["a gift card worth $12.50", "Bea gets it", "do it"]
  done:
    - {task: send_gift_card, slots: {recipient: Bea, amount: 12.5}}
- kind: multi_slot
  turns: ["start a return", "doesn't match my kitchen", "4pm on the 16th", "yes"]
  done:
    - {task: book_return, slots: {reason: doesn't match my kitchen, date: '2027-03-16', time: '16:00'}}
- kind: multi_slot
  turns: ["put me down for a couple of toasters, 2 that is", "right"]
  done:
    - {task: place_order, slots: {product: toaster, quantity: 2}}
- kind: correction
  turns: ["send a $50 gift card to Jen", "her name's Jenna actually", "yes"]
  done:
    - {task: send_gift_card, slots: {recipient: Jenna, amount: 50}}
- kind: correction
  turns: ["cancel order 1234", "oops, 1243", "yes"]
  done:
    - {task: cancel_order, slots: {order: 1243}}
- kind: correction
  turns: ["gift card for Marco, $30", "let's be generous, 60", "go for it"]
  done:
    - {task: send_gift_card, slots: {recipient: Marco, amount: 60}}
- kind: correction
  turns: ["return pickup Friday at 2pm", "scratched lid", "I'm out then, can they come at 5pm", "yes"]
  done:
    - {task: book_return, slots: {reason: scratched lid, date: '2027-03-12', time: '17:00'}}
- kind: correction
  turns: ["buy 6 blenders", "that's too many", "4", "yes"]
  done:
    - {task: place_order, slots: {product: blender, quantity: 4}}
- kind: correction
  turns: ["$25 gift card for Ali", "wrong person", "Alina", "yes"]
  done:
    - {task: send_gift_card, slots: {recipient: Alina, amount: 25}}
- kind: correction
  turns: ["book a return", "missing a part", "tomorrow", "no wait, Saturday", "noon", "yes"]
  done:
    - {task: book_return, slots: {reason: missing a part, date: '2027-03-13', time: '12:00'}}
- kind: free_text
  turns: ["start a return", "I ordered 2 lamps and got a toaster", "tomorrow", "9am", "yes"]
  done:
    - {task: book_return, slots: {reason: I ordered 2 lamps and got a toaster, date: '2027-03-11', time: '09:00'}}
- kind: free_text
  turns: ["send this back please", "it broke and the warranty doesn't cover it", "Monday", "3pm", "ok"]
  done:
    - {task: book_return, slots: {reason: it broke and the warranty doesn't cover it, date: '2027-03-15', time: '15:00'}}
  not_answered: [warranty]
- kind: free_text
  turns: ["return something", "I tried to cancel the order but it shipped anyway", "March 17", "10am", "yes"]
  done:
    - {task: book_return, slots: {reason: I tried to cancel the order but it shipped anyway, date: '2027-03-17', time: '10:00'}}
- kind: free_text
  turns: ["make a return", "it stopped working on Monday", "Friday", "4pm", "yes"]
  done:
    - {task: book_return, slots: {reason: it stopped working on Monday, date: '2027-03-12', time: '16:00'}}
- kind: free_text
  turns: ["book a return", "your sales person told me it was wool and it's not", "tomorrow", "2pm", "yes"]
  done:
    - {task: book_return, slots: {reason: your sales person told me it was wool and it's not, date: '2027-03-11', time: '14:00'}}
- kind: free_text
  turns: ["arrange a return", "found it $20 cheaper at another store", "March 22", "5pm", "yes"]
  done:
    - {task: book_return, slots: {reason: found it $20 cheaper at another store, date: '2027-03-22', time: '17:00'}}
- kind: free_text
  turns: ["return pls", "no longer needed", "tomorrow", "10:30am", "yes"]
  done:
    - {task: book_return, slots: {reason: no longer needed, date: '2027-03-11', time: '10:30'}}
- kind: side_question
  turns: ["order kettles", "how long would shipping take", "2", "yes"]
  done:
    - {task: place_order, slots: {product: kettle, quantity: 2}}
  answered: [delivery_info]
- kind: side_question
  turns: ["send a gift card to Noah", "can I pay with Amex", "$45", "yes"]
  done:
    - {task: send_gift_card, slots: {recipient: Noah, amount: 45}}
  answered: [payment_methods]
- kind: side_question
  turns: ["I want to order", "are lamps in stock?", "ok lamp", "3", "yes"]
  done:
    - {task: check_stock, slots: {product: lamp}}
    - {task: place_order, slots: {product: lamp, quantity: 3}}
- kind: side_question
  turns: ["book a return", "too heavy", "what time does the store close", "Friday", "6pm", "yes"]
  done:
    - {task: book_return, slots: {reason: too heavy, date: '2027-03-12', time: '18:00'}}
  answered: [store_hours]
- kind: side_question
  turns: ["buy toasters", "do you ship to Canada"]
  answered: [delivery_info]
  open: place_order
- kind: side_question
  turns: ["order 2 rugs", "what's your return policy", "no"]
  answered: [return_policy]
- kind: two_requests
  turns: ["send Ava a $20 gift card and Liam a $30 one", "yes", "sure", "yes"]
  done:
    - {task: send_gift_card, slots: {recipient: Ava, amount: 20}}
    - {task: send_gift_card, slots: {recipient: Liam, amount: 30}}
- kind: two_requests
  turns: ["cancel order 5190 and order 1 toaster", "yes", "yes", "yes"]
  done:
    - {task: cancel_order, slots: {order: 5190}}
    - {task: place_order, slots: {product: toaster, quantity: 1}}
- kind: two_requests
  turns: ["is the rug in stock, also I want to send a gift card", "Mona", "$35", "yes"]
  done:
    - {task: check_stock, slots: {product: rug}}
    - {task: send_gift_card, slots: {recipient: Mona, amount: 35}}
- kind: two_requests
  turns: ["cancel 8801 then set up a return", "yes", "cracked base", "Monday", "1pm", "yes"]
  done:
    - {task: cancel_order, slots: {order: 8801}}
    - {task: book_return, slots: {reason: cracked base, date: '2027-03-15', time: '13:00'}}
- kind: two_requests
  turns: ["order 4 blenders and send a $10 gift card to Raul", "yes", "no"]
  done:
    - {task: place_order, slots: {product: blender, quantity: 4}}
- kind: all_of_them
  turns: ["is it in stock", "both the kettle and the toaster"]
  done:
    - {task: check_stock, slots: {product: kettle}}
    - {task: check_stock, slots: {product: toaster}}
- kind: all_of_them
  turns: ["are lamps and rugs in stock"]
  done:
    - {task: check_stock, slots: {product: lamp}}
    - {task: check_stock, slots: {product: rug}}
- kind: wait
  turns: ["cancel my order", "lemme pull up the confirmation", "90311", "yes"]
  done:
    - {task: cancel_order, slots: {order: 90311}}
- kind: wait
  turns: ["send a gift card", "hang on, checking the spelling", "Saoirse", "$40", "yes"]
  done:
    - {task: send_gift_card, slots: {recipient: Saoirse, amount: 40}}
- kind: wait
  turns: ["order lamps", "hold on, counting the rooms", "one sec", "almost done", "5", "yes"]
  done:
    - {task: place_order, slots: {product: lamp, quantity: 5}}
- kind: wait
  turns: ["order 2 toasters", "let me check with my roommate", "ok yes order them"]
  done:
    - {task: place_order, slots: {product: toaster, quantity: 2}}
- kind: wait
  turns: ["cancel an order", "brb"]
  open: cancel_order
- kind: cannot_provide
  turns: ["cancel my order", "I don't have the number", "got it, 15877", "yes"]
  done:
    - {task: cancel_order, slots: {order: 15877}}
- kind: cannot_provide
  turns: ["cancel order", "deleted the email, no way to find it", "get me an agent"]
  hand_off: true
- kind: cannot_provide
  turns: ["book a return", "I'd rather not get into it", "ok, it smells odd", "Friday", "9am", "yes"]
  done:
    - {task: book_return, slots: {reason: 'ok, it smells odd', date: '2027-03-12', time: '09:00'}}
- kind: cannot_provide
  turns: ["order rugs", "dunno yet", "skip the order, I'll measure first"]
- kind: cannot_provide
  turns: ["cancel my purchase", "where would I even find that"]
  open: cancel_order
- kind: leaving
  turns: ["order a kettle", "eh, I'll just go to the store"]
- kind: leaving
  turns: ["send a gift card", "nvm"]
- kind: leaving
  turns: ["start a return", "you know what, I'll keep it"]
- kind: leaving
  turns: ["gift card for Zed", "I'm done with this", "when do you open"]
  answered: [store_hours]
- kind: leaving
  turns: ["order 3 lamps... actually scratch that"]
- kind: negation
  turns: ["I don't want to return it, just tell me about the warranty"]
  answered: [warranty]
- kind: negation
  turns: ["don't transfer me to anyone, how much is shipping"]
  answered: [delivery_info]
- kind: negation
  turns: ["not ordering yet, only want to know if the rug is in stock"]
  done:
    - {task: check_stock, slots: {product: rug}}
- kind: negation
  turns: ["I want to order 2, not the kettle but the toaster", "yes"]
  done:
    - {task: place_order, slots: {product: toaster, quantity: 2}}
- kind: negation
  turns: ["I don't need a gift card, I need to cancel order 6644", "yes"]
  done:
    - {task: cancel_order, slots: {order: 6644}}
- kind: mention
  turns: ["are you an actual human?"]
- kind: mention
  turns: ["I ordered a lamp on Monday, how long does delivery take"]
  answered: [delivery_info]
- kind: mention
  turns: ["my sister sent me a gift card last year. anyway when do you close"]
  answered: [store_hours]
- kind: mention
  turns: ["I returned a kettle once and it went fine"]
- kind: mention
  turns: ["I cancelled my order yesterday, how long does the refund take"]
  answered: [return_policy]
- kind: reason
  turns: ["cancel order 7319, shipping is too slow", "yes"]
  done:
    - {task: cancel_order, slots: {order: 7319}}
  not_answered: [delivery_info]
- kind: reason
  turns: ["send Gina a $60 gift card so she can buy a lamp", "yes"]
  done:
    - {task: send_gift_card, slots: {recipient: Gina, amount: 60}}
- kind: reason
  turns: ["order 1 kettle, my old one died right after the warranty", "yes"]
  done:
    - {task: place_order, slots: {product: kettle, quantity: 1}}
  not_answered: [warranty]
- kind: reason
  turns: ["I need 2 toasters since I had to return the last ones", "yes"]
  done:
    - {task: place_order, slots: {product: toaster, quantity: 2}}
- kind: reason
  turns: ["$30 gift card for Theo to say thanks", "yes"]
  done:
    - {task: send_gift_card, slots: {recipient: Theo, amount: 30}}
  not_answered: [thanks]
- kind: follow_up
  turns: ["is the kettle in stock", "and the toaster?"]
  done:
    - {task: check_stock, slots: {product: kettle}}
    - {task: check_stock, slots: {product: toaster}}
- kind: follow_up
  turns: ["what time do you close today", "how about on sunday"]
  answered: [store_hours, store_hours]
- kind: follow_up
  turns: ["do you deliver to Canada", "Mexico?"]
  answered: [delivery_info, delivery_info]
- kind: follow_up
  turns: ["how long is the warranty", "does that cost extra"]
  answered: [warranty, warranty]
- kind: follow_up
  turns: ["what's the return window", "even for sale items?"]
  answered: [return_policy, return_policy]
- kind: follow_up
  turns: ["how much is shipping", "that doesn't answer my question"]
  answered: [delivery_info]
  not_answered: [thanks]
- kind: hand_off
  turns: ["let me speak to a rep"]
  hand_off: true
- kind: hand_off
  turns: ["I want a live agent", "nah it's ok, cancel that"]
- kind: hand_off
  turns: ["cancel my order", "ugh just give me a human"]
  hand_off: true
- kind: hand_off
  turns: ["customer service please", "don't bother, I figured it out", "order 1 rug", "yes"]
  done:
    - {task: place_order, slots: {product: rug, quantity: 1}}
- kind: consent
  turns: ["cancel order 8120", "yes cancel the order"]
  done:
    - {task: cancel_order, slots: {order: 8120}}
- kind: consent
  turns: ["cancel order 452", "yeah, kill it"]
  done:
    - {task: cancel_order, slots: {order: 452}}
- kind: consent
  turns: ["order 2 lamps", "exactly what I want, thanks!"]
  done:
    - {task: place_order, slots: {product: lamp, quantity: 2}}
- kind: consent
  turns: ["order 7 kettles", "i think so?", "yes, place the order"]
  done:
    - {task: place_order, slots: {product: kettle, quantity: 7}}
- kind: consent
  turns: ["cancel 61002", "yes stop that order"]
  done:
    - {task: cancel_order, slots: {order: 61002}}
- kind: refusal
  turns: ["order 10 rugs", "no way"]
- kind: refusal
  turns: ["cancel order 2750", "no, I still want it"]
- kind: refusal
  turns: ["$200 gift card for Quinn", "don't send it"]
- kind: refusal
  turns: ["cancel order 118", "hmm I dunno"]
  open: cancel_order
