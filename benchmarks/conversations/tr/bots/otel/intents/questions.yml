breakfast:
  title: kahvaltıyı sormak
  reply: Açık büfe kahvaltı fiyata dahildir; hafta içi 07.00-10.00, hafta sonu 07.00-11.00 arasında terasta verilir. Çocuklara da ücretsizdir, glütensiz ve vegan seçenekler vardır.
  examples:
    - kahvaltı dahil mi
    - kahvaltı saat kaçta
    - sabah kahvaltısı nerede veriliyor
    - kahvaltı kaça kadar sürüyor
    - açık büfe kahvaltı var mı
    - kahvaltıda neler var
    - hafta sonu kahvaltı saatleri
    - kahvaltı ücretli mi
    - glutensiz kahvaltı oluyor mu
    - kahvaltı servisi ne zaman başlıyor
    - oda kahvaltı mı çalışıyorsunuz
    - kahvalti hakkinda bilgi
    - sabah yemek veriyor musunuz
    - çocuklar kahvaltıya para ödüyor mu
    - kahvaltı salonu hangi katta
pool:
  title: havuzu sormak
  reply: Açık ve kapalı havuzlarımız her gün 08.00-20.00 arasında açık ve misafirlerimize ücretsizdir. Kapalı havuz ısıtmalıdır; çocuk havuzu da vardır, havlu verilir.
  examples:
    - havuz var mı
    - havuz kaçta açılıyor
    - kapalı havuzunuz var mı
    - havuz ısıtmalı mı
    - çocuk havuzu mevcut mu
    - havuz kaça kadar açık
    - yüzme havuzu ücretli mi
    - havuzda havlu veriliyor mu
    - otelde yüzebilir miyiz
    - havuz saatleri
    - kışın havuz açık oluyor mu
    - havuzu kullanabiliyor muyuz
    - açık havuz çalışıyor mu
    - akşam havuza girilir mi
    - havuz hakkında bilgi alabilir miyim
parking:
  title: otoparkı sormak
  reply: Kapalı otoparkımız 24 saat açık ve misafirlerimize ücretsizdir; yer ayırtmak gerekmez. Vale, motosiklet yeri ve elektrikli araç şarjı vardır.
  examples:
    - otopark var mı
    - arabayı nereye bırakabilirim
    - otopark ücretli mi
    - vale hizmetiniz var mı
    - kapalı otoparkınız mevcut mu
    - araçla geleceğiz park yeri olur mu
    - elektrikli araç şarjı var mı
    - otopark gece açık mı
    - park sorunu yaşar mıyız
    - otopark için yer ayırtmak gerekir mi
    - garajınız var mı
    - motoru park edecek yer var mı
    - otopark bilgisi
    - aracımı otelde bırakabilir miyim
    - park yeri kaç para
check_in_times:
  title: giriş ve çıkış saatlerini öğrenmek
  reply: Her gün giriş 14.00'ten sonra, çıkış en geç 12.00'dedir. Erken giriş ve geç çıkış, yer varsa 500 TL'dir. Resepsiyon 24 saat açıktır.
  examples:
    - giriş saati kaç
    - odayı kaçta boşaltmamız gerekiyor
    - check in kaçta
    - check out saati nedir
    - erken giriş yapabilir miyiz
    - geç çıkış mümkün mü
    - odaya en erken kaçta girebiliriz
    - gece yarısı gelsek giriş yapılır mı
    - çıkış kaça kadar
    - giriş çıkış saatleri
    - odalar kaçta teslim ediliyor
    - geç çıkış ücreti ne kadar
    - sabah erken varırsak odayı alabilir miyiz
    - anahtarı kaçta teslim ediyoruz
    - otele kaçta giriş yapılıyor
pets:
  title: evcil hayvan kurallarını öğrenmek
  reply: 10 kiloya kadar kedi ve köpekleri aşı karnesiyle kabul ediyoruz. Gecelik ücreti 300 TL'dir; odada en çok iki hayvan kalabilir.
  examples:
    - evcil hayvan kabul ediyor musunuz
    - köpeğimle gelebilir miyim
    - kedi getirebilir miyiz
    - hayvan dostu otel misiniz
    - köpek için ek ücret var mı
    - evcil hayvan yasak mı
    - kedim odada kalabilir mi
    - pet kabul ediliyor mu
    - büyük ırk köpek alıyor musunuz
    - hayvanlar için aşı karnesi gerekli mi
    - iki kedimiz var sorun olur mu
    - evcil hayvan kuralları
    - köpeğe kilo sınırı var mı
    - patili dostumuzla konaklayabilir miyiz
    - otele hayvan sokuluyor mu
