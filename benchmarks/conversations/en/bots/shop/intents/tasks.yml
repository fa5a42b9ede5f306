place_order:
  title: order a product
  task:
    public: true
    slots:
      product:
        type: product
        ask: Which product?
        why: I need to know what to send you.
      quantity:
        type: number
        ask: How many?
        why: An order needs a quantity.
        min: 1
        max: 50
    confirm: Order {{ product }}, quantity {{ quantity }}?
    reply: 'Ordered: {{ product }}, quantity {{ quantity }}.'
  examples:
  - I want to place an order
  - order [2](quantity) [kettles](product)
  - I'd like to buy a [toaster](product)
  - get me [three](quantity) [lamps](product)
  - buy a [blender](product)
  - can I order a [rug](product)
  - I want to buy something
  - purchase [4](quantity) [rugs](product)
  - new order please
  - I'll take [one](quantity) [kettle](product)
  - put in an order for [5](quantity) [toasters](product)
  - I need a new [lamp](product)
  - sell me a [blender](product)
  - make a purchase
  - ship me [6](quantity) [blenders](product)
cancel_order:
  title: cancel an order
  task:
    public: true
    slots:
      order:
        type: number
        ask: What is the order number?
        why: It tells me which order to cancel.
    confirm: Cancel order {{ order }}?
    reply: Order {{ order }} is cancelled.
  examples:
  - cancel my order
  - cancel order [5512](order)
  - I don't want my order anymore
  - stop order [880](order)
  - please call off my purchase
  - I ordered by mistake
  - can I cancel [31207](order)
  - don't ship my order
  - withdraw order number [4471](order)
  - I need to cancel something I bought
  - void my order
  - order cancellation
  - kill order [9023](order)
  - stop my order from going out
  - how do I cancel an order
send_gift_card:
  title: send a gift card
  task:
    public: true
    slots:
      recipient:
        type: text
        ask: Who is the gift card for?
        why: Their name goes on the card.
      amount:
        type: money
        ask: For how much?
        why: A gift card needs an exact value.
        min: 5
        max: 500
    confirm: Send a gift card of {{ amount }} to {{ recipient }}?
    reply: A gift card of {{ amount }} is on its way to {{ recipient }}.
  examples:
  - send a gift card
  - I want to buy a gift card
  - '[$25](amount) gift card for [Emma](recipient)'
  - send [Carlos](recipient) a voucher
  - gift certificate for [50 dollars](amount)
  - can I give someone store credit
  - e-gift card please
  - send [$100](amount) to [Linda Park](recipient) as a gift card
  - get a gift voucher for [Joe](recipient)
  - I'd like to gift [40](amount) to [Mei](recipient)
  - gift card
  - a voucher as a present
  - treat [Dan Smith](recipient) to a [$15](amount) card
  - email a gift card to a friend
  - purchase a gift certificate
book_return:
  title: have a return collected
  task:
    public: true
    slots:
      reason:
        type: text
        ask: Why are you returning it?
        why: The warehouse needs to know what to check.
      date:
        type: date
        ask: Which day should we collect it?
        why: The courier needs a day.
        tense: future
      time:
        type: time
        ask: At what time?
        why: The courier needs a time.
    confirm: 'Collect your return on {{ date }} at {{ time }}, with the reason: {{ reason }}?'
    reply: The courier will come on {{ date }} at {{ time }}.
  examples:
  - I want to return something
  - book a return pickup
  - send an item back
  - collect my return [tomorrow](date)
  - arrange a collection on [Friday](date) at [2pm](time)
  - start a return
  - come and pick this up
  - I need to send this back
  - schedule a pickup for [March 18](date)
  - return my purchase
  - can a courier take it back at [10am](time)
  - set up a return
  - take this item back please
  - return pickup [Monday](date) [9:30 am](time)
  - I'd like to make a return
check_stock:
  title: check what is in stock
  task:
    public: true
    read_only: true
    slots:
      product:
        type: product
        ask: Which product should I look up?
        why: Stock is counted by product.
    reply: The {{ product }} is in stock.
  examples:
  - is it in stock
  - do you have [kettles](product) in stock
  - check stock
  - is the [lamp](product) available
  - any [rugs](product) left
  - stock level for the [toaster](product)
  - are [blenders](product) sold out
  - check availability
  - have you got the [kettle](product)
  - is an item available
  - is the [rug](product) back in stock
  - do you still carry the [blender](product)
  - inventory check
  - are you out of [lamps](product)
  - can you see if something's in stock
