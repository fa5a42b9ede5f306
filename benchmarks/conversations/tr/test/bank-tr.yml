# Model-written conversations. They start on Wednesday 2027-03-10 at 10:00.
- kind: plain
  turns: ["para göndermem lazım", "Alice", "250", "vadesiz", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Alice", amount: 250, from_account: checking}}
- kind: plain
  turns: ["merhaba", "havale yapıcam", "sam'e", "1.200 tl", "birikimden olsun", "onaylıyorum"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 1200, from_account: savings}}
  answered: [greet]
- kind: plain
  turns: ["kartımı kaybettim", "kredi kartı", "evet kapatın"]
  done:
    - {task: block_card, slots: {card: credit}}
- kind: plain
  turns: ["iyi günler", "gecen ay ne kadar harcamisim"]
  done:
    - {task: check_spending, slots: {period: "2027-02-01..2027-02-28"}}
- kind: plain
  turns: ["cüzdanım çalındı kartı acil kapatın", "bankamatik kartım", "evet hemen"]
  done:
    - {task: block_card, slots: {card: debit}}
- kind: plain
  turns: ["Jordan'a para atacağım", "Price olan", "75", "vadesiz", "tamamdır"]
  done:
    - {task: transfer_money, slots: {payee: "Jordan Price", amount: 75, from_account: checking}}
- kind: plain
  turns: ["ibanımı nerden bulurum", "sağol"]
  answered: [account_number, thanks]
- kind: plain
  turns: ["bakiye", "vadesiz olan"]
  done:
    - {task: check_balance, slots: {account: checking}}
- kind: plain
  turns: ["Alice'e para yollayacağım", "600"]
  open: transfer_money
- kind: plain
  turns: ["iyi günler elektriği ödeyecektim", "742 lira 30 kuruş", "vadesizi kullan", "aynen", "teşekkürler"]
  done:
    - {task: pay_bill, slots: {biller: electricity, amount: 742.3, from_account: checking}}
  answered: [thanks]
- kind: plain
  turns: ["birine para gönderecektim de", "Sam olacak", "bin beş yüz", "tasarruf hesabımdan", "uygundur"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 1500, from_account: savings}}
- kind: multi_slot
  turns: ["vadesizden Alice'e 450 TL gönder", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Alice", amount: 450, from_account: checking}}
- kind: multi_slot
  turns: ["su faturası 96 tl vadesizden ödeyiver", "olur öde"]
  done:
    - {task: pay_bill, slots: {biller: water, amount: 96, from_account: checking}}
- kind: multi_slot
  turns: ["para transferi", "Jordan Lee'ye 820 lira", "birikimden", "doğru"]
  done:
    - {task: transfer_money, slots: {payee: "Jordan Lee", amount: 820, from_account: savings}}
- kind: multi_slot
  turns: ["fatura öde", "elektrik, 530 tl, maaş hesabından", "onay"]
  done:
    - {task: pay_bill, slots: {biller: electricity, amount: 530, from_account: checking}}
- kind: multi_slot
  turns: ["birikimden vadesize 3000 tl aktar", "evet aktar"]
  done:
    - {task: transfer_money, slots: {payee: checking, amount: 3000, from_account: savings}}
- kind: multi_slot
  turns: ["merhaba", "bu ay migrosta ne kadar harcadım"]
  done:
    - {task: check_spending, slots: {merchant: "Migros"}}
- kind: multi_slot
  turns: ["350 lira göndereceğim", "alice'e, vadesiz hesabımdan", "tamam"]
  done:
    - {task: transfer_money, slots: {payee: "Alice", amount: 350, from_account: checking}}
- kind: multi_slot
  turns: ["Birikim hesabımdan 278,90 TL internet faturası ödemek istiyorum", "Onaylıyorum, teşekkürler"]
  done:
    - {task: pay_bill, slots: {biller: internet, amount: 278.9, from_account: savings}}
- kind: multi_slot
  turns: ["günaydın", "birikim hesabımın son işlemlerini dök"]
  done:
    - {task: recent_transactions, slots: {account: savings}}
- kind: multi_slot
  turns: ["₺125 Alice vadesiz gönder", "yolla"]
  done:
    - {task: transfer_money, slots: {payee: "Alice", amount: 125, from_account: checking}}
- kind: multi_slot
  turns: ["cep faturamı yatır", "240 lira, birikimden çek", "evet yatır"]
  done:
    - {task: pay_bill, slots: {biller: phone, amount: 240, from_account: savings}}
- kind: multi_slot
  turns: ["vadesiz hesabımdaki paradan yedi yüz elli lirayı Sam'e geçer misin", "geç evet"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 750, from_account: checking}}
