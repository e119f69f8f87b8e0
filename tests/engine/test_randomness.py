import hashlib
from collections import Counter
from itertools import permutations

from engine.randomness import Stream, commitment, derive


def test_the_stream_is_sha256_of_seed_label_and_count():
    stream = Stream("seed", "deal")
    for count, limit in enumerate([1, 2, 16, 100, 10**30]):
        digest = hashlib.sha256(f"seed:deal:{count}".encode()).hexdigest()
        assert stream.below(limit) == int(digest, 16) % limit


def test_a_commitment_is_plain_sha256():
    # The "abc" vector of FIPS 180.
    assert commitment("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_a_derived_seed_is_hmac_sha256_of_its_labels():
    # Test case 2 of RFC 4231.
    expected = "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843"
    assert derive("Jefe", "what do ya want for nothing?") == expected
    assert derive("secret", "season", 1) == derive("secret", "season:1")
    assert derive("secret", "season", 1) != derive("secret", "season", 2)


def test_every_order_of_a_shuffle_is_as_likely():
    counts = Counter(tuple(Stream(str(seed), "order").shuffled("abcd")) for seed in range(2400))
    chi_squared = sum((counts[order] - 100) ** 2 / 100 for order in permutations("abcd"))
    assert chi_squared < 49.7  # p = 0.001 at 23 degrees of freedom


def test_a_shuffle_leaves_its_input_alone():
    pile = list(range(20))
    shuffled = Stream("seed", "order").shuffled(pile)
    assert shuffled != pile == sorted(shuffled)


def test_chance_is_a_percentage():
    stream = Stream("seed", "chance")
    assert not any(stream.chance(0) for _ in range(1000))
    assert all(stream.chance(100) for _ in range(1000))
    assert 900 < sum(stream.chance(25) for _ in range(4000)) < 1100
