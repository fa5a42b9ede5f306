# Model-written conversations. They start on Wednesday 2027-03-10 at 10:00.
- kind: plain
  turns: ["kurye çağıracaktım", "Üsküdar", "yarın", "14:00", "2", "evet"]
  done:
    - {task: request_pickup, slots: {district: "Üsküdar", date: "2027-03-11", time: "14:00", parcels: 2}}
- kind: plain
  turns: ["selam", "evden paket aldırmak istiyorum", "Keçiören", "cuma", "sabah 10", "bir tane", "olur"]
  done:
    - {task: request_pickup, slots: {district: "Keçiören", date: "2027-03-12", time: "10:00", parcels: 1}}
  answered: [greet]
- kind: plain
  turns: ["paketime sigorta yaptırmak istiyorum", "903412", "4000 tl", "onaylıyorum"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 903412, value: 4000}}
- kind: plain
  turns: ["şube akşam kaçta kapanıyo", "sağol"]
  answered: [branch_hours, thanks]
- kind: plain
  turns: ["kurye lazim", "karsiyaka", "bugun", "16.30", "3 koli", "tmm"]
  done:
    - {task: request_pickup, slots: {district: karsiyaka, date: "2027-03-10", time: "16:30", parcels: 3}}
- kind: plain
  turns: ["merhaba", "Trabzon'a kaç günde varır"]
  answered: [delivery_time]
- kind: plain
  turns: ["adresten alım yapıyor musunuz kurye isteyeceğim", "Maltepe", "pazartesi"]
  open: request_pickup
- kind: plain
  turns: ["dükkana kurye gelsin", "Selçuklu'dayız", "17 Mart", "öğleden sonra 3", "on iki paket", "uygundur"]
  done:
    - {task: request_pickup, slots: {district: "Selçuklu", date: "2027-03-17", time: "15:00", parcels: 12}}
- kind: plain
  turns: ["kargoyu sigortalatcam", "no 660241", "1.250", "evt"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 660241, value: 1250}}
- kind: plain
  turns: ["selam", "kargoyla bal gönderilir mi"]
  answered: [prohibited_items]
- kind: multi_slot
  turns: ["yarın 11:00'de Beşiktaş'a kurye gelsin 2 paket var", "evet"]
  done:
    - {task: request_pickup, slots: {district: "Beşiktaş", date: "2027-03-11", time: "11:00", parcels: 2}}
- kind: multi_slot
  turns: ["795320 nolu gönderiyi durdurun", "evet"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 795320}}
- kind: multi_slot
  turns: ["356148 numaralı kargoyu 6000 liraya sigortalayın", "evet"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 356148, value: 6000}}
- kind: multi_slot
  turns: ["selam", "büyük koli kaç liraya gidiyor"]
  done:
    - {task: get_price, slots: {size: "büyük koli"}}
- kind: multi_slot
  turns: ["6 koli için kurye çağırmak istiyorum", "Buca", "yarın sabah 9'da", "evet"]
  done:
    - {task: request_pickup, slots: {district: "Buca", date: "2027-03-11", time: "09:00", parcels: 6}}
- kind: multi_slot
  turns: ["Etimesgut'tan alınacak paketim var", "15 mart saat 17:00, tek paket", "doğru"]
  done:
    - {task: request_pickup, slots: {district: "Etimesgut", date: "2027-03-15", time: "17:00", parcels: 1}}
- kind: multi_slot
  turns: ["kurye talebi", "Ataşehir yarın 15:30 3 paket", "evet çağır"]
  done:
    - {task: request_pickup, slots: {district: "Ataşehir", date: "2027-03-11", time: "15:30", parcels: 3}}
- kind: multi_slot
  turns: ["merhabalar", "zarf kaca gidiyo"]
  done:
    - {task: get_price, slots: {size: zarf}}
- kind: multi_slot
  turns: ["takip 203771 teslim edilmesin durdurun", "evet durdur"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 203771}}
- kind: multi_slot
  turns: ["değeri 2.300 TL olan 684419 nolu gönderime sigorta ekleyin", "Onaylıyorum"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 684419, value: 2300}}
