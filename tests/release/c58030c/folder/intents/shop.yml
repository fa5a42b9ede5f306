# intents/shop.yml, written by parlance export.
hours:
  title: know our hours
  reply: We open at nine.
  variants:
  - The doors open at nine.
  buttons:
  - Order
  payloads:
    Order: /order_cake
  examples:
  - when are you open
  - opening hours
  - what time do you close
  - are you open on sunday
  - are you open today
  - what time do you open
  - your opening hours today
  - how late are you open
  - when does the bakery open
  - hours on holidays
order_cake:
  title: order a cake
  task:
    slots:
      count:
        type: number
        ask: How many?
        min: 1
        max: 20
      flavour:
        type: flavour
        ask: Which flavour?
        why: We bake to order.
      day:
        type: date
        optional: true
        tense: future
    confirm: Order {{ count }} {{ flavour }} cakes?
    reply: Ordered {{ count }} {{ flavour }} cakes.
    public: true
  examples:
  - I want to order a cake
  - order [2](count) [lemon](flavour) cakes
  - can I order a [chocolate](flavour) cake
  - I need [three](count) cakes for [Friday](day)
  - order a cake please
  - please bake me [4](count) [choc](flavour) cakes
  - I would like to order cakes for [tomorrow](day)
  - place a cake order
  - order [six](count) [citrus](flavour) cakes please
  - I want a [lemon](flavour) cake
refund:
  title: get a refund
  task:
    slots:
      to:
        type: iban
        ask: To which IBAN?
      amount:
        type: money
        ask: How much did you pay?
        max: 200
    confirm: Refund {{ amount }} to {{ to }}?
    action: refund
    reply: Refunded.
    public: true
  examples:
  - I want a refund
  - refund my [$12](amount)
  - give me my money back
  - can I get a refund
  - I would like my [$30](amount) back
  - refund please
  - how do I get my money back
  - please refund [$8](amount)
  - I need a refund
  - money back please
balance:
  title: see your balance
  task:
    slots:
      account:
        ask: Which account?
        choices: list_accounts
    action: get_balance
    reply: Your balance is {{ result.balance }}.
    read_only: true
  examples:
  - what is my balance
  - show my balance
  - balance please
  - check my balance
  - how much is my balance
  - my account balance
  - tell me the balance
  - what is left in my account
  - balance of my account
  - see my balance
