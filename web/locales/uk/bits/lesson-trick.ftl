counted-heads = { $heads ->
    [one] { $heads } одиниця
    [few] { $heads } одиниці
    [many] { $heads } одиниць
   *[other] { $heads } одиниць
}
lit = { $lit-group ->
    [0] { "" }
   *[other] У *групі { $lit-group }* — { $lit-heads ->
        [one] { $lit-heads } одиниця
        [few] { $lit-heads } одиниці
        [many] { $lit-heads } одиниць
       *[other] { $lit-heads } одиниць
    }: кількість { $lit-is-odd ->
        [yes] *непарна*.
       *[no] *парна*.
    }
}
step-starter =
    .ask = Порахуйте одиниці разом. Потім усі піднімають літеру.
step-four =
    .part-1 =
        Клітинки нумерують *від 0*. Код рахує одиниці в *[групах парності](#group)*, позначених смугами: парно їх чи непарно.
        { lit }
    .ask = Покажіть кожну смугу й порахуйте одиниці в її рядку чи стовпці.
step-read =
    .mistake = Називають кількість одиниць.
step-build =
    .expect = Підходить багато дошок. Наприклад, єдина одиниця в клітинці { $key }.
