"""Every corpus here is model-written, in the layout of the public one."""

import json

import pytest

from parlance.bot.definition import Pair
from parlance.errors import ParlanceError
from parlance.importers.html_text import strip_html
from parlance.importers.pairs.turns import transcript_pairs
from parlance.importers.pairs.tweet_text import clean_message, clean_reply, reply_part
from parlance.importers.pipeline.row_files import RowFile
from parlance.importers.tables.rows import Options, Skipped
from parlance.text.languages import language_for

TWEETS = """\
tweet_id,author_id,inbound,created_at,text,response_tweet_id,in_response_to_tweet_id
2,AcmeBank,False,Mon,"@901 Hi Nora, we're sorry about that. Which app version is it? ^TB",3,1
1,901,True,Mon,@AcmeBank the app won't open &amp; I'm stuck 😡 https://t.example/x1,2,
3,901,True,Mon,@AcmeBank it's the newest one,4,2
4,AcmeBank,False,Mon,@901 please reinstall it -Omar,,3
5,902,True,Mon,@Zephyr where are your lounges,"6,7,8",
7,Zephyr,False,Mon,@902 next to the gates. 2/2 *KLM,,5
6,Zephyr,False,Mon,@902 You'll find them 1/2,,5
8,903,True,Mon,@902 I wondered that too,,5
9,904,True,Mon,@AcmeBank mi tarjeta no funciona y nadie contesta el teléfono,10,
10,AcmeBank,False,Mon,@904 Lamentamos el inconveniente. Por favor escríbenos un mensaje directo.,,9
11,AcmeBank,False,Mon,Our branches are open late this week!,,
12,AcmeBank,False,Mon,@905 The question is not in this file.,,77
"""
APP = Pair(
    query="the app will not open & I am stuck", reply="Hi, we are sorry about that. Which app version is it?"
)
LOUNGES = Pair(query="where are your lounges", reply="You will find them next to the gates.")
LINES = """\
L3 +++$+++ u0 +++$+++ m0 +++$+++ ADA +++$+++ It was <u>yours</u>.
L2 +++$+++ u1 +++$+++ m0 +++$+++ BO +++$+++ "Whose" café?
L1 +++$+++ u0 +++$+++ m0 +++$+++ ADA +++$+++ The café burnt down.
L4 +++$+++ u0 +++$+++ m0 +++$+++ ADA +++$+++
"""
TALKS = """\
u0 +++$+++ u1 +++$+++ m0 +++$+++ ['L1', 'L2', 'L3', 'L4']
u0 +++$+++ u1 +++$+++ m0 +++$+++ [‘L3’, ‘L9’, ‘L1’]
"""
SCENE = [
    Pair(query="The café burnt down.", reply='"Whose" café?'),
    Pair(query='"Whose" café?', reply="It was yours.", context=("The café burnt down.",)),
]
QUESTIONS = [
    {"question": "Who built it? ", "answers": [{"text": "the town", "answer_start": 0}, {"text": "town"}]},
    {"question": "Why?", "answers": [], "plausible_answers": [{"text": "rain"}], "is_impossible": True},
]
SQUAD = {"version": "v2.0", "data": [{"title": "Mill", "paragraphs": [{"context": "…", "qas": QUESTIONS}]}]}


@pytest.fixture
def notes():
    return []


@pytest.fixture
def read(tmp_path, notes):
    def read(content, name="corpus.csv", language="en", **options):
        if content is not None:
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        pairs = []
        RowFile(tmp_path / name, Options(**options)).read(language, notes.append, pairs.append)
        return pairs

    return read


def test_opening_tweets_pair_with_companies_replies_in_the_bots_language(read, notes):
    assert read(TWEETS) == [APP, LOUNGES]
    assert "skipped 1 later in a thread" in notes[0]
    assert "skipped 1 in a language other than 'en'" in notes[1]
    assert [pair.query[:10] for pair in read(TWEETS, language="es")] == ["mi tarjeta"]


def test_later_turns_come_with_their_context_and_one_company_can_be_kept(read):
    later = Pair(query="it is the newest one", reply="Please reinstall it.", context=(APP.query, APP.reply))
    assert read(TWEETS, later_turns=True, company="@acmebank") == [APP, later]


def test_tweets_saved_again_by_pandas_read_the_same(read, notes):
    header, *rows = TWEETS.splitlines()
    rows = [f"{n},{row}{'.0' * row[-1].isdigit()}" for n, row in enumerate(rows)]
    assert read("\n".join([f",{header}", *rows, "13,13,906,True,Mon,parted by\ra return,,"])) == [
        APP,
        LOUNGES,
    ]
    assert "skipped 2 with too few cells, on line 14, 15." in notes[0]


@pytest.mark.parametrize(
    ("tweet", "reply"),
    [
        ("@1 @2 That isn't right, Priya! Can't you log in? /AB", "That is not right! Can you not log in?"),
        ("@1 It's been fixed 🎉 Enjoy the bank's app - Ed", "It has been fixed. Enjoy the bank's app."),
        ("@1 We'd love to help. DM us here: https://t.example/a ^Jo", "We would love to help."),
        ("@1 Hi there! Write to us at https://t.example/a and we'll see.", ""),
        ("@1 Keep an eye on our blog for news: https://t.example/a", "Keep an eye on our blog for news."),
        ("@1 Hello @1, have you tried again ^MM", "Hello, have you tried again?"),
        ("@1 We are sorry. Our tea... https://t.example/a", "We are sorry."),
        ("@1 2/2 the rest. We fly to Reno, Nevada. Steven", "We fly to Reno, Nevada."),
        ("@1 We're open 24/7, pls use wi-fi or an X-Ray", "We are open 24/7, please use wi-fi or an X-Ray."),
    ],
)
def test_a_reply_loses_its_trimmings_and_keeps_its_case_and_stops(tweet, reply):
    english = language_for("en")
    assert clean_reply([reply_part(tweet, english)], english) == reply