- kind: multi_slot
  turns: ["Osmangazi'deki depodan 22 Mart 14:00'te 20 koli aldıracağım", "evet"]
  done:
    - {task: request_pickup, slots: {district: "Osmangazi", date: "2027-03-22", time: "14:00", parcels: 20}}
- kind: multi_slot
  turns: ["kargo sigortası", "3200 lira değerinde, numarası 471558", "evet"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 471558, value: 3200}}
- kind: correction
  turns: ["Kartal'a yarın 14:00'te kurye 2 paket", "3 paket oldu bu arada", "evet"]
  done:
    - {task: request_pickup, slots: {district: "Kartal", date: "2027-03-11", time: "14:00", parcels: 3}}
- kind: correction
  turns: ["612483 nolu kargoyu durdur", "yanlış yazmışım 612438", "evet"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 612438}}
- kind: correction
  turns: ["Bakırköy'e cuma 11:00'de 1 paket için kurye", "yok pazartesi 15:00 olsun", "evet"]
  done:
    - {task: request_pickup, slots: {district: "Bakırköy", date: "2027-03-15", time: "15:00", parcels: 1}}
- kind: correction
  turns: ["Mamak'a yarın 12:00'de kurye gelsin 4 koli", "Mamak değil Altındağ", "evet"]
  done:
    - {task: request_pickup, slots: {district: "Altındağ", date: "2027-03-11", time: "12:00", parcels: 4}}
- kind: correction
  turns: ["sigorta yapalım", "158204", "pardon takip no 158240 olacak", "800 lira", "evet"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 158240, value: 800}}
- kind: correction
  turns: ["945067 için 12000 tl sigorta yap", "bir sıfır fazla olmuş 1200", "evet"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 945067, value: 1200}}
- kind: free_text
  turns: ["şikayetim var", "şube çalışma saatinde kapalıydı kapıda kaldım", "evet"]
  done:
    - {task: file_complaint, slots: {complaint: "şube çalışma saatinde kapalıydı kapıda kaldım"}}
  not_answered: [branch_hours]
- kind: free_text
  turns: ["şikayet edeceğim", "iki günde gider dediniz dokuz gün oldu", "evet kaydedin"]
  done:
    - {task: file_complaint, slots: {complaint: "iki günde gider dediniz dokuz gün oldu"}}
  not_answered: [delivery_time]
- kind: free_text
  turns: ["bir şikayetim olacak", "kurye çağırdım üç gündür gelen giden yok", "onaylıyorum"]
  done:
    - {task: file_complaint, slots: {complaint: "kurye çağırdım üç gündür gelen giden yok"}}
- kind: free_text
  turns: ["sikayetim var", "kucuk koli icin buyuk koli ucreti aldilar", "evet"]
  done:
    - {task: file_complaint, slots: {complaint: "kucuk koli icin buyuk koli ucreti aldilar"}}
- kind: free_text
  turns: ["şikayette bulunmak istiyorum", "Almanya'ya yolladığım paket gümrükte kaybolmuş", "evet"]
  done:
    - {task: file_complaint, slots: {complaint: "Almanya'ya yolladığım paket gümrükte kaybolmuş"}}
  not_answered: [international]
- kind: free_text
  turns: ["şikayet yazacağım", "gönderiyi durdurun dedim yine de teslim etmişsiniz", "aynen"]
  done:
    - {task: file_complaint, slots: {complaint: "gönderiyi durdurun dedim yine de teslim etmişsiniz"}}
- kind: side_question
  turns: ["kurye çağır", "Fatih", "parfüm gönderebiliyor muyum bu arada", "yarın", "13:00", "1", "evet"]
  done:
    - {task: request_pickup, slots: {district: "Fatih", date: "2027-03-11", time: "13:00", parcels: 1}}
  answered: [prohibited_items]
- kind: side_question
  turns: ["Çiğli'ye cuma 10:00'da 2 paket için kurye", "kaç günde teslim ediliyor", "evet devam", "evet"]
  done:
    - {task: request_pickup, slots: {district: "Çiğli", date: "2027-03-12", time: "10:00", parcels: 2}}
  answered: [delivery_time]
