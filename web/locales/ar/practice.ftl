name = تدريب
solution = الحل
skip = تخطَّ
next-question = السؤال التالي
finish = إنهاء الجولة
chosen = { $topic } · المستوى { $level }
ready-for-level = *يمكنك الآن الانتقال إلى المستوى { $level }.*
ready-for-topic = *يمكنك الآن الانتقال إلى موضوع جديد: { $topic }.*
try-level = جرّب المستوى { $level }
try-topic = جرّب الموضوع الجديد
topic-progress = حللت { $solved }، منها { $first-time } من أول مرة
clear = مسح تقدّمي
restore = استرجاعه
not-kept = قد لا يتذكر هذا المتصفح ما تحلّه هنا.
which-topic = على ماذا تريد أن تتدرّب؟
how-it-goes = اختر موضوعًا لجولة من خمسة أسئلة. اطلب التلميحات متى شئت.
round-over = انتهت الجولة!
solved-in-round = { $solved ->
    [0] اطّلعت على خمسة أسئلة.
    [5] حللت الأسئلة الخمسة كلها.
   *[other] حللت { $solved } من الأسئلة الخمسة.
}
keep-going = يزداد الأمر سهولة مع كل جولة.
solved = محلول
shown = عُرض الحل
skipped = متخطّى
another-round = جولة أخرى
choose-a-topic = اختر موضوعًا
