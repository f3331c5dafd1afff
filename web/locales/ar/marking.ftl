name = تصحيح الواجب
codes = رموز النتائج
paste-here = الصق هنا رموز طلابك، أو رسائلهم كاملة.
help = لا شيء يغادر هذا الجهاز.
mark = تصحيح
file = أو افتح ملف CSV من استمارة
preview = *الصق الرموز لترى الصف كله بنظرة واحدة.*
    .mistakes = وتحصل أيضًا على أكثر الأخطاء شيوعًا، ومن وقع فيها، وجدول بيانات.
example = مثال
no-codes = لم يُعثر على أي رمز نتيجة. يبدأ كل رمز بالحرفين PL ثم رقم.
too-many = عدد الرموز أكثر من { $limit }. صحّحها على دفعات أصغر.
summary = صُحِّحت إجابات { pupils-gen }، وبقي للمراجعة { count-codes-nom }.
invitation = امسح الرمز لفتح صفحة التصحيح
    .opens = لا يحمل رموز نتائج ولا أسماء ولا درجات.
troubles = رموز للمراجعة
damaged = السطر { $line }: الرمز { $whose } تالف. اطلبه مجددًا.
newer = السطر { $line }: الرمز { $whose } من إصدار أحدث من Parity Lab. أعد تحميل الصفحة.
duplicate = السطر { $line }: رمز { $whose } مكرر، وقد احتُسب مرة واحدة.
unknown-lesson = السطر { $line }: إجابات { $whose } تخصّ درسًا من إعدادك ليس على هذا الجهاز. افتح ذلك الدرس، واختر «تعيينه واجبًا»، ثم «تصحيح الرموز».
unfinished = السطر { $line }: واجب { $whose } غير مكتمل. الأسئلة التي بلا إجابة لم تنل درجة.
same-name = السطر { $line }: يوجد رمز آخر مختلف من { $whose }. وقد صُحِّح الاثنان.
download = تنزيل CSV
copy = نسخ لجدول بيانات
table = الدرجات بحسب الطالب والموضوع: { $set }
pupil = الطالب
total = المجموع (من { $asked })
topic = { $topic } (من { $asked })
whole-class = كل الطلاب
percent = { $percent }%
mistakes = الأخطاء الأكثر شيوعًا
mistake = { $mistake }: *{ count-times-nom }*
shared-answer = كانت الإجابة عن السؤال { $number }: *{ $answer }*.
made-by = ورد عند: { $names }.
practise = تدريب لعلاجه: { $topic }
grid = الإجابات بحسب الطالب والسؤال: { $set }
right-answers = الإجابات الصحيحة
cell = { $result ->
    [right] { $name }، السؤال { $number }: صحيح
    [wrong] { $name }، السؤال { $number }: خطأ
   *[none] { $name }، السؤال { $number }: بلا إجابة
}
pick-a-cell = اختر علامة لترى سؤال ذلك الطالب وإجابته.
whose-question = { $name }، السؤال { $number }
answered = كانت الإجابة: *{ $answer }*.
not-answered = توقف الحل قبل هذا السؤال.
likely-mistake = الخطأ المرجَّح: *{ $mistake }*.
no-usual-mistake = هذه الإجابة لا تدلّ على خطأ بعينه.
pupils-gen = { $pupils ->
    [zero] { $pupils } من الطلاب
    [one] طالب واحد
    [two] طالبين
    [few] { $pupils } طلاب
    [many] { $pupils } طالبًا
   *[other] { $pupils } طالب
}
count-codes-nom = { $count ->
    [zero] { $count } من الرموز
    [one] رمز واحد
    [two] رمزان
    [few] { $count } رموز
    [many] { $count } رمزًا
   *[other] { $count } رمز
}
count-times-nom = { $count ->
    [zero] { $count } من المرات
    [one] مرة واحدة
    [two] مرتان
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
}
