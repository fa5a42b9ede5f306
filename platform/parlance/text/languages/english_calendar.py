"""English words and phrases for dates and times. docs/values.md explains the notation."""

from parlance.text.languages.english_holidays import HOLIDAYS
from parlance.text.languages.vocabulary import CalendarWords, numbered, words


def _each(meaning: int, spellings: str) -> dict[str, int]:
    return dict.fromkeys(spellings.split("|"), meaning)


_TERMS = {
    "month": numbered(
        "january|jan february|feb march|mar april|apr may june|jun july|jul august|aug "
        "september|sep|sept october|oct november|nov december|dec"
    ),
    "weekday": numbered(
        "monday|mon tuesday|tue|tues wednesday|wed|weds thursday|thu|thur|thurs friday|fri saturday|sat "
        "sunday|sun",
        first=0,
    ),
    "weekdays": numbered("mondays tuesdays wednesdays thursdays fridays saturdays sundays", first=0),
    "portion": _each(0, "spring|summer|autumn|fall|winter|earlier|later"),
    "unit": numbered(
        "day|days week|weeks|wk|wks fortnight|fortnights month|months|mth|mths quarter|quarters|qtr "
        "year|years|yr|yrs workday|workdays|weekday|weekdays decade|decades"
    )
    | _each(7, "business day|business days|working day|working days|work day|work days")
    | {"calendar week": 2, "calendar month": 4, "calendar year": 6, "calendar days": 1},
    "clock_unit": _each(1, "seconds|secs")
    | _each(60, "minute|minutes|min|mins")
    | _each(3600, "hour|hours|hr|hrs|h"),
    "shift": _each(-1, "last|previous|prior|this past|past")
    | _each(0, "this|current")
    | _each(1, "next|nxt|coming|following|upcoming"),
    "final": _each(-1, "last|final") | _each(-2, "second last|second to last|second - to - last|penultimate"),
    "named_day": _each(0, "today|tonight|tonite|2day|this morning|this afternoon|this evening|current date")
    | _each(1, "tomorrow|tmrw|tmrrw|tmr|tmw|tomoro|tomoz|2moro|2morrow")
    | _each(-1, "yesterday|yday|last night")
    | {"day after tomorrow": 2, "day before yesterday": -2},
    "edge": _each(0, "start|beginning") | {"end": 1},
    "part": _each(0, "early|first half") | _each(1, "mid|middle") | _each(2, "late|second half|last half"),
    "quarter": numbered("q1 q2 q3 q4"),
    "half": numbered("h1 h2"),
    "weekend": _each(0, "weekend|week - end"),
    "now": _each(0, "now|right now|immediately|asap"),
    "vague": _each(0, "few|couple|several|some|many"),
    "named_time": _each(12, "noon|midday|noonish") | _each(0, "midnight|mid night"),
    "meridiem": _each(0, "am|a.m.|a.m|a m") | _each(12, "pm|p.m.|p.m|p m"),
    "day_part": _each(0, "in the morning")
    | _each(12, "in the afternoon|in the evening")
    | _each(24, "at night|in the night"),
    "daytime": _each(0, "morning") | _each(12, "afternoon|evening") | _each(24, "night|tonight|tonite"),
    "bracket": {"(": 0, ")": 0},
    "minutes": {"half": 30, "quarter": 15, "a quarter": 15},
}

_MONTH_AND_YEAR = "{month} .? ,|of|in? {year}?"
_TO = "to|-|~|until|till|til|through|thru"
_ON = "on|by|until|till|before|after|due|dated|around"
_IN = "in|during|for|of|until|till|by|before|after|through|from|starting"
_PLACE = "the? {nth}|{final}"
_STARTING = "starting|beginning|commencing"

