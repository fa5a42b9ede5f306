# Model-written. The format is described in benchmarks/conversations/README.md.
- kind: plain
  turns: ["I'd like to send some money", "Alice", "75", "checking", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Alice, amount: 75, from_account: checking}}
- kind: plain
  turns: ["lost my wallet and my debit card was in it", "yes block it"]
  done:
    - {task: block_card, slots: {card: debit}}
- kind: plain
  turns: ["hi", "whats my balance", "savings"]
  done:
    - {task: check_balance, slots: {account: savings}}
  answered: [greet]
- kind: plain
  turns: ["need to make a transfer", "its for Jordan", "Lee", "two hundred", "the checking one", "correct"]
  done:
    - {task: transfer_money, slots: {payee: Jordan Lee, amount: 200, from_account: checking}}
- kind: plain
  turns: ["Good morning. I wish to settle my internet bill.", "It comes to 59.99", "My checking account, please.", "Yes, thank you."]
  done:
    - {task: pay_bill, slots: {biller: internet, amount: 59.99, from_account: checking}}
- kind: plain
  turns: ["show me what's gone out of savings lately"]
  done:
    - {task: recent_transactions, slots: {account: savings}}
- kind: plain
  turns: ["tranfer money pls", "sam", "18 bucks", "chekcing", "ok"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 18, from_account: checking}}
- kind: plain
  turns: ["where's my nearest cash machine", "thanks"]
  answered: [find_atm, thanks]
- kind: plain
  turns: ["bill payment", "the one for my cell", "let's say 35", "take it out of checking", "go ahead"]
  done:
    - {task: pay_bill, slots: {biller: phone, amount: 35, from_account: checking}}
- kind: plain
  turns: ["I need to pay someone", "that would be Jordan Price", "1,250", "savings", "confirm"]
  done:
    - {task: transfer_money, slots: {payee: Jordan Price, amount: 1250, from_account: savings}}
- kind: plain
  turns: ["how much money do I have", "in checking", "ok thanks bye"]
  done:
    - {task: check_balance, slots: {account: checking}}
- kind: plain
  turns: ["my new card came, how do i start using it"]
  answered: [activate_card]
- kind: plain
  turns: ["wanna pay the power bill", "about time I did, 88 dollars", "checking is fine", "sure"]
  done:
    - {task: pay_bill, slots: {biller: electricity, amount: 88, from_account: checking}}
- kind: multi_slot
  turns: ["wire 300 to Alice out of savings", "looks right"]
  done:
    - {task: transfer_money, slots: {payee: Alice, amount: 300, from_account: savings}}
- kind: multi_slot
  turns: ["pay a bill for me", "phone, it's 61.20 this month", "checking", "that's it"]
  done:
    - {task: pay_bill, slots: {biller: phone, amount: 61.2, from_account: checking}}
- kind: multi_slot
  turns: ["from my savings pay 130 on the electric", "do it"]
  done:
    - {task: pay_bill, slots: {biller: electricity, amount: 130, from_account: savings}}
- kind: multi_slot
  turns: ["move 500 from savings to checking", "yes please"]
  done:
    - {task: transfer_money, slots: {payee: checking, amount: 500, from_account: savings}}
- kind: multi_slot
  turns: ["water bill 27.50 checking", "y"]
  done:
    - {task: pay_bill, slots: {biller: water, amount: 27.5, from_account: checking}}
- kind: multi_slot
  turns: ["what did I spend at Amazon in February"]
  done:
    - {task: check_spending, slots: {period: 2027-02-01..2027-02-28, merchant: Amazon}}
- kind: multi_slot
  turns: ["can you get twenty five dollars over to Sam", "out of the checking account thanks", "perfect, send it"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 25, from_account: checking}}
- kind: multi_slot
  turns: ["pay bill", "70 for the broadband, from savings", "affirmative"]
  done:
    - {task: pay_bill, slots: {biller: internet, amount: 70, from_account: savings}}
- kind: multi_slot
  turns: ["i need to send 40", "to Alice and use my savings", "mhm yes"]
  done:
    - {task: transfer_money, slots: {payee: Alice, amount: 40, from_account: savings}}
- kind: multi_slot
  turns: ["total uber spend for january?"]
  done:
    - {task: check_spending, slots: {period: 2027-01-01..2027-01-31, merchant: Uber}}
