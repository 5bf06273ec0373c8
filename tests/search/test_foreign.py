import pytest

from neuralmind import NeuralMind
from neuralmind.search.query import translate
from neuralmind.search.query.translate import detect_language
from neuralmind.util.data import data_lines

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
        "DER and DES key parsing",
        "add es and de translations",
        "no des or 3des ciphers",
        "os path on a mac",
        'where does "die Datei ist nicht da" come from',
        "a café name is cut in the list",
        "der_encode and en_US",
    ],
)
def test_english_is_left_alone(text):
    assert detect_language(text) == ""


def test_each_row_of_the_glossary_has_every_column():
    assert {row.count("\t") for row in data_lines(translate.__file__, "glossary.tsv")} == {7}


def test_words_that_the_project_uses_are_no_foreign_words(project):
    todos = "def add_item(item):\n    items.add(item)\n\n\ndef del_todo(item):\n    del items[item]\n"
    assert NeuralMind(project({"list.py": todos})).query("del todo item").hits[0].symbol == "del_todo"


@pytest.mark.parametrize(
    "question",
    [
        "où est chargée la configuration de Kubernetes ?",
        "¿dónde se carga la configuración de Kubernetes para Istio?",
    ],
)
def test_a_name_that_the_project_lacks_counts_against_a_match_in_any_language(project, question):
    files = FILES | {"shop/config.py": "def load_config(path):\n    return read(path)\n"}
    assert "kubernet" in NeuralMind(project(files)).explain(question).absent_terms
