# Model-written. The format is described in benchmarks/conversations/README.md.
- kind: plain
  turns: ["pay a bill", "water", "$42.10", "from savings please", "yep"]
  done:
    - {task: pay_bill, slots: {biller: water, amount: 42.1, from_account: savings}}
- kind: plain
  turns: ["can u freeze my card", "credit", "ya"]
  done:
    - {task: block_card, slots: {card: credit}}
- kind: plain
  turns: ["how much have i spent at starbucks this month"]
  done:
    - {task: check_spending, slots: {merchant: Starbucks}}
- kind: plain
  turns: ["someone nicked my card", "the one I use at the ATM, debit", "please do"]
  done:
    - {task: block_card, slots: {card: debit}}
- kind: plain
  turns: ["send money", "Alice"]
  open: transfer_money
- kind: multi_slot
  turns: ["make a transfer", "Sam, 45, from checking", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 45, from_account: checking}}
- kind: multi_slot
  turns: ["send Jordan Lee some cash", "60 out of checking", "all good"]
  done:
    - {task: transfer_money, slots: {payee: Jordan Lee, amount: 60, from_account: checking}}
- kind: multi_slot
  turns: ["put a grand into savings from checking", "that's correct"]
  done:
    - {task: transfer_money, slots: {payee: savings, amount: 1000, from_account: checking}}
- kind: multi_slot
  turns: ["Jordan Price needs $12.75 from my checking, send it pls", "yes that's the one"]
  done:
    - {task: transfer_money, slots: {payee: Jordan Price, amount: 12.75, from_account: checking}}
- kind: multi_slot
  turns: ["send money", "checking, 15 dollars, Jordan Lee", "right"]
  done:
    - {task: transfer_money, slots: {payee: Jordan Lee, amount: 15, from_account: checking}}
- kind: correction
  turns: ["transfer 80 to Sam from savings", "better take it from checking", "ok go"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 80, from_account: checking}}
- kind: correction
  turns: ["send money to Alice", "200", "hmm make that 150", "savings", "confirmed"]
  done:
    - {task: transfer_money, slots: {payee: Alice, amount: 150, from_account: savings}}
- kind: correction
  turns: ["phone bill, 30, checking", "I misread, it says 36.40 not 30", "yeah"]
  done:
    - {task: pay_bill, slots: {biller: phone, amount: 36.4, from_account: checking}}
- kind: side_question
  turns: ["pay my water bill", "64", "whats in checking right now?", "checking then", "go ahead"]
  done:
    - {task: check_balance, slots: {account: checking}}
    - {task: pay_bill, slots: {biller: water, amount: 64, from_account: checking}}
- kind: side_question
  turns: ["pay 80 for internet from checking", "btw are branches open saturdays", "yeah let's carry on", "yes"]
  done:
    - {task: pay_bill, slots: {biller: internet, amount: 80, from_account: checking}}
  answered: [branch_hours]
- kind: two_requests
  turns: ["send Alice 15 and Sam 25, both from checking", "yes", "yes", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Alice, amount: 15, from_account: checking}}
    - {task: transfer_money, slots: {payee: Sam, amount: 25, from_account: checking}}
- kind: two_requests
  turns: ["what's in savings? also I need to pay my phone bill", "45", "savings", "yes"]
  done:
    - {task: check_balance, slots: {account: savings}}
    - {task: pay_bill, slots: {biller: phone, amount: 45, from_account: savings}}
- kind: two_requests
  turns: ["100 to Jordan Lee from checking plus 50 to Jordan Price from savings", "yes", "no"]
  done:
    - {task: transfer_money, slots: {payee: Jordan Lee, amount: 100, from_account: checking}}
- kind: all_of_them
  turns: ["freeze a card", "the two of them please", "yes", "go on", "yes"]
  done:
    - {task: block_card, slots: {card: debit}}
    - {task: block_card, slots: {card: credit}}
- kind: all_of_them
  turns: ["balances for checking and savings please"]
  done:
    - {task: check_balance, slots: {account: checking}}
    - {task: check_balance, slots: {account: savings}}
- kind: wait
  turns: ["block a card", "brb checking my wallet", "credit", "yes"]
  done:
    - {task: block_card, slots: {card: credit}}
- kind: cannot_provide
  turns: ["pay my internet bill", "no idea how much it is", "found it, 65", "checking", "yes"]
  done:
    - {task: pay_bill, slots: {biller: internet, amount: 65, from_account: checking}}
- kind: cannot_provide
  turns: ["pay the water bill", "I don't have the bill with me", "leave it, I'll come back later"]
- kind: leaving
  turns: ["send money to Alice", "you know what, I'll just give her cash"]
- kind: leaving
  turns: ["transfer 200 to Sam", "I've changed my mind about this", "what's my checking balance"]
  done:
    - {task: check_balance, slots: {account: checking}}
- kind: leaving
  turns: ["pay my phone bill", "abort", "send 5 to Sam from checking", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 5, from_account: checking}}
- kind: negation
  turns: ["send 30 to Sam but not from savings, use checking", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 30, from_account: checking}}
- kind: negation
  turns: ["it wasn't stolen, it's just cracked and I need a new card"]
  answered: [replace_card]
- kind: mention
  turns: ["my brother had to block his card last week. anyway what's my checking balance"]
  done:
    - {task: check_balance, slots: {account: checking}}
- kind: mention
  turns: ["you blocked my card and I want it working again"]
  answered: [unblock_card]
- kind: reason
  turns: ["transfer 600 to Jordan Price from savings for the mortgage", "yes"]
  done:
    - {task: transfer_money, slots: {payee: Jordan Price, amount: 600, from_account: savings}}
  not_answered: [mortgage]
- kind: reason
  turns: ["I'm applying for a loan so I need to know my savings balance"]
  done:
    - {task: check_balance, slots: {account: savings}}
  not_answered: [apply_for_loan]
- kind: follow_up
  turns: ["checking balance pls", "and the other account?"]
  done:
    - {task: check_balance, slots: {account: checking}}
    - {task: check_balance, slots: {account: savings}}
- kind: follow_up
  turns: ["latest transactions on checking", "same for savings"]
  done:
    - {task: recent_transactions, slots: {account: checking}}
    - {task: recent_transactions, slots: {account: savings}}
- kind: hand_off
  turns: ["get me a human being"]
  hand_off: true
- kind: hand_off
  turns: ["there are payments on my account I never made, I think it's fraud"]
  hand_off: true
- kind: consent
  turns: ["send 22 to Sam from checking", "works for me!"]
  done:
    - {task: transfer_money, slots: {payee: Sam, amount: 22, from_account: checking}}
- kind: consent
  turns: ["pay 90 electricity from checking", "thank you", "yes go ahead and pay"]
  done:
    - {task: pay_bill, slots: {biller: electricity, amount: 90, from_account: checking}}
- kind: refusal
  turns: ["send 500 to Sam from savings", "no"]
- kind: refusal
  turns: ["pay 120 electricity from savings", "hmm maybe"]
  open: pay_bill
