# Model-written conversations. They start on Wednesday 2027-03-10 at 10:00.
- kind: plain
  turns: ["fatura yatıracaktım", "su", "184,50", "vadesizden", "evet öde"]
  done:
    - {task: pay_bill, slots: {biller: water, amount: 184.5, from_account: checking}}
- kind: plain
  turns: ["merhaba", "son hareketlerimi görebilir miyim"]
  done:
    - {task: recent_transactions, slots: {account: checking}}
- kind: plain
  turns: ["eft", "jordan lee", "üç yüz lira", "vadesiz hesap", "olur"]
  done:
    - {task: transfer_money, slots: {payee: "Jordan Lee", amount: 300, from_account: checking}}
- kind: plain
  turns: ["telefon faturasi odicem", "315 lira tutuyor", "birikim", "evt"]
  done:
    - {task: pay_bill, slots: {biller: phone, amount: 315, from_account: savings}}
- kind: plain
  turns: ["iyi günler", "yeni kartım ne zaman elime geçer"]
  answered: [card_delivery]
- kind: multi_slot
  turns: ["same birikimden 2 bin lira yolla", "gönder"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 2000, from_account: savings}}
- kind: multi_slot
  turns: ["Sam'e havale", "vadesizden 65 lira", "evet doğrudur"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 65, from_account: checking}}
- kind: multi_slot
  turns: ["kredi kartımı kullanıma kapatır mısınız", "evet"]
  done:
    - {task: block_card, slots: {card: credit}}
- kind: multi_slot
  turns: ["havale yapalım", "birikimden 900 çıksın", "Jordan Price", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Jordan Price", amount: 900, from_account: savings}}
- kind: multi_slot
  turns: ["merhabalar", "şubatta Starbucks'a kaç para vermişim"]
  done:
    - {task: check_spending, slots: {period: "2027-02-01..2027-02-28", merchant: "Starbucks"}}
- kind: correction
  turns: ["elektrik 380 tl vadesizden öde", "birikimden ödesek daha iyi", "evet"]
  done:
    - {task: pay_bill, slots: {biller: electricity, amount: 380, from_account: savings}}
- kind: correction
  turns: ["su faturasını ödeyeceğim", "210", "dur 120ymiş faturaya yanlış bakmışım", "vadesiz", "evet"]
  done:
    - {task: pay_bill, slots: {biller: water, amount: 120, from_account: checking}}
- kind: correction
  turns: ["Jordan Price'a vadesizden 45 tl at", "öbür Jordan, Lee olan", "he evet"]
  done:
    - {task: transfer_money, slots: {payee: "Jordan Lee", amount: 45, from_account: checking}}
- kind: free_text
  turns: ["kart kapatma", "markette düşürdüm galiba, maaşımı çektiğim banka kartı", "evet"]
  done:
    - {task: block_card, slots: {card: debit}}
- kind: side_question
  turns: ["elektrik faturası ödeyeceğim", "880", "dur vadesizde ne kadar param vardı", "tamam vadesizden", "evet"]
  done:
    - {task: check_balance, slots: {account: checking}}
    - {task: pay_bill, slots: {biller: electricity, amount: 880, from_account: checking}}
- kind: side_question
  turns: ["su faturası öde", "bu arada şubeler cumartesi açık mı", "140 tl", "birikimden", "olur"]
  done:
    - {task: pay_bill, slots: {biller: water, amount: 140, from_account: savings}}
  answered: [branch_hours]
- kind: two_requests
  turns: ["banka kartımı kapat sonra da son işlemlerimi göster", "evet"]
  done:
    - {task: block_card, slots: {card: debit}}
    - {task: recent_transactions, slots: {account: checking}}
- kind: two_requests
  turns: ["iyi günler", "şubeler kaçta kapanıyor, bi de en yakın atm nerde"]
  answered: [branch_hours, find_atm]
- kind: all_of_them
  turns: ["bakiyemi öğrenmek istiyorum", "hepsi"]
  done:
    - {task: check_balance, slots: {account: checking}}
    - {task: check_balance, slots: {account: savings}}
- kind: all_of_them
  turns: ["hem banka kartımı hem kredi kartımı kapat", "evet", "evet", "onaylıyorum"]
  done:
    - {task: block_card, slots: {card: debit}}
    - {task: block_card, slots: {card: credit}}
- kind: wait
  turns: ["Sam'e para gönder", "dur sorayım ne kadardı", "hala cevap yazmadı bekle", "az kaldı", "275", "vadesiz", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 275, from_account: checking}}
- kind: wait
  turns: ["Alice'e 55 lira yolla", "düşüneyim biraz", "birikimden", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Alice", amount: 55, from_account: savings}}
- kind: cannot_provide
  turns: ["para göndereceğim", "adı aklıma gelmiyor şimdi", "neyse sonra yaparım"]
- kind: cannot_provide
  turns: ["Alice'e para yolla", "tutarı hatırlayamadım", "temsilciye bağla o zaman"]
  hand_off: true
- kind: leaving
  turns: ["fatura ödemek istiyorum", "internet", "ya da dursun şimdi uğraşamayacağım"]
- kind: leaving
  turns: ["günaydın", "Jordan Lee'ye 150 yolla, yok yok yollama vazgeçtim"]
- kind: negation
  turns: ["merhabalar", "temsilci falan istemem, vadesizde ne kadar var onu söyle"]
  done:
    - {task: check_balance, slots: {account: checking}}
- kind: negation
  turns: ["kartımı kapat", "kredi kartı değil diğeri", "evet"]
  done:
    - {task: block_card, slots: {card: debit}}
- kind: mention
  turns: ["merhaba", "geçen hafta kartımı kapattırmıştım, buldum, tekrar açılır mı"]
  answered: [unblock_card]
- kind: mention
  turns: ["merhabalar", "faturayı az önce ödedim zaten, son işlemlerde görünüyor mu bakalım"]
  done:
    - {task: recent_transactions, slots: {account: checking}}
- kind: reason
  turns: ["Sam kartını kaybetmiş parasız kaldı, ona birikimden 500 tl yolla", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 500, from_account: savings}}
- kind: reason
  turns: ["Sam dün yemeği ödedi, 185 lira borcumu gönder ona", "vadesizden", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 185, from_account: checking}}
  not_answered: [recall_payment]
- kind: follow_up
  turns: ["vadesizde ne kadar var", "birikimde?"]
  done:
    - {task: check_balance, slots: {account: checking}}
    - {task: check_balance, slots: {account: savings}}
- kind: follow_up
  turns: ["kartım yurt dışında geçer mi", "önceden haber vermem gerekir mi peki"]
  answered: [card_abroad, card_abroad]
- kind: hand_off
  turns: ["iyi günler", "beni bi insana bağlar mısın"]
  hand_off: true
- kind: hand_off
  turns: ["Sam'e para gönder", "seninle olmuyor yetkili biri baksın"]
  hand_off: true
- kind: consent
  turns: ["vadesizden Alice'e 60 lira gönder", "he valla doğru yolla gitsin"]
  done:
    - {task: transfer_money, slots: {payee: "Alice", amount: 60, from_account: checking}}
- kind: consent
  turns: ["Sam'e vadesizden 480 tl", "hepsi doğru görünüyor onay veriyorum"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 480, from_account: checking}}
- kind: refusal
  turns: ["vadesizden Sam'e 850 gönder", "hayır"]
- kind: refusal
  turns: ["Alice'e vadesizden 1400 lira yolla", "yok ya istemem"]
