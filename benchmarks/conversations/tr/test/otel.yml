# Model-written conversations. They start on Wednesday 2027-03-10 at 10:00.
- kind: plain
  turns: ["oda ayırtacaktım", "20 Mart", "3", "2", "standart", "evet"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-20", nights: 3, guests: 2, room_type: standart}}
- kind: plain
  turns: ["merhaba", "rezervasyon yaptırmak istiyoruz", "yarın", "iki gece", "üç kişiyiz", "süit olsun", "onaylıyorum"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-11", nights: 2, guests: 3, room_type: "süit"}}
  answered: [greet]
- kind: plain
  turns: ["çiçek siparişi vermek istiyorum", "Gizem Aksoy", "cuma", "18:30", "900 tl", "evet"]
  done:
    - {task: order_flowers, slots: {recipient: "Gizem Aksoy", date: "2027-03-12", time: "18:30", budget: 900}}
- kind: plain
  turns: ["kahvaltı fiyata dahil miydi", "teşekkürler"]
  answered: [breakfast, thanks]
- kind: plain
  turns: ["yer ayirtmak istiyom", "3 nisan", "1 gece", "tek kisi", "normal oda", "tamam"]
  done:
    - {task: book_room, slots: {check_in: "2027-04-03", nights: 1, guests: 1, room_type: standart}}
- kind: plain
  turns: ["merhaba", "arabayla geliyoruz park edecek yeriniz var mı"]
  answered: [parking]
- kind: plain
  turns: ["sizde kalmak istiyoruz", "bu cumartesi", "4 gece"]
  open: book_room
- kind: plain
  turns: ["rezervasyon", "15 mayısta geliyoruz", "bir hafta, yani 7 gece", "2 yetişkin", "deniz gören", "uygundur"]
  done:
    - {task: book_room, slots: {check_in: "2027-05-15", nights: 7, guests: 2, room_type: "deniz manzaralı"}}
- kind: plain
  turns: ["odaya cicek yollatcam", "Tuğçe'ye", "yarin", "14.00", "bin lira", "evt"]
  done:
    - {task: order_flowers, slots: {recipient: "Tuğçe", date: "2027-03-11", time: "14:00", budget: 1000}}
- kind: plain
  turns: ["selam", "odaya kaçta girebiliyoruz"]
  answered: [check_in_times]
- kind: multi_slot
  turns: ["18 Mart girişli 2 gece 2 kişi standart oda ayırın", "evet"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-18", nights: 2, guests: 2, room_type: standart}}
- kind: multi_slot
  turns: ["63120 nolu rezervasyonumu iptal edin", "evet"]
  done:
    - {task: cancel_booking, slots: {booking_no: 63120}}
- kind: multi_slot
  turns: ["Zeynep Arslan'a yarın 20:00'de 1200 liralık çiçek gönderin", "evet"]
  done:
    - {task: order_flowers, slots: {recipient: "Zeynep Arslan", date: "2027-03-11", time: "20:00", budget: 1200}}
- kind: multi_slot
  turns: ["selam", "süitin geceliği ne kadar"]
  done:
    - {task: room_price, slots: {room_type: "süit"}}
- kind: multi_slot
  turns: ["üç kişi beş gece kalacağız yer ayırır mısınız", "10 Nisan", "deniz manzaralı", "tamamdır"]
  done:
    - {task: book_room, slots: {check_in: "2027-04-10", nights: 5, guests: 3, room_type: "deniz manzaralı"}}
- kind: multi_slot
  turns: ["çiçek sipariş edeceğim", "Burcu için, pazar günü", "sabah 9'da, 650 tl'lik olsun", "evet"]
  done:
    - {task: order_flowers, slots: {recipient: "Burcu", date: "2027-03-14", time: "09:00", budget: 650}}
- kind: multi_slot
  turns: ["rezervasyon yapalım", "1 haziran, 6 gece, 2 kişi, suit", "evet ayırın"]
  done:
    - {task: book_room, slots: {check_in: "2027-06-01", nights: 6, guests: 2, room_type: "süit"}}
- kind: multi_slot
  turns: ["800 liralık bir buket yaptırmak istiyorum", "Kemal Öztürk", "16 mart 11:00", "evet"]
  done:
    - {task: order_flowers, slots: {recipient: "Kemal Öztürk", date: "2027-03-16", time: "11:00", budget: 800}}
- kind: multi_slot
  turns: ["günaydın", "standart oda kaca"]
  done:
    - {task: room_price, slots: {room_type: standart}}
- kind: multi_slot
  turns: ["oda ayırt", "27 mart", "4 gece kalırız 2 kişiyiz", "ekonomik olanı", "evet"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-27", nights: 4, guests: 2, room_type: standart}}
- kind: multi_slot
  turns: ["cumartesi akşam 9'da odaya çiçek gelsin", "İrem", "2 bin tl", "onaylıyorum"]
  done:
    - {task: order_flowers, slots: {recipient: "İrem", date: "2027-03-13", time: "21:00", budget: 2000}}
- kind: multi_slot
  turns: ["bugün giriş tek gece tek kişi süit rezerve eder misiniz", "evet lütfen"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-10", nights: 1, guests: 1, room_type: "süit"}}
- kind: correction
  turns: ["19 Mart 2 gece 2 kişi standart oda ayır", "pardon 3 kişiyiz", "evet"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-19", nights: 2, guests: 3, room_type: standart}}
- kind: correction
  turns: ["5 Nisan girişli 3 gece 2 kişilik süit ayırın", "yok 4 gece olsun kişi de 3", "tamam"]
  done:
    - {task: book_room, slots: {check_in: "2027-04-05", nights: 4, guests: 3, room_type: "süit"}}
- kind: correction
  turns: ["Melis'e yarın 17:00'de 700 tl çiçek gönder", "saati 19:30 yapalım", "evet"]
  done:
    - {task: order_flowers, slots: {recipient: "Melis", date: "2027-03-11", time: "19:30", budget: 700}}
- kind: correction
  turns: ["cuma girişli 2 gece 2 kişi standart oda istiyorum", "cuma değil cumartesi gireceğiz", "evet"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-13", nights: 2, guests: 2, room_type: standart}}
- kind: correction
  turns: ["Seda için bugün 16:00'da 500 liralık buket", "ismi yanlış yazdım Sevda olacak", "evet"]
  done:
    - {task: order_flowers, slots: {recipient: "Sevda", date: "2027-03-10", time: "16:00", budget: 500}}
- kind: correction
  turns: ["112 nolu oda için şikayetim var", "sıcak su gelmiyor", "oda 121 olacaktı kusura bakmayın", "evet"]
  done:
    - {task: report_problem, slots: {room_no: 121, problem: "sıcak su gelmiyor"}}
- kind: free_text
  turns: ["şikayetim var", "304", "kahvaltı saat dokuzda bitmişti hiçbir şey kalmamıştı", "evet"]
  done:
    - {task: report_problem, slots: {room_no: 304, problem: "kahvaltı saat dokuzda bitmişti hiçbir şey kalmamıştı"}}
  not_answered: [breakfast]
- kind: free_text
  turns: ["oda 218 şikayet kaydı açın", "otoparkta arabamı çizmişler", "onaylıyorum"]
  done:
    - {task: report_problem, slots: {room_no: 218, problem: "otoparkta arabamı çizmişler"}}
  not_answered: [parking]
- kind: free_text
  turns: ["bi şikayetim olacak", "105", "resepsiyondaki yetkiliyle görüşmek istedim kimse ilgilenmedi", "evet"]
  done:
    - {task: report_problem, slots: {room_no: 105, problem: "resepsiyondaki yetkiliyle görüşmek istedim kimse ilgilenmedi"}}
- kind: free_text
  turns: ["333 numarada problem var", "komşu odanın köpeği sabaha kadar havladı", "gönder"]
  done:
    - {task: report_problem, slots: {room_no: 333, problem: "komşu odanın köpeği sabaha kadar havladı"}}
  not_answered: [pets]
- kind: free_text
  turns: ["yönetime şikayetim var", "601", "giriş saati 14 dediniz odayı 17de verdiniz", "evet"]
  done:
    - {task: report_problem, slots: {room_no: 601, problem: "giriş saati 14 dediniz odayı 17de verdiniz"}}
  not_answered: [check_in_times]
- kind: free_text
  turns: ["odayla ilgili şikayet", "240", "sipariş ettiğim çiçek solmuş geldi, 900 lira verdim bir de", "aynen"]
  done:
    - {task: report_problem, slots: {room_no: 240, problem: "sipariş ettiğim çiçek solmuş geldi, 900 lira verdim bir de"}}
- kind: side_question
  turns: ["oda ayırtmak istiyorum", "26 Mart", "kahvaltı dahil mi bu arada", "2 gece", "2", "standart", "evet"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-26", nights: 2, guests: 2, room_type: standart}}
  answered: [breakfast]
- kind: side_question
  turns: ["2 Nisan 3 gece 2 kişi deniz manzaralı ayır", "otoparkınız var mıydı", "evet devam", "evet"]
  done:
    - {task: book_room, slots: {check_in: "2027-04-02", nights: 3, guests: 2, room_type: "deniz manzaralı"}}
  answered: [parking]
- kind: side_question
  turns: ["çiçek göndereceğim", "Pınar", "cuma", "odaya giriş kaçta başlıyordu", "15:00", "750 lira", "evet"]
  done:
    - {task: order_flowers, slots: {recipient: "Pınar", date: "2027-03-12", time: "15:00", budget: 750}}
  answered: [check_in_times]
- kind: side_question
  turns: ["rezervasyon yapacağım", "kedimizi getirebiliyor muyuz"]
  answered: [pets]
  open: book_room
- kind: side_question
  turns: ["17 Nisan 2 gece 4 kişi süit istiyorum", "çocuklar için havuz var mı", "devam edelim", "onaylıyorum"]
  done:
    - {task: book_room, slots: {check_in: "2027-04-17", nights: 2, guests: 4, room_type: "süit"}}
  answered: [pool]
- kind: two_requests
  turns: ["34871 nolu rezervasyonu iptal edin, yerine yeni oda ayırtacağım", "evet", "9 Nisan", "2", "2", "standart", "evet"]
  done:
    - {task: cancel_booking, slots: {booking_no: 34871}}
    - {task: book_room, slots: {check_in: "2027-04-09", nights: 2, guests: 2, room_type: standart}}
- kind: two_requests
  turns: ["merhaba", "havuz kaça kadar açık bir de otopark ücretli mi"]
  answered: [pool, parking]
- kind: two_requests
  turns: ["cuma girişli 2 gece 2 kişi süit ayırın ve odaya çiçek de istiyorum", "evet", "Ebru", "12 mart", "16:00", "1000 tl", "evet"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-12", nights: 2, guests: 2, room_type: "süit"}}
    - {task: order_flowers, slots: {recipient: "Ebru", date: "2027-03-12", time: "16:00", budget: 1000}}
- kind: two_requests
  turns: ["20415 nolu rezervasyonu iptal et, 20416 nolu olanı da iptal et", "evet", "evet", "evet"]
  done:
    - {task: cancel_booking, slots: {booking_no: 20415}}
    - {task: cancel_booking, slots: {booking_no: 20416}}
- kind: two_requests
  turns: ["kahvaltı kaçta onu öğreneyim, ayrıca bir şikayetim var", "208", "minibar çalışmıyor", "evet"]
  done:
    - {task: report_problem, slots: {room_no: 208, problem: "minibar çalışmıyor"}}
  answered: [breakfast]
- kind: all_of_them
  turns: ["oda fiyatlarını öğrenebilir miyim", "hepsini söyle"]
  done:
    - {task: room_price, slots: {room_type: standart}}
    - {task: room_price, slots: {room_type: "deniz manzaralı"}}
    - {task: room_price, slots: {room_type: "süit"}}
- kind: all_of_them
  turns: ["gecelik ücret ne", "üçünü de merak ediyorum"]
  done:
    - {task: room_price, slots: {room_type: standart}}
    - {task: room_price, slots: {room_type: "deniz manzaralı"}}
    - {task: room_price, slots: {room_type: "süit"}}
- kind: all_of_them
  turns: ["rezervasyon iptal edeceğim", "45102 ve 45103, ikisi de", "evet", "evet", "evet"]
  done:
    - {task: cancel_booking, slots: {booking_no: 45102}}
    - {task: cancel_booking, slots: {booking_no: 45103}}
- kind: all_of_them
  turns: ["merhaba", "tüm oda tiplerinin fiyatı nedir"]
  done:
    - {task: room_price, slots: {room_type: standart}}
    - {task: room_price, slots: {room_type: "deniz manzaralı"}}
    - {task: room_price, slots: {room_type: "süit"}}
- kind: all_of_them
  turns: ["fiyat alabilir miyim", "deniz manzaralı ile süit, her ikisi"]
  done:
    - {task: room_price, slots: {room_type: "deniz manzaralı"}}
    - {task: room_price, slots: {room_type: "süit"}}
- kind: wait
  turns: ["rezervasyonumu iptal edin", "maile bakıyorum bi dk", "93027", "evet"]
  done:
    - {task: cancel_booking, slots: {booking_no: 93027}}
- kind: wait
  turns: ["oda ayırtacağım", "takvime bakayım hemen", "30 Nisan", "2", "2", "süit", "evet"]
  done:
    - {task: book_room, slots: {check_in: "2027-04-30", nights: 2, guests: 2, room_type: "süit"}}
- kind: wait
  turns: ["şikayetim var", "415", "bir saniye yazıyorum", "balkon kapısı kilitlenmiyor", "evet"]
  done:
    - {task: report_problem, slots: {room_no: 415, problem: "balkon kapısı kilitlenmiyor"}}
- kind: wait
  turns: ["çiçek siparişi", "telefonum çalıyor döneceğim hemen"]
  open: order_flowers
- kind: wait
  turns: ["Nazlı'ya yarın 13:00'te çiçek yollayın", "hmm düşüneyim", "850 olsun", "evet"]
  done:
    - {task: order_flowers, slots: {recipient: "Nazlı", date: "2027-03-11", time: "13:00", budget: 850}}
- kind: cannot_provide
  turns: ["rezervasyonu iptal etmek istiyorum", "numarayı bulamıyorum", "tamam mailde varmış 28364", "evet"]
  done:
    - {task: cancel_booking, slots: {booking_no: 28364}}
- kind: cannot_provide
  turns: ["oda ayırtmak istiyorum", "tarih henüz belli değil", "netleşince yazarım kalsın"]
- kind: cannot_provide
  turns: ["rezervasyon iptali", "bana numara falan gelmedi"]
  open: cancel_booking
- kind: cannot_provide
  turns: ["odamı iptal ettireceğim", "hatırlamıyorum ki", "resepsiyona bağlayın o zaman"]
  hand_off: true
- kind: cannot_provide
  turns: ["Cansu'ya cuma çiçek gönderin", "kaçta odada olur bilemiyorum", "20:00 diyelim", "700 tl", "evet"]
  done:
    - {task: order_flowers, slots: {recipient: "Cansu", date: "2027-03-12", time: "20:00", budget: 700}}
- kind: leaving
  turns: ["oda ayırtacaktım", "21 mart", "neyse başka otele bakacağım"]
- kind: leaving
  turns: ["çiçek göndermek istiyorum", "boş verin kendim alırım"]
- kind: leaving
  turns: ["rezervasyonumu iptal edin", "durun durun geliyoruz, iptale gerek kalmadı"]
- kind: leaving
  turns: ["iyi günler", "yarına oda ayırın diyecektim ama vazgeçtim"]
- kind: leaving
  turns: ["cuma 2 gece oda lazım", "sonra devam ederim şimdilik bırakalım", "havuz ısıtmalı mı"]
  answered: [pool]
- kind: negation
  turns: ["günaydın", "rezervasyonumu iptal etmek istemiyorum sadece giriş saatini soracağım"]
  answered: [check_in_times]
- kind: negation
  turns: ["merhaba", "şikayet değil, kahvaltı kaçta bitiyor onu merak ettim"]
  answered: [breakfast]
- kind: negation
  turns: ["selam", "oda ayırtmayacağım şimdilik, standart fiyatını öğrensem yeter"]
  done:
    - {task: room_price, slots: {room_type: standart}}
- kind: negation
  turns: ["25 Mart 2 gece 2 kişi oda ayırın", "süit istemem standart olsun", "evet"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-25", nights: 2, guests: 2, room_type: standart}}
- kind: negation
  turns: ["günaydın", "evcil hayvanımız yok, havuzu soracaktım açık mı"]
  answered: [pool]
  not_answered: [pets]
- kind: mention
  turns: ["iyi günler", "geçen hafta oda ayırtmıştım, kahvaltı dahil mi"]
  answered: [breakfast]
- kind: mention
  turns: ["selam", "karşımda canlı biri mi var bot mu"]
- kind: mention
  turns: ["günaydın", "geçen sefer rezervasyonu iptal etmek zorunda kalmıştık, bu sefer geliyoruz, köpek getirebilir miyiz"]
  answered: [pets]
- kind: mention
  turns: ["merhaba", "gönderdiğiniz çiçek çok güzeldi teşekkür ederim"]
  answered: [thanks]
- kind: mention
  turns: ["iyi günler", "yorumlarda şikayet eden olmuş da havuz gerçekten ısıtmalı mı"]
  answered: [pool]
- kind: reason
  turns: ["köpeğim hastalandığı için 37209 nolu rezervasyonu iptal etmem gerekiyor", "evet"]
  done:
    - {task: cancel_booking, slots: {booking_no: 37209}}
  not_answered: [pets]
- kind: reason
  turns: ["havuzunuzu çok övdüler o yüzden 7 Mayıs'a oda ayırtmak istiyorum", "2 gece", "2 kişi", "standart", "evet"]
  done:
    - {task: book_room, slots: {check_in: "2027-05-07", nights: 2, guests: 2, room_type: standart}}
  not_answered: [pool]
- kind: reason
  turns: ["uçağımız iptal oldu, bugün için oda lazım", "1", "2", "standart", "evet"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-10", nights: 1, guests: 2, room_type: standart}}
- kind: reason
  turns: ["başka yerde oda ayırttık o yüzden 84451 nolu rezervasyonu iptal edin", "evet"]
  done:
    - {task: cancel_booking, slots: {booking_no: 84451}}
- kind: reason
  turns: ["çok şikayet ediyor ilgisizim diye, eşime çiçek göndereyim", "Sibel", "bugün", "21:00", "1250", "evet"]
  done:
    - {task: order_flowers, slots: {recipient: "Sibel", date: "2027-03-10", time: "21:00", budget: 1250}}
- kind: follow_up
  turns: ["kahvaltı kaçta başlıyor", "hafta sonu da mı aynı"]
  answered: [breakfast, breakfast]
- kind: follow_up
  turns: ["standart oda ne kadar", "ya süit"]
  done:
    - {task: room_price, slots: {room_type: standart}}
    - {task: room_price, slots: {room_type: "süit"}}
- kind: follow_up
  turns: ["köpek kabul ediyor musunuz", "ekstra bir şey ödüyor muyuz onun için"]
  answered: [pets, pets]
- kind: follow_up
  turns: ["havuz kaçta açılıyor", "kaçta kapanıyor peki", "çocuklar için de var mı"]
  answered: [pool, pool, pool]
- kind: follow_up
  turns: ["süit kaç lira", "deniz manzaralısı?", "standart?"]
  done:
    - {task: room_price, slots: {room_type: "süit"}}
    - {task: room_price, slots: {room_type: "deniz manzaralı"}}
    - {task: room_price, slots: {room_type: standart}}
- kind: hand_off
  turns: ["selam", "resepsiyondan biriyle konuşabilir miyim"]
  hand_off: true
- kind: hand_off
  turns: ["yetkili birine bağlayın", "tamam gerek yok çözdüm"]
- kind: hand_off
  turns: ["oda ayırtacağım", "14 nisan", "bunu bir insanla halletsem daha iyi"]
  hand_off: true
- kind: hand_off
  turns: ["müdürle görüşmek istiyorum", "o gelene kadar 50318 nolu rezervasyonu iptal edin", "evet"]
  done:
    - {task: cancel_booking, slots: {booking_no: 50318}}
  hand_off: true
- kind: hand_off
  turns: ["temsilciye aktarır mısın", "bekleyemeyeceğim boşver", "süit ne kadar"]
  done:
    - {task: room_price, slots: {room_type: "süit"}}
- kind: consent
  turns: ["61842 nolu rezervasyonu iptal edin", "evet iptal edin gitsin"]
  done:
    - {task: cancel_booking, slots: {booking_no: 61842}}
- kind: consent
  turns: ["28 Mart 2 gece 2 kişi süit ayırın", "harika, aynen böyle ayırın"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-28", nights: 2, guests: 2, room_type: "süit"}}
- kind: consent
  turns: ["rezervasyon iptali", "12975", "iptal edebilirsiniz"]
  done:
    - {task: cancel_booking, slots: {booking_no: 12975}}
- kind: consent
  turns: ["oda 502 şikayetim var", "asansör sesi uyutmuyor", "aynen bu şekilde iletin lütfen"]
  done:
    - {task: report_problem, slots: {room_no: 502, problem: "asansör sesi uyutmuyor"}}
- kind: consent
  turns: ["yarın 1 gece 1 kişi standart oda ayır", "olabilir sanki", "evet kesin ayır"]
  done:
    - {task: book_room, slots: {check_in: "2027-03-11", nights: 1, guests: 1, room_type: standart}}
- kind: refusal
  turns: ["39560 nolu rezervasyonu iptal et", "hayır iptal etme"]
- kind: refusal
  turns: ["cuma 2 gece 2 kişi süit ayırın", "yok ayırmayın"]
- kind: refusal
  turns: ["oda 144 şikayetim var", "temizlik geç geldi", "iletmeyin kimsenin başı yanmasın"]
- kind: refusal
  turns: ["74018 numaralı rezervasyon iptal olsun", "yok rezervasyonum dursun"]
- kind: refusal
  turns: ["11 Nisan 5 gece 2 kişi standart ayırt", "indirim yaparsanız evet", "hayır o zaman"]
- kind: refusal
  turns: ["yarın 3 gece 4 kişi deniz manzaralı oda ayır", "onaylamıyorum", "standart kaç paraydı"]
  done:
    - {task: room_price, slots: {room_type: standart}}
