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
    - mrb
    - selamlar
    - selamün aleyküm
    - kolay gelsin
    - merhaba kolay gelsin
    - hayırlı işler
    - hey merhaba
    - selam nasılsınız
thanks:
  title: teşekkür etmek
  reply: Rica ederim.
  examples:
    - teşekkürler
    - teşekkür ederim
    - sağ olun
    - sağol
    - çok teşekkürler
    - tşk
    - eyvallah
    - elinize sağlık
    - ilginiz için teşekkürler
    - çok yardımcı oldunuz
    - mersi
    - eksik olmayın
    - bilgi için sağolun
    - tesekkur ederim
    - çok naziksiniz
talk_to_person:
  title: bir yetkiliyle görüşmek
  hand_off: true
  examples:
    - resepsiyona bağlar mısınız
    - yetkiliyle görüşmek istiyorum
    - canlı destek
    - bir insanla konuşmak istiyorum
    - müşteri temsilcisi
    - beni bir çalışana aktarın
    - müdürle görüşeceğim
    - resepsiyondan biri yazsın
    - gerçek bir kişiye bağla
    - operatöre bağlanmak istiyorum
    - görevli biriyle konuşabilir miyim
    - temsilciye aktar
    - yetkili birini çağırın
    - personelle görüşmem lazım
    - ön büroya bağlayın
