how-to-guess = Count the ones in each group. Add up the groups that are odd, and choose that square.
hint-counts = The table counts the ones in each group, before your flip. Which groups are odd?
the-secret = The bars mark *groups* of squares. The guesser adds up those with an odd number of ones. { $groups ->
    [0] Here there are none, which makes { $sum }.
   *[other] Here that is the { $groups }: { $sum }.
}
