import pytest

from bot.screens import post
from bot.table import forgetting, seating
from bot.table.model import Person
from bot.table.refusal import TableRefusalError
from tests.tables import ANN, BO, dealt


@pytest.mark.parametrize(
    ("guest", "reason"),
    [
        *((blank, "guest_name_length") for blank in ("\u3164", "\u2800 \u200d", "\ufe0f")),
        *((twin, "guest_name_taken") for twin in ("Ann\u200d", "A\u034fnn", "ＡＮＮ\u3164")),
    ],
)
def test_a_guest_is_neither_blank_nor_anyones_double(guest, reason):
    with pytest.raises(TableRefusalError) as refused:
        seating.sit(dealt(), ANN, guest)
    assert refused.value.reason is reason


def test_people_whose_names_are_blank_or_look_alike_are_told_apart():
    table = dealt(ANN, Person(2, "Ann\u200d"), Person(3, "\u3164"))
    assert [seat.name for seat in table.seats[:3]] == ["Ann", "Ann\u200d 2", "Gardener"]


def test_a_new_nickname_reaches_the_seat_but_not_the_guests_and_copies_nobodys():
    table = dealt(ANN, BO)
    seating.sit(table, ANN, "Gran")
    seating.rename(table, ANN._replace(name="Bo"))
    assert [table.seats[chair].name for chair in table.chairs_of(ANN.id)] == ["Bo 2", "Gran"]


def test_forgotten_people_get_names_of_their_own():
    table = dealt(ANN, BO, Person(3, "Anonymous"))
    for person in (ANN, BO):
        forgetting.anonymize(table, person.id)
    assert [seat.name for seat in table.seats[:3]] == ["Anonymous 2", "Anonymous 3", "Anonymous"]


def test_the_post_says_whom_the_picture_calls_by_another_name():
    table = dealt(ANN, Person(2, "ليلى"), Person(3, "Ann 🌹"), Person(4, "Player A"))
    assert [name.raw for name in post.picture_names(table)] == [
        "Ann",
        "Player B",
        "Player C",
        "Player A",
    ]
    first, second = post.picture_key(table).splitlines()
    assert ("Player B is" in first, "ليلى" in first, "Player C is" in second) == (True, True, True)
