type-or-paste = اكتب البتات أو الصقها
parity = التكافؤ
even = زوجي
odd = فردي
comes-last = على اليمين
comes-first = على اليسار
noisy-line = خط مشوَّش
byte = البايت { $number }
parity-byte = بايت تكافؤ
counts = العدد
block = الكتلة
bit = البت { $number }
bit-shows = البت { $number } قيمته { $is-one ->
    [yes] 1
   *[no] 0
}
row = الصف { $number }
column = العمود { $number }
place = { $row }، { $column }
blank = فارغ
added = مُضاف
shade = { $is-one ->
    [yes] داكن
   *[no] فاتح
}
count = { $fails ->
    [yes] { $line }: العدد { $ones }، ويفشل في الفحص.
   *[no] { $line }: العدد { $ones }.
}
