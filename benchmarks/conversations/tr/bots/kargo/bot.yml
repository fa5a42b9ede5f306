locale: tr-TR
currency: TRY
time_zone: Europe/Istanbul
greeting: Merhaba, ben Turna Kargo'nun asistanıyım. Size nasıl yardımcı olabilirim?
fallback: Bu konuda yardımcı olamıyorum. Kurye çağırabilir, gönderi durdurabilir, sigorta yapabilir, fiyat verebilir veya şikâyetinizi alabilirim.
