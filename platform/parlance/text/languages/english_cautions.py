"""English names, abuse and claims. The lists are model-written."""

from parlance.text.languages.cautions import Cautions
from parlance.text.languages.vocabulary import words

_GIVEN_NAMES = """
aaron abby abdul abigail adam adrian ahmad ahmed alan albert alex alexander alexandra alexis alfred ali alice
alicia alison allen allison amanda amelia amy andre andrea andrew andy angela anita ann anna anne annie
anthony antonio arthur ashley barbara barry becky ben benjamin bernard beth betty beverly billy bobby bonnie
brad bradley brandon brenda brendan brett brian brittany brooke bruce bryan caleb cameron carl carla carlos
carol caroline carolyn carrie casey catherine cathy chad charles charlie charlotte cheryl chloe chris
christina christine christopher cindy claire clara colin connor courtney craig cynthia dan dana daniel
danielle danny darren dave david debbie deborah denise dennis derek diana diane diego dominic donald donna
dorothy doug douglas duncan dylan eddie edward eileen elaine eleanor elena elizabeth ella ellen ellie emily
emma eric erica erin ethan eugene eva evan fatima fiona frances francis fred gabriel gareth gary gavin gemma
geoff george gerald gina glenn gloria gordon graham greg gregory hannah harold harry hassan heather heidi
helen henry howard hugh ian irene isaac isabel isabella ivan jackie jacob jake james jamie jan jane janet
jared jason jean jeff jeffrey jen jenna jennifer jenny jeremy jerry jess jesse jessica jill jim jimmy jo joan
joanna joe joel john johnny jon jonathan jordan jorge jose joseph josh joshua joyce juan judith judy julia
julian julie justin karen karl kate katherine kathleen kathryn kathy katie keith kelly ken kenneth kenny kevin
kim kimberly kristen kurt kyle larry laura lauren lawrence leah lee leo leon leonard leslie lewis liam linda
lindsay lisa liz logan louis louise lucas lucy luis luke lynn maggie malcolm marc marco marcus margaret maria
marie marilyn mario martha martin mary matt matthew megan melanie melissa mia michael michelle mike mitch
mohamed mohammed molly monica muhammad nancy naomi natalie natasha nate nathan neil nicholas nicola nicole
nigel nina noah oliver olivia omar oscar owen pam pamela patricia patrick paul paula pedro pete peter phil
philip phillip priya rachel raj ralph randy raymond rebecca richard rick ricky rita robert roger ron ronald
ross roy russell ruth ryan sally sam samantha samuel sandra sara sarah scott sean seth shane shannon sharon
shaun shawn sheila shirley simon sophia sophie stacey stanley stephanie stephen steve steven stuart susan ted
teresa terry thomas tiffany tim timothy tina todd tom tommy tony tracy travis trevor tyler valerie vanessa
vicky victor victoria vincent walter wayne wendy william zach zoe
anderson davis evans garcia harris jackson johnson jones martinez moore murphy patel roberts robinson
rodriguez smith taylor thompson williams wilson
"""
_WORDLIKE_NAMES = """
amber april art bill bob chase crystal dawn dean don drew earl faith frank gene grace grant guy holly hope
hunter jack jay joy june lily mark mason max may miles nick pat penny ray rich rob robin rose ruby sandy sue
summer will
"""
_CAPITALIZED = """
i i'm i'll i've i'd ok okay dm dms pm sms faq faqs id pin atm atms iban bic swift apr cvv otp pdf app tv gps
wifi wi fi asap fyi ai qr url usb pc direct private message messages customer service services support care
oops whoops yikes woohoo yay aw aww ugh hmm kudos
relations team help centre center internet online mobile banking settings english turkish
"""

