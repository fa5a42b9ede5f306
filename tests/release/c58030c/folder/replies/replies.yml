# replies/replies.yml, written by parlance export.
- reply: I only know about cakes.
  approved: true
  queries:
  - tell me a joke
  - who won the match
  - sing a song
  - who is the president
  - play some music
  - tell me a story
  - know any jokes
  - sing for me
- reply: I cannot see the sky from here.
  approved: true
  queries:
  - will it rain
  - is it sunny
  - how is the weather
  - will it snow
  - is it cold outside
  - weather forecast
  - is it raining
  - will it be sunny
- reply: We sell no coffee.
  approved: false
  withdrawn:
  - We sell no coffee.
  queries:
  - do you sell coffee
  - any espresso
  - a latte please
  - got any coffee
  - is there coffee
  - one espresso
  - black coffee
  - coffee to go
