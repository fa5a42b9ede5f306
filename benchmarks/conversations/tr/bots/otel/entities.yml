room_type:
  values:
    standart:
      - standart oda
      - normal oda
      - ekonomik
    deniz manzaralı:
      - deniz gören
      - manzaralı
    süit:
      - suit
      - süit oda
