rule = { $is-cards ->
    [yes] { $is-odd ->
        [yes] At first, every row and column had an [*odd*](#odd) number of ones.
       *[no] At first, every row and column had an [*even*](#even) number of ones.
    }
   *[no] { $is-odd ->
        [yes] This block was sent with [*odd parity*](#odd): an odd number of ones in each row and column.
       *[no] This block was sent with [*even parity*](#even): an even number of ones in each row and column.
    }
} That makes it a *parity block*.
rule-unchecked = { $is-cards ->
    [yes] At first, every column and every row but the last had an *odd* number of ones.
   *[no] This block was sent with *odd parity*: an odd number of ones in each column, and in each row but the last.
}
how-to-add = { $is-cards ->
    [yes] { $is-odd ->
        [yes] Flip cards in the last column and the last row, until every row and column has an [*odd*](#odd) number of ones.
       *[no] Flip cards in the last column and the last row, until every row and column has an [*even*](#even) number of ones.
    }
   *[no] { $is-odd ->
        [yes] Set the last column and the last row, so that every row and column has an [*odd*](#odd) number of ones.
       *[no] Set the last column and the last row, so that every row and column has an [*even*](#even) number of ones.
    }
}
counted = { $is-cards ->
    [yes] { $ones ->
        [one] { $ones } one
       *[other] { $ones } ones
    }
   *[no] { $ones ->
        [one] { $ones } one
       *[other] { $ones } ones
    }
}
