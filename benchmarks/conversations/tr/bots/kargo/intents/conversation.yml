greet:
  title: selamlaşmak
  reply: Merhaba! Size nasıl yardımcı olabilirim?
  examples:
    - merhaba
    - selam
    - iyi günler
    - günaydın
    - iyi akşamlar
    - merhabalar
    - slm
    - meraba
    - selamlar
    - sa
    - kolay gelsin
    - iyi çalışmalar
    - hayırlı günler
    - alo
    - merhaba orada mısınız
thanks:
  title: teşekkür etmek
  reply: Rica ederim.
  examples:
    - teşekkürler
    - teşekkür ederim
    - sağ olun
    - sağolasın
    - çok sağol
    - tşkler
    - eyvallah
    - emeğinize sağlık
    - yardımınız için teşekkürler
    - işimi gördünüz
    - var olun
    - Allah razı olsun
    - bilgi için teşekkürler
    - tesekkurler
    - minnettarım
talk_to_person:
  title: bir yetkiliyle görüşmek
  hand_off: true
  examples:
    - müşteri temsilcisine bağlan
    - yetkiliyle görüşmek istiyorum
    - canlı destek istiyorum
    - bir insanla konuşayım
    - müşteri hizmetleri
    - beni temsilciye aktarın
    - operatör
    - çağrı merkezinden biri yazsın
    - gerçek biriyle görüşmek istiyorum
    - bir çalışana bağlar mısın
    - sorumlu biriyle konuşacağım
    - temsilci lütfen
    - canlı birine aktar
    - destek ekibine bağlayın
    - yetkili yok mu
