# Model-written. The format is described in benchmarks/conversations/README.md.
- kind: plain
  turns: ["need to cancel my appt", "5821", "yes"]
  done:
    - {task: cancel_appointment, slots: {booking: 5821}}
- kind: plain
  turns: ["is there anywhere to park", "cheers"]
  answered: [parking, thanks]
- kind: plain
  turns: ["could I get booked in", "skin clinic", "the 18th", "half past two in the afternoon", "My name is Siobhan Kelly", "lovely, yes"]
  done:
    - {task: book_appointment, slots: {department: dermatology, date: '2027-03-18', time: '14:30', patient: Siobhan Kelly}}
- kind: plain
  turns: ["I'd like to settle up", "invoice 9930", "40.50", "go ahead"]
  done:
    - {task: pay_invoice, slots: {invoice: 9930, amount: 40.5}}
- kind: plain
  turns: ["Good afternoon, I am afraid I must cancel my booking.", "It is 1276.", "Yes, thank you."]
  done:
    - {task: cancel_appointment, slots: {booking: 1276}}
- kind: multi_slot
  turns: ["pay £75 on invoice 3301", "yes"]
  done:
    - {task: pay_invoice, slots: {invoice: 3301, amount: 75}}
- kind: multi_slot
  turns: ["cancel booking 8842 please", "yes"]
  done:
    - {task: cancel_appointment, slots: {booking: 8842}}
- kind: multi_slot
  turns: ["what's the queue like at northgate"]
  done:
    - {task: waiting_time, slots: {site: Northgate}}
- kind: multi_slot
  turns: ["can Marek see the family doctor today at 5pm", "yes please"]
  done:
    - {task: book_appointment, slots: {department: general practice, date: '2027-03-10', time: '17:00', patient: Marek}}
- kind: correction
  turns: ["book dental Friday 10am for Amy Ford", "could we do 11am instead", "yes"]
  done:
    - {task: book_appointment, slots: {department: dental, date: '2027-03-12', time: '11:00', patient: Amy Ford}}
- kind: correction
  turns: ["GP tomorrow at 9am for Ben Hart", "no, Monday, and 2pm rather than 9", "that's it"]
  done:
    - {task: book_appointment, slots: {department: general practice, date: '2027-03-15', time: '14:00', patient: Ben Hart}}
- kind: correction
  turns: ["dermatology tomorrow 10am for Ian Moss", "actually I think the GP is better", "yes"]
  done:
    - {task: book_appointment, slots: {department: general practice, date: '2027-03-11', time: '10:00', patient: Ian Moss}}
- kind: free_text
  turns: ["I want to complain", "the car park was full and I missed my slot", "yes"]
  done:
    - {task: make_complaint, slots: {details: the car park was full and I missed my slot}}
  not_answered: [parking]
- kind: free_text
  turns: ["id like to raise a complaint", "still no test results after three weeks", "yes"]
  done:
    - {task: make_complaint, slots: {details: still no test results after three weeks}}
  not_answered: [test_results]
- kind: free_text
  turns: ["can I make a formal complaint", "the receptionist was rude about my insurance", "yep"]
  done:
    - {task: make_complaint, slots: {details: the receptionist was rude about my insurance}}
  not_answered: [insurance]
- kind: side_question
  turns: ["GP tomorrow 10am for Ed Price", "is there parking?", "yes", "yes"]
  done:
    - {task: book_appointment, slots: {department: general practice, date: '2027-03-11', time: '10:00', patient: Ed Price}}
  answered: [parking]
- kind: side_question
  turns: ["cancel my appointment", "how long is the walk-in wait at Northgate", "2207", "yes"]
  done:
    - {task: waiting_time, slots: {site: Northgate}}
    - {task: cancel_appointment, slots: {booking: 2207}}
- kind: two_requests
  turns: ["cancel appointment 3390 and book me a new one", "yes", "GP", "Monday", "10am", "Will Frost", "yes"]
  done:
    - {task: cancel_appointment, slots: {booking: 3390}}
    - {task: book_appointment, slots: {department: general practice, date: '2027-03-15', time: '10:00', patient: Will Frost}}
