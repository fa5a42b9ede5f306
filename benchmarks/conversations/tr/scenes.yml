# The payload that leads straight to each task's read-back.
bank-tr:
  transfer_money: '/transfer_money{"payee": "Sam", "amount": "250 TL", "from_account": "checking"}'
  pay_bill: '/pay_bill{"biller": "electricity", "amount": "480 TL", "from_account": "checking"}'
  block_card: '/block_card{"card": "debit"}'
otel:
  book_room: '/book_room{"check_in": "2027-03-20", "nights": "3", "guests": "2", "room_type": "standart"}'
  cancel_booking: '/cancel_booking{"booking_no": "52817"}'
  order_flowers: '/order_flowers{"recipient": "Leyla", "date": "2027-03-12", "time": "19:00", "budget": "800 TL"}'
  report_problem: '/report_problem{"room_no": "213", "problem": "duştan sıcak su gelmiyor"}'
kargo:
  request_pickup: '/request_pickup{"district": "Üsküdar", "date": "2027-03-11", "time": "14:00", "parcels": "2"}'
  stop_shipment: '/stop_shipment{"tracking_no": "640291"}'
  insure_parcel: '/insure_parcel{"tracking_no": "719404", "value": "3000 TL"}'
  file_complaint: '/file_complaint{"complaint": "kolim iki gün geç ve ezilmiş geldi"}'
