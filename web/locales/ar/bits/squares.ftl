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
spelling = { $groups ->
    [0] عدد الواحدات زوجي في كل مجموعة، فمجموع التحقق هو { $sum }.
    [1] عدد الواحدات فردي في المجموعة { $groups } وحدها، فمجموع التحقق هو { $sum }.
   *[other] عدد الواحدات فردي في { named-groups-gen }، فمجموع التحقق هو { $sum }.
}
