import pytest

from neuralmind import NeuralMind
from neuralmind.search.foreign import language_of
from neuralmind.search.glossary import LANGUAGES, WORDS

FILES = {
    "shop/holds.py": "class ReservationQueue:\n    def push(self, hold):\n        self.items.append(hold)\n",
    "shop/accounts.py": "def reset_password(user):\n    user.password = None\n    send_email(user)\n",
    "shop/tax.py": "def due(price):\n    # 税率按地区决定\n    return price * RATE\n",
    "locales/de.json": '{\n  "help": "Wie funktioniert die Kasse?",\n  "lost": "Passwort zurücksetzen"\n}\n',
}


@pytest.mark.parametrize(
    ("question", "symbol"),
    [
        ("wie funktioniert die reservation queue?", "ReservationQueue"),
        ("Wo wird das Benutzerpasswort zurückgesetzt?", "reset_password"),
        ("où est réinitialisé le mot de passe de l'utilisateur ?", "reset_password"),
        ("¿dónde se restablece la contraseña del usuario?", "reset_password"),
        ("onde a senha do usuário é redefinida?", "reset_password"),
        ("где сброс пароля пользователя?", "reset_password"),
        ("用户的密码在哪里重置？", "reset_password"),
        ("ユーザーのパスワードはどこでリセットされますか", "reset_password"),
        ("reservation queue 는 어떻게 동작하나요?", "ReservationQueue"),
        ("税率是怎么决定的", "due"),  # in the project's own words
    ],
)
def test_a_question_in_another_language_finds_the_english_code(project, question, symbol):
    result = NeuralMind(project(FILES)).query(question)
    assert result.matched and result.hits[0].symbol.partition(".")[0] == symbol


def test_a_pasted_translation_is_still_found_as_it_stands(project):
    assert NeuralMind(project(FILES)).query("Wie funktioniert die Kasse?").hits[0].path == "locales/de.json"


@pytest.mark.parametrize(
    "text",
    [
        "die on error",
        "no des or 3des ciphers",
        "os path on a mac",
        'where does "die Datei ist nicht da" come from',
        "a café name is cut in the list",
        "der_encode and en_US",
    ],
)
def test_english_is_left_alone(text):
    assert language_of(text) == ""


def test_each_row_of_the_glossary_has_every_column():
    assert {row.count("|") for row in WORDS.strip().split("\n")} == {len(LANGUAGES)}
