import pytest

from neuralmind.index.credentials import redact
from neuralmind.index.index import Index
from neuralmind.index.trees import is_secret_file

# Joined here so that scanners don't take this file for a leak.
VALUE = "Zq8" + "xK2mPv7Lw4Rt9Yb3Nc6Hd1Fg5Js0AeUiOo"
PEM = "-----BEGIN RSA " + "PRIVATE KEY-----"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (f'API_KEY = "{VALUE}"', True),
        (f'aws_secret_access_key: str = "{VALUE}"', True),
        (f"const dbPassword = '{VALUE}';", True),
        (f'connect(user="a", password="{VALUE}")', True),
        (f'config["SECRET_KEY"] = "{VALUE}"', True),
        (f'{{"token": "{VALUE}"}}', False),
        (f'OPENAI_KEY = "{VALUE}"', True),
        (f'getenv("DB_PASSWORD_PROD", "{VALUE}")', True),
        (f"  password: {VALUE}", False),
        (f"export DB_PASS={VALUE}", False),
        (f"url = 'postgres://app:{VALUE}@db/app'", True),
        (f'x = "ghp_{VALUE}"', True),
        (f'x = "sk-ant-{VALUE}"', True),
        (f'x = "Bearer {VALUE}"', True),
        (f'k = """{PEM}\n{VALUE}\n{VALUE}\n{PEM.replace("BEGIN", "END")}"""', True),
        (f'k = "{PEM}\\n{VALUE}\\n{PEM.replace("BEGIN", "END")}"', True),
    ],
)
def test_a_credential_is_blanked_and_lines_stay_put(line, code):
    cleaned = redact(line, code=code)
    assert VALUE[3:20] not in cleaned
    assert "[redacted]" in cleaned
    assert cleaned.count("\n") == line.count("\n")


@pytest.mark.parametrize(
    "line",
    [
        "password = read_password_from_keyring",
        'token = "identifier"',
        'password = os.environ["DB_PASSWORD"]',
        'SECRET_KEY = "${SECRET_KEY}"',
        'PASSWORD = "password"',
        'url = f"https://{user}:{password}@{host}"',
        'css = "task-list-item-checkbox-label-2"',
        f'if line == "{PEM}": return True',
    ],
)
def test_code_about_credentials_is_left_alone(line):
    assert redact(line, code=True) == line


def test_secret_files_are_known_by_name():
    assert all(
        map(
            is_secret_file,
            [".env", "a/.env.local", "prod.env", "id_rsa", "tls/server.key", ".aws/credentials"],
        )
    )
    assert not any(map(is_secret_file, [".env.example", "env.py", "secrets.py", "credentials.go", "keys.js"]))


def test_secrets_are_neither_printed_nor_stored(project, ask):
    root = project({".env": f"X={VALUE}\n", "id_rsa": VALUE, "pay.py": f'STRIPE_API_KEY = "{VALUE}"\n'})
    assert 'STRIPE_API_KEY = "[redacted]"' in ask(root, "STRIPE_API_KEY").context
    assert ask(root, VALUE).hits == []
    with Index(root).fresh() as view:
        assert view.skipped == {".env": "may hold secrets", "id_rsa": "may hold secrets"}
        assert VALUE not in "".join(view.document("pay.py").lines)
    assert VALUE.encode() not in (root / ".neuralmind/index/index.db").read_bytes()
