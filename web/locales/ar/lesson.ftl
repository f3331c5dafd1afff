name = الدرس
progress = { $parts ->
    [1] الخطوة { $step } من { $steps }
   *[other] الخطوة { $step } من { $steps } · الجزء { $part } من { $parts }
}
spoken = { $title }. { $text }
outline = المخطط
notes = الملاحظات
join-in = الانضمام
reset = استعادة
undo-reset = إلغاء الاستعادة
back-to-marks = العودة إلى الدرجات
more = أدوات الدرس
short-route-ends = هنا ينتهي المسار الذي مدته { minutes-nom }.
lesson-ends = هنا ينتهي الدرس.
shortcuts = الاختصارات
    .forward = *Page Down* أو *→* أو جهاز التحكم بالعرض: الجزء التالي أو الخطوة التالية
    .back = *Page Up* أو *←*: رجوع
    .letters = *Alt+O* المخطط · *Alt+N* الملاحظات · *Alt+J* الانضمام · *Alt+R* استعادة · *Alt+A* سؤال مشابه
    .board = على اللوحة: *أزرار الأسهم* للتنقل، و*زر المسافة* لقلب عملة
prompt-coin = انقر عملة لتجيب.
prompt-bit = انقر بتًا لتجيب.
prompt-number = للإجابة، انقر المربع الذي يحمل ذلك العدد.
prompt-move = للإجابة، العب نقلتك على الكومات.
set-up = تغيير الوضع
setting-up = النقر الآن يغيّر الوضع.
ask-now = طرح السؤال
right-flip = *✓ نعم، المربع { $square }.* قلبه يجعل اللوحة تقول { $key }: رقم المفتاح.
right-number = *✓ نعم.* اللوحة تقول { $square }.
right-error = *✓ وجدته.* البت { $square } هو الذي قُلب.
right-move = *✓ أخذ { $count } من { $pile } نقلة رابحة.*
wrong-square = *✕ ليس { $square }.*
would-say = { $is-odd ->
    [yes] ستقول اللوحة { $said }، وتكون *المجموعة { $group }* زوجية. وللمفتاح { $key } يجب أن تكون فردية.
   *[no] ستقول اللوحة { $said }، وتكون *المجموعة { $group }* فردية. وللمفتاح { $key } يجب أن تكون زوجية.
}
count-again = عُدّ الصور في *المجموعة { $group }* المُضاءة. هل عددها فردي أم زوجي؟
wrong-move = *✕ أخذ { $count } من { $pile } يضيّع الفوز.*
punished = سيأخذ اللاعب الآخر { $count } من { $pile }. جرّب نقلة أخرى.
leaves-unpaired = إنها تترك حزمة بلا نظيرة بين حزم *{ $bundles }*.
undo-to-retry = تابع اللعب لترى، أو اضغط *تراجع* لتحاول مجددًا.
route = المسار
full-route = { $minutes ->
    [zero] { $minutes } من الدقائق
    [one] دقيقة واحدة
    [two] دقيقتان
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}
short-route = { minutes-nom } ★
entry = { $step }. { $title }
short-entry = { $step }. { $title }{ "\u00A0" }★
note-ask = *{ $minutes } د. اسأل أو نفّذ:* { $text }
note-expect = *المتوقع:* { $text }
note-mistake = *خطأ شائع:* { $text }
plan = خطة الدرس
plan-title = خطة الدرس: { $title }
steps = الخطوات
step = الخطوة
minutes = الدقائق
ask = اسأل أو نفّذ
expect = المتوقع
mistake = خطأ شائع
cell-heading = { $title }:{ " " }
minutes-nom = { $minutes ->
    [zero] { $minutes } من الدقائق
    [one] دقيقة واحدة
    [two] دقيقتان
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}
one-more-minute = زِد دقيقة
resume = تابع
pause = إيقاف مؤقت
time-is-up = انتهى الوقت.
time-left = الوقت المتبقي
only-words = الكلمات
