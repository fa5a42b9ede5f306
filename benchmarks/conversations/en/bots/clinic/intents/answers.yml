opening_hours:
  title: know the opening hours
  reply: We are open from 8 to 6 on weekdays and 9 to 1 on Saturdays, at every site. We close on Sundays and bank holidays.
  examples:
  - when are you open
  - opening hours
  - what time do you close
  - are you open on Saturday
  - do you open at weekends
  - how early do you open
  - is the clinic open today
  - are you closed on bank holidays
  - how late are you open
  - what are your hours
  - when does reception shut
  - open in the evening?
  - are you open now
  - closing time on Friday
  - which days are you open
parking:
  title: ask about parking
  reply: Every site has a free car park, with blue badge bays and bike racks. You can stay for three hours.
  examples:
  - where can I park
  - is there a car park
  - do you have parking
  - is parking free
  - how much is parking
  - disabled parking spaces
  - can I leave my car there
  - parking at the clinic
  - is it easy to park
  - any bike racks
  - how long can I park for
  - do I need a parking permit
  - nearest car park
  - I'm driving, where do I put the car
  - blue badge bays
prices:
  title: ask about prices
  reply: A visit costs £60 in any department, a follow-up £40, and children and pensioners pay half.
  examples:
  - how much is a consultation
  - what are your prices
  - price list
  - what does a check-up cost
  - how much do you charge
  - cost of a physio session
  - is it expensive
  - what are the dental fees
  - how much for a child
  - do pensioners get a discount
  - what will a visit cost me
  - consultation fee
  - rates for dermatology
  - what do follow-ups cost
  - how much is a GP visit
insurance:
  title: ask about insurance
  reply: We accept all the main insurers, in every department. Bring your policy number and an authorisation code.
  examples:
  - do you take insurance
  - can I use my health insurance
  - which insurers do you accept
  - do you accept Bupa
  - is this covered by my policy
  - can you bill my insurer
  - I have private cover
  - do I need pre-authorisation
  - does my work health plan apply
  - how do I claim on insurance
  - are you AXA approved
  - insurance question
  - will my insurer pay
  - do you take travel insurance
  - medical cover accepted?
test_results:
  title: ask about test results
  reply: Results of all tests and scans reach the patient portal within five working days. I cannot see them here.
  examples:
  - are my results back
  - how do I get my test results
  - when will my blood test be ready
  - where can I see my results
  - how long do results take
  - x-ray results
  - has my lab report come in
  - will you phone with results
  - can I get results by email
  - I'm waiting on a biopsy result
  - any news on my scan
  - results please
  - who gives me my results
  - can I view my bloods online
  - did my swab come back
greet:
  title: say hello
  reply: Hello. How can I help?
  examples:
  - hello
  - hi
  - hey
  - good morning
  - good afternoon
  - good evening
  - hi there
  - hello there
  - hiya
  - morning
  - hey there
  - greetings
  - hello, anyone there
  - afternoon
  - hi, how are you
thanks:
  title: say thanks
  reply: You're welcome.
  examples:
  - thanks
  - thank you
  - thanks a lot
  - many thanks
  - cheers
  - thank you so much
  - ta
  - much appreciated
  - thanks for your help
  - that's helpful, thanks
  - thx
  - I appreciate it
  - thanks very much
  - very kind, thank you
  - great, thanks
talk_to_person:
  title: talk to a person
  hand_off: true
  examples:
  - talk to a person
  - I want a human
  - put me through to reception
  - can I speak to someone
  - get me a receptionist
  - live agent please
  - connect me to staff
  - I need a real person
  - transfer me to the front desk
  - let me chat with a member of staff
  - human please
  - is there someone I can talk to
  - operator
  - pass me to a colleague
  - speak to the team
