"""Reads the sentence round a marker: whether its author votes, and votes now."""

import re
from itertools import dropwhile, takewhile

from engine.reading.roster import Doubt
from engine.reading.vocabulary import (
    CONDITIONS,
    CROWD,
    FUTURE,
    LEAD_INS,
    NEGATIONS,
    NEW_THOUGHT,
    OTHERS,
    QUESTION_WORDS,
    REFUSING,
    REPORTING,
    UNREAL,
    VERB_PHRASE,
)
from engine.reading.voting.markers import Marker
from engine.reading.voting.phrasing import (
    follows_unvote,
    is_appeal,
    is_formula,
    is_negated,
    lead_of,
    sentence_before,
    words_of,
)
from engine.reading.voting.quotation import MARKS

_QUESTION_MARKS = frozenset("?？؟‽⁇⁈⁉❓❔⸮﹖፧\N{GREEK QUESTION MARK}\N{ARMENIAN QUESTION MARK}")
_SENTENCE_END = re.compile(rf"[.!。！{''.join(sorted(_QUESTION_MARKS))}]++(?![A-Za-z0-9])|$")
# Dots that need not end a sentence.
_TRAILS_OFF = re.compile(r"(?:\.\.|…|\b(?:[a-z]\.\s?[a-z]|eg|ie|ex|etc|vs|viz|cf|approx)\.)\Z", re.IGNORECASE)
# Words after dots, or a question mark with no words of its own, may still be about the vote.
_GOES_ON = re.compile(r"(?:\.\.|…)[^\w.…]*+\w|[.!][ *_]{1,6}+\?")
_REPORT = re.compile(rf"\b(?:{'|'.join(sorted(REPORTING))})\W?:", re.IGNORECASE)
_MARKUP = re.compile(r"\[/?[a-z]{1,6}+\]|[*_]++", re.IGNORECASE)
_FIRST_WORD = re.compile(r"\W*+(?:(?:for|on)\s++)?[^\s,.!?？]*+", re.IGNORECASE)
_BREAK = re.compile(r"[,;:(—]|\s[-–]\s")
_OTHER_TIME = (
    r"(?:tomorrow|tmrw?|tonight|yesterday|later|earlier|soon|eventually|previously|someday"
    r"|(?:next|last) (?:day|night|time|game|round|phase|week)|(?:on )?d(?:ay )?(?:\d|one|two|three)"
    r"|(?:at|by|before|near) (?:the )?(?:deadline|eod|end of)|in the (?:morning|evening)"
    r"|at \d\d?(?:[:. ]\d\d|(?:[:. ]\d\d)? ?[ap]m)"
    r"|in (?:an?|a few|\d{1,3}) (?:bit|while|min|minute|hour|day)s?)\b"
)
_TIME = re.compile(rf"\b{_OTHER_TIME}", re.IGNORECASE)
_HEDGE = r"(?:(?:but|only|maybe|probably|again|first|too|back) ){0,3}+"
# After a comma a time may start a new thought: "vote: Ann, tomorrow Bo".
_PUT_OFF = re.compile(
    rf" *+{_HEDGE}(?:{_OTHER_TIME}|(?:when|once|after|as soon as)\b)"
    rf"|(?:[ ,(…]|\.\.++)*+{_HEDGE}(?:(?:if|unless)\b|{_OTHER_TIME}\W*+$)",
    re.IGNORECASE,
)
# This "if" belongs to a sentence of its own: "**vote: Ann** if she is town she should claim".
_OWN_IF = re.compile(
    r"\W*+if(?: (?!(?:says?|said|thinks?|that|and|or|but|so|because|as)\b)[\w'’]++){2,8}?,?"
    r" (?:i|you|he|she|we|they)(?: (?:should|would|will|must|had)|['’](?:d|ll))\b",
    re.IGNORECASE,
)
_AS_SUBJECT = re.compile(r" *+(?:is|isn['’]?t|was|wasn['’]?t|would|means|seems|sounds)\b")
# "unvote if I am voting" is no real condition, since an unvote does nothing otherwise.
_IF_VOTING = re.compile(r"\bif (?:i|my)\b[\w'’ ]{0,20}?\bvot", re.IGNORECASE)
_CHOICE = re.compile(r"[ ,]*+or\b")
# People leave out the full stop after bold text, but a capital letter still starts their next sentence.
_NEW_SENTENCE = re.compile(r" ++[A-Z][a-z]++(?:\W++\w++){3}")
_CLAUSE_END = re.compile(r"[.!?,;(—]")
_REASONS = ("and", "as", "because", "but", "for", "since", "so", "until")
_SHORTEST_QUESTION = 3


def doubt_about(marker: Marker) -> Doubt | None:
    """Why the marker should not be cast, if there is a reason."""
    if marker.quoted or marker.before.rstrip("*_").endswith(tuple(MARKS)):
        return "quoted"
    remarks = _remarks(marker)
    if marker.is_unvote:
        remarks = [_IF_VOTING.sub("", remark) for remark in remarks]
    if _is_question(marker, remarks[0]):
        return "question"
    if any(_PUT_OFF.match(remark) and not _OWN_IF.match(remark) for remark in remarks):
        return "not-now"
    if _opens_with_condition(marker):
        return "not-now"
    if is_appeal(marker):
        return "talk"
    if _CHOICE.match(remarks[1]) or (_AS_SUBJECT.match(remarks[1]) and LEAD_INS.issuperset(lead_of(marker))):
        return "talk"
    return _doubt_in_lead(marker, remarks[0])


