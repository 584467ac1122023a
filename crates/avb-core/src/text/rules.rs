//! The rules, short enough to read in a front end.

/// How to play, as headings with a paragraph each. The insects' own lines come from the roster.
pub const HOW_TO_PLAY: &[(&str, &str)] = &[
    (
        "The goal",
        "Bees pour out of the hive and fly across the board, towards your queens. A bee that \
         reaches a queen kills her. Outlast the swarm with at least one queen alive and you win; \
         save them all for a perfect game.",
    ),
    (
        "Your turn",
        "Spend food on as many ants as you can pay for, then end the turn. An ant needs a place \
         with no ant and no bee, away from the hive and its exits, and few can move. Harvesters \
         bring in food, so start with those.",
    ),
    (
        "The bees' turn",
        "Each bee, oldest first, aims one step towards the nest: straight ahead, or a row to either side, \
         at random. If an ant blocks that place, the bee stays put and stings it, and the ant \
         answers even if the sting kills it. Then the hive launches a wave, and your harvesters \
         gather.",
    ),
    (
        "Armor and damage",
        "A sting or a strike takes its damage off the victim's armor, which does not grow back. At 0 the \
         insect is gone at once, so the next bee may fly through the gap.",
    ),
    (
        "Losing",
        "You lose when too few queens live, or when a turn ends with no food and no ant. The \
         threat map shows the chance that each place and queen is aimed at next turn.",
    ),
];

/// The rules that only some levels use, in the same form as [`HOW_TO_PLAY`].
pub const FURTHER_RULES: &[(&str, &str)] = &[
    (
        "The ground",
        "Rock stops ants and bees alike, and so makes lanes. Bees cross water, and few ants can \
         stand in it. A harvester gathers 1 more on flowers. A map may have several hives.",
    ),
    (
        "Waves and bosses",
        "Scripted waves are announced: which bees, from where, and as which turn ends. Some levels \
         are lost once fewer than a stated number of queens live. A boss that reaches the nest \
         kills every queen.",
    ),
    (
        "Cards",
        "Some cards need a few turns to recharge after they are bought. Where a level allows it, you \
         may dismiss an ant to free its place. Its cost is not paid back.",
    ),
    (
        "Steering",
        "Some ants narrow down where the bees near them aim, and a leaf bars a place like rock. A bee \
         that is steered keeps at least one way. An ant that can be moved goes once in each turn, for free.",
    ),
    (
        "Powers and goals",
        "Where queens have powers, you may play one in a battle, and only that of a living queen. A \
         goal is something to achieve beside the win. Missing it never loses the battle.",
    ),
    (
        "Statuses",
        "A slowed bee misses its go, and a slowed ant does nothing. A shielded insect takes no \
         damage, and a strengthened one deals double. Each wears off after its turns.",
    ),
];
