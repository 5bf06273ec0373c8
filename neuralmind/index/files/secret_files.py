"""Files that exist to hold secrets. Some are known by their path alone, and others once they are read."""

import re
from functools import lru_cache

_BACKUP_ENDING = re.compile(
    r"(?:~|\#|[._ -](?:bak\d*+|bkp?|backup|old|orig|save|sw[op]|copy|tmp|prev|\d++|\(\d+\)|~\d+~))+$",
    re.IGNORECASE,
)
_SECRET_NAME = re.compile(
    r"""\.env(?:[._-](?!(?:example|sample|template|dist)$).*)? | \.envrc | .+\.env | \.dev\.vars
      | id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][^.]*)?
      | .+\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfstate|tfvars(?:\.json)?|secret)
      | [._]netrc | \.(?:npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg|vault-token|credentials|secrets?)
      | \.?(?:credentials|secrets?)\.(?:json|ya?ml|toml|ini|txt)""",
    re.VERBOSE | re.IGNORECASE,
)
_SECRET_FOLDER = re.compile(r"(?:^|/)(?:\.?(?:secrets?|credentials)|\.(?:ssh|aws|gnupg))/", re.IGNORECASE)
# In such a folder, these hold the secrets. Code, templates and docs there are about secrets.
_PLAIN_DATA = re.compile(
    r"\.?[^.]*|.*\.(?:txt|json|ya?ml|toml|ini|cfg|conf|properties|dat|b64)", re.IGNORECASE
)
_ALWAYS_PUBLIC = re.compile(
    r"README.*|LICEN[CS]E.*|Makefile|Dockerfile|BUILD|OWNERS|\.git\w+|kustomization\..*"
    r"|(?:Cargo|pyproject)\.toml|(?:package|composer|project|[jt]sconfig.*)\.json|CMakeLists\.txt"
    r"|requirements.*\.txt|(?:openapi|swagger|pubspec|Chart)\.(?:json|ya?ml)|setup\.cfg"
)
_NAMED_FOR_ITS_SECRET = re.compile(
    r"(?:^|[/._-])(?:pass(?:word|wd|phrase)?|pw|secret|token|(?:api|secret|access|private)[_-]?key)(?:\.txt)?$",
    re.IGNORECASE,
)


def original_path(path: str) -> str:
    """The path that a backup was made from: `.env~` and `#.env#` give `.env`."""
    folder, slash, name = path.rpartition("/")
    return folder + slash + (_BACKUP_ENDING.sub("", name.lstrip("#")) or name)


@lru_cache(maxsize=4096)
def _is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.fullmatch(original_path(name)))


def is_secret_file(path: str) -> bool:
    return _is_secret_name(path.rpartition("/")[2])


def holds_only_secrets(path: str, text: str) -> bool:
    """Whether the text is a file of secrets, for a name that could also be a program's, such as `bin/credentials`."""
    if text.startswith("#!") or not text.strip():
        return False
    path = original_path(path)
    name = path.rpartition("/")[2]
    if name.lower() in ("credentials", "secret", "secrets"):
        return True
    if _SECRET_FOLDER.search(path) and _PLAIN_DATA.fullmatch(name) and not _ALWAYS_PUBLIC.fullmatch(name):
        return True
    return bool(_NAMED_FOR_ITS_SECRET.search(path)) and "\n" not in text.strip()