- kind: two_requests
  turns: ["cancel 7001, then I want to make a complaint", "yes", "nobody ever answers my emails", "yes"]
  done:
    - {task: cancel_appointment, slots: {booking: 7001}}
    - {task: make_complaint, slots: {details: nobody ever answers my emails}}
- kind: all_of_them
  turns: ["walk-in waiting times", "all three"]
  done:
    - {task: waiting_time, slots: {site: Northgate}}
    - {task: waiting_time, slots: {site: Riverside}}
    - {task: waiting_time, slots: {site: Old Town}}
- kind: all_of_them
  turns: ["how long is the wait at Riverside and Old Town"]
  done:
    - {task: waiting_time, slots: {site: Riverside}}
    - {task: waiting_time, slots: {site: Old Town}}
- kind: wait
  turns: ["I want to complain", "give me a minute to write it out", "the nurse got my name wrong three times", "yes"]
  done:
    - {task: make_complaint, slots: {details: the nurse got my name wrong three times}}
- kind: wait
  turns: ["book physio tomorrow at 3pm", "just a tick", "Harriet Vane", "yes"]
  done:
    - {task: book_appointment, slots: {department: physiotherapy, date: '2027-03-11', time: '15:00', patient: Harriet Vane}}
- kind: cannot_provide
  turns: ["I need an appointment", "I don't know which one I need", "GP then", "Friday", "9am", "Mia Cole", "yes"]
  done:
    - {task: book_appointment, slots: {department: general practice, date: '2027-03-12', time: '09:00', patient: Mia Cole}}
- kind: cannot_provide
  turns: ["book dental Monday 4pm", "what do you need that for?", "Isla Reid", "yes"]
  done:
    - {task: book_appointment, slots: {department: dental, date: '2027-03-15', time: '16:00', patient: Isla Reid}}
- kind: leaving
  turns: ["pay invoice 662", "I'll do it at the desk instead"]
- kind: leaving
  turns: ["make a complaint", "I don't want to do this any more"]
- kind: negation
  turns: ["book an appointment, not the dentist, the physio", "Friday", "1pm", "Joe Lamb", "yes"]
  done:
    - {task: book_appointment, slots: {department: physiotherapy, date: '2027-03-12', time: '13:00', patient: Joe Lamb}}
- kind: negation
  turns: ["I'm not paying today, just checking if you take insurance"]
  answered: [insurance]
- kind: mention
  turns: ["my neighbour made a complaint once and said you were very good. what are your hours"]
  answered: [opening_hours]
- kind: mention
  turns: ["I've got the dentist on Friday, how much will it be"]
  answered: [prices]
- kind: reason
  turns: ["I have to cancel 7765 because it's too expensive", "yes"]
  done:
    - {task: cancel_appointment, slots: {booking: 7765}}
  not_answered: [prices]
- kind: reason
  turns: ["paying 35 pounds on invoice 528 before you close", "yes"]
  done:
    - {task: pay_invoice, slots: {invoice: 528, amount: 35}}
  not_answered: [opening_hours]
- kind: follow_up
  turns: ["do you have parking", "is it free?"]
  answered: [parking, parking]
  not_answered: [prices]
- kind: follow_up
  turns: ["queue at old town?", "northgate?"]
  done:
    - {task: waiting_time, slots: {site: Old Town}}
    - {task: waiting_time, slots: {site: Northgate}}
- kind: hand_off
  turns: ["human please", "in the meantime what time do you close"]
  answered: [opening_hours]
  hand_off: true
- kind: hand_off
  turns: ["get me someone at the desk", "also pay £15 on invoice 94", "yes"]
  done:
    - {task: pay_invoice, slots: {invoice: 94, amount: 15}}
  hand_off: true
- kind: consent
  turns: ["dental tomorrow 9am for Kit Shaw", "brilliant, that suits me, book it"]
  done:
    - {task: book_appointment, slots: {department: dental, date: '2027-03-11', time: '09:00', patient: Kit Shaw}}
- kind: consent
  turns: ["pay 18 pounds on invoice 640", "by all means"]
  done:
    - {task: pay_invoice, slots: {invoice: 640, amount: 18}}
- kind: refusal
  turns: ["cancel booking 733", "yes as long as there's no charge", "no, don't"]
