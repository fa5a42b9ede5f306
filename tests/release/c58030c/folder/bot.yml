# bot.yml, written by parlance export.
locale: en-US
currency: USD
time_zone: UTC
greeting: Hello, this is the bakery.
fallback: Sorry, I only know about cakes.
actions:
  refund:
    url: https://shop.example/refund
    timeout: 5.0
