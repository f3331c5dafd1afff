//! What the class reads and what the teacher is told, for the screen and the printed plan alike.

use parity_activities::lesson::Topic;

/// `{Placeholders}` are filled from the position. Each text must hold for any position.
pub struct Words {
    pub title: &'static str,
    /// The opening text, and then one for each cue. A line break starts a paragraph.
    pub beats: &'static [&'static str],
    pub ask: &'static str,
    pub expect: &'static str,
    pub mistake: &'static str,
}

#[rustfmt::skip]
pub fn words(topic: Topic) -> Words {
    let step = |title, beats, [ask, expect, mistake]: [&'static str; 3]| Words { title, beats, ask, expect, mistake };
    match topic {
        Topic::Trick => step("A trick with one coin", &[
            "You are a prison *warden*. Turn any coins to heads (H) or tails (T), then hide a *key* under any of the numbered squares.\nTwo prisoners go free if they can find it.",
            "The first prisoner, the *flipper*, sees the key and must turn over *exactly one* coin.\nThe flipper turns square *{flip}*, and leaves.",
            "The second prisoner, the *guesser*, sees only these coins: no key, and no sign of which coin was turned.\nCan the guesser find the key?",
            "The guesser says *{guess}*. The key was under *{key}*.\nIt works every time. Today you will learn how.",
        ], ["Let a pupil set the board. Is it luck?", "No: a guess is right 1 time in {squares}.", "Thinking the guesser knows which coin was turned."]),
        Topic::OddOrEven => step("Odd or even?", &[
            "Count the heads. Is their number odd or even?",
            "The board has *{heads}*: *{parity}*.\nWhat if one coin is turned? Does it matter which?",
            "Now it has *{heads}*: *{parity}*.\nAny one flip *toggles* it: odd becomes even, and even becomes odd. Zero counts as even.",
        ], ["Can one flip keep an odd count odd?", "No. The count goes up or down by one.", "Calling zero odd, or neither."]),
        Topic::TwoSquares => step("Start with two squares", &[
            "Squares are numbered *from 0*. The key is under square *{key}*.\nThe prisoners may agree a code first. How could the coins say “0” or “1”?",
            "Their code: watch only the right-hand square, the *1s group*. An odd number of heads there means 1. Even means 0.\nWhich number does this board spell?",
            "The board spells *{spells}*, and the key is under *{key}*.\nWhich coin would you turn?",
            "{flipped}",
        ], ["Invent a code. Does it survive every board?", "Read one coin only. Here, turn square {flip}.", "“Same or different” fails, as a flip is compulsory."]),
        Topic::SpareCoin => step("The spare coin", &[
            "The board spells *{spells}*, and the key is under *{key}*.\nThe flipper *must* turn a coin. Which one?",
            "{flipped}\nNobody reads square 0, so it is a spare.",
        ], ["What if the board is already right?", "Turn square 0, which nobody reads.", "Wanting to leave the board alone."]),
        Topic::FourSquares => step("Four squares, two groups", &[
            "One group cannot tell {squares} squares apart.\nWhich two yes-or-no questions would find any square?",
            "First: is it in the right-hand column?\n{lit}",
            "Second: is it in the bottom row?\n{lit} The groups *overlap*.",
            "Now a coin has been turned. An odd 2s group is worth 2, and an odd 1s group is worth 1. An even group is worth 0.\nWhat does the board spell?",
            "The number of heads is odd in {odd groups}, so the board spells {odd sum}.\nTurn coins to spell each number from 0 to {last square}.",
        ], ["Which square is in both groups? In neither?", "Square {last square} is in both, and square 0 in neither.", "Assuming that groups cannot overlap."]),
        Topic::FourFlip => step("One flip, several groups", &[
            "The board spells *{spells}*. To spell the key, *{key}*, it must be odd in {key groups} and even elsewhere.\nWhich groups must change? Can one coin do that?",
            "The board and the key differ in {flip groups}.\n{only flip}",
            "{flipped}",
        ], ["If both groups are wrong, do we need two flips?", "No: one coin is in both. Here, turn square {flip}.", "Turning the key’s own coin."]),
        Topic::Binary => step("Groups spell numbers", &[
            "With {squares} squares we need {digits} groups: the {all groups}. The bars round the board mark their rows and columns.\nWhich groups is square *{key}* in?",
            "Square {key} is in {key groups}. Add up the values of its groups, and you get its number: {key sum}.\nDoes that work for every square?",
            "It does. Write 1 for each group that a square is in, and 0 for the others: square {key} is *{key binary}*.\nThat way of writing numbers is called *binary*.",
        ], ["Pick a square and add up its groups.", "Its own number, such as {key sum}.", "Counting squares from 1, or reading digits backwards."]),
        Topic::Checksum => step("Read the board", &[
            "The table counts the heads in each group. Write 1 for odd and 0 for even.\nWhich number does the board spell?",
            "The number of heads is odd in {odd groups}, so the board spells {odd sum}.\nThis number is the *checksum*. The guesser just says it aloud.",
        ], ["Everyone writes the digits, then the number.", "{odd sum}.", "Giving the number of heads."]),
        Topic::EightFlip => step("Find the flip", &[
            "The checksum is *{spells}*, and the key is under *{key}*.\nCompare their digits. Which coin would you turn?",
            "Write 1 wherever the two digits differ: *{flip binary}*, which is square *{flip}*.\n“1 if they differ” has a name: *XOR*.",
            "{flipped}",
        ], ["Where do the two rows differ?", "In {flip groups}: turn square {flip}.", "Adding the rows with carries."]),
        Topic::Read64 => step("The whole chessboard", &[
            "This is the kind of board from the trick. Its {squares} squares need only {digits} groups, and each covers half of it.\nWhat is its checksum?",
            "Count along to check the table.\n{lit}",
            "The number of heads is odd in {odd groups}.\nThe checksum is {odd sum}.",
        ], ["Give each team one group to count.", "The checksum is {odd sum}.", "One miscounted group changes the answer."]),
        Topic::Flip64 => step("The trick, explained", &[
            "The checksum is *{spells}*, and the key is under *{key}*.\nYou are the flipper. Which coin do you turn?",
            "They differ in {flip groups}.\nThe filled bars lead to square *{flip}*.",
            "{flipped}\nThat is the whole trick. If the board is already right, turn square 0, which is in no group.",
        ], ["Vote on a square before you reveal it.", "Square {flip}: {spelled} and {key} differ in {flip groups}.", "Looking for one wrong group. Usually there are several."]),
        Topic::AlwaysOne => step("Is one flip always enough?", &[
            "Each of the {digits} groups is either right or wrong.\nHow many patterns of right and wrong can there be?",
            "There are {doubling} = *{squares}* patterns, and {squares} squares.\nDoes every pattern have a square that mends it?",
            "Yes. Write 1 for each wrong group, and you have a square’s number: here *{flip binary}*.\nThat square toggles those groups and no others.",
        ], ["Challenge a pupil to set a board that beats it.", "None can: {squares} patterns, one square for each.", "“One flip is one bit.” The choice of coin carries {digits} bits."]),
        Topic::SquareZero => step("If it is already right", &[
            "The checksum is *{spells}*, and the key is under *{key}*.\nThe flipper must still turn a coin. Which one?",
            "{flipped}\nWhenever the board is already right, turn square 0. It is in no group.",
        ], ["Would any other square do?", "No. Every other square is in some group.", "Believing that square 0 is never needed."]),
        Topic::Pairs => step("Perform it in pairs", &[
            "{turn}\n{how}",
        ], ["Show the Join in code, or hand out real coins.", "Each pupil succeeds once in each role.", "The guesser peeks. Use the cover screen."]),
        Topic::OnePile => step("A new game: Nim", &[
            "Two players take turns. On your turn, take as many tokens as you like from one pile. Whoever takes the last token wins.\nWould you go first or second?",
            "{last move}\nWith one pile, go first and take it all.",
        ], ["First or second?", "First. {first advice}", "Thinking there is a limit on how many to take."]),
        Topic::TwoPiles => step("Two piles", &[
            "Now there are two piles: {piles}. You may take from only one.\nCan you find a move that is sure to win?",
            "{last move} {equal}\nWhy is it good to leave two equal piles?",
            "{last move}\nWhat is the best reply?",
            "{last move} {equal}\nLeave equal piles, then copy every move on the other pile. This is *mirroring*. You always have a reply, so you take the last token.",
        ], ["Play it out. What should you leave?", "Equal piles. {first advice}", "Emptying a pile, which hands over the win."]),
        Topic::ThreePiles => step("Beat the computer", &[
            "With three piles, mirroring is not enough. You go first, and you can win, but the computer punishes every slip.\nWhat will you take?\n{last move}",
        ], ["Let the class play a game or two. Reset between.", "One slip loses. {first advice}", "Making two piles equal while a third remains."]),
        Topic::Bundles => step("Mirror the bundles", &[
            "The piles are {piles}.\nHow could you split each into bundles of 4, 2 and 1, with no size used twice?",
            "Now pair each bundle with an equal one in another pile.\nDoes every bundle have a partner?",
            "{unpaired}\n{pairing}",
            "{last move} {unpaired}\nLeave every bundle paired. Any reply breaks a pair, and you can always pair them up again.",
        ], ["Which bundle has no partner?", "Pair them all. {first advice}", "Using a bundle size twice in one pile."]),
        Topic::NimSum => step("Odd and even again", &[
            "A pile’s bundles are its binary digits. Picture a column for each size of bundle.\nWhich columns hold an odd number of bundles?",
            "Write 1 under each odd column. That spells *{nim-sum}*, the *nim-sum*.\nWhich move makes every column even?",
            "{advice}\nIf you leave a nim-sum of 0, you can force a win.",
        ], ["Which column is odd?", "The nim-sum is {first nim-sum}. {first advice}", "Always taking as many tokens as the nim-sum."]),
        Topic::SameTable => step("The same table", &[
            "This board has heads on these squares: {heads list}. Think of those numbers as Nim piles.\nHow will the checksum compare with the nim-sum?",
            "The checksum is *{spells}*. The nim-sum is *{nim-sum}*.\nBoth ask which columns are odd. Both are *XOR*.",
        ], ["What plays the part of a pile?", "A head’s square number. Both totals are {spells}.", "Matching a pile to a group, not to a head."]),
        Topic::Exit => step("Exit question", &[
            "The key is under square *{key}*. On your own, write down:\nWhat is the checksum? Which coin do you turn, and why?",
            "Check your counts against the table.\nDo you want to change your answer?",
            "The checksum is *{spells}* and the key is *{key}*. They differ in {flip groups}.\nTurn square *{flip}*.",
        ], ["Collect the answers before you reveal.", "Checksum {spelled}; turn square {flip}.", "Turning the checksum’s square, or the key’s."]),
        Topic::ThreeSquares => step("Extension: three squares", &[
            "Each corner is a board, and each line is one flip. Click a corner to change which square it *means*. Can you beat the warden?\n{challenge}",
            "The computer searched all {strategies} strategies. The number that work is *{working}*.\nThe {boards} boards cannot be shared equally among {squares} keys. What if the flipper may leave the board alone?",
            "If the flipper may pass, *{working}* strategies work.\n{score}.",
        ], ["Why do two and four squares work, but not {squares}?", "{boards} boards do not divide by {squares}.", "Letting the flipper pass without noticing."]),
        Topic::Repair => step("Extension: repair a message", &[
            "These coins carry a message. The *check* coins are set to make every group even, so the checksum is 0.\nWhat happens if one is turned on the way?",
            "Noise has turned one coin in secret.\nCount the groups. Can you find it?",
            "{verdict}\nHere the checksum is called the *syndrome*. {reason}",
            "{verdict}\nError-correcting computer memory repairs itself in the same way.",
        ], ["Which groups are odd?", "They spell the square that was turned.", "Expecting it to repair two errors as well."]),
    }
}