_ABUSE = r"""
\w*fuck\w*|f+u+c+k+|fck\w*|fuk\w*|wtf|stfu|gtfo|ffs|(?:bull|dip|horse)?sh[i1!]+t(?:e|s|ty|ting|head\w*|hole)?
|bitch\w*|bastards?|(?:dumb|jack|smart)?(?:ass|arse)(?:holes?)?|cunts?|dick(?:s|heads?)?|pricks?|twats?|cocks?
|cocksuck\w*|puss(?:y|ies)|tits|wank\w*|tossers?|bollocks|bugger\w*|piss\w*|crap\w*|(?:god)?damn\w*|dammit
|whores?|sluts?|scum\w*|douche\w*|jerks?|idiot\w*|moron\w*|imbeciles?|cretins?|stupid\w*|dumb|retard(?:s|ed)?
|losers?|fools?|pathetic|worthless|liars?|ugly|sucks|suckers?|nigg\w+|fag(?:got)?s?|dykes?|trann(?:y|ies)
|chinks?|spics?|kikes?|pakis?|rap(?:e|ed|ist)|porn\w*|shut\ (?:up|it|your)|screw\ (?:you|yourself|off)
|waste\ of\ (?:space|air)|get\ lost
|go\ (?:to\ hell|away|die)|the\ hell|drop\ dead|(?:kill|hate|hurt)\ (?:you|yourself)
|(?:who|nobody|no\ one)\ cares
|(?:don't|do\ not)\ care(?!\ for)|not\ (?:my|our)\ problem|your\ (?:own\ )?fault|none\ of\ your\ business
|(?:you're|you\ are|are\ you)\ (?:so\ |an?\ |such\ an?\ )?
    (?:deaf|blind|thick|useless|incompetent|disgusting|crazy|insane|fat|lying|clown|joke|pig)
"""

# What a company does for a customer, as the start of each verb's forms.
_ACTS = r"""(?:(?:un|re|de)?(?:activat|block|lock|book|issu|open|schedul|set|start|instat|direct|rout|new
|fund)
|add|adjust|amend|appl[yi]|approv|arrang|authori[sz]|cancel|chang|charg|clear|clos|complet|compensat
|confirm|correct|credit|debit|delet|deliver|deposit|disabl|dispatch|e-?mail|enabl|escalat|fil|fix|flag|forward|freez
|increas|log|mail|mov|not|notif[yi]|order|pass|pay|post|process|rais|register|reimburs|remov|replac|report
|reserv|resolv|restor|revers|sav|send|settl|shar|ship|sort|stop|submit|suspend|transfer|updat|upgrad|verif[yi]
|waiv|wir|withdraw)"""
_DONE = rf"""(?:{_ACTS}[glpprt]?ed|(?:re)?sent|paid|(?:un)?frozen|reset|done|made|withdrawn|complete
|successful|taken\ care\ of|all\ set|set\ up)"""
# After "I" or "we", any past verb reports an act, except those of feeling, learning and failing.
_PAST = r"""(?!(?:wanted|needed|hoped|wished|liked|loved|enjoyed|missed|appreciated|disappointed|caused|failed
|learned|used|ruined|frustrated|inconvenienced|misunderstood|exceeded|pleased|surprised|apologi[sz]ed)\b)
(?:\w+[a-df-z]ed|(?:re)?sent|paid|froze|frozen|done|withdrew|withdrawn|gave|given|told|spoke|spoken|took|taken
|found|put|reset|set\ up|made\ (?:an?|the|sure|it|that|this))"""
_ADVERBS = r"""(?:\ (?:just|now|already|also|all|since|both|\w+ly|(?:go|gone|went)\ ahead\ and|be\ sure\ to
|managed\ to|(?:was|were|been)\ able\ to)){0,4}"""
_PERFECT = r"(?:has|have|\w+'s|\w+'ve)"
_BE = r"(?:is|are|was|were|\w+'s|\w+'re)"
_WE = r"(?:i|we|(?:our|the|my)\ (?:\w+\ )?(?:teams?|colleagues?|agents?|bank))"
_CLAIMS = rf"""
{_WE}(?:'ve|\ have|\ has|\ had)?{_ADVERBS}
    \ (?:{_PAST}|(?<=to\ ){_ACTS}e?|(?:got|had)\ (?:\w+\ ){{1,3}}{_DONE})
|{_WE}(?:'ll|\ will|\ shall|'m\ going\ to|\ am\ going\ to|'re\ going\ to|\ are\ going\ to){_ADVERBS}
    \ (?:(?!not\b){_ACTS}(?:e|ing|ling)?|(?:get|have)\ (?:\w+\ ){{1,3}}(?:over|{_DONE}))
|{_WE}(?:'m|'re|\ am|\ are|\ is){_ADVERBS}\ (?!starting){_ACTS}[glpprt]?ing
|(?:\w+'ll|will){_ADVERBS}\ (?:call|contact|phone|ring|e-?mail|write\ to)\ you
|{_PERFECT}{_ADVERBS}\ been{_ADVERBS}\ (?:{_DONE}|{_PAST})
|(?:has|have){_ADVERBS}\ (?:shipped|arrived|cleared|landed|posted|gone\ (?:up|down|in|out))
|(?:{_BE}|will{_ADVERBS}\ be|got){_ADVERBS}(?:\ being)?\ (?:{_DONE}|received|accepted|declined|placed
    |rejected|refused|denied|granted|upheld)
|{_WE}\ did{_ADVERBS}\ (?!not\b){_ACTS}[ey]?
|you(?:'ll|\ will){_ADVERBS}\ (?:get|receive)
|{_BE}\ (?:now\ \w+|on\ (?:its|it's|their|the)\ way|in\ the\ (?:post|mail)|(?:back\ )?in\ your\ account)
|(?:is|are)\ being\ {_PAST}|left\ your\ account|(?:went|gone)\ through|consider\ it\ done
|^\W*(?!well|nicely)(?:\w+\ ){{0,2}}?(?:{_DONE}|received)(?=\s*(?:$|[^\w\s])|\ successfully)
|^\W*(?:just\ |have\ )?{_DONE}(?=\ (?:it|you|your|to|the|this|that|an?)\b)
"""
# These end with the claim's first word. "When it arrived I blocked it" supposes nothing.
_SUPPOSING = r"""
(?:if|once|when(?:ever)?|until|unless|whether|as\ soon\ as|(?:make|be)\ sure(?:\ that)?|hope\w*(?:\ that)?)
\ (?:(?:it|they|you|(?:your|the|an?|this|that|any|my|our)(?:\ \w+){0,3})\ (?!(?:i|we)\b))?[\w']+\Z
|(?:are|were|have|did|had)\ (?:i|we)\Z
"""

