# Model-written conversations. They start on Wednesday 2027-03-10 at 10:00.
- kind: plain
  turns: ["rezervasyonumu iptal ettirmek istiyorum", "58214", "evet"]
  done:
    - {task: cancel_booking, slots: {booking_no: 58214}}
- kind: plain
  turns: ["şikayet bildirecektim", "207", "klima su akıtıyor", "evet"]
  done:
    - {task: report_problem, slots: {room_no: 207, problem: "klima su akıtıyor"}}
- kind: plain
  turns: ["eşime buket yaptırmak istiyorum", "Hande", "bugün", "akşam 7", "1500 lira", "olur"]
  done:
    - {task: order_flowers, slots: {recipient: "Hande", date: "2027-03-10", time: "19:00", budget: 1500}}
- kind: plain
  turns: ["gecelik kaç para", "suit"]
  done:
    - {task: room_price, slots: {room_type: "süit"}}
- kind: plain
  turns: ["gelemiyoruz maalesef odayı iptal edin", "rezervasyon no 77315", "doğru", "sağolun"]
  done:
    - {task: cancel_booking, slots: {booking_no: 77315}}
  answered: [thanks]
- kind: multi_slot
  turns: ["oda lazım", "cuma gelip 3 gece kalacağız", "4 kişi, süit", "onay"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-12", nights: 3, guests: 4, room_type: "süit"}}
- kind: multi_slot
  turns: ["409 numaralı odadan yazıyorum şikayetim var", "yan odadan gece boyu müzik sesi geldi", "evet"]
  done:
    - {task: report_problem, slots: {room_no: 409, problem: "yan odadan gece boyu müzik sesi geldi"}}
- kind: multi_slot
  turns: ["yarın için deniz manzaralı oda ayırtmak istiyorum", "2 kişi 1 gece", "doğru"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-11", nights: 1, guests: 2, room_type: "deniz manzaralı"}}
- kind: multi_slot
  turns: ["ben eşim ve oğlum toplam 3 kişi 23 nisanda 2 geceliğine geleceğiz standart oda tutalım", "olur"]
  done:
    - {task: book_room, slots: {check_in: "2027-04-23", nights: 2, guests: 3, room_type: standart}}
- kind: multi_slot
  turns: ["rez no 19487 iptal lütfen", "evet iptal"]
  done:
    - {task: cancel_booking, slots: {booking_no: 19487}}
- kind: correction
  turns: ["51736 numaralı rezervasyonu iptal et", "son iki rakamı ters yazmışım 51763", "evet"]
  done:
    - {task: cancel_booking, slots: {booking_no: 51763}}
- kind: correction
  turns: ["22 Mart 1 gece 2 kişi süit ayırt", "oda tipini değiştirmek istiyorum", "deniz manzaralı", "onaylıyorum"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-22", nights: 1, guests: 2, room_type: "deniz manzaralı"}}
- kind: free_text
  turns: ["sorun bildirmek istiyorum", "510", "havuz çok soğuk ve kirliydi", "evet iletin"]
  done:
    - {task: report_problem, slots: {room_no: 510, problem: "havuz çok soğuk ve kirliydi"}}
  not_answered: [pool]
- kind: free_text
  turns: ["şikayet yazmak istiyorum", "422", "rezervasyonumu bana sormadan iptal edip başka oda vermişler", "evet"]
  done:
    - {task: report_problem, slots: {room_no: 422, problem: "rezervasyonumu bana sormadan iptal edip başka oda vermişler"}}
- kind: free_text
  turns: ["sikayet etmek istiyorum", "117", "havlu yok sabun yok hicbir sey yok", "evet"]
  done:
    - {task: report_problem, slots: {room_no: 117, problem: "havlu yok sabun yok hicbir sey yok"}}
- kind: side_question
  turns: ["yarın girişli 2 gece 2 kişilik oda ayırın", "süit ne kadardı", "standart olsun", "evet"]
  done:
    - {task: room_price, slots: {room_type: "süit"}}
    - {task: book_room, slots: {check_in: "2027-03-11", nights: 2, guests: 2, room_type: standart}}
- kind: side_question
  turns: ["rezervasyon iptali", "çıkış saati kaçtı sizde", "82046", "evet"]
  done:
    - {task: cancel_booking, slots: {booking_no: 82046}}
  answered: [check_in_times]
- kind: two_requests
  turns: ["iyi günler", "süit fiyatını söyleyin bir de köpek kabul ediyor musunuz"]
  done:
    - {task: room_price, slots: {room_type: "süit"}}
  answered: [pets]
- kind: two_requests
  turns: ["Aslı'ya yarın 12:00'de 600 tl çiçek gönderin, sonra da 66290 nolu rezervasyonu iptal edin", "evet", "devam", "evet"]
  done:
    - {task: order_flowers, slots: {recipient: "Aslı", date: "2027-03-11", time: "12:00", budget: 600}}
    - {task: cancel_booking, slots: {booking_no: 66290}}
- kind: all_of_them
  turns: ["merhabalar", "hem standart hem süit fiyatı lazım"]
  done:
    - {task: room_price, slots: {room_type: standart}}
    - {task: room_price, slots: {room_type: "süit"}}
- kind: all_of_them
  turns: ["odalar kaça", "tamamını yazar mısın", "sağol"]
  done:
    - {task: room_price, slots: {room_type: standart}}
    - {task: room_price, slots: {room_type: "deniz manzaralı"}}
    - {task: room_price, slots: {room_type: "süit"}}
  answered: [thanks]
- kind: wait
  turns: ["24 Mart'a 3 gece oda ayırın", "arkadaşlara soruyorum bekleyin", "az daha", "şimdi yazıyorlar", "5 kişi", "süit", "evet"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-24", nights: 3, guests: 5, room_type: "süit"}}
- kind: wait
  turns: ["70558 nolu rezervasyonu iptal et", "dur bi numarayı kontrol edeyim", "tamam devam", "evet"]
  done:
    - {task: cancel_booking, slots: {booking_no: 70558}}
- kind: cannot_provide
  turns: ["şikayetim var", "oda numaramı vermek istemiyorum", "peki 226", "çarşaflar lekeli", "evet"]
  done:
    - {task: report_problem, slots: {room_no: 226, problem: "çarşaflar lekeli"}}
- kind: cannot_provide
  turns: ["8 Mayıs girişli oda ayırın", "daha karar vermedik ona", "3 gece yazın", "2", "standart", "evet"]
  done:
    - {task: book_room, slots: {check_in: "2027-05-08", nights: 3, guests: 2, room_type: standart}}
- kind: leaving
  turns: ["şikayetim var", "319", "aman uğraşmayacağım unutun gitsin"]
- kind: leaving
  turns: ["Ece'ye buket yaptıracağım", "yarın", "bu işten cayıyorum"]
- kind: negation
  turns: ["iyi günler", "resepsiyona bağlamanıza gerek yok otopark var mı söyleyin yeter"]
  answered: [parking]
- kind: negation
  turns: ["çiçek gönderin Defne'ye", "bugün olmaz yarın", "18:00", "550 tl", "evet"]
  done:
    - {task: order_flowers, slots: {recipient: "Defne", date: "2027-03-11", time: "18:00", budget: 550}}
- kind: mention
  turns: ["merhabalar", "resepsiyondaki arkadaş vale var demişti doğru mu"]
  answered: [parking]
- kind: mention
  turns: ["selam", "süitte kalıyoruz, çıkışı kaçta yapmamız gerekiyor"]
  answered: [check_in_times]
- kind: reason
  turns: ["kahvaltıda sürpriz olsun diye Gül'e yarın 08:30'da çiçek gönderin", "900 lira", "evet"]
  done:
    - {task: order_flowers, slots: {recipient: "Gül", date: "2027-03-11", time: "08:30", budget: 900}}
  not_answered: [breakfast]
- kind: reason
  turns: ["günaydın", "bütçe yapıyorum da rezervasyondan önce süit kaç para öğreneyim"]
  done:
    - {task: room_price, slots: {room_type: "süit"}}
- kind: follow_up
  turns: ["otopark var mı", "ücretli mi peki"]
  answered: [parking, parking]
- kind: follow_up
  turns: ["giriş saat kaçta", "daha erken gelsek?"]
  answered: [check_in_times, check_in_times]
- kind: hand_off
  turns: ["canlı destek lütfen", "beklerken sorayım kahvaltı kaçta"]
  answered: [breakfast]
  hand_off: true
- kind: hand_off
  turns: ["otopark var mı", "bu cevap yetmedi bana çalışanlardan birini bağla"]
  answered: [parking]
  hand_off: true
- kind: consent
  turns: ["Yasemin'e cuma 19:00'da 1100 tl çiçek gönderin", "çok iyi, verin siparişi"]
  done:
    - {task: order_flowers, slots: {recipient: "Yasemin", date: "2027-03-12", time: "19:00", budget: 1100}}
- kind: consent
  turns: ["6 Nisan 3 gece 2 kişi deniz manzaralı oda tutun", "bize uyar"]
  done:
    - {task: book_room, slots: {check_in: "2027-04-06", nights: 3, guests: 2, room_type: "deniz manzaralı"}}
- kind: refusal
  turns: ["Berna'ya yarın 10:00'da 3000 tl çiçek", "istemiyorum kalsın"]