def test_turkish_tweets_keep_their_letters():
    turkish = language_for("tr")
    assert clean_message("@Banka mrb kartım kayıp", turkish) == "merhaba kartım kayıp"
    part = reply_part("@1 Merhaba Ayşe Hanım, üzgünüz. iletişim bilginizi yazar mısınız ^Özge", turkish)
    assert clean_reply([part], turkish) == "Merhaba, üzgünüz. İletişim bilginizi yazar mısınız?"


def test_film_lines_answer_each_other_and_a_missing_line_parts_them(read, tmp_path, notes):
    (tmp_path / "movie_lines.txt").write_bytes(LINES.encode("latin-1"))
    assert read(TALKS, "movie_conversations.txt", language="tr") == read(None, ".") == SCENE
    assert any("skipped 1 that movie_lines.txt lacks" in note for note in notes)


def test_the_tab_separated_edition_of_the_films_reads_the_same(read, tmp_path):
    rows = LINES.replace(" +++$+++ ", "\t").replace(" +++$+++", "\t").splitlines()
    rows[1] = '"' + rows[1].replace('"', '""') + '"'
    (tmp_path / "movie_lines.tsv").write_text("\n".join(rows), encoding="utf-8")
    assert read("u0\tu1\tm0\t['L1' 'L2' 'L3']", "movie_conversations.tsv") == SCENE


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'id,Question,Answer\n1,Is it <b>free</b>?,"""Yes"" &amp; no"\n2,Why?,NULL'),
        ("a.csv", 'SORU;YANIT\nIs it free?;"<p>""Yes"" & no</p>"'),
        ("a.txt", 'Topic\tQuestion Text\tResponse\nfees\tIs it free?\t"Yes" & no\nfees\t"Unclosed?\t\n'),
        ("a.json", json.dumps([{"Question": "Is it free?", "Answer": '"Yes" & no', "n": 1}], indent=1)),
        ("a.jsonl", '{"question": "Is it free?", "answers": ["\\"Yes\\" & no"]}\n{"q": "Why?", "a": null}'),
    ],
)
def test_questions_and_answers_become_pairs(read, name, content):
    assert read(content, name, as_pairs=True) == [Pair(query="Is it free?", reply='"Yes" & no')]


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ("<p>One.</p><ul><li>Two<li>Three<br/>Four&nbsp;&#351;</ul>", "One.\nTwo\nThree\nFour ş"),
        ("<style>p {}</style><!-- x -->Hi<script>a<b</script>", "Hi"),
        (
            'See <a href="https://b.example/?a=1&copy=2">fees</a>.',
            "See fees (https://b.example/?a=1&copy=2).",
        ),
        ("It is <del>not</del> £500<sup>2</sup> on the 1<sup>st</sup>", "It is £500 [2] on the 1st"),
        ("Type <your name> if a<b and c>d at AT&T", "Type <your name> if a<b and c>d at AT&T"),
    ],
)
def test_html_is_stripped_and_what_only_looks_like_it_is_kept(markup, shown):
    assert strip_html(markup) == shown


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(SQUAD),
        json.dumps(SQUAD, indent=2, ensure_ascii=False).encode("utf-16"),
        json.dumps({"question": "Who built it?", "answers": {"text": ["the town"], "answer_start": [0]}}),
    ],
)
def test_squad_gives_each_answerable_question_its_first_answer(read, content):
    assert read(content, "dev.json") == [Pair(query="Who built it?", reply="the town")]


def test_an_agent_answers_the_customers_last_messages():
    said = "agent:Hi.|customer:help|bot:Sorry.|customer:my card|customer:is gone|bot:Wait."
    lines = [
        tuple(line.split(":"))
        for line in f"{said}|agent:Oh.|agent:Where?|bot:Back.|agent:Bye.|customer:ok".split("|")
    ]
    expected = Pair(query="my card\nis gone", reply="Oh.\nWhere?", context=("Hi.", "help", "Sorry."))
    assert list(transcript_pairs(lines, Skipped())) == [expected]


@pytest.mark.parametrize(
    ("name", "content", "options", "told"),
    [
        ("a.csv", TWEETS, {"company": "Acme Bank"}, "Did you mean 'AcmeBank'"),
        ("a.csv", TWEETS + "1.2E+17,9,True,Mon,hi,,", {}, "a.csv:14: '1.2E\\+17' is not a tweet's id"),
        ("a.csv", TWEETS + "20,9,maybe,Mon,hi,,", {}, "a.csv:14: 'inbound' cannot be 'maybe'"),
        ("a.csv", TWEETS, {"language": "ja"}, "no rows to import.* 3 in a language other than 'ja'"),
        ("a.csv", "query,reply\na,b", {"company": "Acme"}, "are for support tweets"),
        ("a.csv", "text,category\na,b", {"as_pairs": True}, "no answers to make pairs of"),
        ("movie_lines.txt", LINES, {}, "needs movie_conversations.txt beside it"),
        ("lines.txt", LINES, {}, "looks like part of the Cornell"),
        ("a.json", json.dumps(SQUAD)[:-9], {}, "not valid JSON.*cut short"),
        ("a.json", '{"data": [{"paragraphs": [{}]}]}', {}, "data.0.paragraphs.0.qas is not as SQuAD has it"),
    ],
)
def test_a_mistake_names_its_cause(read, name, content, options, told):
    with pytest.raises(ParlanceError, match=told):
        read(content, name, **options)
