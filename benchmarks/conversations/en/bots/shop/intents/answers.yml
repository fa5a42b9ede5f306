store_hours:
  title: know the store hours
  reply: The store is open from 9 to 8 Monday to Saturday, and 11 to 5 on Sundays and holidays.
  examples:
  - when are you open
  - store hours
  - what time do you close
  - open on Sunday?
  - are you open today
  - how late is the store open
  - when does the showroom open
  - weekend hours
  - are you open on holidays
  - opening times
  - is the shop open now
  - what are your hours on Monday
  - how early can I come in
  - closing time
  - which days is the store open
delivery_info:
  title: ask about delivery
  reply: Standard delivery is free and takes 3 to 5 days. Express is $9 and takes one. We deliver every day, in the US and Canada only.
  examples:
  - how long does delivery take
  - shipping cost
  - do you ship to Canada
  - is shipping free
  - do you have express delivery
  - when would it arrive
  - delivery options
  - do you deliver on weekends
  - which carrier do you use
  - international shipping
  - how much is postage
  - next day delivery?
  - how fast do you ship
  - where do you deliver
  - shipping times
return_policy:
  title: know the return policy
  reply: You have 30 days to return or exchange anything, opened or on sale, free of charge. Refunds take five days.
  examples:
  - what is your return policy
  - how long do I have to return things
  - are returns free
  - do you give refunds
  - can sale items be returned
  - refund policy
  - do I need a receipt for a refund
  - how long do refunds take
  - what's the return window
  - can opened items be returned
  - do you do exchanges
  - is there a restocking fee
  - rules for returns
  - money back guarantee?
  - do I need the original box
payment_methods:
  title: know how to pay
  reply: We take all major cards, PayPal, Apple Pay and Google Pay, with no surcharge. We do not take cash, checks or installments.
  examples:
  - how can I pay
  - do you take PayPal
  - payment options
  - do you accept Amex
  - can I pay in installments
  - is Apple Pay ok
  - which cards do you take
  - cash on delivery?
  - can I pay by check
  - do you offer financing
  - accepted payment methods
  - can I use a debit card
  - do you take crypto
  - is there a card surcharge
  - buy now pay later
warranty:
  title: ask about the warranty
  reply: Every product has a free two-year warranty against faults, but not accidents. There is no need to register.
  examples:
  - is there a warranty
  - how long is the guarantee
  - what does the warranty cover
  - extended warranty
  - is accidental damage covered
  - do I have to register for the warranty
  - warranty on appliances
  - what if it breaks after a year
  - are repairs covered
  - warranty terms
  - does it come with a guarantee
  - is the warranty transferable
  - how many years of cover
  - protection plan
  - warranty info
greet:
  title: say hello
  reply: Hi! What can I do for you?
  examples:
  - hello
  - hi
  - hey
  - good morning
  - good afternoon
  - good evening
  - hi there
  - hello there
  - howdy
  - yo
  - hey there
  - hey folks
  - anybody home
  - hi team
  - hey, how's it going
thanks:
  title: say thanks
  reply: My pleasure.
  examples:
  - thanks
  - thank you
  - thanks a bunch
  - many thanks
  - ty
  - thank you so much
  - appreciate it
  - much appreciated
  - thanks for the help
  - that helps, thanks
  - thx
  - awesome, thanks
  - thanks very much
  - you've been helpful
  - thanks a ton
talk_to_person:
  title: talk to a person
  hand_off: true
  examples:
  - talk to a person
  - I want a human
  - customer service rep
  - can I speak to someone
  - get me an agent
  - live chat with staff
  - connect me to support
  - I need a real person
  - transfer me to a manager
  - let me talk to an employee
  - human please
  - representative
  - operator
  - escalate this to someone
  - speak to a sales assistant