- kind: correction
  turns: ["Sam'e vadesizden 160 gönder", "ay pardon 610 olacaktı", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 610, from_account: checking}}
- kind: correction
  turns: ["birikimden Alice'e 400 tl", "yok Alice'e değil Sam'e gidecek", "şimdi oldu gönder"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 400, from_account: savings}}
- kind: correction
  turns: ["banka kartımı kapat", "yanlış yazdım kredi kartı olacak", "evet"]
  done:
    - {task: block_card, slots: {card: credit}}
- kind: correction
  turns: ["Jordan Lee'ye 500 lira vadesizden yolla", "miktar yanlış olmuş", "550", "onaylıyorum"]
  done:
    - {task: transfer_money, slots: {payee: "Jordan Lee", amount: 550, from_account: checking}}
- kind: correction
  turns: ["alice 90 tl vadesizden gonder", "evet ama 190 yap bi de birikimden olsun", "tamam"]
  done:
    - {task: transfer_money, slots: {payee: "Alice", amount: 190, from_account: savings}}
- kind: correction
  turns: ["Sam'e 1000 lira gönder birikimden", "o kadar değil ya 100 yeter", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 100, from_account: savings}}
- kind: correction
  turns: ["telefon faturası 260 tl vadesizden ödensin", "telefon demişim internet faturasıydı", "evet öde"]
  done:
    - {task: pay_bill, slots: {biller: internet, amount: 260, from_account: checking}}
- kind: free_text
  turns: ["para göndereceğim", "hani şu hep gönderdiğim Alice var ya ona", "200", "vadesiz", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Alice", amount: 200, from_account: checking}}
- kind: free_text
  turns: ["fatura ödemem lazım", "evin suyu, kesecekler yoksa", "kağıtta 173 lira yazıyor", "vadesiz", "evet"]
  done:
    - {task: pay_bill, slots: {biller: water, amount: 173, from_account: checking}}
- kind: free_text
  turns: ["Sam'e para yolla", "valla şimdilik 300 yeter gerisini sonra hallederiz", "maaşın yattığı vadesizden", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 300, from_account: checking}}
- kind: side_question
  turns: ["Alice'e 700 lira göndereceğim", "masraf kesiyor musunuz", "iyi vadesizden o zaman", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Alice", amount: 700, from_account: checking}}
  answered: [fees]
- kind: side_question
  turns: ["vadesizden Sam'e 320 tl yolla", "ne zaman hesabına geçer", "evet devam", "onaylıyorum"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 320, from_account: checking}}
  answered: [transfer_time]
- kind: side_question
  turns: ["Jordan Lee'ye para gönder", "en fazla ne kadar gönderebiliyorum", "5000", "birikim", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Jordan Lee", amount: 5000, from_account: savings}}
  answered: [payment_limits]
- kind: side_question
  turns: ["kredi kartımı kapat kayboldu", "yeni kart kaç günde gelir peki", "evet", "evet kapat"]
  done:
    - {task: block_card, slots: {card: credit}}
  answered: [card_delivery]
- kind: side_question
  turns: ["havale yapacağım", "Sam", "dolar kuru kaç bugün"]
  answered: [exchange_rates]
  open: transfer_money
- kind: side_question
  turns: ["birikimden Alice'e 2500 gönder", "birikimde kaç param var ki", "devam edelim", "evet gönder"]
  done:
    - {task: check_balance, slots: {account: savings}}
    - {task: transfer_money, slots: {payee: "Alice", amount: 2500, from_account: savings}}
- kind: two_requests
  turns: ["vadesizden Sam'e 100, Alice'e de vadesizden 150 lira gönder", "evet", "evet", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 100, from_account: checking}}
    - {task: transfer_money, slots: {payee: "Alice", amount: 150, from_account: checking}}
