parcel_size:
  values:
    zarf:
      - evrak
      - dosya
    küçük koli:
      - küçük paket
      - ufak koli
      - küçük
    büyük koli:
      - büyük paket
      - iri koli
      - büyük
