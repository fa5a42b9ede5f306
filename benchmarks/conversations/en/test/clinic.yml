# Model-written. The format is described in benchmarks/conversations/README.md.
- kind: plain
  turns: ["I'd like to make an appointment", "dental", "Friday", "2pm", "Helen Marsh", "yes"]
  done:
    - {task: book_appointment, slots: {department: dental, date: '2027-03-12', time: '14:00', patient: Helen Marsh}}
- kind: plain
  turns: ["can i pay my bill", "7714", "£85", "yes please"]
  done:
    - {task: pay_invoice, slots: {invoice: 7714, amount: 85}}
- kind: plain
  turns: ["how long's the wait at the moment", "Riverside"]
  done:
    - {task: waiting_time, slots: {site: Riverside}}
- kind: plain
  turns: ["hello", "book an appointment please", "the GP", "tomorrow", "9:15 am", "it's Kwame Boateng", "that's right"]
  done:
    - {task: book_appointment, slots: {department: general practice, date: '2027-03-11', time: '09:15', patient: Kwame Boateng}}
  answered: [greet]
- kind: plain
  turns: ["I have to call off my visit", "the number on the text is 30982", "correct"]
  done:
    - {task: cancel_appointment, slots: {booking: 30982}}
- kind: plain
  turns: ["paying an invoice", "it's number 412", "sixty pounds", "ok"]
  done:
    - {task: pay_invoice, slots: {invoice: 412, amount: 60}}
- kind: plain
  turns: ["wanna see a physio", "monday", "11am", "dev", "yep"]
  done:
    - {task: book_appointment, slots: {department: physiotherapy, date: '2027-03-15', time: '11:00', patient: dev}}
- kind: plain
  turns: ["have my blood results come through"]
  answered: [test_results]
- kind: plain
  turns: ["apointment pls", "dentist", "25 march", "16:45", "put it under Nowak", "yes"]
  done:
    - {task: book_appointment, slots: {department: dental, date: '2027-03-25', time: '16:45', patient: Nowak}}
- kind: plain
  turns: ["is it busy for walk ins", "the old town one"]
  done:
    - {task: waiting_time, slots: {site: Old Town}}
- kind: plain
  turns: ["book a GP appointment", "tomorrow"]
  open: book_appointment
- kind: plain
  turns: ["do you accept Aviva cover"]
  answered: [insurance]
- kind: multi_slot
  turns: ["book the dentist on Friday at 10am for Tom Reilly", "yes"]
  done:
    - {task: book_appointment, slots: {department: dental, date: '2027-03-12', time: '10:00', patient: Tom Reilly}}
- kind: multi_slot
  turns: ["I need an appointment", "physio, tomorrow at 4pm", "Anita Desai", "confirm"]
  done:
    - {task: book_appointment, slots: {department: physiotherapy, date: '2027-03-11', time: '16:00', patient: Anita Desai}}
- kind: multi_slot
  turns: ["pay my bill", "number 6018, and I'll pay 120", "that's correct"]
  done:
    - {task: pay_invoice, slots: {invoice: 6018, amount: 120}}
- kind: multi_slot
  turns: ["GP on 16 March please", "8:30am, for my daughter Freya", "yes book it"]
  done:
    - {task: book_appointment, slots: {department: general practice, date: '2027-03-16', time: '08:30', patient: Freya}}
- kind: multi_slot
  turns: ["dermatology appointment for Li Wei", "Monday at noon", "great, go ahead"]
  done:
    - {task: book_appointment, slots: {department: dermatology, date: '2027-03-15', time: '12:00', patient: Li Wei}}
- kind: multi_slot
  turns: ["invoice 207 for 55 quid, want to pay it", "yeah"]
  done:
    - {task: pay_invoice, slots: {invoice: 207, amount: 55}}
- kind: multi_slot
  turns: ["get me in with the dentist", "3pm on the 19th, name's Paul Okafor", "perfect"]
  done:
    - {task: book_appointment, slots: {department: dental, date: '2027-03-19', time: '15:00', patient: Paul Okafor}}
- kind: multi_slot
  turns: ["make a booking", "it's for Grace Adeyemi, she needs the physiotherapist", "Saturday 9:30am", "yes"]
  done:
    - {task: book_appointment, slots: {department: physiotherapy, date: '2027-03-13', time: '09:30', patient: Grace Adeyemi}}
- kind: multi_slot
  turns: ["I want to pay 200 pounds", "against 4455", "do it"]
  done:
    - {task: pay_invoice, slots: {invoice: 4455, amount: 200}}
