request_pickup:
  title: kurye çağırmak
  examples:
    - kurye çağırmak istiyorum
    - evden kargo aldırmak istiyorum
    - '[Kadıköy](district)''e kurye gönderin'
    - '[yarın](date) adresimden paket alır mısınız'
    - '[3](parcels) koli var gelip alın'
    - '[Çankaya](district)''dan [cuma](date) [14:00](time)''te alım yapılsın'
    - kapıdan alım talebi
    - kurye gelsin kargo vereceğim
    - '[Bornova](district) için kurye lazım'
    - '[bugün](date) saat [16:30](time)''da kurye gelebilir mi'
    - iş yerimden [iki](parcels) paket alınacak
    - adresten alım istiyorum
    - '[Nilüfer](district)''deyim [5](parcels) koli için kurye yollayın'
    - kurye talebi oluştur
    - '[pazartesi](date) [sabah 10](time)''da kurye istiyorum'
    - '[Şişli](district)''den [18 Mart](date) günü [4](parcels) paket aldıracağım'
    - gelip paketimi alır mısınız
  task:
    public: true
    slots:
      district:
        type: text
        ask: Kurye hangi ilçeye gelsin?
        why: Size en yakın şubenin kuryesini yönlendireceğim.
      date:
        type: date
        ask: Hangi gün gelsin?
        why: Kuryenin rotası günlük planlanır.
        tense: future
      time:
        type: time
        ask: Saat kaçta gelsin?
        why: Kurye geldiğinde adreste olmanız gerekir.
      parcels:
        type: number
        ask: Kaç paket alınacak?
        why: Aracı paket sayısına göre seçiyoruz.
        min: 1
        max: 50
    confirm: '{{ district }} ilçesine {{ date }} saat {{ time }} için {{ parcels }} paket almak üzere kurye çağrılsın mı?'
    reply: Kurye çağrıldı; {{ date }} saat {{ time }} için planlandı.
stop_shipment:
  title: gönderiyi durdurmak
  examples:
    - gönderimi durdurmak istiyorum
    - '[482135](tracking_no) numaralı kargoyu durdurun'
    - kargom teslim edilmesin
    - yolladığım paketi geri çekmek istiyorum
    - gönderi iptali
    - '[730214](tracking_no) nolu gönderiyi iptal edin'
    - kargoyu yanlış kişiye yolladım durdurun
    - teslimatı durdurur musunuz
    - takip no [915640](tracking_no) dağıtıma çıkmasın
    - paket alıcıya gitmesin bana dönsün
    - kargomu iptal ettirmek istiyorum
    - '[264908](tracking_no) durdurulsun'
    - verdiğim kargoyu durdurabilir miyiz
    - sevkiyatı durdur
    - gönderiyi geri çağırın numarası [557301](tracking_no)
    - kargo durdurma talebi
  task:
    public: true
    slots:
      tracking_no:
        type: number
        ask: Gönderinin takip numarası nedir?
        why: Doğru gönderiyi bulmam için gerekiyor; fişinizde yazar.
    confirm: '{{ tracking_no }} numaralı gönderi durdurulsun mu?'
    reply: '{{ tracking_no }} numaralı gönderi durduruldu ve size geri dönecek.'
insure_parcel:
  title: gönderiyi sigortalatmak
  examples:
    - kargomu sigortalatmak istiyorum
    - gönderiye sigorta ekleyin
    - '[618420](tracking_no) numaralı paketi sigortalayın'
    - '[5000 TL](value) değerinde sigorta yaptıracağım'
    - paketim değerli sigorta yapalım
    - '[342871](tracking_no) için [2.500 lira](value) sigorta'
    - sigorta yaptırabilir miyim
    - değer beyanı yapmak istiyorum
    - kargoyu [800 TL](value) üzerinden sigortala
    - takip no [770153](tracking_no) sigortalansın
    - gönderimi güvenceye almak istiyorum
    - koliye sigorta lazım
    - '[12 bin lira](value) değer biçip sigortalayın'
    - kargo sigortası ekle
    - '[209364](tracking_no) nolu gönderiye [1500 liralık](value) teminat ekleyin'
    - hasara karşı sigorta istiyorum
  task:
    public: true
    slots:
      tracking_no:
        type: number
        ask: Hangi gönderi sigortalanacak? Takip numarasını yazar mısınız?
        why: Sigorta tek bir gönderiye yapılır; numarası fişinizde yazar.
      value:
        type: money
        ask: İçindekilerin değeri ne kadar?
        why: Hasar olursa en çok bu tutar ödenir.
        min: 1
        max: 100000
    confirm: '{{ tracking_no }} numaralı gönderi {{ value }} değer üzerinden sigortalansın mı?'
    reply: '{{ tracking_no }} numaralı gönderi {{ value }} değer üzerinden sigortalandı.'
file_complaint:
  title: şikâyette bulunmak
  examples:
    - şikayetim var
    - şikayet oluşturmak istiyorum
    - şikayet kaydı açın
    - sizi şikayet edeceğim
    - bir sorunu bildirmek istiyorum
    - hizmetinizle ilgili şikayet yazacağım
    - kuryeyi şikayet etmek istiyorum
    - şube hakkında şikayette bulunacağım
    - şikayetimi iletir misiniz
    - şikayet formu
    - memnuniyetsizliğimi bildirmek istiyorum
    - nereye şikayet edebilirim
    - sikayet birakmak istiyorum
    - olumsuz geri bildirim vereceğim
    - yaşadığım mağduriyeti kayda geçirin
    - şikayet
  task:
    public: true
    slots:
      complaint:
        type: text
        ask: Ne oldu? Kısaca anlatır mısınız?
        why: Yazdıklarınızı olduğu gibi ilgili birime ileteceğim.
    confirm: 'Şu şikâyet kaydedilsin mi: “{{ complaint }}”'
    reply: Şikâyetiniz kaydedildi.
get_price:
  title: gönderi ücretini öğrenmek
  examples:
    - kargo ücreti ne kadar
    - '[zarf](size) göndermek kaç para'
    - '[büyük koli](size) kaça gider'
    - fiyat öğrenmek istiyorum
    - '[küçük koli](size) ücreti nedir'
    - gönderi fiyatları
    - '[evrak](size) yollamak ne tutar'
    - kaç liraya gönderiyorsunuz
    - ücret hesapla
    - '[küçük paket](size) için fiyat verir misiniz'
    - kargo kaç tl
    - tarifeniz nedir
    - '[büyük paket](size) ne kadar tutar'
    - gönderim bedeli ne kadar
    - '[dosya](size) kargosu kaç lira'
    - fiyat listesi var mı
  task:
    public: true
    slots:
      size:
        type: parcel_size
        ask: 'Ne göndereceksiniz: zarf, küçük koli, büyük koli?'
        why: Ücret gönderinin boyuna göre değişir.
    read_only: true
    reply: '{{ size | capitalize }} için yurt içi ücreti {% if size == "zarf" %}90{% elsif size == "küçük koli" %}160{% else %}320{% endif %} TL.'
