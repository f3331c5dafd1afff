name = لوحة الشطرنج
which-coin = أي عملة ستقلب؟
xor-the-heads = طبّق XOR على الصور، واحدة واحدة
which-groups = أي المجموعات فردية؟
spells = اللوحة تمثّل العدد { $checksum }
guesser-reads = المُخمِّن يقرأ { $checksum }: إنه المفتاح
turn-over = اقلب عملة المربع { $square }
turn-over-labelled = اقلب عملة المربع { $square } ({ $label })
predict = المفتاح تحت المربع *{ $key }*. توقّع الإجابة، ثم أظهر الحل خطوة خطوة.
choose-a-group = كل مجموعة نصف اللوحة، ولا نعدّ فيها إلا الصور. اختر مجموعة من الجدول لتتابع العدّ. الصفر زوجي.
flip-reason = { $groups ->
    [0] اللوحة تمثّل أصلًا رقم المفتاح، { $key }، لكن لا بد من قلب عملة. المربع 0 ليس في أي مجموعة، فلا يغيّر شيئًا.
   *[other] العملات تمثّل عددًا، وهو الآن { $checksum }. والمفتاح تحت { $key }. قلب المربع { $square } يغيّر ما تشير إليه الأشرطة الممتلئة، أي { named-groups-gen }، فتمثّل العملات { $key }.
}
after-flip = { $groups ->
    [0] قلب المربع 0 لم يغيّر أي مجموعة. ما زالت العملات تمثّل *{ $key }*.
   *[other] قلب المربع { $square } غيّر { named-groups-gen }. العملات الآن تمثّل *{ $key }*، فلا يحتاج المُخمِّن إلى غير ذلك ليجد المفتاح.
}
xor-nothing = لا توجد صور، فيبقى الناتج *0*. وهذا هو مجموع التحقق.
xor-start = ابدأ من 0، وطبّق XOR مع رقم مربع كل صورة. عملية XOR تكتب 1 حيث يختلف رقمان ثنائيان، و0 حيث يتطابقان.
xor-last = الصورة الأخيرة في المربع { $square }: { "\u2066" }{ $before } XOR { $square } = *{ $total }*{ "\u2069" }. هذا هو مجموع التحقق، وهو نفسه ما تعطيه المجموعات.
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
show-checksum = مجموع التحقق
show-flip = القَلبة
make-flip = اقلب العملة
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
about-groups = الأشرطة تحدّد *مجموعات* من المربعات. اجمع قيم المجموعات التي عدد صورها فردي: الناتج هو ما *تمثّله* اللوحة.
fool-us = حاول أن تخدعنا
    .about = أخفِ المفتاح، وسنجده.
learn = تعلّم الحيلة
    .about = ابدأ بعملتين فقط.
row-before = قبل
    .note = المجموع السابق
row-turned = المقلوبة
now-the-key = صار المفتاح
total-so-far = الناتج حتى الآن
this-head = هذه الصورة
new-total = الناتج الجديد
from-the-groups = من المجموعات
of-the-board = للّوحة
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