- kind: side_question
  turns: ["gönderimi durdurun", "şubeler kaça kadar açık", "327654", "evet"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 327654}}
  answered: [branch_hours]
- kind: side_question
  turns: ["sigorta yaptırmak istiyorum", "yurt dışına da gönderiyor musunuz"]
  answered: [international]
  open: insure_parcel
- kind: side_question
  turns: ["809132 nolu kargoyu 5000 tl sigortala", "alıcı evde yoksa ne oluyor", "devam edelim", "onaylıyorum"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 809132, value: 5000}}
  answered: [not_at_home]
- kind: two_requests
  turns: ["514209 nolu gönderiyi durdurun bir de kurye çağırın", "evet", "Esenyurt", "yarın", "11:00", "1", "evet"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 514209}}
    - {task: request_pickup, slots: {district: "Esenyurt", date: "2027-03-11", time: "11:00", parcels: 1}}
- kind: two_requests
  turns: ["merhaba", "cumartesi açık mısınız ve pil gönderilebiliyor mu"]
  answered: [branch_hours, prohibited_items]
- kind: two_requests
  turns: ["688310 nolu kargoyu durdur, ayrıca şikayetim var", "evet", "şubede yanlış etiket basmışlar", "evet"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 688310}}
    - {task: file_complaint, slots: {complaint: "şubede yanlış etiket basmışlar"}}
- kind: two_requests
  turns: ["402117 nolu gönderiyi 1000 tl, 402118 nolu gönderiyi 2500 tl sigortalayın", "evet", "evet", "evet"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 402117, value: 1000}}
    - {task: insure_parcel, slots: {tracking_no: 402118, value: 2500}}
- kind: two_requests
  turns: ["küçük koli fiyatını söyle sonra da kurye isteyeceğim", "Gebze", "cuma", "14:30", "2", "evet"]
  done:
    - {task: get_price, slots: {size: "küçük koli"}}
    - {task: request_pickup, slots: {district: "Gebze", date: "2027-03-12", time: "14:30", parcels: 2}}
- kind: all_of_them
  turns: ["fiyatlarınız ne", "hepsini söyler misin"]
  done:
    - {task: get_price, slots: {size: zarf}}
    - {task: get_price, slots: {size: "küçük koli"}}
    - {task: get_price, slots: {size: "büyük koli"}}
- kind: all_of_them
  turns: ["gönderi ücreti öğrenecektim", "üçü de"]
  done:
    - {task: get_price, slots: {size: zarf}}
    - {task: get_price, slots: {size: "küçük koli"}}
    - {task: get_price, slots: {size: "büyük koli"}}
- kind: all_of_them
  turns: ["kargo durduracağım", "iki tane var 720451 ve 720452 ikisini de", "evet", "evet", "evet"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 720451}}
    - {task: stop_shipment, slots: {tracking_no: 720452}}
- kind: all_of_them
  turns: ["merhaba", "bütün boyların ücretini yazar mısınız"]
  done:
    - {task: get_price, slots: {size: zarf}}
    - {task: get_price, slots: {size: "küçük koli"}}
    - {task: get_price, slots: {size: "büyük koli"}}
- kind: all_of_them
  turns: ["kargo ne kadar", "küçük koli de büyük koli de lazım"]
  done:
    - {task: get_price, slots: {size: "küçük koli"}}
    - {task: get_price, slots: {size: "büyük koli"}}
- kind: wait
  turns: ["kargomu durdurun", "fişi arıyorum bi saniye", "864023", "evet"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 864023}}
- kind: wait
  turns: ["Beykoz'a yarın 12:30'da kurye gelsin", "durun sayayım", "7", "evet"]
  done:
    - {task: request_pickup, slots: {district: "Beykoz", date: "2027-03-11", time: "12:30", parcels: 7}}
- kind: wait
  turns: ["şikayetim var", "bir dakika toparlayıp yazayım", "kurye paketi yağmurda dışarıda bırakmış", "evet"]
  done:
    - {task: file_complaint, slots: {complaint: "kurye paketi yağmurda dışarıda bırakmış"}}
- kind: wait
  turns: ["kurye istiyorum", "müşteri geldi iki dk sonra yazıcam"]
  open: request_pickup
