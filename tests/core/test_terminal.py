from recreo.core.terminal import complain, say


def test_users_text_cannot_send_control_codes_to_standard_output(capsys):
    say("Ana\x1b[2J")
    assert capsys.readouterr().out == "Ana\ufffd[2J\n"


def test_users_text_cannot_send_control_codes_to_standard_error(capsys):
    complain("Ana\x1b[2J")
    assert capsys.readouterr().err == "Ana\ufffd[2J\n"
