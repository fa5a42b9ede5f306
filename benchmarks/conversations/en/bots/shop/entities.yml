product:
  values:
    kettle:
    - kettles
    toaster:
    - toasters
    lamp:
    - lamps
    blender:
    - blenders
    rug:
    - rugs
