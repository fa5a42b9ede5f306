department:
  values:
    general practice:
    - GP
    - family doctor
    dental:
    - dentist
    - dentistry
    physiotherapy:
    - physio
    - physiotherapist
    dermatology:
    - dermatologist
    - skin clinic
site:
  values:
    Northgate:
    - north gate
    Riverside:
    - river side
    Old Town:
    - oldtown
