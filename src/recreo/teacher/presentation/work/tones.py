"""How each state of a pupil's work is coloured in a grid."""

from recreo.assignments.cells import Outcome, State

STATE_TONES = {
    State.NOT_STARTED: "",
    State.WORKING: "accent",
    State.STUCK: "bad",
    State.DONE: "good",
}
OUTCOME_TONES = {
    Outcome.EMPTY: "",
    Outcome.BEGUN: "",
    Outcome.SHAKY: "accent",
    Outcome.WRONG: "bad",
    Outcome.RIGHT: "good",
}