- kind: two_requests
  turns: ["vadesiz bakiyemi söyle bir de su faturasını ödeyeceğim", "110", "vadesiz", "evet"]
  done:
    - {task: check_balance, slots: {account: checking}}
    - {task: pay_bill, slots: {biller: water, amount: 110, from_account: checking}}
- kind: two_requests
  turns: ["elektriği vadesizden 460 tl öde ardından Sam'e para göndereceğim", "evet", "80", "birikim", "evet"]
  done:
    - {task: pay_bill, slots: {biller: electricity, amount: 460, from_account: checking}}
    - {task: transfer_money, slots: {payee: "Sam", amount: 80, from_account: savings}}
- kind: two_requests
  turns: ["birikimden Jordan Lee'ye 640 tl yolla ve kredi kartımı kapat", "onaylıyorum", "devam", "evet kapat"]
  done:
    - {task: transfer_money, slots: {payee: "Jordan Lee", amount: 640, from_account: savings}}
    - {task: block_card, slots: {card: credit}}
- kind: two_requests
  turns: ["vadesizden 130 tl su, vadesizden 390 tl internet faturası öde", "evet", "evet devam", "hayır o kalsın"]
  done:
    - {task: pay_bill, slots: {biller: water, amount: 130, from_account: checking}}
- kind: all_of_them
  turns: ["kartlarımı kapatın çantam çalındı", "ikisini de", "evet", "evet", "evet"]
  done:
    - {task: block_card, slots: {card: debit}}
    - {task: block_card, slots: {card: credit}}
- kind: all_of_them
  turns: ["kart kapatmak istiyorum", "ne kadar kartım varsa", "evet kapat", "devam et", "onu da kapat"]
  done:
    - {task: block_card, slots: {card: debit}}
    - {task: block_card, slots: {card: credit}}
- kind: all_of_them
  turns: ["ne kadar param var", "her iki hesap da"]
  done:
    - {task: check_balance, slots: {account: checking}}
    - {task: check_balance, slots: {account: savings}}
- kind: all_of_them
  turns: ["günaydın", "bütün hesaplarımın bakiyesini göster"]
  done:
    - {task: check_balance, slots: {account: checking}}
    - {task: check_balance, slots: {account: savings}}
- kind: all_of_them
  turns: ["kartım kayboldu", "tümünü kapat", "evet", "evet", "yok kredi kartı cebimdeymiş o kalsın"]
  done:
    - {task: block_card, slots: {card: debit}}
- kind: wait
  turns: ["elektrik faturası ödicem", "bi sn faturayı bulayım", "615 tl", "vadesiz", "evet"]
  done:
    - {task: pay_bill, slots: {biller: electricity, amount: 615, from_account: checking}}
- kind: wait
  turns: ["kartımı kapatmam lazım", "cüzdana bakıyorum hangisi yok diye", "banka kartı", "evet"]
  done:
    - {task: block_card, slots: {card: debit}}
- kind: wait
  turns: ["havale yapacağım", "kapı çaldı hemen geliyorum"]
  open: transfer_money
- kind: wait
  turns: ["vadesizden Jordan Lee'ye 980 tl gönder", "1 dk kontrol ediyorum", "tamam devam edebiliriz", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Jordan Lee", amount: 980, from_account: checking}}
- kind: wait
  turns: ["internet faturasını öde", "hatta kal mesaja bakıyorum", "349,90", "vadesiz", "öde"]
  done:
    - {task: pay_bill, slots: {biller: internet, amount: 349.9, from_account: checking}}
- kind: cannot_provide
  turns: ["su faturamı ödeyeceğim", "ne kadar geldi bilmiyorum ki", "heh buldum 167", "vadesiz", "evet"]
  done:
    - {task: pay_bill, slots: {biller: water, amount: 167, from_account: checking}}
- kind: cannot_provide
  turns: ["kartımı kapat", "hangisi olduğundan emin değilim", "kredi kartıymış", "evet"]
  done:
    - {task: block_card, slots: {card: credit}}
- kind: cannot_provide
  turns: ["telefon faturası öde", "fatura yanımda değil"]
  open: pay_bill
- kind: cannot_provide
  turns: ["Sam'e 40 lira gönder", "bunu söylemek zorunda mıyım", "peki vadesiz", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 40, from_account: checking}}
