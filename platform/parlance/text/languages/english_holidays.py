"""Holidays by their English names. One with no day for the bot's region is asked about.

A possessive "'s" is a suffix, and so is left out: "mother day" reads "Mother's Day".
"""

from parlance.text.languages.vocabulary import Holiday

_MON, _THU, _FRI, _SUN = 0, 3, 4, 6

HOLIDAYS = {
    "new year|new year day|new years day|new years": (Holiday(1, 1),),
    "new year eve|new years eve": (Holiday(12, 31),),
    "martin luther king day|martin luther king jr day|mlk day": (Holiday(1, 15, _MON),),
    "valentine day|valentines day|valentines": (Holiday(2, 14),),
    "presidents day|presidents ' day|president day": (Holiday(2, 15, _MON),),
    "st patrick day|st. patrick day|saint patrick day|st patricks day": (Holiday(3, 17),),
    "april fools|april fools day|april fool day|april fools ' day": (Holiday(4, 1),),
    "good friday": (Holiday(day=-2),),
    "easter|easter day|easter sunday": (Holiday(),),
    "easter monday": (Holiday(day=1),),
    "shrove tuesday|pancake day|mardi gras": (Holiday(day=-47),),
    "ash wednesday": (Holiday(day=-46),),
    "palm sunday": (Holiday(day=-7),),
    "maundy thursday|holy thursday": (Holiday(day=-3),),
    "holy saturday|easter saturday": (Holiday(day=-1),),
    "pentecost|whit sunday": (Holiday(day=49),),
    "whit monday": (Holiday(day=50),),
    "australia day": (Holiday(1, 26),),
    "groundhog day": (Holiday(2, 2),),
    "women day|womens day|international women day": (Holiday(3, 8),),
    "anzac day": (Holiday(4, 25),),
    "canada day": (Holiday(7, 1),),
    "all saints day|all saints ' day": (Holiday(11, 1),),
    # These follow other calendars. Naming them keeps "new year" and "Easter" from being read alone.
    "chinese new year|lunar new year|islamic new year|jewish new year|orthodox easter|orthodox christmas"
    "|eid|ramadan|diwali|hanukkah|passover": (),
    "earth day": (Holiday(4, 22),),
    "may day|workers day|international workers day|international workers ' day": (Holiday(5, 1),),
    "mother day|mothers day": (Holiday(5, 8, _SUN, "US CA AU NZ IN ZA"), Holiday(day=-21, regions="GB IE")),
    "memorial day": (Holiday(5, 25, _MON, "US"),),
    "father day|fathers day": (Holiday(6, 15, _SUN, "US CA GB IE IN ZA"), Holiday(9, 1, _SUN, "AU NZ")),
    "juneteenth": (Holiday(6, 19),),
    "independence day": (Holiday(7, 4, regions="US"), Holiday(8, 15, regions="IN")),
    "labor day|labour day": (Holiday(9, 1, _MON, "US CA"),),
    "columbus day": (Holiday(10, 8, _MON),),
    "halloween": (Holiday(10, 31),),
    "veterans day|remembrance day": (Holiday(11, 11),),
    "thanksgiving|thanksgiving day": (Holiday(11, 22, _THU, "US"), Holiday(10, 8, _MON, "CA")),
    "black friday": (Holiday(11, 23, _FRI),),
    "cyber monday": (Holiday(11, 26, _MON),),
    "christmas eve|xmas eve": (Holiday(12, 24),),
    "christmas|christmas day|xmas": (Holiday(12, 25),),
    "boxing day": (Holiday(12, 26),),
}