_DATES = {
    "numeric": ("{shift}? {weekday}? ,? {numeric}", "{numeric} ,|/ {likely_year}"),
    "day_of_month": (
        f"{{weekday}}? ,? the? {{day}} day? of|-|/|.? {_MONTH_AND_YEAR}",
        "{day} -|/ {month} -|/ {year}|{shortyear}",
        "{weekday}? ,? {month} .|-|/|the? {day} ,|-|/|of? {year}?",
        "{month} -|/ {day} -|/ {shortyear}",
        "{month} {day} ,? ' {shortyear}",
        "the? {day} of? {month} of|' {bare_shortyear}",
        "the? {day} of? {month} ,|of? {shift2} year",
        "{month} the? {day} ,|of? {shift2} year",
        "{shift2} year ,|on? {month} the? {bare_day}",
        "{shift2} year ,|on? the? {day} of? {month}",
        "{year} -|/|,? {month} -|/? {bare_day}",
        "{year} -|/ {day} -|/ {month}",
        "{month} -|/ {year} -|/ {day}",
        "{day} -|/ {year} -|/ {month}",
        "{shift} {weekday}? ,? the? {nth} of? {month}",
        "{shift} {weekday}? ,? {month} {bare_day}",
        f"({_ON}|for) the {{bare_nth}}",
        f"({_ON}|from|was) the? {{monthday}}",
        f"({_ON}) the {{nth}} {{shift}} month",
        "the? {monthday} {shift} month",
        "the {monthday} (at)",
        "{weekday} ,? the? {bare_nth}",
        "the? {nth} of the? {shift}? month",
        "{shift} month on? the? {bare_nth}",
    ),
    "holiday": (
        "{shift}? {bare_holiday}",
        "{holiday} of|in? {year}",
        "{holiday} of? {shift2} year",
        "{shift2} year ,|on|at? {holiday}",
    ),
    "unclear": (
        "{day} {month} {day2}",
        "{vague} of? {unit} ago|back|later",
        "in a? {vague} of? {unit}",
        "the? {shift} {vague} of? {unit}",
    ),
    "named_day": ("the? {named_day}",),
    "now": ("{sure_now}",),
    "soon": ("in {seconds}", "{seconds} from now", "{seconds} later"),
    "just_ago": ("{seconds} ago",),
    "weekday": ("{sure_weekday}", "(on|by|until|till|before|after) {weekday}", "{shift} coming? {weekday}"),
    "weekday_of_week": ("{weekday} ,|of|in? the? {shift} week", "{shift} week ,|on? {weekday}"),
    "weekday_beyond": ("the? {weekday} after|before {bare_shift}",),
    "weekday_after": (
        "the? first? {weekday} after|following {when}",
        "the? first? {weekday} after the {day_of}",
    ),
    "weekday_before": ("the? last? {weekday} before {when}", "the? last? {weekday} before the {day_of}"),
    "nth_weekday": (f"{_PLACE} {{weekday}} of|in {{period}}", f"{_PLACE} {{weekday}} of|in the {{unit2}}"),
    "nth_unit": (
        f"{_PLACE} {{count}}? {{unit}} of|in {{period}}",
        f"{_PLACE} {{count}}? {{unit}} of|in the? {{unit2}}",
        "the? {nth} {unit} {likely_period}",
    ),
    "nth_weekend": (f"{_PLACE} {{weekend}} of|in {{period}}", f"{_PLACE} {{weekend}} of|in the {{unit2}}"),
    "ago": (
        "{duration} ago|back|earlier",
        "{duration} ago on? {weekday}",
        "{sure_weekday} ,? {duration} ago",
        "{duration} ago {named_day}",
    ),
    "before": ("{duration} before {when}", "{duration} before the {day_of}", "{duration} prior to {when}"),
    "ahead": (
        "in {duration} '? time?",
        "in {duration} '? time? on {weekday}",
        "{sure_weekday} ,? in {duration} '? time?",
        "in? {duration} from now",
        "in? {duration} from now|today on {weekday}",
        "{weekday} ,? {duration} from now|today",
        "{duration} later",
        "in? {duration} from|after {when}",
        "in? {duration} from|after the {day_of}",
        "after {duration}",
    ),
    "weeks_on": ("{duration} on {when}",),
    "weekdays_ahead": ("{count} {weekdays} from now|today", "in {count} {weekdays}"),
    "weekdays_ago": ("{count} {weekdays} ago|back",),
    "same_day": (
        "this time|day {shift} {unit}",
        "the? same day|time|date {shift} {unit}",
        "{named_day} week",
    ),
    "century": ("the? {nth} century",),
    "just_after": ("the? {unit} after {when}", "the? {unit} after the {day_of}"),
    "just_before": ("the? {unit} before {when}", "the? {unit} before the {day_of}"),
    "edge": ("the? {edge} of the? {unit}", "the? {edge} of? {period}"),
    "part": (
        "the? {part} -|of? {period}",
        "the? {part} -|of? the? {unit2}",
    ),
    "month": (
        "{sure_month}",
        f"({_IN}) {{month}}",
        "the? month of {month} ,? {year}?",
        "{month} .? ,|of|in|-|/? {year}",
        "{likely_year} ,|-|/? {bare_month}",
        "{month} of|' {bare_shortyear}",
        "{shift} {month}",
        "{month} of? {shift2} year",
        "{shift2} year in? {month}",
    ),
    "month_in_digits": ("{day} -|/ {likely_year}", "{likely_year} -|/ {bare_day}"),
    "year": (
        "(in|during) {year}",
        "(from|before|after|until|till|throughout) {likely_year}",
        "the? calendar? year of? {year}",
        "cy {year}|{shortyear}",
    ),
    "decade": ("the? {year} '? s", "the {shortyear} '? s"),
    "quarter": (
        "{quarter} of|-|,? {year}?",
        "{quarter} of? {shift2} year",
        "{year} -? {quarter}",
        "the? {nth} quarter of|,? {year}?",
        "{year} the? {nth} quarter",
    ),
    "half_year": ("{half} of|-? {year}", "{year} -? {half}"),
    "week_number": (
        "the? week #|number? {bare_count}",
        "the? week {count} of|in|,? {year}",
        "week {count} of? {shift2} year",
    ),
    "work_week": ("the? {shift} working|work|business week", "the? {shift} workweek"),
    "whole": ("the|this? {shift} {unit}", "(for) the {bare_unit}"),
    "beyond": ("the? {unit} before|after {bare_shift}",),
    "month_end": ("month -? end", "the? eom"),
    "weekend": ("the? {shift} coming? {weekend}", "the {weekend}", "(on|at|over) {weekend}"),
    "weekend_around": ("the? {weekend} of {when}", "the? {weekend} of the {day_of}", "{when} {weekend}"),
    "week_around": ("the? week of {when}", "the? week of the? {day_of}"),
    "recent": (
        "the|this? last|past|previous|prior {count} {unit}",
        "the {count} last|past|previous {unit}",
        "the|this? past {unit}",
        "the last {unit}",
    ),
    "upcoming": (
        "the? next|coming|upcoming|following {count} {unit}",
        "the {count} next|coming|upcoming|following {unit}",
    ),
    "within": ("within {count} {unit}", "within the? next|coming {count} {unit}"),
    "so_far": ("the? {unit} -? to -? date", "earlier this {unit}", "earlier in the|this {unit}"),
    "rest": (
        "the? rest|remainder|remaining of the|this|my? {unit}",
        "later this {unit}",
        "later in the|this {unit}",
    ),
    "day_end": ("the? eod {when}?", "{when} eod", "the? end of {when}"),
}

