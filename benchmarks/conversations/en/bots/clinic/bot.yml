locale: en-GB
currency: GBP
time_zone: Europe/London
greeting: Hello, I'm the clinic's assistant. How can I help?
fallback: Sorry, I can't help with that.
