locale: tr-TR
currency: TRY
time_zone: Europe/Istanbul
greeting: Zeytinlik Otel'e hoş geldiniz. Size nasıl yardımcı olabilirim?
fallback: Bu konuda yardımcı olamıyorum. Oda ayırtabilir, rezervasyon iptal edebilir, çiçek siparişi alabilir veya şikâyetinizi iletebilirim.