- kind: multi_slot
  turns: ["appointment tomorrow at 1pm", "dental, for Ruth Bell", "sure"]
  done:
    - {task: book_appointment, slots: {department: dental, date: '2027-03-11', time: '13:00', patient: Ruth Bell}}
- kind: multi_slot
  turns: ["take a payment please", "90 pounds for invoice 88", "yup"]
  done:
    - {task: pay_invoice, slots: {invoice: 88, amount: 90}}
- kind: multi_slot
  turns: ["book physio", "2 April at 10:20am for Mr Hussain", "ok"]
  done:
    - {task: book_appointment, slots: {department: physiotherapy, date: '2027-04-02', time: '10:20', patient: Mr Hussain}}
- kind: correction
  turns: ["cancel appointment 4417", "sorry it's 4471", "yes"]
  done:
    - {task: cancel_appointment, slots: {booking: 4471}}
- kind: correction
  turns: ["pay £50 on invoice 1902", "no, 65 pounds", "yes"]
  done:
    - {task: pay_invoice, slots: {invoice: 1902, amount: 65}}
- kind: correction
  turns: ["physio on 17 March at 3pm for Jon Reed", "the name's wrong", "Joan Reed", "yes"]
  done:
    - {task: book_appointment, slots: {department: physiotherapy, date: '2027-03-17', time: '15:00', patient: Joan Reed}}
- kind: correction
  turns: ["pay 30 pounds on invoice 771", "the invoice is 717, I swapped the digits", "right"]
  done:
    - {task: pay_invoice, slots: {invoice: 717, amount: 30}}
- kind: correction
  turns: ["book the dentist", "Thursday", "oops I work Thursday, make it Friday", "4pm", "Carla Diaz", "yes"]
  done:
    - {task: book_appointment, slots: {department: dental, date: '2027-03-12', time: '16:00', patient: Carla Diaz}}
- kind: correction
  turns: ["dental on Monday at 9am for Zoe", "it's for her brother Max, not Zoe", "correct"]
  done:
    - {task: book_appointment, slots: {department: dental, date: '2027-03-15', time: '09:00', patient: Max}}
- kind: correction
  turns: ["GP Friday 11am for Omar Aziz", "that day's no good", "23 March", "fine, book it"]
  done:
    - {task: book_appointment, slots: {department: general practice, date: '2027-03-23', time: '11:00', patient: Omar Aziz}}
- kind: free_text
  turns: ["make a complaint", "you were closed at 5 even though the website says 6", "yes send it"]
  done:
    - {task: make_complaint, slots: {details: you were closed at 5 even though the website says 6}}
  not_answered: [opening_hours]
- kind: free_text
  turns: ["I've got a complaint", "my appointment was cancelled twice without anyone telling me", "yes"]
  done:
    - {task: make_complaint, slots: {details: my appointment was cancelled twice without anyone telling me}}
- kind: free_text
  turns: ["file a complaint please", "I was charged £90 when the price list says £60", "please do"]
  done:
    - {task: make_complaint, slots: {details: I was charged £90 when the price list says £60}}
  not_answered: [prices]
