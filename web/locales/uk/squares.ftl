face = { $is-heads ->
    [yes] герб
   *[no] решка
}
square = Клітинка { $square }, { face }
labelled-square = Клітинка { $square }, { $label }, { face }
with-detail = { $description }, { $detail }
head-number = герб номер { $place }
in-groups = { $groups ->
    [0] поза групами
    [1] у групі { $groups }
   *[other] у групах { $groups }
}
lit = підсвічена
no-coin = Без монети
stepping = Дошка. G переводить до наступної клітинки групи { $group }

key = ключ
flip = хід
turned = зміна
guesser = відгадувач
current = зараз
guess = тут?
answer = відп.
right = правильно
wrong = неправильно
check = контр.
error = збій
repaired = випр.

pointed = { $groups ->
    [0] Клітинка *{ $square }* — це *{ $binary }*: вона не змінює жодної групи.
    [1] Клітинка *{ $square }* — це *{ $binary }*: вона змінює групу { $groups }.
   *[other] Клітинка *{ $square }* — це *{ $binary }*: вона змінює групи { $groups }.
}

counted-heads = { $heads ->
    [one] { $heads } герб
    [few] { $heads } герби
    [many] { $heads } гербів
   *[other] { $heads } гербів
}
group-count = Група { $group } — це підсвічена половина дошки. У ній *{ counted-heads }*. { $is-odd ->
    [yes] Кількість *непарна*, тож цифра групи — *1*.
   *[no] Кількість *парна*, тож цифра групи — *0*.
}
board-says = { $groups ->
    [0] Непарних груп немає, тож дошка показує { $sum }.
    [1] Непарна лише група { $groups }, тож дошка показує { $sum }.
   *[other] Групи { $groups } непарні, тож дошка показує { $sum }.
}
run = від { $first } до { $last }
group-squares = { $count ->
    [1] Група { $group } — це клітинка { $squares }.
    [one] Група { $group } — це клітинки { $squares }.
    [few] Група { $group } — це клітинки { $squares }.
    [many] Група { $group } — це клітинки { $squares }.
   *[other] Група { $group } — це клітинки { $squares }.
}
