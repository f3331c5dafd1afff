name = درسك
add = أضف إلى درسك
back = العودة إلى درسك
question = سؤال
title = العنوان
untitled = درسي
welcome = *اختر درسًا لتجعله درسك،* أو ابدأ من الصفر.
start-blank = البدء من الصفر
no-steps-yet = *ستظهر خطواتك هنا.* أضف وضعية أو سؤالًا.
add-a-step = أضف خطوة
add-words = نص فقط
add-lettered = سؤال من عندك
any-position = لوحة أو لعبة
how-to-start = جهّزه، ثم اختر *أضف إلى درسك* من القائمة في الأعلى.
to-board = لوحة الشطرنج
counted = { count-steps-nom }، والحد الأقصى { $limit }.
not-kept = *هذا الجهاز لا يحتفظ بدرسك.* احفظه في ملف قبل أن تغلق الصفحة.
add-this = كيف تريد إضافة هذا إلى درسك؟
show-it = اعرضه
add-the-step = أضف خطوة الدرس هذه
ask-it = *اسأل:* { $question }
no-question-fits = لا يناسب هذا الوضعَ أي سؤال يُصحَّح آليًا. تلك الأسئلة تتطلب 64 مربعًا على الأكثر، أو نيم العادية حتى 6 كومات من 31 قطعة، أو 9 بتات على الأكثر في الصف. يمكنك عرضه مع سؤال من عندك.
exit-ticket = بطاقة الخروج
about-tickets = بطاقة الخروج توصل ذلك السؤال وحده إلى الطلاب الآن، برمز QR.
cancel = إلغاء
add-generated = أحد أسئلتنا
topic = الموضوع
every-step = كل الخطوات
add-from-lesson = خطوات من دروسنا
add-chosen = إضافة
move-up = نقل الخطوة { $number } إلى أعلى
move-down = نقل الخطوة { $number } إلى أسفل
remove = حذف الخطوة { $number }
step-title = عنوان هذه الخطوة
words = نصّك، للطلاب
later-words = بعد الكشف { $number }
tick-the-right-one = الإجابات: حدّد الصحيحة
answer = الإجابة { $letter }
is-right = { $letter } هي الصحيحة
remove-answer = احذف الإجابة { $letter }
add-answer = أضف إجابة
add-answers = أضف إجاباتك ذات الحروف
not-right = ✕ غير صحيحة
ask-which-bit = أي بت قُلب؟
notes = ملاحظاتك، لك وحدك
done = تم
place = الترتيب
preview = معاينة
changed-elsewhere = عُدّل هذا الدرس في علامة تبويب أخرى، وهو الآن محدَّث. إن كنت تعدّله هنا، فأعد تعديلك.
deleted-elsewhere = *لم يعد هذا الدرس على الجهاز.* حُذف في علامة تبويب أخرى، أو حذفه المتصفح.
bring-back = استعادته
too-long = يتسع هذا الحقل لما لا يزيد على { limit-letters-gen }، فحُذف الباقي.
present = عرض
print = طباعة مع الإجابات
homework = تعيينه واجبًا
needs-a-question = أضف سؤالًا أو وضعية لطباعة هذا الدرس.
share-link = مشاركة رابط
save-file = حفظ في ملف
long-link = في هذا الرابط { count-letters-nom }. وهذا أكثر من أن يتسع له رمز QR سهل المسح، وقد يقطعه البريد الإلكتروني. أرسل الملف إلى المعلمين الآخرين: يُفتح من صفحة «درّس»، في «دروسك».
invitation = امسح الرمز لفتح هذا الدرس
    .opens = يفتح نسخة قابلة للتعديل، مع ملاحظاتك. أما للطلاب فاستخدم «تعيينه واجبًا».
on-this-device = الدروس على هذا الجهاز
files-and-others = الملفات والدروس الأخرى
unsaved = دروس غير محفوظة
unsaved-advice = *لم يتمكن هذا الجهاز من حفظها.* قبل إغلاق علامة التبويب هذه، افتح كل واحد واحفظه في ملف.
damaged = *يتعذّر فتح درس على هذا الجهاز.* إنه تالف، أو من إصدار أحدث من Parity Lab. إن كنت حفظته في ملف فافتحه.
save-remains = حفظ ما تبقّى منه
listed = { $title } · { count-steps-nom }
new-set = درس جديد
discard = حذف هذا الدرس
discard-warning = سيُحذف من هذا الجهاز. احفظه في ملف أولًا إن كنت قد تحتاج إليه.
discard-for-good = نعم، احذفه
open-file = فتح ملف درس
not-a-set = هذا ليس درس Parity Lab.
newer = هذا الدرس من إصدار أحدث من Parity Lab. أعد تحميل الصفحة وأنت متصل بالشبكة.
too-large = هذا الملف أكبر من أن يكون درسًا.
cut-short = جزء من هذا الدرس مفقود أو معدَّل. اطلبه مجددًا.
too-many-steps = لا يتسع الدرس لأكثر من { limit-steps-gen }.
bad-line = تتعذّر قراءة السطر { $number } من هذا الدرس. إنه تالف، أو من إصدار أحدث من Parity Lab.
long-line = النص في السطر { $number } من هذا الدرس طويل جدًا.
bad-step = يتعذّر فتح الوضع في الخطوة { $number } من هذا الدرس.
no-steps = ليس في هذا الدرس خطوات.
no-questions = ليس في هذا الدرس أسئلة.
not-a-question = هذا ليس سؤالًا يمكن طرحه. ربما فُقد جزء منه.
unchanged = دروسك الخاصة باقية كما كانت.
count-steps-nom = { $count ->
    [zero] { $count } من الخطوات
    [one] خطوة واحدة
    [two] خطوتان
    [few] { $count } خطوات
    [many] { $count } خطوة
   *[other] { $count } خطوة
}
limit-letters-gen = { $limit ->
    [zero] { $limit } من الأحرف
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}
count-letters-nom = { $count ->
    [zero] { $count } من الأحرف
    [one] حرف واحد
    [two] حرفان
    [few] { $count } أحرف
    [many] { $count } حرفًا
   *[other] { $count } حرف
}
limit-steps-gen = { $limit ->
    [zero] { $limit } من الخطوات
    [one] خطوة واحدة
    [two] خطوتين
    [few] { $limit } خطوات
    [many] { $limit } خطوة
   *[other] { $limit } خطوة
}

uses-parity = { $is-odd ->
    [yes] التكافؤ *فردي*.
   *[no] التكافؤ *زوجي*.
}
uses-hamming = هذه شفرة هامنغ، بتكافؤ *زوجي*.
ask-check = هل تكشف الفحوص خطأ؟ وهل تحدد مكانه؟
ask-complete = أضف بت تكافؤ إلى كل صف، ثم إلى كل عمود.
ask-any-move = هل توجد نقلة رابحة؟ إن وُجدت فجد واحدة.
no-move-wins = لا توجد نقلة رابحة.
finds-no-error = لا تكشف الفحوص أي خطأ.
finds-an-error = تكشف الفحوص خطأ، لكنها لا تحدد مكانه.
finds-the-error = تشير الفحوص إلى الصف { $row }، العمود { $column }.
finds-the-bit = تشير الفحوص إلى البت { $position }.
right-letter = { $letter }: { $answer }
none-ticked = لم تُحدَّد أي إجابة صحيحة.
