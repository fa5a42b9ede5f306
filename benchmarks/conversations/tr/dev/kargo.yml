# Model-written conversations. They start on Wednesday 2027-03-10 at 10:00.
- kind: plain
  turns: ["gönderdiğim kargoyu durdurmam lazım", "581247", "evet"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 581247}}
- kind: plain
  turns: ["şikayet bırakmak istiyorum", "kolim ezilmiş halde geldi", "evet"]
  done:
    - {task: file_complaint, slots: {complaint: "kolim ezilmiş halde geldi"}}
- kind: plain
  turns: ["sigorta ekletecektim", "117835", "yedi bin beş yüz lira", "doğru"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 117835, value: 7500}}
- kind: plain
  turns: ["fiyat alabilir miyim", "evrak göndereceğim"]
  done:
    - {task: get_price, slots: {size: zarf}}
- kind: plain
  turns: ["kargomu geri çekmek istiyorum", "438806 nolu", "evet", "teşekkürler"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 438806}}
  answered: [thanks]
- kind: multi_slot
  turns: ["kurye istiyorum", "Pendik, cuma günü", "13:30, 4 koli", "onay"]
  done:
    - {task: request_pickup, slots: {district: "Pendik", date: "2027-03-12", time: "13:30", parcels: 4}}
- kind: multi_slot
  turns: ["sigorta yaptıracağım", "takip no 842075 değeri 950 tl", "tamam"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 842075, value: 950}}
- kind: multi_slot
  turns: ["15 bin liralık sigorta istiyorum kargoma", "529963", "evet"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 529963, value: 15000}}
- kind: multi_slot
  turns: ["cumartesi 10:30'da kurye yollar mısınız", "Muratpaşa'ya, iki koli", "olur"]
  done:
    - {task: request_pickup, slots: {district: "Muratpaşa", date: "2027-03-13", time: "10:30", parcels: 2}}
- kind: multi_slot
  turns: ["kurye gelsin", "Sarıyer", "bugün akşam 6'da 5 paket için", "tamamdır"]
  done:
    - {task: request_pickup, slots: {district: "Sarıyer", date: "2027-03-10", time: "18:00", parcels: 5}}
- kind: correction
  turns: ["730915 nolu gönderiyi 2000 tl sigortala", "2000 az olur 3500 yapalım", "tamam"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 730915, value: 3500}}
- kind: correction
  turns: ["Konak'a bugün 17:00'de 2 paket için kurye çağır", "saat uymuyor", "15:30", "onaylıyorum"]
  done:
    - {task: request_pickup, slots: {district: "Konak", date: "2027-03-10", time: "15:30", parcels: 2}}
- kind: free_text
  turns: ["şikayet kaydı açar mısın", "evdeydim ama adreste yok diye not bırakmışlar", "evet"]
  done:
    - {task: file_complaint, slots: {complaint: "evdeydim ama adreste yok diye not bırakmışlar"}}
  not_answered: [not_at_home]
- kind: free_text
  turns: ["şikayet oluştur", "müşteri temsilcisi telefonu yüzüme kapattı", "evet"]
  done:
    - {task: file_complaint, slots: {complaint: "müşteri temsilcisi telefonu yüzüme kapattı"}}
- kind: free_text
  turns: ["sizden şikayetçiyim kayıt açın", "sigorta yaptırdım, 3000 liralık vazo kırıldı, paramı ödemiyorlar", "evet"]
  done:
    - {task: file_complaint, slots: {complaint: "sigorta yaptırdım, 3000 liralık vazo kırıldı, paramı ödemiyorlar"}}
- kind: side_question
  turns: ["Tuzla'ya yarın 16:00'da kurye gelsin", "büyük koli ne kadardı", "3 paket", "evet"]
  done:
    - {task: get_price, slots: {size: "büyük koli"}}
    - {task: request_pickup, slots: {district: "Tuzla", date: "2027-03-11", time: "16:00", parcels: 3}}
- kind: side_question
  turns: ["kargomu sigortalayın", "246801", "cam eşya kabul ediyorsunuz değil mi", "1800 lira", "evet"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 246801, value: 1800}}
  answered: [prohibited_items]
