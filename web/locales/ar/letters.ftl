ask = اسأل الصف
hide = إخفاء الحروف
reveal = اكشف
another = سؤال مشابه
square = المربع { $square }
take = خذ { $count } من الكومة { $pile }
place = الصف { $row }، العمود { $column }
hands = الأيدي المرفوعة للحرف { $letter }
add-a-hand = أضف يدًا.
spoken = { $is-marked ->
    [yes] { $letter }: { $answer }. { $verdict }.
   *[no] { $letter }: { $answer }.
}
right = ✓ صحيح
keys-coin = عملة المفتاح نفسه
boards-number = عدد اللوحة
added = جمع الأعداد
from-one = ترقيم المربعات من 1
swapped = تبديل الصف والعمود
from-right = العدّ من اليمين
from-zero = العدّ من 0
backwards = قراءة الجدول بالعكس
miscounted = خطأ في العدّ عند { $group }
slip-in = زلّة عند { $group }
one-line = فحص خط واحد فقط
one-vote = خطأ في قراءة تصويت
other-parity = استخدام التكافؤ الآخر
misjudged = سوء تقدير الكومات
leaves-odd = تترك حزم { $groups } فردية
punished = يأخذ الخصم { $count } من { $pile } ويفوز
last-token = تأخذ القطعة الأخيرة
is-right = الحرف الصحيح *{ $letter }*.
count-them = لعدّ الأيدي، انقر حرفًا أو اكتب بجانبه. العدّ اختياري.
score = أصاب { $right } من { $total }.
commonest = أكثر الحروف الخاطئة اختيارًا { $letter } ({ $verdict }).
move-on = *تابع.*
try-another = *اكشف الحل، ثم جرّب سؤالًا مشابهًا.*
talk-it-through = *ناقش الحل قبل أن تتابع.*
