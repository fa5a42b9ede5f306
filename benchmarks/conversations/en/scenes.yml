# The payload that leads straight to the read-back of each task.
bank-en:
  transfer_money: '/transfer_money{"payee": "Sam", "amount": "$40", "from_account": "checking"}'
  pay_bill: '/pay_bill{"biller": "electricity", "amount": "$80", "from_account": "checking"}'
  block_card: '/block_card{"card": "debit"}'
clinic:
  book_appointment: '/book_appointment{"department": "dental", "date": "2027-03-12", "time": "09:00", "patient": "Helen Marsh"}'
  cancel_appointment: '/cancel_appointment{"booking": "4417"}'
  pay_invoice: '/pay_invoice{"invoice": "2291", "amount": "£60"}'
  make_complaint: '/make_complaint{"details": "the nurse ignored me"}'
shop:
  place_order: '/place_order{"product": "kettle", "quantity": "2"}'
  cancel_order: '/cancel_order{"order": "5512"}'
  send_gift_card: '/send_gift_card{"recipient": "Emma", "amount": "$25"}'
  book_return: '/book_return{"reason": "the lid is cracked", "date": "2027-03-11", "time": "14:00"}'
