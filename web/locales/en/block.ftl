### The card trick, which is a parity block. The rabbit performs it. The same screen shows bytes in place of cards.
###
### $is-cards (Flag): whether it shows cards, and not bytes
### $is-odd (Flag): whether the rule is odd parity
### $is-byte (Flag): whether a row is called a byte
### $fails (Flag): whether a column fails its check
### $row (Number): a row, from 1
### $column (Number): a column, from 1
### $line (Text): a row's or a column's name, such as Byte 2
### $rows (Number): how many rows were typed
### $columns (Number): how many bits each had
### $ones (Number): how many dark cards, or 1s, a row or a column has
### $errors (Number): how many the pupil has flipped

name = The card trick
about = Flip a card in secret. The rabbit always finds it.

## Headlines

lay-out = { $is-cards ->
    [yes] Lay out the cards
   *[no] Set the bits
}
flip-one = { $is-cards ->
    [yes] Flip one card in secret
   *[no] Flip one bit in secret
}
add-yours = Add the row and the column
which-one = { $is-cards ->
    [yes] Which card was flipped?
   *[no] Which bit is wrong?
}
can-you-fool = Can you fool the rabbit?
intact = Every check passes
located = { $is-byte ->
    [yes] Byte { $row }, bit { $column }
   *[no] Row { $row }, column { $column }
}
# Follows a row's name, as in "Byte 2, bit 4".
bit-in-place = bit { $column }
several-errors = More than one error

## Under the headline

any-pattern = Tap to flip them. Make any pattern you like.
any-at-all = The rabbit has added a row and a column. Tap any one, old or new.
rule = { $is-cards ->
    [yes] { $is-odd ->
        [yes] At first, every row and column had an [*odd*](#odd) number of dark cards.
       *[no] At first, every row and column had an [*even*](#even) number of dark cards.
    }
   *[no] { $is-odd ->
        [yes] This block was sent with [*odd parity*](#odd): an odd number of ones in each row and column.
       *[no] This block was sent with [*even parity*](#even): an even number of ones in each row and column.
    }
} That makes it a *parity block*.
rule-unchecked = { $is-cards ->
    [yes] At first, every column and every row but the last had an *odd* number of dark cards.
   *[no] This block was sent with *odd parity*: an odd number of ones in each column, and in each row but the last.
}
how-to-add-first = { $is-odd ->
    [yes] Set the first column, so that each row above the last is *odd*. Then set the last row, so that each column is *odd*.
   *[no] Set the first column, so that each row above the last is *even*. Then set the last row, so that each column is *even*.
}
how-to-add-unchecked = Set the last column, so that each row above the last is *odd*. Then set the last row, so that each column is *odd*.
how-to-add = { $is-cards ->
    [yes] { $is-odd ->
        [yes] Flip cards in the last column and the last row, until every row and column has an [*odd*](#odd) number of dark cards.
       *[no] Flip cards in the last column and the last row, until every row and column has an [*even*](#even) number of dark cards.
    }
   *[no] { $is-odd ->
        [yes] Set the last column and the last row, so that every row and column has an [*odd*](#odd) number of ones.
       *[no] Set the last column and the last row, so that every row and column has an [*even*](#even) number of ones.
    }
}
how-to-fool = Flip as many as you like. The rabbit checks every row and column.
last-row-unchecked = With odd parity, a block of this shape cannot have an odd last row as well. So that row is not checked.

## The rabbit's trick

says-make-it-hard = When you are ready, I will add a row and a column, just to make it harder.
says-not-looking = I am not looking. Tell me when you have flipped one.
says-none-flipped = Nothing has changed yet. Flip one, and then ask me.
says-found = It is this one! And I did not need to remember the pattern.

## The pupil adds the row and the column

counted = { $is-cards ->
    [yes] { $ones ->
        [one] { $ones } dark card
       *[other] { $ones } dark cards
    }
   *[no] { $ones ->
        [one] { $ones } one
       *[other] { $ones } ones
    }
}
says-my-secret = Here is my secret: the extra row and column are not random. Now you set them.
added-rightly = *✓ Right.* Now any one flip will spoil just its own row and column.
row-fails = *✕ Not yet.* Row { $row } has { counted }. Flip the one at its end.
line-fails = *✕ Not yet.* “{ $line }” has { counted }. Flip its parity bit.
column-fails = *✕ Not yet.* Column { $column } has { counted }. Flip the one at its foot.

## The pupil looks for the error

says-pick = Count along each row and down each column. Then tap the one that was flipped.
why-intact = Every check passes, so I see no error.
why-one = Just one row and one column fail. The error is where they cross.
why-in-last-row = One column fails and no checked row does, so the error is in the last row.
why-several = One error would spoil just one row and one column. These checks show more, but not where.
others-fail-too = That row and that column do fail, but so do others.
only-row-fails = That row does fail, but that column passes. Look along the row.
only-column-fails = That column does fail, but that row passes. Look down the column.
neither-fails = That row passes, and so does that column. Try another row.
in-unchecked-row = { $fails ->
    [yes] That column does fail, but so does something else. Count the others.
   *[no] That column passes. Look for one that fails.
}
some-line-fails = At least one row or column fails. Count them again.
count-again = The checks do not show more than one error. Count them again.

## The pupil hunts for errors that fool it

one-is-found = One error is always found. Try two.
says-try-me = Can you make me blame the wrong one? Can you slip past me unseen?
noticed = I notice that something is wrong, but I cannot tell where. Can you hide it from me?
innocent = *✓ You fooled me.* Your { $errors } errors look like one, and I blame one that you never touched. Can you get past unseen?
only-one-seen = *✓ You fooled me.* Your { $errors } errors look like one, so I would repair only that one.
unseen = *✓ You fooled me completely.* Your { $errors } errors leave every check as it was.

## Controls

add-mine = I am ready
find-it = Find it
teach-me = Teach me how
again = Again
no-error = None of them
several = More than one
try-to-fool = Try to fool it
flip-back = Flip them all back
part = Part
watch = Watch
add = Add
find = Find
fool = Fool it
rows = Rows
columns = Columns
drawn-as = Show
cards = Cards
bytes = Bytes
typing-help = The whole block as it was received, a row to a line, with its parity bits. It may have its own headings. From 2 × 2 to 16 × 16.
typing-data-help = Just the data, a row to a line, without any parity bits. Up to 15 × 15.
read = { $rows ->
    [one] Read { $rows } row of { $columns }.
   *[other] Read { $rows } rows of { $columns }.
}
