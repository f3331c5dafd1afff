face = { $is-heads ->
    [yes] صورة
   *[no] كتابة
}
square = المربع { $square }، { face }
labelled-square = المربع { $square }، { $label }، { face }
with-detail = { $description }، { $detail }
head-number = الصورة رقم { $place }
in-groups = { $groups ->
    [0] ليس في أي مجموعة
   *[other] في { named-groups-gen }
}
lit = مُضاء
no-coin = لا عملة
stepping = اللوحة. الزر G ينقلك إلى المربع التالي في المجموعة { $group }
key = مفتاح
flip = اقلب
turned = قُلبت
guesser = المُخمِّن
current = الآن
guess = تخمين
answer = إجابة
right = صحيح
wrong = خطأ
check = تحقق
error = خطأ
repaired = أُصلح
pointed = { $groups ->
    [0] المربع *{ $square }* هو *{ $binary }*: لا يغيّر أي مجموعة.
   *[other] المربع *{ $square }* هو *{ $binary }*: يغيّر { named-groups-gen }.
}
counted-heads = { $heads ->
    [zero] { $heads } من الصور
    [one] صورة واحدة
    [two] صورتان
    [few] { $heads } صور
    [many] { $heads } صورة
   *[other] { $heads } صورة
}
group-count = المجموعة { $group } هي النصف المُضاء من اللوحة. فيها *{ counted-heads }*. { $is-odd ->
    [yes] العدد *فردي*، فرقمها *1*.
   *[no] العدد *زوجي*، فرقمها *0*.
}
board-says = { $groups ->
    [0] لا توجد مجموعة فردية، فتقول اللوحة { $sum }.
    [1] المجموعة { $groups } وحدها فردية، فتقول اللوحة { $sum }.
   *[other] العدد فردي في { named-groups-gen }، فتقول اللوحة { $sum }.
}
run = من { $first } إلى { $last }
group-squares = { $count ->
    [zero] مربعات المجموعة { $group }: { $squares }.
    [one] المجموعة { $group } هي المربع { $squares }.
    [two] مربعا المجموعة { $group }: { $squares }.
    [few] مربعات المجموعة { $group }: { $squares }.
    [many] مربعات المجموعة { $group }: { $squares }.
   *[other] مربعات المجموعة { $group }: { $squares }.
}
named-groups-gen = { $groups ->
    [1] المجموعة { $groups }
    [2] المجموعتين { $groups }
   *[other] المجموعات { $groups }
}