- kind: multi_slot
  turns: ["use checking to pay my phone bill", "forty eight", "yes pay it"]
  done:
    - {task: pay_bill, slots: {biller: phone, amount: 48, from_account: checking}}
- kind: correction
  turns: ["send 120 to Alice from checking", "sorry, fat fingers, 210", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Alice, amount: 210, from_account: checking}}
- kind: correction
  turns: ["pay 50 to the water company from checking", "wrong bill, I meant internet", "yes that's right"]
  done:
    - {task: pay_bill, slots: {biller: internet, amount: 50, from_account: checking}}
- kind: correction
  turns: ["block my debit card", "oh wait it's the credit one that's missing", "yes"]
  done:
    - {task: block_card, slots: {card: credit}}
- kind: correction
  turns: ["give Jordan Lee 65 from checking", "no no, Price, and make it 70", "good"]
  done:
    - {task: transfer_money, slots: {payee: Jordan Price, amount: 70, from_account: checking}}
- kind: correction
  turns: ["send 30 to Sam from checking", "the amount's off", "38", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 38, from_account: checking}}
- kind: correction
  turns: ["pay electricity 95 from savings", "yes but from checking", "yes"]
  done:
    - {task: pay_bill, slots: {biller: electricity, amount: 95, from_account: checking}}
- kind: correction
  turns: ["send Alice 44 from checking", "it should go to Sam rather than Alice", "that's better, send it"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 44, from_account: checking}}
- kind: correction
  turns: ["transfer 400 from checking to savings", "other direction actually", "yes"]
  done:
    - {task: transfer_money, slots: {payee: checking, amount: 400, from_account: savings}}
- kind: correction
  turns: ["send 25 to Sam from checking", "round it up to 30", "actually 35", "ok send"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 35, from_account: checking}}
- kind: side_question
  turns: ["send money to Sam", "does this cost me anything?", "20", "checking", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 20, from_account: checking}}
  answered: [fees]
- kind: side_question
  turns: ["I want to block my card", "how long does a new one take to arrive", "debit", "yes"]
  done:
    - {task: block_card, slots: {card: debit}}
  answered: [card_delivery]
- kind: side_question
  turns: ["transfer to Jordan Lee", "what's the most I can send in one go", "3000", "savings", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Jordan Lee, amount: 3000, from_account: savings}}
  answered: [payment_limits]
- kind: side_question
  turns: ["block my credit card", "and how do I get a replacement?", "yes", "yes, block it"]
  done:
    - {task: block_card, slots: {card: credit}}
  answered: [replace_card]
- kind: side_question
  turns: ["send money", "how do I add somebody new as a payee"]
  answered: [manage_payees]
  open: transfer_money
- kind: side_question
  turns: ["send 55 to Sam from checking", "what's my savings balance", "no"]
  done:
    - {task: check_balance, slots: {account: savings}}
- kind: two_requests
  turns: ["block my debit card and then show my checking balance", "yes"]
  done:
    - {task: block_card, slots: {card: debit}}
    - {task: check_balance, slots: {account: checking}}
- kind: two_requests
  turns: ["pay water 30 from checking and electricity 70 from savings", "yep", "sure", "yep"]
  done:
    - {task: pay_bill, slots: {biller: water, amount: 30, from_account: checking}}
    - {task: pay_bill, slots: {biller: electricity, amount: 70, from_account: savings}}
- kind: two_requests
  turns: ["what are your opening hours and where is the closest branch"]
  answered: [branch_hours, find_branch]
- kind: two_requests
  turns: ["send 60 to Sam from checking, then freeze my credit card", "yes", "yes", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 60, from_account: checking}}
    - {task: block_card, slots: {card: credit}}
- kind: two_requests
  turns: ["transfer 20 to Alice from savings and after that pay a bill", "ok", "internet", "55", "checking", "ok"]
  done:
    - {task: transfer_money, slots: {payee: Alice, amount: 20, from_account: savings}}
    - {task: pay_bill, slots: {biller: internet, amount: 55, from_account: checking}}
- kind: all_of_them
  turns: ["my bag was stolen, block my cards", "both of them", "yes", "yes", "yes"]
  done:
    - {task: block_card, slots: {card: debit}}
    - {task: block_card, slots: {card: credit}}
