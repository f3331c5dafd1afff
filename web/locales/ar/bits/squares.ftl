face = { $is-heads ->
    [yes] يُظهر 1
   *[no] يُظهر 0
}
head-number = ترتيبه في العدّ { $place }
counted-heads = { $heads ->
    [zero] { $heads } من الواحدات
    [one] عملة واحدة تُظهر 1
    [two] عملتان تُظهران 1
    [few] { $heads } عملات تُظهر 1
    [many] { $heads } عملة تُظهر 1
   *[other] { $heads } عملة تُظهر 1
}
