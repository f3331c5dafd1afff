name = لوحة الشطرنج
title = قَلبة واحدة تدلّ على أي مربع
puzzle = رتّب العملات وأخفِ المفتاح. اقلب عملة واحدة، فيجده صديق لا يرى إلا العملات. [القصة](#story)
which-coin = أي عملة ستقلب؟
xor-the-heads = طبّق XOR على الصور، واحدة واحدة
which-groups = أي المجموعات فردية؟
says = تقول اللوحة { $checksum }
guesser-reads = المفتاح تحت { $checksum }!
flip-square = اقلب عملة المربع { $square }
flip-labelled = اقلب عملة المربع { $square } ({ $label })
predict = المفتاح تحت المربع *{ $key }*. قل تخمينك، ثم اضغط «المجموعات».
choose-a-group = كل [مجموعة تكافؤ](#group) نصف اللوحة. اختر واحدة من الجدول لتعدّ الصور فيها.
flip-reason = { $groups ->
    [0] اللوحة تقول *{ $key }* أصلًا. المربع 0 ليس في أي [مجموعة تكافؤ](#group)، فلا يغيّر شيئًا.
    [1] تتغيّر [مجموعة التكافؤ](#group) { $groups }، فتقول اللوحة *{ $key }*.
    [2] تتغيّر [مجموعتا التكافؤ](#group) { $groups }، فتقول اللوحة *{ $key }*.
   *[other] تتغيّر [مجموعات التكافؤ](#group) { $groups }، فتقول اللوحة *{ $key }*.
}
after-flip = { $groups ->
    [0] المربع 0 لم يغيّر أي مجموعة. ما زالت اللوحة تقول *{ $key }*.
   *[other] المربع { $square } غيّر { named-groups-gen }. الآن تقول اللوحة *{ $key }*.
}
xor-nothing = لا توجد صور، فيبقى الناتج *0*. وهذا هو عدد اللوحة.
xor-start = ابدأ من 0، وطبّق [XOR](#xor) مع رقم مربع كل صورة.
xor-last = الصورة الأخيرة في المربع { $square }: { "\u2066" }{ $before } XOR { $square } = *{ $total }*{ "\u2069" }. والمجموعات تعطي العدد نفسه.
xor-step = الصورة { $done } من { $heads } في المربع { $square }. يصبح الناتج { "\u2066" }{ $before } XOR { $square } = *{ $total }*{ "\u2069" }.
counted-heads = { $heads ->
    [zero] { $heads } من الصور
    [one] صورة واحدة
    [two] صورتان
    [few] { $heads } صور
    [many] { $heads } صورة
   *[other] { $heads } صورة
}
turned = { $is-heads ->
    [yes] المربع { $square } الآن صورة.
   *[no] المربع { $square } الآن كتابة.
}
key-hidden = المفتاح تحت المربع { $key }.
filled = { $is-heads ->
    [yes] كل العملات تُظهر الصورة.
   *[no] كل العملات تُظهر الكتابة.
}
new-board = لوحة جديدة من { squares-gen }، عليها { counted-heads }.
undone = تم التراجع. على اللوحة { counted-heads }.
redone = تمت الإعادة. على اللوحة { counted-heads }.
type-or-paste = أو اكتب العملات أو الصقها
typing-help = ص أو 1 للصورة، ك أو 0 للكتابة. ابدأ بالمربع 0، ثم تابع صفًا صفًا. ويمكن لصق خلايا من جدول بيانات.
symbol-is-heads = { $symbol } هو الصورة
read = تمت قراءة { rows-gen } بطول { $width }، وعلى اللوحة { counted-heads }.
key-stayed = ما زال المفتاح تحت المربع { $key }.
key-moved = ليس في هذه اللوحة مربع رقمه { $old-key }، فانتقل المفتاح إلى المربع { $key }.
show-coins = العملات
show-groups = المجموعات
show-number = العدد
show-flip = القَلبة
make-flip = اقلب العملة
step-by-step = خطوة خطوة
another = عملات جديدة
method = الطريقة
by-groups = عدّ المجموعات
by-xor = XOR للصور
next-head = الصورة التالية
to-the-end = إلى النهاية
labels = الترقيم
decimal = عشري
binary = ثنائي
chess = شطرنج
no-labels = بلا ترقيم
all-heads = الكل صورة
all-tails = الكل كتابة
to-nim = فتح الصور كوماتٍ في نيم
fool-us = حاول أن تخدعنا
learn = تعلّم الحيلة
row-before = قبل
row-flipped = المقلوبة
now-the-key = المفتاح
total-so-far = الناتج حتى الآن
this-head = هذه الصورة
new-total = الناتج الجديد
from-the-groups = من المجموعات
keys-square = مربع المفتاح
named-groups-gen = { $groups ->
    [1] المجموعة { $groups }
    [2] المجموعتين { $groups }
   *[other] المجموعات { $groups }
}
squares-gen = { $squares ->
    [zero] { $squares } من المربعات
    [one] مربع واحد
    [two] مربعين
    [few] { $squares } مربعات
    [many] { $squares } مربعًا
   *[other] { $squares } مربع
}
rows-gen = { $rows ->
    [zero] { $rows } من الصفوف
    [one] صف واحد
    [two] صفين
    [few] { $rows } صفوف
    [many] { $rows } صفًا
   *[other] { $rows } صف
}
