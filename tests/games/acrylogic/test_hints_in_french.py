"""French agreements. Each technique's own sentence is in test_techniques.py."""

import re

import pytest

from server.games.acrylogic.explaining.clauses import clauses
from server.games.acrylogic.explaining.sentences import dead_end_sentence, sentence
from server.games.acrylogic.grid import Grid, Mark
from server.games.acrylogic.solving.candidates import Sheet, paints_where
from server.games.acrylogic.solving.techniques import marks
from server.games.acrylogic.solving.techniques.deduction import DeadEnd, Deduction, Fact, Refutation
from server.rooms.sync.patches import as_sent
from tests.support.hints import english, french, many_sentences
from tests.support.relax_painting import RelaxHarness


def paints(text):
    """Such as "1red 2white"; "1" is every 1 and "red" every red."""
    return paints_where(
        5, lambda paint: any(word in f"{paint.number}{paint.color}" for word in text.split())
    )


def position(*drawn, each="0 1 2 3 4"):
    sheet = Sheet.blank(Grid(5, drawn))
    sheet.candidates[:] = [paints(each)] * 25
    return sheet


@pytest.mark.parametrize(
    ("squares", "allowed", "words"),
    [
        ([0], paints("white"), "la case ligne 1, colonne 1 doit être blanche"),
        ([0], paints("3white"), "la case ligne 1, colonne 1 doit être le 3 blanc"),
        ([0], ~paints("black"), "la case ligne 1, colonne 1 ne peut pas être noire"),
        ([0, 1], paints("0 4"), "les cases ligne 1, colonnes 1 et 2 doivent être des 0 ou des 4"),
        ([0, 5], ~paints("2"), "les cases colonne 1, lignes 1 et 2 ne peuvent pas être des 2"),
        (
            [0, 6],
            paints("blue"),
            "les cases ligne 1, colonne 1 et ligne 2, colonne 2 doivent être bleues",
        ),
        ([0, 1, 2], paints("red white"), "ces trois cases doivent être rouges ou blanches"),
        (
            [0, 1, 2],
            ~paints("1white 1black"),
            "ces trois cases ne peuvent pas être des 1 blancs ou noirs",
        ),
        (
            [0],
            ~paints("1white 2white"),
            "la case ligne 1, colonne 1 ne peut pas être un 1 ou un 2 de couleur blanche",
        ),
        (
            [0],
            ~paints("1red 2blue"),
            "la case ligne 1, colonne 1 ne peut être ni le 1 rouge ni le 2 bleu",
        ),
        (
            [0, 1, 2],
            ~paints("1red 2blue 3black"),
            "ces trois cases ne peuvent être ni le 1 rouge, ni le 2 bleu, ni le 3 noir",
        ),
        (
            [0, 1, 2],
            ~paints("0red 1red 2blue 3black 4white"),
            "ces trois cases perdent chacune cinq possibilités",
        ),
    ],
)
def test_a_clause_agrees_with_its_squares(squares, allowed, words):
    assert french(clauses(position(), [(one, allowed) for one in squares], "nothing")) == words


def test_a_what_if_is_in_the_conditional_and_only_the_first_clause_says_so():
    facts = [(0, ~paints("blue")), *((one, paints("white")) for one in (1, 2, 3))]
    assert french(clauses(position(), facts, "phrase", supposing=True)) == (
        "la case ligne 1, colonne 1 ne pourrait pas être bleue et ces trois cases seraient blanches"
    )
    assert french(clauses(position(), facts, "so")) == (
        "la case ligne 1, colonne 1 ne peut donc pas être bleue "
        "et ces trois cases doivent être blanches"
    )


@pytest.mark.parametrize(
    ("crossed", "words"),
    [
        (False, "donne de l'orange : elle doit donc être jaune."),
        (True, "ne donne pas d'orange : elle ne peut donc pas être jaune."),
    ],
)
def test_orange_takes_an_elision(crossed, words):
    sheet = position(Mark(((0, 0), (1, 0)), "orange", crossed))
    sheet.candidates[0] = paints("red")
    assert french(sentence(sheet, next(marks.known_neighbor(sheet)))) == (
        f"Avec le rouge du dessus, la case ligne 2, colonne 1 {words}"
    )


@pytest.mark.parametrize(
    ("kind", "subject", "words"),
    [
        ("used twice", "2white", "le 2 blanc apparaîtrait deux fois"),
        ("no place", "2white", "le 2 blanc n'aurait nulle part où aller"),
        ("too many", "white", "il y aurait six cases blanches"),
    ],
)
def test_dead_ends(kind, subject, words):
    refutation = Refutation(Fact(0, paints("white")), (), DeadEnd(kind, (), paints(subject)))
    assert french(dead_end_sentence(position(each="white black"), refutation)) == (
        f"Mais alors, {words} : la case ligne 1, colonne 1 doit donc être noire."
    )


def test_trial_and_error():
    deduction = Deduction("trial and error", (), (Fact(0, paints("4black")),))
    assert french(sentence(position(), deduction)) == (
        "Il n'y a pas de raccourci ici, mais en essayant tout, "
        "on voit que la case ligne 1, colonne 1 doit être le 4 noir."
    )


def test_no_sentence_has_an_english_word_or_a_flaw():
    def words(texts):
        return set(re.findall(r"[^\W\d]+", " ".join(texts).lower()))

    in_french = set(map(french, many_sentences()))
    in_both_languages = {"a", "on", "orange", "six"}
    assert words(in_french) & words(map(english, many_sentences())) <= in_both_languages
    flaw = re.compile(r"[{}$]|  | [,.]|\b(de|le|la|ne|que|à) ([aeiouéè]|les? )|donc.*donc")
    assert [one for one in in_french if flaw.search(one)] == []
    assert all(one[0].isupper() and one.endswith((".", " ?")) for one in in_french)


def test_two_painters_read_one_hint_each_in_their_own_language():
    relax = RelaxHarness()
    relax.do("ada", "hint")
    relax.do("ada", "hint")
    hint = as_sent(relax.unencoded_view("ben"), code="fr")["hint"]
    assert hint["conclusion"] == "Les cases colonne 1, lignes 1 et 2 doivent être des 3."
    assert hint["steps"][0]["sentence"].startswith("On n’obtient 6 qu’avec 3 + 3\u00a0: les cases")
    assert hint["message"] == f"{hint['conclusion']} {hint['steps'][0]['sentence']}"
    assert relax.view("ada")["hint"]["steps"][0]["sentence"].startswith("Only 3 + 3 makes 6")