CAUTIONS = Cautions(
    given_names=words(_GIVEN_NAMES),
    wordlike_names=words(_WORDLIKE_NAMES),
    greetings=words("hi hey hello dear thanks"),
    before_address=words("thanks you sorry morning afternoon evening there welcome"),
    second_person=r"your|you(?! (?:can|may|could|must|need|get|pay|earn)\b)",
    own_amount=r"(?<!if )(?<!when )(?:your (?:\w+ )?balance (?:is|was)(?: now)?|you (?:owe|paid|spent|sent))",
    titles_before=words("mr mrs ms dr"),
    capitalized=words(_CAPITALIZED),
    no_figures=r"""
        one\ (?:moment|second|sec|minute|more|of|another|thing)|(?:just|give\ (?:me|us))\ an?\ \w+
        |(?:thanks|thank\ you)\ a\ million|(?:(?:good|great|nice|lovely|your|the)\ )(?:weekend|week)
        |this\ may|third[-\ ]part(?:y|ies)
    """,
    figures=r"""
        free\ of\ charge|for\ free|(?:is|are|\w+'s)\ (?:completely\ )?free(?!\ to)
        |no\ (?:extra\ )?(?:fees?|charges?|cost)
        |half\ (?:price|off)
        |dozens?|fortnight|fiver|tenner|couple\ of
        |(?:in|within|about|takes?)\ an?\ (?:hour|day|week|month|year)
    """,
    abuse=_ABUSE,
    past_claim=r"'ve\b|\b(?:have|has|was|were)\b|^(?:i|we) \w+ed\b",
    claims=_CLAIMS,
    supposing=_SUPPOSING,
)
