"""The dialogue's own words in English."""

from parlance.text.languages.wording import Lexicon, SystemResponses, Wording

_OWNER = r"(?:(?:my|the|our|his|her|their|a|an|other|own) )*"
_BEFORE = rf"(?:(?:to|from|for|at|on) )?{_OWNER}"
_THE_MONEY = r"(?:it|that|this|anything|enough|(?:the |any )?money|\S*\d)"
_NOT = r"\b(?:(?:is|was|wo|ca|do|does|did|should|would)n'?t|cannot|never|(?:do|does|did|will) not)"
_UNIT = r"(?:\w*day|week|fortnight|month|quarter|year)s?"
_THATS_ALL = r"(?:\W+(?:please|pls|thanks|thank you))?\W*$"

LEXICON = Lexicon(
    acts={
        "yes": """yes, y, yeah, yea, yep, yup, sure, sure thing, ok, okay, alright, all right, correct,
            confirm, confirmed, i confirm, confirm it, i agree, approve, approved, i approve, go ahead,
            go on, go for it, proceed, continue, do it, do that, please do, lets do it, go ahead and,
            absolutely, definitely, certainly, of course, exactly, perfect, sounds good, sounds great,
            sounds right, looks good, looks right, looks correct, all good, all correct, thats right,
            that is right, thats correct, that is correct, thats all correct, that is all correct,
            it is correct, its correct, this is correct, thats fine, that is fine, thats good,
            that is good, thats perfect, that works, that works for me, that sounds good,
            that sounds right, that looks good, you got it, you are right, youre right,
            everything is correct, i am sure, im sure, please do it, do this, i confirm it, i confirm this,
            thats confirmed, that is confirmed, that is accurate, that is perfect, sounds perfect,
            sounds fine, that sounds fine, thats all good, thats exactly right, thats what i want,
            that is what i want, that would be fine, that would be great, you got it right, spot on,
            yes it is, yes i do, yes thats it, yes thats great, yes that is great,
            yes now, do it now, 👍""",
        "no": """no, n, nope, nah, no way, not now, not yet, not really, wrong, incorrect, thats wrong,
            that is wrong, thats not right, that is not right, thats not correct, not correct,
            not right, dont, do not, dont do it, dont do that, dont send, dont send it, do not send,
            do not send it, dont pay it, i dont confirm, i do not confirm, neither, neither of them,
            none of these, none of them, of course not, absolutely not, definitely not, certainly not, 👎""",
        "hedge": """maybe, perhaps, probably, i guess, i guess so, i think so, i suppose, not sure,
            im not sure, i am not sure, i dont know, i do not know, dunno, idk, wait, hold on, hang on,
            one moment, a moment, one second, a second, one sec, a sec, a minute, let me think,
            let me check, yeah right, dont cancel, do not cancel, dont stop, do not stop""",
        "cancel": """cancel, stop, abort, quit, exit, forget it, forget that, forget about it, forget,
            never mind, nevermind, nvm, scrap that, scratch that, drop it, leave it, call it off,
            i changed my mind, ive changed my mind, i have changed my mind, changed my mind,
            i dont want to, i dont want to do, i dont want to continue, i dont want it,
            i no longer want to, i give up, dont bother, not anymore, undo""",
        "skip": "skip, skip it, skip that, skip this, pass, none, nothing, leave it blank, leave it empty",
        "repeat": """repeat, repeat that, repeat it, repeat the question, say that again, say it again,
            say again, come again, again, pardon, what, huh, what did you say, what was that,
            one more time""",
        "restart": """restart, reset, start over, start again, begin again, start from scratch,
            start from the beginning""",
        "why": """why, why do you ask, why are you asking, why do you need that, why do you need it,
            why do you need this, why do you need to know, why do you need to know that,
            why do you want to know, why is that needed, what for, what is that for, whats that for,
            what do you need that for""",
        "person": """talk to a person, speak to a person, talk to a human, speak to a human,
            talk to an agent, speak to an agent, talk to someone, speak to someone, a person,
            a real person, a human, an agent, human, agent, operator, representative""",
    },
    polite="""please, pls, thanks, thank you, thank you very much, thanks a lot, thx, cheers, great, 🙂,
        😊, 🙏""",
    lead_ins="""actually, oh, um, uh, hmm, well, sorry, just, lets, can you, could you, can we, can i,
        i want to, id like to, i would like to, i want, i said, but, now, for now, anymore, then, mate,
        man, dude""",
    requests="""it, that, this, all, everything, the, my, whole, thing, transfer, payment, request,
        transaction, order, both""",
    fillers="""number option a about account accounts actually also amount and any at be better but can
        card bill change choose could do for from go guess hmm how i id ill im in instead into is it its
        just let lets like make me mean meant money my no nope not of off oh ok okay on one out over pay
        pick please pls prefer put rather s said say send should so sorry switch take than thank thanks that
        thats the then think this to transfer try um use using wait want was well what with would yeah
        yep yes you another different enough now only oops or other same wrong""",
    nouns={"amount": "money", "sum": "money", "much": "money", "person": "payee", "recipient": "payee"},
    command=r"(send|pay|block|freeze|transfer|book|submit) (?:it|that)",
    conjunction=r"\b(?:and then|and also|after that|as well as|and|then|also|plus)\b",
    alternative=rf",? ?(?:(?:account|card|bill) )?(?:or|/) ?(?:maybe |else )?{_BEFORE}",
    range=r" (?:to|until|till|up to) ",
    reference=r"\b(?:that|this|same) (\w+)|\b(?:him|her|them)\b(?! (?:\w+ )?account)",
    markers={
        "last": r"\b(?:last|latter)\b",
        "everything": r"\b(?:all|everything|both)\b",
        "inquiry": r"^(?:(?:wait|but|and|so|ok|sorry|yes)\W+)*"
        r"(?:(?:what|how)(?! about| if)|whats|when|where|which|who|why|is|are|does|did|have i|was|tell me)\b",
        "correction": r"^(?:no|nope|sorry|wait|oops|don'?t|do not)\b"
        r"|\b(?:actually|instead|change|switch|swap|make it|i meant?|should be|hang on|not|wrong|but)\b"
        r"|\b(?:other|different) (?:account|card|bill|person|amount)\W*$"
        r"|^(?:no\W+)?(?:from |to |use )?another (?:account|person|amount)\W*$",
        "follow_up": r"\b(?:and|what about|how about|same for)\b",
        "addition": r"\b(?:also|too(?! \w)|as well|another|after that|and then)\b"
        r"|^(?:yes\W+)?and (?:send|pay|\S*\d to)\b",
        "negated_request": r"^(?:(?:please|no|actually)\W+)*(?:do not|don'?t|never"
        r"|i (?:do not|don'?t|no longer) (?:want to|wanna))\b(?! (?:forget|wait|let|know|worry|use))"
        r"|\b(?:no|don'?t) need to (?:send|pay|transfer|block|freeze)\b",
        "dependent": r"\b(?:it|its|that|this|them|they|those|these)\b"
        r"|^(?:\w+\W+){0,3}?(?:for|on|in|at|to|from|with|without|if|by)\b",
        "enumeration": r"\b(?:and|plus|as well as)\b|&",
        "later": r"\b(?:(?:every|each) (?:\w+ )?(?:\w*day|week|month|year)s?|daily|weekly|monthly|recurring"
        r"|schedule|later|tonight|payday|not today|per (?:day|week|month|year)"
        r"|(?:when|once|as soon as|after) (?:i|my|he|she|they|the)"
        r"(?![\w ]{0,40} (?:had|was|were|did|went|ago|last night|yesterday)\b))\b"
        r"|\d (?:\w+ )?a (?:day|week|month|year)\b|\bin (?:\w+ ){1,2}(?:minutes?|mins|hours?)\b",
        "recurrence": rf"\b(?:(?:every|each|alternate) (?:\w+ ){{0,2}}?{_UNIT}"
        rf"|(?:once|twice|\w+ times) (?:a|per|every) {_UNIT}|per {_UNIT}"
        r"|(?:(?:bi|semi|tri|half|twice|\w+ times)[ -]?)?(?:dai|(?:week|fortnight|month|quarter|year"
        r"|annual))ly"
        r"|(?:mon|tues|wednes|thurs|fri|satur|sun|week)days|weekends|recurring|regularly)\b",
        "vague_time": r"\b(?:(?:since|until|till|before|after|during) (?!(?:all|that|this|it|you|tax"
        r"|fees?)\b)"
        r"(?:(?:my|the|our|i|we) )?\w+"
        r"|(?:last|next|this|in|in the|over the) (?:spring|summer|autumn|fall|winter|term|semester"
        r"|season|holidays?)"
        rf"|(?:last|next|previous|coming|past|recent|other|following) (?:\w+ )?(?:{_UNIT}|hours?)"
        rf"|(?:\w+ ){{1,2}}ago|in (?:\w+ ){{1,4}}?{_UNIT}|pay ?day|(?:on|for) my \w+day|all time"
        r"|some ?time|some ?day|any ?(?:day|time)|(?:mon|tues|wednes|thurs|fri|satur|sun|week)days"
        r"|weekends?)\b",
        "reported": r"\b(?:i|we) (?:did ?n[o']?t|never)\b|\bdid (?:i|you|it|he|she|they|my|the)\b"
        r"|\b(?:i|you|someone|somebody)(?:'ve| have| just| already)* (?:sent|transferred)\b"
        r"|\b(?:owes?|sent|paid|to (?:send|pay)) me\b"
        r"|^(?:please )?(?:why|what if|cancel|stop|undo|reverse|request|collect)\b",
        "reversal": r"\b(?:way a?round|vice versa|backwards|(?:swap|switch|flip) them)\b"
        r"|\b(?:(?<!any )other|wrong) way\W*$",
    },
    surroundings={
        "source": rf"\b(?:from|out of|off|using|use) {_OWNER}§",
        "target": rf"^(?!.*\b(?:change|switch|set)\b).*\b(?:to|into|top up) {_OWNER}§"
        rf"|\b(?:put|deposit|stash|save|add)\b.* in {_OWNER}§"
        r"|(?:\b(?:his|her|their)|(?<!\bit)(?<!that)(?<!what)(?<!let)'s|s') §",
        "rejected": rf"\b(?:not|isn'?t|neither|nor|instead of|rather than|except|excluding"
        rf"|apart from|other than) {_BEFORE}§"
        rf"|\b(?:(?:any\w+|all(?: my \w+)?) but|(?<!n't )(?<!dont )(?<!not )forget) {_BEFORE}§"
        rf"|\b(?:do not|don'?t) (?:send|pay) \S+ to {_OWNER}§"
        rf"|\b(?:do not|don'?t) (?:use|want|send|pay|take)(?: it)? {_BEFORE}§"
        rf"|\b(?:change|switch|swap)(?: it)? (?:from )?{_OWNER}§(?: account)? (?:to|for|with)\b"
        r"|§.*(?<!n't)(?<!not) (?:block|freeze|use|pay) the other (?:one|card)\b",
        "denied": rf"{_NOT} (?!(?:forget|mind|it|that) )\w+ "
        rf"(?:{_THE_MONEY} (?:\w+ )?(?=to|from|out|in))?(?:out of |in )?{_BEFORE}§"
        rf"|\b(?:nothing|no money) (?:left )?in {_OWNER}§"
        r"|§(?: account)? (?:is|was|wo|does)(?:n'?t| not)\b(?! (?:it|that|empty)\b)"
        r"|§(?: account)?(?: is| was|'s) (?:wrong|empty|overdrawn|(?:way |far )?too \w+)\b",
        "measure": r"§ ?(?:sec(?:ond)?s?|min(?:ute)?s?|h(?:ou)?rs?|days?|weeks?|months?|years?|times"
        r"|grams?|ounces?|shares?)\b",
        # After a word, "no" may stand for "number": "account no 12".
        "replacement": r"\b(?:(?<![a-z] )no|no(?=[,!]| no\b)|(?<=no )no|nope|sorry|actually|wait|oops"
        rf"|i meant?|make (?:it|that))\W+{_BEFORE}§",
        "label": r"\b(?!(?:oh|no|um|uh|hmm|oops|wait|sorry|actually) )[a-z]+ (?:no\.?|number(?: is)?) §",
        "increment": r"§ (?:more|extra)\b|\b(?:another|extra) §(?! to \w\w\w)",
        "arithmetic": r"§ (?:(?:more|extra) than|less|fewer|plus|minus|twice|times \d)"
        r"|\b(?:plus|minus|less|times|double|twice|triple|leave"
        r"|(?:all|everything) (?:but|over|above)) (?:the )?§"
        r"|(?:\b(?:half|thirds?|quarters?|percent)|%) of (?:the |my )?§"
        rf"|\b(?:add|(?:take|knock) off|subtract|by) §{_THATS_ALL}"
        rf"|\b(?:take|knock) § off{_THATS_ALL}|^\W*add § (?:to (?:it|that)|on top|for)\b",
        "relative": r"§'s (?!(?:\w+ )?account|checking|savings)\w",
    },
)

