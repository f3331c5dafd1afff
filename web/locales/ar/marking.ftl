name = تصحيح الواجب
codes = رموز النتائج
paste-here = الصق الرموز أو الرسائل كاملة. أو أفلِت في هذه الصفحة ملف الاستمارة أو واجبات محفوظة.
help = تُحفظ الأسماء والدرجات على هذا الجهاز وحده.
mark = تصحيح
hide-names = إخفاء الأسماء
fields-hidden = للصق الرموز أو قائمة الصف، أوقف *{ hide-names }*.
file = فتح ملف
preview = *الصق الرموز لترى الصف كله بنظرة واحدة.*
    .mistakes = وتحصل أيضًا على أكثر الأخطاء شيوعًا، ومن وقع فيها، وجدول بيانات.
example = مثال
no-codes = لم يُعثر على أي رمز نتيجة. يبدأ كل رمز بالحرفين PL ثم رقم.
too-many = عدد الرموز أكثر من { $limit } لواجب واحد، أو من { $in-all } في المجموع. صحّحها على دفعات أصغر.
summary = صُحِّحت إجابات { pupils-gen }، وبقي للمراجعة { count-codes-nom }.
summary-of-several = عدد الواجبات المصحَّحة: { $homeworks }. رموز للمراجعة: { $codes }.
new-codes = الرموز الجديدة: *{ $codes }*.
sample-arrived = وصل رمزك التجريبي، ولا يُحتسب.
skipped-codes = رموز حذفتها فجرى تخطّيها: { $codes }.
bring-back = استعادة الرموز المحذوفة
invitation = امسح الرمز لفتح صفحة التصحيح
    .opens = لا يحمل رموز نتائج ولا أسماء ولا درجات.
damaged = السطر { $line }: الرمز { $whose } تالف. اطلبه مجددًا.
newer = السطر { $line }: الرمز { $whose } من إصدار أحدث من Parity Lab. أعد تحميل الصفحة.
duplicate = السطر { $line }: رمز { $whose } مكرر، وقد احتُسب مرة واحدة.
unknown-lesson = السطر { $line }: إجابات { $whose } تخصّ درسًا من إعدادك ليس على هذا الجهاز. افتح ذلك الدرس، واختر «تعيينه واجبًا»، ثم «تصحيح الرموز».
unfinished = السطر { $line }: واجب { $whose } غير مكتمل. الأسئلة التي بلا إجابة لم تنل درجة.
download = تنزيل CSV
copy = نسخ لجدول بيانات
table = الدرجات بحسب الطالب والموضوع: { $set }
pupil = الطالب
total = المجموع (من { $asked })
topic = { $topic } (من { $asked })
whole-class = كل الطلاب
percent = { $percent }%
mistakes = ما يحتاج إلى إعادة شرح
first-counts = تُحتسب محاولة واحدة وتُصدَّر: أول محاولة مكتملة صحّحتها. لاحتساب غيرها اختر الاسم بجانبها.
other-try = محاولة أخرى لا تُحتسب
count-try = احتساب هذه المحاولة
try-counts = هذه المحاولة محتسبة
unlisted = ليس في القائمة
name-to-check = اسم للمراجعة
nameless = الطالب { $number }
marks = الدرجات
made-by-count = الطلاب: { $count } من { $size }
show-the-class = اعرضه على الصف
more-mistakes = أخطاء أقل تكرارًا
mistake = { $kind }: *{ count-times-nom }*
also-fits = في { $count } منها سبب آخر محتمل: { $mistake }.
shared-answer = كانت الإجابة عن السؤال { $number }: *{ $answer }*.
made-by = ورد عند: { $names }.
practise = تدريب لعلاجه: { $topic }
cell = { $result ->
    [right] { $name }، السؤال { $number }: صحيح
    [wrong] { $name }، السؤال { $number }: خطأ
   *[none] { $name }، السؤال { $number }: بلا إجابة
}
pick-a-cell = اختر علامة لترى سؤال ذلك الطالب وإجابته.
task-marks = المهمة إما مُجتازة (✓) أو متخطّاة (✕) أو لم يصل إليها الطالب (–).
at-stop = اجتاز: { $passed }. تخطّى: { $skipped }.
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
class-list = قائمة الصف
paste-class = الصق قائمة صفك لترى من لم يسلّم.
class-file = فتح ملف CSV
use-list = استخدم قائمة { $set }
class-extent = عدد الطلاب { $size }، من { $first } إلى { $last }.
list-too-long = هذه القائمة طويلة جدًا. أقصى عدد للطلاب { $limit }.
list-no-names = لم يُعثر على عمود للأسماء. ضع كل طالب في سطر وحده.
list-which-columns = في { $row } أكثر من عمود قد يكون اسم الطالب. ضع طالبًا واحدًا في كل سطر، تحت عنوان مثل «الاسم»، أو «الاسم الأول» و«اسم العائلة».
list-uneven = أعمدة السطر { $row } أكثر من أعمدة العناوين. إن كانت في الاسم فاصلة فضعه بين علامتي تنصيص.
list-no-name = ليس في السطر { $row } اسم في موضع الأسماء. صحّحه أو احذفه.
list-unclosed = في السطر { $row } علامة تنصيص لم تُغلق.
who-is = من هو { $whose }؟
someone-else = شخص آخر
missing = لم يسلّموا
not-kept = *لن يحفظ هذا المتصفح هذه الأسماء والدرجات.* ستزول بإغلاق علامة التبويب، فاحفظها في ملف.
save = حفظ الكل في ملف
merged = أُضيفت الواجبات المحفوظة إلى ما كان هنا.
saved-newer = حُفظت هذه الواجبات بإصدار أحدث من Parity Lab. أعد تحميل الصفحة.
saved-cut-short = نهاية ملف الواجبات مفقودة. احفظه مجددًا.
saved-damaged = السطر { $line } من ملف الواجبات تالف. احفظه مجددًا.
erase = مسح كل الأسماء والدرجات
    .question = أتريد مسح كل قوائم الصفوف والدرجات من هذا الجهاز، وكل واجب حُلّ عليه؟ لا يمكن التراجع عن ذلك.
delete = حذف هذا الواجب
    .question = أتريد حذف هذا الواجب مع قائمته ودرجاته؟ ستُتخطّى رموزه إن وردت مجددًا.
delete-code = حذف هذه المحاولة
    .question = أتريد حذف هذه المحاولة؟ سيُتخطّى رمزها إن ورد مجددًا.
confirm = نعم، احذف
keep = لا، أبقِ