- kind: wait
  turns: ["kurye çağır", "ilçeyi anneme sorayım hemen", "Yenimahalle", "cuma", "11:30", "1", "evet"]
  done:
    - {task: request_pickup, slots: {district: "Yenimahalle", date: "2027-03-12", time: "11:30", parcels: 1}}
- kind: cannot_provide
  turns: ["gönderiyi durdurmak istiyorum", "fişi kaybettim numara yok", "smste yazıyormuş 417362", "evet"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 417362}}
- kind: cannot_provide
  turns: ["sigorta yaptırayım", "635290", "değerini bilmiyorum hediye gelmişti", "1500 diyelim", "evet"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 635290, value: 1500}}
- kind: cannot_provide
  turns: ["kargomu durdur", "takip numarası bende değil"]
  open: stop_shipment
- kind: cannot_provide
  turns: ["paketi durdurun", "numarayı unuttum", "temsilciye bağlayın bari"]
  hand_off: true
- kind: cannot_provide
  turns: ["kurye gelsin", "nerede oturduğumu yazmak istemiyorum", "iyi tamam Bağcılar", "yarın", "10:00", "2", "evet"]
  done:
    - {task: request_pickup, slots: {district: "Bağcılar", date: "2027-03-11", time: "10:00", parcels: 2}}
- kind: leaving
  turns: ["kurye çağır", "Ümraniye", "neyse kendim şubeye götürürüm"]
- kind: leaving
  turns: ["şikayetim var", "boşver değmez"]
- kind: leaving
  turns: ["kargomu durdurun", "gerek kalmadı alıcıyla anlaştık"]
- kind: leaving
  turns: ["iyi günler", "kurye yollayın, ya da durun yollamayın şimdilik"]
- kind: leaving
  turns: ["kurye lazım", "Bayraklı", "yarın", "bırak bırak istemiyorum artık", "şube kaçta kapanıyor"]
  answered: [branch_hours]
- kind: negation
  turns: ["günaydın", "kurye istemiyorum kendim getireceğim şube kaça kadar açık"]
  answered: [branch_hours]
- kind: negation
  turns: ["merhaba", "gönderiyi durdurmayın, sadece evde olmazsam ne olur onu soruyorum"]
  answered: [not_at_home]
- kind: negation
  turns: ["selam", "şikayetim yok, teslimat kaç gün sürüyor merak ettim"]
  answered: [delivery_time]
- kind: negation
  turns: ["merhabalar", "yurt dışı değil şehir içi kaç günde gider"]
  answered: [delivery_time]
  not_answered: [international]
- kind: negation
  turns: ["fiyat soracaktım", "büyük değil küçük koli"]
  done:
    - {task: get_price, slots: {size: "küçük koli"}}
- kind: mention
  turns: ["iyi günler", "dün kurye gelip paketi aldı, kaç günde ulaşır"]
  answered: [delivery_time]
- kind: mention
  turns: ["selam", "şu an bir insanla mı yazışıyorum"]
- kind: mention
  turns: ["günaydın", "kargoyu sigortalatmıştım zaten, alıcı evde yoksa ne yapıyorsunuz"]
  answered: [not_at_home]
- kind: mention
  turns: ["merhaba", "şikayetim çözüldü çok teşekkür ederim"]
  answered: [thanks]
- kind: mention
  turns: ["iyi günler", "arkadaşımın gönderisini durdurmuşsunuz içinde pil var diye, pil yasak mı"]
  answered: [prohibited_items]
- kind: reason
  turns: ["şubenin saatlerine yetişemediğim için kurye istiyorum", "Çekmeköy", "yarın", "17:30", "1", "evet"]
  done:
    - {task: request_pickup, slots: {district: "Çekmeköy", date: "2027-03-11", time: "17:30", parcels: 1}}
  not_answered: [branch_hours]
- kind: reason
  turns: ["alıcı yurt dışına taşınmış, 847201 nolu gönderiyi durdurun", "evet"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 847201}}
  not_answered: [international]
- kind: reason
  turns: ["müşterim şikayet etti yanlış ürün koymuşuz, 508143 durdurulsun", "evet"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 508143}}
