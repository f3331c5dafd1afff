set-name = تعيين واجب
pupils-answer = يسلّم كل طالب رمزًا قصيرًا. الصقها كلها وأنا أصحّحها.
try-it = جرّبه بصفة طالب
mark-the-codes = تصحيح الرموز
about-marks = المزيد عن الدرجات
not-an-exam = هذا تدريب وليس اختبارًا محكمًا: يستطيع الطالب المُصِرّ أن يبدأ من جديد أو يزوّر رمزًا.
link-for-pupils = رابط الطلاب
copy-and-enlarge = نسخ الرابط وتكبير الرمز
recent = واجباتك الأخيرة
older = واجبات أقدم
many-topics = { $first } وموضوعات أخرى ({ $count })
few-topics = { $topics }
set-afresh = تعيينه لصف آخر
title = العنوان
rename = إعادة التسمية
already-set = سبق تعيينه. { $progress }
only-shown = { $homework } · عُرض فقط
invitation = امسح الرمز لبدء الواجب المنزلي
    .opens = يطلب اسمًا، ثم يعطي كل طالب الأسئلة.
own-summary = { $title }: { count-questions-nom }
for-class = { $title } (الشعبة { $number })
path-summary = تعلّم الحيلة، حتى «{ $stop }»
path-how-far = إلى أين يصلون؟
path-about = *عدد المهام: { $count }.* تعلّمهم خطوة بخطوة، وترى كم مهمة اجتاز كل طالب وكم تخطّى.
same-for-all = يحصل كل الطلاب على الأسئلة نفسها. صحّحها على هذا الجهاز، أو احتفظ برابط زر *{ mark-the-codes }*.
ticket-summary = بطاقة الخروج: { $question }
ticket-name = بطاقة الخروج
ticket-invitation = امسح الرمز للإجابة
    .opens = يجيب كل طالب مرة واحدة، ولا يرى خطوات الحل، وتظهر له إجابته ليرفعها ومعها رمز. الصق الرموز في «تصحيح الواجب».
ticket-sign-in = اكتب اسمك، ثم أجب عن سؤال واحد.
ticket-name-help = يبقى اسمك على هذا الجهاز وفي رمزك.
hold-it-up = ارفع إجابتك
ticket-code = هذا رمزك، إن طلبه معلمك:
name = واجب منزلي
damaged = رابط هذا الواجب تالف
    .advice = قد يعطيك أسئلة غير المطلوبة. جرّب نسخ الرابط كاملًا، أو اطلب من معلمك أن يرسله مجددًا. كل ما حفظته من عمل في أمان.
type-a-name = مرحبًا! اكتب اسمك وسأحضر لك أسئلتك.
someone-else = *هل أنت شخص آخر؟* اكتب اسمك أنت.
your-name = الاسم أو اسم مستعار
start = ابدأ
name-help = سترى خطوات الحل بعد كل إجابة. يبقى اسمك على هذا الجهاز وفي رمز نتيجتك.
path-help = سيرى معلّمك ما اجتزته من المهام وما تخطّيته. يبقى اسمك على هذا الجهاز وفي رمز نتيجتك.
carry-on-as = المتابعة باسم { $name }؟
it-is-me = نعم، أنا { $name }
answered = الأسئلة المُجاب عنها حتى الآن: { $number } من { $count }.
path-so-far = المهام حتى الآن: { $number } من { $count }.
finished = انتهيت. رمز النتيجة جاهز للتسليم.
no-name = اكتب أولًا اسمك أو اسمًا مستعارًا.
name-too-long = هذا الاسم طويل جدًا. استخدم { limit-letters-acc } على الأكثر.
name-in-use = الاسم { $quoted-name } مستخدم على هذا الجهاز. إن كنت صاحبه فتابع من الأعلى. وإلا فأضف حرفًا من اسم عائلتك أو رقمًا.
from-a-code = المتابعة من رمز
your-code = رمزك
use-the-code = استخدام الرمز
no-code = هذا ليس رمزًا. يبدأ الرمز بالحرفين PL ثم رقم.
damaged-code = في هذا الرمز خطأ. راجع كل حرف وكل رقم.
newer-code = هذا الرمز من إصدار أحدث من Parity Lab. أعد تحميل الصفحة وأنت متصل بالشبكة.
other-homeworks-code = هذا الرمز لواجب آخر. افتح رابط ذلك الواجب أولًا.
question-number = السؤال { $number } من { $count }
moved-on = كنت قد تقدّمت أكثر في علامة تبويب أخرى، فلحقت بها هذه.
not-you = لست أنت؟
first-answer = *إجابتك الأولى هي التي تُحتسب.*
kept = { first-answer } يمكنك المتابعة لاحقًا.
elsewhere = المتابعة على جهاز آخر
    .advice = يحفظ هذا الرمز إجاباتك حتى الآن. افتح رابط الواجب هناك، واختر *{ from-a-code }*.
not-kept = *قد لا يُحفظ عملك هنا.* انسخ هذا الرمز قبل أن تتوقف. وفي المرة القادمة اختر *{ from-a-code }*.
copy-the-code = نسخ الرمز
score = انتهيت. الإجابات الصحيحة: { $right } من { $count }
path-score = انتهيت: اجتزت { $right } من { $count }
hand-in = أرسل هذا الرمز إلى معلمك. فيه اسمك وإجاباتك.
copy-it-now = *قد لا يُحفظ عملك هنا.* انسخ الرمز قبل أن تغلق هذه الصفحة.
count-questions-nom = { $count ->
    [zero] { $count } من الأسئلة
    [one] سؤال واحد
    [two] سؤالان
    [few] { $count } أسئلة
    [many] { $count } سؤالًا
   *[other] { $count } سؤال
}
limit-letters-acc = { $limit ->
    [zero] { $limit } من الأحرف
    [one] حرفًا واحدًا
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}
