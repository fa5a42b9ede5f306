# Model-written replies to the read-backs in scenes.yml. Each must run the action.
bank-tr:
  transfer_money:
    - olur
    - evet lütfen
    - yolla gitsin
    - at gitsin
    - evet havaleyi yap
    - hadi gönder
    - onayliyorum gonder
    - işlemi tamamla
  pay_bill:
    - evet öde
    - ödensin
    - ödemeyi onaylıyorum
    - olur yatır
    - evet faturayı yatırın
    - ödemeyi yap
    - uygun, ödeyebilirsin
  block_card:
    - kapat gitsin
    - evet acil
    - aynen kapat
    - bloke koy evet
    - kapat kapat çabuk
    - doğru kart, kapatabilirsin
    - olur kapat
    - kapatmanızı rica ediyorum
    - onaylıyorum sağ olun
otel:
  book_room:
    - bize uygun
    - aynen böyle olsun
    - tam olarak bu, ayırın
    - evet lutfen ayirin
    - tamamdır onaylıyoruz
    - evet bu şekilde istiyorum
    - okeydir
    - evet yerimizi ayırın
    - evet olsun
  cancel_booking:
    - evet iptal
    - doğru, iptal edebilirsiniz
    - rezervasyonu iptal edin evet
    - iptal et gitsin
    - evet iptalini rica ediyorum
    - olur iptal edin
    - he iptal et
    - kararım kesin iptal edin
    - evt iptal
    - tamamdır iptal edin sağolun
    - onaylıyorum iptal edilsin
    - evet edin
  order_flowers:
    - evet sipariş verin
    - gönderin lütfen
    - siparişi onaylıyorum
    - evet tam böyle
    - tabii gönderin
    - evet çok teşekkürler
    - evet istiyorum lütfen
    - aynen aynen
    - şahane, onaylıyorum
    - hay hay gönderin
  report_problem:
    - evet iletin
    - lütfen iletin
    - evet bildirin
    - tamam ilet
    - evet hemen iletin
    - tabii ki iletin
    - evet şikayetimi iletin
    - evet iletirseniz sevinirim
    - tamamdır iletebilirsin
    - evet onay
kargo:
  request_pickup:
    - evet çağır
    - kurye gelsin evet
    - çağrılsın
    - olur gelsin
    - aynen çağır
    - evet hepsi tamam
    - süper, çağırın lütfen
    - evet kuryeyi yönlendirin
    - tabii çağır
    - bilgiler doğru çağırabilirsin
    - evet planlayın
    - buyursun gelsin
    - tamam onaylıyorum
    - evet abi çağır
    - aynen doğru
  stop_shipment:
    - evet durdur
    - durdurun
    - evet o gönderi, durdurun
    - evet geri çekin
    - evet teslimatı durdurun
    - olur durdur
    - evt durdur
    - evet durdurun teşekkürler
  insure_parcel:
    - sigortalansın
    - evet ekleyin sigortayı
    - değer doğru, onaylıyorum
    - olur sigortalayın
    - aynen sigortala
    - ok yap
    - tamam onay
  file_complaint:
    - evet şikayetimi oluşturun
    - kaydet gitsin
    - evt kaydet
    - uygundur kaydedin
    - evet tam olarak bu
