book_room:
  title: oda ayırtmak
  examples:
    - oda ayırtmak istiyorum
    - rezervasyon yaptıracaktım
    - '[yarın](check_in) için boş odanız var mı'
    - '[3](nights) gecelik yer ayırır mısınız'
    - '[2](guests) kişilik oda lazım'
    - '[5 Nisan](check_in) girişli [4](nights) gece kalacağız'
    - '[süit](room_type) ayırtmak istiyorum'
    - '[cuma](check_in) günü [iki](guests) kişi geleceğiz oda ayırın'
    - otelinizde konaklamak istiyoruz
    - bize [deniz manzaralı](room_type) bir oda tutun
    - yeni rezervasyon
    - '[12 Haziran](check_in) için [3](guests) kişi [5](nights) gece [standart](room_type) oda'
    - yer ayırtabilir miyim
    - '[bugün](check_in) giriş yapmak üzere oda istiyorum'
    - '[iki](nights) gece kalmak için oda bakıyorum'
    - '[4](guests) yetişkin için [suit](room_type) rezerve edin'
    - rezervasyon yapmak istiyorum [pazartesi](check_in) giriş
    - '[standart](room_type) odadan ayırın bana'
  task:
    public: true
    slots:
      check_in:
        type: date
        ask: Hangi gün giriş yapacaksınız?
        why: Odayı o günden başlayarak ayıracağım.
        tense: future
      nights:
        type: number
        ask: Kaç gece kalacaksınız?
        why: Çıkış gününüzü buna göre belirliyorum.
        min: 1
        max: 30
      guests:
        type: number
        ask: Kaç kişi olacaksınız?
        why: Odayı kişi sayısına göre hazırlıyoruz.
        min: 1
        max: 8
      room_type:
        type: room_type
        ask: Hangi oda tipini istersiniz?
        why: Fiyat oda tipine göre değişir.
    confirm: '{{ check_in }} girişli, {{ nights }} gece, {{ guests }} kişilik {{ room_type }} oda ayırtılsın mı?'
    reply: Odanız ayrıldı. Sizi {{ check_in }} günü bekliyoruz.
cancel_booking:
  title: rezervasyonu iptal etmek
  examples:
    - rezervasyonumu iptal etmek istiyorum
    - '[48213](booking_no) numaralı rezervasyonu iptal edin'
    - gelemeyeceğiz odayı iptal edelim
    - rezervasyon iptali
    - ayırttığım odayı iptal ettirecektim
    - '[30577](booking_no) nolu kaydımı iptal eder misiniz'
    - tatil planımız bozuldu rezervasyonu silin
    - konaklamamı iptal edin lütfen
    - rezervasyon numaram [71904](booking_no) iptal olsun
    - oda kaydımı düşürür müsünüz
    - yaptığım rezervasyonu iptal ettirmem lazım
    - '[26650](booking_no) rezervasyonunu iptal et'
    - otele gelemiyorum rezervasyonu kaldırın
    - iptal işlemi yapacaktım rezervasyon no [59031](booking_no)
    - rezervasyonu iptal edebilir miyiz
    - tuttuğumuz odayı bırakmak istiyoruz
  task:
    public: true
    slots:
      booking_no:
        type: number
        ask: Rezervasyon numaranız nedir?
        why: Doğru kaydı bulmam için gerekiyor; onay e-postanızda yazar.
    confirm: '{{ booking_no }} numaralı rezervasyon iptal edilsin mi?'
    reply: '{{ booking_no }} numaralı rezervasyon iptal edildi.'
