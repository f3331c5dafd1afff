name = حقيبتي
add = أضف إلى درسك
question = سؤال
title = العنوان
untitled = حقيبتي الخاصة
how-to-start = جهّز أي وضع، واضغط *أضف إلى حقيبتي* في الأعلى. أو أضف أدناه أسئلة وخطوات من الدروس.
to-board = لوحة الشطرنج
counted = { count-steps-nom }، والحد الأقصى { $limit }.
not-kept = *هذا الجهاز لا يحتفظ بحقيبتك.* احفظها في ملف قبل أن تغلق الصفحة.
add-this = كيف تريد إضافة هذا إلى حقيبتك؟
show-it = اعرضه
add-the-step = أضف خطوة الدرس هذه
ask-it = *اسأل:* { $question }
no-question-fits = لا يناسب هذا الوضعَ أي سؤال يُصحَّح آليًا. تلك الأسئلة تتطلب 64 مربعًا على الأكثر، أو نيم العادية حتى 6 كومات من 31 قطعة، أو 9 بتات على الأكثر في الصف. يمكنك عرضه مع سؤال من عندك.
exit-ticket = بطاقة الخروج
about-tickets = بطاقة الخروج توصل ذلك السؤال وحده إلى الطلاب الآن، برمز QR.
cancel = إلغاء
add-more = إضافة المزيد
add-generated = إضافة سؤال
every-step = كل الخطوات
add-from-lesson = إضافة من الدرس
kind-show = للعرض
kind-ask = سؤال
kind-step = من درس
move-up = نقل الخطوة { $number } إلى أعلى
move-down = نقل الخطوة { $number } إلى أسفل
remove = حذف الخطوة { $number }
words = نصّك، للطلاب
notes = ملاحظاتك، لك وحدك
done = تم
place = الترتيب
preview = معاينة
changed-elsewhere = عُدّلت هذه الحقيبة في علامة تبويب أخرى، وهي الآن محدَّثة. إن كنت تعدّلها هنا، فأعد تعديلك.
too-long = يتسع هذا الحقل لما لا يزيد على { limit-letters-gen }، فحُذف الباقي.
use-it = استخدامها
present = عرض
print = طباعة مع الإجابات
homework = تعيينها واجبًا
questions-in-it = { $count ->
    [0] أضف سؤالًا لتطبع هذه الحقيبة، أو لتعيّنها واجبًا منزليًا.
   *[other] في الواجب المنزلي { count-questions-nom } من الحقيبة. وفي الورقة المطبوعة أيضًا كل وضع كتبت له نصًا.
}
pass-it-on = مشاركتها
share-link = مشاركة رابط
save-file = حفظ في ملف
long-link = في هذا الرابط { count-letters-nom }. وهذا أكثر من أن يتسع له رمز QR سهل المسح، وقد يقطعه البريد الإلكتروني. أرسل الملف إلى المعلمين الآخرين: يُفتح من صفحة «للمعلمين»، في «حقيبتي».
invitation = امسح الرمز لفتح هذه الحقيبة
    .opens = يفتح نسخة قابلة للتعديل، مع ملاحظاتك. أما للطلاب فاستخدم «تعيينها واجبًا».
on-this-device = الحقائب على هذا الجهاز
unsaved = حقائب غير محفوظة
unsaved-advice = *لم يتمكن هذا الجهاز من حفظها.* قبل إغلاق علامة التبويب هذه، افتح كل واحدة واحفظها في ملف.
damaged = *يتعذّر فتح حقيبة على هذا الجهاز.* إنها تالفة، أو من إصدار أحدث من Parity Lab. إن كنت حفظتها في ملف فافتحه.
save-remains = حفظ ما تبقّى منها
listed = { $title } · { count-steps-nom }
new-set = حقيبة جديدة
discard = حذف هذه الحقيبة
discard-warning = ستُحذف من هذا الجهاز. احفظها في ملف أولًا إن كنت قد تحتاج إليها.
discard-for-good = نعم، احذفها
open-file = فتح ملف حقيبة
not-a-set = هذه ليست حقيبة Parity Lab.
newer = هذه الحقيبة من إصدار أحدث من Parity Lab. أعد تحميل الصفحة وأنت متصل بالشبكة.
too-large = هذا الملف أكبر من أن يكون حقيبة.
cut-short = جزء من هذه الحقيبة مفقود أو معدَّل. اطلبها مجددًا.
too-many-steps = لا تتسع الحقيبة لأكثر من { limit-steps-gen }.
bad-line = تتعذّر قراءة السطر { $number } من هذه الحقيبة. إنه تالف، أو من إصدار أحدث من Parity Lab.
long-line = النص في السطر { $number } من هذه الحقيبة طويل جدًا.
bad-step = يتعذّر فتح الوضع في الخطوة { $number } من هذه الحقيبة.
no-steps = ليس في هذه الحقيبة خطوات.
no-questions = ليس في هذه الحقيبة أسئلة.
not-a-question = هذا ليس سؤالًا يمكن طرحه. ربما فُقد جزء منه.
unchanged = حقائبك الخاصة باقية كما كانت.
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
count-questions-nom = { $count ->
    [zero] { $count } من الأسئلة
    [one] سؤال واحد
    [two] سؤالان
    [few] { $count } أسئلة
    [many] { $count } سؤالًا
   *[other] { $count } سؤال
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
