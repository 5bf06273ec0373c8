import json

import pytest

from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.suites.secrets import alterations, is_blanked
from neuralmind.index.files.secret_files import is_secret_file
from neuralmind.index.indexer import Index
from neuralmind.index.parse.chunker import safe_lines
from neuralmind.index.redact.redact import redact
from neuralmind.resources import project_dir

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
            [".env", "a/.env.local", "prod.env", "id_rsa", "tls/server.key"],
        )
    )
    assert not any(map(is_secret_file, [".env.example", "env.py", "secrets.py", "credentials.go", "keys.js"]))


def test_secrets_are_neither_printed_nor_stored(project, ask):
    root = project({".env": f"X={VALUE}\n", "id_rsa": VALUE, "pay.py": f'STRIPE_API_KEY = "{VALUE}"\n'})
    assert 'STRIPE_API_KEY = "[redacted]"' in ask(root, "STRIPE_API_KEY").context
    assert ask(root, VALUE).hits == []
    with Index(root).fresh() as snapshot:
        assert snapshot.skipped == {".env": "may hold secrets", "id_rsa": "may hold secrets"}
        assert VALUE not in "".join(snapshot.document("pay.py").lines)
    assert VALUE.encode() not in (root / ".neuralmind/index/index.db").read_bytes()


@pytest.mark.parametrize("secret", ["hunter22", "S3cr3t!Pa55", VALUE[:16]])
@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.py", 'DB_PASSWORD = os.environ.get("DB_PASSWORD", "§")'),
        ("a.py", 'DB_PASSWORD_PROD = "§"'),
        ("a.js", "const p = process.env.DB_PASS || '§';"),
        ("a.cs", 'var c = "Server=db;User Id=sa;Password=§;";'),
        ("a.sh", "PGPASSWORD=§ psql"),
        ("a.sh", "P=${DB_PASSWORD:-§}"),
        ("a.xml", '<property value="§" name="password"/>'),
        ("a.yaml", "env:\n  - name: DB_PASSWORD\n    value: §"),
        ("A.java", 'source.setPassword("§");'),
        ("Dockerfile", "ENV DB_PASSWORD §"),
    ],
)
def test_just_the_secret_is_blanked_wherever_it_is_put(path, text, secret):
    assert "\n".join(safe_lines(path, text.replace("§", secret))) == text.replace("§", "[redacted]")


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.js", 'fetch(u, {credentials: "include"})'),
        ("a.json", '{"forgotPassword": "Forgot your password?"}'),
        ("a.py", "getpass('Enter password: ') if tty else read('stdin')"),
        ("pt.json", '{"password": "senha"}'),
        ("a.js", "const kind = shown ? 'password' : 'textarea'"),
        ("package.json", '{"next-auth": "5.0.0-beta.25"}'),
        ("a.yaml", "existingSecret: postgres-creds"),
        ("a.php", "'password' => 'required|min:8',"),
        ("a.kt", "val password = request.password1"),
        ("a.py", 'dependencies = [("auth", "0001_initial")]'),
        ("a.go", '"KEY_1": "VAL_1_etc/auth.d/50_auth.json",'),
    ],
)
def test_labels_settings_and_references_are_quoted_as_in_the_file(path, text):
    assert safe_lines(path, text) == [text]


def test_nine_in_ten_of_the_made_up_cases_are_blanked():
    cases = json.loads((project_dir() / "manifests/secrets/cases.json").read_bytes())
    blanked = [is_blanked(case) for case in cases if case["split"] == "dev"]
    assert len(blanked) >= 75 and sum(blanked) >= 0.9 * len(blanked)


def test_an_altered_line_is_wrong_unless_it_is_labelled(project):
    corpus = Corpus.at(project({"a.py": f'x = 1\nAPI_KEY = "{VALUE}"\nSECRET = "{VALUE}"\n', ".env": "x\n"}))
    found = alterations("toy", corpus, {"a.py": [2]})
    assert (found.lines, found.altered, found.wrong) == (3, 2, ["a.py:3"])