order_flowers:
  title: odaya çiçek sipariş etmek
  examples:
    - odaya çiçek göndermek istiyorum
    - çiçek siparişi verecektim
    - '[Ayşe Demir](recipient) adına buket hazırlatın'
    - '[yarın](date) odaya çiçek bırakır mısınız'
    - '[750 TL](budget)''lik bir buket istiyorum'
    - '[Selin](recipient)''e çiçek yollayın'
    - '[cumartesi](date) [19:00](time)''da çiçek gelsin'
    - misafiriniz [Murat Kaya](recipient) için çiçek sipariş edeceğim
    - sürpriz buket ayarlayabilir misiniz
    - '[1000 lira](budget) bütçeyle çiçek yaptırın'
    - '[Elif](recipient) için [bugün](date) [akşam 8](time)''de [600 TL](budget) tutarında buket'
    - çiçek söylemek istiyorum
    - odasına gül gönderebilir miyim
    - '[14 Nisan](date) günü [Nermin](recipient) için çiçek'
    - saat [10:30](time)'da buket teslim edilsin
    - '[Deniz](recipient)''e [500 liralık](budget) çiçek gönder'
  task:
    public: true
    slots:
      recipient:
        type: text
        ask: Çiçek hangi misafirimize gidecek?
        why: Odasını bulmak ve karta yazmak için adı gerekiyor.
      date:
        type: date
        ask: Hangi gün teslim edilsin?
        why: Çiçeği o gün taze hazırlatıyoruz.
        tense: future
      time:
        type: time
        ask: Saat kaçta?
        why: Kat görevlisi çiçeği o saatte götürür.
      budget:
        type: money
        ask: Ne kadarlık bir buket olsun?
        why: Buket bu tutara göre hazırlanır.
        min: 100
        max: 10000
    confirm: '{{ recipient }} için {{ date }} saat {{ time }} teslimli, {{ budget }} tutarında çiçek sipariş edilsin mi?'
    reply: '{{ recipient }} için çiçek siparişiniz alındı.'
report_problem:
  title: şikâyet bildirmek
  examples:
    - bir şikayetim var
    - şikayette bulunmak istiyorum
    - odamda bir sorun var
    - '[214](room_no) numaralı oda için arıza bildireceğim'
    - sorun bildirmek istiyorum
    - odayla ilgili şikayet iletecektim
    - '[305](room_no) nolu odadayım şikayetim olacak'
    - arıza kaydı açar mısınız
    - memnun kalmadığım bir şeyi bildirmek istiyorum
    - şikayet kaydı oluşturun
    - oda [118](room_no) bir problem var
    - yönetime şikayet yazacağım
    - bir aksaklık bildirecektim
    - şikayetimi nereye yazabilirim
    - '[402](room_no)''de sıkıntı var kayıt açın'
    - odada problem yaşıyoruz
  task:
    public: true
    slots:
      room_no:
        type: number
        ask: Oda numaranız kaç?
        why: Ekibi doğru odaya yönlendirmem gerekiyor.
      problem:
        type: text
        ask: Sorunu kısaca anlatır mısınız?
        why: Yazdıklarınızı olduğu gibi yönetime ileteceğim.
    confirm: '{{ room_no }} numaralı oda için şu şikâyet iletilsin mi: “{{ problem }}”'
    reply: Şikâyetiniz yönetime iletildi.
room_price:
  title: oda fiyatını öğrenmek
  examples:
    - oda fiyatları ne kadar
    - '[süit](room_type) geceliği kaç para'
    - '[standart](room_type) oda ne kadar'
    - gecelik ücret nedir
    - '[deniz manzaralı](room_type) odanın fiyatı'
    - fiyat bilgisi alabilir miyim
    - odalar kaç lira
    - bir gece kaça geliyor
    - '[suit](room_type) fiyatını öğrenebilir miyim'
    - konaklama ücreti ne kadar
    - '[normal oda](room_type) kaç tl'
    - oda fiyat listesi
    - '[manzaralı](room_type) oda kaça'
    - odalarınız pahalı mı
    - '[standart](room_type) için gecelik fiyat verir misiniz'
    - oda ücretlerini soracaktım
  task:
    public: true
    slots:
      room_type:
        type: room_type
        ask: Hangi oda tipinin fiyatını istersiniz?
        why: Her oda tipinin fiyatı farklıdır.
    read_only: true
    reply: '{{ room_type | capitalize }} odanın geceliği {% if room_type == "süit" %}7.500{% elsif room_type == "standart" %}3.000{% else %}4.200{% endif %} TL.'
