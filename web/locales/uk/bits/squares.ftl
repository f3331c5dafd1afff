face = { $is-heads ->
    [yes] одиниця
   *[no] нуль
}
head-number = одиниця номер { $place }
counted-heads = { $heads ->
    [one] { $heads } одиниця
    [few] { $heads } одиниці
    [many] { $heads } одиниць
   *[other] { $heads } одиниць
}
