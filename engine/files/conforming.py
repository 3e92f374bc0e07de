"""Respells keys and keywords to match a pydantic model. The model's JSON Schema tells a keyword from free text."""

import re
import unicodedata
from functools import cache
from typing import Any

from pydantic import BaseModel

from engine.files.faults import Fault, fault
from engine.files.toml_text import Location
from engine.files.words import as_key, nearest, quotable, same_word

Schema = dict[str, Any]
_WHOLE = re.compile(r"\s*(-?\d{1,18})(?:\.0*)?\s*")
_LONGEST_TEXT = 3000
"""Longer text is refused, because normalizing a long run of accents takes quadratic time."""
_TYPES: dict[type, str] = {dict: "object", list: "array", tuple: "array", str: "string"}


def conform(data: dict[str, Any], model: type[BaseModel], *, trim: bool = True) -> tuple[dict[str, Any], list[Fault]]:
    """Gives a respelt copy of `data`, and a fault for each unknown word. The model finds all other faults."""
    schema = _schema_of(model)
    walk = _Walk(schema.get("$defs", {}), trim)
    return walk.value(data, schema, ()), walk.faults


@cache
def _schema_of(model: type[BaseModel]) -> Schema:
    return model.model_json_schema()


def _words(schema: Schema) -> list[str]:
    return [word for word in schema.get("enum", [schema.get("const")]) if isinstance(word, str)]


class _Walk:
    def __init__(self, definitions: dict[str, Schema], trim: bool) -> None:
        self._definitions = definitions
        self._trim = trim
        self.faults: list[Fault] = []

    def value(self, value: Any, schema: Schema, at: Location) -> Any:
        forms = self._forms(schema)
        fitting = [form for form in forms if "type" in form and form["type"] == _TYPES.get(type(value))]
        if not fitting:
            # A whole number that was saved as text, or with a decimal point.
            whole = _WHOLE.fullmatch(str(value)) if isinstance(value, str | float) else None
            if whole and any(form.get("type") == "integer" for form in forms):
                return int(whole[1])
            # One word where a list of them is expected.
            lone = isinstance(value, str | int) and [form.get("type") for form in forms] == ["array"]
            return self.value([value], schema, at) if lone else value
        if isinstance(value, str):
            return self._text(value, fitting, at)
        if isinstance(value, dict):
            form = fitting[0] if len(fitting) == 1 else self._by_kind(value, fitting, at)
            return value if form is None else self._table(value, form, at)
        return [self.value(item, fitting[0].get("items", {}), (*at, place)) for place, item in enumerate(value)]

    def _forms(self, schema: Schema) -> list[Schema]:
        if "$ref" in schema:
            return self._forms(self._definitions[schema["$ref"].rpartition("/")[2]])
        members = schema.get("anyOf") or schema.get("oneOf")
        return [form for member in members for form in self._forms(member)] if members else [schema]

    def _text(self, text: str, forms: list[Schema], at: Location) -> str:
        words = [word for form in forms for word in _words(form)]
        if word := same_word(text, words):
            return word
        if all(map(_words, forms)):
            cause = f"'{quotable(text)}' is not one of {', '.join(words)}{nearest(text, words)}"
            self.faults.append(fault(at, cause))
            return text
        if any("pattern" in form for form in forms):
            return as_key(text)
        if not self._trim:
            return text
        if len(text) > _LONGEST_TEXT:
            self.faults.append(fault(at, "this text is too long"))
            return text
        if any(unicodedata.category(char) == "Cc" and char not in "\n\t" for char in text):
            self.faults.append(fault(at, "this text holds a control character"))
        return unicodedata.normalize("NFC", text).strip()

    def _by_kind(self, table: dict[str, Any], forms: list[Schema], at: Location) -> Schema | None:
        kinds = {
            word: form
            for form in forms
            for kind in self._forms(form.get("properties", {}).get("kind", {}))
            for word in _words(kind)
        }
        if not kinds:
            return None
        written = table.get(same_word("kind", table) or "kind")
        if not isinstance(written, str):
            self.faults.append(fault((*at, "kind"), f"give one of {', '.join(kinds)}"))
            return None
        return kinds.get(self._text(written, [{"enum": list(kinds)}], (*at, "kind")))

    def _table(self, table: dict[str, Any], form: Schema, at: Location) -> dict[str, Any]:
        fields = form.get("properties", {})
        spellings = {as_key(field): field for field in fields}
        rest = next(iter(form.get("patternProperties", {}).values()), form.get("additionalProperties"))
        tidy: dict[str, Any] = {}
        for written, value in table.items():
            if fields:
                key = written if written in fields else spellings.get(as_key(written), written)
            elif "patternProperties" in form:
                key = as_key(written)
            elif "propertyNames" in form:
                key = self.value(written, {"type": "string", **form["propertyNames"]}, at)
            else:
                key = written
            if key in tidy:
                self.faults.append(fault((*at, key), "this key is given twice"))
            elif rest is False and key not in fields:
                unknown = fault(at, f"unknown key '{quotable(key)}'{nearest(key, fields)}")
                self.faults.append(Fault((*at, key), unknown.text))
            else:
                schema = fields.get(key, rest if isinstance(rest, dict) else {})
                tidy[key] = self.value(value, schema, (*at, key))
        return tidy