_RANGES = {
    "range": (
        f"from|since {{when}}|{{likely_year}} {_TO} {{when2}}|{{likely_year2}}",
        "between {when}|{likely_year} and|- {when2}|{likely_year2}",
        "{when} -|~|through|thru {when2}",
        f"{{likely_period}} {_TO} {{likely_period2}}",
        f"from now {_TO} {{when2}}",
        "between now and {when2}",
        "{year} -|~ {year2}",
        f"from? the {{nth}} {_TO} {{when2}}",
        "between the {nth} and {when2}",
    ),
    "days": (
        f"from? the? {{day}} {_TO} the? {{day2}} of? {_MONTH_AND_YEAR}",
        f"between the? {{day}} and|- the? {{day2}} of? {_MONTH_AND_YEAR}",
        f"from? the? {{day}} {_TO} the? {{day2}} of|in? {{shift}} month",
        "between the? {day} and|- the? {day2} of|in? {shift} month",
        "{month} between the? {day} and the? {bare_day2}",
        f"{{month}} from the? {{day}} {_TO} the? {{bare_day2}}",
        f"from? {{month}} {{day}} {_TO} the? {{bare_day2}} ,? {{year}}?",
        "between {month} {day} and|- the? {bare_day2} ,? {year}?",
        f"from the? {{nth}} {_TO} the? {{nth2}}",
        "between the? {nth} and the? {bare_nth2}",
    ),
    "on_weekday": (
        "{shift}? {weekday} ,|in|of? {dated}",
        "{dated} ,|on? {weekday}",
        "{dated} {bracket} {weekday} {bracket}",
    ),
    "lasting": (
        f"the? week {_STARTING} on? {{when}}",
        f"the? week {_STARTING} on? the {{day_of}}",
        "w / c {when}",
        f"{{duration}} ,? {_STARTING} on|from? {{when}}",
        "for {duration} ,? from {when}",
        f"from|{_STARTING} {{when}} for {{duration}}",
    ),
    "since": (
        "since {when}|{year}",
        "between {when}|{likely_year} and now",
        "since the {bare_nth}",
        f"from|since {{when}}|{{likely_year}} {_TO} now|date",
    ),
}