- kind: all_of_them
  turns: ["check balance", "all of my accounts"]
  done:
    - {task: check_balance, slots: {account: checking}}
    - {task: check_balance, slots: {account: savings}}
- kind: all_of_them
  turns: ["how much have I got", "each one"]
  done:
    - {task: check_balance, slots: {account: checking}}
    - {task: check_balance, slots: {account: savings}}
- kind: all_of_them
  turns: ["block both my debit and credit cards", "yes", "yes", "yes"]
  done:
    - {task: block_card, slots: {card: debit}}
    - {task: block_card, slots: {card: credit}}
- kind: all_of_them
  turns: ["I need a card blocked", "every card I have", "yes", "no"]
  done:
    - {task: block_card, slots: {card: debit}}
- kind: wait
  turns: ["pay my electricity bill", "hold on, let me find the letter", "ok it's 112.30", "checking", "yes"]
  done:
    - {task: pay_bill, slots: {biller: electricity, amount: 112.3, from_account: checking}}
- kind: wait
  turns: ["send 70 to Alice from checking", "wait, let me double check with her", "ok yes send it"]
  done:
    - {task: transfer_money, slots: {payee: Alice, amount: 70, from_account: checking}}
- kind: wait
  turns: ["make a transfer", "just a minute, someone's at the door"]
  open: transfer_money
- kind: wait
  turns: ["pay water", "bear with me", "29", "let me think", "savings", "yes"]
  done:
    - {task: pay_bill, slots: {biller: water, amount: 29, from_account: savings}}
- kind: wait
  turns: ["pay 40 phone bill from savings", "two ticks"]
  open: pay_bill
- kind: cannot_provide
  turns: ["send money", "I can't remember his name", "oh right, Sam", "10", "checking", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 10, from_account: checking}}
- kind: cannot_provide
  turns: ["block my card", "not sure which one it was", "debit I checked", "yes"]
  done:
    - {task: block_card, slots: {card: debit}}
- kind: cannot_provide
  turns: ["transfer 50 to Alice", "why do you need to know that", "checking", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Alice, amount: 50, from_account: checking}}
- kind: cannot_provide
  turns: ["pay phone bill", "couldn't tell you", "let me speak to a person"]
  hand_off: true
- kind: cannot_provide
  turns: ["pay electricity", "just pay everything that's due", "ok 140", "checking", "yes"]
  done:
    - {task: pay_bill, slots: {biller: electricity, amount: 140, from_account: checking}}
- kind: leaving
  turns: ["pay a bill", "water", "nah I'm out"]
- kind: leaving
  turns: ["block my card", "oh hang on, found it! no need"]
- kind: leaving
  turns: ["pay 60 to internet from checking", "scrap the whole thing"]
- kind: leaving
  turns: ["send Alice 90 from savings, no wait, don't bother"]
- kind: leaving
  turns: ["I want to make a transfer", "Jordan Lee", "let's do this another day"]
- kind: negation
  turns: ["I don't want to talk to an agent, just tell me my savings balance"]
  done:
    - {task: check_balance, slots: {account: savings}}
- kind: negation
  turns: ["don't block anything, I only want to know why my card was declined"]
  answered: [card_declined]
- kind: negation
  turns: ["no need for a person. how do I change my address?"]
  answered: [update_details]
- kind: negation
  turns: ["I'm not trying to send money, I just want to know the limit"]
  answered: [payment_limits]
- kind: negation
  turns: ["please do not pay my water bill"]
- kind: mention
  turns: ["am I chatting with a human or a bot?"]
- kind: mention
  turns: ["I sent Alice 50 yesterday, how long until it arrives?"]
  answered: [transfer_time]
- kind: mention
  turns: ["the agent I spoke to on Monday said I could get statements online, where are they"]
  answered: [get_statement]
- kind: mention
  turns: ["I already paid the phone bill, just show my recent transactions"]
  done:
    - {task: recent_transactions, slots: {account: checking}}
- kind: mention
  turns: ["Sam says he'll send me 100, what account number do I give him"]
  answered: [account_number]
