import pytest

SECRET = "k2v9X7q4m8W1z5c3"


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("settings.py", 'SECRET_KEY = (\n    "§"\n)\n'),
        ("settings.py", 'SECRET_KEY = ("a1b2"\n    "§")\n'),
        ("A.java", 'String secret = "a1"\n    + "§";\n'),
        ("a.yaml", "secret: >-\n  §\nport: 1\n"),
        ("a.yaml", "db:\n  secret_key: |\n    a1b2c3\n    §\n"),
        ("a.py", 'secret_url = "postgres://app:ab/§@db/app"\n'),
        *(
            ("a.py", f'secret_url = "{login}§@db/app"\n')
            for login in ("mysql://a:/", "amqp://a:12/", "redis://a:b@c/")
        ),
        ("a.go", 'const secretKey = "" +\n\t"§"\n'),
    ],
)
def test_a_secret_is_blanked_however_it_is_laid_out(project, run, hook, path, text):
    root = project({path: text.replace("§", SECRET)})
    shown = run(root, "show", path)
    assert "[redacted]" in shown and SECRET not in shown + hook(root, prompt=f"the secret in {path} is wrong")
    assert f"{path}:1-{text.count(chr(10))}" in shown


@pytest.mark.parametrize(
    "path",
    [
        *(
            ".env~",
            "#.env#",
            "prod.env.bak",
            "terraform.tfstate.backup",
            "terraform.tfstate.1700000000.backup",
        ),
        *(
            "secrets/db_password.txt",
            "deploy/secrets/stripe",
            "db_password.txt",
            ".aws/credentials",
            "id_rsa.old",
        ),
    ],
)
def test_a_file_of_secrets_is_skipped(project, data, path):
    assert data(project({path: f"{SECRET}\n"}), "status")["skipped"] == [
        {"path": path, "reason": "may hold secrets"}
    ]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("bin/credentials", "#!/bin/sh\nrotate() { echo done; }"),
        ("secrets/manager.go", "package secrets"),
        ("crates/secrets/Cargo.toml", 'name = "vault"'),
        ("docs/password.txt", "How a password is kept.\n\nIt is hashed."),
        ("postgresql.conf", 'password_encryption = "scram-sha-256"'),
        ("a.py", 'secret_wrapping = "aes-256-gcm"'),
        ("a.js", 'get("http://localhost:8080/users/me@example.org")'),
        ("a.yaml", "password:\n  type: string\n  minLength: 12"),
        ("a.yaml", "password: >-\n  The password that you must enter at login"),
    ],
)
def test_code_and_settings_about_secrets_are_as_in_the_file(project, data, path, text):
    assert data(project({path: text}), "show", path)["parts"][0]["text"] == text