- kind: reason
  turns: ["geçen sefer kurye düşürmüştü o yüzden 926370 nolu kargoya 4500 tl sigorta yapın", "evet"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 926370, value: 4500}}
- kind: reason
  turns: ["Sincan'a kurye gelsin", "cuma, yarın evde olmayacağım çünkü", "13:00", "2", "evet"]
  done:
    - {task: request_pickup, slots: {district: "Sincan", date: "2027-03-12", time: "13:00", parcels: 2}}
  not_answered: [not_at_home]
- kind: follow_up
  turns: ["şubeler kaçta kapanıyor", "cumartesileri?"]
  answered: [branch_hours, branch_hours]
- kind: follow_up
  turns: ["zarf ne kadar", "peki büyük koli"]
  done:
    - {task: get_price, slots: {size: zarf}}
    - {task: get_price, slots: {size: "büyük koli"}}
- kind: follow_up
  turns: ["Almanya'ya gönderim var mı", "ne kadar sürüyor oraya"]
  answered: [international, international]
  not_answered: [delivery_time]
- kind: follow_up
  turns: ["parfüm yollayabilir miyim", "ya kolonya", "reçel?"]
  answered: [prohibited_items, prohibited_items, prohibited_items]
- kind: follow_up
  turns: ["evde yoksam paket ne oluyor", "orada kaç gün tutuyorsunuz"]
  answered: [not_at_home, not_at_home]
- kind: hand_off
  turns: ["selam", "bana canlı birini bağla"]
  hand_off: true
- kind: hand_off
  turns: ["müşteri hizmetlerine bağlanmak istiyorum", "tamam tamam lüzum kalmadı"]
- kind: hand_off
  turns: ["sigorta yaptıracağım", "anlamadım ben bunu yetkili biri yardım etsin"]
  hand_off: true
- kind: hand_off
  turns: ["operatöre aktar", "acil ama, 174829 nolu gönderiyi durdur", "evet"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 174829}}
  hand_off: true
- kind: hand_off
  turns: ["yetkiliyle görüşeceğim", "sıradan çıkar beni", "zarf kaç lira"]
  done:
    - {task: get_price, slots: {size: zarf}}
- kind: consent
  turns: ["649305 nolu gönderiyi durdur", "evet durdurun hemen"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 649305}}
- kind: consent
  turns: ["Kağıthane'ye yarın 15:00'te 2 paket için kurye", "süper gelsin"]
  done:
    - {task: request_pickup, slots: {district: "Kağıthane", date: "2027-03-11", time: "15:00", parcels: 2}}
- kind: consent
  turns: ["kargomu iptal ettirmek istiyorum", "750682", "evet gönderiyi iptal edin"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 750682}}
- kind: consent
  turns: ["şikayetim var", "teslimat kodu sormadan başkasına vermişler", "eksiksiz olmuş kaydedin"]
  done:
    - {task: file_complaint, slots: {complaint: "teslimat kodu sormadan başkasına vermişler"}}
- kind: consent
  turns: ["Torbalı'ya cuma 09:30'da 8 koli için kurye", "herhalde", "evet evet çağır"]
  done:
    - {task: request_pickup, slots: {district: "Torbalı", date: "2027-03-12", time: "09:30", parcels: 8}}
- kind: refusal
  turns: ["837514 nolu gönderiyi durdur", "hayır durdurma"]
- kind: refusal
  turns: ["Silivri'ye yarın 10:00'da 1 paket için kurye", "yok gelmesin"]
- kind: refusal
  turns: ["şikayetim var", "kurye kaba konuştu", "kaydetmeyin adam işinden olmasın"]
- kind: refusal
  turns: ["305748 nolu kargoyu durdurun", "bırakın yoluna devam etsin"]
- kind: refusal
  turns: ["129486 nolu gönderiyi 2000 lira sigortala", "bedavaysa olur", "hayır yapma"]
- kind: refusal
  turns: ["Menemen'e cuma 16:00'da 3 koli için kurye", "kabul etmiyorum", "büyük koli ne kadar"]
  done:
    - {task: get_price, slots: {size: "büyük koli"}}
