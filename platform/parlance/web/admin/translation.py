"""Shows the admin pages in each person's language: their account's, or else their browser's."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import lru_cache
from string import Formatter
from typing import Any

import flask
from babel import Locale
from babel.support import NullTranslations
from flask import Flask, request, session
from flask_babel import Babel, Domain, get_locale, get_translations, refresh
from markupsafe import Markup, escape

from parlance.bot.clauses import CAPITALISED, WITHOUT_STOP
from parlance.phrasing import Translatable
from parlance.resources import SOURCE_LANGUAGE, admin_languages
from parlance.text.casing import upper_first
from parlance.text.languages import language_for
from parlance.web.addresses import ADMIN_PATH
from parlance.web.admin import formats
from parlance.web.admin.catalogues import script_messages, translations
from parlance.web.admin.stored_messages import recognised

TAG = re.compile(r"(</?(?:a|b|code|kbd|span|strong)\b[^<>]*>)")  # Those that a template's message may hold.
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;"})


class _Catalogues(Domain):  # type: ignore[misc]
    """Flask-Babel's own reads only `.mo` files, which someone would have to remember to build."""

    def get_translations(self) -> NullTranslations:
        return translations(language())


def mount_translation(app: Flask) -> None:
    Babel(app, locale_selector=_choose_language, configure_jinja=False).domain_instance = _Catalogues()
    templates = app.jinja_env
    templates.add_extension("jinja2.ext.do")
    templates.finalize = lambda value: translated(value) if isinstance(value, Translatable) else value
    templates.globals.update(
        _=_gettext,
        ngettext=_ngettext,
        pgettext=_pgettext,
        page_language=language,
        script_messages=lambda: script_messages(language()),
    )
    templates.filters.update(
        translated=translated,
        figure=formats.figure,
        percent=formats.percent,
        localised=formats.localised,
        whole_date=formats.whole_date,
        date_and_time=formats.date_and_time,
    )


def language() -> str:
    locale = get_locale()
    return str(locale.language) if locale else SOURCE_LANGUAGE


def language_names() -> dict[str, str]:
    """Each in its own language, for someone who cannot read the present one."""
    return {code: Locale.parse(code).display_name or code for code in admin_languages()}


def remember_language(chosen: str | None) -> None:
    """The cookie holds a copy of the account's choice, so that an error's page needs no database."""
    if session.get("language") != chosen:
        session["language"] = chosen
        refresh()


def translated(text: str | None, context: str | None = None) -> str:
    """A message in the reader's language. A plain string is taken for one that a service has stored."""
    if not text or language() == SOURCE_LANGUAGE:
        return str.__str__(text or "")
    message = text if isinstance(text, Translatable) else recognised(text, language(), context)
    if not isinstance(message, Translatable):
        return message
    if message.context == CAPITALISED:
        return upper_first(_filled(message.msgid, message.values, str), language_for(language()))
    if message.context == WITHOUT_STOP:
        return _filled(message.msgid, message.values, str).removesuffix(".")
    catalogue = get_translations()
    if message.plural:
        wording = catalogue.ngettext(message.msgid, message.plural, message.values["count"])
    elif message.context:
        wording = catalogue.pgettext(message.context, message.msgid)
    else:
        wording = message.msgid and catalogue.gettext(message.msgid)  # The empty id is the file's header.
    return _filled(wording, message.values, str)


def flash(message: str, category: str = "message") -> None:
    """It is translated now, because the cookie keeps only text."""
    flask.flash(translated(message), category)


def _choose_language() -> str:
    if not (flask.has_request_context() and request.path.startswith(ADMIN_PATH)):
        return SOURCE_LANGUAGE
    # Werkzeug's own match would prefer an exact "en" to a higher "tr-TR".
    accepted = (re.split("[-_]", tag.lower())[0] for tag, quality in request.accept_languages if quality)
    wanted = (session.get("language"), *accepted)
    return next((code for code in wanted if code in admin_languages()), SOURCE_LANGUAGE)


def _gettext(msgid: str, /, **values: object) -> Markup:
    return _as_html(get_translations().gettext(msgid), values)


def _ngettext(msgid: str, plural: str, count: int, /, **values: object) -> Markup:
    return _as_html(get_translations().ngettext(msgid, plural, count), {"count": count, **values})


def _pgettext(context: str, msgid: str, /, **values: object) -> Markup:
    return _as_html(get_translations().pgettext(context, msgid), values)


def _as_html(wording: str, values: Mapping[str, object]) -> Markup:
    """Only the message's own tags are kept. Its values are escaped, unless a template has drawn them."""
    return Markup(_filled(_escaped(wording), values, escape))


@lru_cache(8192)
def _escaped(wording: str) -> str:
    pieces = TAG.split(wording)
    return "".join(piece if number % 2 else piece.translate(_ENTITIES) for number, piece in enumerate(pieces))


def _filled(wording: str, values: Mapping[str, Any], write: Callable[[Any], str]) -> str:
    pieces = []
    for literal, name, spec, conversion in Formatter().parse(wording):
        pieces.append(literal)
        if name is not None:
            value = translated(values[name]) if isinstance(values[name], Translatable) else values[name]
            if isinstance(value, (int, float, Decimal)) and (spec or name == "count"):
                value = formats.localised(format(value, spec or ","))
            pieces.append(write(repr(value) if conversion else value))
    return "".join(pieces)
