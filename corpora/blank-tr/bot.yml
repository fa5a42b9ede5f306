locale: tr-TR
currency: TRY
time_zone: Europe/Istanbul
greeting: Merhaba, ben otomatik bir asistanım. Size nasıl yardımcı olabilirim?
fallback: Üzgünüm, bu konuda yardımcı olamıyorum. Başka türlü sorabilir veya bir temsilci isteyebilirsiniz.
