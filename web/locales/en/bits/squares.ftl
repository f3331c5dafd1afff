face = { $is-heads ->
    [yes] shows 1
   *[no] shows 0
}
head-number = counted as number { $place }
counted-heads = { $heads ->
    [one] { $heads } one
   *[other] { $heads } ones
}