_HALF = "{meridiem}|{day_part}"
_TIMES = {
    "clock": (
        "{clock} {day_part}?",
        "{hour} {meridiem} {day_part}?",
        "{hour} {day_part}",
        "{digits} {meridiem}",
        f"{{hour}} o'clock|oclock {_HALF}?",
        f"{{hour}} oh|-? {{minute}} {_HALF}",
        "(at) {bare_hour}",
        "(around|about|by) {timed_hour}",
        "{day_part} at|around {hour}",
        "{day_part} {clock}",
        "(at) {hour} {bare_minute}",
        "(at) {hour} {minute} minutes",
        "(at|around|about|by) {hour} -? ish",
    ),
    "named": ("12|twelve? o'clock|oclock? {named_time}", "12 : 00 {named_time}", "{named_time} 12 o'clock?"),
    "past": (
        f"{{minute}}|{{minutes}} minutes|min|mins? past {{hour}} o'clock? {_HALF}?",
        f"{{minutes}} after {{hour}} {_HALF}?",
    ),
    "to": (f"{{minutes}} to {{hour}} {_HALF}?", f"{{minute}} minutes|min|mins to|before {{hour}} {_HALF}?"),
}

_THE = "(?:the |this |a )?"
_RECURRING = r"«(?:the |(?:next|last|this) )?(?:(?!today|yesterday)\w+day|week|month|weekend)»"

CALENDAR = CalendarWords(
    terms=_TERMS,
    holidays=HOLIDAYS,
    dates=_DATES,
    ranges=_RANGES,
    times=_TIMES,
    genitives=("s",),
    pairings=words("and or to & - until till through"),
    links=words("of in the that same"),
    relations={
        "unread": r"\b(?:(?:any|every|all|some|each|whichever|whenever) ?\w*(?: \w+)?,? but|except"
        r"|excluding|barring"
        rf"|besides|(?:apart|aside) from|other than)(?: (?:on|for|in))? {_THE}«"
        r"|\b(?:every|each|alternate|alternating|any other)(?: other)? «"
        rf"|\b(?:days?|weeks?|months?|years?|hours?|minutes?) (?:before|after|prior to|ahead of) {_THE}«"
        r"|\b(?:days|weeks|months|years) from «"
        r"|\b(?:fiscal|financial|tax|school|academic) «(?:year|quarter|q\d)"
        r"|\b(?:(?:more|less|fewer) than|over|under|at (?:least|most)) «(?:an? |\d|\w+ \w+s\b)"
        r"|\b(?:week|month|quarter|year) end(?:ing|ed)(?: on)? «|\b(?:once|twice|times) «in |«\d/\d» of\b"
        r"|\bthe «\w+ \w+s (?:after|before)\b|(?:week|month|year)» on (?:\w+ )?(?:the )?\d+(?:st|nd|rd|th)\b"
        r"|«within [^»]*» (?:of|from|after|before)\b|«[^»]*(?:days|weeks|months|years)» (?:before|after"
        r"|from)\b"
        rf"|{_RECURRING} (?:after|before|following|preceding|prior to) (?!\d|noon|lunch|work|dinner|i\b)\w+"
        r"|«the (?:day|week|month|year)» (?:of|that|when|i|we|you|before|after)\b"
        r"|»,? (?:except|excluding|apart from|other than|plus|minus|give or take) \w+",
        "from": r"\b(?:(?:on|in) or after|(?:not|no) (?:before|earlier than)|starting(?: from| on"
        rf"| in)?|as of) {_THE}«"
        r"|(?:\bfrom )?«[^»]*» (?:onwards?|forward|on\W*$|(?:or|and) (?:later|after\W*$))",
        "until": r"\b(?:until|till|til|up to|through|by|(?:on|in) or before|(?:not|no) (?:after"
        rf"|later than)) {_THE}«"
        r"|» (?:or|and) (?:earlier|sooner|before\W*$)",
        "after": rf"\b(?:after|later than|newer than) {_THE}«",
        "before": rf"\b(?:before|prior to|earlier than|older than|ahead of) {_THE}«",
    },
    homonyms=words(
        "march april may june august jan mar apr jun jul aug sep dec mon wed weds thu sat sun "
        "now immediately asap"
    ),
    lookalikes=words("sturdy frida sundae sundry sunda sundar deceiver toady moth yea"),
    ranked=words("time try attempt one card account option page line step floor week month year street"),
)