- kind: cannot_provide
  turns: ["elektrik ödemesi yapacağım", "hiçbir fikrim yok kaç para olduğuna dair", "kalsın öğrenip geleyim"]
- kind: leaving
  turns: ["Alice'e para göndereceğim", "boşver elden veririm"]
- kind: leaving
  turns: ["kartımı kaybettim", "aa buldum montun cebindeymiş gerek kalmadı"]
- kind: leaving
  turns: ["Sam'e 300 tl gönder", "fikrimi değiştirdim", "birikim bakiyem ne"]
  done:
    - {task: check_balance, slots: {account: savings}}
- kind: leaving
  turns: ["havale", "Sam", "900", "çık bu işlemden"]
- kind: leaving
  turns: ["su faturasını öde", "eşim ödemiş meğer, kapatalım konuyu", "teşekkürler"]
  answered: [thanks]
- kind: negation
  turns: ["selam", "kartımı kapatmayın sadece şifresini değiştirmek istiyorum"]
  answered: [change_pin]
- kind: negation
  turns: ["günaydın", "para göndermeyeceğim, sadece transfer ücretli mi onu soruyorum"]
  answered: [fees]
- kind: negation
  turns: ["Sam'e 220 lira gönder ama birikimden olmasın", "vadesiz", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 220, from_account: checking}}
- kind: negation
  turns: ["suyu değil elektriği ödeyeceğim", "505", "vadesiz", "evet"]
  done:
    - {task: pay_bill, slots: {biller: electricity, amount: 505, from_account: checking}}
- kind: negation
  turns: ["merhabalar", "kredi başvurusu yapmak istemiyorum, kalan kredi borcumu öğrenmek istiyorum"]
  answered: [loan_repayment]
  not_answered: [apply_for_loan]
- kind: mention
  turns: ["günaydın", "dün Alice'e para göndermiştim ne zaman ulaşır"]
  answered: [transfer_time]
- kind: mention
  turns: ["iyi günler", "sen robot musun yoksa insan mı"]
- kind: mention
  turns: ["selam", "temsilciniz uygulamadan ekstre indirebilirsin demişti nerden indiriyorum"]
  answered: [get_statement]
- kind: mention
  turns: ["günaydın", "Sam bana para gönderecek iban numaram lazım"]
  answered: [account_number]
- kind: mention
  turns: ["merhaba", "annem kartını kaybetmişti de yenisi kaç günde gelir"]
  answered: [card_delivery]
