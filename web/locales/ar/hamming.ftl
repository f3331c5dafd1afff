name = شفرة هامنغ
about = ثلاث دوائر تدلّ على البت الخاطئ.
is-one-wrong = هل هناك بت خاطئ؟
which-is-wrong = أي بت هو الخاطئ؟
repair-went-wrong = أخفق الإصلاح
repaired = تم إصلاح البت { $square }
looks-intact = مرّت الأخطاء دون كشف
intact = لا يوجد بت خاطئ
encoded = الرسالة جاهزة للإرسال
wrongly-blames = الشفرة تتهم البت { $square } خطأً
error-on = البت { $square } خاطئ
two-errors = الشفرة تكشف خطأين
several-errors = أكثر من بت واحد خاطئ
rule = { $is-circles ->
    [yes] كل دائرة مجموعة أُرسلت بعدد [زوجي](#even) من الواحدات.
   *[no] أُرسلت كل [مجموعة تكافؤ](#group) بعدد زوجي من الواحدات.
}
find-it = قلب التشويش [بتًا](#bit) واحدًا. *المسه.*
noise-struck = ثم ضرب التشويش سرًّا.
write-it = المس البتات لتكتب رسالتك.
flip-one = المس أي بت لتُحدث خطأ.
counted-ones = { $ones ->
    [zero] { $ones } من البتات التي قيمتها 1
    [one] بت واحد قيمته 1
    [two] بتان قيمتهما 1
    [few] { $ones } بتات قيمتها 1
    [many] { $ones } بتًا قيمتها 1
   *[other] { $ones } بت قيمتها 1
}
bits = { $count ->
    [zero] { $count } بت
    [one] بت واحد
    [two] بتان
    [few] { $count } بتات
    [many] { $count } بتًا
   *[other] { $count } بت
}
odd-circles = { $count ->
    [1] دائرة واحدة فردية. أي بت يقع فيها وحدها؟
    [2] دائرتان فرديتان. أي بت يقع فيهما معًا، وليس في الثالثة؟
   *[other] الدوائر الثلاث فردية. أي بت يقع فيها كلها؟
}
how-to-find = المس كل مجموعة في الجدول لتعدّ واحداتها. أي بت يقع في المجموعات الفردية وحدها؟
look-first = هل هناك مجموعة فردية؟ قرّر ما يعنيه ذلك، ثم أظهر خطوات الحل.
group-count = { $is-circles ->
    [yes] في الدائرة { $group } *{ counted-ones }*.
   *[no] في المجموعة { $group } المُضاءة *{ counted-ones }*.
} { $is-odd ->
    [yes] وهذا عدد *فردي*.
   *[no] وهذا عدد *زوجي*.
}
parity-bit = هذا بت تكافؤ. إنه يضبط نفسه، فالمس بتًا آخر.
parity-bits-follow = راقب [بتات التكافؤ](#parity-bit) المميَّزة. إنها تُبقي كل مجموعة زوجية.
all-even = كل المجموعات زوجية، فلا أرى أي خطأ.
even-again = عادت كل المجموعات زوجية، فأستطيع قراءة الرسالة.
unnoticed = الخاطئ *{ bits }*، لكن كل المجموعات زوجية. لا أستطيع أن أعرف.
two-as-one = في الحقيقة قُلب *بتان*، لكنهما يبدوان خطأً واحدًا. ولو كان في الكتلة البت 0 لكشفتهما.
several-as-one = في الحقيقة قُلبت *{ bits }*، لكنها تبدو خطأً واحدًا.
only-zero = كل المجموعات زوجية، لكن الكتلة كلها فردية، ففيها { counted-ones }. البت 0 وحده يفعل ذلك.
odd-groups = { $groups ->
    [1] المجموعة { $groups } وحدها فردية، إذن البت { $square } خاطئ.
    [2] المجموعتان { $groups } فرديتان. { $sum }، إذن البت { $square } خاطئ.
   *[other] المجموعات { $groups } فردية. { $sum }، إذن البت { $square } خاطئ.
}
cannot-repair = في الحقيقة قُلبت *{ bits }*. أرى أن هناك خللًا، لكني لا أستطيع إصلاحه.
cannot-locate = بعض المجموعات فردية، لكن الكتلة كلها زوجية، ففيها { counted-ones }. قلبة واحدة لا تفعل ذلك، ولا أستطيع تحديد اثنتين.
past-the-end = المجموعات الفردية: { $groups }. والمجموع { $sum }، لكن لا يوجد البت { $square }. لا أستطيع الإصلاح.
found-it = *✓ وجدته.* { $groups ->
    [0] لم تكن أي مجموعة فردية، والبت { $square } وحده خارج كل المجموعات.
    [1] المجموعة { $groups } وحدها كانت فردية، والبت { $square } ليس في غيرها.
   *[other] المجموعات الفردية كانت { $groups }، و{ $sum }. مجموعها رقم البت الخاطئ!
}
in-an-even-group = *✕ ليس البت { $square }.* { $is-circles ->
    [yes] إنه في الدائرة { $group }، وهي ما زالت زوجية. ابحث خارجها.
   *[no] إنه في المجموعة { $group } المُضاءة، وهي ما زالت زوجية. ابحث خارجها.
}
outside-an-odd-group = *✕ ليس البت { $square }.* { $is-circles ->
    [yes] الدائرة { $group } فردية، فابحث داخلها.
   *[no] المجموعة { $group } المُضاءة فردية، فابحث داخلها.
}
more-than-one = قُلب أكثر من بت، فلا تستطيع المجموعات تحديدها. أظهر خطوات الحل لتعرف السبب.
circle = { $is-odd ->
    [yes] الدائرة { $group }: فردية *{ counted-ones }*
   *[no] الدائرة { $group }: زوجية *{ counted-ones }*
}
line-count = { $is-odd ->
    [yes] { counted-ones }: *فردية*
   *[no] { counted-ones }: زوجية
}
gold-edge = الحافة الذهبية تميّز [بت التكافؤ](#parity-bit).
bit-in-circles = { $groups ->
    [1] البت { $square }، في الدائرة { $groups }
   *[other] البت { $square }، في الدوائر { $groups }
}
its-ones = واحداتها
says = تقول الكتلة
syndrome = متلازمتها
sent = الرسالة المُرسَلة
reads = الرسالة المقروءة
before-repair = الرسالة قبل الإصلاح
another = مسألة أخرى
repair = إصلاح
tap-to = المس لأجل
write = كتابة الرسالة
make-an-error = إحداث خطأ
new-message = اكتب رسالة جديدة
noise = تشويش سري
errors = { $count ->
    [zero] { $count } من الأخطاء
    [one] خطأ واحد
    [two] خطآن
    [few] { $count } أخطاء
    [many] { $count } خطأً
   *[other] { $count } خطأ
}
block = الكتلة
extended = { bits }، مع البت 0
in-a-row = { bits }، في صف
type-bits = اكتب
content = البتات
to-check = كلمة للفحص
to-encode = رسالة للإرسال
positions = المواضع
rising = 1 على اليسار
falling = 1 على اليمين
word-help = من 3 بتات إلى 64، كما في كتابك. الكلمة التي طولها 4 أو 8 أو 16 أو 32 أو 64 فيها البت 0.
message-help = حتى 57 بتًا، مثل 1001101. تُضاف بتات التكافؤ تلقائيًا.
