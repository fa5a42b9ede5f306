"""What the importers hold to for any input."""

import csv
import html
import io
import json
import re
from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlance.errors import ParlanceError
from parlance.importers.html_text import strip_html
from parlance.importers.pairs.tweet_text import clean_reply, reply_part
from parlance.importers.pipeline.row_files import RowFile
from parlance.importers.tables.rows import Options
from parlance.text.languages import language_for

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)
words = st.text("abçğİı09,;|\"'<>&=+$\\🙂", min_size=1, max_size=5)
texts = st.lists(words, min_size=1, max_size=4).map(" ".join)
exchanges = st.lists(st.tuples(texts, texts), min_size=1, max_size=4)
encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])

HEADER = "tweet_id,author_id,inbound,text,in_response_to_tweet_id\n"
SOUND = {
    "a.csv": f'{HEADER}1,9,True,"@Co you and your app",\n2,Co,False,@9 We have the fix for you. ^A,1\n',
    "a.tsv": 'question\tanswer\n"a" b\t<p>c &amp; d</p>\ne\t"f\ng"\n',
    "a.json": '{"data": [{"paragraphs": [{"qas": [{"question": "a", "answers": [{"text": "b"}]}]}]}]}',
    "movie_lines.txt": "L1|u|m|A|a\nL2|u|m|B|b\n".replace("|", " +++$+++ "),
}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpora")

    def read(name, content, conversations="['L1', 'L2']", **options):
        (folder / name).write_bytes(content)
        (folder / "movie_conversations.txt").write_text(conversations)
        pairs = []
        RowFile(folder / name, Options(**options)).read("en", lambda message: None, pairs.append)
        return [(pair.query, pair.reply) for pair in pairs]

    return read


@seeded
@given(exchanges, st.sampled_from(",;\t|"), st.sampled_from(["\n", "\r\n"]), encodings)
def test_a_question_table_reads_back(read, rows, separator, ending, encoding):
    table = io.StringIO()
    marked_up = [(html.escape(question), f"<p>{html.escape(answer)}</p>") for question, answer in rows]
    csv.writer(table, delimiter=separator, lineterminator=ending).writerows([("Soru", "Cevap"), *marked_up])
    assert read("a.csv", table.getvalue().encode(encoding), as_pairs=True) == rows


@seeded
@given(exchanges, st.sampled_from([None, 1]), st.booleans(), encodings)
def test_squad_reads_back(read, rows, indent, escaped, encoding):
    data = [{"paragraphs": [{"qas": [{"question": q, "answers": [{"text": a}]}]}]} for q, a in rows]
    written = json.dumps({"data": data, "version": 1.1}, indent=indent, ensure_ascii=escaped)
    assert read("a.json", written.encode(encoding)) == rows


@seeded
@given(st.lists(texts, min_size=2, max_size=8), st.randoms(use_true_random=False))
def test_film_lines_pair_up_in_any_order(read, said, random):
    lines = [" +++$+++ ".join((f"L{n}", "u", "m", "A", html.escape(text))) for n, text in enumerate(said)]
    random.shuffle(lines)
    listed = str([f"L{n}" for n in range(len(said))])
    assert read("movie_lines.txt", "\n".join(lines).encode(), listed) == list(pairwise(said))


@seeded
@given(st.lists(st.tuples(st.booleans(), st.none() | st.integers(0, 9)), max_size=8), st.booleans())
def test_tweets_pair_by_the_three_steps_even_where_threads_loop_or_break(read, drawn, later_turns):
    tweets = [(True, None), (False, 0), *drawn]
    text = "You have the word n{}x.".format
    rows = [
        f"{n},a{n},{inbound},{text(n)},{'' if to is None else to}" for n, (inbound, to) in enumerate(tweets)
    ]
    expected = [
        (text(to), text(n))
        for n, (inbound, to) in enumerate(tweets)
        if not inbound
        and to in range(len(tweets))
        and tweets[to][0]
        and (later_turns or tweets[to][1] is None)
    ]
    found = read("a.csv", (HEADER + "\n".join(reversed(rows))).encode(), later_turns=later_turns)
    assert sorted(found) == sorted(expected)


PIECES = "@123|@Co|^AB|https://t.example/a|1/2|😀|...|.|,|?|-|we're|sorry|Hi|Nora|&amp;|\n|#tag|here|:|*TK"


@settings(seeded, max_examples=300)
@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=9).map(" ".join))
def test_a_cleaned_reply_has_no_trimmings_and_ends_with_a_stop(tweet):
    english = language_for("en")
    if reply := clean_reply([reply_part(tweet, english)], english):
        assert not re.search(r"@|\^|http|😀|&amp;|we're|\s\s|\n", reply)
        assert reply.isprintable()
        assert reply[-1] in ".?!"
        assert not reply[0].islower()


@seeded
@given(st.text("<>&;/!-ab p=\"'#1[", max_size=30))
def test_stripping_html_never_fails_and_escaped_text_survives(text):
    assert len(strip_html(text)) <= len(text)
    assert strip_html(html.escape(text)) == " ".join(text.split())


@settings(seeded, max_examples=200)
@given(st.sampled_from(list(SOUND)), st.integers(0, 120), st.integers(0, 6), st.binary(max_size=3))
def test_a_damaged_file_is_read_or_refused_with_a_message(read, name, at, lost, noise):
    sound = SOUND[name].encode()
    with suppress(ParlanceError):
        pairs = read(name, sound[:at] + noise + sound[at + lost :], as_pairs=True)
        assert all(query.strip() and reply.strip() and (query + reply).encode() for query, reply in pairs)
