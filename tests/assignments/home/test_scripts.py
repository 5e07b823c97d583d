"""The file's own judge and cryptography agree with Python's."""

import hmac
from random import Random

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.poly1305 import Poly1305

from recreo.assignments.home.answer_keys import key_of
from recreo.assignments.home.envelope import SUITE
from recreo.questions.judge import Verdict, verdict_on
from recreo.questions.question import Question
from recreo.questions.question import QuestionKind as Kind
from recreo.questions.vocabulary import built_in_themes
from tests.questions import test_judge
from tests.support.home import called_in_node
from tests.support.questions import every_kind

PIECES = (
    *"abcghhllqsvyzeiouñáéüÁÑßİıςΣя0012359٣ ....,,//--+:!¿?'’´−–º°×÷½²₂%()«\u0301\u200b\xa0😀",
    *("el ", "la ", "un ", "the ", "to ", "a ", "000", " 000", " km", " / ", "ch"),
)
NUMBERS = ("3,5", "-4", "0", "1.250", "1 250", "3/4", "6/8", "1 1/2", "1½", "72/8", "9", ",5", "+9")
NUMBERS += ("0,75", "1,5", "-0", "1.250,5", "1,250.5", "9007199254740993", "9007199254740992")


def table_of(test):
    return test.pytestmark[0].args[1]


def word(entry):
    return Question(answers=(entry,))


def assert_agreement(cases):
    calls = [(key_of(question, [question]), *rest) for question, *rest in cases]
    theirs, ours = called_in_node("judge.js", "verdictOn", calls), [verdict_on(*x) for x in cases]
    assert [each for each, a, b in zip(cases, theirs, ours, strict=True) if a != b][:5] == []
    return set(ours)


def changed(text, random):
    for _turn in range(random.randrange(3)):
        place = random.randint(0, len(text))
        piece = random.choice([random.choice(PIECES), "", text[place : place + 1].upper()])
        text = text[:place] + piece + text[place + random.randrange(2) :]
    return text


def test_the_judges_agree_on_the_python_judges_tables():
    cases = [
        (word(entry), typed, "es")
        for entry, right, wrong in table_of(test_judge.test_what_is_right_and_what_is_wrong)
        for typed in (*right, *wrong)
    ]
    slips = table_of(test_judge.test_a_slip_is_nearly_right)
    cases += [(word(entry), typed, language) for entry, typed, language, _verdict in slips]
    forms = table_of(test_judge.test_an_entry_lists_its_forms)
    cases += [(word(entry), typed, "es") for entry, each in forms for typed in each]
    assert assert_agreement(cases) == set(Verdict)


def test_the_judges_agree_on_generated_answers():
    random, cases = Random(1), []
    entries = [row[0] for row in table_of(test_judge.test_what_is_right_and_what_is_wrong)] * 40
    entries += [each.text for theme in built_in_themes() for each in theme.words]
    entries += ["".join(random.choices(PIECES, k=random.randint(1, 8))) for _n in range(3000)]
    for entry in entries:
        cases.append((word(entry), changed(entry, random), random.choice(["es", "es", "en"])))
    for _n in range(3000):
        answer, unit = random.choice(NUMBERS), random.choice(["", "km", "$", "m²"])
        question = Question(
            Kind.NUMBER,
            random.choice(["¿Cuánto?", "72 ÷ 8", "Simplifica 6 / 8"]),
            (answer,),
            unit=unit,
            tolerance=random.choice(["", "", "0,5", "5"]),
            is_exact=random.random() < 0.2,
        )
        typed = random.choice(["{0}", "{0} {1}", "{1}{0}"])
        typed = typed.format(random.choice([answer, random.choice(NUMBERS)]), unit)
        cases.append((question, changed(typed, random), "es"))
    for question in every_kind()[0][2:] * 100:
        picked = random.sample(question.offered, random.randint(0, len(question.offered)))
        cases.append((question, "\n".join(picked), "es"))
    assert assert_agreement(cases) == set(Verdict)


def test_its_hmac_and_its_x25519_are_the_standard_ones():
    random = Random(2)
    pairs = [(random.randbytes(size % 65), random.randbytes(size)) for size in range(200)]
    found = called_in_node("sha256.js", "hmac", [list(map(list, each)) for each in pairs])
    assert list(map(bytes, found)) == [hmac.digest(*each, "sha256") for each in pairs]
    pairs = [(random.randbytes(32), random.randbytes(32)) for _n in range(12)]
    pairs += [(b"\xff" * 32, b"\xff" * 32), (bytes(32), b"\x09" + bytes(31))]
    found = called_in_node("x25519.js", "x25519", [list(map(list, each)) for each in pairs])
    assert list(map(bytes, found)) == [
        X25519PrivateKey.from_private_bytes(a).exchange(X25519PublicKey.from_public_bytes(b))
        for a, b in pairs
    ]


def test_cryptography_decrypts_what_its_hpke_encrypts():
    random, key = Random(3), X25519PrivateKey.generate()
    messages = [random.randbytes(size) for size in (0, 1, 15, 16, 17, 63, 64, 65, 128, 700, 50_000)]
    public = list(key.public_key().public_bytes_raw())
    found = called_in_node("hpke.js", "sealed", [(public, [7], list(x)) for x in messages])
    assert [SUITE.decrypt(bytes(sealed), key, b"\x07") for sealed in found] == messages
    assert len({bytes(sealed[:32]) for sealed in found}) == len(messages)


def test_its_poly1305_is_the_standard_one_where_sums_carry_and_wrap():
    random = Random(4)
    keys = [bytes([r]) + bytes(15) + s * 16 for r in (0, 1, 2, 4) for s in (b"\0", b"\xff")]
    keys += [b"\xff" * 32, *(random.randbytes(32) for _n in range(5))]
    messages = [
        b"\xff" * 16 * n + bytes([x]) + b"\xff" * 15 for n in (0, 1, 2) for x in range(248, 256)
    ]
    messages += [random.randbytes(size) for size in range(50)]
    pairs = [(key, message) for key in keys for message in messages]
    found = called_in_node("chacha20_poly1305.js", "poly1305", [list(map(list, x)) for x in pairs])
    assert list(map(bytes, found)) == [Poly1305.generate_tag(*pair) for pair in pairs]
