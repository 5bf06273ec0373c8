"""A question in another language, put into the English that code is written in."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

import Stemmer

from neuralmind.index.terms import QUESTION_WORDS, WORD
from neuralmind.search.pasted import own_words

MAX_CHARS = 4000  # a longer text has pasted code and output enough to go by
SHORTEST_PART = 4  # of a German compound
MIN_SCRIPT_SHARE = 0.15
MIN_SIGNS = 2  # of a language in Latin letters, beyond those of English

# The words that tell a language. Those that shape a question have their English after a colon.
_SMALL_WORDS = {
    "de": """
        aber:but als also:so am an auch:also auf aus bei beim bin bitte:please bleibt da dabei dafür damit
        danke:thanks dann:then das dass dem den denn der des die dies:this diese:this dieser:this
        dieses:this doch dort:there du:you durch ein eine einem einen einer er es:it etwas für gar gibt habe
        haben hat hier ich:I im immer in ist:is ja:yes jetzt:now kann:can kein:no keine:no können:can lass
        mach mal man mehr mein meine mir mit muss nach nein:no nicht:not nichts noch:still nur:only ob
        oder:or ohne passt:ok schon sein seit sich sie sind:are so soll sollen sollte statt:instead
        stattdessen:instead trotzdem:anyway um und:and uns vom von vor wann:when war warum:why was:what weil
        welche:which welcher:which wenn:if wer:who werden wie:how wieder:again wieso:why wir:we wird
        wo:where wurde zu zum zur über
    """,
    "fr": """
        a à alors:so au aussi:also aux avec c ça:that ce ces cet cette:this comme comment:how d dans de des
        doit donc:so du elle en encore:still est:is et:and être fais fait faut il ils j jamais je:I
        juste:just l la là:there le les leur lui ma mais:but me même:same merci:thanks mes moi mon n ne
        non:no nos notre nous:we on ont ou:or où:where oui:yes par pas:not peut peux plus plutôt:instead
        pour pourquoi:why qu quand:when que quel:which quelle:which quelles:which quels:which qui quoi:what
        s sa sans se ses si:if son sont:are stp:please sur toujours tous tout tu:you un une veux vous:you y
    """,
    "es": """
        a ahí:there ahora:now al algo aunque cada como cómo:how con cuál:which cuando:when cuándo:when de
        debe del dónde:where el ella en entonces:so es:is esa:that ese:that eso:that esta:this está están
        este:this esto:this gracias:thanks hace hacer hay haz la las le lo los más me mejor:instead mi
        mismo:same muy necesito ni no o:or para pero:but por porque puede puedo que qué:what quiero se ser
        si:if sí:yes siempre sin solo:only son:are su sus también:also tiene todo todos un una uno vale:ok
        y:and ya yo:I
    """,
    "pt": """
        a agora:now ainda:still ao aos as beleza:ok cada com como:how da dá das de depois deve do dos e:and
        é:is ela ele em então:so essa:that esse:that está este:this eu:I faz fazer foi isso:that isto:this
        já mais mas:but mesmo:same meu minha muito na não:not nas no nos nunca o obrigado:thanks onde:where
        os ou:or para pela pelo pode por porque pra preciso quais:which qual:which quando:when que quê quero
        são:are se sem sempre ser sim:yes só:only também:also tem todos tudo um uma você:you
    """,
    "ru": """
        а:and без бы был было быть в вместо:instead во вот все всё где:where да:yes давай для до его ее её
        если:if есть еще ещё:also же за зачем:why и:and из или:or их к как:how какие:which какой:which
        когда:when ли мне может можно мы:we на надо нас не:not нет:no но:but нужно о ок:ok он:it она:it
        они:they оно:it от по после почему:why при просто:just с сделай так там:there теперь:now то
        тогда:then тоже:too только:only тут ты:you у уже хочу что:what чтобы это:that этот:this я:I
    """,
    "zh": """
        为什么:why 怎么:how 如何:how 哪里:where 在哪:where 哪些:which 什么:what 如果:if 这个:this 那个:that
        这样:that 它:it 那:so 所以:so 但是:but 不要:don't 别:don't 不用:don't 不对:no 只:only 也:also
        还是:still 另外:also 现在:now 好的:ok
    """,
    "ja": """
        なぜ:why どうやって:how どこ:where どの:which これ:this それ:that その:that この:this そこ:there
        じゃあ:so でも:but いや:no ないで:don't だけ:only 場合:if 次に:next あと:also 代わり:instead
    """,
}
_LATIN, UNSPACED = ("de", "fr", "es", "pt"), ("zh", "ja")
_STEMMERS = {"de": "german", "fr": "french", "es": "spanish", "pt": "portuguese", "ru": "russian"}
_QUOTED = r"""(```.*?```|`[^`\n]+`|"[^"\n]+"|“[^”\n]+”|「[^」\n]+」|\w+(?:[./:=_-]\w+)+)"""


@cache
def _small_words(language: str) -> dict[str, str]:
    return {
        word: english for word, _, english in (each.partition(":") for each in _SMALL_WORDS[language].split())
    }


def spoken_language(text: str) -> str:
    """Its code in the glossary, "other" for another script, or nothing for English."""
    if len(text) > MAX_CHARS:
        return ""
    prose = re.sub(_QUOTED, " ", own_words(text)[0], flags=re.DOTALL | re.ASCII)
    prose = re.sub(r"\b[A-Z]{2,}\b", " ", prose).lower()  # DER and DES are no articles
    letters = [] if prose.isascii() else [*filter(str.isalpha, prose)]
    scripts = [unicodedata.name(letter, "").partition(" ")[0] for letter in letters if letter > "\u036f"]
    if len(scripts) > MIN_SCRIPT_SHARE * len(letters):
        if {"HIRAGANA", "KATAKANA"} & {*scripts}:
            return "ja"
        return {"CJK": "zh", "CYRILLIC": "ru"}.get(max(sorted({*scripts}), key=scripts.count), "other")
    said = set(WORD.findall(prose))
    counts = {language: len(said & _small_words(language).keys()) for language in _LATIN}
    best = max(counts, key=counts.__getitem__)
    own, english = said & _small_words(best).keys(), said & QUESTION_WORDS
    # An accent is a second sign, beside one small word.
    signs = sum(len(word) > 1 for word in own - english) + (not "".join(said).isascii())
    return best if own - english and signs >= MIN_SIGNS + len(english - own) else ""


@cache
def _glossary(language: str) -> tuple[Callable[[str], str], dict[str, str]]:
    """How the language's words are looked up, and the English for each."""
    from neuralmind.search.glossary import LANGUAGES, WORDS

    def key(word: str) -> str:
        return str(stemmer.stemWord(word)) if stemmer else word

    stemmer = Stemmer.Stemmer(_STEMMERS[language], 0) if language in _STEMMERS else None
    column, rows = LANGUAGES.index(language) + 1, [row.split("|") for row in WORDS.strip().split("\n")]
    return key, {key(word): row[0] for row in reversed(rows) for word in row[column].split()}


def _parts(word: str, english: dict[str, str]) -> list[str]:
    """The English for what a word holds, where no spaces set it apart. The longest match wins."""
    held = sorted((part for part in english if part in word), key=len, reverse=True)
    return [english[part[0]] for part in re.finditer("|".join(held), word)] if held else []


def in_english(text: str, language: str, keep: Callable[[str], bool]) -> str:
    """Word for word. Code, quotations and pasted output stay, and so does any word that `keep` accepts."""
    key, english = _glossary(language) if language in _SMALL_WORDS else (str, {})
    small = _small_words(language) if language in _SMALL_WORDS else {}

    def translated(match: re.Match[str]) -> str:
        word, lower = match[0], match[0].lower()
        if word.isascii() and (language not in _LATIN or (word.isupper() and len(word) > 1)):
            return word if language in _STEMMERS else f" {word} "
        if lower in small:
            return small[lower]
        if language not in _STEMMERS:
            return f" {' '.join(_parts(word, english | small) + [word] * keep(word))} "
        if not (found := [english[key(lower)]] if key(lower) in english else []) and language == "de":
            found = _parts(
                key(lower), {part: each for part, each in english.items() if len(part) >= SHORTEST_PART}
            )
            found *= not keep(word)
        return " ".join(dict.fromkeys(found + [word] * keep(word)))

    # Where a script has no spaces, a name in Latin letters stands right beside it.
    words = r"\w+" if language in _STEMMERS else r"[A-Za-z0-9_]+|[^\WA-Za-z0-9_]+"
    own, output = own_words(text.lstrip("¿¡"))
    parts = re.split(_QUOTED, own, flags=re.DOTALL | re.ASCII)
    parts[::2] = (re.sub(words, translated, part) for part in parts[::2])
    return (re.sub(" +", " ", (" " * (language not in _STEMMERS)).join(parts)) + output).strip()