- kind: reason
  turns: ["Alice'e vadesizden 240 lira gönder, su faturasının yarısı bu", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Alice", amount: 240, from_account: checking}}
- kind: reason
  turns: ["kredi taksitine yetişsin diye Jordan Lee'ye 1750 lira göndereceğim", "vadesiz", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Jordan Lee", amount: 1750, from_account: checking}}
  not_answered: [loan_repayment]
- kind: reason
  turns: ["yurt dışına çıkacağım için internet faturasını şimdiden ödeyeyim", "410", "vadesiz", "evet"]
  done:
    - {task: pay_bill, slots: {biller: internet, amount: 410, from_account: checking}}
  not_answered: [card_abroad, international_transfer]
- kind: reason
  turns: ["iyi günler", "alışverişe çıkıcam da vadesizde ne kadar kalmış"]
  done:
    - {task: check_balance, slots: {account: checking}}
- kind: reason
  turns: ["Alice'e 330 tl yolla", "birikimden, vadesizdekiyle kart borcunu ödeyeceğim çünkü", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Alice", amount: 330, from_account: savings}}
  not_answered: [credit_card_bill]
- kind: follow_up
  turns: ["şubeler hafta içi kaça kadar açık", "ya cumartesi"]
  answered: [branch_hours, branch_hours]
- kind: follow_up
  turns: ["şubat ayında ne kadar harcadım", "peki ocakta"]
  done:
    - {task: check_spending, slots: {period: "2027-02-01..2027-02-28"}}
    - {task: check_spending, slots: {period: "2027-01-01..2027-01-31"}}
- kind: follow_up
  turns: ["geçen ay Uber'e ne kadar gitmiş", "ya Netflix"]
  done:
    - {task: check_spending, slots: {period: "2027-02-01..2027-02-28", merchant: "Uber"}}
    - {task: check_spending, slots: {period: "2027-02-01..2027-02-28", merchant: "Netflix"}}
- kind: follow_up
  turns: ["vadesiz hesabımın son işlemleri", "aynısını birikim için de"]
  done:
    - {task: recent_transactions, slots: {account: checking}}
    - {task: recent_transactions, slots: {account: savings}}
- kind: follow_up
  turns: ["havale kaç günde ulaşır", "başka bankaya olursa?"]
  answered: [transfer_time, transfer_time]
- kind: follow_up
  turns: ["birikim bakiyem ne kadar", "oradan Sam'e 350 lira gönder", "evet"]
  done:
    - {task: check_balance, slots: {account: savings}}
    - {task: transfer_money, slots: {payee: "Sam", amount: 350, from_account: savings}}
- kind: hand_off
  turns: ["müşteri temsilcisi", "neyse gerek kalmadı hallettim"]
- kind: hand_off
  turns: ["canlı desteğe aktar", "beklerken vadesiz bakiyemi söyler misin"]
  done:
    - {task: check_balance, slots: {account: checking}}
  hand_off: true
- kind: hand_off
  turns: ["temsilciyle görüşmek istiyorum", "kimse gelmiyor, bu arada kredi kartımı kapat çalındı", "evet"]
  done:
    - {task: block_card, slots: {card: credit}}
  hand_off: true
- kind: hand_off
  turns: ["iyi günler", "hesabımdan haberim olmadan para çekilmiş dolandırıldım"]
  hand_off: true
- kind: hand_off
  turns: ["operatöre bağlanayım", "beklemekten sıkıldım bağlama artık", "şubeler kaçta açılıyor"]
  answered: [branch_hours]
- kind: consent
  turns: ["banka kartımı kapat", "kapatın kapatın"]
  done:
    - {task: block_card, slots: {card: debit}}
- kind: consent
  turns: ["birikimden su faturasına 155 tl öde", "sana zahmet ödeyiver"]
  done:
    - {task: pay_bill, slots: {biller: water, amount: 155, from_account: savings}}
- kind: consent
  turns: ["Jordan Price'a birikimden 720 lira yolla", "galiba", "evet eminim gönder"]
  done:
    - {task: transfer_money, slots: {payee: "Jordan Price", amount: 720, from_account: savings}}
- kind: consent
  turns: ["vadesizden elektrik 333 tl öde", "tabii ki, çok sağol"]
  done:
    - {task: pay_bill, slots: {biller: electricity, amount: 333, from_account: checking}}
- kind: consent
  turns: ["vadesizden Sam'e 25 tl yolla", "evet", "evet"]
  done:
    - {task: transfer_money, slots: {payee: "Sam", amount: 25, from_account: checking}}
- kind: refusal
  turns: ["kredi kartımı kapat", "aman sakın kapatma"]
- kind: refusal
  turns: ["birikimden telefon faturası 290 tl öde", "onay vermiyorum"]
- kind: refusal
  turns: ["Jordan Lee'ye birikimden 500 gönder", "eşim de tamam derse evet", "hayır gönderme"]
- kind: refusal
  turns: ["vadesizden internet 380 tl öde", "hyr odeme yapma", "vadesizde ne kadar var"]
  done:
    - {task: check_balance, slots: {account: checking}}
- kind: refusal
  turns: ["banka kartımı kapat", "şimdilik açık kalsın"]