- kind: reason
  turns: ["send Alice 45 from checking, it's my half of the water bill", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Alice, amount: 45, from_account: checking}}
  not_answered: [recall_payment]
- kind: reason
  turns: ["Sam covered my lunch so send him 14 from checking", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 14, from_account: checking}}
- kind: reason
  turns: ["block my credit card because I left it in a taxi abroad", "yes"]
  done:
    - {task: block_card, slots: {card: credit}}
  not_answered: [card_abroad]
- kind: reason
  turns: ["pay 75 on the internet bill from checking so I don't get a late fee", "yes"]
  done:
    - {task: pay_bill, slots: {biller: internet, amount: 75, from_account: checking}}
  not_answered: [fees]
- kind: reason
  turns: ["need to send Sam 100 from savings, he lost his card", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 100, from_account: savings}}
- kind: reason
  turns: ["give Alice 250 from checking, she lent it to me for a new phone", "correct"]
  done:
    - {task: transfer_money, slots: {payee: Alice, amount: 250, from_account: checking}}
  not_answered: [apply_for_loan]
- kind: follow_up
  turns: ["what time do branches close on friday", "and saturdays?"]
  answered: [branch_hours, branch_hours]
- kind: follow_up
  turns: ["what did I spend in February", "how about January"]
  done:
    - {task: check_spending, slots: {period: 2027-02-01..2027-02-28}}
    - {task: check_spending, slots: {period: 2027-01-01..2027-01-31}}
- kind: follow_up
  turns: ["how much did I spend at Shell last month", "and at Netflix?"]
  done:
    - {task: check_spending, slots: {period: 2027-02-01..2027-02-28, merchant: Shell}}
    - {task: check_spending, slots: {period: 2027-02-01..2027-02-28, merchant: Netflix}}
- kind: follow_up
  turns: ["how long does a transfer take", "what about to another bank"]
  answered: [transfer_time, transfer_time]
- kind: follow_up
  turns: ["how do I reset my password", "that's no use to me"]
  answered: [reset_password]
  not_answered: [thanks]
- kind: follow_up
  turns: ["how do I deposit cash", "checks too?"]
  answered: [deposit_money, deposit_money]
- kind: hand_off
  turns: ["I want to speak to an agent", "actually forget it, I'm fine"]
- kind: hand_off
  turns: ["can I talk to someone", "while I wait, what's my checking balance"]
  done:
    - {task: check_balance, slots: {account: checking}}
  hand_off: true
- kind: hand_off
  turns: ["send money to Sam", "this is hopeless, put me through to a member of staff"]
  hand_off: true
- kind: hand_off
  turns: ["agent please", "no longer need one thanks", "pay 20 water from checking", "yes"]
  done:
    - {task: pay_bill, slots: {biller: water, amount: 20, from_account: checking}}
- kind: hand_off
  turns: ["real person please", "meanwhile block my debit card", "yes"]
  done:
    - {task: block_card, slots: {card: debit}}
  hand_off: true
- kind: consent
  turns: ["pay 48 water from savings", "that all looks fine, thank you very much"]
  done:
    - {task: pay_bill, slots: {biller: water, amount: 48, from_account: savings}}
- kind: consent
  turns: ["block my debit card", "yes, stop it right away"]
  done:
    - {task: block_card, slots: {card: debit}}
- kind: consent
  turns: ["send 310 to Alice from savings", "probably?", "yes, definitely"]
  done:
    - {task: transfer_money, slots: {payee: Alice, amount: 310, from_account: savings}}
- kind: consent
  turns: ["transfer 5 to Jordan Lee from checking", "yes", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Jordan Lee, amount: 5, from_account: checking}}
- kind: consent
  turns: ["send 67 to Alice from checking", "spot on, fire away"]
  done:
    - {task: transfer_money, slots: {payee: Alice, amount: 67, from_account: checking}}
- kind: refusal
  turns: ["pay 33 phone from checking", "I'd rather not, thanks"]
- kind: refusal
  turns: ["block my credit card", "no don't, I need it tonight"]
- kind: refusal
  turns: ["send 80 to Alice from checking", "only if it gets there today", "no, leave it"]
- kind: refusal
  turns: ["send 15 to Jordan Price from checking", "nope", "what's my balance in checking"]
  done:
    - {task: check_balance, slots: {account: checking}}
