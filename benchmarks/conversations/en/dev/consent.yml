# Model-written. The format is described in benchmarks/conversations/README.md.
bank-en:
  transfer_money:
  - yes, send it
  - yep, all correct
  - sure thing
  - do it
  - that's the one, send it over
  - I confirm the transfer
  - you can send it
  - sounds right, go on
  - I approve
  - perfect, please proceed
  - go right ahead
  - make it so
  pay_bill:
  - pay it
  - ok
  - affirmative
  - Please proceed.
  - make the payment
  - that works
  - 'YES'
  - okay pay that please
  - yeah, get it paid
  - sure is, pay it
  block_card:
  - please block it
  - yes that card
  - yes!!
  - yes right away please
  - yes, I understand, block it
  - sure, do that
  - definitely yes
  - do it now please
clinic:
  book_appointment:
  - yes book it
  - that suits me
  - please book that
  - aye
  - I'll take it
  - sounds good
  - ok book
  - perfect, yes
  - quite right, please go ahead
  - champion, book that
  cancel_appointment:
  - yes cancel it
  - yes that's the one
  - please do cancel it
  - yes I'm certain
  - sure, go ahead
  - do cancel it, yes
  - confirmed, thanks
  - that's correct, please cancel it
  pay_invoice:
  - yes, pay that
  - go ahead and pay
  - please put it through
  - yep go ahead
  - sure
  - yes, proceed
  - very good, carry on
  - please go ahead
  - yes, settle the invoice
  make_complaint:
  - submit it
  - yes file it
  - ok submit
  - yes I want it sent
  - yes indeed
  - that's it, send it on
shop:
  place_order:
  - yes order it
  - that's my order, go ahead
  - go for it
  - confirm order
  - correct, thanks
  - yup that's it
  - for sure
  - yas
  - please place it
  - yep, go ahead and order those
  cancel_order:
  - yes, cancel the order
  - yes stop the order
  - yes void it
  - please cancel it, yes
  - that's the right order, go ahead
  - do it please
  - yeah
  - positive
  send_gift_card:
  - yes send the gift card
  - yes that's great
  - that's right, send it please
  - all good
  - confirmed, send it
  - sounds perfect, go ahead
  - I confirm
  - name and amount are right, send it
  - lovely, send it
  book_return:
  - sounds good, thanks
  - go ahead and book
  - ok that works
  - sure, set it up
  - yes pick it up then
  - right, go ahead
  - yes exactly
  - book it
  - do that please
  - yeah book that
