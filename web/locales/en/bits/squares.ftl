face = { $is-heads ->
    [yes] shows 1
   *[no] shows 0
}
head-number = counted as number { $place }
counted-heads = { $heads ->
    [one] { $heads } one
   *[other] { $heads } ones
}
spelling = { $groups ->
    [0] Every group has an even number of ones, so the checksum is { $sum }.
    [one] Only the { $groups } group has an odd number of ones, so the checksum is { $sum }.
   *[other] The { $groups } have an odd number of ones, so the checksum is { $sum }.
}