RESPONSES = SystemResponses(
    greeting="Hello! How can I help?",
    fallback="Sorry, I can't help with that. Could you put it another way?",
    no_answer="Sorry, I don't have an answer for that yet.",
    anything_else="Nothing is waiting for an answer. What can I help you with?",
    yes="Yes",
    no="No",
    cancel="Cancel",
    skip="Skip",
    person="Talk to a person",
    neither="Neither",
    ask="What is the {slot}?",
    which="Which do you mean: {options}?",
    do_you_mean="Do you mean {option}?",
    did_you_mean="Did you mean “{first}” or “{second}”?",
    is_it_new="Is this a new request ({task})? If it is about an earlier one, a person can help.",
    rephrase="Sorry about that. Could you put it another way?",
    not_understood="Sorry, I didn't get that.",
    need_figure="I need that as a figure.",
    mistyped="That number doesn't look right. Please check it for a typing mistake.",
    no_secrets="Please don't type card numbers, PINs or passwords here.",
    repeating="I said:",
    afterwards="I'll come to that once this one is settled.",
    take_your_time="No rush. You can also say “cancel”.",
    required="I can't go on without that. You can also say “cancel”.",
    why="I need it for your request ({task}).",
    why_confirm="I check with you first, so that nothing happens by mistake.",
    not_a_choice="I can't find “{text}” among your choices.",
    no_choices="There is nothing to choose from for that, so I can't go on.",
    too_low="It has to be at least {limit}.",
    too_high="It can be at most {limit}.",
    not_positive="The amount has to be more than zero.",
    too_precise="That amount has too many decimal places.",
    other_currency="I can only do this in {currency}.",
    no_arithmetic="I don't work amounts out, so please give me the whole amount.",
    one_day="I need one day, not a range.",
    unread="I'm not sure what you mean by “{text}”.",
    both_ends="I need both a first and a last day for that.",
    not_past="{value} is in the past. I need today or later.",
    not_future="{value} is in the future. I need today or earlier.",
    only_now="I can't schedule this for later. If you go ahead, it happens now.",
    go_ahead="Shall I go ahead?",
    need_clear_yes="I haven't done anything yet: I need a clear yes or no.",
    declined="OK, I haven't done it. If a detail was wrong, tell me what it should be.",
    cancelled="OK, I've dropped that request ({task}).",
    nothing_to_cancel="Nothing is in progress, so nothing was cancelled. I can't undo what is already done.",
    too_late="That request ({task}) has already gone through, and I can't change it. "
    "Would you like to talk to a person?",
    will_not="OK, I won't.",
    restarted="OK, let's start again.",
    resume="Shall we go on with your request ({task})?",
    resume_next="Shall we go on to your next request ({task})?",
    back_to="Back to your request ({task}).",
    too_many="Let's finish or cancel what is open before we start something else.",
    expired="Your earlier request ({task}) timed out, and nothing was done.",
    changed="I've just been updated, so we need to start your request ({task}) again. Nothing was done.",
    withdrawn="I've just been updated and can't go on with your earlier request. Nothing was done.",
    switched_off="Sorry, that request ({task}) isn't available at the moment. Please try again later.",
    stopped="I've had to stop your request ({task}). Nothing was done.",
    sign_in="Please sign in first, then ask me again.",
    fresh_sign_in="For this amount you need to sign in again. Tell me when you have.",
    done="That's done.",
    failed="Sorry, that didn't go through, and nothing was changed.",
    unavailable="Sorry, I can't get the details for that right now. Please try again later.",
    unknown="I couldn't confirm whether that went through. Please don't try it again: "
    "I've flagged it for a person to check.",
    unsettled="A request like this one still waits for a person to check it, so I won't repeat it.",
    settled_done="A person has checked your earlier request ({task}): it went through.",
    settled_failed="A person has checked your earlier request ({task}): it did not go through.",
    offer_person="I'm having trouble with this. Would you like to talk to a person?",
    want_person="Would you like to talk to a person?",
    am_a_bot="I'm an automated assistant, not a person. Would you like to talk to one?",
    apology="I'm sorry. I can't look into that myself. Would you like to talk to a person?",
    unhelpful="Sorry about that. You can put it another way. Or would you like to talk to a person?",
    cannot_go_on="I can't go on without it. Would you like to talk to a person?",
    take_up_again="Would you like to take it up again?",
    what_else="OK. What else can I help you with?",
    no_rush="No rush. I'm here when you're ready.",
    still_queued="You're still in the queue for a person. Say “cancel” to leave it.",
    left_for_agent="I've left that for the person who will answer you.",
    queued="I've passed you to a person, who will answer here. Say “cancel” to leave the queue.",
    no_agent="No one is available right now. You're in the queue, and a person will see what you write here. "
    "Meanwhile I can go on helping. Say “cancel” to leave the queue.",
    left_queue="OK, you've left the queue. How can I help?",
    wait_ended="Sorry, no one was able to answer you, and you're no longer in the queue. "
    "If you still need a person, please ask again.",
    released="You're back with the assistant. How can I help?",
)

WORDING = Wording(LEXICON, RESPONSES)
