branch_hours:
  title: şube saatlerini öğrenmek
  reply: Şubelerimiz hafta içi 08.30-18.30, cumartesi 09.00-14.00 arasında, öğle arası vermeden açıktır. Pazar günleri ve bayramlarda kapalıdır.
  examples:
    - şubeler kaçta açılıyor
    - şube kaça kadar açık
    - çalışma saatleriniz nedir
    - cumartesi açık mısınız
    - pazar günü şube çalışıyor mu
    - öğle arası var mı
    - bayramda açık mısınız
    - mesai saatleri
    - şube şu an açık mı
    - kaçta kapanıyorsunuz
    - hafta sonu şubeye gidebilir miyim
    - akşam şube açık olur mu
    - sube saatleri
    - yarın çalışıyor musunuz
    - en geç kaçta şubeye gelebilirim
delivery_time:
  title: teslimat süresini öğrenmek
  reply: Gönderiler şehir içinde bir, şehirler arasında iki, köylere ve adalara en çok dört iş gününde teslim edilir. Cumartesi dağıtım yapılır, pazar yapılmaz.
  examples:
    - kargo kaç günde gider
    - teslimat süresi ne kadar
    - İzmir'e kaç günde ulaşır
    - şehir içi ne kadar sürer
    - bugün versem ne zaman varır
    - ertesi gün teslim oluyor mu
    - köye teslimat kaç gün sürer
    - paket ne kadar sürede ulaşıyor
    - şehirler arası kaç gün
    - teslim süreleri
    - cumartesi dağıtım var mı
    - en hızlı kaç günde gider
    - ortalama kaç günde teslim ediyorsunuz
    - Ankara'ya yarına yetişir mi
    - gönderi kaç iş gününde varır
prohibited_items:
  title: nelerin gönderilemeyeceğini öğrenmek
  reply: Yanıcı maddeler, parfüm, pil, silah, nakit, altın, ilaç ve canlı hayvan taşımıyoruz. Gıda, sıvı ve cam eşya iyi paketlenmişse kabul edilir.
  examples:
    - neleri taşımıyorsunuz
    - yasaklı ürünler neler
    - parfüm gönderebilir miyim
    - sıvı kabul ediyor musunuz
    - kargoyla gıda yollanır mı
    - pil göndermek yasak mı
    - ilaç gönderilir mi
    - cam eşya alıyor musunuz
    - canlı hayvan taşıyor musunuz
    - kargoya nakit koyabilir miyim
    - zeytinyağı yollayabilir miyim
    - hangi eşyalar gönderilemez
    - altın kargolanır mı
    - taşınması yasak maddeler
    - yanıcı madde kabul ediliyor mu
international:
  title: yurt dışı gönderilerini sormak
  reply: Avrupa ülkelerine, ABD'ye, Kıbrıs'a ve Azerbaycan'a şubelerimizden gönderi yapılır. Kimlik ve gümrük beyanı gerekir; teslimat 5-10 iş günü sürer, ücret 900 TL'den başlar.
  examples:
    - yurt dışına kargo gönderiyor musunuz
    - Almanya'ya paket yollayabilir miyim
    - uluslararası gönderi var mı
    - Amerika'ya kargo gider mi
    - hangi ülkelere gönderim yapıyorsunuz
    - yurtdışı için hangi belgeler gerekli
    - gümrük işlemleri nasıl oluyor
    - Kıbrıs'a gönderiniz var mı
    - yurt dışı kargo ücreti
    - Avrupa'ya kaç günde gider
    - başka ülkeye koli göndereceğim
    - yurtdisi gonderim
    - Hollanda'ya evrak yollanır mı
    - ülke dışına taşıma yapıyor musunuz
    - yurt dışı gönderisi nasıl yapılır
not_at_home:
  title: evde yoksanız ne olacağını öğrenmek
  reply: Adreste yoksanız kurye not bırakır ve gönderi üç gün şubede ücretsiz bekler, sonra göndericiye döner. Kimliğinizle siz veya teslimat koduyla bir yakınınız alabilir; komşuya bırakmıyoruz.
  examples:
    - evde yoksam ne olur
    - kurye geldiğinde evde olmazsam
    - adreste bulunamazsam paket nereye gider
    - komşuya bırakır mısınız
    - kargo şubede kaç gün bekler
    - benim yerime başkası alabilir mi
    - teslimatta evde olmayacağım
    - kapıya not bırakılmış ne yapmalıyım
    - kuryeyi kaçırdım
    - paketi şubeden alabilir miyim
    - teslim alamazsam geri mi döner
    - evde kimse yoksa tekrar geliyor musunuz
    - şubeden alırken kimlik lazım mı
    - gündüz işteyim kargoyu nasıl alırım
    - kapıcıya teslim edilir mi
