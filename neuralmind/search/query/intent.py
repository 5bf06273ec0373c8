"""What a question asks for: files of some role, which then are not ranked below the code, or a new feature."""

import re

_ASKS_FOR = {
    "test": re.compile(
        r"\b(?:(?:which|what|the|unit|any|(?<!for )a) (?:tests?|specs?)\b(?! (?:client|runner))|"
        r"(?:tests?|specs?) (?:for|of|that|cover\w*)|tested|test coverage)\b"
        r"|\btest_\w|\b(?:e2e|integration|regression) tests?\b",
        re.I,
    ),
    "example": re.compile(r"\b(?:examples?|demos?|samples?|tutorials?)\b(?![.:,])", re.I),
    "doc": re.compile(
        r"\b(?:docs|documentation|documented|readme|guide|licen[cs]e"
        r"|how (?:do|can|should|would) (?:i|we|you)|how to)\b",
        re.I,
    ),
    "data": re.compile(
        r"\b(?:ya?ml|toml|docker\w*|makefile|ci|workflows?|(?:config|configuration) file|github actions?|pipeline"
        r"|depend(?:s|ency|encies|abot)?|versions?|lint\w*|build|built|compiler?|release[ds]?|publish\w*)\b",
        re.I,
    ),
    "markup": re.compile(
        r"\b(?:s?css|styl(?:es?|ed|ing|esheets?)|templates?|html|markup|colou?rs?|fonts?|layout|theme)\b",
        re.I,
    ),
    "translation": re.compile(
        r"\b(?:translat\w+|locali[sz]\w+|i18n|german|french|spanish|italian|portuguese|dutch|russian|polish"
        r"|turkish|japanese|chinese|korean|arabic)\b",
        re.I,
    ),
    "changelog": re.compile(r"\b(?:change ?log|release notes|(?:which|what) (?:version|release))\b", re.I),
    "generated": re.compile(r"\b(?:generated|stubs?|typings|type declarations?)\b", re.I),
}
_TO_ADD = (
    r"(?:add|implement|introduce|integrate|support|create|write|expose|allow|enable|(?:wire|hook|set) up)"
)
_ASKS_TO_ADD = (
    rf"(?:^|[.:;,] +)(?:(?:please|now|next|also|then|let'?s|(?:can|could|would) (?:you|we)|help me) +)*{_TO_ADD} +\S"
    rf"|\b(?:i|we) +(?:(?:should|could|would|can|must|(?:want|need|have|plan|(?:'d |would )?like) to) +)?{_TO_ADD} +\S"
    rf"|\b(?:how|edit|change|touch|takes?|needed|like|want) to {_TO_ADD} +\S"
    r"|^(?:adding|implementing|integrating|feat(?:ure)?(?: request)?(?:\(\w+\))?:) "
    r"|\b(?:i|we)(?:'d| would)? (?:need|want|like) (?:an?|another|support for) "
)


def asks_to_add(question: str) -> bool:
    """Whether its first line asks for something that the project doesn't have yet."""
    return bool(re.search(_ASKS_TO_ADD, question[:1000].partition("\n")[0], re.IGNORECASE))


def roles_asked_for(title: str) -> frozenset[str]:
    title = re.sub(
        r"(?i)\b(?:outside(?: of)?|not in|excluding|except|other than|apart from) (?:the )?\w+", "", title
    )
    return frozenset(role for role, pattern in _ASKS_FOR.items() if pattern.search(title))
