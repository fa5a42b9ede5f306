locale: en-US
currency: USD
time_zone: America/Chicago
greeting: Hi, I'm the store's assistant. What can I do for you?
fallback: Sorry, I can't help with that.
