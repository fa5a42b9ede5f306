book_appointment:
  title: book an appointment
  task:
    public: true
    slots:
      department:
        type: department
        ask: Which department do you need?
        why: Each department keeps its own diary.
      date:
        type: date
        ask: Which day?
        why: I need a day to hold a place.
        tense: future
      time:
        type: time
        ask: What time?
        why: I need a time to hold a place.
      patient:
        type: text
        ask: What is the patient's name?
        why: Reception checks patients in by name.
    confirm: Book {{ department }} for {{ patient }} on {{ date }} at {{ time }}?
    reply: '{{ patient }} is booked for {{ date }} at {{ time }}.'
  examples:
  - I need an appointment
  - book a [dental](department) appointment
  - can I see the [physio](department) on [Friday](date)
  - appointment for [Mary Shaw](patient) [tomorrow](date) at [3pm](time)
  - I'd like to see a [GP](department)
  - get me a slot with [dermatology](department) on [22 March](date)
  - make a booking for [Ahmed](patient)
  - can you fit me in [today](date)
  - schedule a visit at [10am](time)
  - my son [Oliver](patient) needs the [dentist](department)
  - book me in please
  - I want to come in on [Monday](date) at [14:30](time)
  - set up a [physiotherapy](department) session for [Jane Cole](patient)
  - need to be seen by someone
  - arrange a check-up
  - new appointment, name is [Raj Patel](patient)
cancel_appointment:
  title: cancel an appointment
  task:
    public: true
    slots:
      booking:
        type: number
        ask: What is the booking number?
        why: It tells me which appointment to cancel.
    confirm: Cancel appointment {{ booking }}?
    reply: Appointment {{ booking }} is cancelled.
  examples:
  - cancel my appointment
  - I need to cancel booking [4410](booking)
  - I can't make my appointment
  - call off my visit
  - please cancel [7231](booking)
  - I won't be coming to my appointment
  - remove my booking
  - cancel appointment number [905](booking)
  - I no longer need my slot
  - take me out of the diary
  - want to cancel a booking
  - drop booking [3318](booking)
  - give my slot to someone else
  - how do I cancel my visit
  - scrap appointment [6620](booking)
pay_invoice:
  title: pay an invoice
  task:
    public: true
    slots:
      invoice:
        type: number
        ask: What is the invoice number?
        why: It matches the payment to your treatment.
      amount:
        type: money
        ask: How much would you like to pay?
        why: A payment needs an exact amount.
        max: 5000
    confirm: Pay {{ amount }} on invoice {{ invoice }}?
    reply: Paid {{ amount }} on invoice {{ invoice }}.
  examples:
  - I want to pay my invoice
  - pay invoice [2291](invoice)
  - settle my bill
  - pay [£60](amount) on invoice [1180](invoice)
  - make a payment
  - I'd like to pay [45 pounds](amount)
  - put [£120](amount) towards my bill
  - can I pay what I owe
  - clear invoice [874](invoice)
  - I got a bill and want to pay it
  - invoice [5502](invoice), paying [30](amount)
  - take a payment for my treatment
  - pay off my account
  - I have an outstanding invoice to pay
  - pay my bill now
make_complaint:
  title: make a complaint
  task:
    public: true
    slots:
      details:
        type: text
        ask: What went wrong?
        why: The practice manager needs to know what happened.
    confirm: 'Send this complaint to the practice manager: {{ details }}?'
    reply: Your complaint is with the practice manager.
  examples:
  - I want to make a complaint
  - I'd like to complain
  - how do I file a complaint
  - I have a grievance
  - log a complaint for me
  - I'm unhappy with my visit and want it recorded
  - formal complaint please
  - where can I report bad service
  - I need to raise a concern
  - complaint
  - let me complain about something
  - I wish to report a member of staff
  - can I leave negative feedback
  - put in a complaint
  - I want to report a problem with my care
waiting_time:
  title: check the walk-in wait
  task:
    public: true
    read_only: true
    slots:
      site:
        type: site
        ask: At which site?
        why: Each site has its own queue.
    reply: The walk-in wait at {{ site }} is about 20 minutes.
  examples:
  - how long is the wait
  - waiting time at [Northgate](site)
  - is [Riverside](site) busy right now
  - how long is the walk-in queue
  - what's the queue like at [Old Town](site)
  - current wait for walk-ins
  - will I wait long if I just turn up
  - how busy are you
  - is there a line at [Northgate](site)
  - walk-in wait please
  - how many people are waiting
  - how long to be seen at [Riverside](site) without booking
  - check the queue
  - are you running a long queue at [Old Town](site)
  - wait times
