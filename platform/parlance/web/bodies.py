"""What the shapes of request bodies and query strings are made from."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from parlance.errors import ParlanceError
from parlance.text.normalizer import MAX_LENGTH, require_message

MAX_BODY_BYTES = 64 * 1024


def _message(text: str) -> str:
    require_message(text)
    if "\0" in text:
        raise ParlanceError("The text holds a NUL character.")
    return text


def _printable(label: str) -> str:
    if not label.isprintable():
        raise ValueError("it holds a control character")
    return label


Text = Annotated[
    str, AfterValidator(_message), Field(json_schema_extra={"minLength": 1, "maxLength": MAX_LENGTH})
]
Label = Annotated[str, Field(min_length=1, max_length=64), AfterValidator(_printable)]


class Body(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, use_attribute_docstrings=True)