def is_whole_sentence(marker: Marker) -> bool:
    """Whether the marker and one name are all that their sentence says, so that nothing had to be weighed."""
    before = sentence_before(marker)
    if _TRAILS_OFF.search(_MARKUP.sub("", marker.before).rstrip()) or _GOES_ON.search(marker.after + marker.beyond):
        return False
    if _REPORT.search(marker.before) or not _QUESTION_MARKS.union('"“„«>＞').isdisjoint(marker.before):
        return False
    if marker.wrapped or (words_of(_MARKUP.sub(" ", before)) and not follows_unvote(before)):
        return False
    ends_sentence = marker.after.rstrip("*_ ").endswith((".", "!"))
    return ends_sentence or not words_of(_SENTENCE_END.split(_MARKUP.sub("", marker.beyond), maxsplit=1)[0])


def runs_on(marker: Marker, text: str) -> bool:
    """Whether the marker's sentence may have begun on an earlier line, or go on in a later one."""
    earlier = text[: marker.start].rpartition("\n")[0].rstrip("*_ \n").rpartition("\n")[2]
    later = text[marker.start :].partition("\n")[2].lstrip("*_ \n")
    is_closed = not earlier or earlier.startswith((">", "»")) or earlier.endswith((".", "!")) or follows_unvote(earlier)
    return not is_closed or _TRAILS_OFF.search(earlier) is not None or (bool(later) and not later[0].isupper())


def _remarks(marker: Marker) -> list[str]:
    """What follows the target on its line, for each place at which the target may end."""
    name_end = marker.name_end
    if not name_end and not marker.is_unvote and (word := _FIRST_WORD.match(marker.after)):
        name_end = word.end()
    inside, beyond = (_MARKUP.sub("", text) for text in (marker.after[name_end:], marker.beyond))
    is_over = inside.rstrip().endswith((".", "!")) and beyond.lstrip()[:1] not in _QUESTION_MARKS
    if is_over or _NEW_SENTENCE.match(beyond):
        beyond = ""
    return [inside + beyond, beyond]


def _is_question(marker: Marker, remark: str) -> bool:
    if "¿" in sentence_before(marker):
        return True
    end = _SENTENCE_END.search(remark)
    if end is None or _QUESTION_MARKS.isdisjoint(end[0]):
        return False
    lead, rest = lead_of(marker), remark[: end.start()]
    if not LEAD_INS.issuperset(lead):
        return True
    # The vote may come first, and a question of its own after it: "vote: Ann, who is next?"
    words = words_of(rest)
    own_question = words if QUESTION_WORDS.intersection(words[:1]) else words_of("".join(_BREAK.split(rest)[1:]))
    return len(own_question) < _SHORTEST_QUESTION or own_question[0] in ("or", "and")


def _opens_with_condition(marker: Marker) -> bool:
    words = words_of(sentence_before(marker))
    thought = list(takewhile(lambda word: word not in NEW_THOUGHT, reversed(words)))[::-1]
    return next(dropwhile(LEAD_INS.__contains__, thought), "") in CONDITIONS


def _doubt_in_lead(marker: Marker, remark: str) -> Doubt | None:
    """Judges by the verbs just before the marker, and by the word before those: "you | would never | vote"."""
    lead = lead_of(marker)
    verbs = list(takewhile(lambda word: word in VERB_PHRASE or word.endswith("ly"), reversed(lead)))[::-1]
    subject = "".join(lead[: len(lead) - len(verbs)][-1:])
    sentence = words_of(sentence_before(marker))
    opening = " ".join(dropwhile(LEAD_INS.__contains__, sentence[: len(sentence) - len(verbs)]))
    phrase = f" {' '.join(verbs)} "
    if is_negated(lead) or NEGATIONS.intersection(verbs[:-1]) or (subject in REFUSING and verbs == ["to"]):
        return "talk"
    if any(f" {verb} i " in phrase for verb in ("do", "shall", "should", "will", "can")):
        return "question"
    if subject in CONDITIONS or _TIME.fullmatch(opening):
        return "not-now"
    if {"i", "id", "ill", "im"}.isdisjoint(verbs) and (opening in CROWD or _is_someone_elses(marker, subject, verbs)):
        return "talk"
    if UNREAL.intersection(verbs) and " like to " not in phrase:
        return "not-now"
    if FUTURE.intersection(verbs) and "now" not in sentence[-6:] + words_of(remark)[:2]:
        # "I'll **vote: Ann**" is how people cast a vote. Without the colon it is only a promise.
        clause = [*lead, *takewhile(lambda word: word not in _REASONS, words_of(_CLAUSE_END.split(remark)[0]))]
        is_promise = not (is_formula(marker) or marker.is_unvote) or _TIME.search(" ".join(clause))
        return "not-now" if is_promise else None
    return None


def _is_someone_elses(marker: Marker, subject: str, verbs: list[str]) -> bool:
    has_verb = not LEAD_INS.issuperset(verbs)
    if subject in CROWD or (verbs[:1] == ["will"] and subject not in ("", *LEAD_INS)):
        return True
    if is_formula(marker):
        # A word such as "you" may end a thought that runs on into the vote: "I don't trust you **vote: Ann**".
        return subject in OTHERS and has_verb
    # With no colon the marker is a verb like any other, and needs its author for a subject.
    if has_verb and verbs != ["not"]:
        return subject not in ("", "time", *LEAD_INS) or not {"we", "lets"}.isdisjoint(verbs)
    return not verbs and (subject in OTHERS or subject == "why")
