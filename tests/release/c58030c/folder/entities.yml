# entities.yml, written by parlance export.
flavour:
  values:
    chocolate:
    - choc
    - cocoa
    lemon:
    - citrus