- kind: two_requests
  turns: ["iyi günler", "zarf ücreti ne kadar, kaç günde gider"]
  done:
    - {task: get_price, slots: {size: zarf}}
  answered: [delivery_time]
- kind: two_requests
  turns: ["971536 nolu paketi 700 liraya sigortala ve 335872 nolu gönderiyi durdur", "evet", "devam", "evet durdur"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 971536, value: 700}}
    - {task: stop_shipment, slots: {tracking_no: 335872}}
- kind: all_of_them
  turns: ["merhabalar", "hem zarf hem büyük koli için fiyat verin"]
  done:
    - {task: get_price, slots: {size: zarf}}
    - {task: get_price, slots: {size: "büyük koli"}}
- kind: all_of_them
  turns: ["ücret bilgisi", "her biri için ayrı ayrı", "eyvallah"]
  done:
    - {task: get_price, slots: {size: zarf}}
    - {task: get_price, slots: {size: "küçük koli"}}
    - {task: get_price, slots: {size: "büyük koli"}}
  answered: [thanks]
- kind: wait
  turns: ["sigorta yaptıracağım", "190746", "faturasına bakıp geliyorum", "açılmadı daha bekle", "az sabır", "8900 tl", "evet"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 190746, value: 8900}}
- kind: wait
  turns: ["553918 nolu gönderiyi durdur", "bekle alıcıyla konuşuyorum", "tamam devam edelim", "evet"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 553918}}
- kind: cannot_provide
  turns: ["kurye çağıracağım", "Avcılar", "hangi gün evde olurum kestiremiyorum", "sonra tekrar yazarım iptal"]
- kind: cannot_provide
  turns: ["kargo sigortası istiyorum", "şu an ulaşamıyorum o numaraya", "kalsın o zaman"]
- kind: leaving
  turns: ["sigorta yaptıracağım", "781045", "yok ya sigortasız gitsin"]
- kind: leaving
  turns: ["şikayet oluşturmak istiyorum", "vazgectim yazmicam"]
- kind: negation
  turns: ["iyi günler", "temsilciye aktarma, zarf kaç para onu söyle"]
  done:
    - {task: get_price, slots: {size: zarf}}
- kind: negation
  turns: ["sigorta istemiyorum 296574 nolu gönderiyi durdurmak istiyorum", "evet"]
  done:
    - {task: stop_shipment, slots: {tracking_no: 296574}}
- kind: mention
  turns: ["merhabalar", "temsilciniz cumartesi açığız demişti kaça kadar açıksınız"]
  answered: [branch_hours]
- kind: mention
  turns: ["selam", "geçen ay kurye çağırmıştım memnun kaldım, Fransa'ya da gönderiyor musunuz"]
  answered: [international]
- kind: reason
  turns: ["içinde cam eşya olduğu için 362995 nolu paketi sigortalatmak istiyorum", "2750 lira", "evet"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 362995, value: 2750}}
  not_answered: [prohibited_items]
- kind: reason
  turns: ["günaydın", "kurye çağırmadan önce para hazırlayayım diye soruyorum büyük koli ne kadar"]
  done:
    - {task: get_price, slots: {size: "büyük koli"}}
- kind: follow_up
  turns: ["İstanbul'dan Adana'ya kaç günde gider", "köye olursa"]
  answered: [delivery_time, delivery_time]
- kind: follow_up
  turns: ["büyük koli kaç tl", "küçüğü ne kadar"]
  done:
    - {task: get_price, slots: {size: "büyük koli"}}
    - {task: get_price, slots: {size: "küçük koli"}}
- kind: hand_off
  turns: ["temsilci", "beklerken şunu sorayım şube kaçta açılıyor"]
  answered: [branch_hours]
  hand_off: true
- kind: hand_off
  turns: ["kargo kaç günde gider", "botla olmayacak bu iş insan istiyorum"]
  answered: [delivery_time]
  hand_off: true
- kind: consent
  turns: ["283716 nolu kargoyu 3000 tl sigortala", "aynen öyle sigortalayalım"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 283716, value: 3000}}
- kind: consent
  turns: ["418067 nolu pakete 650 lira sigorta yap", "benim için uygun"]
  done:
    - {task: insure_parcel, slots: {tracking_no: 418067, value: 650}}
- kind: refusal
  turns: ["562093 için 9000 tl sigorta yap", "istemez"]