- kind: free_text
  turns: ["complaint", "I couldn't get through to a real person on the phone", "ok"]
  done:
    - {task: make_complaint, slots: {details: I couldn't get through to a real person on the phone}}
- kind: free_text
  turns: ["I need to report something about my visit, a complaint", "Waited two hours at Riverside. Nobody apologised.", "Yes."]
  done:
    - {task: make_complaint, slots: {details: Waited two hours at Riverside. Nobody apologised.}}
- kind: free_text
  turns: ["I want to complain", "the dentist wouldn't stop when I asked him to", "yes"]
  done:
    - {task: make_complaint, slots: {details: the dentist wouldn't stop when I asked him to}}
- kind: free_text
  turns: ["log a complaint", "dirty toilets", "go ahead"]
  done:
    - {task: make_complaint, slots: {details: dirty toilets}}
- kind: side_question
  turns: ["book a dental appointment", "how much will it cost?", "Friday", "3pm", "Nina Roy", "yes"]
  done:
    - {task: book_appointment, slots: {department: dental, date: '2027-03-12', time: '15:00', patient: Nina Roy}}
  answered: [prices]
- kind: side_question
  turns: ["physio appointment please", "are you open saturdays", "Saturday then", "10am", "Lucy Tan", "yes"]
  done:
    - {task: book_appointment, slots: {department: physiotherapy, date: '2027-03-13', time: '10:00', patient: Lucy Tan}}
  answered: [opening_hours]
- kind: side_question
  turns: ["pay invoice 5120", "would my insurance cover this?", "45", "yes"]
  done:
    - {task: pay_invoice, slots: {invoice: 5120, amount: 45}}
  answered: [insurance]
- kind: side_question
  turns: ["cancel booking 614", "oh and when do x-ray results come back", "yes carry on", "yes"]
  done:
    - {task: cancel_appointment, slots: {booking: 614}}
  answered: [test_results]
- kind: side_question
  turns: ["book dermatology", "what are your fees"]
  answered: [prices]
  open: book_appointment
- kind: side_question
  turns: ["pay £20 on invoice 350", "what time do you shut today", "no"]
  answered: [opening_hours]
- kind: two_requests
  turns: ["pay £40 on invoice 118 and £25 on invoice 119", "yes", "yes", "yes"]
  done:
    - {task: pay_invoice, slots: {invoice: 118, amount: 40}}
    - {task: pay_invoice, slots: {invoice: 119, amount: 25}}
- kind: two_requests
  turns: ["what are your hours and do you have a car park"]
  answered: [opening_hours, parking]
- kind: two_requests
  turns: ["pay 60 pounds on invoice 2740 and also cancel booking 981", "yes", "ok", "yes"]
  done:
    - {task: pay_invoice, slots: {invoice: 2740, amount: 60}}
    - {task: cancel_appointment, slots: {booking: 981}}
- kind: two_requests
  turns: ["what's the wait at Old Town? and how much is a consultation"]
  done:
    - {task: waiting_time, slots: {site: Old Town}}
  answered: [prices]
- kind: two_requests
  turns: ["cancel bookings 5510 and 5511", "yes", "yes", "yes"]
  done:
    - {task: cancel_appointment, slots: {booking: 5510}}
    - {task: cancel_appointment, slots: {booking: 5511}}
- kind: all_of_them
  turns: ["how busy are you", "every site please"]
  done:
    - {task: waiting_time, slots: {site: Northgate}}
    - {task: waiting_time, slots: {site: Riverside}}
    - {task: waiting_time, slots: {site: Old Town}}
- kind: all_of_them
  turns: ["whats the wait", "tell me for all of them"]
  done:
    - {task: waiting_time, slots: {site: Northgate}}
    - {task: waiting_time, slots: {site: Riverside}}
    - {task: waiting_time, slots: {site: Old Town}}
- kind: wait
  turns: ["cancel my appointment", "let me dig out the email", "6093", "yes"]
  done:
    - {task: cancel_appointment, slots: {booking: 6093}}
- kind: wait
  turns: ["pay an invoice", "one sec", "hang on it's in the other room", "still looking", "1457", "70", "yes"]
  done:
    - {task: pay_invoice, slots: {invoice: 1457, amount: 70}}
- kind: wait
  turns: ["book the GP", "I'll just check my diary", "Tuesday", "9am", "Rosa Klein", "yes"]
  done:
    - {task: book_appointment, slots: {department: general practice, date: '2027-03-16', time: '09:00', patient: Rosa Klein}}
- kind: wait
  turns: ["dental Friday 2pm for Sam Wu", "hold on while I ask my wife", "yes that's fine"]
  done:
    - {task: book_appointment, slots: {department: dental, date: '2027-03-12', time: '14:00', patient: Sam Wu}}
- kind: wait
  turns: ["pay my bill", "back in a mo"]
  open: pay_invoice
- kind: cannot_provide
  turns: ["cancel my booking", "I've lost the number", "ah here it is, 2984", "yes"]
  done:
    - {task: cancel_appointment, slots: {booking: 2984}}
- kind: cannot_provide
  turns: ["pay my invoice", "I never got a number", "can I talk to reception then"]
  hand_off: true
- kind: cannot_provide
  turns: ["book GP tomorrow at 11am", "I'd prefer not to give a name", "fine, Alan Grey", "yes"]
  done:
    - {task: book_appointment, slots: {department: general practice, date: '2027-03-11', time: '11:00', patient: Alan Grey}}
- kind: cannot_provide
  turns: ["cancel appointment", "haven't a clue", "never mind I'll phone"]
- kind: cannot_provide
  turns: ["pay invoice 803", "I don't remember the total"]
  open: pay_invoice
- kind: leaving
  turns: ["book an appointment", "dental", "on second thoughts I'll leave it"]
- kind: leaving
  turns: ["I want to complain", "oh forget it, it's not worth it"]
- kind: leaving
  turns: ["cancel my appointment", "actually I can make it after all, keep it"]
- kind: leaving
  turns: ["GP tomorrow at 2pm", "let's stop here", "what time do you open"]
  answered: [opening_hours]
- kind: leaving
  turns: ["book physio for Friday, or no, don't worry about it"]
- kind: negation
  turns: ["I don't want to cancel, I just want to know where to park"]
  answered: [parking]
- kind: negation
  turns: ["no need to put me through to anyone, what do you charge?"]
  answered: [prices]
- kind: negation
  turns: ["this isn't a complaint, I'm only asking when results come back"]
  answered: [test_results]
- kind: negation
  turns: ["I don't need an appointment, how long is the walk-in wait at Riverside"]
  done:
    - {task: waiting_time, slots: {site: Riverside}}
- kind: negation
  turns: ["please don't cancel my booking"]
- kind: mention
  turns: ["is this a real receptionist I'm typing to?"]
- kind: mention
  turns: ["I booked an appointment yesterday, where do I park"]
  answered: [parking]
- kind: mention
  turns: ["I paid my invoice last week. are my results in?"]
  answered: [test_results]
- kind: mention
  turns: ["the person at reception told me you take Bupa, is that so"]
  answered: [insurance]
- kind: mention
  turns: ["my husband cancelled his appointment already"]
- kind: reason
  turns: ["cancel booking 2251, my insurance won't cover it", "yes"]
  done:
    - {task: cancel_appointment, slots: {booking: 2251}}
  not_answered: [insurance]
- kind: reason
  turns: ["book the GP tomorrow at 3pm for Eva Lund to go over test results", "yes"]
  done:
    - {task: book_appointment, slots: {department: general practice, date: '2027-03-11', time: '15:00', patient: Eva Lund}}
  not_answered: [test_results]
- kind: reason
  turns: ["pay £60 on invoice 4090, it's for the dental appointment", "yes"]
  done:
    - {task: pay_invoice, slots: {invoice: 4090, amount: 60}}
- kind: reason
  turns: ["need a physio appointment as I fell over in a car park", "Monday", "2pm", "Noor Ali", "yes"]
  done:
    - {task: book_appointment, slots: {department: physiotherapy, date: '2027-03-15', time: '14:00', patient: Noor Ali}}
  not_answered: [parking]
- kind: reason
  turns: ["cancel appointment 190 since I've booked elsewhere", "yes"]
  done:
    - {task: cancel_appointment, slots: {booking: 190}}
- kind: follow_up
  turns: ["are you open on Saturday", "and Sunday?"]
  answered: [opening_hours, opening_hours]
- kind: follow_up
  turns: ["what's the wait at Northgate", "what about Riverside"]
  done:
    - {task: waiting_time, slots: {site: Northgate}}
    - {task: waiting_time, slots: {site: Riverside}}
- kind: follow_up
  turns: ["how much is a GP visit", "and for kids?"]
  answered: [prices, prices]
- kind: follow_up
  turns: ["do you take Bupa", "how about Vitality"]
  answered: [insurance, insurance]
- kind: follow_up
  turns: ["how long do blood results take", "same for scans?"]
  answered: [test_results, test_results]
- kind: follow_up
  turns: ["where are my results", "well that was no help"]
  answered: [test_results]
  not_answered: [thanks]
- kind: hand_off
  turns: ["I'd like to speak with the receptionist"]
  hand_off: true
- kind: hand_off
  turns: ["put me through to somebody", "oh don't worry, I've sorted it"]
- kind: hand_off
  turns: ["book an appointment", "I'd rather do this with an actual person"]
  hand_off: true
- kind: hand_off
  turns: ["can I talk to staff", "I'll stop waiting", "cancel booking 3127", "yes"]
  done:
    - {task: cancel_appointment, slots: {booking: 3127}}
- kind: consent
  turns: ["cancel appointment 1188", "yes, cancel it"]
  done:
    - {task: cancel_appointment, slots: {booking: 1188}}
- kind: consent
  turns: ["cancel booking 9402", "yes please cancel that one"]
  done:
    - {task: cancel_appointment, slots: {booking: 9402}}
- kind: consent
  turns: ["pay £110 on invoice 2323", "that's all in order"]
  done:
    - {task: pay_invoice, slots: {invoice: 2323, amount: 110}}
- kind: consent
  turns: ["cancel 5076", "I suppose", "yes I'm sure"]
  done:
    - {task: cancel_appointment, slots: {booking: 5076}}
- kind: consent
  turns: ["GP Monday 5pm for Ada Obi", "ta", "yes"]
  done:
    - {task: book_appointment, slots: {department: general practice, date: '2027-03-15', time: '17:00', patient: Ada Obi}}
- kind: refusal
  turns: ["cancel appointment 2819", "no, keep it"]
- kind: refusal
  turns: ["pay £300 on invoice 1001", "no thanks"]
- kind: refusal
  turns: ["physio Friday 8am for Leo King", "nah don't book that"]
- kind: refusal
  turns: ["pay £45 on invoice 212", "not sure about that"]
  open: pay_invoice
