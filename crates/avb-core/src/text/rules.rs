//! The rules, short enough to read in a front end.

/// How to play, as headings with a paragraph each. The insects' own lines come from the roster.
pub const HOW_TO_PLAY: &[(&str, &str)] = &[
    (
        "The goal",
        "Bees pour out of the hive on the right and fly left, towards your queens. A bee that \
         reaches a queen kills her. Outlast the swarm with at least one queen alive and you win; \
         save them all for a perfect game.",
    ),
    (
        "Your turn",
        "Spend food on as many ants as you can pay for, then end the turn. An ant needs a place \
         with no ant and no bee, away from the hive and its exits, and never moves. Harvesters \
         bring in food, so start with those.",
    ),
    (
        "The bees' turn",
        "Each bee, oldest first, aims one column left: one row up, straight ahead or one row down, \
         at random. If an ant blocks that place, the bee stays put and stings it, and the ant \
         answers even if the sting kills it. Then the hive launches a wave, and your harvesters \
         gather.",
    ),
    (
        "Armor and damage",
        "A sting or a strike takes its damage off the victim's armor, which never heals. At 0 the \
         insect is gone at once, so the next bee may fly through the gap.",
    ),
    (
        "Losing",
        "You lose when every queen is dead, or when a turn ends with no food and no ant. The \
         threat map shows the chance that each place and queen is aimed at next turn.",
    ),
];
